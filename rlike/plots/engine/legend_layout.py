"""Where the parts of a legend go. Like R, it measures in widths and heights of a character."""

import math
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np

from rlike.base.registry import as_r, match_arg
from rlike.base.values.conversion import as_doubles
from rlike.errors import RValueError
from rlike.plots.engine.coordinates import pairs_of
from rlike.plots.engine.panel import Panel, recycled
from rlike.plots.engine.style import Style

# Each keyword's place, as fractions of the plotting region.
_PLACES = {"bottomright": (1, 0), "bottom": (0.5, 0), "bottomleft": (0, 0), "left": (0, 0.5)}
_PLACES |= {"topleft": (0, 1), "top": (0.5, 1), "topright": (1, 1), "right": (1, 0.5)}
_PLACES |= {"center": (0.5, 0.5)}
_CHARACTER = np.array([0.9, 1.2])  # its width and height, in font sizes


def character_size(panel: Panel) -> np.ndarray:
    """The width and height of a character, in linearised coordinates."""
    return _CHARACTER * panel.style.text_size * (panel.per_point(0), panel.per_point(1))


def text_sizes(panel: Panel, style: Style, texts: list[str]) -> np.ndarray:
    """The width and height of each text, in the panel's characters. None is under a line high."""
    heights = [max(style.text_height(text), _CHARACTER[1] * style.text_size) for text in texts]
    sizes = np.column_stack([style.text_widths(texts), heights])
    return sizes / (_CHARACTER * panel.style.text_size)


def column_widths(widths: np.ndarray, columns: int, wanted: np.ndarray | None) -> np.ndarray:
    """For each column: the widest label of all, or the `wanted` width, or for NA its own widest."""
    if wanted is None:
        return np.full(columns, widths.max())
    rows = math.ceil(len(widths) / columns)
    own = [widths[column * rows :][:rows].max(initial=0) for column in range(columns)]
    return np.where(np.isnan(wanted := recycled(wanted, columns)), own, wanted)


class Contents(NamedTuple):
    """Entries, each a `line` high, fill columns of these widths in turn, under any title."""

    entries: int
    columns: np.ndarray
    line: float
    spacing: float
    title: np.ndarray | None

    def arranged(self) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
        """The size of the box, and how far across and down each entry starts."""
        count, columns, line, spacing, title = self
        rows, step = math.ceil(count / len(columns)), line + spacing - 1
        column, row = np.divmod(np.arange(count), rows)
        width, heading = columns.sum() + 0.5, 0 if title is None else title[1] + spacing - 1
        slack = 0 if title is None else max(title[0] + 0.5 - width, 0)
        across = 1 + slack / 2 + np.r_[0, columns.cumsum()][column]
        down = heading + (line + step) / 2 + row * step
        return np.array([width + slack, heading + rows * step + 1]), across, down


@dataclass
class LegendBox:
    """The top left `corner` is in linearised coordinates, and the rest in characters from there."""

    panel: Panel
    corner: np.ndarray
    size: np.ndarray
    across: np.ndarray
    down: np.ndarray

    def linearised(self, across: Any, down: Any) -> tuple[np.ndarray, np.ndarray]:
        """Places in the box, in linearised coordinates."""
        width, height = character_size(self.panel)
        return self.corner[0] + across * width, self.corner[1] - down * height

    def at(self, across: Any, down: Any) -> tuple[np.ndarray, np.ndarray]:
        """Places in the box, as x and y."""
        x, y = self.linearised(across, down)
        return self.panel.delinearised(0, x), self.panel.delinearised(1, y)


def placed(panel: Panel, contents: Contents, x: Any, y: Any, inset: Any, just: Any) -> LegendBox:
    """A box at a keyword's place, or with its `just` part at a point, or between two corners."""
    (size, across, down), character = contents.arranged(), character_size(panel)
    if getattr(as_r(x), "type", "") == "character":
        just = np.array(_PLACES[match_arg(x, _PLACES, "x")], float)
        share = just + np.resize(as_doubles(inset, "inset"), 2) * (1 - 2 * just)
        starts, ends = np.transpose([panel.span(0), panel.span(1)])
        points = np.array([starts + share * (ends - starts)])
    else:
        points = np.column_stack(list(map(panel.linearised, (0, 1), pairs_of(x, y).places())))
    if len(points) == 2:
        size, just, count = np.ptp(points, axis=0) / abs(character), 0.5, len(contents.columns)
        _, across, down = contents._replace(columns=np.full(count, size[0] / count)).arranged()
    elif len(points) != 1:
        raise RValueError("invalid coordinate lengths")
    corner = points.mean(axis=0) - size * character * np.subtract(just, (0, 1))
    return LegendBox(panel, corner, size, across, down)
