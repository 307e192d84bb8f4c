"""Whether R would print what a function returned, where only running it can tell."""

from contextvars import ContextVar
from typing import Any

from rlike.base.printing.console import show
from rlike.base.registry import r_function

_is_visible = ContextVar("is_visible", default=True)


@r_function("invisible", invisible=True)
def invisible(x: Any = None) -> Any:
    """R's `invisible`: a function's result that `show_if_visible` does not print.

    >>> show_if_visible(invisible(1))
    """
    _is_visible.set(False)
    return x


@r_function("visible", in_text=False)
def visible(x: Any) -> Any:
    """The opposite of R's `invisible`, for the other results of a function that uses it.

    >>> show_if_visible(visible(1))
    [1] 1
    """
    _is_visible.set(True)
    return x


@r_function("show_if_visible", in_text=False)
def show_if_visible(x: Any) -> None:
    """Print as R does at top level, unless the value came through `invisible`.

    >>> show_if_visible(visible("a"))
    [1] "a"
    """
    if _is_visible.get():
        show(x)
