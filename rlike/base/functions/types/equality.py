"""Whether two objects are the same, exactly or nearly."""

from dataclasses import dataclass
from typing import Any

import numpy as np

from rlike.base.functions.combine import list_of
from rlike.base.functions.shape import length, names
from rlike.base.functions.types.attributes import attribute_table, unclass
from rlike.base.functions.types.classes import class_names, is_vector, mode, typeof
from rlike.base.functions.vectors.logic import is_na
from rlike.base.printing.cells import counted
from rlike.base.registry import as_r, r_function
from rlike.base.values.atomic import Atomic
from rlike.base.values.conversion import as_number
from rlike.base.values.factor import Factor
from rlike.base.values.lists import RList, list_names
from rlike.base.values.scalars import has_payload
from rlike.base.values.vector import Vector
from rlike.formatting.numbers import format_number


def _same_values(x: np.ndarray, y: np.ndarray) -> bool:
    if x.shape != y.shape or x.dtype != y.dtype:
        return False
    if x.dtype.kind != "f":
        return bool((x == y).all())
    return np.array_equal(x, y, equal_nan=True) and np.array_equal(has_payload(x), has_payload(y))


@r_function("identical")
def identical(x: Any, y: Any) -> bool:
    """R's `identical`: the same type, values and attributes.

    >>> identical(seq(1, 2), c(1, 2))
    False
    """
    x, y = as_r(x), as_r(y)
    if x is y or typeof(x) != typeof(y):
        return x is y
    if isinstance(x, Atomic):
        same = _same_values(x.values, y.values)
    elif typeof(x) == "list":
        left, right = list_of(x), list_of(y)
        same = len(left) == len(right) and all(map(identical, left, right))
    else:
        return bool(getattr(x, "node", x) == getattr(y, "node", y))
    own, other = attribute_table(x), attribute_table(y)
    return same and own.keys() == other.keys() and all(identical(own[k], other[k]) for k in own)


@dataclass(frozen=True)
class _Comparison:
    """Collects the differences between a target and a current value, in R's words."""

    tolerance: float
    scale: float | None
    check_attributes: bool
    check_names: bool

    def differences(self, target: Any, current: Any) -> list[str]:
        target, current = as_r(target), as_r(current)
        if isinstance(target, Factor) and not isinstance(current, Factor):
            return ["'current' is not a factor"]
        if target is None:
            return [] if current is None else [f"target is NULL, current is {_kind(current)}"]
        found = self._of_attributes(target, current) if self.check_attributes else []
        if isinstance(target, Factor):
            if count := np.count_nonzero(is_na(target) != is_na(current)):
                return [*found, f"{count} NA mismatches" if count > 1 else "1, NA mismatch"]
            texts = (Vector(x.texts(), "character") for x in (target, current))
            return found + self._of_values(*texts)
        if typeof(target) == "list":
            if typeof(current) != "list" and not is_vector(current := unclass(current)):
                return [*found, "current is not list-like"]
            return _without_lengths(found) + self._of_lists(list_of(target), list_of(current))
        if _kind(target) != _kind(current) or mode(target) != mode(current):
            return [*found, f"target is {_kind(target)}, current is {_kind(current)}"]
        found = _without_lengths(found) if length(target) != length(current) else found
        if isinstance(target, Atomic):
            return found + self._of_values(target, current)
        return [] if identical(target, current) else ["target, current do not match when deparsed"]

    def _of_attributes(self, target: Any, current: Any) -> list[str]:
        found = []
        if mode(target) != mode(current):
            found.append(f"Modes: {mode(target)}, {mode(current)}")
        if length(target) != length(current):
            found.append(f"Lengths: {length(target)}, {length(current)}")
        found += self._of_names(names(target), names(current)) if self.check_names else []
        tables = [attribute_table(x) for x in (target, current)]
        if any(table.keys() - {"names"} for table in tables):
            inner = self.differences(*map(_attribute_list, tables))
            found += [f"Attributes: < {text} >" for text in inner]
        return found

    def _of_names(self, target: Any, current: Any) -> list[str]:
        if target is None and current is None:
            return []
        if target is None or current is None:
            has, lacks = ("current", "target") if target is None else ("target", "current")
            return [f"names for {has} but not for {lacks}"]
        return [f"Names: {text}" for text in self._of_values(target, current)]

    def _of_lists(self, target: RList, current: RList) -> list[str]:
        count, found = min(len(target), len(current)), []
        if len(target) != len(current):
            found.append(f"Length mismatch: comparison on first {count} components")
        own, other = (list_names(x) or [""] * count for x in (target, current))
        for i in range(count):
            tag = f"“{own[i]}”" if own[i] and own[i] == other[i] else i + 1
            found += [
                f"Component {tag}: {text}" for text in self.differences(target[i], current[i])
            ]
        return found

    def _of_values(self, target: Atomic, current: Atomic) -> list[str]:
        sizes, found = f"({target.size}, {current.size})", []
        count = min(target.size, current.size)
        if target.size != current.size:
            if mode(target) == "numeric":
                return [f"Numeric: lengths {sizes} differ"]
            how = "string compare" if target.type == "character" else "comparison"
            unit = "" if target.type == "character" else " components"
            found.append(f"Lengths {sizes} differ ({how} on first {count}{unit})")
        absent, other = (x.missing().ravel(order="F")[:count] for x in (target, current))
        if (absent != other).any():
            return [
                *found,
                f"'is.NA' value mismatch: {other.sum()} in current {absent.sum()} in target",
            ]
        unequal = (target.flat[:count] != current.flat[:count]) & ~absent
        if not unequal.any():
            return found
        if mode(target) == "numeric":
            return self._of_numbers(target.flat[unequal], current.flat[unequal])
        what = "string" if target.type == "character" else "element"
        return [*found, counted(int(unequal.sum()), f"{what} mismatch", f"{what} mismatches")]

    def _of_numbers(self, target: np.ndarray, current: np.ndarray) -> list[str]:
        """The mean difference, over the values that differ."""
        difference, size = np.abs(target - current).mean(), np.abs(target).mean()
        if self.scale is not None:
            what, size = "absolute" if self.scale == 1 else "scaled", self.scale
        else:
            what, size = ("relative", size) if self.tolerance < size < np.inf else ("absolute", 1)
        if difference / size <= self.tolerance:
            return []
        return [f"Mean {what} difference: {format_number(difference / size)}"]


def _attribute_list(table: dict[str, Any]) -> RList | None:
    keys = sorted(table.keys() - {"names"})
    return RList([table[key] for key in keys], keys or None) if table else None


def _without_lengths(found: list[str]) -> list[str]:
    """For a comparison that reports unequal lengths in words of its own."""
    return [text for text in found if "Lengths" not in text]


def _kind(x: Any) -> str:
    """R's `data.class`."""
    return "numeric" if (name := class_names(x)[0]) == "integer" else name


@r_function("all.equal")
def all_equal(
    target: Any,
    current: Any,
    tolerance: Any = 1.5e-8,
    scale: Any = None,
    check_attributes: bool = True,
    check_names: bool = True,
) -> Any:
    """R's `all.equal`: True, or text that describes the differences. Test it with `isTRUE`.

    >>> all_equal(1.5, 1.6)
    [1] "Mean relative difference: 0.06666667"
    """
    scale = None if scale is None else as_number(scale, "scale")
    comparison = _Comparison(
        as_number(tolerance, "tolerance"), scale, check_attributes, check_names
    )
    found = comparison.differences(target, current)
    return Vector(found, "character") if found else True
