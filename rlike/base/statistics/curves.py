"""Curves through data: `lowess`, `approx` and `ecdf`."""

from dataclasses import dataclass
from typing import Any

import numpy as np
import pandas as pd

from rlike.base.functions.combine import list_of
from rlike.base.language.calls import argument_nodes
from rlike.base.protocol import RObject, render
from rlike.base.registry import as_r, match_arg, r_function, r_method
from rlike.base.statistics.order import quantile
from rlike.base.values.array import Array
from rlike.base.values.conversion import as_doubles, as_number, like_inputs
from rlike.base.values.lists import Record, RList, list_names, named_list
from rlike.base.values.scalars import NA
from rlike.base.values.series import TimeSeries
from rlike.base.values.vector import Vector
from rlike.errors import RValueError, warn
from rlike.formatting.numbers import format_number
from rlike.formatting.printf import Conversion
from rlike.numerics.lowess import lowess_fit
from rlike.numerics.summation import mean_of
from rlike.settings import settings
from rlike.syntax.deparse import deparse_lines
from rlike.syntax.tree import Argument, Call, Name, Node


def _coordinates(x: Any, y: Any) -> tuple[np.ndarray, np.ndarray]:
    """Without `y`, `x` holds both, or else the values that are drawn against their positions."""
    x = as_r(x)
    if y is None and isinstance(x, RList | Record | pd.DataFrame):
        items = list_of(x)
        x, y = (items.x, items.y) if {"x", "y"} <= set(list_names(items) or ()) else items[:2]
    elif y is None and isinstance(x, Array) and x.values.shape[1:] > (1,):
        x, y = x.values.T[:2]
    elif y is None:
        first, last = x.tsp[:2] if isinstance(x, TimeSeries) else (1, len(x))
        x, y = np.linspace(first, last, len(x)), x
    x, y = as_doubles(x).ravel(order="F"), as_doubles(y, "y").ravel(order="F")
    if len(x) != len(y):
        raise RValueError("'x' and 'y' lengths differ")
    return x, y


@r_function("lowess")
def lowess(
    x: Any, y: Any = None, f: float = 2 / 3, iter: int = 3, delta: float | None = None
) -> RList:
    """R's `lowess`: the sorted `x`, and the smooth `y`.

    >>> lowess(c(1, 2, 3, 4), c(1, 3, 2, 5), f=1, iter=0).x
    [1] 1 2 3 4
    """
    x, y = _coordinates(x, y)
    if not (len(x) and np.isfinite(x).all() and np.isfinite(y).all()):
        raise RValueError("invalid input: lowess() needs finite values")
    order = np.argsort(x, kind="stable")
    delta = 0.01 * float(np.ptp(x)) if delta is None else as_number(delta, "delta")
    if not (f > 0 and iter >= 0 and delta >= 0):
        raise RValueError("'f' must be > 0, and 'iter' and 'delta' must be >= 0")
    smooth = lowess_fit(x[order], y[order], f, int(iter), delta)
    return named_list({"x": Vector(x[order]), "y": Vector(smooth)})


def _knots(x: np.ndarray, y: np.ndarray, ties: Any) -> tuple[np.ndarray, np.ndarray]:
    """The complete points in order, with one `y` for each `x`."""
    known = np.flatnonzero(~(np.isnan(x) | np.isnan(y)))
    order = known[np.argsort(x[known], kind="stable")]
    x, y = x[order], y[order]
    distinct, starts = np.unique(x, return_index=True)
    if len(distinct) == len(x) or ties == "ordered":
        return x, y
    if ties is None:
        warn("collapsing to unique 'x' values")
    groups = np.split(y, starts[1:])
    return distinct, np.array([float(ties(Vector(g))) if ties else mean_of(g) for g in groups])


@r_function("approx")
def approx(
    x: Any,
    y: Any = None,
    xout: Any = None,
    method: str = "linear",
    n: int = 50,
    yleft: float | None = None,
    yright: float | None = None,
    rule: Any = 1,
    f: float = 0,
    ties: Any = None,
) -> RList:
    """R's `approx`: linear or constant interpolation. Tied `x` take their mean `y` by default.

    >>> approx(c(0, 2), c(10, 20), xout=0.5).y
    [1] 12.5
    """
    linear = match_arg(method, ("linear", "constant"), "method") == "linear"
    x, y = _knots(*_coordinates(x, y), ties)
    if len(x) < 1 + linear:
        raise RValueError("need at least two non-NA values to interpolate")
    at = np.linspace(x[0], x[-1], int(n)) if xout is None else as_doubles(xout, "xout").ravel()
    i = np.clip(np.searchsorted(x, at, side="right") - 1, 0, len(x) - 1)
    j = np.minimum(i + 1, len(x) - 1)
    if linear:
        between = y[i] + (y[j] - y[i]) * ((at - x[i]) / (x[j] - x[i]))
    else:
        between = y[i] * (1 - f) + y[j] * f if f else y[i]
    values = np.where(np.isnan(at), at, np.where(at == x[i], y[i], between))
    extends = as_doubles(rule, "rule") == 2
    values[at < x[0]] = yleft if yleft is not None else y[0] if extends[0] else NA
    values[at > x[-1]] = yright if yright is not None else y[-1] if extends[-1] else NA
    return named_list({"x": Vector(at), "y": Vector(values)})


@dataclass(eq=False, repr=False)
class EmpiricalDistribution(RObject):
    """The function that `ecdf` returns. `values` are sorted."""

    values: np.ndarray
    call: Node
    r_class = ("ecdf", "stepfun", "function")

    def __call__(self, v: Any) -> Any:
        at = as_doubles(v, "v").ravel(order="F")
        shares = np.searchsorted(self.values, at, side="right") / len(self.values)
        return like_inputs(Vector(np.where(np.isnan(at), at, shares)), v)


@r_function("ecdf")
def ecdf(x: Any) -> EmpiricalDistribution:
    """R's `ecdf`: the function that gives the share of `x` at or below a value.

    >>> ecdf(c(1, 2, 2, 5))(2)
    0.75
    """
    values = as_doubles(x).ravel()
    values = np.sort(values[~np.isnan(values)])
    if not len(values):
        raise RValueError("'x' must have 1 or more non-missing values")
    call = Call(Name("ecdf"), (Argument(None, argument_nodes()["x"]),))
    return EmpiricalDistribution(values, call)


@r_method(quantile, EmpiricalDistribution)
def _ecdf_quantile(x: EmpiricalDistribution, *args: Any, **kwargs: Any) -> Any:
    return quantile(Vector(x.values), *args, **kwargs)


@render.register(EmpiricalDistribution)
def _ecdf_lines(x: EmpiricalDistribution, digits: int | None = None) -> list[str]:
    knots = np.unique(x.values)
    write = Conversion("", 6, digits or settings.digits - 2, "g").number
    texts = [write(knot) for knot in knots[:3]] + [" ..."] * (len(knots) > 5)
    texts += [write(knot) for knot in knots[max(3, len(knots) - 2) :]]
    call = ("Call: " + "\n".join(deparse_lines(x.call))).split("\n")
    return ["Empirical CDF ", *call, f" x[1:{format_number(len(knots))}] = {', '.join(texts)}"]
