"""The legend, laid out as R does it: in widths and heights of a character."""

import math
from typing import Any, NamedTuple

import numpy as np

from rlike.base.registry import as_r, match_arg, r_function
from rlike.base.values.conversion import as_doubles, as_number, as_texts, as_vector
from rlike.base.values.lists import RList, named_list
from rlike.base.values.scalars import NA
from rlike.base.values.vector import Vector
from rlike.errors import RValueError, UnsupportedError
from rlike.plots.engine.coordinates import pairs_of
from rlike.plots.engine.panel import Panel, recycled
from rlike.plots.engine.session import current_panel
from rlike.plots.engine.style import Style, abbreviable

# Each keyword's place, as fractions of the plotting region.
_PLACES = {"bottomright": (1, 0), "bottom": (0.5, 0), "bottomleft": (0, 0), "left": (0, 0.5)}
_PLACES |= {"topleft": (0, 1), "top": (0.5, 1), "topright": (1, 1), "right": (1, 0.5)}
_PLACES |= {"center": (0.5, 0.5)}
_CHARACTER = np.array([0.9, 1.2])  # its width and height, in font sizes
_SWATCH = 0.8  # the width of a filled box
_MERGED = 0.7  # how much earlier a line starts if it runs through a symbol


class LegendPlaces(RList):
    """The result of `legend`. That often ends a notebook's cell, so it is shown only if printed."""

    __slots__ = ()

    def _ipython_display_(self) -> None:
        pass


class Grid(NamedTuple):
    """Sizes in characters. Each entry starts so far `across` and `down` from the top left."""

    size: np.ndarray
    across: np.ndarray
    down: np.ndarray


def _grid(
    count: int, columns: np.ndarray, line: float, spacing: float, title: np.ndarray | None
) -> Grid:
    """Entries a `line` high fill `columns` of these widths in turn, under a title of this size."""
    rows, step = math.ceil(count / len(columns)), line + spacing - 1
    column, row = np.divmod(np.arange(count), rows)
    width, heading = columns.sum() + 0.5, 0 if title is None else title[1] + spacing - 1
    slack = 0 if title is None else max(title[0] + 0.5 - width, 0)
    return Grid(
        np.array([width + slack, heading + rows * step + 1]),
        1 + slack / 2 + np.r_[0, columns.cumsum()][column],
        heading + (line + step) / 2 + row * step,
    )


def _text_sizes(style: Style, texts: list[str], character: np.ndarray) -> np.ndarray:
    """The width and height of each text, in characters. None is less than a line high."""
    heights = [max(style.text_height(text), _CHARACTER[1] * style.text_size) for text in texts]
    return np.column_stack([style.text_widths(texts), heights]) / character


def _label_widths(widths: np.ndarray, columns: int, wanted: Any) -> np.ndarray:
    """For each column: the widest label of all, or the `wanted` width, or for NA its own widest."""
    if wanted is None:
        return np.full(columns, widths.max())
    rows = math.ceil(len(widths) / columns)
    own = [widths[column * rows :][:rows].max(initial=0) for column in range(columns)]
    return np.where(np.isnan(wanted := recycled(wanted, columns)), own, wanted)


def _top_left(panel: Panel, x: Any, y: Any, size: np.ndarray, inset: Any, just: Any) -> np.ndarray:
    """The corner of a box that reaches `size` to the right and down, in linearised coordinates."""
    if getattr(as_r(x), "type", "") == "character":
        just = np.array(_PLACES[match_arg(x, _PLACES, "x")], float)
        share = just + np.resize(as_doubles(inset, "inset"), 2) * (1 - 2 * just)
        starts, ends = np.transpose([panel.span(0), panel.span(1)])
        place = starts + share * (ends - starts)
    else:
        across, up = pairs_of(x, y).places()
        if len(across) != 1:
            raise UnsupportedError("place a legend by a keyword, or by one x and one y")
        place = np.r_[panel.linearised(0, across), panel.linearised(1, up)]
    return place - size * (just - np.array([0, 1]))


def _entries(values: Any, count: int) -> Vector:
    """An argument recycled over the entries. A negative number counts as NA: no line or symbol."""
    vector = as_vector(values)
    entries = recycled(vector.flat, count)
    if vector.type == "character":
        return Vector(entries, "character")
    return Vector(np.where(as_doubles(entries) >= 0, entries, NA))


@r_function("legend", invisible=True)
@abbreviable()
def legend(
    x: Any,
    y: Any = None,
    legend: Any = None,
    fill: Any = None,
    col: Any = None,
    border: Any = "black",
    lty: Any = None,
    lwd: Any = None,
    pch: Any = None,
    angle: Any = 45,
    density: Any = None,
    bty: str = "o",
    bg: Any = None,
    box_lwd: Any = None,
    box_lty: Any = None,
    box_col: Any = None,
    pt_bg: Any = NA,
    cex: Any = 1,
    pt_cex: Any = None,
    pt_lwd: Any = None,
    xjust: Any = 0,
    yjust: Any = 1,
    x_intersp: Any = 1,
    y_intersp: Any = 1,
    adj: Any = (0, 0.5),
    text_width: Any = None,
    text_col: Any = None,
    text_font: Any = None,
    merge: bool = True,
    *,
    plot: bool = True,
    ncol: Any = 1,
    horiz: bool = False,
    title: Any = None,
    inset: Any = 0,
    title_col: Any = None,
    title_adj: Any = 0.5,
    title_cex: Any = None,
    title_font: Any = None,
    seg_len: Any = 2,
    **graphical: Any,
) -> LegendPlaces:
    """R's `legend`, at a keyword such as "topleft" or with its top left corner at `x`, `y`.

    Returns its box and the places of its labels.

    >>> plot(c(1, 3, 2), type="b")
    >>> legend("topleft", legend=c("observed"), lty=1, pch=1, bty="n").rect.left
    0.92
    """
    if legend is None:
        legend, y = y, None
    labels = ["NA" if label is None else label for label in as_texts(legend)]
    if not (count := len(labels)):
        raise RValueError("'legend' is of length 0")
    panel = current_panel(graphical).but(cex=as_number(cex, "cex"))
    words = panel.but(col=text_col, font=text_font, adj=adj)
    heading = words.but(col=title_col, cex=title_cex, font=title_font)
    titles = as_texts(title)[:1]

    character = _CHARACTER * panel.style.text_size
    unit = character * (panel.per_point(0), panel.per_point(1))
    has_fill = fill is not None or density is not None
    has_lines = lwd is not None or any(isinstance(t, str) or t > 0 for t in as_vector(lty).flat)
    merged, length = has_lines and merge and pch is not None, as_number(seg_len, "seg.len")
    key = _SWATCH * has_fill + length * has_lines - _MERGED * merged
    indent = key + as_number(x_intersp, "x.intersp")
    widths, heights = _text_sizes(words.style, labels, character).T
    wanted = None if text_width is None else np.abs(as_doubles(text_width, "text.width") / unit[0])
    columns = _label_widths(widths, count if horiz else int(as_number(ncol, "ncol")), wanted)
    above = _text_sizes(heading.style, titles, character)[0] if titles else None
    grid = _grid(
        count, columns + indent + 1, heights.max(), as_number(y_intersp, "y.intersp"), above
    )
    just = as_number(xjust, "xjust"), as_number(yjust, "yjust")
    left, top = _top_left(panel, x, y, grid.size * unit, inset, just)

    def at(across: Any, down: Any) -> tuple[np.ndarray, np.ndarray]:
        x, y = left + across * unit[0], top - down * unit[1]
        return panel.delinearised(0, x), panel.delinearised(1, y)

    if plot:
        across, down, keys = grid.across, grid.down, panel.but(col=col)
        if bty != "n":
            edge = panel.plain().but(fg=box_col, lty=box_lty, lwd=box_lwd)
            face = panel.style.par["bg"] if bg is None else bg
            edge.rectangles(*at(0, 0), *at(*grid.size), fill=face)
        if has_fill:
            swatches = *at(across, down - 0.25), *at(across + _SWATCH, down + 0.25)
            look = {"fill": fill, "border": border, "density": density, "angle": angle}
            panel.plain().rectangles(*swatches, **look)
        if has_lines:
            widths = _entries(panel.style["lwd"] if lwd is None else lwd, count)
            types = _entries(1 if lty is None else lty, count)
            level = np.where(widths.missing(), NA, down)
            ends = *at(across + key - length, level), *at(across + key, level)
            keys.but(lty=types, lwd=widths).segments(*ends)
        if pch is not None:
            symbols = _entries(list(pch) if isinstance(pch, str) else pch, count)
            marks = keys.but(pch=symbols, bg=pt_bg, cex=pt_cex, lwd=lwd).but(lwd=pt_lwd)
            marks.points(*at(across + key - length / 2 * merged, down))
        if above is not None:
            share = as_number(title_adj, "title.adj")
            heading.but(adj=(share, 0)).text(*at(share * grid.size[0], above[1]), titles)
        words.text(*at(across + indent, down), labels)
    box = dict(zip(("w", "h", "left", "top"), map(float, (*grid.size * unit, left, top))))
    places = {"x": left + (grid.across + indent) * unit[0], "y": top - grid.down * unit[1]}
    places = {name: Vector(values) for name, values in places.items()}
    return LegendPlaces([named_list(box), named_list(places)], ("rect", "text"))
