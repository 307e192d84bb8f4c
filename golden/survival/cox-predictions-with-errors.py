from rlike import *

lung = data("lung", package="survival")
fit = coxph(
    "Surv(time, status) ~ age + factor(ph.ecog) + strata(sex)", data=lung, na_action=na_exclude
)
fresh = lung.r[c(1, 7, 14), :]
show(predict(fit, fresh, se_fit=True))
show(predict(fit, fresh, reference="sample", type="risk"))
show(predict(fit, fresh, type="terms", se_fit=True))
show(predict(fit, fresh, type="terms", terms="age"))
show(predict(fit, fresh.r[1:2, :], type="survival", se_fit=True))
show(predict(fit).r[12:15])
show(predict(fit, type="expected").r[12:15])
show(head(predict(fit, type="survival")))
show(residuals(fit, type="dfbeta").r[13:15, :])
heart = data("heart", package="survival")
late = coxph("Surv(start, stop, event) ~ age + transplant", heart)
show(predict(late, head(heart), type="expected", se_fit=True))
show(head(predict(late, type="expected", collapse=heart.r.id)))
show(head(residuals(late, type="deviance", collapse=heart.r.id)))
show(head(residuals(late, type="dfbeta", collapse=heart.r.id)))
