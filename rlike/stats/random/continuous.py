"""Draws from the continuous distributions."""

from math import inf
from typing import Any

from rlike.base.registry import r_function
from rlike.base.values.vector import Vector
from rlike.numerics.random.stream import stream
from rlike.stats.random.arguments import draw_count, recycled, transformed


@r_function("runif")
def runif(n: Any, min: Any = 0, max: Any = 1) -> Vector:
    """R's `runif`.

    >>> set_seed(1); runif(2, 10, 20)
    [1] 12.65509 13.72124
    """
    count = draw_count(n)
    low, high = recycled(min, count), recycled(max, count)
    valid = (low > -inf) & (low <= high) & (high < inf)
    return transformed(count, stream.uniforms, valid, low < high, low)(
        lambda u: low + (high - low) * u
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
    return transformed(count, stream.normals, valid, varies, mean)(lambda z: mean + sd * z)
