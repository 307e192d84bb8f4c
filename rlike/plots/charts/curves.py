"""Graphs of functions."""

from collections.abc import Callable
from typing import Any

import numpy as np

from rlike.base.drawing import plot
from rlike.base.language.calls import argument_label
from rlike.base.language.evaluation import Quoted, as_quoted, evaluate
from rlike.base.language.scope import Scope
from rlike.base.registry import r_function, r_method
from rlike.base.values.conversion import as_number, as_vector
from rlike.base.values.lists import RList, named_list
from rlike.base.values.vector import Vector
from rlike.errors import RTypeError, RValueError, warn
from rlike.formulas.formula import variable_names
from rlike.plots.charts.scatter import plot_type
from rlike.plots.engine.coordinates import positions
from rlike.plots.engine.session import current_panel, session
from rlike.plots.engine.start import Options, as_limits, log_axes, start_or_add, with_defaults
from rlike.syntax.tree import Name


def _as_function(expr: Any, xname: str) -> tuple[Callable[[Vector], Any], bool]:
    """What to call on the grid, and whether `expr` only names it."""
    expr = as_quoted(expr)
    if callable(expr):
        return expr, True
    if isinstance(expr, Quoted) and xname in variable_names(expr.node):
        return lambda x: evaluate(expr.node, Scope({xname: x}, expr.scope)), False
    if isinstance(expr, Quoted) and isinstance(expr.node, Name):
        return expr.scope.function(expr.node.id), True
    raise RTypeError(f"'expr' must be a function, or a call or an expression containing '{xname}'")


def _usual_span(add: bool, options: Options) -> tuple[float, float]:
    if options.get("xlim") is not None:
        return as_limits(options["xlim"], "xlim")
    if not add:
        return 0, 1
    panel = current_panel({"ax": options.get("ax")})
    ends = panel.span(0)
    if panel.style.letter("xaxs") == "r":  # take off the 4% that was added at each end
        ends += np.ptp(ends) / 27 * np.array([1, -1])
    return tuple(panel.delinearised(0, ends))


def _draw_curve(
    function: Callable[[Vector], Any],
    ends: tuple[Any, Any],
    n: Any = 101,
    add: bool = False,
    type: Any = "l",
    **options: Any,
) -> RList:
    if add and session.axes is None and options.get("ax") is None:
        warn("'add' will be ignored as there is no existing plot")
        add = False
    usual = _usual_span(add, options)
    low, high = (usual[i] if end is None else as_number(end, "from") for i, end in enumerate(ends))
    logarithmic = (
        current_panel({"ax": options.get("ax")}).is_log(0) if add else "x" in log_axes(options)
    )
    if logarithmic and min(low, high) <= 0:
        raise RValueError("'from' and 'to' must be > 0 with log=\"x\"")
    x = Vector((np.geomspace if logarithmic else np.linspace)(low, high, int(as_number(n, "n"))))
    y = as_vector(function(x))
    if len(y) != len(x):
        raise RValueError("'expr' did not evaluate to an object of length 'n'")
    panel = start_or_add(add, x.values, positions(y), options)
    panel.series(x.values, positions(y), plot_type(type))
    return named_list({"x": x, "y": y})


@r_function("curve", quoted=("expr",), invisible=True)
def curve(
    expr: Any,
    from_: Any = None,
    to: Any = None,
    n: Any = 101,
    add: bool = False,
    type: Any = "l",
    xname: str = "x",
    **options: Any,
) -> RList:
    """R's `curve`: the graph of a function, or of R text in `x`. Returns the points.

    >>> curve("x^2", 0, 2, n=3).y
    [1] 0 1 4
    """
    function, is_name = _as_function(expr, xname)
    written = argument_label("expr")
    if is_name:
        written = f"{written}({xname})" if written.replace(".", "_").isidentifier() else "y"
    options = with_defaults(options, xlab=xname, ylab=written)
    return _draw_curve(function, (from_, to), n, add, type, **options)


@r_method(plot, Callable)
def _plot_function(
    x: Any, y: Any = None, to: Any = None, from_: Any = None, **options: Any
) -> RList:
    options = with_defaults(options, xlab="x", ylab=argument_label("x"))
    return _draw_curve(x, (y if from_ is None else from_, to), **options)
