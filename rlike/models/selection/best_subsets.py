"""leaps' `regsubsets`."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np

from rlike.base.functions.matrices.construction import as_matrix
from rlike.base.language.calls import written_call
from rlike.base.protocol import render
from rlike.base.registry import match_arg, r_function, r_method
from rlike.base.summaries.generic import summary
from rlike.base.values.array import Array
from rlike.base.values.conversion import as_doubles, as_number
from rlike.base.values.lists import Record, RList
from rlike.base.values.scalars import Integer
from rlike.base.values.storage import text_array
from rlike.base.values.subscripts import bounded
from rlike.base.values.vector import Vector
from rlike.errors import LimitError, RValueError, UnsupportedError
from rlike.formulas.design import design_of
from rlike.formulas.formula import is_formula
from rlike.formulas.model_call import frame_of
from rlike.models.generics import coef, vcov
from rlike.models.linear.rows import check_rows, response_matrix, weighted_rows
from rlike.numerics import best_subsets
from rlike.numerics.best_subsets import Leaders
from rlike.numerics.qr import factorise, inverse_from_triangle
from rlike.numerics.subsets import triangle
from rlike.syntax.deparse import deparse_lines
from rlike.syntax.tree import Call, Name

MAX_EXHAUSTIVE = 50
_SEARCHES = {
    "exhaustive": best_subsets.exhaustive,
    "backward": best_subsets.backward,
    "forward": best_subsets.forward,
    "seqrep": best_subsets.replacement,
}


_TITLES = {"seqrep": "'sequential replacement'"}


class Candidate(NamedTuple):
    """One model. `place` is its rank among those of its size."""

    place: int
    rss: float
    columns: list[int]


@dataclass(eq=False, repr=False)
class Subsets(Record):
    """The result of `regsubsets`. `factor` is the triangular factor of [X y].

    As in R, `forced` keeps the order of the formula, while `xnames` starts with the forced columns.
    """

    xnames: Vector
    factor: np.ndarray
    models: list[Candidate]
    method: str
    forced: np.ndarray
    nbest: int
    largest: int
    intercept: bool
    nn: int
    call: Call | None
    r_class = ("regsubsets",)
    r_fields = ("nvmax", "nbest", "xnames", "method", "intercept", "nn", "call")

    @property
    def nvmax(self) -> Integer:
        return Integer(self.largest + self.intercept)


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
    columns = as_matrix(x)
    names = columns.names_along(1) or [chr(ord("a") + j) for j in range(columns.values.shape[1])]
    matrix = np.column_stack([as_doubles(columns), as_doubles(data if y is None else y, "y")])
    return matrix, names, None if weights is None else as_doubles(weights, "weights")


def _triangular_factor(matrix: np.ndarray, intercept: bool, weights: Any) -> np.ndarray:
    if not np.isfinite(matrix).all():
        raise RValueError("NA/NaN/Inf in the data")
    matrix = np.column_stack([np.ones((len(matrix), int(intercept))), matrix])
    factor = triangle(weighted_rows(matrix, weights))
    if len(factor) < factor.shape[1] or factorise(factor[:, :-1]).rank < factor.shape[1] - 1:
        raise UnsupportedError("regsubsets(): the columns are linearly dependent; drop some")
    return factor


def _searched(
    factor: np.ndarray, fixed: int, free: int, method: str, leaders: Leaders
) -> list[Candidate]:
    """The best models that hold the first `fixed` columns and some of the next `free`."""
    rest = triangle(factor[fixed:, [*range(fixed, fixed + free), -1]])
    if leaders.count > 1:  # leaps then tries the given order too
        leaders.offer_prefixes(rest, list(range(free)))
    _SEARCHES[method](rest, leaders)
    return [
        Candidate(place, rss, [*range(fixed), *(fixed + j for j in columns)])
        for ranked in leaders.ranked
        for place, (rss, columns) in enumerate(ranked, 1)
    ]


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
    inside, outside = (bounded(f, len(names), text_array(names)) for f in (force_in, force_out))
    free = np.setdiff1d(range(len(names)), [*inside, *outside])
    if method == "exhaustive" and len(free) > MAX_EXHAUSTIVE and not really_big:
        raise LimitError("Exhaustive search will be S L O W, must specify really.big=T")
    order, intercept = [*np.sort(inside), *free, *np.sort(outside)], bool(intercept)
    factor = _triangular_factor(matrix[:, [*order, -1]], intercept, roots)
    largest = len(names) if nvmax is None else int(min(len(names), as_number(nvmax, "nvmax")))
    leaders = Leaders(min(len(free), largest - len(inside)), int(as_number(nbest, "nbest")))
    return Subsets(
        xnames=Vector(["(Intercept)"] * intercept + [names[j] for j in order], "character"),
        factor=factor,
        models=_searched(factor, intercept + len(inside), len(free), method, leaders),
        method=method,
        forced=np.column_stack([np.isin(range(len(names)), f) for f in (inside, outside)]),
        nbest=leaders.count,
        largest=largest,
        intercept=intercept,
        nn=len(matrix),
        call=Call(Name("regsubsets.formula"), written_call().arguments) if is_formula(x) else None,
    )


def _triangle_of(subsets: Subsets, model: Candidate) -> tuple[np.ndarray, np.ndarray, Any]:
    """A model's triangular factor, its effects and its names."""
    r = triangle(subsets.factor[:, [*model.columns, -1]])[: len(model.columns)]
    return r[:, :-1], r[:, -1], subsets.xnames.values[model.columns]


def _for_each(subsets: Subsets, id: Any, describe: Callable[[Candidate], Any]) -> Any:
    results = [describe(subsets.models[i]) for i in bounded(id, len(subsets.models), None)]
    return results[0] if len(results) == 1 else RList(results)


@r_method(coef, Subsets)
def _coef(object: Subsets, id: Any) -> Any:
    def estimates(model: Candidate) -> Vector:
        r, effects, names = _triangle_of(object, model)
        return Vector(np.linalg.solve(r, effects), None, names)

    return _for_each(object, id, estimates)


@r_method(vcov, Subsets)
def _vcov(object: Subsets, id: Any) -> Any:
    def covariance(model: Candidate) -> Array:
        r, _, names = _triangle_of(object, model)
        variance = model.rss / (object.nn - len(names))
        return Array(variance * inverse_from_triangle(r), None, (names, names))

    return _for_each(object, id, covariance)


@render.register(Subsets)
def _lines(x: Subsets) -> list[str]:
    listed = x.xnames.values[1:]  # R skips the first, even if it is no intercept
    call = [] if x.call is None else deparse_lines(x.call)
    return [
        "Subset selection object",
        *(f"Call: {line}" for line in call[:1]),
        *call[1:],
        f"{len(x.forced)} Variables " + " (and intercept)" * x.intercept,
        *render(Array(x.forced[-len(listed) :], None, (listed, ("Forced in", "Forced out")))),
        f"{x.nbest} subsets of each size up to {x.largest}",
        f"Selection Algorithm: {_TITLES.get(x.method, x.method)}",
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
    outmat: Array | None
    obj: Subsets
    r_class = ("summary.regsubsets",)
    r_fields = ("which", "rsq", "rss", "adjr2", "cp", "bic", "outmat", "obj")


@r_method(summary, Subsets)
def _summary(
    object: Subsets, all_best: bool = True, matrix: bool = True, matrix_logical: bool = False
) -> SubsetsSummary:
    places, squares, columns = zip(*(m for m in object.models if all_best or m.place == 1))
    n, first, effects = object.nn, int(object.intercept), object.factor[:, -1]
    rss, sizes = np.array(squares), np.array(list(map(len, columns)))
    unexplained = rss / (effects[first:] @ effects[first:])
    variance = effects[-1] ** 2 / (n - len(object.xnames))
    cp = rss / variance - (n - 2 * sizes)
    # The full model's Cp is its size. Rounding, which varies with the BLAS, would print as 3.00.
    cp = np.where((sizes == len(object.xnames)) & np.isfinite(cp), sizes, cp)
    which = np.array([np.isin(range(len(object.xnames)), chosen) for chosen in columns])
    rows = [f"{size - first}  ( {place} )" for size, place in zip(sizes, places)]
    marks = which[:, first:] if matrix_logical else np.where(which[:, first:], "*", " ")
    return SubsetsSummary(
        Array(which, None, (sizes - first, object.xnames.values)),
        Vector(1 - unexplained),
        Vector(rss),
        Vector(1 - unexplained * (n - first) / (n - sizes)),
        Vector(cp),
        Vector(n * np.log(unexplained) + sizes * np.log(n)),
        Array(marks, None, (rows, object.xnames.values[first:])) if matrix else None,
        object,
    )


@render.register(SubsetsSummary)
def _summary_lines(x: SubsetsSummary) -> list[str]:
    return render(x.obj) + render(x.outmat)
