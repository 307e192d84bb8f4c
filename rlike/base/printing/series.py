"""The printed form of time series."""

import numpy as np

from rlike.base.functions.series import period_of, times_of
from rlike.base.printing.arrays import array_lines
from rlike.base.printing.cells import cell_texts
from rlike.base.printing.vectors import vector_lines
from rlike.base.protocol import render
from rlike.base.values.array import Array
from rlike.base.values.series import TimeMatrix, TimeSeries, Tsp
from rlike.formatting.numbers import format_number, format_numbers
from rlike.formatting.width import justified

_PERIOD_NAMES = {
    4: ["Qtr1", "Qtr2", "Qtr3", "Qtr4"],
    12: ["Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"],
}


def _header(tsp: Tsp) -> list[str]:
    first, last, frequency = tsp

    def written(time: float) -> str:
        parts = [time] if frequency == 1 else period_of(time, frequency)
        texts = [format_number(part, 15) for part in parts]
        return texts[0] if len(texts) == 1 else f"c({', '.join(texts)})"

    return [
        "Time Series:",
        f"Start = {written(first)} ",
        f"End = {written(last)} ",
        f"Frequency = {format_number(frequency, 15)} ",
    ]


def _calendar(x: TimeSeries | TimeMatrix) -> tuple[np.ndarray, np.ndarray] | None:
    """Each observation's year, and its month or quarter from 0; None for other frequencies."""
    first, _, frequency = x.tsp
    if frequency not in _PERIOD_NAMES or len(period_of(first, frequency)) == 1:
        return None
    return np.divmod(round(first * frequency) + np.arange(len(x)), int(frequency))


@render.register(TimeSeries)
def _series_lines(x: TimeSeries, digits: int | None = None) -> list[str]:
    calendar = _calendar(x)
    if calendar is None:
        return _header(x.tsp) + vector_lines(
            x.like(x.values, x.labels), digits, quote=False, right=True
        )
    (years, periods), names = calendar, _PERIOD_NAMES[int(x.tsp[2])]
    cells = np.full((years[-1] - years[0] + 1, len(names)), "", object)
    texts = cell_texts(x.values, x.type, digits, na="NA")
    cells[years - years[0], periods] = justified(texts, left=x.type == "character")
    shown = periods if len(cells) == 1 else np.arange(len(names))
    labels = (np.arange(years[0], years[-1] + 1), [names[i] for i in shown])
    return array_lines(Array(cells[:, shown], "character", labels), quote=False, right=True)


@render.register(TimeMatrix)
def _matrix_lines(x: TimeMatrix, digits: int | None = None) -> list[str]:
    calendar = _calendar(x)
    if calendar is None:
        header, labels = _header(x.tsp), format_numbers(times_of(x).tolist())
    elif x.tsp[2] == 12:
        header, labels = [], [f"{_PERIOD_NAMES[12][i]} {year}" for year, i in zip(*calendar)]
    else:
        header, labels = [], [f"{year} Q{i + 1}" for year, i in zip(*calendar)]
    plain = Array(x.values, x.type, (labels, x.dimnames[1]), attrs=x.attrs)
    return header + array_lines(plain, digits, quote=False, right=True)
