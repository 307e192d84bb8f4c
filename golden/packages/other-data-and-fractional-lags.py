"""Ported from other-data-and-fractional-lags.R."""

from rlike import NeweyWest, boxcox, data, lm, show

mtcars = data("mtcars")
fit = lm("mpg ~ wt + hp", mtcars, subset="cyl > 4")
profile = boxcox(fit, data=mtcars.r[1:20, :], plotit=False).r.y
show(NeweyWest(fit, lag=2.5))
