"""Ported from functions-of-a-family.R."""

from rlike import Gamma, binomial, c, data, fitted, glm, poisson, show, sqrt

warpbreaks = data("warpbreaks")
fit = glm("breaks ~ wool", poisson, warpbreaks)
show(fit.family.aic(warpbreaks.r.breaks, 1, fitted(fit), 1, 0))
show(Gamma().aic(c(1, 3), 1, c(2, 2), c(1, 1), 0.5))
show(binomial().validmu(c(0.5, 1)))
show(poisson(sqrt).valideta(c(1, 2)))
show(binomial().mu_eta(c(-40, 0, 40)))
