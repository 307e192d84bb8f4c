from rlike import *

mtcars = data("mtcars")
fit = glm("mpg ~ wt + hp", Gamma, mtcars)
show(outlierTest(fit))
show(head(studres(fit), 3))
show(dollar(boxcox(fit, lambda_=c(-1, 0, 0.5), plotit=False), "y"))
set_seed(1)
show(durbinWatsonTest(glm("carb ~ wt", poisson, mtcars), reps=200))
show(durbinWatsonTest(lm("mpg ~ wt + offset(qsec)", mtcars), max_lag=2, reps=200, method="normal"))
show(Anova(fit, test_statistic="F"))
show(Anova(fit, test_statistic="F", error_estimate="deviance"))
