"""The d, p and q functions of the continuous distributions of data."""

from typing import Any

from rlike.base.registry import r_function
from rlike.base.values.conversion import as_atomic, like_inputs
from rlike.errors import RValueError, warn
from rlike.numerics.distributions.continuous import Beta, Gamma
from rlike.numerics.distributions.elementary import (
    Cauchy,
    Exponential,
    Logistic,
    LogNormal,
    Normal,
    Uniform,
    Weibull,
)
from rlike.numerics.distributions.noncentral import NoncentralBeta
from rlike.stats.distributions.evaluation import Family, density, probability, quantile


def gamma_scale(rate: Any, scale: Any) -> Any:
    """The scale of a gamma distribution, from whichever of the two arguments is given."""
    if scale is ...:
        return 1 if rate is ... else like_inputs(1 / as_atomic(rate), rate)
    if rate is not ...:
        problem = "specify 'rate' or 'scale' but not both"
        if not abs(as_atomic(rate) * scale - 1) < 1e-15:
            raise RValueError(problem)
        warn(problem)
    return scale


def _beta(shape1: Any, shape2: Any, ncp: Any) -> Family:
    return (Beta, shape1, shape2) if ncp is ... else (NoncentralBeta, shape1, shape2, ncp)


@r_function("dnorm")
def dnorm(x: Any, mean: Any = 0, sd: Any = 1, log: Any = False) -> Any:
    """R's `dnorm`: the normal density.

    >>> show(dnorm(1.96))
    [1] 0.05844094
    """
    return density(x, (Normal, mean, sd), log)


@r_function("pnorm")
def pnorm(q: Any, mean: Any = 0, sd: Any = 1, lower_tail: Any = True, log_p: Any = False) -> Any:
    """R's `pnorm`: the normal distribution function.

    >>> show(pnorm(1.96))
    [1] 0.9750021
    """
    return probability(q, (Normal, mean, sd), lower_tail, log_p)


@r_function("qnorm")
def qnorm(p: Any, mean: Any = 0, sd: Any = 1, lower_tail: Any = True, log_p: Any = False) -> Any:
    """R's `qnorm`: the normal quantile function.

    >>> show(qnorm(0.9))
    [1] 1.281552
    """
    return quantile(p, (Normal, mean, sd), lower_tail, log_p)


@r_function("dunif")
def dunif(x: Any, min: Any = 0, max: Any = 1, log: Any = False) -> Any:
    """R's `dunif`: the uniform density.

    >>> show(dunif(3, 2, 6))
    [1] 0.25
    """
    return density(x, (Uniform, min, max), log)


@r_function("punif")
def punif(q: Any, min: Any = 0, max: Any = 1, lower_tail: Any = True, log_p: Any = False) -> Any:
    """R's `punif`: the uniform distribution function.

    >>> show(punif(3, 2, 6))
    [1] 0.25
    """
    return probability(q, (Uniform, min, max), lower_tail, log_p)


@r_function("qunif")
def qunif(p: Any, min: Any = 0, max: Any = 1, lower_tail: Any = True, log_p: Any = False) -> Any:
    """R's `qunif`: the uniform quantile function.

    >>> show(qunif(0.9, 2, 6))
    [1] 5.6
    """
    return quantile(p, (Uniform, min, max), lower_tail, log_p)


@r_function("dexp")
def dexp(x: Any, rate: Any = 1, log: Any = False) -> Any:
    """R's `dexp`: the exponential density.

    >>> show(dexp(1, 2))
    [1] 0.2706706
    """
    return density(x, (Exponential, rate), log)


@r_function("pexp")
def pexp(q: Any, rate: Any = 1, lower_tail: Any = True, log_p: Any = False) -> Any:
    """R's `pexp`: the exponential distribution function.

    >>> show(pexp(1, 2))
    [1] 0.8646647
    """
    return probability(q, (Exponential, rate), lower_tail, log_p)


@r_function("qexp")
def qexp(p: Any, rate: Any = 1, lower_tail: Any = True, log_p: Any = False) -> Any:
    """R's `qexp`: the exponential quantile function.

    >>> show(qexp(0.9, 2))
    [1] 1.151293
    """
    return quantile(p, (Exponential, rate), lower_tail, log_p)


@r_function("dgamma")
def dgamma(x: Any, shape: Any, rate: Any = ..., scale: Any = ..., log: Any = False) -> Any:
    """R's `dgamma`: the gamma density.

    >>> show(dgamma(2, 3, rate=2))
    [1] 0.2930502
    """
    return density(x, (Gamma, shape, gamma_scale(rate, scale)), log)


@r_function("pgamma")
def pgamma(
    q: Any,
    shape: Any,
    rate: Any = ...,
    scale: Any = ...,
    lower_tail: Any = True,
    log_p: Any = False,
) -> Any:
    """R's `pgamma`: the gamma distribution function.

    >>> show(pgamma(2, 3, rate=2))
    [1] 0.7618967
    """
    return probability(q, (Gamma, shape, gamma_scale(rate, scale)), lower_tail, log_p)


@r_function("qgamma")
def qgamma(
    p: Any,
    shape: Any,
    rate: Any = ...,
    scale: Any = ...,
    lower_tail: Any = True,
    log_p: Any = False,
) -> Any:
    """R's `qgamma`: the gamma quantile function.

    >>> show(qgamma(0.9, 3, rate=2))
    [1] 2.66116
    """
    return quantile(p, (Gamma, shape, gamma_scale(rate, scale)), lower_tail, log_p)


@r_function("dbeta")
def dbeta(x: Any, shape1: Any, shape2: Any, ncp: Any = ..., log: Any = False) -> Any:
    """R's `dbeta`: the beta density.

    >>> show(dbeta(0.3, 2, 5))
    [1] 2.1609
    """
    return density(x, _beta(shape1, shape2, ncp), log)


@r_function("pbeta")
def pbeta(
    q: Any, shape1: Any, shape2: Any, ncp: Any = ..., lower_tail: Any = True, log_p: Any = False
) -> Any:
    """R's `pbeta`: the beta distribution function.

    >>> show(pbeta(0.3, 2, 5))
    [1] 0.579825
    """
    return probability(q, _beta(shape1, shape2, ncp), lower_tail, log_p)


@r_function("qbeta")
def qbeta(
    p: Any, shape1: Any, shape2: Any, ncp: Any = ..., lower_tail: Any = True, log_p: Any = False
) -> Any:
    """R's `qbeta`: the beta quantile function.

    >>> show(qbeta(0.9, 2, 5))
    [1] 0.5103163
    """
    return quantile(p, _beta(shape1, shape2, ncp), lower_tail, log_p)


@r_function("dlnorm")
def dlnorm(x: Any, meanlog: Any = 0, sdlog: Any = 1, log: Any = False) -> Any:
    """R's `dlnorm`: the log-normal density.

    >>> show(dlnorm(2))
    [1] 0.156874
    """
    return density(x, (LogNormal, meanlog, sdlog), log)


@r_function("plnorm")
def plnorm(
    q: Any, meanlog: Any = 0, sdlog: Any = 1, lower_tail: Any = True, log_p: Any = False
) -> Any:
    """R's `plnorm`: the log-normal distribution function.

    >>> show(plnorm(2))
    [1] 0.7558914
    """
    return probability(q, (LogNormal, meanlog, sdlog), lower_tail, log_p)


@r_function("qlnorm")
def qlnorm(
    p: Any, meanlog: Any = 0, sdlog: Any = 1, lower_tail: Any = True, log_p: Any = False
) -> Any:
    """R's `qlnorm`: the log-normal quantile function.

    >>> show(qlnorm(0.9))
    [1] 3.602224
    """
    return quantile(p, (LogNormal, meanlog, sdlog), lower_tail, log_p)


@r_function("dlogis")
def dlogis(x: Any, location: Any = 0, scale: Any = 1, log: Any = False) -> Any:
    """R's `dlogis`: the logistic density.

    >>> show(dlogis(1))
    [1] 0.1966119
    """
    return density(x, (Logistic, location, scale), log)


@r_function("plogis")
def plogis(
    q: Any, location: Any = 0, scale: Any = 1, lower_tail: Any = True, log_p: Any = False
) -> Any:
    """R's `plogis`: the logistic distribution function.

    >>> show(plogis(1))
    [1] 0.7310586
    """
    return probability(q, (Logistic, location, scale), lower_tail, log_p)


@r_function("qlogis")
def qlogis(
    p: Any, location: Any = 0, scale: Any = 1, lower_tail: Any = True, log_p: Any = False
) -> Any:
    """R's `qlogis`: the logistic quantile function.

    >>> show(qlogis(0.9))
    [1] 2.197225
    """
    return quantile(p, (Logistic, location, scale), lower_tail, log_p)


@r_function("dweibull")
def dweibull(x: Any, shape: Any, scale: Any = 1, log: Any = False) -> Any:
    """R's `dweibull`: the Weibull density.

    >>> show(dweibull(1, 1.5, 2))
    [1] 0.3723917
    """
    return density(x, (Weibull, shape, scale), log)


@r_function("pweibull")
def pweibull(q: Any, shape: Any, scale: Any = 1, lower_tail: Any = True, log_p: Any = False) -> Any:
    """R's `pweibull`: the Weibull distribution function.

    >>> show(pweibull(1, 1.5, 2))
    [1] 0.2978115
    """
    return probability(q, (Weibull, shape, scale), lower_tail, log_p)


@r_function("qweibull")
def qweibull(p: Any, shape: Any, scale: Any = 1, lower_tail: Any = True, log_p: Any = False) -> Any:
    """R's `qweibull`: the Weibull quantile function.

    >>> show(qweibull(0.9, 1.5, 2))
    [1] 3.487443
    """
    return quantile(p, (Weibull, shape, scale), lower_tail, log_p)


@r_function("dcauchy")
def dcauchy(x: Any, location: Any = 0, scale: Any = 1, log: Any = False) -> Any:
    """R's `dcauchy`: the Cauchy density.

    >>> show(dcauchy(2))
    [1] 0.06366198
    """
    return density(x, (Cauchy, location, scale), log)


@r_function("pcauchy")
def pcauchy(
    q: Any, location: Any = 0, scale: Any = 1, lower_tail: Any = True, log_p: Any = False
) -> Any:
    """R's `pcauchy`: the Cauchy distribution function.

    >>> show(pcauchy(2))
    [1] 0.8524164
    """
    return probability(q, (Cauchy, location, scale), lower_tail, log_p)


@r_function("qcauchy")
def qcauchy(
    p: Any, location: Any = 0, scale: Any = 1, lower_tail: Any = True, log_p: Any = False
) -> Any:
    """R's `qcauchy`: the Cauchy quantile function.

    >>> show(qcauchy(0.9))
    [1] 3.077684
    """
    return quantile(p, (Cauchy, location, scale), lower_tail, log_p)
