"""R's regular time series. `tsp` is the first time, the last time and the frequency."""

from typing import Any

from rlike.base.values.array import Array
from rlike.base.values.vector import Vector

Tsp = tuple[float, float, float]


class TimeSeries(Vector):
    """One series. As in R, a subset of it is a plain vector."""

    __slots__ = ("tsp",)
    r_class = ("ts",)
    has_own_operators = True

    def __init__(self, values: Any, type: str, tsp: Tsp, names: Any = None) -> None:
        super().__init__(values, type, names)
        self.tsp = tsp

    def like(self, values: Any, names: Any = None) -> Any:
        return Vector(values, self.type, names)


class TimeMatrix(Array):
    """Several series over the same times, one in each column."""

    __slots__ = ("tsp",)
    r_class = ("mts", "ts", "matrix", "array")
    has_own_operators = True

    def __init__(self, values: Any, type: str, tsp: Tsp, columns: Any = None) -> None:
        super().__init__(values, type, (None, columns))
        self.tsp = tsp
