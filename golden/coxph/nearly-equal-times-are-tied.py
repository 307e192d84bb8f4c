from rlike import *

d = data_frame(
    years=c(0.1 + 0.2, 0.3, 0.7 - 0.4, 0.5, 0.9, 1.1, 1.4, 1.6, 2, 2.5),
    dead=c(1, 1, 1, 0, 1, 1, 0, 1, 1, 0),
    x=c(2.1, 0.4, 3.3, 1.2, 1.9, 0.2, 2.4, 1.5, 0.1, 0.8),
)
show(summary(coxph("Surv(years, dead) ~ x", data=d)))
