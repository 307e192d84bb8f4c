"""R's matrix, array and table."""

from collections.abc import Sequence
from typing import Any, ClassVar, Self

import numpy as np

from rlike.base.values.atomic import Atomic, python_scalar
from rlike.base.values.labels import as_labels, label_texts, pick_labels
from rlike.base.values.storage import pick, stored
from rlike.base.values.vector import Vector, python_positions


def _axis_labels(names: Any) -> np.ndarray | None:
    labels = None if names is None else as_labels(names)
    return labels if labels is not None and len(labels) else None


class Array(Atomic):
    """Values in their own shape. `dimnames` has labels or None for each axis.

    `axis_names` is R's `names(dimnames(x))`.
    """

    __slots__ = ("axis_names", "dimnames")

    def __init__(
        self,
        values: Any,
        type: str | None = None,
        dimnames: Sequence[Any] | None = None,
        axis_names: Sequence[str] | None = None,
        attrs: dict[str, Any] | None = None,
    ) -> None:
        self.values, self.type = stored(values, type)
        self.dimnames = tuple(map(_axis_labels, dimnames or [None] * self.values.ndim))
        self.axis_names = None if axis_names is None else tuple(axis_names)
        self.attrs = attrs or {}

    def names_along(self, axis: int) -> list[Any] | None:
        """One axis's names as strings, with None for NA."""
        labels = self.dimnames[axis]
        return None if labels is None else label_texts(labels).tolist()

    def like(
        self, values: np.ndarray, dimnames: Sequence[Any], axis_names: Sequence[str] | None = None
    ) -> Any:
        """Part of this array. A subclass that survives subsetting overrides this."""
        return Array(values, self.type, dimnames, axis_names)

    def with_dimnames(self, dimnames: Sequence[Any], axis_names: Any = None) -> Self:
        """The same array under other names."""
        result = self.__copy__()
        named = Array(self.values, self.type, dimnames, axis_names)
        result.dimnames, result.axis_names = named.dimnames, named.axis_names
        return result

    def take(self, positions: np.ndarray) -> Self:
        dimnames = (pick_labels(self.dimnames[0], positions), *self.dimnames[1:])
        return self.like(pick(self.values, positions), dimnames, self.axis_names)

    def to_vector(self) -> Vector:
        """The elements in R's order, under a one-way array's names or a "names" attribute."""
        names = self.dimnames[0] if self.values.ndim == 1 else self.attrs.get("names")
        return Vector(self.flat, self.type, names.values if isinstance(names, Vector) else names)

    def part(self, positions: Sequence[np.ndarray], kept: Sequence[int]) -> Any:
        """The cells at these positions along each axis, with only the `kept` axes left."""
        values = self.values
        for axis, along in sorted(enumerate(positions), key=lambda pair: len(pair[1])):
            values = pick(values.swapaxes(0, axis), along).swapaxes(0, axis)
        values = values.reshape([len(positions[axis]) for axis in kept] or -1)
        dimnames = [
            pick_labels(labels, along) if len(along) else None
            for labels, along in zip(self.dimnames, positions)
        ]
        if len(kept) > 1 or (kept and self.values.ndim == 1):
            axis_names = self.axis_names and [self.axis_names[axis] for axis in kept]
            return self.like(values, [dimnames[axis] for axis in kept], axis_names)
        # One cell keeps a name only if just one axis has names.
        named = [dimnames[kept[0]]] if kept else [d for d in dimnames if d is not None]
        return Vector(values, self.type, named[0] if len(named) == 1 else None)

    @property
    def T(self) -> Any:
        """The transpose."""
        return self.like(
            self.values.T, self.dimnames[::-1], self.axis_names and self.axis_names[::-1]
        )

    def __getitem__(self, key: Any) -> Any:
        keys = key if type(key) is tuple else (key,)
        if any(k is None or k is ... or np.ndim(k) > 1 for k in keys):
            return self.to_numpy()[key]
        shape = self.values.shape
        keys += (slice(None),) * (len(shape) - len(keys))
        found = [python_positions(*a) for a in zip(keys, shape, self.dimnames, strict=True)]
        kept = [axis for axis, along in enumerate(found) if not isinstance(along, int)]
        if not kept:
            return python_scalar(self.values[tuple(found)], self.type)
        if sum(not isinstance(keys[axis], slice) for axis in kept) > 1:
            return self.to_numpy()[key]  # NumPy pairs such subscripts up
        return self.part([np.atleast_1d(along) for along in found], kept)


class AsIsArray(Array):
    """A matrix that `I` marked to stay one column of a frame."""

    __slots__ = ()
    r_class = ("AsIs",)


class Table(Array):
    """R's contingency table."""

    __slots__ = ()
    r_class: ClassVar[tuple[str, ...]] = ("table",)

    def like(
        self, values: np.ndarray, dimnames: Sequence[Any], axis_names: Sequence[str] | None = None
    ) -> Any:
        return Table(values, self.type, dimnames, axis_names)
