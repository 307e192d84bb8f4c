"""The log-likelihood of a fit, and the information criteria."""

import math
from typing import Any

from rlike.base.frames.frame import distinct_row_names, new_frame
from rlike.base.language.calls import argument_label, dots_nodes
from rlike.base.protocol import operate, render
from rlike.base.registry import generic, r_function
from rlike.base.summaries.first_values import Style
from rlike.base.summaries.structure import structure_lines
from rlike.base.values.conversion import as_number
from rlike.base.values.operators import operate_plainly
from rlike.base.values.storage import text_array
from rlike.base.values.vector import Vector
from rlike.errors import warn
from rlike.formatting.numbers import format_number, format_numbers
from rlike.models.generics import no_method
from rlike.syntax.deparse import label


class LogLik(Vector):
    """A log-likelihood. Its attributes `df` and `nobs` stay with it through arithmetic."""

    __slots__ = ()
    r_class = ("logLik",)
    has_own_operators = True

    def like(self, values: Any, names: Any = None) -> Any:
        return Vector(values, self.type, names)


def log_likelihood(value: float, df: float, nobs: int) -> LogLik:
    """The result of a `logLik` method."""
    return LogLik([value], "double", None, {"nobs": nobs, "df": df})


@operate.register(LogLik)
def _operate(x: LogLik, operator: str, operands: tuple[Any, ...]) -> Any:
    result = operate_plainly(x, operator, operands)
    return LogLik(result.values, result.type, None, x.attrs) if result.attrs else result


@structure_lines.register(LogLik)
def _structure(x: LogLik, style: Style) -> list[str]:
    value = format_number(x.values.item(), style.digits + (not style.depth))
    return [f"Class 'logLik' : {value} (df={format_number(as_number(x.attrs['df'], 'df'), 7)})"]


@render.register(LogLik)
def _lines(x: LogLik, digits: int | None = None) -> list[str]:
    values = ", ".join(format_numbers(x.values.tolist(), digits))
    return [f"'log Lik.' {values} (df={format_number(float(x.attrs['df']))})"]


@generic("logLik")
def logLik(object: Any, **options: Any) -> Any:
    """R's `logLik`.

    >>> logLik(lm("dist ~ speed", data=data("cars")))
    'log Lik.' -206.5784 (df=3)
    """
    if isinstance(object, LogLik) and not options:
        return object
    raise no_method("logLik", object)


def _criteria(name: str, models: tuple[Any, ...], k: float | None) -> Any:
    fits = [logLik(model) for model in models]
    degrees = [float(fit.attrs["df"]) for fit in fits]
    counts = [int(fit.attrs["nobs"]) for fit in fits]
    penalties = [math.log(n) if k is None else k for n in counts]
    values = [-2 * float(fit) + penalty * df for fit, penalty, df in zip(fits, penalties, degrees)]
    if len(models) == 1:
        return values[0]
    if len(set(counts)) > 1:
        warn("models are not all fitted to the same number of observations")
    names = distinct_row_names(text_array([argument_label("object"), *map(label, dots_nodes())]))
    return new_frame({"df": degrees, name: values}, names)


@r_function("AIC")
def AIC(object: Any, *others: Any, k: float = 2) -> Any:
    """R's `AIC`: a number for one model, a table for several.

    >>> show(AIC(lm("dist ~ speed", data=data("cars"))))
    [1] 419.1569
    """
    return _criteria("AIC", (object, *others), as_number(k, "k"))


@r_function("BIC")
def BIC(object: Any, *others: Any) -> Any:
    """R's `BIC`: a number for one model, a table for several.

    >>> show(BIC(lm("dist ~ speed", data=data("cars"))))
    [1] 424.8929
    """
    return _criteria("BIC", (object, *others), None)


@generic("extractAIC")
def extractAIC(fit: Any, scale: float = 0, k: float = 2) -> Any:
    """R's `extractAIC`: the degrees of freedom and the criterion that `step` minimises.

    >>> extractAIC(lm("dist ~ speed", data=data("cars")))
    [1]   2.000 275.263
    """
    raise no_method("extractAIC", fit)
