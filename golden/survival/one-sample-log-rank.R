library(survival)
survdiff(Surv(time, status) ~ offset(exp(-time / 430)), data = lung)
survdiff(Surv(time, status) ~ offset(exp(-time / (600 - wt.loss))), data = lung, rho = 0.5)
