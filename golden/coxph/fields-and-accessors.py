from rlike import *

lung = data("lung", package="survival")
fit = coxph(
    "Surv(time, status) ~ age + factor(ph.ecog) + strata(sex) + offset(age/100)",
    data=lung,
    weights="age/50",
    cluster="inst",
    x=True,
)
show(names(fit))
show(fit.means)
show(fit.xlevels)
show(fit.assign)
show(fit.concordance)
show(head(fit.y))
show(head(fit.x, 3))
show(head(fit.strata, 3))
show(head(fit.weights, 3))
show(head(fit.offset, 3))
show(summary(fit, scale=2).coefficients)
show(summary(fit, conf_int=False))
show(summary(fit).rsq)
show(names(coxph("Surv(time, status) ~ 1", lung)))
