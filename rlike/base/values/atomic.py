"""What vectors and arrays share: Python's operators, and passing for an ndarray."""

import math
from collections.abc import Callable, Iterator
from functools import cache
from operator import add, eq, ge, gt, le, lt, mul, ne, sub, truediv
from typing import TYPE_CHECKING, Any, Self

import numpy as np
import pandas as pd

from rlike.base.protocol import RObject, operate, to_pandas
from rlike.base.registry import as_r
from rlike.base.signatures import read_switch
from rlike.base.values.scalars import NA, NUMBERS, Integer
from rlike.base.values.storage import has_missing, missing, stored
from rlike.errors import RTypeError, RValueError
from rlike.formatting.numbers import is_na_double

_OPERATORS = {
    "add": "+",
    "subtract": "-",
    "multiply": "*",
    "divide": "/",
    "power": "^",
    "matmul": "%*%",
    "floor_divide": "%/%",
    "remainder": "%%",
    "bitwise_and": "&",
    "bitwise_or": "|",
    "equal": "==",
    "not_equal": "!=",
    "less": "<",
    "less_equal": "<=",
    "invert": "!",
    "greater": ">",
    "greater_equal": ">=",
    "negative": "-",
    "positive": "+",
}
_ON_FLOATS = {"+": add, "-": sub, "*": mul, "/": truediv}
_ON_FLOATS |= {"==": eq, "!=": ne, "<": lt, "<=": le, ">": gt, ">=": ge}
PYTHON_TYPES = {"logical": bool, "integer": Integer, "double": float}


def apply_operator(operator: str, *operands: Any) -> Any:
    """One of R's operators. As in R, the first operand that has a class chooses the method."""
    values = tuple([x if isinstance(x, Atomic) else as_r(x) for x in operands])
    for value in values:
        if value is not None and (not isinstance(value, Atomic) or value.has_own_operators):
            return operate(value, operator, values)
    return operate.dispatch(Atomic)(values[0], operator, values)


def _binary(operator: str, reflected: bool = False) -> Callable[[Any, Any], Any]:
    in_python = _ON_FLOATS.get(operator)

    def method(x: Any, other: Any) -> Any:
        left, right = (other, x) if reflected else (x, other)
        # Single numbers, as in a loop over elements. One must be a double, for the result's type.
        if in_python and x.values.size == 1 and (x.type == "double" or type(other) in (float, int)):
            a, b = _lone_number(left), _lone_number(right)
            if a == a and b == b and (b or operator != "/"):  # Python lacks R's NA and 1 / 0
                return type(x)([in_python(a, b)])
        return apply_operator(operator, left, right)

    return method


def _unary(operator: str) -> Callable[[Any], Any]:
    return lambda x: apply_operator(operator, x)


def _lone_number(x: Any) -> float:
    """A Python number, or the one number of a bare vector. NaN for anything else."""
    if type(x) in NUMBERS:
        return float(x)
    is_lone = isinstance(x, Atomic) and x.values.size == 1 and x.is_bare()
    return float(x.values.item()) if is_lone and x.type != "character" else math.nan


def python_scalar(value: Any, type: str) -> Any:
    """One stored element as a Python scalar."""
    if type == "character":
        return NA if value is None else value
    if value != value:
        return NA if is_na_double(value) else float(value)
    return PYTHON_TYPES[type](value)


def python_scalars(values: np.ndarray, type: str) -> list[Any]:
    """Every stored element as a Python scalar."""
    if has_missing(values):
        return [python_scalar(value, type) for value in values.tolist()]
    return list(map(Integer, values.tolist())) if type == "integer" else values.tolist()


class Atomic(RObject):
    """A vector or an array. `values` is laid out as `storage` describes, and is never written to.

    `attrs` holds R's other attributes, which print below the values.
    """

    __slots__ = ("attrs", "type", "values")
    values: np.ndarray
    type: str
    attrs: dict[str, Any]
    has_own_operators = False
    is_coded = False  # whether the stored numbers stand for something else, as a factor's do
    rows_are_elements = False  # as in a matrix of survival times, which has `texts` and `ranks`
    __pandas_priority__ = 5000  # so that `series + x` follows R's rules too

    __add__, __radd__ = _binary("+"), _binary("+", True)
    __sub__, __rsub__ = _binary("-"), _binary("-", True)
    __mul__, __rmul__ = _binary("*"), _binary("*", True)
    __truediv__, __rtruediv__ = _binary("/"), _binary("/", True)
    __floordiv__, __rfloordiv__ = _binary("%/%"), _binary("%/%", True)
    __mod__, __rmod__ = _binary("%%"), _binary("%%", True)
    __pow__, __rpow__ = _binary("^"), _binary("^", True)
    __matmul__, __rmatmul__ = _binary("%*%"), _binary("%*%", True)
    __and__, __rand__ = _binary("&"), _binary("&", True)
    __or__, __ror__ = _binary("|"), _binary("|", True)
    __eq__, __ne__, __lt__, __le__ = _binary("=="), _binary("!="), _binary("<"), _binary("<=")
    __gt__, __ge__ = _binary(">"), _binary(">=")
    __neg__, __pos__, __invert__ = _unary("-"), _unary("+"), _unary("!")

    @property
    def flat(self) -> np.ndarray:
        """The stored values in R's order, column by column."""
        return self.values.ravel(order="F")

    @property
    def shape(self) -> tuple[int, ...]:
        """The extent of each axis."""
        return self.values.shape

    @property
    def ndim(self) -> int:
        """The number of axes."""
        return self.values.ndim

    @property
    def size(self) -> int:
        """The number of elements."""
        return self.values.size

    def is_bare(self) -> bool:
        """Whether this is a vector without class, names or other attributes."""
        return False

    def missing(self) -> np.ndarray:
        """Where the values are NA or NaN."""
        return missing(self.values)

    def has_missing(self) -> bool:
        """Whether any value is NA or NaN."""
        return has_missing(self.values)

    def __copy__(self) -> Self:
        result = object.__new__(type(self))
        for name in _slots(type(self).__mro__):
            setattr(result, name, getattr(self, name))
        return result

    def with_values(self, values: np.ndarray, type: str | None = None) -> Self:
        """Other values of the same shape, under the same names, class and attributes."""
        result = self.__copy__()
        result.values, result.type = stored(values, type)
        return result

    def take(self, positions: np.ndarray) -> Self:
        """Elements, or a matrix's rows, by position from 0. -1 gives NA."""
        raise NotImplementedError

    def to_pandas(self) -> Any:
        """A Series or a DataFrame, with the names as its index."""
        return to_pandas(self)

    def to_numpy(self) -> np.ndarray:
        """The values as NumPy's own functions should see them, read-only."""
        view = self.values.view()
        view.flags.writeable = False
        return view

    def item(self) -> Any:
        """The only element, as a Python scalar."""
        if self.values.size != 1:
            raise RValueError(f"expected one value, not {self.values.size}")
        return python_scalar(self.values.item(), self.type)

    def __array__(self, dtype: Any = None, copy: bool | None = None) -> np.ndarray:
        return (np.array if copy else np.asarray)(self.to_numpy(), dtype)

    def __array_ufunc__(self, ufunc: np.ufunc, method: str, *inputs: Any, **kwargs: Any) -> Any:
        plain_call = method == "__call__" and not kwargs
        if plain_call and ufunc.__name__ in _OPERATORS:
            return apply_operator(_OPERATORS[ufunc.__name__], *inputs)
        if any(isinstance(out, Atomic) for out in kwargs.get("out", ())):
            raise RTypeError("an rlike vector cannot be the `out` of a NumPy function")
        arrays = [x.to_numpy() if isinstance(x, Atomic) else x for x in inputs]
        result = getattr(ufunc, method)(*arrays, **kwargs)
        elementwise = isinstance(result, np.ndarray) and result.shape == self.values.shape
        if plain_call and elementwise and result.dtype.kind in "bif" and not self.has_own_operators:
            return self.with_values(result)
        return result

    if TYPE_CHECKING:  # see `_Borrowed`

        def __getattr__(self, name: str) -> Any: ...

    def __abs__(self) -> Self:
        return self.with_values(np.abs(self.values), self.type)

    def __round__(self, digits: int = 0) -> Any:
        return apply_operator("round", self, digits)

    def __len__(self) -> int:
        return len(self.values)

    def __iter__(self) -> Iterator[Any]:
        return map(self.__getitem__, range(len(self)))

    def __getitem__(self, key: Any) -> Any:
        raise NotImplementedError

    def __setitem__(self, key: Any, value: Any) -> None:
        raise RTypeError("assign with x.r[i] = value, which counts from 1, or with replace()")

    def __contains__(self, value: Any) -> bool:
        return bool(pd.Series(self.to_numpy().ravel()).isin([value]).any())

    def __bool__(self) -> bool:
        if self.values.size != 1:
            empty = not self.values.size
            raise RValueError(
                "argument is of length zero" if empty else "the condition has length > 1"
            )
        value = self.item()
        if self.type == "character" and value is not NA:
            return read_switch(value)
        return bool(value if value == value else NA)

    def __float__(self) -> float:
        return float(self.item())

    def __int__(self) -> int:
        return int(self.item())

    def __index__(self) -> int:
        if self.values.size != 1 or self.type not in ("integer", "double") or self.item() % 1 != 0:
            raise TypeError("only one whole number can serve as an index")
        return int(self.item())

    def __format__(self, spec: str) -> str:
        return format(self.item(), spec) if spec else repr(self)


@cache
def _slots(classes: tuple[type, ...]) -> tuple[str, ...]:
    """The attributes that an instance holds. Every subclass of `Atomic` declares them."""
    return tuple(name for base in classes[:-1] for name in vars(base)["__slots__"])


class _Borrowed:
    """One of ndarray's attributes. A `__getattr__` for them would slow every other attribute."""

    def __init__(self, name: str) -> None:
        self.name = name

    def __get__(self, x: Atomic | None, owner: type) -> Any:
        return self if x is None else getattr(x.to_numpy(), self.name)


for _name in set(dir(np.ndarray)) - set(dir(Atomic)):
    if not _name.startswith("_"):
        setattr(Atomic, _name, _Borrowed(_name))
