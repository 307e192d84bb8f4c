"""B-spline and natural cubic spline bases (Hastie 1992, "Generalized additive models")."""

import math
from typing import Any

import numpy as np

from rlike.base.registry import r_function
from rlike.base.values.array import Array
from rlike.base.values.conversion import as_doubles, as_number
from rlike.base.values.scalars import NA, Integer
from rlike.base.values.vector import Vector
from rlike.errors import RValueError, warn
from rlike.formulas.basis import basis_matrix
from rlike.formulas.limits import check_columns
from rlike.numerics.qr import factorise
from rlike.numerics.quantiles import quantiles

_BS_PIVOT = 0.25  # how far into the end interval bs() takes the polynomial that it extends


def _b_splines(knots: np.ndarray, degree: int, x: Any, derivative: int = 0) -> np.ndarray:
    from scipy.interpolate import BSpline

    return BSpline(knots, np.eye(len(knots) - degree - 1), degree)(x, derivative)


def _knots(
    x: np.ndarray, df: Any, knots: Any, boundary: Any, fixed_columns: int
) -> tuple[np.ndarray, np.ndarray]:
    """The interior and boundary knots. `df` places interior ones at quantiles."""
    known = x[~np.isnan(x)]
    ends = np.sort(as_doubles(boundary)) if boundary is not None else [known.min(), known.max()]
    low, high = ends
    if df is None or knots is not None:
        return as_doubles(knots, "knots"), np.array(ends)
    count = int(as_number(df, "df")) - fixed_columns
    check_columns(count, "the spline", len(x))
    if count < 0:
        warn(f"'df' was too small; have used {fixed_columns}")
    shares = np.linspace(0, 1, max(count, 0) + 2)[1:-1]
    inner = quantiles(known[(known >= low) & (known <= high)], shares)
    return _off_the_boundary(np.array(inner), low, high), np.array(ends)


def _off_the_boundary(inner: np.ndarray, low: float, high: float) -> np.ndarray:
    if not np.isin(inner, (low, high)).any():
        return inner
    for end in (low, high):
        others = inner[inner != end]
        if not len(others):
            raise RValueError("all interior knots match a boundary knot")
        inner[inner == end] += (others[np.abs(others - end).argmin()] - end) / 8
    warn("shoving 'interior' knots matching boundary knots to inside")
    return inner


def _extended(
    knots: np.ndarray, degree: int, x: np.ndarray, pivots: Any, derivatives: int
) -> np.ndarray:
    """The basis, continued past each boundary by its Taylor series at that side's pivot."""
    values = _b_splines(knots, degree, x)
    for pivot, outside in zip(pivots, (x < knots[0], x > knots[-1])):
        if outside.any():
            values[outside] = sum(
                np.outer((x[outside] - pivot) ** k, _b_splines(knots, degree, pivot, k))
                / math.factorial(k)
                for k in range(derivatives + 1)
            )
    return values


def _basis(
    kind: str, values: np.ndarray, degree: int, inner: Any, ends: Any, intercept: bool
) -> Array:
    attrs = {"degree": Integer(degree), "knots": Vector(inner), "Boundary.knots": Vector(ends)}
    attrs |= {"intercept": bool(intercept), "class": [kind, "basis", "matrix"]}
    return basis_matrix(np.where(np.isnan(values), NA, values), attrs)


@r_function("bs", package="splines")
def bs(
    x: Any,
    df: int | None = None,
    knots: Any = None,
    degree: int = 3,
    intercept: bool = False,
    Boundary_knots: Any = None,
) -> Array:
    """R's `splines::bs`: a B-spline basis.

    >>> bs(c(0, 1, 2), degree=1, knots=1).r[:, 1]
    [1] 0 1 0
    """
    points, degree = as_doubles(x).ravel(), int(as_number(degree, "degree"))
    if degree < 1:
        raise RValueError("'degree' must be integer >= 1")
    inner, ends = _knots(points, df, knots, Boundary_knots, degree + bool(intercept))
    every = np.sort(np.append(np.repeat(ends, degree + 1), inner))
    if ((points < ends[0]) | (points > ends[1])).any():
        warn("some 'x' values beyond boundary knots may cause ill-conditioned bases")
    pivots = ends + _BS_PIVOT * (every[[degree + 1, -degree - 2]] - ends)
    values = _extended(every, degree, points, pivots, degree)
    return _basis("bs", values[:, int(not intercept) :], degree, inner, ends, intercept)


@r_function("ns", package="splines")
def ns(
    x: Any,
    df: int | None = None,
    knots: Any = None,
    intercept: bool = False,
    Boundary_knots: Any = None,
) -> Array:
    """R's `splines::ns`: a basis for cubic splines that are straight beyond the boundary knots.

    >>> dim(ns(c(1, 2, 3, 4), df=2))
    [1] 4 2
    """
    points, first = as_doubles(x).ravel(), int(not intercept)
    inner, ends = _knots(points, df, knots, Boundary_knots, 1 + bool(intercept))
    every = np.sort(np.append(np.repeat(ends, 4), inner))
    values = _extended(every, 3, points, ends, 1)[:, first:]
    curvature = _b_splines(every, 3, ends, 2)[:, first:]
    return _basis("ns", factorise(curvature.T).qty(values.T)[2:].T, 3, inner, ends, intercept)
