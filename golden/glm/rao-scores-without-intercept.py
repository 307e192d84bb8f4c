from rlike import *

mtcars = data("mtcars")
fit = glm("carb ~ wt + hp + qsec - 1", poisson, mtcars)
show(drop1(fit, test="Rao"))
show(add1(fit, "~ . + am", test="Rao"))
show(anova(fit, test="Rao"))
show(dropterm(glm("mpg ~ wt + hp", Gamma, mtcars), test="F"))
