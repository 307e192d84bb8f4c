"""R's Date and difftime."""

from typing import Any, Self

import numpy as np

from rlike.base.values.scalars import NA
from rlike.base.values.storage import text_array, with_missing
from rlike.base.values.vector import Vector
from rlike.errors import UnsupportedError

SECONDS = {"secs": 1, "mins": 60, "hours": 3600, "days": 86400, "weeks": 604800}


class Date(Vector):
    """Doubles that count days since 1970-01-01."""

    __slots__ = ()
    r_class = ("Date",)
    has_own_operators = True
    is_coded = True

    def to_numpy(self) -> np.ndarray:
        return np.floor(self.values).astype("datetime64[D]")

    def texts(self) -> np.ndarray:
        texts = text_array(
            text.lstrip("0") for text in np.datetime_as_string(self.to_numpy()).tolist()
        )
        endless = np.isinf(self.values)
        texts[endless] = np.where(self.values[endless] > 0, "Inf", "-Inf").tolist()
        return with_missing(texts, self.missing())

    def scalar_at(self, position: int) -> Any:
        return self.take(np.array([position]))


class Difftime(Vector):
    """Lengths of time, counted in `units`."""

    __slots__ = ("units",)
    r_class = ("difftime",)
    has_own_operators = True
    is_coded = True

    def __init__(self, values: Any, type: str, names: Any = None, *, units: str = "days") -> None:
        super().__init__(values, type, names)
        self.units = units

    def like(self, values: np.ndarray, names: Any = None) -> Self:
        return type(self)(values, self.type, names, units=self.units)

    def scalar_at(self, position: int) -> Any:
        return self.take(np.array([position]))

    def in_units(self, units: str) -> "Difftime":
        """The same lengths in other units."""
        if units == self.units:
            return self
        values = self.values * SECONDS[self.units] / SECONDS[units]
        return Difftime(values, "double", self.labels, units=units)


def differences_from_numpy(lengths: np.ndarray) -> Difftime:
    """timedelta64 values, in days."""
    return Difftime(np.where(np.isnat(lengths), NA, lengths / np.timedelta64(1, "D")), "double")


def dates_from_numpy(times: np.ndarray) -> Date:
    """datetime64 values that all fall on midnight."""
    days, absent = times.astype("datetime64[D]"), np.isnat(times)
    if not ((days == times) | absent).all():
        raise UnsupportedError(
            "times of day (R's POSIXct) are not supported: keep the date with "
            ".dt.normalize(), or convert the times to numbers or text"
        )
    return Date(np.where(absent, NA, days.astype(np.int64)), "double")
