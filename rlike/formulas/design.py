"""The design: which columns a model's terms have, under which names, and the matrix of them."""

import itertools
import math
from collections.abc import Mapping
from functools import cached_property, lru_cache
from typing import Any, NamedTuple

import numpy as np

from rlike.base.registry import as_r
from rlike.base.values.array import Array
from rlike.base.values.factor import Factor
from rlike.base.values.lists import RList, list_pairs, named_list
from rlike.base.values.storage import text_array
from rlike.base.values.vector import Vector
from rlike.errors import RTypeError, RValueError, warn
from rlike.formulas.contrasts import checked_rule, contrast_matrix, contrast_rule
from rlike.formulas.limits import check_columns
from rlike.formulas.model_frame import ModelFrame
from rlike.formulas.patsy_design import Coding, PatsyBuilder
from rlike.formulas.shortcuts import Shortcut, shortcut
from rlike.formulas.snapshot import frozen
from rlike.formulas.terms import Terms
from rlike.numerics.least_squares import row_blocks, written_blocks
from rlike.syntax.grammar import python_name


class Shape(NamedTuple):
    """What a variable's columns depend on: levels and a contrast rule, or a matrix's names."""

    levels: tuple[Any, ...] | None
    rule: Any
    suffixes: tuple[str, ...] = ("",)


_NUMBER = Shape(None, None)
_NO_COLUMNS = (Coding("", (), None, None),)  # the response, where it stands on the right side too


class _MatrixRule:
    """A contrast matrix, hashable by identity."""

    def __init__(self, matrix: Array) -> None:
        self.matrix = matrix


def _as_value(rule: str | _MatrixRule) -> str | Array:
    """A rule's name, or a copy of its matrix: fits share their designs."""
    return rule if isinstance(rule, str) else frozen(rule.matrix)


class Design:
    """The columns of some terms. It holds no rows, so it serves new data too.

    `assign` gives each column's term, counting from 1, with 0 for the intercept.
    """

    def __init__(self, terms: Terms, shapes: tuple[tuple[int, Shape], ...]) -> None:
        self.terms, self.shapes = terms, dict(shapes)
        self.codings = self._codings()
        widths = [math.prod(len(c.suffixes) for c in codings) for codings in self.codings]
        check_columns(sum(widths), "the model")
        self.assign = np.repeat(np.arange(len(widths) + 1), [terms.intercept, *widths])
        self.width = len(self.assign)
        self.starts = list(itertools.accumulate(widths, initial=int(terms.intercept)))

    def __reduce__(self) -> tuple[Any, ...]:
        return Design, (self.terms, tuple(self.shapes.items()))  # patsy's objects do not pickle

    def _codings(self) -> list[tuple[Coding, ...]]:
        """Without an intercept, the first factor takes a column for every level."""
        spanned = self.terms.intercept
        result = []
        for term, flags in zip(self.terms.terms, self.terms.contrasted):
            codings = []
            for variable, contrasted in zip(term, flags):
                shape = self.shapes[variable]
                if shape.levels is not None and not spanned:
                    contrasted, spanned = False, True
                codings.append(_coding(self.terms.names[variable], shape, contrasted))
            is_response = self.terms.has_response and term == (0,)
            result.append(_NO_COLUMNS if is_response else tuple(codings))
        return result

    @cached_property
    def names(self) -> list[str]:
        """The column names. In an interaction the first variable runs fastest."""
        names = ["(Intercept)"] if self.terms.intercept else []
        for term, codings in zip(self.terms.terms, self.codings):
            parts = [[self.terms.texts[i] + s for s in c.suffixes] for i, c in zip(term, codings)]
            names += [":".join(reversed(pieces)) for pieces in itertools.product(*parts[::-1])]
        return names

    @cached_property
    def labels(self) -> np.ndarray:
        """The column names as a vector stores them."""
        return text_array(self.names)

    def columns_of(self, term: int) -> slice:
        """The columns of a term, by its position from 0."""
        return slice(self.starts[term], self.starts[term + 1])

    def contrasts(self) -> RList | None:
        """R's `fit$contrasts`."""
        rules = {
            self.terms.names[i]: s.rule for i, s in self.shapes.items() if s.levels is not None
        }
        return (
            named_list({name: _as_value(rule) for name, rule in rules.items()}) if rules else None
        )

    @cached_property
    def _shortcuts(self) -> dict[int, Shortcut]:
        """The terms that need not be built row by row."""
        found = enumerate(self.codings)
        routes = {i: shortcut(codings, self.names[self.columns_of(i)]) for i, codings in found}
        return {i: route for i, route in routes.items() if route}

    @cached_property
    def _builders(self) -> list[tuple[np.ndarray, PatsyBuilder]]:
        """The columns of all the other terms, if there are any, with their one builder."""
        others = [i for i in range(len(self.codings)) if i not in self._shortcuts]
        columns = np.flatnonzero(np.isin(self.assign - 1, others))
        names = [self.names[j] for j in columns]
        return [(columns, PatsyBuilder([self.codings[i] for i in others], names))] if names else []

    def writer(self, frame: ModelFrame) -> Any:
        """A function that writes a run of the frame's rows into a column-major array."""
        quick = [
            (self.columns_of(i), route.bind(frame))
            for i, route in self._shortcuts.items()
            if self.codings[i] is not _NO_COLUMNS
        ]
        general = [(columns, builder.bind(frame)) for columns, builder in self._builders]

        def write(out: np.ndarray, rows: slice) -> None:
            out[:, : self.terms.intercept] = 1
            for columns, write_term in quick:
                write_term(out[:, columns], rows)
            for positions, build in general:
                out[:, positions] = build(rows)

        return write

    def matrix(self, frame: ModelFrame) -> np.ndarray:
        """The design matrix, column-major."""
        out = np.empty((len(frame), self.width), order="F")
        if len(frame):
            write = self.writer(frame)
            for rows in row_blocks(len(frame), self.width):
                write(out[rows], rows)
        return out

    def times(self, frame: ModelFrame, coefficients: np.ndarray) -> np.ndarray:
        """The design matrix times a matrix, without holding the design whole."""
        product = np.empty((len(frame), coefficients.shape[1]))
        for rows, block in written_blocks(self.writer(frame), len(frame), self.width):
            np.matmul(block, coefficients, out=product[rows])
        return product

    def model_matrix(self, frame: ModelFrame) -> "ModelMatrix":
        """R's `model.matrix`, with its names and attributes."""
        contrasts = self.contrasts()
        attrs = {"assign": Vector(self.assign)} | ({"contrasts": contrasts} if contrasts else {})
        result = ModelMatrix(self.matrix(frame), None, (frame.labels, self.names), None, attrs)
        result.design, result.recipes = self, frame.recipes
        return result


class ModelMatrix(Array):
    """A design matrix that knows how it was built."""

    __slots__ = ("design", "recipes")
    design: Design
    recipes: dict[str, Any]

    @property
    def design_info(self) -> Any:
        """patsy's `DesignInfo`, with which `patsy.build_design_matrices` codes new data."""
        design = self.design
        codings = [term for term in design.codings if term is not _NO_COLUMNS]
        if design.terms.intercept:
            codings.insert(0, ())
        return PatsyBuilder(codings, design.names, self.recipes).info


@lru_cache(maxsize=512)
def _coding(name: str, shape: Shape, contrasted: bool) -> Coding:
    if shape.levels is None:
        return Coding(name, shape.suffixes, None, None)
    if not contrasted:
        suffixes = tuple("NA" if level is None else level for level in shape.levels)
        return Coding(name, suffixes, shape.levels, np.eye(len(suffixes)))
    matrix = contrast_matrix(_as_value(shape.rule), shape.levels)
    return Coding(name, _suffixes(matrix), shape.levels, matrix.values)


def _suffixes(matrix: Array) -> tuple[str, ...]:
    return tuple(map(str, matrix.names_along(1) or range(1, matrix.values.shape[1] + 1)))


def _shape(name: str, value: Any, given: Any) -> Shape:
    if isinstance(value, Factor):
        if len(value.levels) < 2:
            problem = "contrasts can be applied only to factors with 2 or more levels"
            raise RValueError(f"{problem}: '{name}' has {len(value.levels)} in the rows used")
        check_columns(len(value.levels), f"the factor '{name}'", len(value))
        if given is None:
            rule = contrast_rule(value)
        else:  # a matrix is taken whole
            rule = checked_rule(value, given, np.shape(given)[1] if np.ndim(given) == 2 else None)
        return Shape(value.levels, rule if isinstance(rule, str) else _MatrixRule(rule))
    if given is not None:
        raise RTypeError("contrasts apply only to factors")
    if value.type == "character":
        raise RTypeError(f"variables of type 'character' are invalid in model matrices: '{name}'")
    wide = isinstance(value, Array) and value.values.shape[1] > 1
    return Shape(None, None, _suffixes(value)) if wide else _NUMBER


def _given_contrasts(contrasts: Any, terms: Terms) -> Mapping[str, Any]:
    if contrasts is None:
        return {}
    if not isinstance(as_r(contrasts), RList):
        raise RTypeError("'contrasts' must be a dict from variable names to contrasts")
    spelled = {python_name(name): name for name in terms.names} | {n: n for n in terms.names}
    pairs = list_pairs(as_r(contrasts))
    for name in [name for name, _ in pairs if name not in spelled]:
        warn(f"variable '{name}' is absent, its contrast will be ignored")
    return {spelled[name]: value for name, value in pairs if name in spelled}


def design_of(frame: ModelFrame, contrasts: Any = None, terms: Terms | None = None) -> Design:
    """The design of a frame's own terms, or of other `terms` over its variables."""
    terms = terms or frame.terms
    given = _given_contrasts(contrasts, frame.terms)
    if terms.has_response and (0,) in terms.terms:
        warn("the response appeared on the right-hand side and was dropped")
    used = sorted({i for term in terms.terms for i in term})
    names = [terms.names[i] for i in used]
    shapes = [_shape(name, frame.predictor(name), given.get(name)) for name in names]
    design = _design(terms, tuple(zip(used, shapes)))
    check_columns(design.width, "the model", len(frame))
    return design


_design = lru_cache(maxsize=128)(Design)
