from rlike import anova, coef, data, lm, show, sigma, summary, update

mtcars = data("mtcars")
fit = lm("cbind(mpg, qsec, hp) ~ wt + factor(cyl)", mtcars)
small = update(fit, ". ~ wt")
show(anova(fit))
show(anova(fit, test="Wilks"))
show(anova(fit, test="Hotelling-Lawley"))
show(anova(small, fit, test="Roy"))
show(anova(fit, small, update(fit, ". ~ 1")))
show(coef(summary(small)))
show(sigma(update(small, weights="disp")))
