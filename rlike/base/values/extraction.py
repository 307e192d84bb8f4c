"""R's `[`, `[[` and `$` on vectors, arrays and lists."""

from typing import Any

import numpy as np

from rlike.base.protocol import attribute, dollar, element, extract
from rlike.base.registry import as_r
from rlike.base.values.array import Array
from rlike.base.values.factor import Factor
from rlike.base.values.labels import as_labels, match_prefix
from rlike.base.values.lists import Record, RList, list_names, take_items
from rlike.base.values.scalars import NA
from rlike.base.values.subscripts import (
    axis_positions,
    cell_positions,
    existing,
    is_all,
    is_path,
    one_cell,
    one_line,
    only,
    resolve,
    single,
)
from rlike.base.values.vector import Vector, bare_vector, scalar
from rlike.errors import RIndexError


@extract.register(Vector)
def _extract_vector(x: Vector, subscripts: tuple[Any, ...], drop: bool | None = None) -> Vector:
    if x.labels is None and not drop and (cell := one_cell(subscripts, x.values.shape)):
        value = x.values[cell[0] : cell[0] + 1].copy()
        return bare_vector(value, "double") if x.type == "double" and x.is_bare() else x.like(value)
    part = x.take(existing(only(subscripts), len(x), x.labels))
    return part.without_unused_levels() if drop and isinstance(part, Factor) else part


@extract.register(Array)
def _extract_array(x: Array, subscripts: tuple[Any, ...], drop: bool | None = None) -> Any:
    if len(subscripts) == 1:
        if is_all(subscripts[0]):
            return x.with_values(x.values, x.type)
        cells = cell_positions(x, subscripts)
        stays_array = x.values.ndim == 1 and (len(cells) > 1 or drop is False)
        return x.take(cells) if stays_array else x.to_vector().take(cells)
    if drop is not False:
        cell = one_cell(subscripts, x.values.shape)
        # A cell of a matrix has a name only if just one axis has names.
        if cell and len(cell) == 2 and (x.dimnames[0] is None) == (x.dimnames[1] is None):
            return Vector([x.values[cell]], x.type)
        line = one_line(subscripts, x.values.shape)
        if line and x.values.shape[line.axis] > 1:
            return Vector(x.values[line.key].copy(), x.type, x.dimnames[line.axis])
    along = axis_positions(x, subscripts)
    return x.part(along, [i for i, found in enumerate(along) if len(found) != 1 or drop is False])


@extract.register(RList)
def _extract_list(x: RList, subscripts: tuple[Any, ...], drop: bool | None = None) -> RList:
    return take_items(x, existing(only(subscripts), len(x), as_labels(list_names(x))))


@extract.register(Record)
def _extract_record(x: Record, subscripts: tuple[Any, ...], drop: bool | None = None) -> Any:
    return extract(x.to_list(), subscripts, drop)


@element.register(Vector)
def _element_of_vector(x: Vector, subscripts: tuple[Any, ...]) -> Any:
    position = single(only(subscripts), len(x), x.labels)
    return scalar(x.take(np.array([position])).with_names(None))


@element.register(Array)
def _element_of_array(x: Array, subscripts: tuple[Any, ...]) -> Any:
    if len(subscripts) > 1:
        subscripts = (cell_positions(x, subscripts) + 1,)
    return element(x.to_vector(), subscripts)


@element.register(RList)
def _element_of_list(x: RList, subscripts: tuple[Any, ...]) -> Any:
    if is_path(path := only(subscripts)):
        if (inner := as_r(element(x, (path[0],)))) is None:
            raise RIndexError(f"no such index: {path[0]}")
        return element(inner, (path[1:],))
    if path is NA:
        return None
    if isinstance(path, str) and path and path in (names := list_names(x) or []):
        return x[names.index(path)]
    if cell := one_cell(subscripts, (len(x),)):
        return x[cell[0]]
    found, unknown = resolve(path, len(x), as_labels(list_names(x)))
    if len(found) != 1:
        raise RIndexError(f"attempt to select {'more' if len(found) else 'less'} than one element")
    if unknown or found[0] < 0:
        return None
    if found[0] >= len(x):
        raise RIndexError("subscript out of bounds")
    return x[int(found[0])]


@element.register(Record)
def _element_of_record(x: Record, subscripts: tuple[Any, ...]) -> Any:
    if isinstance(name := only(subscripts), str):
        return x[name] if name in x.r_fields else None
    return element(x.to_list(), subscripts)


@dollar.register(RList)
def _dollar_of_list(x: RList, name: str) -> Any:
    position = match_prefix(name, list_names(x) or [])
    return None if position is None else x[position]


@dollar.register(Record)
def _dollar_of_record(x: Record, name: str) -> Any:
    return x[name] if x.match_field(name) else None


@attribute.register(RList)
@attribute.register(Record)
def _attribute_of_list(x: RList | Record, name: str) -> Any:
    return x[name]
