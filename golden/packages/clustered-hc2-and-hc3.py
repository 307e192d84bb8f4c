"""Ported from clustered-hc2-and-hc3.R."""

from rlike import data, glm, lm, quasipoisson, show, vcovCL

# library(sandwich)
mtcars = data("mtcars")
fit = lm("mpg ~ wt + hp", mtcars)
show(vcovCL(fit, "~carb", type="HC2"))
jackknife = vcovCL(fit, "~gear", type="HC3")
weighted = vcovCL(lm("mpg ~ wt + hp", mtcars, weights="disp"), "~carb", type="HC3")
two_ways = vcovCL(glm("carb ~ wt", quasipoisson, mtcars), "~ cyl + gear", type="HC2", cadjust=False)
unclustered = vcovCL(fit, type="HC3")
