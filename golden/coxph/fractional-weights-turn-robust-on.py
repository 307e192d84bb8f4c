from rlike import *

lung = data("lung", package="survival")
fit = coxph("Surv(time, status) ~ sex + ph.ecog", data=lung, weights="age/60")
show(summary(fit))
show(
    coxph(
        "Surv(time, status) ~ sex + ph.ecog",
        data=lung,
        weights="age/60",
        robust=False,
        ties="breslow",
    )
)
