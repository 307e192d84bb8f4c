from rlike import *

mtcars = data("mtcars")
fit = loess("mpg ~ wt", mtcars, family="symmetric")
show(summary(fit))
show(head(predict(fit)))
cars = data("cars")
show(summary(loess("dist ~ speed", cars, control=loess_control(surface="direct"))))
show(loess("mpg ~ cyl", mtcars))
set_seed(1)
x = runif(600)
y = rnorm(600)
show(summary(loess("y ~ x")))
