"""R text evaluated inside a frame: `with`, `within`, `subset` and `transform`."""

from typing import Any

import numpy as np
import pandas as pd

from rlike.base.frames.construction import as_frame_named, data_frame
from rlike.base.frames.frame import column_names
from rlike.base.language.evaluation import Quoted, as_quoted, evaluate
from rlike.base.language.scope import Scope, data_scope
from rlike.base.protocol import ALL, assign_element, extract
from rlike.base.registry import DOTS, Named, as_r, dots, r_function
from rlike.base.values.array import Array
from rlike.base.values.conversion import as_atomic
from rlike.base.values.lists import Record, RList
from rlike.base.values.scalars import Integer
from rlike.base.values.vector import Vector
from rlike.errors import RTypeError


def evaluate_in(data: Any, expression: Any) -> Any:
    """The value of an argument that is R text about the data, or is a value already."""
    expression = as_quoted(expression)
    if not isinstance(expression, Quoted):
        return expression
    return evaluate(expression.node, data_scope(data, expression.scope))


@r_function("with", quoted=("expr",))
def with_(data: Any, expr: Any) -> Any:
    """R's `with`: evaluate R text among the columns of a frame or the elements of a list.

    >>> with_(data("women"), "weight[1:2] / height[1:2]")
    [1] 1.982759 1.983051
    """
    return evaluate_in(data.to_list() if isinstance(data, Record) else data, expr)


@r_function("within", quoted=("expr",))
def within(data: Any, expr: Any) -> Any:
    """R's `within`: a copy of the frame, after R text has assigned to its columns.

    >>> within(data_frame(x=c(1, 2)), "{y <- x * 2; z <- y + 1}")
      x z y
    1 1 3 2
    2 2 5 4
    """
    data, expr = as_r(data), as_quoted(expr)
    if not isinstance(expr, Quoted) or not isinstance(data, pd.DataFrame | RList):
        raise RTypeError("within() takes a data frame or a list, and R text")
    assigned = Scope(None, data_scope(data, expr.scope))
    evaluate(expr.node, assigned)
    for name, value in reversed(assigned.variables.items()):  # R adds the newest first
        data = assign_element(data, (name,), value)
    return data if assigned.variables else extract(data, (ALL,))


@r_function("subset", quoted=("subset", "select"))
def subset(x: Any, subset: Any = ..., select: Any = ..., drop: bool = False) -> Any:
    """R's `subset`: the rows where a condition is TRUE, and some of the columns.

    >>> subset(data("mtcars"), "mpg > 33", select="mpg:disp")
                    mpg cyl disp
    Toyota Corolla 33.9   4 71.1
    """
    x = as_r(x)
    is_frame = isinstance(x, pd.DataFrame)
    rows: Any = ALL if subset is ... else _true_places(evaluate_in(x if is_frame else None, subset))
    if is_frame:
        rows = np.ones(len(x), bool) if subset is ... else rows
        return extract(x, (rows, _selected(column_names(x), select)), bool(drop))
    if isinstance(x, Array) and x.values.ndim == 2:
        return extract(x, (rows, _selected(x.names_along(1) or [], select)), bool(drop))
    if select is not ...:
        raise RTypeError("'select' needs a data frame or a matrix")
    return extract(x, (rows,))


def _true_places(condition: Any) -> Vector:
    condition = as_atomic(condition)
    if condition.type != "logical":
        raise RTypeError("'subset' must be logical")
    return Vector(condition.flat == 1)


def _selected(names: list[Any], select: Any) -> Any:
    """In `select`, each column's name stands for its position."""
    select = as_quoted(select)
    if not isinstance(select, Quoted):
        return ALL if select is ... else select
    positions = {name: Integer(i) for i, name in reversed(list(enumerate(names, 1)))}
    return evaluate(select.node, Scope(positions, select.scope))


@r_function("transform", quoted=(DOTS,))
def transform(_data: Any, *values: Any, **named: Any) -> pd.DataFrame:
    """R's `transform`: change or add columns. Every expression sees the original ones.

    >>> transform(data_frame(x=c(1, 2)), x="-x", y="x * 10")
       x  y
    1 -1 10
    2 -2 20
    """
    frame = as_frame_named(_data, "_data")
    changes = [(name, evaluate_in(frame, value)) for name, value in dots(values, named)]
    if not all(name for name, _ in changes):
        raise RTypeError("transform(): every new column needs a name")
    known, result = set(column_names(frame)), frame if changes else extract(frame, (ALL,))
    for name, value in changes:
        if name in known:
            result = assign_element(result, (name,), value)
    added = [Named(name, value) for name, value in changes if name not in known]
    return data_frame(result, *added, check_names=False) if added else result
