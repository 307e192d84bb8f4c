from rlike import *

mtcars = data("mtcars")
show(glm("am ~ wt", family=binomial(link=logit), data=mtcars))
probit = glm("am ~ wt", binomial(probit), mtcars)
probit = glm("am ~ hp", binomial(link=probit), mtcars)
show(probit)
show(with_(mtcars, "glm(vs ~ wt, binomial(cloglog))"))
show(glm("mpg ~ wt", Gamma(link=inverse), mtcars).call)
show(poisson(sqrt).dev_resids(c(0, 3), c(1, 2), 1))
