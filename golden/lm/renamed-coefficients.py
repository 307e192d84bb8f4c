from rlike import c, coef, confint, data, lm, set_element, setNames, show, summary, vcov

mtcars = data("mtcars")
fit = lm("mpg ~ wt", mtcars)
fit = set_element(fit, "coefficients", setNames(fit.coefficients, c("a", "b")))
show(coef(summary(fit)))
show(vcov(fit))
show(confint(fit))
