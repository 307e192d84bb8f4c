import rlike
from rlike import *

show(rle(c(1.23456789, 1.23456789, 1234.5678)))
show(rle(c(a=1, b=1, c=2)))
show(t(structure(c(1.5, 2), unit="kg")))
show(diff(structure(c(1.5, 2), unit="kg")))
show(class_(abs(-length(seq(1, 3)))))
show(log(c(1, 2), numeric(0)))
show(set_element(c(1, 2), 1, rlike.list(5)))
day = as_Date("2020-01-01")
rlike.str(day.r[0])
rlike.str(data_frame(day=day).r(drop=False)[0, :])
show(which(data("women") > 160, arr_ind=True))
show(factorial(None))
show(with_(dict(d=head(data("women"), 2)), "list(1, 2) + d"))
