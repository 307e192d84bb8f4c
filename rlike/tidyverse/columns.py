"""dplyr's verbs for columns: `select`, `rename`, `relocate`, `pull` and `mutate`."""

from typing import Any

import pandas as pd

from rlike.base.frames.frame import column_at, column_names, kept_arrays
from rlike.base.functions.apply.calling import call_with
from rlike.base.language.evaluation import Quoted, evaluate
from rlike.base.language.scope import Scope
from rlike.base.printing.console import write_message
from rlike.base.protocol import to_column
from rlike.base.registry import DOTS, dots, match_arg, r_function
from rlike.base.values.conversion import as_number, as_texts, as_vector
from rlike.base.values.vector import Vector
from rlike.errors import RTypeError, RValueError
from rlike.syntax.tree import Name, walk
from rlike.tidyverse.across import expressions
from rlike.tidyverse.frames import (
    column_arrays,
    first_repeat,
    group_names,
    result_frame,
    verb_frame,
)
from rlike.tidyverse.groups import Groups
from rlike.tidyverse.mask import Mask
from rlike.tidyverse.quoting import quoted_about, tidy_function
from rlike.tidyverse.selection import select_columns, selected_name, selected_names


def with_columns(frame: Any, new_names: dict[str, str]) -> Any:
    """These columns of a frame, in this order, under their new names."""
    positions = {name: i for i, name in enumerate(column_names(frame))}
    arrays = dict(
        zip(new_names.values(), kept_arrays(frame, [positions[old] for old in new_names]))
    )
    if (repeated := first_repeat(new_names.values())) is not None:
        raise RValueError(f"Names must be unique: `{repeated}` is repeated.")
    groups = [new_names[name] for name in group_names(frame) if name in new_names]
    return result_frame(frame, arrays, frame.index, groups)


@r_function("select", package="dplyr", quoted=(DOTS,))
def select(_data: Any, *columns: Any, **renamed: Any) -> pd.DataFrame:
    """dplyr's `select`: keep, drop, reorder and rename columns.

    >>> select(head(data("iris"), 1), "starts_with('Petal')", kind="Species")
      Petal.Length Petal.Width   kind
    1          1.4         0.2 setosa
    """
    frame = verb_frame(_data)
    picked = select_columns(frame, dots(columns, renamed))
    if absent := [name for name in group_names(frame) if name not in {*picked, *picked.values()}]:
        write_message(f"Adding missing grouping variables: {', '.join(f'`{n}`' for n in absent)}")
    return with_columns(frame, {name: name for name in absent} | picked)


@r_function("rename", package="dplyr", quoted=(DOTS,))
def rename(_data: Any, *columns: Any, **renamed: Any) -> Any:
    """dplyr's `rename`, written `new="old"`.

    >>> rename(head(data("cars"), 1), feet="dist")
      speed feet
    1     4    2
    """
    frame = verb_frame(_data)
    picked = select_columns(frame, dots(columns, renamed))
    if any(old == new and old not in renamed for old, new in picked.items()):
        raise RValueError("All renaming inputs must be named.")
    return with_columns(frame, {name: picked.get(name, name) for name in column_names(frame)})


@r_function("rename_with", package="dplyr", quoted=("_fn", "_cols"))
def rename_with(_data: Any, _fn: Any, _cols: Any = "everything()", *args: Any, **named: Any) -> Any:
    """dplyr's `rename_with`: new names from a function of the old ones.

    >>> rename_with(head(data("cars"), 1), "toupper")
      SPEED DIST
    1     4    2
    """
    frame = verb_frame(_data)
    old, function = selected_names(frame, _cols), tidy_function(quoted_about(frame, _fn))
    new = as_texts(call_with(function, dots((Vector(old, "character"), *args), named)))
    if len(new) != len(old):
        raise RValueError(f"`.fn` must return a vector of length {len(old)}, not {len(new)}.")
    return with_columns(frame, {name: name for name in column_names(frame)} | dict(zip(old, new)))


def _relocated(frame: Any, moved: list[str], before: Any, after: Any) -> list[str]:
    if before is not None and after is not None:
        raise RValueError("Can't supply both `.before` and `.after`.")
    names = column_names(frame)
    places = [names.index(n) for n in selected_names(frame, after if before is None else before)]
    cut = min(places, default=0) if after is None else max(places, default=len(names)) + 1
    left, right = (
        [name for name in part if name not in moved] for part in (names[:cut], names[cut:])
    )
    return [*left, *moved, *right]


@r_function("relocate", package="dplyr", quoted=(DOTS, "_before", "_after"))
def relocate(
    _data: Any, *columns: Any, _before: Any = None, _after: Any = None, **renamed: Any
) -> Any:
    """dplyr's `relocate`: move columns, by default to the front.

    >>> relocate(head(data("cars"), 1), "dist")
      dist speed
    1    2     4
    """
    frame = verb_frame(_data)
    picked = select_columns(frame, dots(columns, renamed))
    order = _relocated(frame, list(picked), _before, _after)
    return with_columns(frame, {name: picked.get(name, name) for name in order})


def _one_column(frame: Any, which: Any) -> Any:
    """A negative position counts from the right."""
    names, which = column_names(frame), quoted_about(frame, which)
    if isinstance(which, Quoted) and not isinstance(which.node, Name):
        which = evaluate(which.node, Scope({name: name for name in names}, which.scope))
    if not isinstance(which, Quoted):
        which = as_vector(which)
        if which.type != "character":
            which = (number := as_number(which, "var")) + (number < 0) * (len(names) + 1)
    return column_at(frame, names.index(selected_name(frame, which, "var")))


@r_function("pull", package="dplyr", quoted=("var", "name"))
def pull(_data: Any, var: Any = -1, name: Any = None) -> Any:
    """dplyr's `pull`: one column as a vector, by default the last.

    >>> pull(head(data("cars"), 3), "speed")
    [1] 4 4 7
    """
    frame = verb_frame(_data)
    column = _one_column(frame, var)
    return (
        column if name is None else as_vector(column).with_names(_one_column(frame, name).texts())
    )


def mutated(frame: Any, arguments: list[tuple[str, Any]], groups: Groups) -> tuple[Any, list[str]]:
    """A frame after each argument in turn, and the names of the columns that they define."""
    arrays, mask = column_arrays(frame), Mask(frame, groups)
    defined: dict[str, Any] = {}

    def candidates() -> Any:
        free = {name: array for name, array in arrays.items() if name not in groups.names}
        return result_frame(None, free, frame.index)

    for tag, argument in arguments:
        if not tag and not isinstance(argument, str | Quoted):
            raise RTypeError("a new column needs a name, or must be given as R text")
        batch = [
            (name, mask.by_row(x, name))
            for name, x in expressions(tag, quoted_about(frame, argument), candidates)
        ]
        for name, column in batch:
            if column is None and name in group_names(frame):
                raise RValueError(f"Can't remove the grouping column `{name}`; ungroup first.")
            if column is None:
                for held in (arrays, defined, mask.columns.variables, mask.columns.positions):
                    held.pop(name, None)
            else:
                arrays[name] = defined[name] = to_column(column)
                mask.columns.variables[name] = column
    return result_frame(frame, arrays, frame.index), list(defined)


def with_keys(frame: Any, arguments: list[tuple[str, Any]]) -> tuple[Any, list[str]]:
    """A frame with the key columns that the arguments name or compute, and their names."""
    given, known = [(name, quoted_about(frame, x)) for name, x in arguments], column_names(frame)
    nodes = [x.node for name, x in given if not name and isinstance(x, Quoted)]
    names = [node.id for node in nodes if isinstance(node, Name) and node.id in known]
    if len(names) == len(given):
        return frame, list(dict.fromkeys(names))
    return mutated(frame, given, Groups.by(frame, []))


def _mentioned(frame: Any, arguments: list[tuple[str, Any]]) -> set[str]:
    quoted = [(tag, quoted_about(frame, given)) for tag, given in arguments]
    defined = [x for tag, given in quoted for _, x in expressions(tag, given, lambda: frame)]
    nodes = [node for x in defined if isinstance(x, Quoted) for node in walk(x.node, False)]
    return {node.id for node in nodes if isinstance(node, Name)}


@r_function("mutate", package="dplyr", quoted=(DOTS, "_by", "_before", "_after"))
def mutate(
    _data: Any,
    *values: Any,
    _by: Any = None,
    _keep: str = "all",
    _before: Any = None,
    _after: Any = None,
    **named: Any,
) -> pd.DataFrame:
    """dplyr's `mutate`: add or change columns. Each expression sees those before it.

    >>> mutate(data_frame(x=c(1, 2)), y="x * 10", z="y - mean(y)")
      x  y  z
    1 1 10 -5
    2 2 20  5
    """
    frame, arguments = verb_frame(_data), dots(values, named)
    keep = match_arg(_keep, ("all", "used", "unused", "none"), ".keep")
    groups = Groups.of(frame, _by)
    result, defined = mutated(frame, arguments, groups)
    old, order = set(column_names(frame)), column_names(result)
    if _before is not None or _after is not None:
        order = _relocated(result, [name for name in defined if name not in old], _before, _after)
    if keep != "all":
        used = _mentioned(frame, arguments)
        kept = {"used": used, "unused": old - used, "none": set()}[keep] | {*defined, *groups.names}
        order = [name for name in order if name in kept]
    return (
        result if order == column_names(result) else with_columns(result, dict(zip(order, order)))
    )


@r_function("transmute", package="dplyr", quoted=(DOTS,))
def transmute(_data: Any, *values: Any, **named: Any) -> Any:
    """dplyr's `transmute`: as `mutate`, but only the new columns and the groups stay.

    >>> transmute(data_frame(x=c(1, 2)), y="x * 10")
       y
    1 10
    2 20
    """
    frame = verb_frame(_data)
    result, defined = mutated(frame, dots(values, named), Groups.of(frame))
    kept = [name for name in group_names(result) if name not in defined] + defined
    return with_columns(result, dict(zip(kept, kept)))
