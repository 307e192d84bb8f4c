"""Ported from infinite-and-invalid-parameters.R."""

import rlike
from rlike import (
    Inf,
    as_r,
    c,
    dbinom,
    dlnorm,
    dnbinom,
    dnorm,
    dpois,
    dunif,
    plogis,
    pnorm,
    pt,
    qcauchy,
    qf,
    qgamma,
    qlogis,
    qnorm,
    qpois,
    qt,
    seq,
    suppressWarnings,
)

rlike.print(suppressWarnings(lambda: pnorm(c(-Inf, 0, Inf), Inf)))
rlike.print(dnorm(c(0, Inf), Inf, Inf))
rlike.print(suppressWarnings(lambda: qnorm(c(0, 0.5, 1), sd=-1)))
rlike.print(suppressWarnings(lambda: qt(c(0, 0.5, 1), 0)))
rlike.print(suppressWarnings(lambda: qgamma(c(0, 0.5, 1), -1)))
rlike.print(qlogis(c(0, 0.3, 1), 2, 0))
rlike.print(qcauchy(c(0, 0.3, 1), 2, 0))
rlike.print(suppressWarnings(lambda: plogis(Inf, scale=Inf)))
rlike.print(qf(c(0, 0.5, 1), Inf, Inf))
rlike.print(dunif(0, -Inf, Inf))
rlike.print(dbinom(seq(0, 1), Inf, 0))
rlike.print(dnbinom(seq(0, 1), Inf, 0.5))
rlike.print(dpois(Inf, Inf))
rlike.print(suppressWarnings(lambda: qpois(0.5, Inf)))
rlike.print(pt(c(-1, Inf), 3, ncp=Inf))
rlike.print(dlnorm(1) == as_r(dnorm(0)))
