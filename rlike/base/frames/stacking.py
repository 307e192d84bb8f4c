"""R's `rbind` of data frames."""

from typing import Any, NamedTuple

import numpy as np
import pandas as pd

from rlike.base.frames.boxed import take_rows
from rlike.base.frames.construction import as_data_frame
from rlike.base.frames.frame import (
    Tibble,
    column_names,
    column_value,
    frame_kind,
    new_frame,
    row_labels,
)
from rlike.base.frames.internals import KeptColumn, column_array
from rlike.base.functions.combine import combine, concatenate, list_of
from rlike.base.registry import FUNCTIONS, as_r
from rlike.base.values.array import Array
from rlike.base.values.assignment import fitted_to
from rlike.base.values.conversion import as_vector
from rlike.base.values.date import Moment
from rlike.base.values.factor import Factor
from rlike.base.values.labels import label_texts, unique_names
from rlike.base.values.lists import RList, list_names
from rlike.base.values.vector import Vector
from rlike.errors import RValueError, warn


class _Block(NamedTuple):
    """The rows that one argument adds."""

    tag: str
    columns: list[Any]  # a frame's arrays, or else R values
    labels: np.ndarray | None  # a frame's row names
    is_vector: bool = False


def _in_order(names: list[str], own: list[Any] | None, columns: list[Any]) -> list[Any]:
    if len(columns) != len(names):
        raise RValueError("numbers of columns of arguments do not match")
    if own is None or own == names:
        return columns
    if sorted(own) != sorted(names):
        raise RValueError("names do not match previous names")
    return [columns[own.index(name)] for name in names]


def _block(tag: str, x: Any, names: list[str], position: int) -> _Block:
    if isinstance(x, pd.DataFrame):
        arrays = [column_array(x, i) for i in range(x.shape[1])]
        return _Block(tag, _in_order(names, column_names(x), arrays), row_labels(x))
    if isinstance(x, RList):
        columns = _in_order(names, list_names(x), list(map(as_r, x)))
        if len(set(map(len, columns))) > 1:
            raise RValueError("invalid list argument: all variables should have the same length")
        return _Block(tag, columns, None)
    row = as_vector(x).with_names(None)
    if len(names) % len(row):
        problem = f"is not a multiple of vector length {len(row)} of arg {position}"
        warn(f"number of columns of result, {len(names)}, {problem}")
    cells = [take_rows(row, np.array([i % len(row)])) for i in range(len(names))]
    return _Block(tag, cells, None, True)


def stacked_as_stored(arrays: list[Any]) -> Any:
    """pandas' arrays end to end, with no conversion. None unless they are stored alike."""
    first, dtype = arrays[0], arrays[0].dtype
    if any(array.dtype != dtype for array in arrays):
        return None
    if isinstance(first, np.ndarray):
        return np.concatenate(arrays) if dtype.kind in "biuf" else None
    if isinstance(dtype, pd.CategoricalDtype):  # equal dtypes may order their levels otherwise
        alike = all(array.categories.equals(first.categories) for array in arrays)
    else:
        alike = isinstance(dtype, pd.StringDtype)
    return first._concat_same_type(arrays) if alike else None


def _stacked_factor(first: Factor, parts: list[Any], from_frames: list[Any]) -> Factor:
    """Only the factors and text of frames add levels."""
    found = [p.levels if isinstance(p, Factor) else p.values for p in from_frames if _has_labels(p)]
    levels = [v for v in dict.fromkeys(v for own in found for v in own) if v is not None]
    ordered = all(part.ordered for part in parts if isinstance(part, Factor))
    blank = Factor([], [*levels, None] if None in first.levels else levels, ordered)
    return blank.like(np.concatenate([fitted_to(blank, part).values for part in parts]))


def _has_labels(x: Any) -> bool:
    return isinstance(x, Factor) or x.type == "character"


def _stacked(blocks: list[_Block], names: list[str], column: int) -> Any:
    parts = [block.columns[column] for block in blocks]
    only_frames = all(block.labels is not None for block in blocks)
    if only_frames and (stored := stacked_as_stored(parts)) is not None:
        return KeptColumn(stored)
    parts = [column_value(part, names, column) for part in parts]
    from_frames = [part for part, block in zip(parts, blocks) if block.labels is not None]
    first = (from_frames or parts)[0]
    if any(isinstance(part, RList) for part in parts):
        return combine([("", part) for part in parts])
    if isinstance(first, Array) and first.values.ndim == 2:
        return FUNCTIONS["rbind"].function(*parts, deparse_level=0)
    if isinstance(first, Factor):
        return _stacked_factor(first, parts, from_frames or parts)
    if isinstance(first, Moment):
        return first.like(np.concatenate([fitted_to(first, part).values for part in parts]))
    vectors = [
        Vector(p.texts(), "character") if isinstance(p, Factor) else as_vector(p) for p in parts
    ]
    return concatenate(vectors[0], vectors)


def _row_names(blocks: list[_Block]) -> Any:
    """Rows are numbered on until a frame or a list brings names. Repeats get a digit added."""
    pieces, count, automatic = [], 0, True
    for tag, columns, labels, is_vector in blocks:
        numbers = np.arange(1, len(columns[0]) + 1)
        numbered = labels is None or (automatic and np.array_equal(labels, numbers))
        own = numbers if labels is None else labels
        if tag:
            texts = [tag] if len(own) == 1 else [f"{tag}.{name}" for name in label_texts(own)]
            pieces.append(np.array(texts, object))
        else:
            pieces.append(numbers + count if numbered else own)
        automatic = automatic and (is_vector or np.array_equal(pieces[-1], numbers + count))
        count += len(numbers)
    if automatic:
        return None
    if all(piece.dtype.kind == "i" for piece in pieces):
        joined = np.concatenate(pieces)
        if pd.Index(joined).is_unique:
            return joined
    return unique_names((name for piece in pieces for name in label_texts(piece)), sep="")


def stack_frames(pairs: list[tuple[str, Any]], make_row_names: bool = True) -> Any:
    """Frames, matrices, lists and vectors, one above another. At least one is a frame."""
    pairs = [
        (tag, as_data_frame(x) if isinstance(x, Array) and x.ndim == 2 else x) for tag, x in pairs
    ]
    frames = [x for _, x in pairs if isinstance(x, pd.DataFrame)]
    filled = [
        (tag, x)
        for tag, x in pairs
        if x is not None and (len(x) if isinstance(x, RList) else x.size)
    ]
    if not filled:
        return next((frame for frame in frames if frame.shape[1]), frames[0]).copy()
    template = next((frame for frame in frames if frame.size), None)
    if template is None:
        first = filled[0][1]  # as in R, a vector then names the columns after its own values
        template = as_data_frame(
            first if isinstance(first, RList) else list_of(as_vector(first).with_names(None))
        )
    names = column_names(template)
    blocks = [_block(tag, x, names, i) for i, (tag, x) in enumerate(filled, 1)]
    columns = [_stacked(blocks, names, i) for i in range(len(names))]
    kind = frame_kind(template)
    rows = _row_names(blocks) if make_row_names and not issubclass(kind, Tibble) else None
    return new_frame(zip(names, columns), rows, kind).__finalize__(template)
