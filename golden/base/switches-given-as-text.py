import rlike
from rlike import *

show(cut(seq(1, 3), c(0, 2, 4), right="FALSE"))
show(factor(seq(1, 2), ordered="FALSE"))
show(order(c(2, 1, 3), decreasing="FALSE"))
show(rlike.sum(c(1, NA), na_rm=c("F")))
show(rlike.sum(c(1, NA), na_rm="TRUE"))
show(mean(c(1, NA), na_rm="TRUE"))
show(mean(c(1, NA), na_rm=1))
