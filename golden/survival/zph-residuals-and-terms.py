from rlike import *

veteran = data("veteran", package="survival")
fit = coxph("Surv(time, status) ~ celltype + age + karno + strata(trt)", veteran)
test = cox_zph(fit)
show(test)
show(head(test.y, 3))
show(head(test.x))
show(test.var)
show(test.r[2])
show(cox_zph(fit, singledf=True))
show(cox_zph(fit, transform=sqrt))
show(cox_zph(coxph("Surv(time, status) ~ age + I(2 * age) + karno", veteran)))
show(
    tail(cox_zph(coxph("Surv(time, status) ~ age:strata(trt) + karno", veteran), terms=False).y, 2)
)
