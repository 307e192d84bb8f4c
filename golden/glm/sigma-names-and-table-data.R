fit <- glm(carb ~ wt, quasipoisson, mtcars)
sigma(fit)
logLik(fit)
names(fit)
names(summary(fit))
sigma(glm(Freq ~ Hair + Eye, poisson, HairEyeColor))
weighted.residuals(fit)[1:3]
