"""R's `acf` and `pacf`, of one series."""

import math
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from rlike.base import drawing
from rlike.base.language.calls import argument_label
from rlike.base.printing.vectors import vector_lines
from rlike.base.protocol import extract, render
from rlike.base.registry import match_arg, r_function
from rlike.base.values.array import Array
from rlike.base.values.conversion import as_atomic, as_doubles
from rlike.base.values.lists import Record
from rlike.base.values.scalars import NA, Integer
from rlike.base.values.subscripts import resolve
from rlike.base.values.vector import Vector
from rlike.errors import RTypeError, RValueError, UnsupportedError
from rlike.formatting.numbers import format_numbers
from rlike.numerics.rounding import round_decimals
from rlike.numerics.summation import mean_of

_TITLES = {
    "correlation": "Autocorrelations",
    "covariance": "Autocovariances",
    "partial": "Partial autocorrelations",
}


@dataclass(eq=False, repr=False)
class Autocorrelations(Record):
    """As in R, `acf` and `lag` are arrays of three ways, the last two of extent one."""

    acf: Array
    type: str
    n_used: int
    lag: Array
    series: str
    snames = None
    r_class = ("acf",)
    r_fields = ("acf", "type", "n.used", "lag", "series", "snames")


def _series(x: Any, na_action: Any) -> np.ndarray:
    values = as_doubles(x)
    if values.size != len(values):
        raise UnsupportedError("only one series at a time is supported")
    values = values.ravel()
    name = getattr(na_action, "__name__", na_action).replace("_", ".")
    action = match_arg(name, ("na.fail", "na.pass", "na.omit"), "na.action")
    known = np.flatnonzero(~np.isnan(values))
    if action == "na.omit" and len(known):
        values = values[known[0] : known[-1] + 1]
    if action != "na.pass" and len(known) < len(values):
        internal = "time series contains internal NAs"
        raise RValueError("missing values in object" if action == "na.fail" else internal)
    return values


def autocovariances(values: np.ndarray, most: int, demean: bool) -> np.ndarray:
    """Each lag's products are divided by the length, less the pairs that hold an NA."""
    known = ~np.isnan(values)
    values = np.where(known, values - (mean_of(values[known]) if demean else 0), 0)
    count, complete = len(values), known.all()
    result = np.empty(most + 1)
    for lag in range(most + 1):
        pairs = count - lag if complete else np.count_nonzero(known[lag:] & known[: count - lag])
        result[lag] = values[lag:] @ values[: count - lag] / (pairs + lag) if pairs else NA
    return result


def _partial(correlations: np.ndarray) -> np.ndarray:
    """The Durbin-Levinson recursion."""
    result, coefficients = np.empty(len(correlations) - 1), np.zeros(0)
    for k in range(1, len(correlations)):
        earlier = correlations[1:k]
        last = (correlations[k] - coefficients @ earlier[::-1]) / (1 - coefficients @ earlier)
        coefficients = np.append(coefficients - last * coefficients[::-1], last)
        result[k - 1] = last
    return result


def _estimate(x: Any, lag_max: Any, type: str, na_action: Any, demean: bool) -> Autocorrelations:
    x = as_atomic(x)
    values, first = _series(x, na_action), int(type == "partial")
    count = len(values)
    most = min(int(10 * math.log10(count or 1) if lag_max is None else lag_max), count - 1)
    if most < first:
        raise RValueError(f"'lag.max' must be at least {first}")
    result = autocovariances(values, most, demean)
    if type != "covariance":
        result = np.clip(result / result[0], -1, 1) if count > 1 else np.ones(1)
    result = _partial(result) if first else result
    lags = np.arange(first, most + 1) / getattr(x, "tsp", (1, count, 1))[2]
    estimates, lag = (Array(column.reshape(-1, 1, 1)) for column in (result, lags))
    return Autocorrelations(estimates, type, Integer(count), lag, argument_label("x"))


def _drawn(result: Autocorrelations, plot: bool, graphical: dict[str, Any]) -> Autocorrelations:
    if plot:
        drawing.plot(result, **graphical)
    elif graphical:
        raise RTypeError(f"unused argument '{next(iter(graphical))}', since nothing is drawn")
    return result


@r_function("acf", invisible="plot")
def acf(
    x: Any,
    lag_max: int | None = None,
    type: str = "correlation",
    plot: bool = True,
    na_action: Any = "na.fail",
    demean: bool = True,
    **graphical: Any,
) -> Autocorrelations:
    """R's `acf`: autocorrelations or autocovariances, drawn unless `plot` is off.

    >>> c(acf(c(1, 2, 3, 4), lag_max=1, plot=False).acf)
    [1] 1.00 0.25
    """
    type = match_arg(type, _TITLES, "type")
    return _drawn(_estimate(x, lag_max, type, na_action, demean), plot, graphical)


@r_function("pacf", invisible="plot")
def pacf(
    x: Any,
    lag_max: int | None = None,
    plot: bool = True,
    na_action: Any = "na.fail",
    **graphical: Any,
) -> Autocorrelations:
    """R's `pacf`: partial autocorrelations, drawn unless `plot` is off.

    >>> c(pacf(c(1, 2, 3, 4), lag_max=1, plot=False).acf)
    [1] 0.25
    """
    return _drawn(_estimate(x, lag_max, "partial", na_action, True), plot, graphical)


@extract.register(Autocorrelations)
def _at_lags(x: Autocorrelations, subscripts: tuple[Any, ...], drop: bool | None = None) -> Any:
    """Subscripts are lags, not positions."""
    position = {lag: i for i, lag in enumerate(x.lag.flat.tolist())}
    lags = subscripts[0]
    if isinstance(lags, slice):
        lags = resolve(slice(lags.start + 1, lags.stop + 1), 0, None)[0]
    rows = np.array([position.get(lag, -1) for lag in as_doubles(lags).tolist()], int)
    return replace(x, acf=x.acf.take(rows), lag=x.lag.take(rows))


@render.register(Autocorrelations)
def _autocorrelation_lines(x: Autocorrelations, digits: int = 3) -> list[str]:
    values = x.acf.flat if x.type == "covariance" else round_decimals(x.acf.flat, digits)
    named = Vector(values, "double", format_numbers(x.lag.flat.tolist(), 3))
    title = f"{_TITLES[x.type]} of series ‘{x.series}’, by lag"
    return ["", title, "", *vector_lines(named, digits)]
