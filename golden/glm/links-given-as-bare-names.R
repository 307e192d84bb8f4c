glm(am ~ wt, family = binomial(link = logit), data = mtcars)
probit <- glm(am ~ wt, binomial(probit), mtcars)
probit <- glm(am ~ hp, binomial(link = probit), mtcars)
probit
with(mtcars, glm(vs ~ wt, binomial(cloglog)))
glm(mpg ~ wt, Gamma(link = inverse), mtcars)$call
poisson(sqrt)$dev.resids(c(0, 3), c(1, 2), 1)
