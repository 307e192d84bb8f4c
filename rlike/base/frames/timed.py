"""A time series as a pandas column: nullable numbers that remember their times.

Only a copy or a view of the whole inherits them. pandas builds any other array afresh, so a subset
or a reordering is plain numbers, as it is in R.
"""

from typing import Any

import numpy as np
import pandas as pd
from pandas.api.extensions import ExtensionArray

from rlike.base.protocol import to_column
from rlike.base.registry import as_r
from rlike.base.values.scalars import has_payload
from rlike.base.values.series import TimeSeries, Tsp


class _Timed(ExtensionArray):
    tsp: Tsp | None = None

    def at_times(self, tsp: Tsp | None) -> Any:
        self.tsp = tsp
        return self

    def copy(self) -> Any:
        return super().copy().at_times(self.tsp)

    def view(self, dtype: Any = None) -> Any:
        return super().view(dtype).at_times(self.tsp)


class _TimedDoubles(_Timed, pd.arrays.FloatingArray):
    pass


class _TimedIntegers(_Timed, pd.arrays.IntegerArray):
    pass


@to_column.register(TimeSeries)
def _timed_column(x: TimeSeries) -> Any:
    if x.type == "integer":
        return _TimedIntegers(np.nan_to_num(x.values).astype(np.int64), x.missing()).at_times(x.tsp)
    plain = to_column(x.like(x.values))
    if x.type == "double":
        return _TimedDoubles(plain, has_payload(x.values)).at_times(x.tsp)
    return plain


@as_r.register(_Timed)
def _from_timed(array: _Timed) -> Any:
    x = as_r.dispatch(ExtensionArray)(array)
    return x if array.tsp is None else TimeSeries(x.values, x.type, array.tsp)
