"""R's atomic vector."""

from collections.abc import Iterator
from typing import Any, Self

import numpy as np

from rlike.base.protocol import to_column
from rlike.base.values.atomic import PYTHON_TYPES, Atomic, python_scalar
from rlike.base.values.labels import as_labels, find_labels, label_texts, pick_labels
from rlike.base.values.storage import convert, lowest, pick, stored
from rlike.errors import RIndexError, RNameError, did_you_mean


class Vector(Atomic):
    """A logical, integer, double or character vector, with optional names.

    The constructor trusts its values (see `storage.stored`); users' input goes through `as_r`.
    """

    __slots__ = ("labels",)

    def __init__(
        self,
        values: Any,
        type: str | None = None,
        names: Any = None,
        attrs: dict[str, Any] | None = None,
    ) -> None:
        self.values, self.type = stored(values, type)
        self.labels = None if names is None else as_labels(names)
        self.attrs = attrs or {}

    @property
    def names(self) -> list[Any] | None:
        """The names as strings, with None for NA."""
        return None if self.labels is None else label_texts(self.labels).tolist()

    def is_bare(self) -> bool:
        return type(self) is Vector and self.labels is None and not self.attrs

    def like(self, values: np.ndarray, names: Any = None) -> Self:
        """Other elements of the same type and class, as after subsetting."""
        return type(self)(values, self.type, names)

    def with_names(self, names: Any) -> Self:
        """The same vector under other names, or none."""
        result = self.__copy__()
        result.labels = as_labels(names)
        return result

    def take(self, positions: np.ndarray) -> Self:
        return self.like(pick(self.values, positions), pick_labels(self.labels, positions))

    def __iter__(self) -> Iterator[Any]:
        if self.is_coded or self.type == "character" or self.has_missing():
            return map(self.scalar_at, range(len(self)))
        return map(PYTHON_TYPES[self.type], self.values)

    def texts(self) -> np.ndarray:
        """The values of R's `as.character`, with None for NA."""
        return convert(self.values, self.type, "character")

    def __getitem__(self, key: Any) -> Any:
        found = python_positions(key, len(self), self.labels)
        if isinstance(found, int):
            return self.scalar_at(found)
        return self.take(found)

    def scalar_at(self, position: int) -> Any:
        """One element as a Python scalar."""
        return python_scalar(self.values[position], self.type)

    # pandas unwraps `_values` from whatever calls itself an index. It has no public hook by which
    # `frame["a"] = x` could keep a factor's levels, or the type of a vector that holds NA.
    _typ = "index"
    _can_hold_na = True

    @property
    def _values(self) -> Any:
        return to_column(self)

    def factorize(self, *args: Any, **kwargs: Any) -> Any:
        """For `pandas.factorize`."""
        return self.to_pandas().factorize(*args, **kwargs)

    def unique(self) -> Any:
        """For `pandas.unique`."""
        return self.to_pandas().unique()


def bare_vector(values: np.ndarray, type: str) -> Vector:
    """`Vector(values, type)` at half the cost, for an array that is already in that storage."""
    x = object.__new__(Vector)
    x.values, x.type, x.labels, x.attrs = values, type, None, {}
    return x


class Positions(Vector):
    """Integers that count from 1, as `which` and `order` give. Python's `[]` refuses them."""

    __slots__ = ()

    def __index__(self) -> int:
        raise _counts_from_one()


def _counts_from_one() -> RIndexError:
    return RIndexError("these are R's positions, which count from 1: write x.r[...], not x[...]")


def python_positions(key: Any, extent: int, labels: np.ndarray | None) -> int | np.ndarray:
    """Resolve one subscript of Python's `[]`: from 0, or by name."""
    if isinstance(key, Positions):
        raise _counts_from_one()
    if isinstance(key, int | np.integer):
        if not -extent <= key < extent:
            raise RIndexError(f"index {key} is out of range: [] counts from 0, and .r[] from 1")
        return int(key) % extent
    if isinstance(key, slice):
        return np.arange(*key.indices(extent))
    if isinstance(key, Atomic) and key.type != "character" and key.missing().any():
        raise RIndexError("a subscript that holds NA needs R's indexing: write x.r[...]")
    wanted = np.asarray(key)
    if wanted.dtype.kind in "UO":
        found = find_labels(wanted.ravel().tolist(), labels)
        if lowest(found, 0) < 0:
            name = str(wanted.ravel()[found.argmin()])
            known = [] if labels is None else filter(None, label_texts(labels))
            raise RNameError(f"no element is named '{name}'{did_you_mean(name, known)}")
        return found if wanted.ndim else int(found[0])
    whole = wanted.dtype.kind == "f" and bool((wanted % 1 == 0).all())
    found = np.arange(extent)[wanted.astype(np.int64) if whole else wanted]
    return found if wanted.ndim else int(found)


def scalar(x: Any) -> Any:
    """A bare vector of length one as a Python scalar. Anything else stays as it is."""
    return x.item() if type(x) is Vector and len(x.values) == 1 and x.is_bare() else x
