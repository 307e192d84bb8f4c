from rlike import *

x = c(a=0.1, b=1 / 3, c=NA)
third = x / 3
show(third)
