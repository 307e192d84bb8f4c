"""Draws from the distributions of counts."""

from collections.abc import Callable
from typing import Any

import numpy as np

from rlike.base.registry import r_function
from rlike.base.values.vector import Vector
from rlike.numerics.random import binomial, poisson
from rlike.numerics.random.hypergeometric import hypergeometric
from rlike.numerics.random.stream import stream
from rlike.stats.distributions.discrete import is_by_mean
from rlike.stats.random.arguments import checked, draw_count, one_by_one, recycled

_WORTH_ARRAYS = 40


def _counts(
    many: Callable[..., np.ndarray | None], draw: Callable[..., float], n: Any, *parameters: Any
) -> Vector:
    """By `many` unless it declines these parameters, and then one `draw` at a time."""
    if (count := draw_count(n)) >= _WORTH_ARRAYS:
        with stream.lock:
            draws = many(count, *(recycled(parameter, count) for parameter in parameters))
        if draws is not None:
            return checked(draws, whole=True)
    return one_by_one(draw, count, *parameters, whole=True)


@r_function("rbinom")
def rbinom(n: Any, size: Any, prob: Any) -> Vector:
    """R's `rbinom`.

    >>> set_seed(1); rbinom(5, 10, 0.3)
    [1] 2 2 3 5 2
    """
    return _counts(binomial.binomials, binomial.binomial, n, size, prob)


@r_function("rpois")
def rpois(n: Any, lambda_: Any) -> Vector:
    """R's `rpois`.

    >>> set_seed(1); rpois(5, 3)
    [1] 2 2 3 5 2
    """
    return _counts(poisson.poissons, poisson.poisson, n, lambda_)


@r_function("rgeom")
def rgeom(n: Any, prob: Any) -> Vector:
    """R's `rgeom`.

    >>> set_seed(1); rgeom(5, 0.2)
    [1]  2  2 12  0  5
    """
    return one_by_one(poisson.geometric, n, prob, whole=True)


@r_function("rnbinom")
def rnbinom(n: Any, size: Any, prob: Any = ..., mu: Any = ...) -> Vector:
    """R's `rnbinom`.

    >>> set_seed(1); rnbinom(5, 3, mu=4)
    [1] 4 2 2 3 3
    """
    if is_by_mean(prob, mu):  # R gives these as doubles
        return one_by_one(poisson.negative_binomial_by_mean, n, size, mu)
    return one_by_one(poisson.negative_binomial, n, size, prob, whole=True)


@r_function("rhyper")
def rhyper(nn: Any, m: Any, n: Any, k: Any) -> Vector:
    """R's `rhyper`.

    >>> set_seed(1); rhyper(5, 10, 14, 8)
    [1] 3 3 4 5 2
    """
    return one_by_one(hypergeometric, nn, m, n, k, whole=True)
