"""The few numbers among many that decide their common layout."""

import numpy as np

from rlike.settings import settings

_FEW = 500
# Up to so many digits, and within these sizes, scaling in doubles errs by far less than the margin.
_MOST_DIGITS = 11
_SIZES = (1e-280, 1e280)
_TIE_MARGIN = 1e-3


def deciding_values(values: np.ndarray, digits: int | None = None) -> list[float]:
    """Doubles to which `number_style` gives the same layout as to all of `values`."""
    digits = max(settings.digits if digits is None else digits, 1)
    if len(values) <= _FEW or digits > _MOST_DIGITS:
        return values.tolist()
    sizes = np.abs(values)
    ordinary = (sizes > _SIZES[0]) & (sizes < _SIZES[1])
    others, values, sizes = values[~ordinary], values[ordinary], sizes[ordinary]
    powers = np.floor(np.log10(sizes))
    scaled = sizes * 10 ** (digits - 1 - powers)
    mantissas = np.rint(scaled)
    sure = (np.abs(scaled - mantissas) < 0.5 - _TIE_MARGIN) & (mantissas < 10**digits)
    deciding = [_distinct(others), _distinct(values[~sure])]
    values, powers, mantissas = values[sure], powers[sure], mantissas[sure].astype(np.int64)
    if len(values):
        significant = np.full(len(values), digits)
        rows = np.arange(len(values))
        for place in range(1, digits):
            rows = rows[mantissas[rows] % 10**place == 0]
            significant[rows] -= 1
        measures = (values, -values, -powers, significant, significant - powers)
        deciding.append(values[[measure.argmax() for measure in measures]])
    return np.concatenate(deciding).tolist()


def _distinct(values: np.ndarray) -> np.ndarray:
    """By their bits, which keeps NA and NaN apart."""
    return np.unique(values.view(np.int64)).view(np.float64)
