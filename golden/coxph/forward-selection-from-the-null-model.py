from rlike import *

bfeed = data("bfeed", package="KMsurv")
fit = stepAIC(
    coxph("Surv(duration, delta) ~ 1", data=bfeed),
    scope="~smoke + factor(race) + yschool + alcohol",
    direction="forward",
)
show(fit.call)
