"""R's `var`, `sd`, `cov`, `cor` and `cov2cor`."""

import math
from collections.abc import Callable
from typing import Any, NamedTuple

import numpy as np
import pandas as pd

from rlike.base.frames.frame import column_array, column_at, column_names
from rlike.base.registry import as_r, match_arg, r_function
from rlike.base.values.array import Array
from rlike.base.values.conversion import as_atomic, as_doubles, as_vector
from rlike.base.values.factor import Factor
from rlike.base.values.scalars import NA, NA_real_
from rlike.base.values.storage import convert, has_missing, without_missing
from rlike.base.values.vector import Vector, scalar
from rlike.errors import RTypeError, RValueError, warn
from rlike.numerics.covariance import covariances, sign_covariances, variance

_USES = ("all.obs", "complete.obs", "pairwise.complete.obs", "everything", "na.or.complete")
_METHODS = ("pearson", "kendall", "spearman")

Measure = Callable[[np.ndarray, np.ndarray], np.ndarray]


class _Columns(NamedTuple):
    values: np.ndarray
    names: Any
    is_matrix: bool


def _columns(x: Any, name: str) -> _Columns:
    x = as_r(x)
    if isinstance(x, pd.DataFrame):
        values = np.empty(x.shape, order="F")
        for j in range(x.shape[1]):
            held = column_array(x, j)
            plain = isinstance(held, np.ndarray) and held.dtype.kind in "bif"
            values[:, j] = held if plain else as_doubles(column_at(x, j), name).ravel()
        return _Columns(values, column_names(x), True)
    x = as_atomic(x)
    if isinstance(x, Array) and x.values.ndim == 2:
        return _Columns(as_doubles(x, name), x.dimnames[1], True)
    return _Columns(as_doubles(x, name).reshape(-1, 1, order="F"), None, False)


def _ranks(x: np.ndarray) -> np.ndarray:
    return np.asarray(pd.DataFrame(x).rank())


def _measure(method: str, scaled: bool, constant: list[bool]) -> Measure:
    """The function of two complete matrices. It notes in `constant` any zero deviation."""
    kernel = sign_covariances if method == "kendall" else covariances

    def deviations(x: np.ndarray) -> np.ndarray:
        if method == "kendall":
            return np.sqrt([kernel(column, column).item() for column in x.T[:, :, None]])
        return np.sqrt(list(map(variance, x.T)))

    def measure(x: np.ndarray, y: np.ndarray) -> np.ndarray:
        same = y is x
        if len(x) < 2 or not (x.size and y.size):
            return np.full((x.shape[1], y.shape[1]), NA)
        if method == "spearman":
            x = _ranks(x)
            y = x if same else _ranks(y)
        result = kernel(x, y)
        if not scaled:
            return result
        left, right = [np.sqrt(result.diagonal())] * 2 if same else map(deviations, (x, y))
        scale = left[:, None] * right
        constant.append(bool(np.count_nonzero(zero := scale == 0)))
        return np.where(zero, NA, np.minimum(np.maximum(result / scale, -1), 1))

    return measure


def _pairwise(x: np.ndarray, y: np.ndarray, measure: Measure) -> np.ndarray:
    result = np.empty((x.shape[1], y.shape[1]))
    x_known, y_known = ~np.isnan(x), ~np.isnan(y)
    for i, j in np.ndindex(result.shape):
        if y is x and j < i:
            result[i, j] = result[j, i]
        else:
            rows = x_known[:, i] & y_known[:, j]
            pair = np.array([x[:, i][rows], y[:, j][rows]]).T
            result[i, j] = measure(pair, pair)[0, 1]
    return result


def _over_rows(x: np.ndarray, y: np.ndarray, use: str, measure: Measure) -> np.ndarray:
    """A measure under one of R's rules for missing values."""
    same = y is x
    if len(x) and not has_missing(x) and (same or not has_missing(y)):
        return measure(x, y)
    x_absent, y_absent = np.isnan(x), np.isnan(y)
    if use == "all.obs":
        raise RValueError("missing observations in cov/cor" if len(x) else "'x' is empty")
    if use == "pairwise.complete.obs":
        return _pairwise(x, y, measure)
    if use == "everything":
        result = np.full((x.shape[1], y.shape[1]), NA)
        left, right = ~x_absent.any(axis=0), ~y_absent.any(axis=0)
        x = x[:, left]
        result[np.ix_(left, right)] = measure(x, x if same else y[:, right])
        return result
    rows = ~(x_absent.any(axis=1) | y_absent.any(axis=1))
    if use == "complete.obs" and not rows.any():
        raise RValueError("no complete element pairs")
    x = x[rows]
    return measure(x, x if same else y[rows])


def _association(x: Any, y: Any, use: str, method: str, scaled: bool) -> Any:
    use, method = match_arg(use, _USES, "use"), match_arg(method, _METHODS, "method")
    left = _columns(x, "x")
    right = left if y is None else _columns(y, "y")
    if len(left.values) != len(right.values):
        raise RValueError("incompatible dimensions")
    if use == "pairwise.complete.obs" and method != "pearson" and not scaled:
        raise RValueError("cannot handle 'pairwise.complete.obs'")
    constant: list[bool] = []
    result = _over_rows(left.values, right.values, use, _measure(method, scaled, constant))
    if any(constant):
        warn("the standard deviation is zero")
    rows_left = len(left.values) > 1 if use == "everything" else bool(constant)
    if scaled and y is None and use != "pairwise.complete.obs" and rows_left:
        np.fill_diagonal(result, 1)
    if left.is_matrix or right.is_matrix:
        return Array(result, "double", (left.names, right.names))
    return NA_real_ if (value := scalar(Vector(result[0]))) is NA else value


def _require_pair(x: Any, y: Any) -> None:
    if y is None and not isinstance(as_r(x), Array | pd.DataFrame):
        raise RValueError("supply both 'x' and 'y' or a matrix-like 'x'")


@r_function("cov")
def cov(x: Any, y: Any = None, use: str = "everything", method: str = "pearson") -> Any:
    """R's `cov`.

    >>> cov(c(1, 2, 3), c(2, 4, 9))
    3.5
    """
    _require_pair(x, y)
    return _association(x, y, use, method, scaled=False)


@r_function("cor")
def cor(x: Any, y: Any = None, use: str = "everything", method: str = "pearson") -> Any:
    """R's `cor`: Pearson's, Kendall's or Spearman's correlation.

    >>> cor(c(1, 2, 3), c(2, 4, 9), method="kendall") > 0.99
    True
    """
    _require_pair(x, y)
    return _association(x, y, use, method, scaled=True)


@r_function("var")
def var(x: Any, y: Any = None, na_rm: bool = False, use: str | None = None) -> Any:
    """R's `var`: a variance, or the covariances of a matrix or a frame.

    >>> var(c(1, 2, 6))
    7.0
    """
    x = as_r(x)
    if x is None:
        raise RTypeError("'x' is NULL")
    if y is None and use is None and isinstance(x, Vector):
        return _vector_variance(x, na_rm)
    use = use or ("na.or.complete" if na_rm else "everything")
    return _association(x, y, use, "pearson", scaled=False)


def _vector_variance(x: Vector, na_rm: bool) -> float:
    if isinstance(x, Factor):
        raise RTypeError("Calling var(x) on a factor x is defunct.")
    values = convert(x.values, x.type, "double")
    if has_missing(values):
        values = without_missing(values) if na_rm else values[:0]
    return variance(values) if len(values) > 1 else NA_real_


@r_function("sd")
def sd(x: Any, na_rm: bool = False) -> float:
    """R's `sd`.

    >>> sd(c(1, 3, 5))
    2.0
    """
    result = _vector_variance(as_vector(x), na_rm)
    return result if result != result else math.sqrt(result)


@r_function("cov2cor")
def cov2cor(V: Any) -> Array:
    """R's `cov2cor`.

    >>> cov2cor(var(data_frame(a=c(1, 2, 3), b=c(1, 3, 2))))
        a   b
    a 1.0 0.5
    b 0.5 1.0
    """
    matrix = as_r(V)
    if not isinstance(matrix, Array) or matrix.shape != matrix.shape[:1] * 2:
        raise RTypeError("'V' is not a square numeric matrix")
    values = as_doubles(matrix, "V")
    scale = np.sqrt(1 / values.diagonal())
    if not np.isfinite(scale).all():
        warn("diag(V) had non-positive or NA entries; the non-finite result may be dubious")
    result = scale[:, None] * values * scale
    np.fill_diagonal(result, 1)
    return matrix.with_values(result)
