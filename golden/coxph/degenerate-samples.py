from rlike import *

d = data_frame(
    t=c(1, 2, 3, 4, 5, 6), s=c(1, 1, 0, 1, 1, 0), x=c(1, 3, 2, 5, 4, 0), who=c(1, 1, 2, 2, 3, 3)
)
show(summary(coxph("Surv(t, 0 * s) ~ x", d)))
show(summary(coxph("Surv(t, s) ~ I(0 * x)", d)))
show(summary(coxph("Surv(t, s) ~ x", d, id="who")))
show(coxph("Surv(t, s) ~ x", d, id="t"))
show(coxph("Surv(t - 2, t, s) ~ x", d, id="who", robust=False))
show(summary(coxph("Surv(t, s) ~ x + who + I(2 * x)", d, iter_max=2)))
