"""Checking a linear model, choosing its terms, and a Cox model.

It prints what the same steps print in R, and draws its plots into Rplots.pdf.
"""

from rlike import *

# ---- The four usual diagnostic plots ----
airquality = data("airquality")
fit = lm("Ozone ~ Temp + Wind", data=airquality)
par(mfrow=c(2, 2))
plot(fit)

# ---- Are one day's errors like the day before's? ----
res = data_frame(resid=residuals(fit), lagged=lag(residuals(fit)))
show(head(res))
par(mfrow=c(1, 2))
plot("resid ~ lagged", data=res)
abline(lm("resid ~ lagged", data=res), lty=2)
show(acf(res["resid"]))
show(dwtest(fit, alternative="two.sided"))

# ---- Influential days, and a better scale for the response ----
show(head(sort(cooks_distance(fit), decreasing=True)))
autoplot(fit, which=4)
qqnorm(rstandard(fit))
qqline(rstandard(fit))
boxcox(fit, lambda_=seq(-0.5, 1, 0.1))
par(mfrow=c(1, 1))

# ---- Backward selection, by AIC and by BIC ----
state_x77 = data("state.x77")
states = as_data_frame(state_x77)
full = lm("log(Murder) ~ .", data=states)
by_aic = stepAIC(full, direction="backward")
by_bic = stepAIC(full, direction="backward", k=log(nrow(states)))
show(summary(by_bic))
avPlots(by_bic)

# ---- Forward selection, then steps in both directions ----
mtcars = data("mtcars")
empty = lm("log(mpg) ~ 1", data=mtcars)
scope = {"upper": lm("log(mpg) ~ .", data=mtcars)}
by_aic = stepAIC(empty, direction="forward", scope=scope)
by_bic = stepAIC(empty, direction="forward", scope=scope, k=log(nrow(mtcars)))
show(by_aic)
show(by_bic.anova)

both = stepAIC(empty, direction="both", scope=scope)
show(summary(both))
crPlots(both)

# ---- Do mothers who smoke stop breastfeeding sooner? ----
bfeed = data("bfeed", package="KMsurv")
curves = survfit("Surv(duration, delta) ~ smoke", data=bfeed)
plot(curves, col=c("black", "red"), xlab="Weeks", ylab="Still breastfeeding")
legend("topright", c("Non-smoker", "Smoker"), col=c("black", "red"), lty=1)

fit = coxph("Surv(duration, delta) ~ smoke", data=bfeed)
show(fit)
show(summary(fit))

# A flat curve here supports the model's assumption of proportional hazards.
plot(cox_zph(fit))
abline(h=coef(fit), col="red")
