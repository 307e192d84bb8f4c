"""The data frame, and the reading and building of any pandas frame by R's rules."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, ClassVar

import numpy as np
import pandas as pd

from rlike.base.frames.boxed import missing_rows, take_rows
from rlike.base.frames.internals import (
    KeptColumn,
    assembled,
    column_array,
    distinct_text_index,
    kept_column,
    plain_index,
)
from rlike.base.protocol import Indexer, class_of, render, to_column
from rlike.base.registry import FUNCTIONS, as_r
from rlike.base.values.atomic import apply_operator
from rlike.base.values.conversion import as_vector
from rlike.base.values.from_arrays import from_array, stored_strings
from rlike.base.values.labels import as_labels, label_texts, unique_names
from rlike.base.values.lists import RList
from rlike.base.values.storage import missing, pick, text_array
from rlike.errors import RError, RTypeError

_FEW_ROWS = 200

pd.api.extensions.register_dataframe_accessor("r")(Indexer)
pd.api.extensions.register_series_accessor("r")(Indexer)


def _arithmetic(operator: str, name: str) -> Callable[[Any, Any], Any]:
    """R's operator, with a number, an R list, a column or such a frame. Otherwise, pandas'."""
    inherited, is_reflected = getattr(pd.DataFrame, name), name.startswith("__r")

    def method(self: Any, other: Any) -> Any:
        if not (isinstance(other, Frame | RList | int | float) or _runs_down(self, other)):
            return inherited(self, other)
        return apply_operator(operator, *((other, self) if is_reflected else (self, other)))

    return method


def _runs_down(frame: Any, x: Any) -> bool:
    """Whether `x` is a Series along the rows, which pandas would match to no column at all."""
    is_column = isinstance(x, pd.Series) and x.index.equals(frame.index)
    return is_column and not frame.columns.isin(x.index).any()


class Frame(pd.DataFrame):
    """A pandas frame that prints as R's data.frame does.

    `r_attrs` holds R's other attributes, such as "na.action". It is replaced, never written to.
    """

    r_class: ClassVar[tuple[str, ...]] = ("data.frame",)
    r_attrs: Mapping[str, Any] = {}
    _metadata: ClassVar[list[str]] = ["r_attrs"]

    __add__, __radd__ = _arithmetic("+", "__add__"), _arithmetic("+", "__radd__")
    __sub__, __rsub__ = _arithmetic("-", "__sub__"), _arithmetic("-", "__rsub__")
    __mul__, __rmul__ = _arithmetic("*", "__mul__"), _arithmetic("*", "__rmul__")
    __truediv__, __rtruediv__ = _arithmetic("/", "__truediv__"), _arithmetic("/", "__rtruediv__")
    __pow__, __rpow__ = _arithmetic("^", "__pow__"), _arithmetic("^", "__rpow__")
    __floordiv__ = _arithmetic("%/%", "__floordiv__")
    __rfloordiv__ = _arithmetic("%/%", "__rfloordiv__")
    __mod__, __rmod__ = _arithmetic("%%", "__mod__"), _arithmetic("%%", "__rmod__")

    @property
    def _constructor(self) -> type["Frame"]:
        return type(self)

    def __repr__(self) -> str:
        try:
            return "\n".join(render(self))
        except RError:
            if _has_r_columns(self):
                raise
        return repr(pd.DataFrame(self))  # as after pandas' `.T`, which mixes types in a column

    def _repr_html_(self) -> None:
        return None  # Jupyter then shows R's text


class Tibble(Frame):
    """A frame with a tibble's printing and subsetting."""

    r_class: ClassVar[tuple[str, ...]] = ("tbl_df", "tbl", "data.frame")


def new_frame(
    columns: Mapping[str, Any] | Iterable[tuple[str, Any]],
    row_names: Any = None,
    kind: type[Frame] = Frame,
    rows: int = 0,
) -> Any:
    """A frame of R values of equal length. `rows` counts only if nothing else gives the height."""
    pairs = list(columns.items() if isinstance(columns, Mapping) else columns)
    arrays = [x if isinstance(x, KeptColumn) else to_column(as_r(x)) for _, x in pairs]
    index = row_index(as_labels(row_names), len(arrays[0]) if arrays else rows)
    return frame_of_arrays([name for name, _ in pairs], arrays, index, kind)


def with_columns(frame: Any, columns: Iterable[Any], kind: type[Frame] | None = None) -> Any:
    """Other R values under a frame's column and row names."""
    arrays = [to_column(column) for column in columns]
    return frame_of_arrays(column_names(frame), arrays, frame.index, kind or frame_kind(frame))


def frame_of_arrays(names: Sequence[Any], arrays: list[Any], index: Any, kind: type[Frame]) -> Any:
    """A frame that takes over pandas' own arrays: new ones, or those from `kept_arrays`."""
    if len(lengths := dict.fromkeys([len(index), *map(len, arrays)])) > 1:
        counts = ", ".join(map(str, lengths))
        raise RTypeError(f"arguments imply differing number of rows: {counts}")
    return assembled(kind, arrays, plain_index(text_array(names)), index)


def row_index(labels: np.ndarray | None, rows: int = 0) -> Any:
    """Row names as a pandas index, whose integers count from 0."""
    if labels is None:
        return pd.RangeIndex(rows)
    return plain_index(labels - 1 if labels.dtype.kind == "i" else labels.copy())


def frame_kind(frame: Any) -> type[Frame]:
    """The class of the frames that derive from this one."""
    return frame._constructor if isinstance(frame, Frame) else Frame


def has_automatic_row_names(frame: Any) -> bool:
    """Whether R would store no row names for this frame."""
    index = frame.index
    plain_range = isinstance(index, pd.RangeIndex) and index.name is None
    return isinstance(frame, Tibble) or (plain_range and index.start == 0 and index.step == 1)


def row_labels(frame: Any) -> np.ndarray:
    """R's row names, as stored labels."""
    index = frame.index
    if has_automatic_row_names(frame):
        return np.arange(1, len(index) + 1)
    labels = _index_labels(index)
    return labels if _has_distinct_labels(index) else distinct_row_names(labels)


def _has_distinct_labels(index: Any) -> bool:
    """Labels of other types may differ and yet have the same text."""
    return index.inferred_type in ("integer", "string") and index.is_unique


def _index_labels(index: Any) -> np.ndarray:
    if isinstance(index, pd.MultiIndex):
        return text_array(map(_label_text, index))
    if index.dtype == np.object_ and index.inferred_type == "string":
        return index.values.copy()
    if index.dtype.kind in "iu" and not index.hasnans:
        return index.to_numpy(np.int64) + (index.name is None)
    if index.dtype.kind in "iufb":
        return text_array(text or "NA" for text in as_vector(index).texts())
    texts = index.astype(str) if index.dtype.kind == "M" else map(str, index.tolist())
    return np.where(index.isna(), np.array("NA", object), text_array(texts))


def distinct_row_names(labels: np.ndarray) -> np.ndarray:
    """Row names made unique, as R does when rows repeat: 1, 1.1, 1.2."""
    if labels.dtype.kind == "O":
        return text_array(unique_names("NA" if text is None else text for text in labels))
    names, repeats = [], dict.fromkeys(numbers := labels.tolist(), 0)
    for number in numbers:  # no such name can be taken already, which spares a search
        count = repeats[number]
        names.append(f"{number}.{count}" if count else f"{number}")
        repeats[number] = count + 1
    return text_array(names)


def column_names(frame: Any) -> list[str]:
    """The column names, as text."""
    index = frame.columns
    names = stored_strings(index.array) if isinstance(index.dtype, pd.StringDtype) else index
    return [name if type(name) is str else _label_text(name) for name in names.tolist()]


def _label_text(label: Any) -> str:
    """The levels of a MultiIndex are joined by dots."""
    if not isinstance(label, tuple):
        return str(label)
    return ".".join(filter(None, map(str, label)))


def column_value(array: Any, names: Any, position: int) -> Any:
    """One of pandas' arrays as an R value of its own. An error names it as `names[position]`."""
    try:
        return from_array(array.copy()) if type(array) is np.ndarray else as_r(array)
    except RError as error:
        raise type(error)(f"column '{names[position]}': {error}") from None


def column_at(frame: Any, position: int) -> Any:
    """One column as an R value."""
    return column_value(column_array(frame, position), frame.columns, position)


def missing_at(frame: Any, position: int) -> np.ndarray:
    """Which rows of one column hold an NA."""
    array = column_array(frame, position)
    if isinstance(array.dtype, pd.CategoricalDtype | pd.StringDtype):  # slow to convert
        return array.isna()
    if isinstance(array, np.ndarray) and array.dtype.kind in "biuf":
        return missing(array)
    return missing_rows(column_at(frame, position))


def frame_columns(frame: Any) -> list[tuple[str, Any]]:
    """Every column's name and R value."""
    return [(name, column_at(frame, i)) for i, name in enumerate(column_names(frame))]


def _has_r_columns(frame: Any) -> bool:
    try:
        frame_columns(frame)
    except RError:
        return False
    return True


def frame_as_list(frame: Any) -> RList:
    """R's `as.list` of a frame."""
    return RList([column for _, column in frame_columns(frame)], column_names(frame))


def kept_arrays(frame: Any, columns: Iterable[int]) -> list[Any]:
    """Some columns for another frame, such that a write to one frame does not reach the other."""
    return [kept_column(frame, i, is_users=not isinstance(frame, Frame)) for i in columns]


def taken_arrays(frame: Any, rows: np.ndarray, columns: Iterable[int]) -> list[Any]:
    """Rows of some of pandas' arrays, by position from 0, where -1 gives NA."""
    if rows.min(initial=0) >= 0:
        return [column_array(frame, i).take(rows) for i in columns]
    return [to_column(take_rows(column_at(frame, i), rows)) for i in columns]


def take_frame(frame: Any, rows: np.ndarray | None, columns: Iterable[int] | None = None) -> Any:
    """Rows (-1 gives NA) and columns by position from 0; None takes them all."""
    names = column_names(frame)
    columns = range(len(names)) if columns is None else list(columns)
    if rows is None:
        arrays, index = kept_arrays(frame, columns), frame.index
    else:
        arrays, index = taken_arrays(frame, rows, columns), _taken_index(frame, rows)
    result = frame_of_arrays([names[i] for i in columns], arrays, index, frame_kind(frame))
    result = result.__finalize__(frame)
    if result.r_attrs and len(columns) != len(names):
        result.r_attrs = {}  # they follow a choice of rows, but not one of columns
    return result


def _taken_index(frame: Any, rows: np.ndarray) -> Any:
    if isinstance(frame, Tibble):
        return pd.RangeIndex(len(rows))
    if rows.min(initial=0) < 0:
        return distinct_text_index(distinct_row_names(pick(label_texts(row_labels(frame)), rows)))
    labels = _taken_labels(frame, rows)
    return (
        distinct_text_index(distinct_row_names(labels)) if has_repeats(rows) else row_index(labels)
    )


def has_repeats(rows: np.ndarray) -> bool:
    """Whether a row is taken twice. No position may be negative."""
    if len(rows) <= _FEW_ROWS:
        return len(set(rows.tolist())) < len(rows)
    return not (rows[1:] > rows[:-1]).all() and np.bincount(rows).max() > 1


def _taken_labels(frame: Any, rows: np.ndarray) -> np.ndarray:
    """Some row names. A few rows of a long frame must not cost as much as all of them."""
    index = frame.index
    if has_automatic_row_names(frame):
        return rows + 1
    if _has_distinct_labels(index) and not index.hasnans:
        return _index_labels(index.take(rows))
    return row_labels(frame)[rows]


def as_frame(data: Any, name: str = "data") -> Any:
    """A `data=` argument as a pandas frame."""
    if isinstance(data, pd.DataFrame):
        return data
    if isinstance(data, Mapping | RList):
        return FUNCTIONS["as.data.frame"].function(data, check_names=False)
    if class_of(data) in ("table", "xtabs"):
        return FUNCTIONS["as.data.frame"].function(data)
    if hasattr(type(data), "to_pandas") and not hasattr(data, "r"):
        return as_frame(data.to_pandas(), name)
    if isinstance(data, np.ndarray) and data.dtype.names:
        return pd.DataFrame(data)
    what = "a matrix or an array" if np.ndim(data) > 1 else f"a '{class_of(data)}' object"
    raise RTypeError(f"'{name}' must be a data.frame, not {what}")
