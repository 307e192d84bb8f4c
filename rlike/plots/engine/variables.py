"""A plot's variables, when a formula names them."""

from collections.abc import Mapping
from typing import Any

import numpy as np

from rlike.base.frames.frame import as_frame
from rlike.base.language.evaluation import Quoted, evaluate
from rlike.base.language.scope import DataScope, Scope
from rlike.base.registry import as_r
from rlike.base.values.atomic import Atomic
from rlike.base.values.vector import Vector
from rlike.errors import RValueError
from rlike.formulas.formula import Formula
from rlike.formulas.model_call import frame_of
from rlike.plots.engine.colours import is_colour
from rlike.plots.engine.coordinates import Pairs, pairs_of

Variables = list[tuple[str, Any]]
BY_ROW = ("col", "bg", "pch", "cex", "lwd", "labels")
IN_DATA = (*BY_ROW, "xlim", "ylim")


def _is_r_text(name: str, value: Any) -> bool:
    """Whether a string makes no sense as this parameter, and so must name data."""
    if not isinstance(value, str) or name == "labels":
        return isinstance(value, Quoted)
    return not is_colour(value) if name in ("col", "bg") else name != "pch" or len(value) > 1


def _unwrapped(value: Any) -> Any:
    """A one-sided formula is R text that cannot be mistaken for a colour, symbol or label."""
    return Quoted(value.right, value.scope or Scope()) if isinstance(value, Formula) else value


def formula_variables(
    formula: Any, data: Any, subset: Any, graphical: Mapping[str, Any]
) -> tuple[Variables, bool, dict[str, Any]]:
    """The variables, whether the first is a response, and the parameters for the chosen rows."""
    frame = frame_of(formula, data, None, "na.pass")
    graphical = {name: _unwrapped(value) for name, value in graphical.items()}
    for name in ("xlim", "ylim"):
        if isinstance(limits := graphical.get(name), Quoted):
            scope = limits.scope if data is None else DataScope(as_frame(data), limits.scope)
            graphical[name] = evaluate(limits.node, scope)
    by_row = {
        name: value
        for name, value in graphical.items()
        if name in BY_ROW
        and (
            _is_r_text(name, value)
            or (isinstance(as_r(value), Atomic) and len(as_r(value)) == len(frame) > 1)
        )
    }
    if by_row or subset is not None:
        frame = frame_of(formula, data, subset, "na.pass", **by_row)
    variables = [(name, frame.columns[name]) for name in frame.terms.names]
    chosen = {name: frame.extra(name) for name in by_row}
    return variables, frame.terms.has_response, dict(graphical) | chosen


def formula_pairs(
    formula: Any, data: Any, subset: Any, graphical: Mapping[str, Any]
) -> tuple[Pairs, dict[str, Any]]:
    """The points of `y ~ x`."""
    variables, has_response, graphical = formula_variables(formula, data, subset, graphical)
    if not has_response:
        raise RValueError("must have a response variable")
    if len(variables) > 2:
        raise RValueError("cannot handle more than one 'x' coordinate")
    (ylab, y), *others = variables
    xlab, x = others[0] if others else ("Index", Vector(np.arange(1, len(y) + 1)))
    return pairs_of(x, y, xlab, ylab), graphical
