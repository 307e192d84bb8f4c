"""Finding the distinct values of an array, so that work is done once for each.

A long column of text mostly holds a few strings many times over. Comparing their addresses, as R
does, spares hashing every one.
"""

from collections.abc import Callable
from typing import Any

import numpy as np
import pandas as pd

from rlike.base.values.scalars import has_payload

_SAMPLE = 4096
_FEW = 200


def addresses(objects: np.ndarray) -> np.ndarray:
    """The `id` of each element of an object array."""
    return np.frombuffer(objects.tobytes(), np.intp).reshape(objects.shape)


def factorize(values: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """`pandas.factorize`: the distinct values in order of appearance, and -1 for missing ones."""
    if values.dtype.kind != "O":
        return pd.factorize(values, size_hint=_SAMPLE if has_many_repeats(values) else None)
    if (shared := shared_values(values)) is None:
        return pd.factorize(values)
    positions, objects = shared
    codes, distinct = pd.factorize(objects)
    return (positions if len(distinct) == len(objects) else codes[positions]), distinct


def equality_codes(values: np.ndarray) -> tuple[np.ndarray, int]:
    """Whole numbers from 0 that are equal where stored values are, and a bound above them.

    NA equals NA here, and differs from NaN.
    """
    if values.dtype.kind in "bi" and len(values):
        least = int(values.min())
        if (span := int(values.max()) - least + 1) <= 2 * len(values) + _SAMPLE:
            return values - least, span
    codes, distinct = factorize(values)
    if np.count_nonzero(absent := codes < 0):
        is_na = has_payload(values[absent]) if values.dtype.kind == "f" else True
        codes[absent] = np.where(is_na, len(distinct) + 1, len(distinct))
    return codes, len(distinct) + 2


def first_places(codes: np.ndarray, count: int) -> np.ndarray:
    """Where each of `count` codes first occurs, or -1."""
    first = np.full(count, -1)
    first[codes[::-1]] = np.arange(len(codes) - 1, -1, -1)
    return first


def shared_values(values: np.ndarray) -> tuple[np.ndarray, np.ndarray] | None:
    """Each element's position among the distinct ones, and those; None if too few repeat.

    Strings are told apart by their addresses and numbers by their bits, so NA is a value too.
    """
    if not has_many_repeats(values):
        return None
    positions, distinct = pd.factorize(_keys(values), size_hint=_SAMPLE)
    examples = np.empty(len(distinct), np.intp)
    examples[positions] = np.arange(len(values))
    return positions, values[examples]


def has_many_repeats(values: np.ndarray) -> bool:
    """Whether a long array repeats a tenth of a sample. This chooses a route, never a result."""
    if len(values) <= _FEW:
        return False
    sample = _keys(values[:: len(values) // _SAMPLE + 1])
    return 10 * len(pd.unique(sample)) <= 9 * len(sample)


def _keys(values: np.ndarray) -> np.ndarray:
    return addresses(values) if values.dtype.kind == "O" else values.view(f"i{values.itemsize}")


def once_each(function: Callable[[list[Any]], Any], values: np.ndarray, dtype: Any = object) -> Any:
    """The results of `function`, which maps a list of stored values to one result for each."""
    positions, distinct = shared_values(values) or (slice(None), values)
    return np.fromiter(function(distinct.tolist()), dtype, len(distinct))[positions]
