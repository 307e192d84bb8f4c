"""The legend."""

from typing import Any

import numpy as np

from rlike.base.registry import r_function
from rlike.base.values.conversion import as_doubles, as_number, as_texts, as_vector
from rlike.base.values.lists import RList, named_list
from rlike.base.values.scalars import NA
from rlike.base.values.vector import Vector
from rlike.errors import RValueError
from rlike.plots.engine.legend_layout import (
    Contents,
    LegendBox,
    character_size,
    column_widths,
    placed,
    text_sizes,
)
from rlike.plots.engine.panel import Panel, recycled
from rlike.plots.engine.session import current_panel
from rlike.plots.engine.style import abbreviable

_SWATCH = 0.8  # the width of a filled box, in characters
_MERGED = 0.7  # how much earlier a line starts if it runs through a symbol


class LegendPlaces(RList):
    """The result of `legend`. That often ends a notebook's cell, so it is shown only if printed."""

    __slots__ = ()

    def _ipython_display_(self) -> None:
        pass


def _places(box: LegendBox, indent: float) -> LegendPlaces:
    sizes = *box.size * character_size(box.panel), *box.corner
    rect = dict(zip(("w", "h", "left", "top"), map(float, sizes)))
    text = dict(zip("xy", map(Vector, box.linearised(box.across + indent, box.down))))
    return LegendPlaces([named_list(rect), named_list(text)], ("rect", "text"))


def _entries(values: Any, count: int) -> Vector:
    """An argument recycled over the entries. A negative number counts as NA: no line or symbol."""
    vector = as_vector(values)
    entries = recycled(vector.flat, count)
    if vector.type == "character":
        return Vector(entries, "character")
    return Vector(np.where(as_doubles(entries) >= 0, entries, NA))


def _key_width(has_fill: bool, line: float, merged: bool) -> float:
    """The room, in characters, that an entry's swatch and line take before its label."""
    return (_SWATCH if has_fill else 0) + line - (_MERGED if merged else 0)


def _draw_swatches(box: LegendBox, **look: Any) -> None:
    corners = *box.at(box.across, box.down - 0.25), *box.at(box.across + _SWATCH, box.down + 0.25)
    box.panel.plain().rectangles(*corners, **look)


def _draw_lines(look: Panel, box: LegendBox, start: float, end: float, lty: Any) -> None:
    widths, types = (_entries(values, len(box.down)) for values in (look.style["lwd"], lty))
    down = np.where(widths.missing(), NA, box.down)
    ends = *box.at(box.across + start, down), *box.at(box.across + end, down)
    look.but(lty=types, lwd=widths).segments(*ends)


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
    titles, length = as_texts(title)[:1], as_number(seg_len, "seg.len")

    has_fill = fill is not None or density is not None
    has_lines = lwd is not None or any(isinstance(t, str) or t > 0 for t in as_vector(lty).flat)
    has_symbols = len(as_vector(pch)) > 0
    merged = has_lines and has_symbols and merge
    key = _key_width(has_fill, length if has_lines else 0, merged)
    indent = key + as_number(x_intersp, "x.intersp")

    widths, heights = text_sizes(panel, words.style, labels).T
    if text_width is not None:
        text_width = np.abs(as_doubles(text_width, "text.width") / character_size(panel)[0])
    columns = column_widths(widths, count if horiz else int(as_number(ncol, "ncol")), text_width)
    title_size = text_sizes(panel, heading.style, titles)[0] if titles else None
    spacing = as_number(y_intersp, "y.intersp")
    contents = Contents(count, columns + indent + 1, heights.max(), spacing, title_size)
    just = as_number(xjust, "xjust"), as_number(yjust, "yjust")
    box = placed(panel, contents, x, y, inset, just)
    if not plot:
        return _places(box, indent)

    if bty != "n":
        edge = panel.plain().but(fg=box_col, lty=box_lty, lwd=box_lwd)
        face = panel.style.par["bg"] if bg is None else bg
        edge.rectangles(*box.at(0, 0), *box.at(*box.size), fill=face)
    keys = panel.but(col=col, lwd=lwd)
    if has_fill:
        _draw_swatches(box, fill=fill, border=border, density=density, angle=angle)
    if has_lines:
        _draw_lines(keys, box, key - length, key, 1 if lty is None else lty)
    if has_symbols:
        symbols = _entries(list(pch) if isinstance(pch, str) else pch, count)
        marks = keys.but(pch=symbols, bg=pt_bg, cex=pt_cex, lwd=pt_lwd)
        marks.points(*box.at(box.across + (key - length / 2 if merged else key), box.down))
    if title_size is not None:
        share = as_number(title_adj, "title.adj")
        heading.but(adj=(share, 0)).text(*box.at(share * box.size[0], title_size[1]), titles)
    words.text(*box.at(box.across + indent, box.down), labels)
    return _places(box, indent)
