"""R's plotting symbols (`pch`) and line types (`lty`) in matplotlib's terms."""

import math
import re
from functools import lru_cache
from typing import Any, NamedTuple

import numpy as np

from rlike.errors import RValueError, warn
from rlike.plots.engine.fonts import font_for

POINTS_PER_LWD = 0.75
RADIUS_PER_FONT_SIZE = 0.225

_LINE_TYPES = {
    "blank": None,
    "solid": "",
    "dashed": "44",
    "dotted": "13",
    "dotdash": "1343",
    "longdash": "73",
    "twodash": "2262",
}


def dashes(lty: Any) -> Any:
    """One line type, by number, name or hex digits, as a matplotlib line style."""
    if lty is None or lty != lty:
        lty = "blank"
    if not isinstance(lty, str):
        if lty < 0:
            raise RValueError("invalid line type: must be a name or a number from 0")
        lty = list(_LINE_TYPES)[int(lty - 1) % 6 + 1 if lty >= 1 else 0]
    pattern = _LINE_TYPES.get(lty, lty)
    if not pattern:
        return "None" if pattern is None else "-"
    if not re.fullmatch(r"([1-9a-fA-F]{2}){1,4}", pattern):
        raise RValueError("invalid line type: must be length 2, 4, 6 or 8 hex digits, none zero")
    return 0, tuple(int(digit, 16) for digit in pattern)


class Symbol(NamedTuple):
    """A shape in units of the plain circle's radius, and the parameters that colour it."""

    path: Any
    fill: str | None
    outlined: bool = True

    @property
    def extent(self) -> float:
        """The width that matplotlib takes the shape to have."""
        return 2 * float(np.abs(self.path.vertices).max())


def _polygon(corners: int, radius: float, degrees: float) -> Any:
    from matplotlib.path import Path

    angles = math.radians(degrees) + np.linspace(0, 2 * math.pi, corners + 1)
    return Path(radius * np.column_stack([np.cos(angles), np.sin(angles)]), closed=True)


def _cross(degrees: float) -> Any:
    from matplotlib.path import Path

    corners = _polygon(4, math.sqrt(2), degrees).vertices
    return Path(corners[[0, 2, 1, 3]], [Path.MOVETO, Path.LINETO] * 2)


def _numbered_shape(number: int) -> Any:
    from matplotlib.path import Path

    root, circle = math.sqrt(2), Path.unit_circle()
    square, diamond = _polygon(4, root, 45), _polygon(4, root, 0)
    up, down = _polygon(3, 1.555, 90), _polygon(3, 1.555, 270)
    plus, times = _cross(0), _cross(45)
    short_plus = Path(plus.vertices / root, plus.codes)
    inscribed = Path([(0, 1), (1, -1), (-1, -1), (0, 1)], closed=True)
    parts = (
        *([square], [circle], [up], [plus], [times], [diamond], [down], [square, times]),
        *([plus, times], [diamond, plus], [circle, short_plus], [up, down], [square, short_plus]),
        *([circle, times], [square, inscribed], [square], [circle], [up], [_polygon(4, 1, 0)]),
        *([circle], [Path.circle(radius=2 / 3)], [circle], [_polygon(4, 1.253, 45)]),
        *([_polygon(4, 1.253, 0)], [up], [down]),
    )
    return Path.make_compound_path(*parts[number])


def _character_shape(character: str) -> Any:
    from matplotlib.path import Path
    from matplotlib.textpath import TextPath

    if character == ".":
        return _polygon(4, 0.25, 45)
    glyph = TextPath(
        (0, 0),
        character.replace("$", r"\$"),
        prop=font_for(character, 1 / RADIUS_PER_FONT_SIZE),
        usetex=False,
    )
    box = glyph.get_extents()
    centred = glyph.vertices - np.add(box.min, box.max) / 2
    return Path(np.where((glyph.codes == Path.CLOSEPOLY)[:, None], 0, centred), glyph.codes)


def symbol(pch: Any) -> Symbol | None:
    """One symbol, by number or character. None for one that draws nothing."""
    if not isinstance(pch, str) and pch is not None and 26 <= pch < 32:
        warn(f"unimplemented pch value '{int(pch)}'")
        return None
    return None if pch is None or pch != pch else _symbol(pch)


@lru_cache(maxsize=256)
def _symbol(pch: Any) -> Symbol | None:
    if isinstance(pch, str) or not 0 <= pch < 26:
        character = pch[:1] if isinstance(pch, str) else chr(abs(int(pch)))
        return Symbol(_character_shape(character), "col", False) if character.strip() else None
    number = int(pch)
    fill = None if number < 15 else "col" if number < 21 else "bg"
    return Symbol(_numbered_shape(number), fill, not 15 <= number <= 18)
