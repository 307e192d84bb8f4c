from rlike import add1, addterm, data, dropterm, glm, lm, show

# library(MASS)
mtcars = data("mtcars")
fit = lm("mpg ~ wt:hp + hp + wt", mtcars)
show(add1(fit, "~ . + qsec"))
show(addterm(fit, "~ . + qsec"))
show(add1(glm("mpg ~ wt:hp + hp + wt", data=mtcars), "~ . + qsec"))
show(add1(lm("mpg ~ wt", mtcars), "~ . + I(2 * wt)", test="F"))
show(dropterm(lm("mpg ~ wt + drat", mtcars), test="Chisq"))
