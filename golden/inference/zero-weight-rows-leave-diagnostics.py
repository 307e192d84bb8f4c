from rlike import *

d = data_frame(
    x=c(1, 2, 4, 5, 7, 8, 10, 13),
    y=c(2.2, 2.9, 5.8, 5.1, 8.4, 7.7, 11.9, 12.6),
    w=c(1, 2, 0, 1, 3, 0, 2, 1),
)
fit = lm("y ~ x", data=d, weights="w")
show(hatvalues(fit))
show(rstandard(fit))
show(cooks_distance(fit))
show(dfbeta(fit))
show(lm_influence(fit).wt_res)
