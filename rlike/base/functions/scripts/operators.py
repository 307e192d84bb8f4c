"""R's operators, for the cases that Python's own spelling does not cover."""

from math import inf, isnan
from typing import Any

from rlike.base import protocol
from rlike.base.registry import as_r, r_function
from rlike.base.values.atomic import apply_operator
from rlike.errors import RValueError

EXPORTS = ("as_float", "at", "known")


class Subscripts:
    """R's subscripts as a value: `m[i, ] <- 0` is `m = replace(m, at[i, :], 0)`."""

    def __getitem__(self, key: Any) -> tuple[Any, ...]:
        return key if type(key) is tuple else (key,)


at = Subscripts()


@r_function("dollar", in_text=False)
def dollar(x: Any, name: str) -> Any:
    """R's `x$name` exactly: unlike `x.r.name`, it gives None for an unknown name.

    >>> dollar(dict(estimate=1), "est"), dollar(dict(estimate=1), "p.value")
    (1, None)
    """
    return protocol.dollar(as_r(x), name)


@r_function("operate", in_text=False)
def operate(x: Any, operator: str, y: Any) -> Any:
    """One of R's operators, for operands that may both be frames: R pairs cells by position.

    >>> operate(c(1, NA), "<", 2)
    [1] TRUE   NA
    """
    return apply_operator(operator, x, y)


def known(x: Any) -> Any:
    """A value that an `if` compares. R stops at NA, NaN and NULL, where Python would go on.

    >>> known(2) > 1
    True
    """
    if isinstance(x, float) and isnan(x):
        raise RValueError("missing value where TRUE/FALSE needed")
    if x is None:
        raise RValueError("argument is of length zero")
    return as_r(x) if isinstance(x, str) else x  # text has R's order, and equals a number's digits


def as_float(x: Any) -> Any:
    """A result that may grow without bound. R's numbers round, and overflow; Python's int does not.

    >>> as_float(3**40)
    1.2157665459056929e+19
    """
    if type(x) is not int:
        return x
    try:
        return float(x)
    except OverflowError:
        return inf if x > 0 else -inf


@r_function("as_written", in_text=False)
def as_written(value: Any, text: str) -> Any:
    """A value that `Call:` and `data:` lines show as some R text, which is never evaluated.

    >>> t_test(as_written(seq(1, 5), "seq(1, 5)")).data_name
    'seq(1, 5)'
    """
    return value
