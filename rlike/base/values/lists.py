"""R's list, and the classed lists that models and tests return."""

import copy
from collections.abc import Iterable, Iterator, Sequence
from typing import Any, ClassVar, Self

import numpy as np

from rlike.base.protocol import RObject
from rlike.base.registry import FUNCTIONS
from rlike.base.values.labels import match_prefix, match_python_name
from rlike.errors import RNameError, did_you_mean
from rlike.syntax.grammar import python_name

_STATSMODELS_FIELDS = {"params": "coef", "conf_int": "confint", "cov_params": "vcov"}


class RList(RObject):
    """Any values in order, with optional names. `x.name` and `x["name"]` are R's `x$name`.

    Its own attributes start with an underscore, to leave every name to the elements.
    """

    __slots__ = ("_attrs", "_items", "_names")
    r_class: ClassVar[tuple[str, ...]] = ("list",)

    def __init__(
        self,
        items: Iterable[Any] = (),
        names: Iterable[Any] | None = None,
        attrs: dict[str, Any] | None = None,
    ) -> None:
        self._items = list(items)
        self._names = None if names is None else list(names)
        self._attrs = attrs or {}

    def __getattr__(self, name: str) -> Any:
        if name.startswith("__") or name in RList.__slots__:
            raise AttributeError(name)
        return self[name]

    def __getitem__(self, key: Any) -> Any:
        if isinstance(key, str):
            return self._items[match_python_name(key, self._names or [], "element")]
        if isinstance(key, slice):
            return RList(self._items[key], self._names and self._names[key])
        return self._items[key]

    def __len__(self) -> int:
        return len(self._items)

    def __iter__(self) -> Iterator[Any]:
        return iter(self._items)

    def __dir__(self) -> list[str]:
        return [python_name(name) for name in self._names or [] if name]


class AsIsList(RList):
    """A list that `I` marked to stay one column of a frame."""

    __slots__ = ()
    r_class = ("AsIs",)


def named_list(items: dict[str, Any]) -> RList:
    """A list from names and values."""
    return RList(items.values(), items)


def list_names(x: RList) -> list[Any] | None:
    """A list's names, or None."""
    return x._names


def list_items(x: RList) -> list[Any]:
    """A list's own store of elements."""
    return x._items


def list_attrs(x: RList) -> dict[str, Any]:
    """A list's other attributes."""
    return x._attrs


def list_pairs(x: RList) -> list[tuple[Any, Any]]:
    """Each element with its name, which is "" where it has none."""
    return list(zip(x._names or [""] * len(x), x._items))


def take_items(x: RList, positions: np.ndarray | Sequence[int]) -> RList:
    """Elements by position from 0, where -1 gives NULL."""
    names = None if x._names is None else [x._names[i] if i >= 0 else None for i in positions]
    return RList([x._items[i] if i >= 0 else None for i in positions], names)


class Record(RObject):
    """A result with R's fields, such as a fit or a test.

    A subclass is a `@dataclass(eq=False, repr=False)`. `r_fields` lists R's names in R's order;
    each is an attribute or a property under its Python name, and is None where R leaves it out.
    Those in `r_null_fields` are listed even then, as NULL.
    """

    r_fields: ClassVar[tuple[str, ...]] = ()
    r_null_fields: ClassVar[tuple[str, ...]] = ()

    def __getattr__(self, name: str) -> Any:
        if name.startswith("_"):
            raise AttributeError(name)
        return self[name]

    def __getitem__(self, name: str) -> Any:
        field = self.match_field(name)
        if field is None:
            hint = did_you_mean(str(name), map(python_name, self.r_fields))
            if (function := _STATSMODELS_FIELDS.get(name, name)) in FUNCTIONS:
                hint = f". R writes {python_name(function)}(x)"
            raise RNameError(f"this {self.r_class[0]} has no field '{name}'{hint}")
        return self._field(field)

    def _field(self, field: str) -> Any:
        return object.__getattribute__(self, python_name(field))

    def match_field(self, name: str) -> str | None:
        """The R name of the field that `name` spells or abbreviates."""
        if name in self.r_fields:
            return name
        name = python_name(str(name))
        fields = [field for field in self.r_fields if python_name(field).startswith(name)]
        if len(fields) > 1 and name not in map(python_name, fields):
            fields = [field for field in fields if self._field(field) is not None]
        position = match_prefix(name, [python_name(field) for field in fields])
        return None if position is None else fields[position]

    def with_field(self, name: str, value: Any) -> Self:
        """A copy in which a field, old or new, has another value. It keeps its class."""
        fields = self.r_fields if name in self.r_fields else (*self.r_fields, name)
        result = copy.copy(self)
        vars(result).pop(python_name(name), None)
        overrides: dict[str, Any] = {python_name(name): staticmethod(value), "r_fields": fields}
        # Pickle cannot name the new class, so it makes the change again.
        overrides["__reduce__"] = lambda x: (Record.with_field, (self, name, value), vars(x))
        result.__class__ = type(type(self).__name__, (type(self),), overrides)
        return result

    def to_list(self) -> RList:
        """R's `unclass`: the fields that are present."""
        values = {field: self._field(field) for field in self.r_fields}
        listed = [f for f, value in values.items() if value is not None or f in self.r_null_fields]
        return named_list({field: values[field] for field in listed})
