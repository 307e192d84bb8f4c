from rlike import *

mtcars = data("mtcars")
fit = glm("carb ~ wt", quasipoisson, mtcars)
show(sigma(fit))
show(logLik(fit))
show(names(fit))
show(names(summary(fit)))
HairEyeColor = data("HairEyeColor")
show(sigma(glm("Freq ~ Hair + Eye", poisson, HairEyeColor)))
show(weighted_residuals(fit).r[1:3])
