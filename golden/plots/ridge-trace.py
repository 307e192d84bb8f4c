"""Ported from ridge-trace.R."""

import rlike
from rlike import data, par, pdf, plot, seq, show
from rlike import lm_ridge as MASS_lm_ridge

__r_names__ = {"MASS_lm_ridge": "MASS::lm.ridge"}

pdf(None)
mtcars = data("mtcars")
plot(MASS_lm_ridge("mpg ~ wt + hp", mtcars, lambda_=seq(0, 5)))
limits = par("usr")
show(rlike.round(limits, 4))
