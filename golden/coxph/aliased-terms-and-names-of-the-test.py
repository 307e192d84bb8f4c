from rlike import anova, coxph, data, set_element, show, update

veteran = data("veteran", package="survival")
d = veteran
d = set_element(d, "my score", d.r.karno)
fit = coxph("Surv(time, status) ~ celltype + `my score` + I(2 * karno)", data=d)
show(anova(fit))
show(fit.assign)
show(anova(update(fit, ". ~ celltype"), fit, test="LRT"))
show(coxph("Surv(time, 3 * status) ~ karno", data=d))
