"""The private parts of pandas that frames rely on, all in one place.

Its public constructors guess dtypes anew, copy every column once more, and cost ten times as much.
"""

from dataclasses import dataclass
from typing import Any

import numpy as np
import pandas as pd
from pandas.core.internals.managers import create_block_manager_from_column_arrays

from rlike.base.registry import as_r

COPIES_ON_WRITE = int(pd.__version__.partition(".")[0]) >= 3
_FEWEST_SHARED_ROWS = 5_000  # shorter columns are as quick to copy
_MOST_SEPARATE_COLUMNS = 50  # pandas warns of frames with many more


@dataclass(slots=True)
class KeptColumn:
    """A column on its way into another frame.

    With `owners`, pandas' count of who holds the array, the two share it until either writes.
    """

    array: Any
    owners: Any = None

    def __len__(self) -> int:
        return len(self.array)


as_r.register(KeptColumn, lambda x: as_r(x.array))


def _block(frame: Any, position: int) -> Any:
    return frame._mgr.blocks[frame._mgr.blknos[position]]


def column_array(frame: Any, position: int) -> Any:
    """The array that pandas holds, not copied. `frame[name]` costs twenty times as much."""
    return frame._mgr.iget_values(position)


def kept_column(frame: Any, position: int, is_users: bool) -> KeptColumn:
    """A column for `assembled`: shared where pandas' copy-on-write guards it, or else copied.

    pandas misses a write through an extension array's `.values`, and one to a user's NumPy array
    that their frame is a view of.
    """
    array = column_array(frame, position)
    if COPIES_ON_WRITE and isinstance(array, np.ndarray) and len(array) >= _FEWEST_SHARED_ROWS:
        block = _block(frame, position)
        if not is_users or block.values.flags.owndata:
            return KeptColumn(array, block.refs)
    return KeptColumn(array.copy())


def is_sole_owner(frame: Any, position: int) -> bool:
    """Whether a write into a column's array would reach no other frame or Series."""
    return COPIES_ON_WRITE and not _block(frame, position).refs.has_reference()


def plain_index(labels: np.ndarray) -> Any:
    """An index of text or of integers, which takes the array as it is."""
    return pd.Index._simple_new(labels)


def distinct_text_index(labels: np.ndarray) -> Any:
    """An index of distinct strings, which pandas is then spared finding out."""
    index = plain_index(labels)
    index._cache.update(is_unique=True, inferred_type="string")
    return index


def assembled(kind: Any, columns: list[Any], names: Any, index: Any) -> Any:
    """A frame of kept columns, and of arrays that nothing else may hold on to."""
    arrays = [x.array if type(x) is KeptColumn else x for x in columns]
    owners = [x.owners if type(x) is KeptColumn else None for x in columns]
    consolidate = len(columns) > _MOST_SEPARATE_COLUMNS  # which copies NumPy's arrays
    axes = [names, index.view()]  # a view, since an index can be renamed in place
    manager = create_block_manager_from_column_arrays(arrays, axes, consolidate, owners)
    return kind._from_mgr(manager, axes)
