"""Lines, shapes and labels added to the current plot."""

from typing import Any

import numpy as np

from rlike.base.protocol import dollar
from rlike.base.registry import as_r, r_function
from rlike.base.values.atomic import Atomic
from rlike.base.values.conversion import as_doubles, as_number, as_texts, as_vector
from rlike.base.values.factor import Factor
from rlike.base.values.lists import RList, named_list
from rlike.base.values.scalars import NA
from rlike.base.values.vector import Vector
from rlike.errors import RValueError, warn
from rlike.formulas.formula import is_formula
from rlike.plots.engine.coordinates import pairs_of, positions
from rlike.plots.engine.margins import default_ticks, direction_of, draw_rug
from rlike.plots.engine.panel import in_parallel
from rlike.plots.engine.session import current_panel
from rlike.plots.engine.variables import formula_pairs


def _line_coefficients(source: Any) -> np.ndarray:
    """The intercept and slope in a vector or a fit. One alone is a slope."""
    value = as_r(source)
    values = as_doubles(value if isinstance(value, Atomic) else dollar(value, "coefficients"))
    values = values.ravel(order="F")
    if len(values) > 2:
        warn(f"only using the first two of {len(values)} regression coefficients")
    return np.r_[0, values] if len(values) == 1 else values[:2]


@r_function("abline", invisible=True)
def abline(
    a: Any = None,
    b: Any = None,
    h: Any = None,
    v: Any = None,
    reg: Any = None,
    coef: Any = None,
    untf: bool = False,
    **graphical: Any,
) -> None:
    """R's `abline`: a line by intercept and slope, a fit's line, or lines at `h` or `v`.

    >>> plot(c(1, 3, 2))
    >>> abline(h=2, lty=2)
    """
    panel = current_panel(graphical)
    whole = next((x for x in (coef, reg) if x is not None), None)
    if whole is not None or a is not None:
        if whole is not None or b is None:
            line = _line_coefficients(a if whole is None else whole)
        else:
            line = np.r_[as_doubles(a, "a").flat[:1], as_doubles(b, "b").flat[:1]]
        lone_intercept = whole is None and b is None and isinstance(as_r(a), Atomic)
        if len(line) != 2 or (lone_intercept and len(as_vector(a)) == 1):
            raise RValueError("invalid a=, b= specification")
        if not np.isfinite(line).all():
            raise RValueError("'a' and 'b' must be finite")
        panel.straight_line(line[0], line[1], untf)
    if h is not None or v is not None:
        panel.rules(positions(h), positions(v))


def _ends(x0: Any, y0: Any, x1: Any, y1: Any) -> list[np.ndarray]:
    if x1 is None and y1 is None:
        raise RValueError("one of 'x1' and 'y1' must be given")
    return in_parallel(
        *map(positions, (x0, y0, x0 if x1 is None else x1, y0 if y1 is None else y1))
    )


@r_function("segments", invisible=True)
def segments(x0: Any, y0: Any, x1: Any = None, y1: Any = None, **graphical: Any) -> None:
    """R's `segments`.

    >>> plot(c(1, 3, 2))
    >>> segments(1, 1, 3, 2, col="red")
    """
    current_panel(graphical).segments(*_ends(x0, y0, x1, y1))


@r_function("arrows", invisible=True)
def arrows(
    x0: Any,
    y0: Any,
    x1: Any = None,
    y1: Any = None,
    length: Any = 0.25,
    angle: Any = 30,
    code: Any = 2,
    **graphical: Any,
) -> None:
    """R's `arrows`. `code` puts a head at the start (1), the end (2) or both (3).

    >>> plot(c(1, 3, 2))
    >>> arrows(2, 1.5, 2, 2.5, length=0.1, angle=90, code=3)
    """
    panel, ends = current_panel(graphical), _ends(x0, y0, x1, y1)
    panel.segments(*ends)
    start, end = (panel.to_points(*pair) @ (1, 1j) for pair in (ends[:2], ends[2:]))
    if (start == end).any():
        warn("zero-length arrow is of indeterminate angle and so skipped")
    turns = np.exp(1j * np.radians(as_number(angle, "angle")) * np.array([-1, 0, 1]))
    barbs = 72 * as_number(length, "length") * turns * (1, 0, 1)
    for head, tip, tail in ((1, start, end), (2, end, start)):
        if int(as_number(code, "code")) & head:
            corners = tip[:, None] + np.outer((tail - tip) / np.abs(tail - tip), barbs)
            panel.paths(panel.from_points(np.stack([corners.real, corners.imag], axis=-1)))


@r_function("rect", invisible=True)
def rect(
    xleft: Any,
    ybottom: Any,
    xright: Any,
    ytop: Any,
    density: Any = None,
    angle: Any = 45,
    col: Any = NA,
    border: Any = None,
    **graphical: Any,
) -> None:
    """R's `rect`.

    >>> plot(c(1, 3, 2))
    >>> rect(1.5, 1.5, 2.5, 2.5, col="grey")
    """
    sides = map(positions, (xleft, ybottom, xright, ytop))
    current_panel(graphical).rectangles(
        *sides, fill=col, border=border, density=density, angle=angle
    )


@r_function("polygon", invisible=True)
def polygon(
    x: Any,
    y: Any = None,
    density: Any = None,
    angle: Any = 45,
    border: Any = None,
    col: Any = NA,
    **graphical: Any,
) -> None:
    """R's `polygon`. A missing coordinate starts another polygon.

    >>> plot(c(1, 3, 2))
    >>> polygon(c(1, 2, 3), c(1, 3, 2), col="grey")
    """
    corners = np.column_stack(pairs_of(x, y).places())
    pieces = np.split(corners, np.flatnonzero(np.isnan(corners).any(axis=1)))
    shapes = [piece[~np.isnan(piece).any(axis=1)] for piece in pieces]
    shapes = [shape for shape in shapes if len(shape)]
    current_panel(graphical).polygons(shapes, col, border, density, angle)


@r_function("text", quoted=("subset",), formulas=("x",), invisible=True)
def text(
    x: Any,
    y: Any = None,
    labels: Any = ...,
    adj: Any = None,
    pos: Any = None,
    offset: Any = 0.5,
    *,
    data: Any = None,
    subset: Any = None,
    **graphical: Any,
) -> None:
    """R's `text`: labels at points. `pos` puts them below (1), left, above or right (4).

    >>> plot(c(1, 3, 2))
    >>> text(2, 3, "highest", pos=1)
    """
    named_by_y = isinstance(as_r(y), Factor) or getattr(as_r(y), "type", "") == "character"
    if labels is ... and named_by_y:
        labels, y = y, None
    if is_formula(x):
        by_row = graphical if labels is ... else graphical | {"labels": labels}
        pairs, graphical = formula_pairs(x, y if data is None else data, subset, by_row)
        labels = graphical.pop("labels", ...)
    else:
        pairs = pairs_of(x, y, recycle=True)
    texts = as_texts(np.arange(1, len(pairs.x) + 1) if labels is ... else labels)
    if not texts:
        raise RValueError("zero-length 'labels' specified")
    sides = None if pos is None else as_doubles(pos, "pos").ravel()
    if sides is not None and not (len(sides) and np.isin(sides, (1, 2, 3, 4)).all()):
        raise RValueError("invalid 'pos' value")
    panel = current_panel(graphical | {"adj": adj})
    panel.text(*pairs.places(), texts, sides, as_number(offset, "offset"))


@r_function("rug", invisible=True)
def rug(x: Any, ticksize: Any = 0.03, side: Any = 1, lwd: Any = 0.5, **graphical: Any) -> Any:
    """R's `rug`: a tick for each value along one side. Returns `x`.

    >>> plot(c(1, 3, 2))
    >>> _ = rug(c(1.2, 1.5, 2.8))
    """
    panel, side, values = (
        current_panel(graphical | {"lwd": lwd}),
        as_number(side, "side"),
        positions(x),
    )
    low, high = sorted(panel.limits(direction_of(side)))
    if ((values < low) | (values > high)).any():
        warn("some values will be clipped")
    draw_rug(panel, values, int(side), as_number(ticksize, "ticksize"))
    return x


@r_function("grid", invisible=True)
def grid(
    nx: Any = None, ny: Any = ..., col: Any = "lightgray", lty: Any = "dotted", **graphical: Any
) -> RList:
    """R's `grid`: lines at the ticks, or between `nx` by `ny` cells. NA gives none.

    >>> plot(c(1, 3, 2))
    >>> grid(2, NA).atx
    [1] 2
    """
    panel, drawn = current_panel(graphical | {"col": col, "lty": lty}), {}
    for direction, cells in enumerate((nx, nx if ny is ... else ny)):
        if cells is None:
            at = default_ticks(panel, direction)
        else:
            spaced = np.geomspace if panel.is_log(direction) else np.linspace
            count = int(np.nan_to_num(as_number(cells, "nx")))
            at = spaced(*panel.limits(direction), max(count, 1) + 1)[1:-1]
        panel.rules(**{"vh"[direction]: at})
        drawn["at" + "xy"[direction]] = Vector(at) if len(at) else None
    return named_list(drawn)
