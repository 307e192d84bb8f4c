from rlike import *

veteran = data("veteran", package="survival")
fit = coxph("Surv(time, status) ~ karno + celltype + strata(trt)", veteran)
curves = survfit(fit, data_frame(karno=c(40, 80), celltype="adeno"))
show(curves)
show(curves.r[2, 1])
show(quantile(curves, c(0.25, 0.5), conf_int=False))
show(summary(curves, times=c(10, 50)))
show(head(curves.lower, 3))
show(survfit(fit, data_frame(karno=c(40, 80), celltype="adeno", trt=c(2, 1))))
show(head(basehaz(fit, data_frame(karno=c(40, 80), celltype="adeno")), 3))
show(survfit(fit, censor=False, ctype=1, conf_type="log-log"))
show(survfit(coxph("Surv(time, status) ~ 1", veteran)))
