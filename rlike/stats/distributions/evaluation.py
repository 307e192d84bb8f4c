"""What the d, p and q functions share: recycling, NA, names and R's warnings."""

import math
from collections.abc import Callable
from functools import lru_cache
from typing import Any

import numpy as np

from rlike.base.values.atomic import Atomic
from rlike.base.values.conversion import as_atomic, like_inputs
from rlike.base.values.factor import Factor
from rlike.base.values.scalars import NA, Integer, has_payload
from rlike.base.values.storage import convert, recycle
from rlike.base.values.vector import Vector
from rlike.errors import RTypeError, warn
from rlike.numerics.distributions.discrete import is_whole
from rlike.numerics.distributions.distribution import Distribution, patched

# What builds a distribution from arrays, followed by the user's parameters.
Family = tuple[Callable[..., Distribution], *tuple[Any, ...]]

_MAX_WARNINGS = 50


def density(x: Any, family: Family, log: Any) -> Any:
    """A d function."""

    def compute(distribution: Distribution, x: np.ndarray) -> np.ndarray:
        if distribution.discrete:
            for value in x[~is_whole(x)][:_MAX_WARNINGS]:
                warn(f"non-integer x = {value:f}")
            x = np.where(is_whole(x), np.rint(x), -1)
        return distribution.density(x, bool(log))

    return _evaluate(compute, x, family)


def probability(q: Any, family: Family, lower_tail: Any, log_p: Any) -> Any:
    """A p function."""

    def compute(distribution: Distribution, q: np.ndarray) -> np.ndarray:
        if distribution.discrete:
            q = np.where(q < 0, -1, np.floor(q + 1e-7))
        return distribution.probability(q, not lower_tail, bool(log_p))

    return _evaluate(compute, q, family)


def quantile(p: Any, family: Family, lower_tail: Any, log_p: Any) -> Any:
    """A q function."""
    return _evaluate(lambda of, p: of.quantile(p, not lower_tail, bool(log_p)), p, family)


def critical_value(p: Any, family: Family, lower_tail: Any, log_p: Any) -> Any:
    """A q function that remembers single results, which simulations ask for in every round."""
    numbers = (p, *family[1:])
    plain = {float, int, Integer, bool}.issuperset(map(type, (*numbers, lower_tail, log_p)))
    # With these values no call warns, so none loses its warning.
    usual = plain and not log_p and all(0 < x < math.inf for x in numbers) and p < 1
    return (_remembered_quantile if usual else quantile)(p, family, lower_tail, log_p)


_remembered_quantile = lru_cache(256)(quantile)


def _evaluate(compute: Callable[..., np.ndarray], x: Any, family: Family) -> Any:
    build, *parameters = family
    inputs = [_numeric(value) for value in (x, *parameters)]
    columns = [convert(value.flat, value.type, "double") for value in inputs]
    size = max(map(len, columns))
    if not all(map(len, columns)):
        return Vector([], "double")
    columns = [
        recycle(columns[0], size),
        *(c if len(c) == 1 else recycle(c, size) for c in columns[1:]),
    ]
    unknown = np.isnan(columns[0])
    for column in columns[1:]:
        unknown |= np.isnan(column)
    distribution = build(*columns[1:])
    usable = ~unknown & distribution.valid()
    result = np.array(patched(np.full(size, np.nan), usable, compute, distribution, columns[0]))
    if (failed := np.isnan(result)).any():
        result[failed] = np.nan
        if (failed & ~unknown).any():
            warn("NaNs produced")
        for column in columns:
            result = np.where(has_payload(column), NA, result)
    model = next(value for value in inputs if value.values.size == size)
    shaped = model.with_values(result.reshape(model.values.shape, order="F"), "double")
    return like_inputs(shaped, x, *parameters)


def _numeric(x: Any) -> Atomic:
    value = Vector([x], "double") if type(x) in (int, float) else as_atomic(x)
    if value.type == "character" or isinstance(value, Factor):
        raise RTypeError("Non-numeric argument to mathematical function")
    return value
