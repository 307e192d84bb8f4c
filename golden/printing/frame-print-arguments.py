import rlike
from rlike import *

d = data_frame(
    term=c("intercept", "x", "z"), est=c(12.345678, -0.0012345, 1500.5), p=c(2e-16, 0.04321, 0.5)
)
show(d)
rlike.print(d, digits=3)
rlike.print(d, row_names=False)
rlike.print(d, right=False)
show(rlike.format(d, nsmall=2, digits=2))
