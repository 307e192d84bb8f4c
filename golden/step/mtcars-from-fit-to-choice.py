from rlike import data, dollar, lm, show, stepAIC, summary

# library(MASS)
mtcars = data("mtcars")
fit = lm("mpg ~ .", data=mtcars)
show(fit)
show(summary(fit))
chosen = stepAIC(fit)
show(dollar(chosen, "anova"))
show(summary(chosen))
