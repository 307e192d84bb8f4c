"""R's `density` and its rules for the bandwidth."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

import numpy as np

from rlike.base.frames.frame import new_frame
from rlike.base.language.calls import argument_label, current_call
from rlike.base.protocol import render
from rlike.base.registry import match_arg, r_function
from rlike.base.statistics.correlation import sd
from rlike.base.statistics.order import IQR
from rlike.base.summaries.generic import summary
from rlike.base.values.conversion import as_doubles, as_number
from rlike.base.values.lists import Record
from rlike.base.values.scalars import Integer
from rlike.base.values.vector import Vector
from rlike.errors import RValueError, warn
from rlike.formatting.printf import Conversion
from rlike.numerics.bandwidths import cross_validated, plugged_in
from rlike.numerics.kernels import KERNELS, density_on_grid
from rlike.syntax.deparse import deparse_lines
from rlike.syntax.tree import Call, Name

_LEAST_GRID = 512


@dataclass(eq=False, repr=False)
class Density(Record):
    """A kernel density estimate `y` at the points `x`."""

    x: Vector
    y: Vector
    bw: float
    n: int
    call: Call
    data_name: str
    old_coords = False
    has_na = False
    r_class = ("density",)
    r_fields = ("x", "y", "bw", "n", "old.coords", "call", "data.name", "has.na")


def _sample(x: Any) -> Vector:
    values = Vector(as_doubles(x).ravel())
    if len(values) < 2:
        raise RValueError("need at least 2 data points")
    return values


@r_function("bw.nrd0")
def bw_nrd0(x: Any) -> float:
    """R's `bw.nrd0`: Silverman's rule of thumb.

    >>> show(bw_nrd0(c(1, 2, 4)))
    [1] 0.8087322
    """
    x = _sample(x)
    spread = min(sd(x), IQR(x) / 1.34) or sd(x) or abs(x[0]) or 1
    return float(0.9 * spread * len(x) ** -0.2)


@r_function("bw.nrd")
def bw_nrd(x: Any) -> float:
    """R's `bw.nrd`: Scott's variation of Silverman's rule.

    >>> show(bw_nrd(c(1, 2, 4)))
    [1] 0.9525068
    """
    x = _sample(x)
    return float(1.06 * min(sd(x), IQR(x) / 1.34) * len(x) ** -0.2)


def _sheather_jones(x: Vector, solve: bool = True) -> float:
    return plugged_in(x.values, min(sd(x), IQR(x) / 1.349), solve)


_RULES: dict[str, Callable[[Vector], float]] = {
    "nrd0": bw_nrd0,
    "nrd": bw_nrd,
    "ucv": lambda x: cross_validated(x.values, sd(x), biased=False),
    "bcv": lambda x: cross_validated(x.values, sd(x), biased=True),
    "sj": _sheather_jones,
    "sj-ste": _sheather_jones,
    "sj-dpi": partial(_sheather_jones, solve=False),
}


def _bandwidth(bw: Any, values: np.ndarray) -> float:
    if not isinstance(bw, str):
        return as_number(bw, "bw")
    if bw.lower() not in _RULES:
        raise RValueError("unknown bandwidth rule")
    if len(values) < 2:
        raise RValueError("need at least 2 points to select a bandwidth automatically")
    return float(_RULES[bw.lower()](Vector(values)))


def _weighted(x: Any, weights: Any, na_rm: bool) -> tuple[np.ndarray, np.ndarray]:
    values = as_doubles(x).ravel()
    known = ~np.isnan(values)
    if not (na_rm or known.all()):
        raise RValueError("'x' contains missing values")
    if weights is None:
        return values[known], np.ones(known.sum()) / known.sum()
    masses = as_doubles(weights, "weights").ravel()
    if len(masses) != len(values):
        raise RValueError("'x' and 'weights' have unequal length")
    if not (np.isfinite(masses).all() and (masses >= 0).all()):
        raise RValueError("'weights' must all be finite and not negative")
    if abs(masses.sum() - 1) > 1.5e-8:
        warn("sum(weights) != 1  -- will not get true density")
        return values[known], masses[known]
    return values[known], masses[known] / (1 if known.all() else masses[known].sum())


# The length of each kernel's support, in standard deviations. S takes the Gaussian's to be four.
_WIDTHS = {
    "gaussian": 4,
    "rectangular": 2 * 3**0.5,
    "triangular": 2 * 6**0.5,
    "epanechnikov": 2 * 5**0.5,
    "biweight": 2 * 7**0.5,
    "cosine": 2 / (1 / 3 - 2 / np.pi**2) ** 0.5,
    "optcosine": 2 / (1 - 8 / np.pi**2) ** 0.5,
}


def _from_width(width: Any, kernel: str) -> Any:
    return width if isinstance(width, str) else as_number(width, "width") / _WIDTHS[kernel]


@r_function("density")
def density(
    x: Any,
    bw: Any = ...,
    adjust: float = 1,
    kernel: str = "gaussian",
    weights: Any = None,
    *,
    width: Any = None,
    n: int = 512,
    from_: float | None = None,
    to: float | None = None,
    cut: float = 3,
    ext: float = 4,
    na_rm: bool = False,
) -> Density:
    """R's `density`: a kernel density estimate. `bw` is a number, or a rule such as "SJ".

    >>> density(c(1, 2, 4), bw=1, n=3).x
    [1] -2.0  2.5  7.0
    """
    kernel = match_arg(kernel, KERNELS, "kernel")
    if bw is ...:
        bw = "nrd0" if width is None else _from_width(width, kernel)
    values, masses = _weighted(x, weights, na_rm)
    count, finite = Integer(len(values)), np.isfinite(values)
    values, masses = values[finite], masses[finite]
    if isinstance(bw, str) and weights is not None and np.ptp(masses) > 0:
        warn("Selecting bandwidth *not* using 'weights'")
    width = adjust * _bandwidth(bw, values)
    if not 0 < width < np.inf:
        raise RValueError("'bw' is not positive.")
    low = values.min(initial=np.inf) - cut * width if from_ is None else as_number(from_, "from")
    high = values.max(initial=-np.inf) + cut * width if to is None else as_number(to, "to")
    if not np.isfinite([low, high]).all():
        raise RValueError("non-finite 'from' or 'to'")
    size = max(1 << (int(n) - 1).bit_length(), _LEAST_GRID)
    grid = np.linspace(low - ext * width, high + ext * width, size)
    if not grid[0] < grid[-1]:
        raise RValueError("'from' must not exceed 'to'")
    heights = density_on_grid(values, masses, grid, kernel, width)
    points = np.linspace(low, high, int(n))
    estimate = Vector(np.interp(points, grid, heights))
    call = replace(current_call(), function=Name("density.default"))
    return Density(Vector(points), estimate, width, count, call, argument_label("x"))


@render.register(Density)
def _density_lines(x: Density, digits: int | None = None) -> list[str]:
    call = "\t" + "".join(deparse_lines(x.call))
    bandwidth = Conversion("", 0 if digits is None else digits + 1, digits or 4, "g").number(x.bw)
    data = f"Data: {x.data_name} ({x.n} obs.);\tBandwidth 'bw' = {bandwidth}"
    described = summary(new_frame({"x": x.x, "y": x.y}))
    return ["", "Call:", call, "", data, "", *render(described)]
