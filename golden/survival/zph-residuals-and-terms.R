library(survival)
veteran <- survival::veteran
fit <- coxph(Surv(time, status) ~ celltype + age + karno + strata(trt), veteran)
test <- cox.zph(fit)
test
head(test$y, 3)
head(test$x)
test$var
test[2]
cox.zph(fit, singledf = TRUE)
cox.zph(fit, transform = sqrt)
cox.zph(coxph(Surv(time, status) ~ age + I(2 * age) + karno, veteran))
tail(cox.zph(coxph(Surv(time, status) ~ age:strata(trt) + karno, veteran), terms = FALSE)$y, 2)
