"""One plot's coordinates, and the marks that are drawn in them."""

import math
from dataclasses import dataclass
from typing import Any

import numpy as np
import pandas as pd

from rlike.base.values.conversion import as_vector
from rlike.errors import RValueError, warn
from rlike.plots.engine.colours import rgba
from rlike.plots.engine.fonts import font_for
from rlike.plots.engine.style import Style
from rlike.plots.engine.symbols import RADIUS_PER_FONT_SIZE, dashes, symbol

Range = tuple[float, float]
LOOKS = ("col", "bg", "pch", "cex", "lty", "lwd")
_LARGEST = 1e300  # beyond it, the arithmetic of a padded axis overflows
_LAYER = 2  # one z-order for all: as in R, what is drawn later covers what came before
# For `pos` 1 to 4: the direction of the offset, then the alignments.
_POSITIONS = {
    1: (0, -1, "center", "top"),
    2: (-1, 0, "right", "center_baseline"),
    3: (0, 1, "center", "baseline"),
    4: (1, 0, "left", "center_baseline"),
}


def clear_decorations(ax: Any) -> None:
    """Take matplotlib's frame, grid and ticks off, to leave the blank region that R starts with."""
    from matplotlib.ticker import NullLocator

    ax.patch.set_visible(False)
    ax.spines[:].set_visible(False)
    ax.grid(False, which="both")
    for axis in (ax.xaxis, ax.yaxis):
        axis.set_major_locator(NullLocator())
        axis.set_minor_locator(NullLocator())


def recycled(values: Any, count: int) -> np.ndarray:
    """Values, or rows, repeated to a length."""
    values = np.atleast_1d(values)
    return values if len(values) == count else values[np.arange(count) % len(values)]


def in_parallel(*coordinates: Any) -> list[np.ndarray]:
    """Coordinates recycled to the longest. If one is empty, all are."""
    sizes = [np.size(values) for values in coordinates]
    if not min(sizes):
        return [np.empty(0) for _ in coordinates]
    return [recycled(np.asarray(values, float).ravel(), max(sizes)) for values in coordinates]


def alignment(adj: float, names: tuple[str, str, str] = ("left", "center", "right")) -> str:
    """The nearest of matplotlib's three alignments to one of R's `adj`."""
    return names[0] if adj < 0.25 else names[2] if adj > 0.75 else names[1]


def hatching(density: float, angle: float) -> str:
    """The nearest of matplotlib's hatchings to so many lines to the inch at an angle."""
    return "-/|\\"[round(angle / 45) % 4] * max(round(density / 6), 1)


def _widened(limits: Range, name: str, logarithmic: bool, padded: bool) -> Range:
    """R's rule: a range of no width is opened up, then 4% is added at each end."""
    low, high = limits
    if logarithmic:
        if min(limits) < 0:
            raise RValueError("Logarithmic axis must have positive limits")
        if min(limits) == 0:
            warn(f"nonfinite '{name}lim' on a logarithmic axis -- corrected now")
        low, high = np.log10(np.maximum(limits, 1e-307))
    size = max(abs(low), abs(high))
    if abs(high - low) <= 16 * np.finfo(float).eps * size:
        spread = 1 if size == 0 else size * (0.4 if low == high else 0.01)
        low, high = low - spread, high + spread
    padding = 0.04 * (high - low) * padded
    low, high = low - padding, high + padding
    return (
        (10 ** np.clip(low, -307, 307), 10 ** np.clip(high, -307, 307))
        if logarithmic
        else (low, high)
    )


@dataclass(frozen=True)
class Panel:
    """A matplotlib Axes, and the style that the next marks take."""

    ax: Any
    style: Style

    def but(self, **changes: Any) -> "Panel":
        """The same plot with some graphical parameters replaced."""
        return Panel(self.ax, self.style.but(**changes))

    def nth(self, index: int) -> "Panel":
        """The same plot in the look of one of several series, which take the values in turn."""
        looks = {name: self.style.values(name) for name in LOOKS}
        return self.but(**{name: values[index % len(values)] for name, values in looks.items()})

    def plain(self) -> "Panel":
        """The same plot in the style of its frame: solid lines in the foreground colour."""
        return Panel(self.ax, self.style.plain())

    @property
    def page(self) -> Any:
        """The whole figure, also where the axes belong to a subfigure."""
        return self.ax.figure.figure

    @property
    def size(self) -> Range:
        """The width and height of the plotting region, in points."""
        box, scale = self.ax.bbox, 72 / self.ax.figure.dpi
        return box.width * scale, box.height * scale

    def limits(self, direction: int) -> Range:
        """The ends of the x (0) or y (1) axis."""
        return self.ax.get_ylim() if direction else self.ax.get_xlim()

    def is_log(self, direction: int) -> bool:
        """Whether the x (0) or y (1) axis is logarithmic."""
        return bool((self.ax.get_yscale() if direction else self.ax.get_xscale()) == "log")

    def linearised(self, direction: int, values: Any) -> np.ndarray:
        """Values of x (0) or y (1), or on a logarithmic axis their logarithms."""
        return np.log10(values) if self.is_log(direction) else np.asarray(values, float)

    def delinearised(self, direction: int, values: Any) -> np.ndarray:
        """The inverse of `linearised`."""
        return 10.0 ** np.asarray(values) if self.is_log(direction) else np.asarray(values, float)

    def span(self, direction: int) -> np.ndarray:
        """The ends of an axis, linearised, as R's `usr` gives them."""
        return self.linearised(direction, self.limits(direction))

    def per_point(self, direction: int) -> float:
        """How far one point goes along an axis, linearised."""
        low, high = self.span(direction)
        return float((high - low) / self.size[direction])

    def to_points(self, x: Any, y: Any) -> np.ndarray:
        """Places on the page, in points, of places in the data."""
        return self.ax.transData.transform(np.column_stack([x, y])) * 72 / self.ax.figure.dpi

    def along(self, direction: int, values: Any) -> np.ndarray:
        """How far across (0) or up (1) the page values of x or y lie, in points."""
        other = np.full(len(values), self.limits(1 - direction)[0])
        return self.to_points(*(values, other)[:: -1 if direction else 1])[:, direction]

    def from_points(self, places: np.ndarray) -> np.ndarray:
        """The inverse of `to_points`, for an array whose last axis is x and y."""
        pixels = places.reshape(-1, 2) * self.ax.figure.dpi / 72
        return self.ax.transData.inverted().transform(pixels).reshape(places.shape)

    def set_window(self, xlim: Range, ylim: Range, log: str = "", asp: float = math.nan) -> None:
        """R's `plot.window`: set up the coordinates."""
        if log.strip("xy"):
            raise RValueError(f'invalid "log={log}" specification')
        ranges = np.array([xlim, ylim], float)
        for name, limits in zip("xy", ranges):
            if not (np.abs(limits) < _LARGEST).all():
                raise RValueError(f"need finite '{name}lim' values")
        if asp > 0 and not log:
            room = np.array(self.size) / (1, asp)
            spans = np.diff(ranges)[:, 0]
            halves = np.where(spans < 0, -room, room) * np.max(np.abs(spans) / room) / 2
            ranges = ranges.mean(axis=1)[:, None] + np.outer(halves, (-1, 1))
        for name, limits in zip("xy", ranges):
            if name in log:
                getattr(self.ax, f"set_{name}scale")("log", nonpositive="mask")
            padded = self.style.letter(f"{name}axs") == "r"
            getattr(self.ax, f"set_{name}lim")(_widened(limits, name, name in log, padded))
        if log:
            clear_decorations(self.ax)

    def add(self, artist: Any) -> None:
        """Put a matplotlib artist on top, clipped to the plotting region unless `xpd` is set."""
        xpd = self.style.number("xpd")
        artist.set(zorder=_LAYER, clip_on=xpd == 0)
        self.ax.add_artist(artist)

    def stroke(self) -> dict[str, Any]:
        """The first colour, width and type of line, as the properties of a Line2D."""
        return {
            "color": tuple(self.style.colours()[0]),
            "linewidth": self.style.widths()[0],
            "linestyle": dashes(self.style.values("lty")[0]),
            "solid_capstyle": "round",
            "dash_capstyle": "butt",
        }

    def line(self, x: Any, y: Any, drawstyle: str = "default") -> None:
        """Join points. A missing one breaks the line."""
        from matplotlib.lines import Line2D

        self.add(Line2D(x, y, marker="None", drawstyle=drawstyle, **self.stroke()))

    def segments(self, x0: Any, y0: Any, x1: Any, y1: Any) -> None:
        """Straight lines, each with its own colour, width and type."""
        self.paths(np.column_stack(in_parallel(x0, y0, x1, y1)).reshape(-1, 2, 2))

    def paths(self, corners: Any) -> None:
        """Several lines with the same number of corners."""
        from matplotlib.collections import LineCollection

        strokes = self._strokes(self.style.colours(), len(corners))
        self.add(LineCollection(corners, capstyle="butt", facecolors="none", **strokes))

    def _strokes(self, colours: np.ndarray, count: int) -> dict[str, Any]:
        styles = [dashes(lty) for lty in self.style.values("lty")[: max(count, 1)]]
        widths = self.style.widths()
        n = max(count, 1) if max(len(styles), len(widths)) > 1 else 1
        styles = [styles[i % len(styles)] for i in range(n)]
        return {
            "edgecolors": colours,
            "linewidths": recycled(widths, n) * [style != "None" for style in styles],
            "linestyles": ["-" if style == "None" else style for style in styles],
        }

    def polygons(
        self, shapes: Any, fill: Any, border: Any = None, density: Any = None, angle: Any = 45
    ) -> None:
        """Closed shapes, filled, or shaded with `density` lines to the inch."""
        from matplotlib.collections import PolyCollection

        faces = rgba(fill)
        if density is not None:
            faces = recycled(faces, len(shapes)).copy()
            densities, angles = (recycled(as_vector(v).flat, len(shapes)) for v in (density, angle))
            for i in np.flatnonzero(densities > 0):
                self._shade(shapes[i], faces[i], hatching(densities[i], angles[i]))
            faces[densities >= 0, 3] = 0
        edges = self.style.colours("fg") if border is None or border is True else rgba(border)
        self.add(PolyCollection(shapes, facecolors=faces, **self._strokes(edges, len(shapes))))

    def _shade(self, shape: np.ndarray, colour: np.ndarray, hatch: str) -> None:
        from matplotlib.patches import Polygon

        edge = tuple(colour) if colour[3] else "black"
        self.add(Polygon(shape, fill=False, hatch=hatch, edgecolor=edge, linewidth=0))

    def rectangles(self, left: Any, bottom: Any, right: Any, top: Any, **look: Any) -> None:
        """Rectangles, with the look that `polygons` takes."""
        x0, y0, x1, y1 = in_parallel(left, bottom, right, top)
        corners = np.column_stack([x0, y0, x1, y0, x1, y1, x0, y1]).reshape(-1, 4, 2)
        corners[~np.isfinite(corners).all(axis=(1, 2))] = np.nan
        self.polygons(corners, **look)

    def band(self, x: Any, lower: Any, upper: Any, opacity: float = 0.15) -> None:
        """Shade between two curves in a pale version of the line's colour."""
        from matplotlib.collections import PolyCollection

        outline = np.column_stack([np.r_[x, x[::-1]], np.r_[lower, upper[::-1]]])
        outline = outline[np.isfinite(outline).all(axis=1)]
        colour = (*self.style.colours()[0, :3], opacity)
        self.add(PolyCollection([outline], facecolors=[colour], linewidths=0))

    def marker(self, pch: Any) -> dict[str, Any]:
        """One symbol in the first colour and size, as the properties of a Line2D."""
        shape = symbol(pch)
        if shape is None:
            return {"marker": "None"}
        radius = np.nan_to_num(self.style.number("cex")) * self._radius
        return {
            "marker": shape.path,
            "markersize": shape.extent * radius,
            "markerfacecolor": tuple(self.style.colours(shape.fill)[0]) if shape.fill else "none",
            "markeredgecolor": tuple(self.style.colours()[0]),
            "markeredgewidth": self.stroke()["linewidth"] * shape.outlined,
        }

    @property
    def _radius(self) -> float:
        return RADIUS_PER_FONT_SIZE * self.style.font_size

    def points(self, x: Any, y: Any) -> None:
        """Symbols. Those with a missing coordinate, symbol, size or colour are left out."""
        from matplotlib.lines import Line2D

        x, y = in_parallel(x, y)
        symbols = self.style.values("pch")
        if all(len(self.style.values(name)) == 1 for name in ("pch", "col", "bg", "cex", "lwd")):
            # matplotlib draws one symbol and stamps it, many times faster than a collection.
            self.add(Line2D(x, y, linestyle="None", snap=False, **self.marker(symbols[0])))
            return
        codes, distinct = pd.factorize(recycled(symbols, len(x)))
        for code, pch in enumerate(distinct):
            self._varied_points(np.column_stack([x, y]), np.flatnonzero(codes == code), pch)

    def _varied_points(self, places: np.ndarray, rows: np.ndarray, pch: Any) -> None:
        from matplotlib.collections import PathCollection
        from matplotlib.transforms import IdentityTransform

        def each(values: np.ndarray) -> np.ndarray:
            return values[rows % len(values)]

        if (shape := symbol(pch)) is None:
            return
        widths = self.style.widths() * shape.outlined
        collection = PathCollection(
            [shape.path],
            sizes=(each(np.nan_to_num(self.style.numbers("cex"))) * self._radius) ** 2,
            offsets=places[rows],
            offset_transform=self.ax.transData,
            transform=IdentityTransform(),
            snap=False,
            facecolors=each(self.style.colours(shape.fill)) if shape.fill else "none",
            edgecolors=each(self.style.colours()),
            linewidths=widths if len(widths) == 1 else each(widths),
        )
        self.add(collection)

    def lettering(self, text: str, index: int = 0) -> dict[str, Any]:
        """The font and colour of a text, as the properties of a matplotlib Text."""
        looks = self.style.numbers("cex"), self.style.numbers("font"), self.style.colours()
        cex, face, colour = (values[index % len(values)] for values in looks)
        size = self.style.size_at(cex)
        return {
            "fontproperties": font_for(text, size, face, self.style.values("family")[0]),
            "color": tuple(colour),
            "parse_math": False,
            "usetex": False,
            "rotation_mode": "anchor",
        }

    def text(
        self,
        x: Any,
        y: Any,
        labels: Any,
        pos: Any = None,
        offset: float = 0.5,
        nudge: Range = (0, 0),
    ) -> None:
        """Labels: placed by `adj`, or beside their points on the sides that `pos` names."""
        from matplotlib.text import Annotation

        x, y, _ = in_parallel(x, y, np.empty(len(labels)))
        across, up = [*self.style.numbers("adj"), 0.5][:2]
        at_point = 0, 0, alignment(across), alignment(up, ("baseline", "center_baseline", "top"))
        distance, angle = (
            offset * 1.2 * self.style.font_size,
            np.nan_to_num(self.style.number("srt")),
        )
        for i in np.flatnonzero(np.isfinite(x) & np.isfinite(y)).tolist():
            if (label := labels[i % len(labels)]) is None:
                continue
            dx, dy, ha, va = at_point if pos is None else _POSITIONS[pos[i % len(pos)]]
            shift = dx * distance + nudge[0], dy * distance + nudge[1]
            look = self.lettering(label, i)
            look |= {"ha": ha, "va": va, "rotation": angle}
            look |= {"textcoords": "offset points", "annotation_clip": False}
            self.add(Annotation(label, (x[i], y[i]), shift, **look))

    def rules(self, h: Any = (), v: Any = ()) -> None:
        """Lines right across the plot: horizontal ones, then vertical ones."""
        (left, right), (bottom, top) = self.limits(0), self.limits(1)
        across, upright = in_parallel(left, h, right, h), in_parallel(v, bottom, v, top)
        self.segments(*map(np.concatenate, zip(across, upright)))

    def straight_line(self, intercept: float, slope: float, untransformed: bool = False) -> None:
        """R's `abline`. On logarithmic axes it relates the logarithms, unless `untransformed`."""
        low, high = self.limits(0)
        if untransformed and (self.is_log(0) or self.is_log(1)):
            x = (np.geomspace if self.is_log(0) else np.linspace)(low, high, 101)
            self.line(x, intercept + slope * x)
            return
        self.line([low, high], self.delinearised(1, intercept + slope * self.span(0)))

    def series(self, x: np.ndarray, y: np.ndarray, type: str) -> None:
        """Points or lines, by R's `type`."""
        if type not in tuple("plobchsSn"):
            raise RValueError(f"invalid plot type '{type}'")
        if type in "losS":
            self.line(x, y, {"s": "steps-post", "S": "steps-pre"}.get(type, "default"))
        elif type in "bc":
            self._line_with_gaps(x, y)
        elif type == "h":
            self.segments(x, min(self.limits(1)) if self.is_log(1) else 0, x, y)
        if type in "pob":
            self.points(x, y)

    def _line_with_gaps(self, x: np.ndarray, y: np.ndarray) -> None:
        places, gap = self.to_points(x, y), 0.6 * self.style.font_size
        steps = np.diff(places, axis=0)
        lengths = np.hypot(*steps.T)[:, None]
        trim = np.where(lengths > 2 * gap, gap * steps / lengths, np.nan)
        ends = np.stack([places[:-1] + trim, places[1:] - trim, trim * np.nan], axis=1)
        self.line(*self.from_points(ends).reshape(-1, 2).T)
