from rlike import *

show(rle(c(1.23456789, 1.23456789, 1234.5678)))
show(rle(c(a=1, b=1, c=2)))
show(t(structure(c(1.5, 2), unit="kg")))
show(diff(structure(c(1.5, 2), unit="kg")))
show(class_(abs(-length(seq(1, 3)))))
show(log(c(1, 2), numeric(0)))
