"""Arguments that are lists of settings, for which car and effects also take TRUE and FALSE."""

from typing import Any

from rlike.base.registry import as_r
from rlike.base.values.conversion import as_vector
from rlike.base.values.lists import RList, list_pairs
from rlike.errors import RTypeError, UnsupportedError, did_you_mean
from rlike.syntax.grammar import python_name


def as_arguments(settings: Any) -> dict[str, Any]:
    """An R list or a dict, or None, as keyword arguments."""
    pairs = [] if settings is None else list_pairs(as_r(settings))
    return {python_name(name): value for name, value in pairs}


def settings_of(argument: Any, name: str, **defaults: Any) -> dict[str, Any] | None:
    """An argument that is False (None here), True for the defaults, or a list of changes."""
    value = as_r(argument)
    if not isinstance(value, RList):
        if as_vector(value).type != "logical":
            raise RTypeError(f"'{name}' must be TRUE, FALSE or a list")
        return defaults if value else None
    changes = as_arguments(value)
    for key in changes.keys() - defaults.keys():
        raise UnsupportedError(f"'{name}' has no setting '{key}' here{did_you_mean(key, defaults)}")
    return defaults | changes
