import rlike
from rlike import *

s = Surv(c(1.5, 20, 3), c(1, 0, NA))
show(data_frame(a=c(1, 2, 3), s=s))
show(rlike.format(s))
show(as_character(s))
show(length(s))
show(is_na(s))
show(tail(s, 2))
show(s.r[2])
show(summary(s))
show(as_data_frame(s))
show(Surv(c(1, 2, 3), c(1, 0, 1), type="left"))
show(Surv(c(1, NA, 3, 4), c(2, 3, NA, 4), type="interval2"))
show(Surv(c(1, 2, 3), c(3, 4, 5), c(1, 1, 0), origin=1))
show(strata(a=c("a", "bb"), b=c(1, 10), d=c(5, 100)))
show(strata(c("a", "bb"), c("ccc", "d")))
show(strata(c(1, NA), na_group=True))
