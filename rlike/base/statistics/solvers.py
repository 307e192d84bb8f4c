"""R's `optimize`, `uniroot` and `integrate`."""

import math
import sys
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from rlike.base.language.calls import current_call
from rlike.base.protocol import render
from rlike.base.registry import match_arg, r_function
from rlike.base.values.conversion import as_atomic, as_doubles, as_number
from rlike.base.values.lists import Record, RList, named_list
from rlike.base.values.scalars import Integer, NA_integer_
from rlike.base.values.vector import Vector
from rlike.errors import RValueError, UnsupportedError, warn
from rlike.formatting.numbers import format_number
from rlike.numerics.brackets import widened
from rlike.numerics.brent import Point, bracketed_root, local_minimum
from rlike.syntax.tree import Node

_TOLERANCE = sys.float_info.epsilon**0.25
_LARGEST = sys.float_info.max
# The way that the function is said to cross zero.
_EXTENSIONS = {"no": 0, "yes": 0, "downX": -1, "upX": 1}
# What QUADPACK's failures are to SciPy, and to R.
_FAILURES = {
    "maximum number of subdivisions": "maximum number of subdivisions reached",
    "occurrence of roundoff": "roundoff error was detected",
    "Extremely bad": "extremely bad integrand behaviour",
    "extrapolation table": "roundoff error is detected in the extrapolation table",
    "divergent": "the integral is probably divergent",
}


def _bounds(interval: Any, lower: Any, upper: Any) -> tuple[float, float]:
    ends = as_doubles(interval, "interval")
    if not ends.size and (lower is None or upper is None):
        raise RValueError('argument "interval" is missing, with no default')
    low = float(ends.min()) if lower is None else as_number(lower, "lower")
    high = float(ends.max()) if upper is None else as_number(upper, "upper")
    if not (math.isfinite(low) and math.isfinite(high) and low < high):
        raise RValueError("lower < upper  is not fulfilled")
    return low, high


def _number(value: Any, caller: str) -> float:
    value = as_atomic(value)
    if value.values.size != 1 or value.type == "character":
        raise RValueError(f"invalid function value in '{caller}'")
    return float(value.values.item())


def _finite(value: float, signed: bool) -> float:
    if math.isfinite(value):
        return value
    if signed and value < 0:
        warn("-Inf replaced by maximally negative value")
        return -_LARGEST
    warn(f"{'NA/NaN' if value != value else 'Inf'} replaced by maximum positive value")
    return _LARGEST


def _positive(tol: float) -> float:
    if not 0 < tol < math.inf:
        raise RValueError("invalid 'tol' value")
    return tol


@r_function("optimize")
def optimize(
    f: Callable[..., Any],
    interval: Any = None,
    *args: Any,
    lower: float | None = None,
    upper: float | None = None,
    maximum: bool = False,
    tol: float = _TOLERANCE,
    **kwargs: Any,
) -> RList:
    """R's `optimize`: a local minimum or maximum. Other arguments go to `f`.

    >>> optimize(lambda x: (x - 2) ** 2, c(0, 5)).minimum
    2.0
    """
    sign = -1 if maximum else 1

    def objective(x: float) -> float:
        return _finite(sign * _number(f(x, *args, **kwargs), "optimize"), signed=True)

    x = local_minimum(objective, *_bounds(interval, lower, upper), _positive(tol))
    return named_list({"maximum" if maximum else "minimum": x, "objective": f(x, *args, **kwargs)})


@r_function("optimise")
def optimise(f: Callable[..., Any], interval: Any = None, *args: Any, **kwargs: Any) -> RList:
    """R's `optimise`, which is `optimize`.

    >>> optimise(lambda x: (x - 2) ** 2, c(0, 5)).minimum
    2.0
    """
    return optimize(f, interval, *args, **kwargs)


@r_function("uniroot")
def uniroot(
    f: Callable[..., Any],
    interval: Any = None,
    *args: Any,
    lower: float | None = None,
    upper: float | None = None,
    extendInt: str = "no",
    tol: float = _TOLERANCE,
    maxiter: int = 1000,
    **kwargs: Any,
) -> RList:
    """R's `uniroot`: a root between two points of opposite sign. Other arguments go to `f`.

    >>> uniroot(lambda x: x - 2, c(0, 4)).root
    2.0
    """
    if refused := kwargs.keys() & {"check_conv", "f_lower", "f_upper", "trace"}:
        raise UnsupportedError(f"uniroot(): '{min(refused)}' is not supported")

    def value(x: float) -> float:
        return _number(f(x, *args, **kwargs), "zeroin")

    low, high = (Point(x, value(x)) for x in _bounds(interval, lower, upper))
    for name, end in (("lower", low), ("upper", high)):
        if math.isnan(end.f):
            raise RValueError(f"f.{name} = f({name}) is NA")
    how, widenings = match_arg(extendInt, _EXTENSIONS, "extendInt"), 0
    if how != "no":
        low, high, widenings = widened(value, low, high, _EXTENSIONS[how], int(maxiter))
    if min(low.f, high.f) > 0 or max(low.f, high.f) < 0:
        raise RValueError("f() values at end points not of opposite sign")
    low, high = (Point(x, max(-_LARGEST, min(end, _LARGEST))) for x, end in (low, high))
    root = bracketed_root(
        lambda x: _finite(value(x), True), low, high, _positive(tol), int(maxiter)
    )
    if root.steps is None:
        warn(f"_NOT_ converged in {int(maxiter)} iterations")
    steps = Integer((maxiter if root.steps is None else root.steps) + widenings)
    found = {"root": root.x, "f.root": f(root.x, *args, **kwargs), "iter": steps}
    initial = Integer(widenings) if widenings else NA_integer_
    return named_list(found | {"init.it": initial, "estim.prec": root.precision})


@dataclass(eq=False, repr=False)
class Integral(Record):
    """The result of `integrate`."""

    value: float
    abs_error: float
    subdivisions: int
    message: str
    call: Node
    r_class = ("integrate",)
    r_fields = ("value", "abs.error", "subdivisions", "message", "call")


@render.register(Integral)
def _integral_lines(x: Integral, digits: int | None = None) -> list[str]:
    if x.message != "OK":
        return [f"failed with message ‘{x.message}’"]
    error = format_number(x.abs_error, 2)
    return [f"{format_number(x.value, digits)} with absolute error < {error}"]


def _check_vectorised(f: Callable[[Vector], Any], x: float) -> None:
    """R refuses a function such as `max(x, 0)`, which makes one value of several."""
    try:
        values = f(Vector([x, x]))
    except (TypeError, ValueError):
        return  # it takes one point at a time, as Python's `math.exp` does
    if as_atomic(values).values.size != 2:
        raise RValueError("evaluation of function gave a result of wrong length")


@r_function("integrate")
def integrate(
    f: Callable[..., Any],
    lower: float,
    upper: float,
    *args: Any,
    subdivisions: int = 100,
    rel_tol: float = _TOLERANCE,
    abs_tol: float | None = None,
    stop_on_error: bool = True,
    **kwargs: Any,
) -> Integral:
    """R's `integrate`, by QUADPACK's adaptive quadrature. Other arguments go to `f`.

    >>> integrate(lambda x: x**2, 0, 3)
    9 with absolute error < 1e-13
    """
    from scipy.integrate import quad

    is_checked = False

    def integrand(x: float) -> float:
        nonlocal is_checked
        if not is_checked:
            _check_vectorised(lambda points: f(points, *args, **kwargs), x)
            is_checked = True
        value = _number(f(Vector([x]), *args, **kwargs), "integrate")
        if not math.isfinite(value):
            raise RValueError("non-finite function value")
        return value

    limits = as_number(lower, "lower"), as_number(upper, "upper")
    if any(map(math.isnan, limits)):
        raise RValueError("a limit is NA or NaN")
    tolerances = {"epsrel": rel_tol, "epsabs": rel_tol if abs_tol is None else abs_tol}
    value, error, work, *failure = quad(
        integrand, *limits, full_output=1, limit=int(subdivisions), **tolerances
    )
    message = next(m for key, m in _FAILURES.items() if key in failure[0]) if failure else "OK"
    if failure and stop_on_error:
        raise RValueError(message)
    return Integral(value, error, Integer(work["last"]), message, current_call())
