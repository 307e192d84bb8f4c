"""R's `options`."""

from dataclasses import fields
from typing import Any

from rlike.base.printing.console import as_digits
from rlike.base.registry import as_r, match_arg, r_function
from rlike.base.values.conversion import as_number, as_texts, as_vector
from rlike.base.values.lists import RList, list_pairs, named_list
from rlike.base.values.scalars import Integer
from rlike.base.values.vector import Vector
from rlike.errors import RValueError, UnsupportedError, did_you_mean
from rlike.settings import settings
from rlike.syntax.grammar import python_name

_NAMES = [field.name for field in fields(settings)]
_RANGES = {"width": (10, 10000), "max_print": (1, 2**31 - 1), "scipen": (-9, 9999)}


def _known(name: str) -> str:
    option = python_name(name)
    if option not in _NAMES:
        raise UnsupportedError(f"option '{name}' is not supported{did_you_mean(option, _NAMES)}")
    return option


def _is_idle(name: str, value: Any) -> bool:
    """Whether setting an option changes nothing that Rscript prints either."""
    option = python_name(name)
    is_rs_default = option == "stringsAsFactors" and not value
    return (
        is_rs_default or option in ("height", "prompt", "continue_") or option.startswith("repr_")
    )


def _checked(option: str, value: Any) -> Any:
    if option == "digits":
        return as_digits(value)
    if option in _RANGES:
        least, most = _RANGES[option]
        number = as_number(value, option)
        if option == "width" and not least <= number <= most:
            raise RValueError(f"invalid 'width' parameter, allowed {least}...{most}")
        return int(min(max(number, least), most))
    if option == "contrasts":
        pair = as_texts(value)
        if len(pair) != 2:
            raise RValueError("invalid value for 'contrasts'")
        return tuple(name.replace("_", ".") for name in pair)
    if option == "na_action":
        name = getattr(value, "__name__", None) or as_texts(value)[0]
        return match_arg(name.replace("_", "."), ("na.omit", "na.exclude", "na.fail", "na.pass"))
    if option == "useFancyQuotes" and as_vector(value).type != "logical":
        raise UnsupportedError("option 'useFancyQuotes' is supported as TRUE or FALSE only")
    if option == "warn":
        return int(as_number(value, option))
    return bool(value)


@r_function("getOption")
def getOption(x: str) -> Any:
    """R's `getOption`.

    >>> getOption("digits")
    7
    """
    value = getattr(settings, _known(x))
    if isinstance(value, tuple):
        return Vector(value, "character", ("unordered", "ordered"))
    return Integer(value) if type(value) is int else value


@r_function("options", invisible="...")
def options(*saved: Any, **values: Any) -> RList:
    """R's `options`. Returns the old values, which a later call takes to restore them.

    >>> old = options(digits=3)
    >>> show(1 / 3)
    [1] 0.333
    >>> _ = options(old)
    """
    asked = [name for name in saved if isinstance(name, str)] if saved or values else _NAMES
    lists = [as_r(x) for x in saved if not isinstance(x, str)]
    given = [*(pair for x in lists for pair in list_pairs(x)), *values.items()]
    given = [(name, value) for name, value in given if not _is_idle(name, value)]
    new = {_known(name): _checked(_known(name), value) for name, value in given}
    old = named_list({name.replace("_", "."): getOption(name) for name in [*asked, *new]})
    for option, value in new.items():
        setattr(settings, option, value)
    return old
