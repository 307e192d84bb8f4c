"""A generic's method by its full name, as in `summary.lm(fit)`."""

from collections.abc import Callable
from typing import Any

import pandas as pd

from rlike.base.protocol import render
from rlike.base.registry import FUNCTIONS, Entry, r_function, with_method
from rlike.errors import RNameError, UnsupportedError


def _class_named(kinds: Any, r_class: str) -> type | None:
    return next((kind for kind in kinds if getattr(kind, "r_class", ())[:1] == (r_class,)), None)


def find_method(entry: Entry, r_class: str) -> type | None:
    """The Python class that a generic has a method for under this R class."""
    methods = render if entry.name == "print" else entry.methods
    kinds = methods.registry if methods else ()
    if r_class == "data.frame" and pd.DataFrame in kinds:
        return pd.DataFrame
    return _class_named(kinds, r_class)


@r_function("getS3method", in_text=False)
def getS3method(f: str, class_: str) -> Callable[..., Any]:
    """R's `getS3method`: one method of a generic, whatever the class of what it is given.

    >>> getS3method("summary", "lm")(lm("dist ~ speed", data("cars"))).df
    [1]  2 48  2
    """
    kind = find_method(FUNCTIONS[f], class_) if f in FUNCTIONS else None
    if kind is None:
        raise RNameError(f"S3 method '{f}.{class_}' not found")
    entry = FUNCTIONS[f]

    def select(args: tuple[Any, ...], kwargs: dict[str, Any]) -> Any:
        method, given, named = entry.select(args, kwargs)
        first = given[0] if given else named.get("x")
        if not isinstance(first, kind) or (
            f == "print" and render.dispatch(type(first)) is not render.dispatch(kind)
        ):
            raise UnsupportedError(f"{f}.{class_}() takes only an object of class '{class_}'")
        return method if f == "print" else entry.methods.registry[kind], given, named

    return with_method(entry, f"{f}.{class_}", select)
