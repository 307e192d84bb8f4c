library(car)
set.seed(1)
y <- rnorm(6000, 5)^(1 / 0.75)
summary(powerTransform(y))
