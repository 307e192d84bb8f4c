library(survival)
fit <- coxph(Surv(time, status) ~ age + strata(sex), data = lung)
for (rule in c("S", "n/G2", "I")) {
  found <- concordance(fit, timewt = rule)
  print(found$count)
  print(c(found$concordance, found$var, found$cvar))
}
concordance(fit, ymin = 100, ymax = 365)
concordance(Surv(time, status) ~ nodes, data = colon, timewt = "S/G")
names(concordance(Surv(time, status) ~ ph.ecog, data = lung))
