library(MASS)
fit <- glm.nb(Days ~ Sex + Age + Lrn, data = quine)
extractAIC(fit)
stepAIC(fit)$anova
drop1(fit, test = "Chisq")
addterm(fit, ~ . + Eth, test = "Chisq")
confint(fit, 1:2)
car::outlierTest(fit)
