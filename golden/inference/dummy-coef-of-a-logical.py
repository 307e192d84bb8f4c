"""Ported from dummy-coef-of-a-logical.R."""

from rlike import data, dummy_coef, lm, show, transform

mtcars = data("mtcars")
d = transform(mtcars, manual="am > 0", cyl="factor(cyl)")
show(dummy_coef(lm("mpg ~ cyl * manual", d)))
