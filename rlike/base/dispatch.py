"""Picking a function's method by the class of its first argument."""

import functools
from collections.abc import Callable
from typing import Any, TypeVar

T = TypeVar("T")


def singledispatch(default: Callable[..., T]) -> "functools._SingleDispatchCallable[T]":
    """`functools.singledispatch` behind a quicker cache: every operation on a value comes here."""
    methods = functools.singledispatch(default)
    dispatch = functools.lru_cache(512)(methods.dispatch)

    @functools.wraps(default)
    def function(x: Any, /, *args: Any, **kwargs: Any) -> T:
        method = dispatch(x.__class__)
        return method(x, *args, **kwargs) if args or kwargs else method(x)

    def register(kind: Any, method: Any = None) -> Any:
        if method is None:
            return functools.partial(register, kind)
        dispatch.cache_clear()
        return methods.register(kind, method)

    vars(function).update(register=register, dispatch=dispatch, registry=methods.registry)
    return function  # type: ignore[return-value]
