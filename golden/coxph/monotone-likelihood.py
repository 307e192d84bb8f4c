from rlike import *

d = data_frame(
    days=c(3, 5, 8, 11, 14, 18, 21, 25, 30, 34),
    died=c(1, 1, 1, 1, 0, 1, 1, 0, 1, 1),
    exposed=c(1, 1, 1, 1, 0, 0, 0, 0, 0, 0),
)
fit = coxph("Surv(days, died) ~ exposed", data=d)
show(fit)
show(summary(fit))
show(fit.iter)
