"""A fast path for large grouped frames: common expressions, worked out for all groups at once.

It covers arithmetic on `n()`, `sum`, `mean`, `var`, `sd`, `median`, `min` and `max`. Its sums are
at least as accurate as R's, but not always equal to them in the last bit.
"""

from collections.abc import Callable
from typing import Any

import numpy as np

from rlike.base.frames.keys import Ranks, stable_order
from rlike.base.language.evaluation import OPERATORS, evaluate
from rlike.base.language.scope import ABSENT, Scope
from rlike.base.values.scalars import MAX_INTEGER, has_payload, is_scalar
from rlike.base.values.storage import with_missing
from rlike.base.values.vector import Vector
from rlike.syntax.tree import Argument, Call, Constant, Name, Node, Number, String
from rlike.tidyverse.groups import Groups
from rlike.tidyverse.quoting import bare

LARGE = 10_000  # rows
_LARGEST = 1e150  # past this, squares overflow
_ELEMENTWISE = {*OPERATORS, "(", "abs", "exp", "is.na", "log", "round", "sqrt"}


class _NeedsEachGroup(Exception):
    """The expression is not one of the common ones."""


def _sums(x: np.ndarray, codes: np.ndarray, count: int) -> tuple[np.ndarray, np.ndarray]:
    """Each sum as an exact leading part and a small rest (Rump, Ogita and Oishi's extraction)."""
    work = np.abs(x)
    bound = np.ldexp(4.0, np.frexp(np.bincount(codes, work, count))[1])[codes]
    np.add(x, bound, out=work)
    work -= bound
    leading = np.bincount(codes, work, count)
    return leading, np.bincount(codes, np.subtract(x, work, out=work), count)


def _sum(x: np.ndarray, codes: np.ndarray, sizes: np.ndarray) -> np.ndarray:
    return np.add(*_sums(x, codes, len(sizes)))


def _mean(x: np.ndarray, codes: np.ndarray, sizes: np.ndarray) -> np.ndarray:
    leading, rest = _sums(x, codes, len(sizes))
    mantissa, exponent = np.frexp(leading / sizes)
    rough = np.ldexp(mantissa.astype(np.float32).astype(float), exponent)  # its products are exact
    return rough + (leading - rough * sizes + rest) / sizes


def _var(x: np.ndarray, codes: np.ndarray, sizes: np.ndarray) -> np.ndarray:
    squares = (x - _mean(x, codes, sizes)[codes]) ** 2
    return with_missing(_sum(squares, codes, sizes) / (sizes - 1), sizes == 1)


def _extreme(choose: np.ufunc, start: float) -> Callable[..., np.ndarray]:
    def reduce(x: np.ndarray, codes: np.ndarray, sizes: np.ndarray) -> np.ndarray:
        result = np.full(len(sizes), start)
        choose.at(result, codes, x)
        return result

    return reduce


def _median(x: np.ndarray, codes: np.ndarray, sizes: np.ndarray) -> np.ndarray:
    order = np.argsort(x)
    order, starts = order[stable_order(Ranks(codes[order], len(sizes)))], np.cumsum(sizes) - sizes
    return (x[order[starts + (sizes - 1) // 2]] + x[order[starts + sizes // 2]]) / 2


_REDUCTIONS: dict[str, Callable[..., np.ndarray]] = {
    "sum": _sum,
    "mean": _mean,
    "var": _var,
    "sd": lambda *arguments: np.sqrt(_var(*arguments)),
    "min": _extreme(np.minimum, np.inf),
    "max": _extreme(np.maximum, -np.inf),
    "median": _median,
}


class AllGroups:
    """Evaluates an expression to one vector, with a value for each row or for each group."""

    def __init__(self, groups: Groups, columns: Scope, summaries: dict[str, Any], outer: Scope):
        self.groups, self.columns, self.summaries, self.outer = groups, columns, summaries, outer

    def value(self, node: Node, per_row: bool) -> Any:
        """The vector, or None if the groups must be taken one by one."""
        try:
            return self._value(node, per_row) if len(self.groups.codes) >= LARGE else None
        except _NeedsEachGroup:
            return None

    def _value(self, node: Node, per_row: bool) -> Any:
        node = bare(node)
        if isinstance(node, Number | String | Constant):
            return evaluate(node, self.outer)
        if isinstance(node, Name):
            return self._variable(node.id, per_row)
        if not isinstance(node, Call) or not self._is_rs_own(node.name):
            raise _NeedsEachGroup
        if node.name in _ELEMENTWISE:
            values = {str(i): self._value(x, per_row) for i, x in enumerate(node.operands)}
            arguments = (Argument(name, Name(i)) for (name, _), i in zip(node.arguments, values))
            return evaluate(Call(node.function, tuple(arguments)), Scope(values))
        counts = node.name == "n" and not node.arguments
        reduced = Vector(self.groups.sizes) if counts else self._reduced(node)
        return reduced.take(self.groups.codes) if per_row else reduced

    def _is_rs_own(self, name: str | None) -> bool:
        return name is not None and self.outer.find(name, function=True) is ABSENT

    def _variable(self, name: str, per_row: bool) -> Any:
        own = self.summaries.get(name, ABSENT)
        is_summary = own is not ABSENT
        own = own if is_summary else self.columns.own(name)
        if own is ABSENT and (is_scalar(value := self.outer.find(name)) or name in ("T", "F")):
            return self.outer.variable(name) if value is ABSENT else value
        if not isinstance(own, Vector) or is_summary == per_row:
            raise _NeedsEachGroup
        return own

    def _reduced(self, node: Call) -> Vector:
        given = [name for name, _ in node.arguments]
        if node.name not in _REDUCTIONS or given not in ([None], [None, "na.rm"]):
            raise _NeedsEachGroup
        x, *na_rm = (self._value(operand, per_row=True) for operand in node.operands)
        codes, sizes = self.groups.codes, self.groups.sizes
        plain = type(x) is Vector and x.type != "character" and len(x) == len(codes)
        if not plain or not all(isinstance(flag, bool) for flag in na_rm):
            raise _NeedsEachGroup
        values, absent = x.values.astype(float, copy=False), x.missing()
        lacking, incomplete = absent.any(), np.zeros(len(sizes), bool)
        if lacking and any(na_rm):
            values, codes = values[~absent], codes[~absent]
            sizes = np.bincount(codes, minlength=len(sizes))
        elif lacking and has_payload(values[absent]).all():
            incomplete[codes[absent]], values = True, np.where(absent, 0, values)
        # NaN, Inf and groups with no values each have rules and warnings of their own.
        if not (sizes.all() and values.min() > -_LARGEST and values.max() < _LARGEST):
            raise _NeedsEachGroup
        result = _REDUCTIONS[node.name or ""](values, codes, sizes)
        middle = node.name == "median" and (sizes % 2 | incomplete).all()
        whole = x.type != "double" and (middle or node.name in ("sum", "min", "max"))
        if whole and (np.abs(result).max() > MAX_INTEGER or (middle and x.type == "logical")):
            raise _NeedsEachGroup
        return Vector(with_missing(result, incomplete), "integer" if whole else "double")
