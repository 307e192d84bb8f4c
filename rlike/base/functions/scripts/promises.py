"""Arguments that wait until a function uses them, as all of R's do.

A port passes one only where that shows: in the order of random draws or of output, or in a label.
"""

from collections.abc import Callable
from functools import cached_property
from typing import Any

from rlike.base.registry import as_r, r_function
from rlike.errors import UnsupportedError
from rlike.syntax.parser import parse
from rlike.syntax.tree import Node


class Promise:
    """A value that is computed on first use, and the R text that gives it."""

    def __init__(self, compute: Callable[[], Any], text: str | None) -> None:
        self._compute, self.text = compute, text

    @cached_property
    def value(self) -> Any:
        """The result."""
        return self._compute()


@as_r.register(Promise)
def _from_promise(x: Promise) -> Any:
    return as_r(x.value)  # R text reads a variable without `force`


@r_function("promise", in_text=False)
def promise(compute: Callable[[], Any], text: str | None = None) -> Promise:
    """An argument as R passes it: `force` computes it, once. Its `text` is never evaluated.

    >>> force(promise(lambda: 1 + 1))
    2
    """
    return Promise(compute, text)


@r_function("force")
def force(x: Any) -> Any:
    """R's `force`: the value of an argument, which may be a `promise`.

    >>> force(3)
    3
    """
    return x.value if isinstance(x, Promise) else x


@r_function("substitute", in_text=False)
def substitute(expr: Any) -> Node:
    """R's `substitute` of an argument that was passed as a `promise` with its text.

    >>> deparse(substitute(promise(lambda: 2, "1+1")))
    [1] "1 + 1"
    """
    if not isinstance(expr, Promise) or expr.text is None:
        raise UnsupportedError("substitute() knows an argument only where a call writes it out")
    return parse(expr.text)
