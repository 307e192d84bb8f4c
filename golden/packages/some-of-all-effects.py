"""Ported from some-of-all-effects.R."""

from rlike import allEffects, data, lm, show

# library(effects)
mtcars = data("mtcars")
show(allEffects(lm("mpg ~ wt + hp", mtcars)).r[2])
