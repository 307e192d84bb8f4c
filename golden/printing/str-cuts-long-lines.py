import rlike
from rlike import *

x = 111 * c(1, 2, 3, 4, 5, 6, 7, 8, 9, 1, 2, 3)
rlike.str(x, nchar_max=39)
rlike.str(x, nchar_max=38)
rlike.str(x.r[1:10], nchar_max=30)
rlike.str(x > 200, nchar_max=20)
rlike.str(dict(a=factor(x)), nchar_max=17)
options(scipen=100)
rlike.str(2 ** seq(200, 205))
