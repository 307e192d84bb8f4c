import rlike
from rlike import *

show(as_Date(c(NaN, Inf, -Inf, NA, 1)))
show(rlike.round(mean(as_Date("2020-01-01") + c(0, 1, 4))))
show(seq(to=as_Date("2020-01-20"), by="week", length_out=3))
show(seq(to=as_Date("2020-03-15"), by="month", length_out=3))
show(choose(c(NA, NaN), 0))
show(mean(c(1, NaN, 3), trim=0.1))
show(tail(seq(1, 10), 2.5))
show(suppressWarnings(lambda: Integer(2147483647) + Integer(1)))
show(ifelse(c(True, False), numeric(0), 1))
show(findInterval(c("3", "7"), c(0, 5)))
show(all_equal(3, matrix(seq(1, 4), 2)))
show(all_equal(table(c(1, 1, 2)), c(2, 1)))
show(all_equal(c(a=1, b=2), matrix(seq(1, 2))))
show(all_equal(rlike.list(a=1, b=2), c(1, 2, 3)))
show(suppressWarnings(lambda: all_equal(factor(c(1, 2, 2)), factor(c(2, 1)))))
show(apply(data("HairEyeColor"), 3, colSums))
