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
from rlike.errors import RTypeError, RValueError, UnsupportedError
from rlike.formatting.numbers import format_numbers
from rlike.models.experiments.aov import Aov
from rlike.models.generics import no_method
from rlike.numerics.rounding import zap_small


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


def term_cells(fit: Aov, number: int, means: bool) -> Cells:
    """Cell averages of the projection on a term or, for means, on it and all that it contains."""
    if fit.frame.weights is not None:
        raise UnsupportedError("tables of means are not supported for a weighted fit")
    key, qr = fit.terms.keys[number], fit.full_qr
    inner = [i for i, other in enumerate([frozenset(), *fit.terms.keys]) if other <= key]
    wanted = np.isin(fit.design.assign[fit.solution.kept], inner if means else [number + 1])
    effects = np.zeros(len(fit.frame))
    effects[: qr.rank] = qr.qty(fit.working_response())[: qr.rank, 0] * wanted
    names = [fit.terms.names[i] for i in fit.terms.terms[number]]
    factors = [fit.frame.predictor(name) for name in names]
    shape = [len(factor.levels) for factor in factors]
    cell = np.ravel_multi_index([factor.codes for factor in factors], shape)
    counts = np.bincount(cell, minlength=math.prod(shape)).reshape(shape)
    totals = np.bincount(cell, qr.qy(effects), math.prod(shape)).reshape(shape)
    labels = [factor.levels for factor in factors], names
    return Cells(
        MeansTable(np.where(counts, totals / counts, NA), None, *labels),
        Array(counts, None, *labels),
    )


@dataclass(eq=False, repr=False)
class ModelTables(Record):
    """`n` holds each term's replication: one number if the design is balanced, else a table."""

    tables: RList
    n: Vector | RList
    se: RList | None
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
    cells = {label: term_cells(x, by_label[label], kind == "means") for label in labels}
    tables: dict[str, Any] = {label: part.values for label, part in cells.items()}
    if kind == "means":
        tables = {"Grand mean": float(x.working_response().mean()), **tables}
    if any(np.ptp(part.counts.values) for part in cells.values()):
        if se:
            write_message("Design is unbalanced - use se.contrast() for se's")
        counts = named_list({label: part.counts for label, part in cells.items()})
        return ModelTables(named_list(tables), counts, None, kind)
    n = Vector([part.counts.flat[0] for part in cells.values()], "integer", labels)
    errors = np.sqrt((2 if kind == "means" else 1) * x.rss / x.df_residual / n.values)
    return ModelTables(named_list(tables), n, RList(errors.tolist(), labels) if se else None, kind)


@render.register(MeansTable)
def _table_lines(x: Array, digits: int | None = None) -> list[str]:
    texts = format_numbers(zap_small(x.values.ravel(), 7).tolist(), digits, na="")
    cells = text_array(texts).reshape(x.values.shape)
    return render(Array(cells, "character", x.dimnames, x.axis_names), quote=False)


def _with_replication(table: Array, counts: Array) -> Array:
    """Each row of values, then its row of counts."""
    if table.values.ndim == 1:
        return Array([table.values, counts.values], "double", (("", "rep"), table.dimnames[0]))
    values = np.stack([table.values, counts.values], axis=1).reshape(-1, *table.values.shape[1:])
    rows = [name for level in table.names_along(0) or [] for name in (level, "rep")]
    return Array(values, "double", (rows, *table.dimnames[1:]), table.axis_names)


@render.register(ModelTables)
def _lines(x: ModelTables, digits: int = 4) -> list[str]:
    lines = [f"Tables of {x.kind}"]
    for name, table in list_pairs(x.tables):
        if not isinstance(table, Array):
            lines += [name, *render(Vector([table], "double", [""]))]
        elif isinstance(x.n, Vector):
            lines += ["", f" {name} ", *_table_lines(table, digits)]
        else:
            both = _with_replication(table, x.n[name])
            show = render if table.values.ndim == 1 else _table_lines
            lines += [
                "",
                f" {name} ",
                *show(both.with_values(zap_small(both.values, 7)), digits=digits),
            ]
    if x.se is not None and isinstance(x.n, Vector):
        cells = [format_numbers(list(x.se), digits), list(map(str, x.n))]
        title = "for differences of means" if x.kind == "means" else "of effects"
        table = Array(cells, "character", (("", "replic."), x.n.labels))
        lines += ["", f"Standard errors {title}", *render(table, quote=False, right=True)]
    return lines
