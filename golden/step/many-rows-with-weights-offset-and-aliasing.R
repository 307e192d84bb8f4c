library(MASS)
set.seed(1)
n <- 60000
d <- data.frame(a = rnorm(n), b = runif(n), c = rexp(n), g = gl(4, 1, n), w = runif(n), o = rnorm(n))
d$y <- d$a + 0.05 * d$b + 0.05 * (d$g == "2") * d$a + d$o + rnorm(n)
d$both <- 2 * d$a + d$b
chosen <- stepAIC(lm(y ~ a + b + both + c + offset(o), d, weights = ifelse(w < 0.1, 0, w)), ~ . + a * g)
summary(chosen)
