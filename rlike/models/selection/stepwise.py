"""The stepwise search of `step` and `stepAIC` (Venables and Ripley 2002, section 6.8)."""

import copy
import math
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

import numpy as np

from rlike.base.functions.matrices.binding import cbind
from rlike.base.printing.console import write_lines
from rlike.base.registry import as_r, match_arg, r_function
from rlike.base.values.array import Array
from rlike.base.values.conversion import as_number
from rlike.base.values.lists import RList, list_pairs
from rlike.base.values.vector import Vector
from rlike.errors import RValueError, UnsupportedError, warn
from rlike.formatting.numbers import format_number
from rlike.formulas.terms import Terms
from rlike.models.anova_table import anova_lines
from rlike.models.model import Model
from rlike.models.selection.path import Stage, path_table
from rlike.models.selection.scope import addable, droppable, scope_terms
from rlike.models.selection.search import Columns, Criterion, Search, search_from
from rlike.models.selection.single_terms import criterion_of
from rlike.numerics.rounding import round_decimals
from rlike.syntax.deparse import deparse_lines
from rlike.syntax.tree import Argument, Call

_NO_BETTER = 1e-7
_DIRECTIONS = ("both", "backward", "forward")


class _Moves(NamedTuple):
    """The rows of a table of candidates: no change, the terms `leaving`, then those `entering`."""

    terms: Terms
    leaving: list[int]
    upper: Terms
    entering: list[int]

    def label(self, row: int) -> str:
        """A row's name in the trace and in the path."""
        if not row:
            return "<none>"
        if row <= len(self.leaving):
            return f"- {self.terms.labels[self.leaving[row - 1]]}"
        return f"+ {self.upper.labels[self.entering[row - 1 - len(self.leaving)]]}"

    def made(self, row: int) -> tuple[str, Terms]:
        """A row's label, and the terms after that move."""
        if row <= len(self.leaving):
            return self.label(row), self.terms.dropping(self.leaving[row - 1])
        number = self.entering[row - 1 - len(self.leaving)]
        return self.label(row), self.terms.adding(self.upper, [number])


@dataclass
class _Stepper:
    """Chooses each move. Without `backward` no term leaves, and without `upper` none enters."""

    lower: Terms | None
    upper: Terms | None
    backward: bool
    trace: bool
    used_cp: bool = False

    def move(self, search: Search) -> tuple[str, Terms] | None:
        """The best change and the terms after it, or None to stop."""
        moves = self._candidates(search)
        table = search.deletions(moves.leaving) if moves.leaving else None
        if table is not None and len(aliased := np.flatnonzero(table["Df"] == 0)):
            return moves.made(aliased[-1])
        if moves.entering:
            more = search.additions(moves.upper, moves.entering)
            table = more if table is None else {n: np.append(table[n], more[n][1:]) for n in table}
        best = 0 if table is None else self._best_row(table, moves)
        return moves.made(best) if best else None

    def _candidates(self, search: Search) -> _Moves:
        terms = search.terms
        leaving = droppable(terms, self.lower)
        if search.criterion.mass and (strata := set(terms.calling("strata"))):
            leaving = [number for number in leaving if not strata.issuperset(terms.terms[number])]
        entering = [] if self.upper is None else addable(terms, self.upper)
        return _Moves(terms, leaving if self.backward else [], self.upper or terms, entering)

    def _best_row(self, table: Columns, moves: _Moves) -> int:
        self.used_cp = "Cp" in table
        rows = np.flatnonzero(table["Df"] != 0)
        rows = rows[np.argsort(criterion_of(table)[rows], kind="stable")].tolist()
        if self.trace:
            values = np.column_stack(list(table.values()))[rows]
            names = (list(map(moves.label, rows)), list(table))
            write_lines(anova_lines(Array(values, None, names)))
        return int(rows[0])

    def announce(self, title: str, search: Search) -> None:
        """The head of one stage of the trace."""
        if self.trace:
            value = format_number(float(round_decimals(np.array(search.score()[1]), 2)))
            write_lines([f"{title}:  AIC={value}", *deparse_lines(search.terms.node), ""])


def _bounds(terms: Terms, scope: Any) -> tuple[Terms | None, Terms | None]:
    """The smallest and the largest model that a scope allows."""
    if scope is None:
        return None, terms.reread()
    if isinstance(scope, Model):
        warn("as in R, a fitted model as 'scope' adds no terms; pass formula(model)")
        return None, None
    given = (
        dict(list_pairs(as_r(scope))) if isinstance(scope, Mapping | RList) else {"upper": scope}
    )
    if not given.keys() <= {"lower", "upper"}:
        raise RValueError("'scope' must be a formula, or a dict of 'lower' and 'upper' formulas")
    found = {name: scope_terms(terms, bound) for name, bound in given.items() if bound is not None}
    if "upper" in found:
        addable(terms, found["upper"])  # it must hold the model, whatever the direction
    return found.get("lower"), found.get("upper")


def _stepper(terms: Terms, scope: Any, direction: str | None, trace: Any) -> _Stepper:
    default = "backward" if scope is None else "both"
    direction = match_arg(default if direction is None else direction, _DIRECTIONS, "direction")
    lower, upper = _bounds(terms, scope)
    upper = None if direction == "backward" else upper
    return _Stepper(lower, upper, direction != "forward", bool(trace))


def _with_expanded_formula(model: Any) -> Any:
    """A copy of the model whose call spells its formula out, as R's search leaves it."""
    node, model = model.origin.node, copy.copy(model)
    arguments = (Argument("formula", model.terms.node), *node.arguments[1:])
    model.origin = replace(model.origin, node=Call(node.function, arguments))
    return model


def _kept_values(path: list[Stage]) -> Any:
    """What `keep` returned: a column for each stage if it gave vectors, and else a list."""
    values = [as_r(stage.kept) for stage in path]
    if all(type(value) is Vector and len(value) == len(values[0]) for value in values):
        return cbind(*values, deparse_level=0)
    return RList(values)


def _search(
    start: Any,
    criterion: Criterion,
    scope: Any,
    direction: str | None,
    trace: Any,
    keep: Any,
    steps: Any,
) -> Any:
    search = first = search_from(start, criterion)
    stepper = _stepper(search.terms, scope, direction, trace)
    if not math.isfinite(search.score()[1]):
        name, value = "stepAIC" if criterion.mass else "step", search.score()[1]
        problem = "not defined" if math.isnan(value) else "-infinity"
        raise RValueError(f"AIC is {problem} for this model, so '{name}' cannot proceed")
    stepper.announce("Start", search)
    path = [Stage.of("", search, keep)]
    while len(path) <= as_number(steps, "steps") and (move := stepper.move(search)):
        search = search.moved(move[1])
        stepper.announce("\nStep", search)
        if search.score()[1] >= path[-1].criterion + _NO_BETTER:
            break
        path.append(Stage.of(move[0], search, keep))
    result = _with_expanded_formula(search.model())
    result.anova = path_table(path, start.terms, search.terms, stepper.used_cp, criterion.mass)
    result.keep = None if keep is None else _kept_values(path)
    return result.with_field("formula", start.terms) if search is first else result  # as in R


@r_function("step", formulas=("scope",))
def step(
    object: Any,
    scope: Any = None,
    scale: float = 0,
    direction: str | None = None,
    trace: float = 1,
    keep: Any = None,
    steps: int = 1000,
    k: float = 2,
    *,
    test: str = "none",
) -> Any:
    """R's `step`: choose a model by AIC, one term at a time. The result's `anova` is the path.

    `scope` is the largest model, or a dict of `lower` and `upper`. With it the search goes both
    ways by default, and without it backward.

    >>> formula(step(lm("mpg ~ wt + qsec + drat + vs", data=data("mtcars")), trace=0, k=4))
    mpg ~ wt + qsec
    """
    criterion = Criterion(as_number(scale, "scale"), as_number(k, "k"), test, mass=False)
    return _search(object, criterion, scope, direction, trace, keep, steps)


@r_function("stepAIC", package="MASS", formulas=("scope",))
def stepAIC(
    object: Any,
    scope: Any = None,
    scale: float = 0,
    direction: str | None = None,
    trace: float = 1,
    keep: Any = None,
    steps: int = 1000,
    use_start: bool = False,
    k: float = 2,
    *,
    test: str = "none",
) -> Any:
    """R's `MASS::stepAIC`: like `step`, with MASS's table of the path. Strata always stay.

    >>> formula(stepAIC(lm("mpg ~ .", data=data("mtcars")), trace=False))
    mpg ~ wt + qsec + am
    """
    if use_start:
        raise UnsupportedError("stepAIC(): use.start = TRUE is not supported")
    criterion = Criterion(as_number(scale, "scale"), as_number(k, "k"), test, mass=True)
    return _search(object, criterion, scope, direction, trace, keep, steps)
