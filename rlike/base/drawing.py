"""The drawing generics. Any layer may call them; their methods live in `rlike.plots`."""

from typing import Any

from rlike.base.protocol import class_of
from rlike.base.registry import generic
from rlike.errors import UnsupportedError


def _no_method(name: str, x: Any) -> UnsupportedError:
    return UnsupportedError(f"{name}() cannot draw a '{class_of(x)}' object")


@generic(
    "plot",
    quoted=("subset", "panel_first", "panel_last"),
    formulas=("x", "formula"),
    invisible=True,
)
def plot(x: Any, *args: Any, **kwargs: Any) -> Any:
    """R's `plot`: of x and y, a formula, a function, a table, a data frame or a fitted model.

    >>> plot(c(1, 2, 3), c(2, 4, 3), type="b", main="Three points")
    """
    raise _no_method("plot", x)


@generic("lines", quoted=("subset",), formulas=("x", "formula"), invisible=True)
def lines(x: Any, *args: Any, **kwargs: Any) -> Any:
    """R's `lines`: join points on the current plot.

    >>> plot(c(1, 3, 2))
    >>> lines(c(1, 3), c(2, 3), lty=2)
    """
    raise _no_method("lines", x)


@generic("points", quoted=("subset",), formulas=("x", "formula"), invisible=True)
def points(x: Any, *args: Any, **kwargs: Any) -> Any:
    """R's `points`: add points to the current plot.

    >>> plot(c(1, 3, 2))
    >>> points(2, 3, pch=19, col="red")
    """
    raise _no_method("points", x)
