"""Columns that pass unchanged into a new frame. Like R, pandas 3 can share them until a write."""

from typing import Any

import pandas as pd

from rlike.base.registry import as_r

PANDAS_3 = int(pd.__version__.partition(".")[0]) >= 3
# A copy is the quicker for shorter columns, and pandas warns of frames with many separate ones.
_FEWEST_ROWS, _MOST_COLUMNS = 50_000, 50


class SharedColumn:
    """A column of one frame on its way into another."""

    def __init__(self, series: Any) -> None:
        self.series = series

    def __len__(self) -> int:
        return len(self.series)


as_r.register(SharedColumn, lambda x: as_r(x.series))


def shared_columns(frame: Any) -> list[SharedColumn] | None:
    """Every column of a frame, or None where they are better copied."""
    rows, columns = frame.shape
    if not (PANDAS_3 and rows >= _FEWEST_ROWS and columns <= _MOST_COLUMNS):
        return None
    return [SharedColumn(frame.iloc[:, i]) for i in range(columns)]


def frame_with_shared(names: Any, arrays: list[Any], index: Any, kind: Any) -> Any:
    """A frame of shared columns, and of new arrays that nothing else holds."""
    columns = (
        x.series.set_axis(index)
        if isinstance(x, SharedColumn)
        else pd.Series(x, index, x.dtype, copy=False)
        for x in arrays
    )
    frame = kind(dict(enumerate(columns)), index, copy=False)
    frame.columns = names
    return frame
