"""R's colour specifications (names, hex codes, palette numbers) as RGBA."""

import re
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from rlike.base.values.conversion import as_vector
from rlike.errors import RValueError

DEFAULT_PALETTE = (
    *("black", "#DF536B", "#61D04F", "#2297E6"),
    *("#28E2E5", "#CD0BBC", "#F5C710", "gray62"),
)
current_palette = list(DEFAULT_PALETTE)

_TRANSPARENT = (255, 255, 255, 0)


@cache
def colour_names() -> dict[str, str]:
    """R's names, in R's order, with their hex codes. Several differ from those of CSS."""
    table = Path(__file__).with_name("colour_names.txt").read_text(encoding="ascii")
    return dict(line.split() for line in table.splitlines())


def colour_bytes(colours: Any) -> np.ndarray:
    """One row of red, green, blue and alpha, from 0 to 255, for each colour."""
    codes, distinct = pd.factorize(as_vector(colours).values)
    return np.array([*map(_channels, distinct), _TRANSPARENT])[codes]  # NA has the code -1


def rgba(colours: Any) -> np.ndarray:
    """Colours as matplotlib takes them. An empty vector is one transparent colour."""
    channels = colour_bytes(colours)
    return (channels if len(channels) else np.array([_TRANSPARENT])) / 255


def _channels(colour: Any) -> tuple[int, ...]:
    if not isinstance(colour, str) or colour.isdecimal():
        number = int(colour) if float(colour) < np.inf else 0
        if number < 0:
            raise RValueError(f"numerical color values must be >= 0, found {number}")
        if number == 0:
            return _TRANSPARENT
        colour = current_palette[(number - 1) % len(current_palette)]
    if colour in ("transparent", "NA"):
        return _TRANSPARENT
    code = colour if colour[:1] == "#" else colour_names().get(colour.lower().replace(" ", ""))
    if code is None:
        raise RValueError(f"invalid color name '{colour}'")
    digits = code[1:] if len(code) > 5 else "".join(digit * 2 for digit in code[1:])
    if not re.fullmatch(r"([0-9a-fA-F]{2}){3,4}", digits):
        raise RValueError("invalid RGB specification")
    return tuple(bytes.fromhex(digits.ljust(8, "F")))


def hex_codes(channels: np.ndarray) -> list[str]:
    """Rows of three or four intensities from 0 to 1, written as R writes them."""
    return ["#" + bytes(row).hex().upper() for row in (255 * channels + 0.5).astype(np.uint8)]


def grey_ramp(n: int, start: float = 0.3, end: float = 0.9, gamma: float = 2.2) -> list[str]:
    """Greys that look evenly spaced, which R uses for the parts of a bar."""
    levels = np.linspace(start**gamma, end**gamma, n) ** (1 / gamma)
    return hex_codes(np.repeat(levels[:, None], 3, axis=1))


def is_colour(text: str) -> bool:
    """Whether a string is a colour's name, code or number."""
    try:
        _channels(text)
    except RValueError:
        return False
    return True
