from rlike import *

lung = data("lung", package="survival")
fit = coxph("Surv(time, status) ~ age + sex", lung)
younger = update(fit, ". ~ age")
show(concordance(fit))
show(concordance(fit).cvar)
show(concordance(fit, younger))
show(vcov(concordance(fit, younger)))
show(concordance(fit, newdata=head(lung, 100)))
show(concordance("Surv(time, status) ~ age + strata(sex)", lung, reverse=True))
show(concordance("Surv(time, status) ~ age + ph.ecog", lung, weights="age/50"))
show(
    concordance(
        "Surv(start, stop, event) ~ age", data("heart", package="survival"), cluster="id"
    ).cvar
)
mtcars = data("mtcars")
show(concordance(lm("mpg ~ wt", mtcars)))
show(concordance(glm("am ~ wt", binomial, mtcars)))
show(concordance(survreg("Surv(time, status) ~ age + sex", lung)))
