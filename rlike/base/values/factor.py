"""R's factor."""

import itertools
from collections.abc import Sequence
from typing import Any, Self

import numpy as np

from rlike.base.values.distinct import factorize, once_each
from rlike.base.values.scalars import NA, has_payload
from rlike.base.values.storage import lowest, pick, text_array, with_missing
from rlike.base.values.vector import Vector
from rlike.formatting.collation import sort_text


class Factor(Vector):
    """Integer `values` from 1, as in R, that point into `levels`. A level may be None, for NA.

    Contrasts that were set on it are `attrs["contrasts"]`.
    """

    __slots__ = ("levels", "ordered")
    r_class = ("factor",)
    has_own_operators = True
    is_coded = True

    def __init__(
        self,
        values: Any,
        levels: Sequence[Any],
        ordered: bool = False,
        names: Any = None,
        attrs: dict[str, Any] | None = None,
    ) -> None:
        super().__init__(values, "integer", names, attrs)
        self.levels, self.ordered = tuple(levels), ordered

    @classmethod
    def from_codes(
        cls, codes: np.ndarray, levels: Sequence[Any], ordered: bool = False, names: Any = None
    ) -> Self:
        """From positions among the levels that count from 0, where -1 is NA."""
        values = np.add(codes, 1, dtype=np.int64)
        values = with_missing(values, codes < 0) if lowest(codes) < 0 else values
        return cls(values, levels, ordered, names)

    @property
    def codes(self) -> np.ndarray:
        """Positions among the levels, from 0, where -1 is NA."""
        values = self.values
        return (np.fmax(values, 0).astype(np.int64) if values.dtype.kind == "f" else values) - 1

    def like(self, values: np.ndarray, names: Any = None) -> Self:
        return type(self)(values, self.levels, self.ordered, names, self.attrs)

    def texts(self) -> np.ndarray:
        return pick(text_array(self.levels), self.codes)

    def to_numpy(self) -> np.ndarray:
        return self.texts()

    def item(self) -> Any:
        return Vector(self.texts(), "character").item()

    def scalar_at(self, position: int) -> Any:
        code = self.values[position]
        level = self.levels[int(code) - 1] if code == code else None
        return NA if level is None else level

    def level_numbers(self, other: Vector) -> np.ndarray:
        """The level, from 1, that each of other values reads as; 0 where there is none."""
        number = {level: i for i, level in enumerate(self.levels, 1)}
        if isinstance(other, Factor):
            return np.array([number.get(text, 0) for text in (*other.levels, None)])[other.codes]
        return once_each(lambda texts: [number.get(t, 0) for t in texts], other.texts(), np.int64)

    def without_unused_levels(self) -> "Factor":
        """R's `droplevels`. The factor itself, contrasts and all, if every level is in use."""
        numbers = self.codes + 1 if self.has_missing() else self.values
        counts = np.bincount(numbers, minlength=len(self.levels) + 1)[1:]
        return self if lowest(counts) > 0 else self.with_only(counts > 0)

    def with_only(self, kept: np.ndarray) -> "Factor":
        """The factor with the levels where `kept` is true. Values at the others become NA."""
        renumbered = np.full(len(kept) + 1, -1)
        renumbered[:-1][kept] = np.arange(np.count_nonzero(kept))
        levels = list(itertools.compress(self.levels, kept))
        return Factor.from_codes(renumbered[self.codes], levels, self.ordered, self.labels)


def to_factor(x: Vector) -> Factor:
    """R's `as.factor`: the levels are the sorted distinct values, as text."""
    if isinstance(x, Factor):
        return x
    codes, distinct = factorize(x.values)
    if x.type == "double" and x.has_missing():
        is_nan = (codes < 0) & ~has_payload(x.values)
        if is_nan.any():  # unlike NA, NaN is a level
            codes[is_nan], distinct = len(distinct), np.append(distinct, np.nan)
    texts = x.like(distinct).texts().tolist()
    in_order = sort_text(texts) if x.type == "character" else [texts[i] for i in distinct.argsort()]
    # Doubles that differ only past 15 digits share a level.
    position = {level: i for i, level in enumerate(dict.fromkeys(in_order))}
    renumbered = np.array([*map(position.__getitem__, texts), -1])
    return Factor.from_codes(renumbered[codes], list(position), names=x.labels)
