from rlike import *

lung = data("lung", package="survival")
test = survdiff("Surv(time, status) ~ sex + strata(ph.ecog)", lung)
show(test)
show(test.n)
show(test.strata)
show(test.obs)
show(test.var)
show(test.pvalue)
veteran = data("veteran", package="survival")
show(survdiff("Surv(time, status) ~ celltype + trt", veteran, subset="age > 45", rho=0.5))
