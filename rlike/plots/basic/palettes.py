"""Making colours."""

import colorsys
from collections.abc import Callable
from typing import Any

import numpy as np

from rlike.base.registry import r_function
from rlike.base.values.array import Array
from rlike.base.values.conversion import as_doubles, as_number, as_texts, as_vector, like_inputs
from rlike.base.values.vector import Vector
from rlike.errors import RValueError
from rlike.plots.engine.colours import (
    DEFAULT_PALETTE,
    colour_bytes,
    colour_names,
    current_palette,
    grey_ramp,
    hex_codes,
    rgba,
)
from rlike.plots.engine.panel import in_parallel


def _codes(channels: list[Any], alpha: Any = None, most: float = 1) -> Vector:
    given = channels if alpha is None else [*channels, as_doubles(alpha, "alpha")]
    values = np.column_stack(in_parallel(*given))
    values = (np.trunc(values) if most == 255 else values) / most
    if (outside := values[~((values >= 0) & (values <= 1))]).size:
        raise RValueError(f"color intensity {outside[0] * most:g}, not in [0,{most:g}]")
    return Vector(hex_codes(values), "character")


def _from_hsv(channels: Any, alpha: Any, rev: bool) -> Vector:
    rows = [colorsys.hsv_to_rgb(*row) for row in zip(*in_parallel(*channels))]
    codes = _codes(list(np.reshape(rows, (-1, 3)).T), alpha)
    return codes[::-1] if rev else codes


@r_function("rgb")
def rgb(
    red: Any,
    green: Any = None,
    blue: Any = None,
    alpha: Any = None,
    names: Any = None,
    maxColorValue: Any = 1,
) -> Any:
    """R's `rgb`: hex codes from intensities, or from the columns of a matrix of them.

    >>> rgb(1, 0, 0, 0.5)
    '#FF000080'
    """
    parts = as_doubles(red).T[:3] if green is None and blue is None else (red, green, blue)
    codes = _codes(list(map(as_doubles, parts)), alpha, as_number(maxColorValue, "maxColorValue"))
    return like_inputs(codes if names is None else codes.with_names(as_texts(names)), red)


@r_function("gray")
def gray(level: Any, alpha: Any = None) -> Any:
    """R's `gray`: from 0 for black to 1 for white.

    >>> gray(c(0, 0.5))
    [1] "#000000" "#808080"
    """
    levels = as_doubles(level, "level")
    if not ((levels >= 0) & (levels <= 1)).all():
        raise RValueError("invalid gray level, must be in [0,1].")
    return like_inputs(_codes([levels] * 3, alpha), level)


@r_function("grey")
def grey(level: Any, alpha: Any = None) -> Any:
    """R's `grey`, the same as `gray`.

    >>> grey(0.8)
    '#CCCCCC'
    """
    return gray(level, alpha)


@r_function("gray.colors")
def gray_colors(n: Any, start: float = 0.3, end: float = 0.9, gamma: float = 2.2) -> Vector:
    """R's `gray.colors`.

    >>> gray_colors(2)
    [1] "#4D4D4D" "#E6E6E6"
    """
    return Vector(grey_ramp(int(as_number(n, "n")), start, end, gamma), "character")


@r_function("rainbow")
def rainbow(
    n: Any,
    s: Any = 1,
    v: Any = 1,
    start: float = 0,
    end: float | None = None,
    alpha: Any = None,
    rev: bool = False,
) -> Vector:
    """R's `rainbow`: `n` evenly spaced hues.

    >>> rainbow(3)
    [1] "#FF0000" "#00FF00" "#0000FF"
    """
    count = max(int(as_number(n, "n")), 0)
    end = max(1, count - 1) / max(count, 1) if end is None else end
    if start == end or not (0 <= start <= 1 and 0 <= end <= 1):
        raise RValueError("'start' and 'end' must be distinct and in [0, 1].")
    hues = np.linspace(start, end + (start > end), count) % 1
    return _from_hsv((hues, as_doubles(s, "s"), as_doubles(v, "v")), alpha, rev)


@r_function("heat.colors")
def heat_colors(n: Any, alpha: Any = None, rev: bool = False) -> Vector:
    """R's `heat.colors`: red to yellow, then paler for the last quarter.

    >>> heat_colors(4)
    [1] "#FF0000" "#FF8000" "#FFFF00" "#FFFF80"
    """
    count = max(int(as_number(n, "n")), 0)
    pale = count // 4
    hues = np.r_[np.linspace(0, 1 / 6, count - pale), np.full(pale, 1 / 6)]
    saturations = np.r_[np.ones(count - pale), 1 - (np.arange(pale) + 0.5) / max(pale, 1)]
    return _from_hsv((hues, saturations, 1), alpha, rev)


@r_function("terrain.colors")
def terrain_colors(n: Any, alpha: Any = None, rev: bool = False) -> Vector:
    """R's `terrain.colors`: green through yellow and brown to white.

    >>> terrain_colors(3)
    [1] "#00A600" "#ECB176" "#F2F2F2"
    """
    count, yellow = max(int(as_number(n, "n")), 0), (2 / 12, 1, 0.9)
    low = np.linspace((4 / 12, 1, 0.65), yellow, count // 2)
    high = np.linspace(yellow, (0, 0, 0.95), count - count // 2 + 1)[1:]
    return _from_hsv(np.vstack([low, high]).T, alpha, rev)


@r_function("topo.colors")
def topo_colors(n: Any, alpha: Any = None, rev: bool = False) -> Vector:
    """R's `topo.colors`: a third each of blues, greens and yellows.

    >>> topo_colors(3)
    [1] "#4C00FF" "#00FF4D" "#FFFF00"
    """
    count = max(int(as_number(n, "n")), 0)
    third = count // 3
    blues, greens = np.linspace(43, 31, count - 2 * third), np.linspace(23, 11, third)
    hues = np.r_[blues / 60, greens / 60, np.linspace(10 / 60, 6 / 60, third)]
    saturations = np.r_[np.ones(count - third), np.linspace(1, 0.3, third)]
    return _from_hsv((hues, saturations, 1), alpha, rev)


@r_function("hsv")
def hsv(h: Any = 1, s: Any = 1, v: Any = 1, alpha: Any = None) -> Any:
    """R's `hsv`: colours by hue, saturation and value.

    >>> hsv(0.5, 1, 1)
    '#00FFFF'
    """
    channels = [as_doubles(channel) for channel in (h, s, v)]
    if not all(((values >= 0) & (values <= 1)).all() for values in channels):
        raise RValueError("invalid hsv color")
    return like_inputs(_from_hsv(channels, alpha, False), h, s, v)


@r_function("colorRampPalette")
def colorRampPalette(colors: Any, *, alpha: bool = False) -> Callable[[Any], Vector]:
    """R's `colorRampPalette`: a function that gives `n` colours, interpolated in RGB.

    >>> colorRampPalette(c("red", "blue"))(3)
    [1] "#FF0000" "#7F007F" "#0000FF"
    """
    stops = rgba(colors)[:, : 4 if alpha else 3]

    def ramp(n: Any) -> Vector:
        wanted, known = np.linspace(0, 1, int(as_number(n, "n"))), np.linspace(0, 1, len(stops))
        return _codes([np.interp(wanted, known, channel) * 255 for channel in stops.T], most=255)

    return ramp


@r_function("adjustcolor")
def adjustcolor(
    col: Any,
    alpha_f: Any = 1,
    red_f: Any = 1,
    green_f: Any = 1,
    blue_f: Any = 1,
    offset: Any = 0,
    transform: Any = None,
) -> Any:
    """R's `adjustcolor`: colours made more transparent, or otherwise scaled and shifted.

    >>> adjustcolor("red", alpha_f=0.5)
    '#FF000080'
    """
    factors = {"red.f": red_f, "green.f": green_f, "blue.f": blue_f, "alpha.f": alpha_f}
    if transform is None:
        transform = np.diag([as_number(factor, name) for name, factor in factors.items()])
    channels = colour_bytes(col) / 255 @ as_doubles(transform, "transform").T
    channels += as_doubles(offset, "offset")
    return like_inputs(_codes(list(channels.clip(0, 1).T)), col)


@r_function("col2rgb")
def col2rgb(col: Any, alpha: bool = False) -> Array:
    """R's `col2rgb`.

    >>> col2rgb("tomato")
          [,1]
    red    255
    green   99
    blue    71
    """
    rows = ["red", "green", "blue", "alpha"][: 3 + bool(alpha)]
    return Array(colour_bytes(col).T[: len(rows)], "integer", (rows, as_vector(col).labels))


@r_function("colors")
def colors() -> Vector:
    """R's `colors`: the names that R knows.

    >>> length(colors())
    657
    """
    return Vector(list(colour_names()), "character")


_NAMED_PALETTES = {
    "default": DEFAULT_PALETTE,
    "R4": DEFAULT_PALETTE,
    "R3": ("black", "red", "green3", "blue", "cyan", "magenta", "yellow", "gray"),
    "ggplot2": (
        *("black", "#F8766D", "#00BA38", "#619CFF"),
        *("#00BFC4", "#F564E3", "#B79F00", "gray62"),
    ),
    "Okabe-Ito": (
        *("black", "#E69F00", "#56B4E9", "#009E73", "#F0E442"),
        *("#0072B2", "#D55E00", "#CC79A7", "gray60"),
    ),
}


@r_function("palette", invisible="value")
def palette(value: Any = None) -> Vector:
    """R's `palette`: the colours that numbers stand for. Returns those in force before the call.

    >>> palette()[:3]
    [1] "black"   "#DF536B" "#61D04F"
    """
    old, chosen = Vector(list(current_palette), "character"), as_texts(value)
    if len(chosen) == 1 and chosen[0] in _NAMED_PALETTES:
        current_palette[:] = _NAMED_PALETTES[chosen[0]]
    elif len(chosen) == 1:
        raise RValueError("unknown palette (need >= 2 colors)")
    elif chosen:
        names = {code + "FF": name for name, code in reversed(colour_names().items())}
        codes = hex_codes(rgba(value))
        current_palette[:] = [
            names.get(code, code[:7] + code[7:].replace("FF", "")) for code in codes
        ]
    return old
