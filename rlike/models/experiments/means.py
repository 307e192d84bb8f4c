"""R's `model.tables`: means or effects for each term of an analysis of variance."""

import math
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np

from rlike.base.printing.console import write_message
from rlike.base.protocol import render
from rlike.base.registry import match_arg, r_function
from rlike.base.values.array import Array
from rlike.base.values.conversion import as_texts
from rlike.base.values.factor import Factor
from rlike.base.values.lists import Record, RList, list_pairs, named_list
from rlike.base.values.scalars import NA
from rlike.base.values.storage import text_array
from rlike.base.values.vector import Vector
from rlike.errors import LimitError, RTypeError, RValueError, UnsupportedError, warn
from rlike.formatting.numbers import format_numbers
from rlike.models.experiments.aov import Aov
from rlike.models.generics import no_method
from rlike.numerics.products import ordered_sum
from rlike.numerics.rounding import zap_small
from rlike.numerics.summation import mean_of
from rlike.settings import settings

MAX_CELLS = 1_000_000


class MeansTable(Array):
    """Values by the levels of a term's factors, printed in one layout."""

    __slots__ = ()
    r_class = ("mtable",)


class Cells(NamedTuple):
    """A term's mean or effect in each cell, and the number of rows there."""

    values: MeansTable
    counts: Array


def factor_terms(fit: Aov) -> list[int]:
    """The positions of the terms that hold factors alone and add to the rank."""
    names, estimable = fit.terms.names, set(fit.design.assign[fit.solution.kept])
    return [
        number
        for number, term in enumerate(fit.terms.terms)
        if number + 1 in estimable
        and all(isinstance(fit.frame.predictor(names[i]), Factor) for i in term)
    ]


def _projections(fit: Aov, terms: np.ndarray) -> np.ndarray:
    """A column for each of `terms`, which are values of the design's `assign`."""
    solution, weights = fit.solution, fit.frame.weights
    effects, owners = solution.effects[:, 0], fit.design.assign[solution.kept]
    if solution.qr is None:
        changes = np.zeros((fit.design.width, len(terms)))
        changes[solution.kept] = solution.inverse_r() * effects @ np.equal.outer(owners, terms)
        return fit.design.times(fit.frame, changes)
    # Means often end in an exact 5, so the last bit shows: these sums follow R's order.
    by_column = solution.qr.qy(np.eye(len(fit.frame), solution.rank) * effects)
    if weights is not None:
        by_column /= np.sqrt(weights)[:, None]
    return np.column_stack([ordered_sum(by_column[:, owners == term]) for term in terms])


class Projections:
    """The part of the fitted values that each term explains, after the terms before it."""

    def __init__(self, fit: Aov) -> None:
        if fit.count < len(fit.frame):
            raise UnsupportedError("tables of means need a fit without rows of zero weight")
        terms = np.unique(fit.design.assign[fit.solution.kept])
        self.fit = fit
        self.by_term = dict(zip(terms - 1, _projections(fit, terms).T))  # the intercept is -1

    def grand_mean(self) -> float:
        """The projection on the intercept."""
        return mean_of(self.by_term[-1])

    def cells(self, number: int, means: bool) -> Cells:
        """Cell averages of a term's projection or, for means, of it and all that it contains."""
        terms = self.fit.terms
        inner = [i for i in self.by_term if i < 0 or terms.keys[i] <= terms.keys[number]]
        parts = [self.by_term[i] for i in (inner if means else [number])]
        names = [terms.names[i] for i in terms.terms[number]]
        factors = [self.fit.frame.predictor(name) for name in names]
        shape = [len(factor.levels) for factor in factors]
        if math.prod(shape) > MAX_CELLS:
            raise LimitError(f"a table of means may have at most {MAX_CELLS:,} cells")
        cell = np.ravel_multi_index([factor.codes for factor in factors], shape)
        counts = np.bincount(cell, minlength=math.prod(shape))
        in_order = ordered_sum(np.column_stack(parts))[np.argsort(cell, kind="stable")]
        groups = np.split(in_order, counts.cumsum()[:-1])
        averages = np.array([mean_of(group) if len(group) else NA for group in groups])
        labels = [factor.levels for factor in factors], names
        return Cells(
            MeansTable(averages.reshape(shape), None, *labels),
            Array(counts.reshape(shape), None, *labels),
        )


def warn_of_covariates(fit: Aov) -> None:
    """R's warning for each term that is not made of factors alone."""
    for term in fit.terms.terms:
        names = [fit.terms.names[i] for i in term]
        if not all(isinstance(fit.frame.predictor(name), Factor) for name in names):
            warn(f"non-factors ignored: {', '.join(names)}")


@dataclass(eq=False, repr=False)
class ModelTables(Record):
    """`n` holds each term's replication: one number if the design is balanced, else a table."""

    tables: RList
    n: Vector | RList
    se: Vector | None
    kind: str
    r_class = ("tables_aov", "list.of")
    r_fields = ("tables", "n", "se")


@r_function("model.tables")
def model_tables(
    x: Any, type: str = "effects", se: bool = False, cterms: Any = None
) -> ModelTables:
    """R's `model.tables`, for a model whose terms are factors.

    >>> model_tables(aov("weight ~ group", data=data("PlantGrowth")), "means").tables.group
    group
     ctrl  trt1  trt2
    5.032 4.661 5.526
    """
    if not isinstance(x, Aov):
        raise no_method("model.tables", x)
    kind = match_arg(type, ("effects", "means"), "type")
    by_label = {x.terms.labels[number]: number for number in factor_terms(x)}
    labels = list(by_label) if cterms is None else as_texts(cterms)
    if cterms is None and any(s.levels is None for s in x.design.shapes.values()):
        raise RTypeError("model.tables() needs terms that are factors; choose them with 'cterms'")
    if not set(labels) <= set(by_label):
        raise RValueError("'cterms' argument must match terms in model object")
    projections = Projections(x)
    cells = {label: projections.cells(by_label[label], kind == "means") for label in labels}
    tables: dict[str, Any] = {label: part.values for label, part in cells.items()}
    if kind == "means" and x.terms.intercept:
        tables = {"Grand mean": projections.grand_mean(), **tables}
    if any(np.ptp(part.counts.values) for part in cells.values()):
        if se:
            write_message("Design is unbalanced - use se.contrast() for se's")
        counts = named_list({label: part.counts for label, part in cells.items()})
        return ModelTables(named_list(tables), counts, None, kind)
    n = Vector([part.counts.flat[0] for part in cells.values()], "integer", labels)
    errors = np.sqrt((2 if kind == "means" else 1) * x.unweighted_variance / n.values)
    return ModelTables(named_list(tables), n, Vector(errors, None, labels) if se else None, kind)


@render.register(MeansTable)
def _table_lines(x: Array, digits: int | None = None) -> list[str]:
    shown = zap_small(x.values.ravel(), settings.digits if digits is None else digits)
    texts = format_numbers(shown.tolist(), na="")
    cells = text_array(texts).reshape(x.values.shape)
    return render(Array(cells, "character", x.dimnames, x.axis_names), quote=False)


def _with_replication(table: Array, counts: Array) -> Array:
    """Each row of values, then its row of counts."""
    if table.values.ndim == 1:
        return Array([table.values, counts.values], "double", (("", "rep"), table.dimnames[0]))
    values = np.stack([table.values, counts.values], axis=1).reshape(-1, *table.values.shape[1:])
    rows = [name for level in table.names_along(0) or [] for name in (level, "rep")]
    return Array(values, "double", (rows, *table.dimnames[1:]), table.axis_names)


def _term_lines(table: Array, counts: Array | None, digits: int) -> list[str]:
    if counts is None:
        return _table_lines(table, digits)
    both = _with_replication(table, counts)
    return render(both, digits=digits) if table.values.ndim == 1 else _table_lines(both, digits)


@render.register(ModelTables)
def _lines(x: ModelTables, digits: int = 4) -> list[str]:
    lines = [f"Tables of {x.kind}"]
    for name, table in list_pairs(x.tables):
        if not isinstance(table, Array):
            lines += [name, *render(Vector([table], "double", [""]))]
        else:
            counts = None if isinstance(x.n, Vector) else x.n[name]
            lines += ["", f" {name} ", *_term_lines(table, counts, digits)]
    if x.se is not None and isinstance(x.n, Vector):
        cells = [format_numbers(list(x.se), digits), list(map(str, x.n))]
        title = "for differences of means" if x.kind == "means" else "of effects"
        table = Array(cells, "character", (("", "replic."), x.n.labels))
        lines += ["", f"Standard errors {title}", *render(table, quote=False, right=True)]
    return lines
