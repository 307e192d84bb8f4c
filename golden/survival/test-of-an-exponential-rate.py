from rlike import anova, coeftest, data, show, survreg, update

veteran = data("veteran", package="survival")
fit = survreg("Surv(time, status) ~ 1", data=veteran, dist="exponential")
show(coeftest(fit))
show(anova(fit, update(fit, dist="weibull")))
