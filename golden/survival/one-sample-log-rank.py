from rlike import data, show, survdiff

lung = data("lung", package="survival")
show(survdiff("Surv(time, status) ~ offset(exp(-time / 430))", data=lung))
show(survdiff("Surv(time, status) ~ offset(exp(-time / (600 - wt.loss)))", data=lung, rho=0.5))
