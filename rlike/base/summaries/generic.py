"""The `summary` generic. Each class registers its method beside its own code."""

from typing import Any

from rlike.base.protocol import class_of
from rlike.base.registry import generic
from rlike.errors import UnsupportedError


@generic("summary")
def summary(object: Any, *args: Any, **kwargs: Any) -> Any:
    """R's `summary`, of a vector, a factor, a matrix, a data frame, a table or a fit.

    >>> summary(c(1, 2, 4))
       Min. 1st Qu.  Median    Mean 3rd Qu.    Max.
      1.000   1.500   2.000   2.333   3.000   4.000
    """
    raise UnsupportedError(f"summary() of a '{class_of(object)}' object is not supported")
