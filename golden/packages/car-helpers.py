from rlike import *

mtcars = data("mtcars")
fit = lm("mpg ~ wt * factor(cyl)", mtcars)
show(linearHypothesis(fit, matchCoefs(fit, ":")))
show(hccm(lm("mpg ~ wt", mtcars), type="hc1"))
trees = data("trees")
show(bcPower(head(trees, 2), c(0, 0.5, 1 / 3)))
show(bcPower(c(1, 2, 3), 0, jacobian_adjusted=True))
InsectSprays = data("InsectSprays")
show(leveneTest("count ~ spray", InsectSprays, center=mean, trim=0.1))
show(Anova(lm("mpg ~ factor(cyl) * factor(gear)", mtcars), type=3, singular_ok=True))
MASS.select(lm_ridge("mpg ~ .", mtcars, lambda_=seq(0, 20, 0.5)))
