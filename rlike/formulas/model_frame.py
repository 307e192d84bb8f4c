"""The model frame: a formula's variables, evaluated, on the rows that a model uses."""

from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

import numpy as np

from rlike.base.frames.frame import new_frame
from rlike.base.printing.cells import column_texts
from rlike.base.values.array import Array
from rlike.base.values.conversion import as_doubles
from rlike.base.values.date import Moment
from rlike.base.values.factor import Factor
from rlike.base.values.labels import pick_labels
from rlike.base.values.lists import RList, named_list
from rlike.base.values.vector import Vector
from rlike.errors import RTypeError, RValueError
from rlike.formulas.contrasts import as_coded_factor
from rlike.formulas.omission import Omission
from rlike.formulas.terms import Terms
from rlike.syntax.tree import Node

FACTOR_LIKE = ("factor", "ordered", "character")
_AS_IS_WIDTH = 12


@dataclass(eq=False)
class ModelFrame:
    """Each variable under its name, then extras such as "(weights)".

    `recipes` holds the expression that gives each variable for new data (R's `predvars`).
    """

    terms: Terms
    columns: dict[str, Any]
    labels: np.ndarray
    recipes: dict[str, Node]
    omitted: Omission | None = None
    _factors: dict[str, Factor] = field(default_factory=dict)

    def __len__(self) -> int:
        return len(self.labels)

    @property
    def response(self) -> Any:
        """The left side's value, or None."""
        return self.columns[self.terms.names[0]] if self.terms.has_response else None

    def extra(self, name: str) -> Any:
        """The value of an argument such as `weights`, or None."""
        return self.columns.get(f"({name})")

    @cached_property
    def weights(self) -> np.ndarray | None:
        """The prior weights."""
        given = self.extra("weights")
        if given is not None and given.type == "logical":
            raise RTypeError("'weights' must be a numeric vector")
        return None if given is None else self._one_per_row(given, "weights").copy()

    def _one_per_row(self, value: Any, name: str) -> np.ndarray:
        values = as_doubles(value, name).ravel()
        if len(values) != len(self):
            raise RValueError(f"'{name}' has {len(values)} values, for {len(self)} observations")
        return values

    @cached_property
    def offset(self) -> np.ndarray | None:
        """The sum of the `offset` argument and the offsets in the formula."""
        parts = [
            self.extra("offset"),
            *(self.columns[self.terms.names[i]] for i in self.terms.offsets),
        ]
        values = [self._one_per_row(part, "offset") for part in parts if part is not None]
        return sum(values[1:], values[0].copy()) if values else None

    def predictor(self, name: str) -> Any:
        """A variable as a design sees it: logicals and text are factors."""
        value = self.columns[name]
        if isinstance(value, Array) and value.type == "logical" and value.values.shape[1] == 1:
            value = value.to_vector()
        if isinstance(value, Array) or value.type not in ("logical", "character"):
            return value
        if name not in self._factors:
            self._factors[name] = as_coded_factor(value)
        return self._factors[name]

    def levels(self) -> dict[str, tuple[Any, ...]]:
        """The levels of each factor or text variable on the right side."""
        names = self.terms.predictors
        factors = [name for name in names if variable_class(self.columns[name]) in FACTOR_LIKE]
        return {name: self.predictor(name).levels for name in factors}

    def xlevels(self) -> RList | None:
        """R's `xlevels`."""
        if not self.terms.predictors:
            return None
        return named_list({name: Vector(v, "character") for name, v in self.levels().items()})

    def take(self, rows: np.ndarray) -> "ModelFrame":
        """Some rows, by position from 0."""
        columns = {name: _rows_of(value, rows) for name, value in self.columns.items()}
        labels: Any = pick_labels(self.labels, rows)
        return ModelFrame(self.terms, columns, labels, self.recipes, self.omitted)

    def to_frame(self) -> Any:
        """The data frame that R's `model.frame` returns."""
        columns = dict(self.columns)
        for name in [self.terms.names[i] for i in self.terms.calling("I")]:
            if type(value := columns.get(name)) is Vector and value.type == "double":
                columns[name] = _AsIs(value.values)
        frame = new_frame(columns, self.labels)
        frame.r_attrs = {"terms": self.fitted_terms}
        if self.omitted is not None:
            frame.r_attrs["na.action"] = self.omitted.to_vector()
        return frame

    @cached_property
    def fitted_terms(self) -> Terms:
        """The terms, with what the data taught: R's `predvars` and `dataClasses`."""
        classes = {
            name: "other" if isinstance(value, Moment) else variable_class(value)
            for name, value in self.columns.items()
        }
        return replace(self.terms, recipes=self.recipes, classes=classes)


class _AsIs(Vector):
    """The numbers of an `I()` column, which R prints one by one and cuts short."""

    __slots__ = ()


@column_texts.register(_AsIs)
def _as_is_texts(x: _AsIs, digits: int | None = None) -> list[str | None]:
    texts = [text or "NA" for text in x.texts()]
    return [
        text if len(text) <= _AS_IS_WIDTH else text[: _AS_IS_WIDTH - 4] + "...." for text in texts
    ]


def variable_class(x: Any) -> str:
    """R's `.MFclass`."""
    if isinstance(x, Factor):
        return "ordered" if x.ordered else "factor"
    if isinstance(x, Array):
        return f"nmatrix.{x.values.shape[1]}"
    return x.type if x.type in ("logical", "character") else "numeric"


def _rows_of(x: Any, rows: np.ndarray) -> Any:
    part = x.take(rows)
    part.attrs = x.attrs
    return part
