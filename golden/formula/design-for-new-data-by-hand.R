fit <- lm(mpg ~ poly(wt, 2) + factor(cyl), mtcars)
right <- delete.response(terms(fit))
new <- mtcars[1:2, ]
model.matrix(right, new, xlev = fit$xlevels)
model.matrix(right, model.frame(right, new, xlev = fit$xlevels))
library(splines)
predict(poly(1:5, 2), 6:7)
predict(bs(mtcars$wt, 4), 3)
predict(ns(mtcars$wt, 2), 9)
