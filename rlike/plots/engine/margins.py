"""What surrounds the data: the box, the axes, the titles and other text in the margins."""

import math
from typing import Any

import numpy as np

from rlike.base.registry import as_r
from rlike.base.values.conversion import as_doubles, as_texts
from rlike.base.values.lists import RList, list_pairs
from rlike.errors import RValueError
from rlike.plots.engine.layout import inside_margins
from rlike.plots.engine.panel import Panel, alignment
from rlike.plots.engine.style import inline_parameters
from rlike.plots.engine.ticks import linear_ticks, logarithmic_ticks, tick_labels

BOTTOM, LEFT, TOP, RIGHT = 1, 2, 3, 4
_NAMES = {BOTTOM: "bottom", LEFT: "left", TOP: "top", RIGHT: "right"}
_OUTWARD = {BOTTOM: (0, -1), LEFT: (-1, 0), TOP: (0, 1), RIGHT: (1, 0)}
# The corners that each `bty` joins, counted anticlockwise from the bottom left.
_BOXES = {"o": "01230", "l": "301", "7": "123", "c": "2301", "[": "2301", "]": "0123", "u": "3012"}
_BASELINE = 0.2  # the height of the text's baseline within a line of the margin


def direction_of(side: float) -> int:
    """0 for a side that runs along x, 1 for one along y."""
    if side not in _NAMES:
        raise RValueError(f"invalid axis number {side:g}")
    return int(side + 1) % 2


def draw_box(panel: Panel, region: Any = None) -> None:
    """The frame around the plotting region, or around another given by its transform."""
    from matplotlib.lines import Line2D

    if corners := _BOXES.get(panel.style.letter("bty")):
        x, y = np.array([(0, 0), (1, 0), (1, 1), (0, 1)])[list(map(int, corners))].T
        frame = Line2D(
            x, y, marker="None", transform=region or panel.ax.transAxes, **panel.stroke()
        )
        panel.but(xpd=True).add(frame)


def _is_parallel(side: int, las: float) -> bool:
    return las == 0 or las == (3 if direction_of(side) else 1)


def _placement(panel: Panel, side: int, line: float, las: float) -> tuple[float, dict[str, Any]]:
    """How far out a line of the margin is, in points, and how text stands on it."""
    rotation = 90 * direction_of(side)
    if _is_parallel(side, las):
        line += 1 - _BASELINE if side in (BOTTOM, RIGHT) else _BASELINE
        stance = {"rotation": rotation, "ha": "center", "va": "baseline"}
    else:
        ha = "right" if side in (BOTTOM, LEFT) else "left"
        stance = {"rotation": 90 - rotation, "ha": ha, "va": "center_baseline"}
    return line * panel.style.line_height, stance


def default_ticks(panel: Panel, direction: int, scale: float = 1) -> np.ndarray:
    """Where R puts the ticks of the x (0) or y (1) axis."""
    if (chosen := panel.style["xy"[direction] + "axp"]) is not None and not panel.is_log(direction):
        first, last, intervals = as_doubles(chosen)
        return np.linspace(first, last, int(abs(intervals)) + 1)
    low, high = sorted(panel.limits(direction))
    choose = logarithmic_ticks if panel.is_log(direction) else linear_ticks
    return choose(low * scale, high * scale, int(panel.style.numbers("lab")[direction])) / scale


def _without_overlaps(places: np.ndarray, labels: list[str], widths: np.ndarray) -> list[str]:
    """As R does, leave out each label that would run into the one before it."""
    kept, reach = [""] * len(labels), -math.inf
    for i in np.argsort(places, kind="stable"):
        if labels[i] and places[i] - widths[i] / 2 >= reach:
            kept[i], reach = labels[i], places[i] + widths[i] / 2
    return kept


def _free_axis(panel: Panel, side: int) -> tuple[Any, Any]:
    """The plot's own matplotlib axis for this direction, or a secondary one if that is taken."""
    from matplotlib.ticker import NullLocator

    ax, name = panel.ax, "xy"[direction_of(side)]
    if not isinstance(getattr(ax, f"{name}axis").get_major_locator(), NullLocator):
        ax = getattr(ax, f"secondary_{name}axis")(_NAMES[side])
    return getattr(ax, f"{name}axis"), ax.spines[_NAMES[side]]


def draw_axis(
    panel: Panel,
    side: int,
    at: Any = None,
    labels: list[Any] | None = None,
    *,
    ticks: bool = True,
    line: float = 0,
    scale: float = 1,
) -> None:
    """An axis with ticks `at` these values, labelled by default with the values times `scale`."""
    style, direction = panel.style, direction_of(side)
    at = default_ticks(panel, direction, scale) if at is None else np.asarray(at, float)
    labels = tick_labels(at * scale) if labels is None else labels
    if len(labels) != len(at):
        raise RValueError(f"'at' and 'labels' lengths differ, {len(at)} != {len(labels)}")
    low, high = sorted(panel.limits(direction))
    slack = 0 if panel.is_log(direction) else 1e-10 * (high - low)
    inside = np.flatnonzero((at >= low - slack) & (at <= high + slack))
    if style.letter("xy"[direction] + "axt") == "n" or not len(inside):
        return
    shown, texts = np.clip(at[inside], low, high), [labels[i] or "" for i in inside]
    axis, spine = _free_axis(panel, side)
    lettered = panel.but(col=style["col_axis"], cex=style["cex_axis"], font=style["font_axis"])
    lettering = lettered.lettering("".join(texts))
    widths = np.full(len(texts), lettered.style.text_size)
    if _is_parallel(side, style.number("las")):
        widths = lettered.style.text_widths(texts) + 0.7 * widths
    texts = _without_overlaps(panel.along(direction, shown), texts, widths)

    _, label_line, axis_line = style.numbers("mgp")
    distance, stance = _placement(panel, side, label_line - axis_line, style.number("las"))
    stroke = panel.stroke()
    stroked = ticks and stroke["linestyle"] != "None"
    spine.set_position(("outward", (axis_line + line) * style.line_height))
    spine.set(visible=stroked, color=stroke["color"], linewidth=stroke["linewidth"])
    spine.set_bounds(max(np.nanmin(at), low), min(np.nanmax(at), high))
    length = _tick_length(panel, direction) * stroked
    axis.set_ticks_position(_NAMES[side])
    axis.set_tick_params(
        direction="in" if length > 0 else "out",
        length=abs(length),
        pad=distance - max(-length, 0),
        width=stroke["linewidth"],
        color=stroke["color"],
    )
    axis.set_ticks([], minor=True)
    axis.set_ticks(shown, texts, **lettering, **stance)


def _tick_length(panel: Panel, direction: int) -> float:
    """In points; negative for ticks that point outward."""
    fraction = panel.style.number("tck")
    if math.isnan(fraction):
        return panel.style.number("tcl") * panel.style.line_height
    return fraction * (panel.size[1 - direction] if fraction >= 0.5 else min(panel.size))


def inner_region(panel: Panel) -> Any:
    """The transform from fractions of the page inside its outer margins."""
    from matplotlib.transforms import Bbox, BboxTransformTo

    figure = panel.page
    width, height = figure.get_size_inches() * 72
    corners = inside_margins((0, 0, width, height), panel.style, "oma")
    return BboxTransformTo(Bbox.from_extents(*np.divide(corners, 72))) + figure.dpi_scale_trans


def _fitted_lettering(panel: Panel, text: str, side: int, outer: bool) -> dict[str, Any]:
    """Lettering that is made smaller where R would let it run out of the plot's margins."""
    direction = direction_of(side)
    if outer:
        room = panel.page.get_size_inches()[direction] * 72
    else:
        margin = panel.style.numbers("mar")[1 - direction :: 2].min()
        room = panel.size[direction] + 2 * margin * panel.style.line_height
    needed = panel.style.text_widths([text])[0] / 0.94
    scale = max(room / needed, 0.6) if needed > room else 1
    return panel.but(cex=scale * panel.style.number("cex")).lettering(text)


def margin_text(
    panel: Panel,
    text: str,
    side: int = TOP,
    line: float = 0,
    *,
    at: float = math.nan,
    outer: bool = False,
    artist: Any = None,
) -> Any:
    """Write on a line of a margin, into `artist` if matplotlib keeps one for the purpose."""
    from matplotlib.text import Text
    from matplotlib.transforms import offset_copy

    direction, ax = direction_of(side), panel.ax
    adj, las = panel.style.number("adj"), panel.style.number("las")
    distance, stance = _placement(panel, side, line, las)
    if _is_parallel(side, las):
        stance["ha"] = alignment(adj)
    along = adj if math.isnan(at) else at
    frame = inner_region(panel) if outer else ax.transAxes
    if not (outer or math.isnan(at)):
        frame = ax.get_yaxis_transform() if direction else ax.get_xaxis_transform()
    edge = float(side in (TOP, RIGHT))
    right, up = np.multiply(_OUTWARD[side], distance)
    if artist is None:
        panel.but(xpd=True).add(artist := Text())
    elif artist is ax.title:
        ax.set_title("", y=1)  # once it has been given a place, matplotlib leaves it there
    else:
        (ax.yaxis if direction else ax.xaxis).set_label_coords(0, 0)
    artist.set(
        text=text,
        position=(edge, along) if direction else (along, edge),
        transform=offset_copy(frame, ax.figure, right, up, "points"),
        **stance,
        **_fitted_lettering(panel, text, side, outer),
    )
    return artist


def _title_parts(value: Any) -> tuple[str, dict[str, Any]]:
    """A title's text, and its own look if it is given as in `list("Title", cex = 2)`."""
    value = as_r(value)
    parts = list_pairs(value) if isinstance(value, RList) else [("", value)]
    lines = [text for name, part in parts if not name for text in as_texts(part)]
    look = inline_parameters({name: part for name, part in parts if name})
    return "\n".join(text for text in lines if text is not None), look


def draw_titles(
    panel: Panel,
    main: Any = None,
    sub: Any = None,
    xlab: Any = None,
    ylab: Any = None,
    *,
    line: float = math.nan,
    outer: bool = False,
) -> None:
    """R's `title`. The first main title and axis labels are the Axes' own."""
    style, ax = panel.style, panel.ax
    label_line = style.number("mgp")
    middle = style.numbers("oma" if outer else "mar")[2] / 2
    for value, part, side, usual_line, artist in (
        (main, "main", TOP, middle - 0.5, ax.title),
        (sub, "sub", BOTTOM, label_line + 1, None),
        (xlab, "lab", BOTTOM, label_line, ax.xaxis.label),
        (ylab, "lab", LEFT, label_line, ax.yaxis.label),
    ):
        text, own_look = _title_parts(value)
        if not text:
            continue
        if outer or (artist is not None and artist.get_text()):
            artist = None
        if side == TOP:
            usual_line -= text.count("\n") * style.number("cex_main") / 2
        look = {name: style[f"{name}_{part}"] for name in ("col", "cex", "font")} | own_look
        chosen = usual_line if math.isnan(line) else line
        margin_text(panel.but(**look).but(las=0), text, side, chosen, outer=outer, artist=artist)


def annotate(panel: Panel, *titles: Any, **named: Any) -> None:
    """The titles of a high-level plot, unless `ann` is off."""
    if panel.style.number("ann"):
        draw_titles(panel, *titles, **named)


def draw_rug(panel: Panel, x: np.ndarray, side: int = BOTTOM, size: float = 0.03) -> None:
    """A tick inside the frame for each value."""
    from matplotlib.lines import Line2D

    direction, edge = direction_of(side), float(side in (TOP, RIGHT))
    reach = size * min(panel.size) / panel.size[1 - direction] * (1 - 2 * edge)
    coordinates = np.repeat(x, 3), np.tile([edge, edge + reach, np.nan], len(x))
    frame = panel.ax.get_yaxis_transform() if direction else panel.ax.get_xaxis_transform()
    x, y = coordinates[::-1] if direction else coordinates
    panel.add(Line2D(x, y, marker="None", transform=frame, **panel.stroke()))


def draw_grid(panel: Panel) -> None:
    """Pale lines at the ticks."""
    panel.plain().but(col="lightgray").rules(default_ticks(panel, 1), default_ticks(panel, 0))
