library(survival)
d <- data.frame(time = c(aml$time, 1), status = c(aml$status, 0), g = c(rep("a", 23), "b"))
# The second group has no event, so its information fades until it is below the tolerance.
for (tolerance in c(1e-10, 1e-9, 1e-8, 1e-7)) {
  print(signif(coef(survreg(Surv(time, status) ~ g, d, toler.chol = tolerance)), 5))
}
coef(survreg(Surv(time, status) ~ age + I(2 * age), lung))
