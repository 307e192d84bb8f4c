"""A surface in perspective."""

import itertools
from typing import Any

import numpy as np

from rlike.base.language.calls import argument_label
from rlike.base.registry import match_arg, r_function
from rlike.base.values.array import Array
from rlike.base.values.conversion import as_doubles, as_number, as_texts
from rlike.base.values.lists import RList, named_list
from rlike.base.values.vector import Vector
from rlike.errors import RValueError, warn
from rlike.plots.engine.colours import hex_codes, rgba
from rlike.plots.engine.coordinates import finite_range
from rlike.plots.engine.panel import Panel, in_parallel, recycled
from rlike.plots.engine.start import as_limits, start_plot
from rlike.plots.engine.style import abbreviable, given
from rlike.plots.engine.ticks import linear_ticks, tick_labels


def _rotation(first: int, second: int, degrees: float) -> np.ndarray:
    """A turn from one axis towards another, for points written as rows (x, y, z, 1)."""
    matrix, angle = np.eye(4), np.radians(degrees)
    matrix[first, first] = matrix[second, second] = np.cos(angle)
    matrix[first, second], matrix[second, first] = np.sin(angle), -np.sin(angle)
    return matrix


def _viewing(
    centre: np.ndarray, scales: np.ndarray, theta: float, phi: float, r: float, d: float
) -> np.ndarray:
    """Centre and scale the box, turn it, move it away from the eye, and add perspective."""
    centring, away, perspective = np.eye(4), np.eye(4), np.eye(4)
    centring[3, :3], away[3, 2], perspective[2, 3] = -centre, -r - d, -1 / d
    turned = _rotation(1, 2, -90) @ _rotation(2, 0, -theta) @ _rotation(1, 2, phi)
    return centring @ np.diag([*scales, 1]) @ turned @ away @ perspective


def _projected(points: np.ndarray, view: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Where points appear, and how far from the eye they are."""
    seen = points @ view[:3] + view[3]
    return seen[..., :2] / seen[..., 3:], seen[..., 3]


@r_function("trans3d")
def trans3d(x: Any, y: Any, z: Any, pmat: Any) -> RList:
    """R's `trans3d`: points in space as x and y on the plot that `persp` drew.

    >>> trans3d(1, 2, 3, diag(4)).y
    [1] 2
    """
    points = np.column_stack(in_parallel(*(as_doubles(v).ravel("F") for v in (x, y, z))))
    across, up = _projected(points, as_doubles(pmat, "pmat"))[0].T
    return named_list({"x": Vector(across), "y": Vector(up)})


def _grid(x: Any, y: Any, z: Any) -> np.ndarray:
    """The surface's points, by row and column."""
    heights = as_doubles(z, "z")
    if heights.ndim != 2 or min(heights.shape) < 2:
        raise RValueError("invalid 'z' argument")
    sides = [
        np.linspace(0, 1, count) if values is None else as_doubles(values).ravel()
        for values, count in zip((x, y), heights.shape)
    ]
    if tuple(map(len, sides)) != heights.shape:
        raise RValueError("dimension mismatch")
    if not all((np.diff(side) > 0).all() for side in sides):
        raise RValueError("increasing 'x' and 'y' values expected")
    return np.dstack([*np.meshgrid(*sides, indexing="ij"), heights])


def _draw_facets(panel: Panel, grid: np.ndarray, view: np.ndarray, col: Any, border: Any) -> None:
    """The farthest first, so that nearer ones hide them."""
    corners = np.stack([grid[:-1, :-1], grid[1:, :-1], grid[1:, 1:], grid[:-1, 1:]], axis=2)
    shapes, depths = _projected(corners.swapaxes(0, 1).reshape(-1, 4, 3), view)
    order = np.argsort(-depths.mean(axis=1))[: np.isfinite(depths).all(axis=1).sum()]
    fills = hex_codes(recycled(rgba(col), len(shapes))[order])
    panel.polygons(shapes[order], fills, border)


def _label_edges(
    panel: Panel, edges: np.ndarray, view: np.ndarray, titles: list[Any], count: int
) -> None:
    """Name the lowest edges along x and y, and the leftmost upright one. `count` asks for ticks."""
    centre = _projected(edges.mean(axis=(0, 1, 2)), view)[0]
    for axis, title in enumerate(titles):
        middles = _projected(edges[axis].mean(axis=1), view)[0]
        chosen = middles[:, int(axis < 2)].argmin()
        ends, middle = edges[axis, chosen], middles[chosen]
        along = np.diff(_projected(ends, view)[0], axis=0)[0] @ (1, 1j)
        normal = np.array([along.imag, -along.real]) / abs(along)
        outward = normal * np.sign(normal @ (middle - centre)) * 0.04 * np.ptp(panel.limits(1))
        slanted = panel.but(srt=np.degrees(np.arctan(along.imag / along.real)))
        across, up = middle + outward * (2.6 if count else 1)
        slanted.text(across, up, ["".join(as_texts(title))])
        if count:
            ticks = linear_ticks(ends[0, axis], ends[1, axis], count)
            at = _projected(np.where(np.arange(3) == axis, ticks[:, None], ends[0]), view)[0]
            panel.segments(*at.T, *(at + 0.4 * outward).T)
            across, up = (at + 1.2 * outward).T
            panel.text(across, up, tick_labels(ticks))


@r_function("persp", invisible=True)
@abbreviable()
def persp(
    x: Any = None,
    y: Any = None,
    z: Any = None,
    *,
    theta: Any = 0,
    phi: Any = 15,
    r: Any = 3**0.5,
    d: Any = 1,
    scale: bool = True,
    expand: Any = 1,
    col: Any = "white",
    border: Any = None,
    box: bool = True,
    axes: bool = True,
    nticks: Any = 5,
    ticktype: str = "simple",
    **options: Any,
) -> Array:
    """R's `persp`: the surface of heights `z`. Returns the viewing matrix, for `trans3d`.

    >>> dim(persp(z=outer(c(1, 2, 3), c(1, 2, 3)), theta=30))
    [1] 4 4
    """
    written = {"x": x, "y": y, "z": z}
    titles = [
        options.pop(f"{name}lab", name.upper() if value is None else argument_label(name))
        for name, value in written.items()
    ]
    grid = _grid(x, y, z) if z is not None else _grid(None, None, x)
    limits = np.array([finite_range(grid[..., axis]) for axis in range(3)])
    for axis, name in enumerate(("xlim", "ylim", "zlim")):
        limits[axis] = as_limits(options.pop(name, limits[axis]), name)
        if not limits[axis, 0] < limits[axis, 1]:
            raise RValueError(f"invalid '{name[0]}' limits")
    for name in given(**{name: options.pop(name, None) for name in ("shade", "ltheta", "lphi")}):
        warn(f"'{name}' has no effect in rlike: the surface is evenly lit")
    halves = np.ptp(limits, axis=1) / 2
    scales = np.array([1, 1, as_number(expand, "expand")]) / (halves if scale else halves.max())
    eye = as_number(theta, "theta"), as_number(phi, "phi"), as_number(r, "r"), as_number(d, "d")
    view = _viewing(limits.mean(axis=1), scales, *eye)
    corners = np.array(list(itertools.product(*limits))).reshape(2, 2, 2, 3)
    edges = np.array([np.moveaxis(corners, axis, 2).reshape(4, 2, 3) for axis in range(3)])
    lines, depths = _projected(edges.reshape(12, 2, 3), view)
    framing = options | {"axes": False, "asp": 1, "xpd": True}
    panel = start_plot(lines[..., 0], lines[..., 1], framing)
    in_front = (depths == depths.min()).any(axis=1)
    if box:
        panel.plain().paths(lines[~in_front])
    _draw_facets(panel, grid, view, col, border)
    if box:
        panel.plain().but(lty=3).paths(lines[in_front])
    if box and axes:
        detailed = match_arg(ticktype, ("simple", "detailed"), "ticktype") == "detailed"
        _label_edges(
            panel.plain(), edges, view, titles, int(as_number(nticks, "nticks")) * detailed
        )
    return Array(view)
