"""tidyr's older pivots, `gather` and `spread`, which order their results in their own ways."""

from typing import Any

import numpy as np

from rlike.base.frames.boxed import take_rows
from rlike.base.frames.frame import frame_columns, row_index
from rlike.base.frames.keys import first_rows, row_ranks
from rlike.base.functions.arguments import checked_size
from rlike.base.functions.combine import concatenate
from rlike.base.protocol import assign, to_column
from rlike.base.registry import DOTS, dots, r_function
from rlike.base.values.conversion import as_vector
from rlike.base.values.factor import Factor
from rlike.base.values.scalars import NA
from rlike.base.values.vector import Vector
from rlike.errors import RValueError, warn
from rlike.files.guessing import type_convert
from rlike.tidyverse.frames import frame_of_values, result_frame, verb_frame
from rlike.tidyverse.quoting import new_name
from rlike.tidyverse.selection import select_columns, selected_name


def _stacked(parts: list[Vector]) -> Vector:
    """Columns of different classes or levels lose them: factors become text, dates numbers."""
    if len({(x.r_class, tuple(x.levels) if isinstance(x, Factor) else ()) for x in parts}) > 1:
        warn("attributes are not identical across measure variables; they will be dropped")
    elif not isinstance(parts[0], Factor):
        return concatenate(parts[0], parts)
    bare = [
        Vector(x.texts(), "character") if isinstance(x, Factor) else Vector(x.values, x.type)
        for x in parts
    ]
    return concatenate(bare[0], bare)


@r_function("gather", package="tidyr", quoted=("key", "value", DOTS))
def gather(
    data: Any,
    key: Any = "key",
    value: Any = "value",
    *columns: Any,
    na_rm: bool = False,
    convert: bool = False,
    factor_key: bool = False,
) -> Any:
    """tidyr's `gather`: stack columns, by default all, one below another.

    >>> gather(data_frame(id=1, a=5, b=6), "test", "score", "-id")
      id test score
    1  1    a     5
    2  1    b     6
    """
    frame = verb_frame(data, "data")
    own, key, value = dict(frame_columns(frame)), new_name(key, "key"), new_name(value, "value")
    picked = list(select_columns(frame, dots(columns, {}))) if columns else list(own)
    picked = [name for name in picked if columns or name not in (key, value)]
    if not picked:
        return frame.copy()
    values = _stacked([as_vector(own.pop(name)) for name in picked])
    kept = np.flatnonzero(~(values.missing() & na_rm))
    sources, rows = np.divmod(kept, max(len(frame), 1))
    keys: Vector = Factor.from_codes(sources, picked)
    keys = (
        type_convert(keys) if convert else keys if factor_key else Vector(keys.texts(), "character")
    )
    result = {name: take_rows(x, rows) for name, x in own.items() if name not in (key, value)}
    result |= {key: keys, value: values.take(kept)}
    arrays = {name: to_column(column) for name, column in result.items()}
    return result_frame(frame, arrays, row_index(kept + 1 if na_rm else None, len(kept)))


@r_function("spread", package="tidyr", quoted=("key", "value"))
def spread(
    data: Any,
    key: Any,
    value: Any,
    fill: Any = NA,
    convert: bool = False,
    *,
    sep: str | None = None,
) -> Any:
    """tidyr's `spread`: a column for each value of `key`. Rows and new columns are sorted.

    >>> spread(data_frame(id=1, test=c("b", "a"), score=c(6, 5)), "test", "score")
      id a b
    1  1 5 6
    """
    frame = verb_frame(data, "data")
    own, key = dict(frame_columns(frame)), selected_name(frame, key, "key")
    values, keys = as_vector(own.pop(selected_name(frame, value, "value"))), own.pop(key)
    down, along = row_ranks(list(own.values()), len(frame)), row_ranks([keys], len(frame))
    sources = np.full(checked_size(along.count * down.count), -1).reshape(along.count, down.count)
    sources[along.codes, down.codes] = np.arange(len(frame))
    if np.count_nonzero(sources >= 0) < len(frame):
        raise RValueError("Each row of output must be identified by a unique combination of keys.")
    result = {name: take_rows(x, first_rows(down)) for name, x in own.items()}
    for text, rows in zip(keys.take(first_rows(along)).texts(), sources):
        column = values.take(rows)
        if not as_vector(fill).missing().all():
            column = assign(column, (Vector(column.missing()),), fill)
        name = ("<NA>" if text is None else text) if sep is None else f"{key}{sep}{text or 'NA'}"
        result[name] = type_convert(column) if convert else column
    return frame_of_values(frame, result, down.count)
