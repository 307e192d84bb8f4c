"""Tables of single terms added or dropped: `add1`, `drop1`, `addterm` and `dropterm`."""

from typing import Any

import numpy as np

from rlike.base.registry import r_function
from rlike.base.values.conversion import as_number, as_texts
from rlike.base.values.vector import Vector
from rlike.errors import RValueError
from rlike.formatting.numbers import format_number
from rlike.formulas.formula import is_formula
from rlike.formulas.terms import Terms
from rlike.models.anova_table import AnovaTable, anova_table
from rlike.models.model import Model
from rlike.models.selection.scope import addable, droppable, scope_terms
from rlike.models.selection.search import Columns, Criterion, Search, search_from
from rlike.syntax.deparse import deparse_lines


def criterion_of(columns: Columns) -> np.ndarray:
    """The column by which a table's rows are ranked."""
    return next(columns[name] for name in ("Cp", "AIC", "Deviance") if name in columns)


def _is_model_or_formula(scope: Any) -> bool:
    return isinstance(scope, Model | Terms) or is_formula(scope)


def _table(
    search: Search, verb: str, columns: Columns, labels: list[str], sort: bool
) -> AnovaTable:
    heading = [f"Single term {verb}", "\nModel:", *deparse_lines(search.terms.node)]
    if search.criterion.scale > 0:
        heading.append(f"\nscale:  {format_number(search.criterion.scale)} \n")
    rows = np.array(["<none>", *labels], object)
    order = np.argsort(criterion_of(columns), kind="stable") if sort else np.arange(len(rows))
    return anova_table(
        {name: Vector(v[order]) for name, v in columns.items()}, rows[order], heading
    )


def _search(object: Any, scale: Any, k: Any, test: str, mass: bool) -> Search:
    return search_from(object, Criterion(as_number(scale, "scale"), as_number(k, "k"), test, mass))


def _deletions(search: Search, scope: Any, sort: bool = False) -> AnovaTable:
    terms = search.terms
    if scope is None:
        numbers = droppable(terms)
    else:
        wanted = (
            scope_terms(terms, scope).labels if _is_model_or_formula(scope) else as_texts(scope)
        )
        if not set(wanted) <= set(terms.labels):
            raise RValueError("scope is not a subset of term labels")
        numbers = [terms.labels.index(label) for label in wanted]
    labels = [terms.labels[number] for number in numbers]
    return _table(search, "deletions", search.deletions(numbers), labels, sort)


def _additions(search: Search, scope: Any, sort: bool = False) -> AnovaTable:
    if scope is None:
        raise RValueError("no terms in scope")
    if _is_model_or_formula(scope):
        upper = scope_terms(search.terms, scope)
        numbers = addable(search.terms, upper)
        labels = [upper.labels[number] for number in numbers]
    else:
        labels = as_texts(scope)
        upper = scope_terms(search.terms, "~" + "+".join(labels or ["1"]))
        keys = [key for label in labels for key in scope_terms(upper, "~" + label).keys]
        if len(keys) != len(labels):
            raise RValueError("each string in 'scope' must be one term")
        numbers = [upper.keys.index(key) for key in keys]
    if not numbers:
        raise RValueError("no terms in scope for adding to object")
    return _table(search, "additions", search.additions(upper, numbers), labels, sort)


@r_function("drop1", formulas=("scope",))
def drop1(
    object: Any, scope: Any = None, scale: float = 0, *, test: str = "none", k: float = 2
) -> Any:
    """R's `drop1`: the change from dropping each term that no other contains.

    >>> drop1(lm("dist ~ speed", data=data("cars")))
    Single term deletions
    <BLANKLINE>
    Model:
    dist ~ speed
           Df Sum of Sq   RSS    AIC
    <none>              11354 275.26
    speed   1     21186 32539 325.91
    """
    return _deletions(_search(object, scale, k, test, False), scope)


@r_function("add1", formulas=("scope",))
def add1(
    object: Any, scope: Any = None, scale: float = 0, test: str = "none", *, k: float = 2
) -> Any:
    """R's `add1`: the change from adding each term in `scope`.

    >>> add1(lm("dist ~ 1", data=data("cars")), "~ speed").index.tolist()
    ['<none>', 'speed']
    """
    return _additions(_search(object, scale, k, test, False), scope)


@r_function("dropterm", package="MASS", formulas=("scope",))
def dropterm(
    object: Any,
    scope: Any = None,
    scale: float = 0,
    test: str = "none",
    k: float = 2,
    sorted: bool = False,
) -> Any:
    """R's `MASS::dropterm`: like `drop1`, and can sort its rows.

    >>> dropterm(lm("dist ~ speed", data=data("cars")), sorted=True).index.tolist()
    ['<none>', 'speed']
    """
    return _deletions(_search(object, scale, k, test, True), scope, sorted)


@r_function("addterm", package="MASS", formulas=("scope",))
def addterm(
    object: Any,
    scope: Any = None,
    scale: float = 0,
    test: str = "none",
    k: float = 2,
    sorted: bool = False,
) -> Any:
    """R's `MASS::addterm`: like `add1`, and can sort its rows.

    >>> addterm(lm("dist ~ 1", data=data("cars")), "~ speed", sorted=True).index.tolist()
    ['speed', '<none>']
    """
    return _additions(_search(object, scale, k, test, True), scope, sorted)
