library(leaps)
summary(regsubsets(mpg ~ ., mtcars, method = "seqrep", nvmax = 10))
summary(regsubsets(mpg ~ ., mtcars, method = "backward", nbest = 2))$outmat
summary(regsubsets(mpg ~ ., mtcars, method = "forward"))$rss
fits <- regsubsets(mpg ~ cyl + disp + hp + wt, mtcars, force.in = 4, nbest = 2)
summary(fits, all.best = FALSE, matrix.logical = TRUE)
vcov(fits, 1)
summary(regsubsets(mpg ~ wt + hp + qsec, mtcars, intercept = FALSE))$bic
