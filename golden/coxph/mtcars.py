from rlike import *

mtcars = data("mtcars")
fit = coxph("Surv(qsec, am) ~ wt + hp + strata(vs)", data=mtcars)
show(summary(fit))
show(drop1(fit, test="Chisq"))
show(head(residuals(fit, type="deviance")))
show(BIC(fit))
