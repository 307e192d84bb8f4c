from rlike import *

d = data_frame(
    dose=c(1, 2, 4, 8, 16, 32), dead=c(0, 4, 8, 15, 19, 24), alive=c(22, 19, 15, 10, 4, 0)
)
fit = glm("cbind(dead, alive) ~ log2(dose)", family=binomial, data=d)
show(summary(fit))
show(fitted(fit))
show(fit.prior_weights)
show(logLik(fit))
