from rlike import *

show(weighted_mean(seq(1, 3), seq(3, 1)))
show(weighted_mean(c(1, NA), c(1, 0)))
show(weighted_mean(c(1, NA), seq(1, 2)))
show(weighted_mean(seq(1, 2), c(1, NA)))
