"""Where each plot goes on the page."""

from dataclasses import dataclass, field, replace

import numpy as np

from rlike.errors import LimitError, RValueError
from rlike.plots.engine.style import Style

MAX_ROWS = 200  # R's own limit, on columns too
Box = tuple[float, float, float, float]  # left, bottom, right, top


def check_grid(rows: float, columns: float) -> None:
    """Refuse a grid that no page could hold."""
    if max(rows, columns) > MAX_ROWS:
        raise LimitError(f"too many rows or columns in layout, limit {MAX_ROWS}")


@dataclass(eq=False)
class Layout:
    """A grid whose cells hold the number, from 1, of the plot that covers them."""

    cells: np.ndarray = field(default_factory=lambda: np.ones((1, 1), int))
    widths: np.ndarray = field(default_factory=lambda: np.ones(1))
    heights: np.ndarray = field(default_factory=lambda: np.ones(1))
    area: Box = (0, 0, 1, 1)  # the part of the page that the grid fills

    @classmethod
    def grid(cls, rows: int, columns: int, by_row: bool = True) -> "Layout":
        """R's `mfrow` or `mfcol`."""
        check_grid(rows, columns)
        numbers = np.arange(1, rows * columns + 1)
        return cls(numbers.reshape((rows, columns), order="C" if by_row else "F"))

    @property
    def count(self) -> int:
        """How many plots fill a page."""
        return int(self.cells.max())

    @property
    def text_scale(self) -> float:
        """The `cex` that R sets along with a layout."""
        rows, columns = self.cells.shape
        return 0.66 if max(rows, columns) > 2 else 0.83 if rows == columns == 2 else 1.0

    def to_scale(self, page: tuple[float, float]) -> "Layout":
        """The grid, centred, with units of width and of height that are equally long."""
        rows, columns = self.cells.shape
        totals = _sizes(self.widths, columns).sum(), _sizes(self.heights, rows).sum()
        shares = np.divide(totals, page)
        left, bottom = (1 - shares / shares.max()) / 2
        return replace(self, area=(left, bottom, 1 - left, 1 - bottom))

    def share(self, number: int) -> Box:
        """One plot's part of the page inside the outer margins, as fractions."""
        rows, columns = np.nonzero(self.cells == number)
        across = _edges(self.widths, self.cells.shape[1])
        down = 1 - _edges(self.heights, self.cells.shape[0])
        cell = (
            across[columns.min()],
            down[rows.max() + 1],
            across[columns.max() + 1],
            down[rows.min()],
        )
        return within(self.area, cell)


def _sizes(given: np.ndarray, count: int) -> np.ndarray:
    return np.r_[given, np.ones(count)][:count]


def _edges(sizes: np.ndarray, count: int) -> np.ndarray:
    edges = np.r_[0, _sizes(sizes, count).cumsum()]
    return edges / edges[-1]


def within(box: Box, fractions: Box) -> Box:
    """A part of a box."""
    left, bottom, right, top = box
    x0, y0, x1, y1 = fractions
    width, height = right - left, top - bottom
    return left + x0 * width, bottom + y0 * height, left + x1 * width, bottom + y1 * height


def inside_margins(box: Box, style: Style, margins: str) -> Box:
    """A box, in points, less the lines of `mar` or `oma`."""
    below, before, above, after = style.numbers(margins) * style.line_height
    left, bottom, right, top = box[0] + before, box[1] + below, box[2] - after, box[3] - above
    if left >= right or bottom >= top:
        raise RValueError(f"{'figure' if margins == 'mar' else 'outer'} margins too large")
    return left, bottom, right, top


def figure_region(layout: Layout, number: int, page: tuple[float, float], style: Style) -> Box:
    """The rectangle that a plot and its margins fill, in points, on a page of this size."""
    return within(inside_margins((0, 0, *page), style, "oma"), layout.share(number))


def plot_region(layout: Layout, number: int, page: tuple[float, float], style: Style) -> Box:
    """The rectangle that a plot's data fill, in points, on a page of this size."""
    figure = figure_region(layout, number, page, style)
    left, bottom, right, top = inside_margins(figure, style, "mar")
    if style.letter("pty") != "s":
        return left, bottom, right, top
    half = min(right - left, top - bottom) / 2
    x, y = (left + right) / 2, (bottom + top) / 2
    return x - half, y - half, x + half, y + half
