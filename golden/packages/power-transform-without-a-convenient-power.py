"""Ported from power-transform-without-a-convenient-power.R."""

from rlike import powerTransform, rnorm, set_seed, show, summary

# library(car)
set_seed(1)
y = rnorm(6000, 5) ** (1 / 0.75)
show(summary(powerTransform(y)))
