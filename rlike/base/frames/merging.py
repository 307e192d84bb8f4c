"""R's `merge`, with R's order of rows."""

from typing import Any

import numpy as np
import pandas as pd

from rlike.base.frames.boxed import take_rows
from rlike.base.frames.construction import Columns, as_frame_named
from rlike.base.frames.frame import column_names, frame_columns, new_frame, row_labels
from rlike.base.frames.keys import (
    Ranks,
    column_ranks,
    first_rows,
    matching_pairs,
    row_ranks,
    stable_order,
)
from rlike.base.functions.combine import concatenate
from rlike.base.registry import r_function
from rlike.base.values.conversion import as_texts, as_vector
from rlike.base.values.distinct import factorize
from rlike.base.values.factor import Factor
from rlike.base.values.labels import label_texts
from rlike.base.values.storage import text_array
from rlike.base.values.vector import Vector
from rlike.errors import RValueError, did_you_mean, warn


@r_function("merge")
def merge(
    x: Any,
    y: Any,
    by: Any = ...,
    by_x: Any = ...,
    by_y: Any = ...,
    all: bool = False,
    all_x: Any = ...,
    all_y: Any = ...,
    sort: bool = True,
    suffixes: Any = (".x", ".y"),
) -> pd.DataFrame:
    """R's `merge`: join two frames on the columns that they share, or on `by`.

    >>> merge(data_frame(k=c(2, 1), a=c("u", "v")), data_frame(k=c(2, 3), b=c(5, 6)), all_x=True)
      k a  b
    1 1 v NA
    2 2 u  5
    """
    x, y = as_frame_named(x, "x"), as_frame_named(y, "y")
    if by is ...:
        by = [name for name in dict.fromkeys(column_names(x)) if name in column_names(y)]
    x_keys, x_rest = _keys_and_rest(x, by if by_x is ... else by_x)
    y_keys, y_rest = _keys_and_rest(y, by if by_y is ... else by_y)
    if len(x_keys) != len(y_keys):
        raise RValueError("'by.x' and 'by.y' specify different numbers of columns")
    if x_keys:
        keep = (bool(all if all_x is ... else all_x), bool(all if all_y is ... else all_y))
        keys, x_rows, y_rows = _matched(x_keys, y_keys, keep, sort)
    else:
        keys, (y_rows, x_rows) = [], np.divmod(np.arange(len(x) * len(y)), max(len(x), 1))
    x_suffix, y_suffix = as_texts(suffixes)
    x_names, y_names = ({name for name, _ in part} for part in (x_keys + x_rest, y_rest))
    columns = [
        *keys,
        *((n + x_suffix * (n in y_names), take_rows(column, x_rows)) for n, column in x_rest),
        *((n + y_suffix * (n in x_names), take_rows(column, y_rows)) for n, column in y_rest),
    ]
    names = pd.Index([name for name, _ in columns])
    for name in names[names.duplicated()].unique():
        warn(f"column name ‘{name}’ is duplicated in the result")
    return new_frame(columns, rows=len(x_rows))


def _keys_and_rest(frame: Any, by: Any) -> tuple[Columns, Columns]:
    """`by` gives names or positions, where "row.names" or 0 stands for the row names."""
    columns, names, by = frame_columns(frame), column_names(frame), as_vector(by)
    if by.type == "character":
        known = ["row.names", *names]
        for name in by.values:
            if known.count(name) != 1:
                hint = "" if name in known else did_you_mean(str(name), names)
                raise RValueError(f"'by' must specify a uniquely valid column: '{name}'{hint}")
        positions = [known.index(name) for name in by.values]
    elif by.type == "logical":
        if len(by) not in (0, len(names)):
            raise RValueError("'by' must match number of columns")
        positions = (np.flatnonzero(by.values) + 1).tolist()
    elif ((by.values >= 0) & (by.values <= len(names))).all():
        positions = by.values.astype(int).tolist()
    else:
        raise RValueError("'by' must match numbers of columns")
    keys = [
        columns[i - 1] if i else ("Row.names", Vector(label_texts(row_labels(frame)), "character"))
        for i in dict.fromkeys(positions)
    ]
    return keys, [column for i, column in enumerate(columns, 1) if i not in positions]


def _matched(
    x_keys: Columns, y_keys: Columns, keep: tuple[bool, bool], sort: bool
) -> tuple[Columns, np.ndarray, np.ndarray]:
    """The key columns of the result, and the row of x and of y (or -1) behind each of its rows."""
    height = len(x_keys[0][1])
    ranks = _key_ranks([[x, y] for (_, x), (_, y) in zip(x_keys, y_keys)])
    (x_matched, x_alone), (y_matched, y_alone) = _in_r_order(ranks, height)
    x_alone, y_alone = x_alone[: None if keep[0] else 0], y_alone[: None if keep[1] else 0]
    y_ranks = Ranks(ranks.codes[height + y_matched], ranks.count)
    x_places, y_places = matching_pairs(ranks.codes[x_matched], y_ranks)
    x_rows = np.concatenate([x_matched[x_places], x_alone, np.full(len(y_alone), -1)])
    y_rows = np.concatenate([y_matched[y_places], np.full(len(x_alone), -1), y_alone])
    sources = np.where(x_rows < 0, height + y_rows, x_rows)
    keys = [
        (name, (_appended(x, y) if len(y_alone) else x).take(sources))
        for (name, x), (_, y) in zip(x_keys, y_keys)
    ]
    if not sort:
        return keys, x_rows, y_rows
    is_lone_vector = len(keys) == 1 and not isinstance(keys[0][1], Factor)
    by_own_order = len(x_alone) or len(y_alone) or is_lone_vector
    order = stable_order(
        row_ranks([key for _, key in keys], len(sources))
        if by_own_order
        else Ranks(ranks.codes[sources], ranks.count)
    )
    return [(name, key.take(order)) for name, key in keys], x_rows[order], y_rows[order]


def _key_ranks(pairs: list[list[Any]]) -> Ranks:
    """One key is compared by value. Several are pasted together, so 10 sorts before 9."""
    if len(pairs) == 1:
        parts = [Vector(x.texts(), "character") if isinstance(x, Factor) else x for x in pairs[0]]
        return column_ranks(concatenate(parts[0], parts))
    texts = [np.concatenate([x.texts(), y.texts()]) for x, y in pairs]
    pasted = ("\r".join("NA" if text is None else text for text in row) for row in zip(*texts))
    return column_ranks(Vector(text_array(pasted), "character"))


def _appended(x: Any, y: Any) -> Any:
    if isinstance(x, Factor) and not isinstance(y, Factor):
        codes, levels = factorize(y.texts())
        y = Factor.from_codes(codes, levels.tolist())
    elif isinstance(y, Factor) and not isinstance(x, Factor):
        y = Vector(y.texts(), "character")
    return concatenate(x, [x, y])


def _in_r_order(ranks: Ranks, height: int) -> list[tuple[np.ndarray, np.ndarray]]:
    """For x and for y: the rows that have a match, and the rest.

    R's order within a key is that of an unstable sort, by where the key first occurs in x.
    """
    x_ranks, y_ranks = np.split(ranks.codes, [height])
    in_y = np.bincount(y_ranks, minlength=ranks.count) > 0
    place = (first_rows(Ranks(x_ranks, ranks.count)) + 1) * in_y
    sides = []
    for keys in (place[x_ranks], place[y_ranks]):
        alone, matched = np.split(_shell_order(keys), [np.count_nonzero(keys == 0)])
        sides.append((matched, alone))
    return sides


def _shell_order(keys: np.ndarray) -> np.ndarray:
    """The order that Shell's sort gives with Knuth's gaps (1, 4, 13, ...), which is not stable."""
    size, gap = len(keys), 1
    while gap <= size // 9:
        gap = 3 * gap + 1
    order, padded = np.arange(size), np.append(keys, keys.max(initial=0) + 1)
    while gap:
        grid = np.append(order, np.full(-size % gap, size)).reshape(-1, gap)
        moves = np.argsort(padded[grid], axis=0, kind="stable")
        order, gap = np.take_along_axis(grid, moves, 0).ravel()[:size], gap // 3
    return order
