from rlike import concordance, coxph, data, dollar, show, update

heart = data("heart", package="survival")
fit = coxph("Surv(start, stop, event) ~ transplant + age", data=heart, id="id")
show(fit.concordance)
show(dollar(update(fit, robust=True), "concordance"))
show(dollar(update(fit, cluster="id", id=None), "concordance"))
show(concordance(fit))
show(concordance(update(fit, robust=True)))
