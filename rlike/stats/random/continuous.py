"""Draws from the continuous distributions."""

import math
from math import inf
from typing import Any

import numpy as np

from rlike.base.registry import r_function
from rlike.base.values.vector import Vector
from rlike.numerics import libm
from rlike.numerics.random import beta, chi_squared, exponential, gamma
from rlike.numerics.random.poisson import noncentral_chi_squared
from rlike.numerics.random.stream import stream
from rlike.stats.distributions.continuous import gamma_scale
from rlike.stats.random.arguments import draw_count, many_at_once, one_by_one, recycled, transformed


@r_function("runif")
def runif(n: Any, min: Any = 0, max: Any = 1) -> Vector:
    """R's `runif`.

    >>> set_seed(1); runif(2, 10, 20)
    [1] 12.65509 13.72124
    """
    count = draw_count(n)
    low, high = recycled(min, count), recycled(max, count)
    valid = (low > -inf) & (low <= high) & (high < inf)
    return transformed(
        lambda u: low + (high - low) * u, stream.uniforms, count, valid, low < high, low
    )


@r_function("rnorm")
def rnorm(n: Any, mean: Any = 0, sd: Any = 1) -> Vector:
    """R's `rnorm`.

    >>> set_seed(1); rnorm(2)
    [1] -0.6264538  0.1836433
    """
    count = draw_count(n)
    mean, sd = recycled(mean, count), recycled(sd, count)
    valid, varies = (mean == mean) & (sd >= 0) & (sd < inf), (sd > 0) & (abs(mean) < inf)
    return transformed(lambda z: mean + sd * z, stream.normals, count, valid, varies, mean)


@r_function("rlnorm")
def rlnorm(n: Any, meanlog: Any = 0, sdlog: Any = 1) -> Vector:
    """R's `rlnorm`.

    >>> set_seed(1); rlnorm(2)
    [1] 0.5344838 1.2015872
    """
    return Vector(libm.exp(rnorm(n, meanlog, sdlog).values))


@r_function("rexp")
def rexp(n: Any, rate: Any = 1) -> Vector:
    """R's `rexp`.

    >>> set_seed(1); rexp(2, 0.5)
    [1] 1.510364 2.363286
    """
    count = draw_count(n)
    rate = recycled(rate, count)
    valid, varies = (rate > 0) | (rate == -inf), abs(rate) < inf
    return transformed(
        lambda e: np.reciprocal(rate) * e, exponential.exponentials, count, valid, varies, 0
    )


def _shifted(n: Any, location: Any, scale: Any, least_scale: float, shape: Any) -> Vector:
    """Draws by inversion, where `shape` takes a uniform number to a standard draw."""
    count = draw_count(n)
    location, scale = recycled(location, count), recycled(scale, count)
    valid = (location == location) & (scale >= least_scale) & (abs(scale) < inf)
    varies = (scale != 0) & (abs(location) < inf)
    return transformed(
        lambda u: location + scale * shape(u), stream.uniforms, count, valid, varies, location
    )


@r_function("rlogis")
def rlogis(n: Any, location: Any = 0, scale: Any = 1) -> Vector:
    """R's `rlogis`.

    >>> set_seed(1); rlogis(2)
    [1] -1.017531 -0.523116
    """
    return _shifted(n, location, scale, -inf, lambda u: libm.log(u / (1 - u)))


@r_function("rcauchy")
def rcauchy(n: Any, location: Any = 0, scale: Any = 1) -> Vector:
    """R's `rcauchy`.

    >>> set_seed(1); rcauchy(2)
    [1] 1.102520 2.353831
    """
    return _shifted(n, location, scale, 0, lambda u: libm.tan(math.pi * u))


@r_function("rweibull")
def rweibull(n: Any, shape: Any, scale: Any = 1) -> Vector:
    """R's `rweibull`.

    >>> set_seed(1); rweibull(2, 1.5)
    [1] 1.2070332 0.9923376
    """
    count = draw_count(n)
    shape, scale = recycled(shape, count), recycled(scale, count)
    varies = (shape > 0) & (shape < inf) & (scale > 0) & (scale < inf)

    def quantiles(u: np.ndarray) -> np.ndarray:
        return scale * libm.power(-libm.log(u), np.reciprocal(shape))

    return transformed(quantiles, stream.uniforms, count, varies | (scale == 0), varies, 0)


@r_function("rgamma")
def rgamma(n: Any, shape: Any, rate: Any = ..., scale: Any = ...) -> Vector:
    """R's `rgamma`.

    >>> set_seed(1); rgamma(2, 3, rate=2)
    [1] 0.8038003 2.5223444
    """
    return many_at_once(gamma.gammas, gamma.gamma, n, shape, gamma_scale(rate, scale))


@r_function("rbeta")
def rbeta(n: Any, shape1: Any, shape2: Any, ncp: Any = ...) -> Vector:
    """R's `rbeta`.

    >>> set_seed(1); rbeta(2, 2, 5)
    [1] 0.1754713 0.3242588
    """
    if ncp is ...:
        return many_at_once(beta.betas, beta.beta, n, shape1, shape2)
    count = draw_count(n)
    top = rchisq(count, 2 * recycled(shape1, count), ncp)
    return top / (top + rchisq(count, 2 * recycled(shape2, count)))


@r_function("rchisq")
def rchisq(n: Any, df: Any, ncp: Any = ...) -> Vector:
    """R's `rchisq`.

    >>> set_seed(1); rchisq(2, 3)
    [1] 0.9433146 5.5437816
    """
    if ncp is ...:
        return many_at_once(chi_squared.chi_squareds, chi_squared.chi_squared, n, df)
    return one_by_one(noncentral_chi_squared, n, df, ncp)


@r_function("rt")
def rt(n: Any, df: Any, ncp: Any = ...) -> Vector:
    """R's `rt`.

    >>> set_seed(1); rt(2, 5)
    [1] -0.6576941 -0.5973472
    """
    if ncp is ...:
        return many_at_once(chi_squared.students, chi_squared.student, n, df)
    return rnorm(n, ncp) / np.sqrt(rchisq(n, df) / df)


@r_function("rf")
def rf(n: Any, df1: Any, df2: Any, ncp: Any = ...) -> Vector:
    """R's `rf`.

    >>> set_seed(1); rf(2, 3, 20)
    [1] 0.2239459 1.6493856
    """
    if ncp is ...:
        return many_at_once(chi_squared.variance_ratios, chi_squared.variance_ratio, n, df1, df2)
    return (rchisq(n, df1, ncp) / df1) / (rchisq(n, df2) / df2)
