"""The legend."""

from typing import Any

import numpy as np

from rlike.base.registry import as_r, match_arg, r_function
from rlike.base.values.conversion import as_doubles, as_number, as_texts, as_vector
from rlike.base.values.scalars import NA
from rlike.errors import RValueError, warn
from rlike.plots.engine.colours import rgba
from rlike.plots.engine.coordinates import pairs_of
from rlike.plots.engine.panel import Panel, alignment, hatching
from rlike.plots.engine.session import current_panel
from rlike.plots.engine.style import abbreviable, given

# Each keyword's place, as fractions of the plotting region.
_PLACES = {"bottomright": (1, 0), "bottom": (0.5, 0), "bottomleft": (0, 0), "left": (0, 0.5)}
_PLACES |= {"topleft": (0, 1), "top": (0.5, 1), "topright": (1, 1), "right": (1, 0.5)}
_PLACES |= {"center": (0.5, 0.5)}


def _nth(values: Any, index: int) -> Any:
    """One entry's share of an argument that is recycled over the entries."""
    vector = as_vector(values)
    return vector[index % len(vector) : index % len(vector) + 1] if len(vector) else None


def _is_off(entry: Any) -> bool:
    """NA or a negative number leaves an entry without its line or its symbol."""
    return entry is not None and entry.type != "character" and not as_doubles(entry)[0] >= 0


def _key(panel: Panel, **look: Any) -> Any:
    """The sample that stands before one label."""
    from matplotlib.lines import Line2D
    from matplotlib.patches import Rectangle

    parts = []
    if look["fill"] is not None or look["density"] is not None:
        face, edge = rgba(look["fill"])[0], rgba(look["border"])[0]
        density = as_number(NA if look["density"] is None else look["density"], "density")
        if density > 0:
            hatch = hatching(density, as_number(look["angle"], "angle"))
            parts.append(
                Rectangle(
                    (0, 0), 1, 1, fill=False, hatch=hatch, edgecolor=face if face[3] else edge
                )
            )
        else:
            parts.append(Rectangle((0, 0), 1, 1, facecolor=face, edgecolor=edge, linewidth=0.75))
    has_line = look["lty"] is not None or look["lwd"] is not None
    has_line &= not any(_is_off(look[name]) for name in ("lty", "lwd"))
    line = panel.but(col=look["col"], lwd=look["lwd"], lty=look["lty"] if has_line else "blank")
    point = line.but(cex=look["pt_cex"], bg=look["pt_bg"], lwd=look["pt_lwd"])
    pch = None if look["pch"] is None or _is_off(look["pch"]) else look["pch"].values[0]
    return (*parts, Line2D([], [], **line.stroke(), **point.marker(pch)))


def _anchoring(panel: Panel, x: Any, y: Any, inset: Any, just: tuple[Any, Any]) -> dict[str, Any]:
    if getattr(as_r(x), "type", "") == "character":
        corner = np.array(_PLACES[match_arg(x, _PLACES, "x")], float)
        anchor = corner + np.resize(as_doubles(inset, "inset"), 2) * (1 - 2 * corner)
        frame = panel.ax.transAxes
    else:
        across, up = pairs_of(x, y).places()
        if not 1 <= len(across) <= 2:
            raise RValueError("invalid coordinate lengths")
        corner = np.array([as_number(value, "xjust") for value in just])
        anchor, frame = np.array([across.min(), up.max()]), panel.ax.transData
    name = f"{alignment(corner[1], ('lower', 'center', 'upper'))} {alignment(corner[0])}"
    location = "center" if name == "center center" else name
    return {"loc": location, "bbox_to_anchor": tuple(anchor), "bbox_transform": frame}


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
    *,
    text_col: Any = None,
    text_font: Any = None,
    ncol: Any = 1,
    horiz: bool = False,
    title: Any = None,
    inset: Any = 0,
    title_col: Any = None,
    seg_len: Any = 2,
    **graphical: Any,
) -> None:
    """R's `legend`, at a keyword such as "topleft" or with its top left corner at `x`, `y`.

    >>> plot(c(1, 3, 2), type="b")
    >>> legend("topleft", legend=c("observed"), lty=1, pch=1, bty="n")
    """
    from matplotlib.legend import Legend

    if legend is None:
        legend, y = y, None
    labels = ["NA" if label is None else label for label in as_texts(legend)]
    if not labels:
        raise RValueError("'legend' is of length 0")
    if isinstance(pch, str):
        pch = list(pch)
    if graphical.pop("adj", None) is not None:
        warn("'adj' has no effect on a legend in rlike")
    panel = current_panel(graphical | given(cex=cex))
    looks = {"fill": fill, "border": border, "density": density, "angle": angle, "col": col}
    looks |= {
        "lty": lty,
        "lwd": lwd,
        "pch": pch,
        "pt_bg": pt_bg,
        "pt_cex": pt_cex,
        "pt_lwd": pt_lwd,
    }
    keys = [
        _key(panel, **{name: _nth(values, i) for name, values in looks.items()})
        for i in range(len(labels))
    ]
    words, heading = panel.but(col=text_col, font=text_font), "".join(as_texts(title))
    has_lines = lty is not None or lwd is not None
    has_keys = has_lines or any(look is not None for look in (pch, fill, density))
    artist = Legend(
        panel.ax,
        keys,
        ["label"] * len(labels),  # matplotlib would drop a label that starts with an underscore
        prop=words.lettering("".join(labels))["fontproperties"],
        ncols=len(labels) if horiz else int(as_number(ncol, "ncol")),
        handlelength=as_number(seg_len, "seg.len") if has_lines else 0.8 * has_keys,
        handletextpad=0.7 * as_number(x_intersp, "x.intersp"),
        labelspacing=1.3 * as_number(y_intersp, "y.intersp") - 1,
        borderpad=0.6,
        borderaxespad=0,
        columnspacing=1,
        numpoints=1,
        fancybox=False,
        framealpha=None,
        frameon=bty != "n",
        **_anchoring(panel, x, y, inset, (xjust, yjust)),
    )
    for i, (entry, label) in enumerate(zip(artist.get_texts(), labels)):
        entry.set(text=label, **words.lettering(label, i))
    artist.set_title(heading)
    artist.get_title().set(**words.but(col=title_col).lettering(heading))
    edge = panel.plain().but(col=box_col, lty=box_lty, lwd=box_lwd).stroke()
    artist.get_frame().set(
        alpha=None,
        facecolor=rgba(panel.style.par["bg"] if bg is None else bg)[0],
        edgecolor=edge["color"],
        linewidth=edge["linewidth"],
        linestyle=edge["linestyle"],
    )
    panel.add(artist)
