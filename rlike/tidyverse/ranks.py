"""dplyr's ranks."""

from collections.abc import Callable
from typing import Any

import numpy as np

from rlike.base.frames.keys import Ranks, column_ranks, stable_order
from rlike.base.registry import r_function
from rlike.base.values.conversion import as_number
from rlike.base.values.storage import with_missing
from rlike.base.values.vector import Vector
from rlike.errors import RValueError
from rlike.tidyverse.combining import flat_vector
from rlike.tidyverse.mask import current_group


@r_function("desc", package="dplyr")
def desc(x: Any) -> Any:
    """dplyr's `desc`: numbers that sort in the opposite order.

    >>> desc(c(1, 3))
    [1] -1 -3
    """
    vector = flat_vector(x)
    if vector.type == "character":
        return -Vector(
            with_missing(_least_ranks(column_ranks(vector)), vector.missing()), "integer"
        )
    return -Vector(vector.values, vector.type, vector.labels)


def _least_ranks(ranks: Ranks) -> np.ndarray:
    sizes = np.bincount(ranks.codes, minlength=ranks.count)
    return (np.cumsum(sizes) - sizes)[ranks.codes] + 1


def _ranked(x: Any, rule: Callable[[Ranks], np.ndarray]) -> Vector:
    vector = flat_vector(x)
    return Vector(with_missing(rule(column_ranks(vector, sorted)), vector.missing()), "integer")


@r_function("row_number", package="dplyr")
def row_number(x: Any = ...) -> Vector:
    """dplyr's `row_number`: ranks with ties in order, or the positions within the current group.

    >>> row_number(c(5, 1, NA, 5))
    [1]  2  1 NA  3
    """
    if x is ...:
        return Vector(np.arange(1, current_group("row_number").size + 1))
    return _ranked(x, lambda ranks: np.argsort(stable_order(ranks)) + 1)


@r_function("min_rank", package="dplyr")
def min_rank(x: Any) -> Vector:
    """dplyr's `min_rank`: ties share the lowest rank, and leave a gap.

    >>> min_rank(c(5, 5, 9))
    [1] 1 1 3
    """
    return _ranked(x, _least_ranks)


@r_function("dense_rank", package="dplyr")
def dense_rank(x: Any) -> Vector:
    """dplyr's `dense_rank`: ties share a rank, and leave no gap.

    >>> dense_rank(c(5, 5, 9))
    [1] 1 1 2
    """
    return _ranked(x, lambda ranks: np.unique(ranks.codes, return_inverse=True)[1] + 1)


@r_function("percent_rank", package="dplyr")
def percent_rank(x: Any) -> Vector:
    """dplyr's `percent_rank`: the share of the other values that are smaller.

    >>> percent_rank(c(5, 7, 9))
    [1] 0.0 0.5 1.0
    """
    ranks = min_rank(x)
    return (ranks - 1) / (np.count_nonzero(~ranks.missing()) - 1)


@r_function("ntile", package="dplyr")
def ntile(x: Any = ..., n: Any = ...) -> Vector:
    """dplyr's `ntile`: `n` buckets by rank, of nearly equal sizes with the larger ones first.

    >>> ntile(c(9, 5, 7), 2)
    [1] 2 1 1
    """
    ranks, buckets = row_number(x), as_number(n, "n")
    if not buckets >= 1 or buckets % 1:
        raise RValueError("`n` must be a positive whole number.")
    size, larger = divmod(np.count_nonzero(~ranks.missing()), buckets)
    places = ranks.values - 1
    early = places < larger * (size + 1)
    found = np.where(early, places // (size + 1), (places - larger) // max(size, 1))
    return Vector(with_missing(found + 1, ranks.missing()), "integer")
