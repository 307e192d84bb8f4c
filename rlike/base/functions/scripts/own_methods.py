"""A script's own S3 methods: for R's generics, and for generics of its own."""

import sys
from collections.abc import Callable
from functools import partial
from typing import Any, TypeVar
from weakref import WeakValueDictionary

from rlike.base.functions.scripts.methods import find_method
from rlike.base.functions.scripts.r_classes import (
    GENERICS,
    IMPLICIT_CLASSES,
    INTERNAL_GENERICS,
    SYNONYMS,
    known_classes,
)
from rlike.base.functions.scripts.visibility import invisible, visible
from rlike.base.functions.types.classes import class_names, typeof
from rlike.base.language.evaluation import call_users
from rlike.base.language.scope import is_users
from rlike.base.printing.console import write_lines
from rlike.base.protocol import render
from rlike.base.registry import FUNCTIONS, OWN_METHODS, as_r, dots, r_function
from rlike.base.signatures import parameters
from rlike.base.values.lists import RList, list_attrs, list_names
from rlike.errors import RTypeError, UnsupportedError

F = TypeVar("F", bound=Callable[..., Any])
Method = Callable[..., Any]

_RS_GENERICS = GENERICS | INTERNAL_GENERICS
# By generic and class. A method goes when its variable does, as after R's `rm`.
METHODS: WeakValueDictionary[tuple[str, str], Method] = WeakValueDictionary()


@r_function("s3_method", in_text=False)
def s3_method(generic: str, class_: str) -> Callable[[F], F]:
    """Make a function the method that R would find under the name `generic.class`.

    >>> @s3_method("print", "circle")
    ... def print_circle(x):
    ...     cat("radius", x.r.radius, "\\n")
    >>> show(set_class(dict(radius=2), "circle"))
    radius 2
    """
    if generic in _RS_GENERICS and class_ == "default":
        raise UnsupportedError(f"the default method of {generic}() cannot be replaced")

    def register(method: F) -> F:
        METHODS[generic, class_] = method
        if generic == "print":
            OWN_METHODS["print"] = partial(_printer, _dispatch_classes)
            OWN_METHODS["show"] = partial(_printer, _explicit_classes)
        elif generic in _RS_GENERICS:
            for name in (generic, SYNONYMS.get(generic, generic)):
                OWN_METHODS[name] = partial(_method_for_call, generic)
        return method

    return register


@r_function("UseMethod", in_text=False)
def UseMethod(generic: str, on: str) -> Method:
    """R's `function(on, ...) UseMethod(generic)`: a generic that goes by its argument `on`.

    >>> area = UseMethod("area", on="shape")
    >>> area_circle = s3_method("area", "circle")(lambda shape: 3 * shape.r.radius**2)
    >>> area(set_class(dict(radius=2), "circle"))
    12
    """

    def dispatch(*args: Any, **kwargs: Any) -> Any:
        if on not in kwargs and not args:
            raise RTypeError(f'argument "{on}" is missing, with no default')
        x = kwargs[on] if on in kwargs else args[0]
        return _own_generics_method(generic, _dispatch_classes(x))(*args, **kwargs)

    dispatch.__name__ = generic
    return dispatch


@r_function("NextMethod", in_text=False)
def NextMethod(generic: str, class_: str, x: Any, /, *args: Any, **kwargs: Any) -> Any:
    """R's `NextMethod`, inside the method for `class_`: call the one for the next class of `x`.

    >>> NextMethod("mean", "marks", set_class(c(1, 3), "marks"))
    2.0
    """
    classes = _dispatch_classes(x)
    later = classes[classes.index(class_) + 1 :] if class_ in classes else classes
    if generic not in _RS_GENERICS:
        return _own_generics_method(generic, later)(x, *args, **kwargs)
    if method := _overriding(generic, later):
        return method(x, *args, **kwargs)
    target, given, named = FUNCTIONS[generic].select((x, *args), kwargs)
    result = target(*given, **named)
    _mark_as_rlike_would(generic, x)
    return result


def _explicit_classes(x: Any) -> tuple[str, ...]:
    """The classes that R's own printing goes by: none for a bare vector or list."""
    classes = class_names(as_r(x))
    return () if classes[0] in IMPLICIT_CLASSES else classes


def _dispatch_classes(x: Any) -> tuple[str, ...]:
    """R's `.class2`."""
    if explicit := _explicit_classes(x):
        return explicit
    shape = [name for name in class_names(as_r(x)) if name in ("matrix", "array")]
    kind = typeof(x).replace("closure", "function")
    return (*shape, kind, "numeric") if kind in ("integer", "double") else (*shape, kind)


def _matching_as_r(method: Method) -> Method:
    """The generic cannot know the method's parameters, so names are matched as the call runs."""
    return lambda *args, **kwargs: call_users(method, dots(args, kwargs))


def _own_generics_method(generic: str, classes: tuple[str, ...]) -> Method:
    for name in (*classes, "default"):
        if method := METHODS.get((generic, name)):
            return _matching_as_r(method)
    shown = f"c({', '.join(map(repr, classes))})" if len(classes) > 1 else "".join(classes)
    raise RTypeError(
        f"no applicable method for '{generic}' applied to an object of class \"{shown}\""
    )


def _overriding(generic: str, classes: tuple[str, ...], may_mask: bool = True) -> Method | None:
    """The script's method for one of R's generics, unless R's own comes first."""
    for position, name in enumerate(classes):
        method, has_rs_own = METHODS.get((generic, name)), find_method(FUNCTIONS[generic], name)
        if method and (may_mask or not has_rs_own):
            # rlike serves several of R's classes by one method, so it cannot tell which R has.
            if closer := known_classes().intersection(classes[:position]) - {"integer", "double"}:
                raise UnsupportedError(
                    f"R may prefer a {generic}.{min(closer)} of its own to your {generic}.{name}; "
                    "call yours by its full name"
                )
            return _matching_as_r(method)
        if has_rs_own:
            break
    return None


def _first_argument(generic: str, args: tuple[Any, ...], kwargs: dict[str, Any]) -> Any:
    first = parameters(FUNCTIONS[generic].function).positional[:1]
    return next(iter(args or map(kwargs.get, first)), None)


def _method_for_call(generic: str, args: tuple[Any, ...], kwargs: dict[str, Any]) -> Method | None:
    x = _first_argument(generic, args, kwargs)
    # R's own functions, `lapply` among them, find R's methods before a script's.
    is_called_by_script = is_users(sys._getframe(2))
    _mark_as_rlike_would(generic, x)
    return _overriding(generic, _dispatch_classes(x), is_called_by_script)


def _mark_as_rlike_would(generic: str, x: Any) -> None:
    """A script's methods say whether R would print their result, so rlike's must too."""
    entry = FUNCTIONS[generic]
    is_invisible = entry.invisible is True or hasattr(entry.select((x,), {})[0], "r_invisible")
    (invisible if is_invisible else visible)(None)


class _Deferred(str):
    """A line that stands for an element of a list, which its own method is yet to print."""

    print: Callable[[], Any]


@render.register(_Deferred)
def _deferred_lines(x: _Deferred) -> list[str]:
    return [x]


as_r.register(_Deferred, lambda x: x)


def _printer(
    classes_of: Callable[[Any], tuple[str, ...]], args: tuple[Any, ...], kwargs: dict[str, Any]
) -> Method | None:
    """The method that prints a value or, for a list, what gives each element to its own."""
    x = _first_argument("print", args, kwargs)
    if method := _overriding("print", classes_of(x)):
        return method
    invisible(None)
    deferring = _with_elements_deferred(x, kwargs)
    if deferring is x:
        return None

    def print_list(x: Any, **options: Any) -> Any:
        for line in render(deferring, **options):
            if isinstance(line, _Deferred):
                line.print()
            else:
                write_lines([line])
        return invisible(x)

    return print_list


def _with_elements_deferred(x: Any, options: dict[str, Any]) -> Any:
    """`x` itself, unless it is a list with an element that one of the script's methods prints."""
    if type(x) is not RList:
        return x
    items = []
    for item in x:
        if method := _overriding("print", _explicit_classes(item)):
            items.append(line := _Deferred())
            line.print = partial(method, item, **options)
        else:
            items.append(_with_elements_deferred(item, options))
    is_same = all(new is old for new, old in zip(items, x))
    return x if is_same else RList(items, list_names(x), list_attrs(x))
