"""What every R value can do. The modules that know how register their methods here."""

from typing import Any, ClassVar

from rlike.base.dispatch import singledispatch
from rlike.base.registry import as_r
from rlike.base.signatures import parameters
from rlike.errors import RTypeError

ALL = slice(None)  # an empty subscript, as in `x[, 1]`


class RObject:
    """A value that prints as R prints it, and takes R's subscripts through `.r`."""

    __slots__ = ()
    r_class: ClassVar[tuple[str, ...]] = ()

    def __repr__(self) -> str:
        return "\n".join(render(self))

    @property
    def r(self) -> "Indexer":
        """R's indexing: from 1, inclusive ranges, negatives drop, names kept."""
        return Indexer(self)


class Indexer:
    """`x.r[i]` is R's `x[i]`, `x.r(drop=False)[i, j]` keeps dimensions, `x.r.name` is `x$name`."""

    __slots__ = ("_drop", "_value")

    def __init__(self, value: Any, drop: bool | None = None) -> None:
        self._value, self._drop = value, drop

    def __call__(self, drop: bool) -> "Indexer":
        return Indexer(self._value, drop)

    def __getitem__(self, key: Any) -> Any:
        x = self._value
        x = x if isinstance(x, RObject) else as_r(x)
        return extract.dispatch(type(x))(x, key if type(key) is tuple else (key,), self._drop)

    def __setitem__(self, key: Any, value: Any) -> None:
        assign_in_place(self._value, key if type(key) is tuple else (key,), value)

    def __getattr__(self, name: str) -> Any:
        if name.startswith("__") or name in self.__slots__:
            raise AttributeError(name)
        return attribute(self._value, name)

    def __iter__(self) -> Any:
        raise RTypeError('`.r` is R\'s indexing. For a column named r, write d["r"]')


@singledispatch
def render(x: Any, **options: Any) -> list[str]:
    """The lines that R's `print` writes. A method takes that class's print arguments."""
    value = as_r(x)
    return [repr(x)] if value is x else render(value, **options)


def render_part(x: Any, **options: Any) -> list[str]:
    """Render an element of a list, with those of the list's print arguments that apply to it."""
    x = as_r(x)
    taken = parameters(render.dispatch(type(x))).names
    return render(x, **{name: value for name, value in options.items() if name in taken})


def class_of(x: Any) -> str:
    """A value's class, for error messages."""
    return (getattr(type(x), "r_class", None) or (type(x).__name__,))[0]


@singledispatch
def extract(x: Any, subscripts: tuple[Any, ...], drop: bool | None = None) -> Any:
    """R's `x[...]`."""
    if x is None:
        return None
    raise _not_subsettable(x)


@singledispatch
def element(x: Any, subscripts: tuple[Any, ...]) -> Any:
    """R's `x[[...]]`."""
    return extract.dispatch(object)(x, subscripts)


@singledispatch
def dollar(x: Any, name: str) -> Any:
    """R's `x$name`: a unique prefix matches, and an unknown name gives NULL."""
    if x is None:
        return None
    raise RTypeError("$ operator is invalid for atomic vectors")


@singledispatch
def attribute(x: Any, name: str) -> Any:
    """`$` from Python: the name is in its Python spelling, and an unknown one raises."""
    raise AttributeError(f"$ operator is invalid for atomic vectors ('{name}')")


@singledispatch
def assign(x: Any, subscripts: tuple[Any, ...], value: Any) -> Any:
    """A copy of `x` after R's `x[...] <- value`."""
    raise _not_subsettable(x)


@singledispatch
def assign_element(x: Any, subscripts: tuple[Any, ...], value: Any) -> Any:
    """A copy of `x` after R's `x[[...]] <- value` or `x$name <- value`."""
    raise _not_subsettable(x)


@singledispatch
def assign_in_place(x: Any, subscripts: tuple[Any, ...], value: Any) -> None:
    """`x.r[...] = value`."""
    raise RTypeError(f"cannot assign into a {class_of(x)} in place; use x = replace(x, ...)")


@singledispatch
def operate(x: Any, operator: str, operands: tuple[Any, ...]) -> Any:
    """An operator on one or two R values, by the method of `x`, which is one of them."""
    raise RTypeError("non-numeric argument to binary operator")


@singledispatch
def to_pandas(x: Any) -> Any:
    """A value as a pandas Series or DataFrame."""
    raise RTypeError(f"a {class_of(x)} has no pandas form")


@singledispatch
def to_column(x: Any) -> Any:
    """A value as the array that a pandas column holds."""
    raise RTypeError(f"a {class_of(x)} cannot be a column of a data frame")


def _not_subsettable(x: Any) -> RTypeError:
    return RTypeError(f"object of type '{class_of(x)}' is not subsettable")
