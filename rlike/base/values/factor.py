"""R's factor."""

from collections.abc import Sequence
from typing import Any, Self

import numpy as np

from rlike.base.values.distinct import factorize
from rlike.base.values.scalars import NA, has_payload
from rlike.base.values.storage import pick, text_array, with_missing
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
        return cls(
            with_missing(np.add(codes, 1, dtype=np.int64), codes < 0), levels, ordered, names
        )

    @property
    def codes(self) -> np.ndarray:
        """Positions among the levels, from 0, where -1 is NA."""
        values = self.values
        return (np.nan_to_num(values).astype(np.int64) if values.dtype.kind == "f" else values) - 1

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

    def without_unused_levels(self) -> "Factor":
        """R's `droplevels`. The factor itself, contrasts and all, if every level is in use."""
        codes = self.codes
        used = np.bincount(codes + 1, minlength=len(self.levels) + 1)[1:] > 0
        if used.all():
            return self
        renumbered = np.append(np.cumsum(used) - 1, -1)
        levels = [level for level, kept in zip(self.levels, used) if kept]
        return Factor.from_codes(renumbered[codes], levels, self.ordered, self.labels)


def to_factor(x: Vector) -> Factor:
    """R's `as.factor`: the levels are the sorted distinct values, as text."""
    if isinstance(x, Factor):
        return x
    codes, distinct = factorize(x.values)
    if x.type == "double" and (nan := (codes < 0) & ~has_payload(x.values)).any():
        codes[nan], distinct = len(distinct), np.append(distinct, np.nan)  # NaN is a level
    texts = x.like(distinct).texts().tolist()
    in_order = sort_text(texts) if x.type == "character" else [texts[i] for i in distinct.argsort()]
    # Doubles that differ only past 15 digits share a level.
    position = {level: i for i, level in enumerate(dict.fromkeys(in_order))}
    renumbered = np.array([*map(position.__getitem__, texts), -1])
    return Factor.from_codes(renumbered[codes], list(position), names=x.labels)
