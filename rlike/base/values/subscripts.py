"""R's subscripts as positions from 0, where -1 stands for NA."""

import math
from typing import Any, NamedTuple

import numpy as np

from rlike.base.protocol import ALL
from rlike.base.values.array import Array
from rlike.base.values.conversion import as_atomic, as_number
from rlike.base.values.distinct import once_each
from rlike.base.values.labels import find_labels
from rlike.base.values.lists import RList
from rlike.base.values.scalars import NUMBERS, is_scalar
from rlike.base.values.storage import has_missing, highest, lowest, missing, recycle
from rlike.errors import RIndexError, did_you_mean

_FUZZ = 1e-10  # as in R's `:`
_LARGEST = 2.0**52


def is_all(subscript: Any) -> bool:
    """Whether a subscript is left empty."""
    return isinstance(subscript, slice) and subscript.start is subscript.stop is ALL.stop


def one_cell(subscripts: tuple[Any, ...], shape: tuple[int, ...]) -> tuple[int, ...] | None:
    """The place of the cell, if each axis has one plain number within its extent, as in a loop."""
    if len(subscripts) != len(shape):
        return None
    cell: tuple[int, ...] = ()
    for i in subscripts:
        if type(i) not in NUMBERS or not 1 <= i <= shape[len(cell)]:
            return None
        cell += (int(i) - 1,)
    return cell


class Line(NamedTuple):
    """A row or a column of a matrix: NumPy's index for it, and the axis that it runs along."""

    key: tuple[Any, ...]
    axis: int


def one_line(subscripts: tuple[Any, ...], shape: tuple[int, ...]) -> Line | None:
    """The line, if the subscripts are a matrix's `[i, ]` or `[, j]`."""
    if len(subscripts) == len(shape) == 2:
        if is_all(subscripts[1]) and (row := one_cell(subscripts[:1], shape[:1])):
            return Line(row, 1)
        if is_all(subscripts[0]) and (column := one_cell(subscripts[1:], shape[1:])):
            return Line((ALL, *column), 0)
    return None


def resolve(subscript: Any, extent: int, labels: np.ndarray | None) -> tuple[np.ndarray, list[Any]]:
    """Positions, which may lie past the end, and the unknown names that were placed there."""
    if type(subscript) in NUMBERS and 1 <= subscript < _LARGEST:
        return np.array([int(subscript) - 1]), []
    if isinstance(subscript, slice):
        return _ranged(subscript, extent), []
    if isinstance(subscript, RList):
        raise RIndexError("invalid subscript type 'list'")
    index = as_atomic(subscript)
    values = index.flat
    if index.type == "character":
        return _named(values, extent, labels)
    if index.type == "logical":
        return _masked(values, extent), []
    return _numbered(values, extent), []


def _ranged(span: slice, extent: int) -> np.ndarray:
    """`a:b` is R's, with both ends included. An end that is left out is the vector's own."""
    if span.step is not None:
        raise RIndexError("a range in .r[...] takes no step; use seq(from_, to, by)")
    if is_all(span):
        return np.arange(extent)
    start = 1 if span.start is None else as_number(span.start, "from")
    stop = extent if span.stop is None else as_number(span.stop, "to")
    step = 1 if stop >= start or span.stop is None else -1
    count = max(math.floor((stop - start) * step + _FUZZ) + 1, 0)
    return _numbered((start + step * np.arange(count)).astype(np.int64), extent)


def _masked(mask: np.ndarray, extent: int) -> np.ndarray:
    if 0 < len(mask) < extent:
        mask = recycle(mask, extent)
    (found,) = mask.nonzero()
    return np.where(missing(mask[found]), -1, found) if has_missing(mask) else found


def _named(
    names: np.ndarray, extent: int, labels: np.ndarray | None
) -> tuple[np.ndarray, list[Any]]:
    found = once_each(lambda wanted: find_labels(wanted, labels), names, np.int64)
    if lowest(found) >= 0:
        return found, []
    unknown = {name: i for i, name in enumerate(dict.fromkeys(names[found < 0]), extent)}
    found[found < 0] = [unknown[name] for name in names[found < 0]]
    return found, list(unknown)


def _numbered(numbers: np.ndarray, extent: int) -> np.ndarray:
    absent = None
    if numbers.dtype.kind == "f":
        if not -_LARGEST < lowest(numbers, 0) <= highest(numbers, 0) < _LARGEST:
            absent = ~np.isfinite(numbers)
            numbers = np.clip(np.where(absent, 1, numbers), -_LARGEST, _LARGEST)
        numbers = numbers.astype(np.int64)
    least = lowest(numbers)
    if least < 0:
        if highest(numbers) > 0:
            raise RIndexError("only 0's may be mixed with negative subscripts")
        kept = np.ones(extent + 1, bool)
        kept[-numbers[numbers >= -extent]] = False
        return kept[1:].nonzero()[0]
    found = numbers - 1 if absent is None else np.where(absent, -1, numbers - 1)
    return found if least else found[numbers != 0]


def existing(subscript: Any, extent: int, labels: np.ndarray | None) -> np.ndarray:
    """Positions in a vector, where those past the end count as NA."""
    found, _ = resolve(subscript, extent, labels)
    return np.where(found < extent, found, -1) if highest(found) >= extent else found


def bounded(
    subscript: Any, extent: int, labels: np.ndarray | None, problem: str = "subscript out of bounds"
) -> np.ndarray:
    """Positions along one axis, which must exist."""
    found, unknown = resolve(subscript, extent, labels)
    if unknown:
        known = [] if labels is None else map(str, labels)
        raise RIndexError(f"{problem}: '{unknown[0]}'{did_you_mean(str(unknown[0]), known)}")
    if highest(found) >= extent:
        raise RIndexError(problem)
    return found


def is_path(subscript: Any) -> bool:
    """Whether the subscript of a list's `[[` reaches into an element, as `x[[c(1, 2)]]` does."""
    if isinstance(subscript, RList):
        raise RIndexError("invalid subscript type 'list'")
    return not is_scalar(subscript) and np.ndim(subscript) == 1 and len(subscript) > 1


def single(subscript: Any, extent: int, labels: np.ndarray | None) -> int:
    """The one position that `[[` selects."""
    found = bounded(subscript, extent, labels)
    if lowest(found) < 0:
        raise RIndexError("subscript out of bounds")
    if len(found) != 1:
        raise RIndexError(f"attempt to select {'more' if len(found) else 'less'} than one element")
    return int(found[0])


def cell_positions(x: Array, subscripts: tuple[Any, ...]) -> np.ndarray:
    """Positions in R's order of the cells that one subscript, or one for each axis, selects."""
    shape = x.values.shape
    if len(subscripts) == 1:
        (given,) = subscripts
        index: Any = given if isinstance(given, slice | RList) else as_atomic(given)
        by_rows = isinstance(index, Array) and index.type != "logical"
        if not (by_rows and index.values.shape[1:] == (len(shape),)):
            return existing(index, x.values.size, x.dimnames[0] if len(shape) == 1 else None)
        if index.type != "character":
            if (index.values < 0).any():
                raise RIndexError("negative values are not allowed in a matrix subscript")
            index = index.take(np.flatnonzero(~(np.abs(index.values) < 1).any(axis=1)))
        along = axis_positions(x, tuple(index[:, axis] for axis in range(len(shape))))
    else:
        along = list(np.ix_(*axis_positions(x, subscripts)))
    cells, absent, stride = np.array(0), np.array(False), 1
    for positions, extent in zip(along, shape):
        cells, absent = cells + stride * positions, absent | (positions < 0)
        stride *= extent
    return np.where(absent, -1, cells).ravel(order="F")


def axis_positions(x: Array, subscripts: tuple[Any, ...]) -> list[np.ndarray]:
    """Positions along each axis of an array."""
    if len(subscripts) != x.values.ndim:
        raise RIndexError("incorrect number of dimensions")
    return [bounded(*arguments) for arguments in zip(subscripts, x.values.shape, x.dimnames)]


def only(subscripts: tuple[Any, ...]) -> Any:
    """The one subscript of a vector or a list."""
    if len(subscripts) != 1:
        raise RIndexError("incorrect number of dimensions")
    return subscripts[0]
