"""`x.r[...] = value`: assignment into a value itself, at a cost that its length does not raise."""

import math
import sys
from typing import Any

import numpy as np

from rlike.base.protocol import assign, assign_in_place
from rlike.base.values.array import Array
from rlike.base.values.assignment import fitted_to, mask_length, paired
from rlike.base.values.atomic import Atomic
from rlike.base.values.conversion import as_vector
from rlike.base.values.lists import RList, list_attrs, list_names
from rlike.base.values.scalars import is_scalar
from rlike.base.values.storage import (
    common_type,
    convert,
    highest,
    stored,
)
from rlike.base.values.subscripts import cell_positions, one_cell, one_line, only, resolve
from rlike.base.values.vector import Vector
from rlike.errors import RValueError

_ONE_OWNER = 2  # the references that `getrefcount` sees: the owner's, and its own


def write_in_place(
    x: Any, subscripts: tuple[Any, ...], value: Any, may_append: bool = False
) -> bool:
    """Assign into a vector or an array itself, unless it would have to grow or change type.

    With `may_append`, a bare vector can grow by one element.
    """
    if not (isinstance(value, Atomic) or is_scalar(value)):
        return False
    new = fitted_to(x, value)
    if new.type != x.type and common_type([x.type, new.type]) != x.type:
        return False
    values, shape = convert(new.values, new.type, x.type), x.values.shape
    room = (shape[0] + 1,) if may_append and x.is_bare() else shape
    if len(values) == 1 and (cell := one_cell(subscripts, room)):
        _write(x, cell, values, appends=cell[0] == shape[0])
    elif (line := one_line(subscripts, shape)) and len(values) in (1, shape[line.axis]):
        _write(x, line.key, values)
    elif (at := _positions_within(x, subscripts, new)) is not None:
        at, values = paired(at, values, strict=len(subscripts) > 1)
        _write(x, np.unravel_index(at, shape, order="F"), values)
    else:
        return False
    return True


def _positions_within(x: Any, subscripts: tuple[Any, ...], new: Vector) -> np.ndarray | None:
    """The positions that the subscripts select, or None if assigning there would lengthen `x`."""
    if isinstance(x, Array):
        at = cell_positions(x, subscripts)
        grows = len(subscripts) == 1 and (at < 0).any() and assign(x, subscripts, new).size > x.size
    else:
        at, _ = resolve(only(subscripts), len(x), x.labels)
        grows = max(highest(at, -1) + 1, mask_length(subscripts[0])) > len(x)
    return None if grows else at


def _write(x: Atomic, where: Any, values: np.ndarray, appends: bool = False) -> None:
    if values.dtype != x.values.dtype:  # one of them holds NA
        x.values = x.values.astype(np.promote_types(x.values.dtype, values.dtype), copy=False)
    # Values are shared freely between vectors, so write only to an array that has one owner.
    is_shared = sys.getrefcount(x.values) > _ONE_OWNER or x.values.base is not None
    if is_shared or not x.values.flags.writeable:
        x.values = x.values.copy(order="K")
    if appends:
        x.values.resize(len(x.values) + 1, refcheck=False)
    x.values[where] = values[0] if len(values) == 1 else values
    # Whole numbers leave their float storage with their last NA. A loop fills the end last, so
    # looking there first spares it a pass over the vector in each round.
    stored_as_floats = x.type != "double" and x.values.dtype.kind == "f"
    if stored_as_floats and x.values.size and not math.isnan(x.values.item(-1)):
        x.values, _ = stored(x.values, x.type)


@assign_in_place.register(Atomic)
def _assign_atomic_in_place(x: Any, subscripts: tuple[Any, ...], value: Any) -> None:
    if not write_in_place(x, subscripts, new := as_vector(value)):
        type = common_type([x.type, fitted_to(x, new).type])
        change = "grow" if type == x.type else f"change from {x.type} to {type}"
        raise RValueError(f"the vector would have to {change}; write x = replace(x, i, value)")


@assign_in_place.register(RList)
def _assign_list_in_place(x: RList, subscripts: tuple[Any, ...], value: Any) -> None:
    result = assign(x, subscripts, value)
    RList.__init__(x, result, list_names(result), list_attrs(result))
