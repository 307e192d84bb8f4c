"""Ported from fit-as-formula-keeps-basis-order-and-levels.R."""

from rlike import coef, data, lm, show, terms, update

mtcars = data("mtcars")
curved = lm("mpg ~ poly(wt, 2)", data=mtcars)
show(lm(curved, data=mtcars.r[1:10, :]))
grouped = lm("mpg ~ factor(cyl)", data=mtcars)
show(lm(grouped, data=mtcars.r[mtcars.r.cyl > 4, :]))
as_written = lm(terms("mpg ~ wt:hp + wt + qsec", keep_order=True), data=mtcars)
show(coef(lm(as_written)))
show(coef(update(as_written, subset="cyl > 4")))
