"""Normal quantiles, to R's last bit.

Wichura (1988), Algorithm AS 241: The percentage points of the normal distribution. Applied
Statistics 37, 477-484. SciPy's `ndtri` is as accurate, but `rnorm` inherits these very bits.
"""

import math
from typing import Any

import numpy as np

from rlike.numerics import libm

_CENTRAL_HALF_WIDTH = 0.425
_BLOCK = 16384  # small enough to stay in the processor's cache

# fmt: off
# Numerator and denominator of each rational approximation, highest power first.
_CENTRAL = (
    (2509.0809287301226727, 33430.575583588128105, 67265.770927008700853, 45921.953931549871457,
     13731.693765509461125, 1971.5909503065514427, 133.14166789178437745, 3.387132872796366608),
    (5226.495278852854561, 28729.085735721942674, 39307.89580009271061, 21213.794301586595867,
     5394.1960214247511077, 687.1870074920579083, 42.313330701600911252, 1.0),
)
_NEAR_TAIL = (
    (7.7454501427834140764e-4, 0.0227238449892691845833, 0.24178072517745061177,
     1.27045825245236838258, 3.64784832476320460504, 5.7694972214606914055,
     4.6303378461565452959, 1.42343711074968357734),
    (1.05075007164441684324e-9, 5.475938084995344946e-4, 0.0151986665636164571966,
     0.14810397642748007459, 0.68976733498510000455, 1.6763848301838038494,
     2.05319162663775882187, 1.0),
)
_FAR_TAIL = (
    (2.01033439929228813265e-7, 2.71155556874348757815e-5, 0.0012426609473880784386,
     0.026532189526576123093, 0.29656057182850489123, 1.7848265399172913358,
     5.4637849111641143699, 6.6579046435011037772),
    (2.04426310338993978564e-15, 1.4215117583164458887e-7, 1.8463183175100546818e-5,
     7.868691311456132591e-4, 0.0148753612908506148525, 0.13692988092273580531,
     0.59983220655588793769, 1.0),
)
# fmt: on


def polynomial(coefficients: tuple[float, ...], x: Any) -> Any:
    """Horner's rule on a float or an array, highest power first."""
    total = coefficients[0] * x
    for coefficient in coefficients[1:-1]:
        total += coefficient
        total *= x
    return total + coefficients[-1]


def _central(offset: Any) -> Any:
    r = 0.180625 - offset * offset
    return offset * polynomial(_CENTRAL[0], r) / polynomial(_CENTRAL[1], r)


def _ratio(coefficients: Any, r: Any) -> Any:
    return polynomial(coefficients[0], r) / polynomial(coefficients[1], r)


def _one_quantile(p: float) -> float:
    """The quantile of one probability strictly between 0 and 1."""
    offset = p - 0.5
    if abs(offset) <= _CENTRAL_HALF_WIDTH:
        return _central(offset)
    r = math.sqrt(-math.log(p if offset < 0 else 1 - p))
    size = _ratio(_NEAR_TAIL, r - 1.6) if r <= 5 else _ratio(_FAR_TAIL, r - 5)
    return math.copysign(size, offset)


def normal_quantile(p: Any) -> Any:
    """R's `qnorm(p)`."""
    if isinstance(p, float) and 0 < p < 1:
        return np.float64(_one_quantile(float(p)))
    flat = np.asarray(p, float).ravel()
    result = np.empty_like(flat)
    with np.errstate(all="ignore"):
        for start in range(0, len(flat), _BLOCK):
            result[start : start + _BLOCK] = _block_quantiles(flat[start : start + _BLOCK])
    return result.reshape(np.shape(p))[()]


def _block_quantiles(p: np.ndarray) -> np.ndarray:
    offset = p - 0.5
    result = _central(offset)
    outer = np.flatnonzero(np.abs(offset) > _CENTRAL_HALF_WIDTH)
    tail = np.minimum(p[outer], 1 - p[outer])
    r = np.sqrt(-libm.log(tail))
    size = _ratio(_NEAR_TAIL, r - 1.6)
    if not (r <= 5).all():
        size = np.select([r <= 5, tail == 0], [size, np.inf], _ratio(_FAR_TAIL, r - 5))
    result[outer] = np.copysign(size, offset[outer])
    return result
