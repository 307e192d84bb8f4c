"""The commonest summaries, of many columns or groups in one pass. The bits are the same."""

from collections.abc import Callable
from functools import partial
from typing import Any

import numpy as np

from rlike.base.functions.apply.calling import as_function
from rlike.base.functions.maths import reductions
from rlike.base.registry import entry_of
from rlike.base.values.atomic import Atomic
from rlike.numerics.summation import refined_means, sums_along

Kernel = Callable[[np.ndarray], np.ndarray]

_OF_COLUMNS: dict[Any, Kernel] = {
    reductions.sum: partial(sums_along, axis=0),
    reductions.mean: refined_means,
    reductions.min: partial(np.min, axis=0),
    reductions.max: partial(np.max, axis=0),
}


def column_kernel(FUN: Any, x: Any) -> Kernel | None:
    """What gives `FUN` of every column at once, if it is a summary and `x` holds finite doubles."""
    kernel = entry_of(function := as_function(FUN)) and _OF_COLUMNS.get(function)
    is_plain = isinstance(x, Atomic) and x.type == "double" and not x.r_class and x.size
    return kernel if kernel and is_plain and np.isfinite(x.values).all() else None


def of_groups(kernel: Kernel, values: np.ndarray, members: list[np.ndarray]) -> list[float]:
    """The kernel's result for each group of positions. Groups of one size make a matrix."""
    sizes, results = np.fromiter(map(len, members), np.int64), np.empty(len(members))
    for size in np.unique(sizes):
        (alike,) = (sizes == size).nonzero()
        rows = np.concatenate([members[i] for i in alike.tolist()])
        results[alike] = kernel(values[rows].reshape(-1, size).T)
    return results.tolist()
