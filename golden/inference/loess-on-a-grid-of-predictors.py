"""Ported from loess-on-a-grid-of-predictors.R."""

from rlike import c, data, expand_grid, fitted, loess, predict, seq, show, summary

mtcars = data("mtcars")
fit = loess("mpg ~ wt + hp", mtcars)
show(fit.divisor)
show(predict(fit, expand_grid(wt=seq(2, 3), hp=c(100, 150, 200)), se=True))
stackloss = data("stackloss")
show(summary(loess("stack.loss ~ .", stackloss)))

# So narrow a span that the tree of cells reaches its limit.
quakes = data("quakes")
four = loess("mag ~ lat + long + depth + stations", quakes.r[1:150, :], span=0.25, degree=1)
show(four)
smooth = fitted(four)
