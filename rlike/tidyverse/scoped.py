"""dplyr's older verbs for several columns at once, such as `mutate_at` and `summarise_if`."""

from collections.abc import Callable
from typing import Any

from rlike.base.frames.frame import column_names, frame_columns
from rlike.base.functions.apply.calling import as_function
from rlike.base.language.evaluation import Quoted, as_quoted, evaluate
from rlike.base.language.scope import Scope
from rlike.base.registry import Named, dots, r_function
from rlike.syntax.tree import Argument, Call, Name, Node, String
from rlike.tidyverse.columns import mutate, with_columns
from rlike.tidyverse.frames import group_names, verb_frame
from rlike.tidyverse.quoting import function_node
from rlike.tidyverse.selection import select_columns
from rlike.tidyverse.summaries import summarise


def _as_text(function: Any) -> Quoted:
    """A function as R text, whether it came as that, by its name or from Python."""
    quoted = as_quoted(function)
    if not isinstance(quoted, Quoted):
        return Quoted(Name(".fn"), Scope({".fn": as_function(function)}))
    node = quoted.node
    return quoted._replace(
        node=Name(node.value) if isinstance(node, String) else function_node(node)
    )


def _own_name(node: Node, position: int) -> str:
    """What an unnamed function among several is called: `~ min(.)` and "min" are both min."""
    if isinstance(node, Call) and node.name == "~" and isinstance(node.operands[-1], Call):
        return node.operands[-1].name or f"fn{position}"
    return node.value if isinstance(node, String) else f"fn{position}"


def _functions(given: Any) -> list[tuple[str, Quoted]]:
    """The functions and their names. A single one may have none."""
    if isinstance(given, dict):
        return [(name, _as_text(function)) for name, function in given.items()]
    quoted = as_quoted(given)
    if not (
        isinstance(quoted, Quoted)
        and isinstance(quoted.node, Call)
        and quoted.node.name in ("list", "c")
    ):
        return [("", _as_text(quoted))]
    items = [(name, item) for name, item in quoted.node.arguments if item is not None]
    return [
        (name or _own_name(item, i) * (len(items) > 1), _as_text(quoted._replace(node=item)))
        for i, (name, item) in enumerate(items, 1)
    ]


def _applied(
    verb: Callable[..., Any],
    frame: Any,
    stems: dict[str, str],
    given: Any,
    extra: list[tuple[str, Any]],
) -> Any:
    """Run a verb on each function of each column, the columns changing fastest.

    `stems` has the name that each column's results are named after.
    """
    values = {f".argument{i}": value for i, (_, value) in enumerate(extra, 1)}
    further = [Argument(name or None, Name(held)) for (name, _), held in zip(extra, values)]
    arguments = []
    for tag, (function, scope) in _functions(given):
        for column, stem in stems.items():
            name = stem if not tag else tag if stems == {stem: stem} else f"{stem}_{tag}"
            node = Call(function, (Argument(None, Name(column)), *further))
            arguments.append(Named(name, Quoted(node, Scope(values, scope))))
    return verb(frame, *arguments)


def _all(frame: Any) -> dict[str, str]:
    return {name: name for name in column_names(frame) if name not in group_names(frame)}


def _at(frame: Any, selection: Any) -> dict[str, str]:
    return select_columns(with_columns(frame, _all(frame)), [("", selection)])


def _passing(frame: Any, predicate: Any) -> dict[str, str]:
    test, columns = evaluate(*_as_text(predicate)), dict(frame_columns(frame))
    return {name: name for name in _all(frame) if test(columns[name])}


@r_function("mutate_all", package="dplyr", quoted=("_funs",))
def mutate_all(_tbl: Any, _funs: Any, *args: Any, **named: Any) -> Any:
    """dplyr's `mutate_all`: apply functions to every column.

    >>> mutate_all(head(data("cars"), 1), "~ . * 10")
      speed dist
    1    40   20
    """
    return _applied(mutate, frame := verb_frame(_tbl), _all(frame), _funs, dots(args, named))


@r_function("mutate_at", package="dplyr", quoted=("_vars", "_funs"))
def mutate_at(_tbl: Any, _vars: Any, _funs: Any, *args: Any, **named: Any) -> Any:
    """dplyr's `mutate_at`: apply functions to some columns. Named functions make new columns.

    >>> mutate_at(head(data("cars"), 1), "vars(speed)", "list(root = sqrt)")
      speed dist root
    1     4    2    2
    """
    frame = verb_frame(_tbl)
    return _applied(mutate, frame, _at(frame, _vars), _funs, dots(args, named))


@r_function("mutate_if", package="dplyr", quoted=("_predicate", "_funs"))
def mutate_if(_tbl: Any, _predicate: Any, _funs: Any, *args: Any, **named: Any) -> Any:
    """dplyr's `mutate_if`: apply functions to the columns that pass a test.

    >>> mutate_if(data_frame(g="a", x=1.26), "is.numeric", "round", 1)
      g   x
    1 a 1.3
    """
    frame = verb_frame(_tbl)
    return _applied(mutate, frame, _passing(frame, _predicate), _funs, dots(args, named))


@r_function("summarise_all", package="dplyr", quoted=("_funs",))
def summarise_all(_tbl: Any, _funs: Any, *args: Any, **named: Any) -> Any:
    """dplyr's `summarise_all`: summarise every column.

    >>> summarise_all(data("cars"), "max")
      speed dist
    1    25  120
    """
    return _applied(summarise, frame := verb_frame(_tbl), _all(frame), _funs, dots(args, named))


@r_function("summarise_at", package="dplyr", quoted=("_vars", "_funs"))
def summarise_at(_tbl: Any, _vars: Any, _funs: Any, *args: Any, **named: Any) -> Any:
    """dplyr's `summarise_at`: summarise some columns.

    >>> summarise_at(data("airquality"), "Ozone", "max", na_rm=True)
      Ozone
    1   168
    """
    frame = verb_frame(_tbl)
    return _applied(summarise, frame, _at(frame, _vars), _funs, dots(args, named))


@r_function("summarise_if", package="dplyr", quoted=("_predicate", "_funs"))
def summarise_if(_tbl: Any, _predicate: Any, _funs: Any, *args: Any, **named: Any) -> Any:
    """dplyr's `summarise_if`: summarise the columns that pass a test.

    >>> summarise_if(data("iris"), "is.factor", "nlevels")
      Species
    1       3
    """
    frame = verb_frame(_tbl)
    return _applied(summarise, frame, _passing(frame, _predicate), _funs, dots(args, named))


@r_function("select_if", package="dplyr", quoted=("_predicate",))
def select_if(_tbl: Any, _predicate: Any) -> Any:
    """dplyr's `select_if`: the grouping columns, and those that pass a test.

    >>> select_if(head(data("iris"), 1), "is.factor")
      Species
    1  setosa
    """
    kept = {*group_names(frame := verb_frame(_tbl)), *_passing(frame, _predicate)}
    return with_columns(frame, {name: name for name in column_names(frame) if name in kept})
