from rlike import as_formula, coef, data, getElement, glm, lm, nobs, show

mtcars = data("mtcars")
fit = lm("mpg ~ wt + factor(cyl)", data=mtcars, subset="hp > 70", weights="gear")
show(coef(lm(fit)))
show(coef(glm(fit)))
show(nobs(lm(fit, data=mtcars.r[1:20, :])))
show(as_formula(getElement(fit.call, 2)))
