"""R's Date, POSIXct and difftime."""

from typing import Any, Self

import numpy as np

from rlike.base.values.scalars import NA
from rlike.base.values.storage import convert, text_array, with_missing
from rlike.base.values.vector import Vector
from rlike.errors import UnsupportedError

SECONDS = {"secs": 1, "mins": 60, "hours": 3600, "days": 86400, "weeks": 604800}
_LAST_DAY = 2**31 * 365  # R counts years in an integer


class Moment(Vector):
    """Doubles that count the time since 1970 began."""

    __slots__ = ()
    has_own_operators = True
    is_coded = True

    def printed_texts(self) -> np.ndarray:
        """The values of R's `format`, with None for NA."""
        return self.texts()

    def scalar_at(self, position: int) -> Any:
        return self.take(np.array([position]))


class Date(Moment):
    """Days."""

    __slots__ = ()
    r_class = ("Date",)

    def to_numpy(self) -> np.ndarray:
        return np.floor(self.values).astype("datetime64[D]")

    def texts(self) -> np.ndarray:
        written = np.datetime_as_string(self.to_numpy()).tolist()
        texts = text_array(text.lstrip("0") for text in written)
        special = ~np.isfinite(self.values)
        texts[special] = convert(self.values[special], "double", "character")
        return with_missing(texts, ~special & (np.abs(self.values) > _LAST_DAY))


class DateTime(Moment):
    """Seconds, shown in UTC, which is the time zone that readr and readxl give."""

    __slots__ = ()
    r_class = ("POSIXct", "POSIXt")

    def to_numpy(self) -> np.ndarray:
        return np.round(self.values * 1e6).astype("datetime64[us]")

    def _written(self, unit: Any) -> np.ndarray:
        texts = np.datetime_as_string(self.to_numpy(), unit).tolist()
        return with_missing(text_array(text.replace("T", " ") for text in texts), self.missing())

    def texts(self) -> np.ndarray:
        texts = (text and text.rstrip("0").rstrip(".") for text in self._written("us"))
        return text_array(text and text.removesuffix(" 00:00:00") for text in texts)

    def printed_texts(self, with_time: bool = False) -> np.ndarray:
        timed = with_time or np.nan_to_num(self.values % SECONDS["days"]).any()
        return self._written("s" if timed else "D")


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
            "times of day are supported only in UTC: say that they are, with "
            '.dt.tz_localize("UTC") or .dt.tz_convert("UTC"), or keep the date with .dt.normalize()'
        )
    return Date(np.where(absent, NA, days.astype(np.int64)), "double")


def times_from_numpy(times: np.ndarray) -> DateTime:
    """datetime64 values in UTC."""
    seconds = times.astype("datetime64[us]").astype(np.int64) / 1e6
    return DateTime(np.where(np.isnat(times), NA, seconds), "double")
