"""leaps' `regsubsets`."""

from dataclasses import dataclass
from typing import Any

import numpy as np

from rlike.base.language.calls import written_call
from rlike.base.protocol import render
from rlike.base.registry import FUNCTIONS, match_arg, r_function
from rlike.base.summaries.generic import summary
from rlike.base.values.array import Array
from rlike.base.values.conversion import as_doubles, as_number
from rlike.base.values.lists import Record, RList
from rlike.base.values.storage import text_array
from rlike.base.values.subscripts import bounded
from rlike.base.values.vector import Vector
from rlike.errors import LimitError, RValueError, UnsupportedError
from rlike.formulas.design import design_of
from rlike.formulas.formula import is_formula
from rlike.formulas.model_call import frame_of
from rlike.models.generics import coef
from rlike.models.linear.fit import check_rows, response_matrix, weighted_rows
from rlike.numerics import best_subsets
from rlike.numerics.qr import factorise
from rlike.numerics.subsets import triangle
from rlike.syntax.deparse import deparse_lines
from rlike.syntax.tree import Call, Name

MAX_EXHAUSTIVE = 50
_SEARCHES = {
    "exhaustive": best_subsets.exhaustive,
    "backward": best_subsets.backward,
    "forward": best_subsets.forward,
}


@dataclass(eq=False, repr=False)
class Subsets(Record):
    """`models` holds each one's rank within its size, sum of squares and columns of `factor`."""

    xnames: Vector
    factor: np.ndarray
    models: list[tuple[int, float, list[int]]]
    method: str
    force_in: Vector
    force_out: Vector
    nbest: int
    intercept: bool
    nn: int
    call: Call | None
    r_class = ("regsubsets",)
    r_fields = ("nbest", "xnames", "method", "force.in", "force.out", "intercept", "nn", "call")


def _columns(
    x: Any, data: Any, y: Any, weights: Any, subset: Any
) -> tuple[np.ndarray, list[str], Any]:
    """[X y] without an intercept, the names of X, and the weights."""
    if is_formula(x):
        frame = frame_of(x, data, subset, drop_unused_levels=True, weights=weights)
        check_rows(frame)
        design, first = design_of(frame), frame.terms.intercept
        matrix = np.column_stack([design.matrix(frame)[:, first:], response_matrix(frame)])
        return matrix, design.names[first:], frame.weights
    columns = FUNCTIONS["as.matrix"].function(x)
    names = columns.names_along(1) or [chr(ord("a") + j) for j in range(columns.values.shape[1])]
    matrix = np.column_stack([as_doubles(columns), as_doubles(data if y is None else y, "y")])
    return matrix, names, None if weights is None else as_doubles(weights, "weights")


@r_function("regsubsets", package="leaps", formulas=("x",), quoted=("weights", "subset"))
def regsubsets(
    x: Any,
    data: Any = None,
    weights: Any = None,
    nbest: int = 1,
    nvmax: int | None = 8,
    force_in: Any = None,
    force_out: Any = None,
    intercept: bool = True,
    method: str = "exhaustive",
    really_big: bool = False,
    *,
    y: Any = None,
    subset: Any = None,
) -> Subsets:
    """R's `leaps::regsubsets`: the best models of each size, from a formula or from `x` and `y`.

    >>> coef(regsubsets("mpg ~ wt + hp + qsec", data=data("mtcars")), 1)
    (Intercept)          wt
      37.285126   -5.344472
    """
    method = match_arg(method, _SEARCHES, "method")
    matrix, names, roots = _columns(x, data, y, weights, subset)
    inside, outside = (
        bounded(f, len(names), text_array(names)).tolist() for f in (force_in, force_out)
    )
    free = [j for j in range(len(names)) if j not in inside + outside]
    if method == "exhaustive" and len(free) > MAX_EXHAUSTIVE and not really_big:
        raise LimitError("Exhaustive search will be S L O W, must specify really.big=T")
    order, always = inside + free + outside, bool(intercept) + len(inside)
    matrix = np.column_stack([np.ones((len(matrix), int(intercept))), matrix[:, [*order, -1]]])
    if not np.isfinite(matrix).all():
        raise RValueError("NA/NaN/Inf in the data")
    factor = triangle(weighted_rows(matrix, roots))
    if len(factor) < factor.shape[1] or factorise(factor[:, :-1]).rank < factor.shape[1] - 1:
        raise UnsupportedError("regsubsets(): the columns are linearly dependent; drop some")
    largest = (
        len(free) if nvmax is None else min(len(free), as_number(nvmax, "nvmax") - len(inside))
    )
    leaders = best_subsets.Leaders(int(largest), int(as_number(nbest, "nbest")))
    rest = triangle(factor[always:, [*range(always, always + len(free)), -1]])
    leaders.offer_prefixes(rest, list(range(len(free))), [])  # R tries the given order too
    _SEARCHES[method](rest, leaders)
    models = [
        (place, rss, [*range(always), *(always + j for j in columns)])
        for ranked in leaders.ranked
        for place, (rss, columns) in enumerate(ranked, 1)
    ]
    xnames = Vector(["(Intercept)"] * bool(intercept) + [names[j] for j in order], "character")
    forced_in, forced_out = (
        Vector(np.isin(range(len(names)), f), None, names) for f in (inside, outside)
    )
    call = Call(Name("regsubsets.formula"), written_call().arguments) if is_formula(x) else None
    return Subsets(
        xnames,
        factor,
        models,
        method,
        forced_in,
        forced_out,
        leaders.count,
        bool(intercept),
        len(matrix),
        call,
    )


@coef.register(Subsets)
def _coef(object: Subsets, id: Any) -> Any:
    def fitted(columns: list[int]) -> Vector:
        r = triangle(object.factor[:, [*columns, -1]])[: len(columns)]
        return Vector(np.linalg.solve(r[:, :-1], r[:, -1]), None, object.xnames.values[columns])

    fits = [fitted(object.models[i][2]) for i in bounded(id, len(object.models), None)]
    return fits[0] if len(fits) == 1 else RList(fits)


@render.register(Subsets)
def _lines(x: Subsets) -> list[str]:
    forced = np.column_stack([x.force_in.values, x.force_out.values])
    first, *rest = [None] if x.call is None else deparse_lines(x.call)
    largest = max(len(columns) for *_, columns in x.models) - x.intercept
    return [
        "Subset selection object",
        *([] if first is None else [f"Call: {first}", *map(str, rest)]),
        f"{len(x.force_in)} Variables " + " (and intercept)" * x.intercept,
        *render(Array(forced, None, (x.force_in.labels, ("Forced in", "Forced out")))),
        f"{x.nbest} subsets of each size up to {largest}",
        f"Selection Algorithm: {x.method}",
    ]


@dataclass(eq=False, repr=False)
class SubsetsSummary(Record):
    """One row or element for each model."""

    which: Array
    rsq: Vector
    rss: Vector
    adjr2: Vector
    cp: Vector
    bic: Vector
    outmat: Array
    obj: Subsets
    r_class = ("summary.regsubsets",)
    r_fields = ("which", "rsq", "rss", "adjr2", "cp", "bic", "outmat", "obj")


@summary.register(Subsets)
def _summary(object: Subsets) -> SubsetsSummary:
    places, squares, columns = zip(*object.models)
    n, first, effects = object.nn, int(object.intercept), object.factor[:, -1]
    rss, sizes = np.array(squares), np.array(list(map(len, columns)))
    unexplained = rss / (effects[first:] @ effects[first:])
    variance = effects[-1] ** 2 / (n - len(object.xnames))
    which = np.array([np.isin(range(len(object.xnames)), chosen) for chosen in columns])
    rows = [f"{size - first}  ( {place} )" for size, place in zip(sizes, places)]
    return SubsetsSummary(
        Array(which, None, (sizes - first, object.xnames.values)),
        Vector(1 - unexplained),
        Vector(rss),
        Vector(1 - unexplained * (n - first) / (n - sizes)),
        Vector(rss / variance - (n - 2 * sizes)),
        Vector((n + 1 - first) * np.log(unexplained) + sizes * np.log(n + 1 - first)),
        Array(np.where(which[:, first:], "*", " "), None, (rows, object.xnames.values[first:])),
        object,
    )


@render.register(SubsetsSummary)
def _summary_lines(x: SubsetsSummary) -> list[str]:
    return render(x.obj) + render(x.outmat)
