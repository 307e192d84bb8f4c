"""The hand-over to patsy, which builds the columns of factors and interactions.

patsy's own formula language is not R's, so it gets a finished `DesignInfo`: rlike has decided the
terms, their order, their coding and their names.
"""

import itertools
import math
from collections import OrderedDict
from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

import numpy as np
import pandas as pd

from rlike.base.language.evaluation import caller_scope, evaluate
from rlike.base.language.scope import data_scope
from rlike.base.values.conversion import as_atomic, as_texts
from rlike.base.values.labels import unique_names
from rlike.base.values.scalars import NA
from rlike.formulas.model_frame import ModelFrame
from rlike.syntax.tree import Node

_NA_LEVEL = "<NA>"


class Coding(NamedTuple):
    """A variable within one term: its columns' suffixes and, for a factor, a row for each level."""

    name: str
    suffixes: tuple[str, ...]
    levels: tuple[Any, ...] | None
    matrix: np.ndarray | None


class _Block(dict[str, Any]):
    """Some rows of variables that are already evaluated."""


class _Variable:
    """A variable of a formula, as patsy's factor protocol wants it."""

    origin = None

    def __init__(self, coding: Coding, recipe: Node | None) -> None:
        self.coding, self.recipe = coding, recipe

    def name(self) -> str:
        name = self.coding.name
        return f"`{name}`" if name == "Intercept" else name  # patsy's name for the constant term

    def eval(self, state: Any, data: Any) -> Any:
        if isinstance(data, _Block) or self.recipe is None:
            return data[self.coding.name]
        value = evaluate(self.recipe, data_scope(data, caller_scope()))
        if self.coding.levels is None:
            return as_atomic(value).values
        absent = _NA_LEVEL if None in self.coding.levels else None
        return [absent if text is None else text for text in as_texts(value)]


def _distinct(names: Sequence[str], codings: Mapping[Any, Any]) -> list[str]:
    """patsy wants no name twice, and a term's name on no column but that term's only one."""
    starts = itertools.accumulate((parts[0].num_columns for parts in codings.values()), initial=0)
    spans = dict(zip((term.name() for term in codings), itertools.pairwise(starts)))
    return unique_names(
        name if spans.get(name, (j, j + 1)) == (j, j + 1) else f"{name}[]"
        for j, name in enumerate(names)
    )


class PatsyBuilder:
    """patsy's description of some terms, and the building of their columns."""

    def __init__(
        self,
        terms: Sequence[tuple[Coding, ...]],
        names: Sequence[str],
        recipes: Mapping[str, Node] | None = None,
    ) -> None:
        import patsy

        self.variables = {
            c.name: _Variable(c, (recipes and recipes[c.name]) or None)
            for term in terms
            for c in term
        }
        factor_infos = {
            variable: patsy.FactorInfo(variable, "numerical", {}, len(variable.coding.suffixes))
            if variable.coding.levels is None
            else patsy.FactorInfo(variable, "categorical", {}, categories=self._levels(variable))
            for variable in self.variables.values()
        }
        codings = OrderedDict()
        for term in terms:
            factors = [self.variables[c.name] for c in term]
            contrasts = {
                factor: patsy.ContrastMatrix(c.matrix, list(c.suffixes))
                for factor, c in zip(factors, term)
                if c.levels is not None
            }
            width = math.prod(len(c.suffixes) for c in term)
            codings[patsy.Term(factors)] = [patsy.SubtermInfo(factors, contrasts, width)]
        self.info = patsy.DesignInfo(_distinct(names, codings), factor_infos, codings)
        self.dtypes = {
            name: pd.CategoricalDtype(pd.Index(self._levels(variable), object))
            for name, variable in self.variables.items()
            if variable.coding.levels is not None
        }

    @staticmethod
    def _levels(variable: _Variable) -> list[str]:
        return [_NA_LEVEL if level is None else level for level in variable.coding.levels or ()]

    def _build(self, arrays: Mapping[str, np.ndarray]) -> np.ndarray:
        """The columns for these values of the variables, where a factor's are its codes."""
        import patsy

        block = _Block(arrays)
        for name, dtype in self.dtypes.items():
            block[name] = pd.Categorical.from_codes(block[name], dtype=dtype, validate=False)
        keep_missing = patsy.NAAction(NA_types=[])
        return np.asarray(patsy.build_design_matrices([self.info], block, keep_missing)[0])

    def bind(self, frame: ModelFrame) -> Callable[[slice], np.ndarray]:
        """A function that builds the columns for a run of the frame's rows."""
        values = {name: frame.predictor(name) for name in self.variables}
        arrays = {name: x.codes if name in self.dtypes else x.values for name, x in values.items()}
        # patsy cannot keep a missing level: it codes the first, and the cells are then blanked.
        holes = {name: arrays[name] < 0 for name in self.dtypes if values[name].has_missing()}
        arrays |= {name: np.maximum(arrays[name], 0) for name in holes}

        def build(rows: slice) -> np.ndarray:
            matrix = self._build({name: array[rows] for name, array in arrays.items()})
            for name, hole in holes.items():
                for term, columns in self.info.term_slices.items():
                    if self.variables[name] in term.factors:
                        matrix[hole[rows], columns] = NA
            return matrix

        return build

    def by_cell(self) -> np.ndarray:
        """The transposed columns of factors alone, at each combination of levels and then at NA.

        The first factor runs fastest.
        """
        shape = [len(dtype.categories) for dtype in self.dtypes.values()]
        codes = np.unravel_index(np.arange(math.prod(shape)), shape, order="F")
        table = self._build(dict(zip(self.dtypes, codes)))
        return np.vstack([table, np.full(table.shape[1], NA)]).T.copy()
