"""Names for the few points that stand out, kept clear of one another."""

from typing import Any

import numpy as np

from rlike.plots.engine.panel import Panel

_LEFT, _ABOVE, _RIGHT = 2, 3, 4


def largest(sizes: np.ndarray, count: int) -> np.ndarray:
    """The positions of the largest values, largest first. Missing ones are never among them."""
    return np.argsort(-sizes, kind="stable")[: min(count, int((~np.isnan(sizes)).sum()))]


def inward_sides(x: np.ndarray, chosen: np.ndarray, sides: Any = (_RIGHT, _LEFT)) -> np.ndarray:
    """For each chosen point, the side that faces the middle of the plot."""
    return np.where(x[chosen] > (np.nanmin(x) + np.nanmax(x)) / 2, sides[-1], sides[0])


def label_points(panel: Panel, x: np.ndarray, y: np.ndarray, labels: list[str], sides: Any) -> None:
    """Write beside each point. Where R would overprint two labels, the later one moves."""
    panel, taken = panel.but(xpd=True), np.empty((0, 3))
    (left_edge, bottom_edge), (right_edge, top_edge) = panel.to_points(*map(panel.limits, (0, 1)))
    for (across, up), point, label, side in zip(panel.to_points(x, y), zip(x, y), labels, sides):
        width, height = panel.style.text_widths([label])[0], 1.1 * panel.style.text_size
        start = across - width * {_LEFT: 1, _RIGHT: 0}.get(side, 0.5)
        sideways = max(left_edge - start, 0) + min(right_edge - start - width, 0)
        start, middle = start + sideways, up + height * (side == _ABOVE)
        inward, lift = -1 if up > (bottom_edge + top_edge) / 2 else 1, 0.0
        beside = taken[(taken[:, 0] < start + width) & (taken[:, 1] > start)]
        while (np.abs(beside[:, 2] - middle - lift) < height).any():
            lift += inward * height / 4
        taken = np.vstack([taken, (start, start + width, middle + lift)])
        panel.text(*point, [label], (side,), 0.25, (sideways, lift))
