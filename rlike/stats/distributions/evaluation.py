"""What the d, p and q functions share: recycling, NA, names and R's warnings."""

import math
from collections.abc import Callable
from functools import lru_cache, reduce
from operator import and_, or_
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
from rlike.numerics.distributions.distribution import Distribution
from rlike.numerics.piecewise import Numbers, choose, patched

# What builds a distribution from arrays, followed by the user's parameters.
Family = tuple[Callable[..., Distribution], *tuple[Any, ...]]

_MAX_WARNINGS = 50
_NAN = np.float64(math.nan)
_NUMBER = (float, int, np.floating, np.integer, np.bool_)


def density(x: Any, family: Family, log: Any) -> Any:
    """A d function."""

    def at(distribution: Distribution, x: Numbers) -> Numbers:
        if distribution.discrete:
            x = patched(np.rint(x), ~is_whole(x), _impossible_counts, x)
        return distribution.density(x, bool(log))

    return _evaluate(lambda of, x: patched(_NAN, of.has_density(x), at, of, x), x, family)


def _impossible_counts(x: Numbers) -> np.float64:
    for value in np.ravel(x)[:_MAX_WARNINGS]:
        warn(f"non-integer x = {value:f}")
    return np.float64(-1)


def probability(q: Any, family: Family, lower_tail: Any, log_p: Any) -> Any:
    """A p function."""

    def at(distribution: Distribution, q: Numbers) -> Numbers:
        if distribution.discrete:
            q = choose(q < 0, -1, np.floor(q + 1e-7))
        return distribution.probability(q, not lower_tail, bool(log_p))

    return _evaluate(lambda of, q: patched(_NAN, of.has_probability(q), at, of, q), q, family)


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


def _evaluate(compute: Callable[..., Numbers], x: Any, family: Family) -> Any:
    build, *parameters = family
    inputs = [_numeric(value) for value in (x, *parameters)]
    vectors = [value for value in inputs if isinstance(value, Atomic)]
    sizes = [vector.values.size for vector in vectors]
    if not all(sizes):
        return Vector([], "double")
    size = max(sizes, default=1)
    result = _computed(compute, build, [_column(value, size) for value in inputs])
    if not vectors:
        value = result.item()
        return value if value == value else like_inputs(Vector([value]), x, *parameters)
    # The first of the longest arguments gives its names and shape.
    model = vectors[sizes.index(size)] if size > 1 else as_atomic(x)
    values = np.full(size, result, float).reshape(model.values.shape, order="F")
    return model.with_values(values, "double")


def _computed(
    compute: Callable[..., Numbers], build: Callable[..., Any], columns: list[Any]
) -> Any:
    known = reduce(and_, [column == column for column in columns])
    result = patched(_NAN, known, compute, build(*columns[1:]), columns[0])
    if np.count_nonzero(failed := result != result):
        if np.any(failed & known):
            warn("NaNs produced")
        absent = reduce(or_, map(has_payload, columns))
        result = np.where(absent, NA, np.where(failed, _NAN, result))
    return result


def _numeric(x: Any) -> Atomic | np.float64:
    if isinstance(x, _NUMBER):
        return np.float64(x)
    value = as_atomic(x)
    if value.type == "character" or isinstance(value, Factor):
        raise RTypeError("Non-numeric argument to mathematical function")
    return value


def _column(x: Atomic | np.float64, size: int) -> Numbers:
    if not isinstance(x, Atomic):
        return x
    values = convert(x.flat, x.type, "double")
    return values[0] if len(values) == 1 else recycle(values, size)
