from rlike import c, cox_zph, coxph, data, data_frame, dim, dollar, names, show, summary, survfit

lung = data("lung", package="survival")
fit = coxph("Surv(time, status) ~ age + strata(sex)", data=lung)
curves = survfit(fit, newdata=data_frame(age=c(50, 70)), type="aalen")
show(names(curves))
show(dim(curves))
show(dollar(curves, "newdata"))
show(names(summary(survfit(fit, conf_type="none"))))
show(survfit(fit, newdata=c(age=60)))
show(cox_zph(coxph("Surv(time, status) ~ age * strata(sex) + strata(ph.ecog > 0)", data=lung)))
