import rlike
from rlike import *

f = as_formula("y ~ x + log(z)")
show(rlike.format(f))
show(paste(f))
rlike.print(seq(1, 20), width=20)
rlike.print(data_frame(a=seq(1, 2), b=c("x", NA)), print_gap=3)
show(paste([c(a=1, b=2), c('a"', NA), dict(x=1), None, seq(1, 3)]))
x = seq(1, 3)
x = set_attr(x, "unit", "cm")
x = set_attr(x, "parts", dict(a=1, b=dict(k=2)))
show(x)
show(dict(first=x))
