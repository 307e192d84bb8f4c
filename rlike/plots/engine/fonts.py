"""Fonts for plain text: R's faces, and whichever installed font has a label's characters."""

from functools import cache, lru_cache
from typing import Any

_BUNDLED = {"sans": "DejaVu Sans", "serif": "DejaVu Serif", "mono": "DejaVu Sans Mono"}
_PREFERRED = {
    "sans": ("Arial", "Liberation Sans", "Helvetica", "Nimbus Sans"),
    "serif": ("Times New Roman", "Liberation Serif", "Times", "Nimbus Roman"),
    "mono": ("Courier New", "Liberation Mono", "Courier", "Nimbus Mono PS"),
}
# matplotlib's own fonts are wider than R's, so they are set smaller to take the same room.
_BUNDLED_SCALES = {"normal": 0.9, "bold": 0.84}


def _installed() -> list[Any]:
    from matplotlib.font_manager import fontManager

    # The Last Resort font claims every character, and draws a placeholder for it.
    return [font for font in fontManager.ttflist if "Last" not in font.name]


@cache
def _family(requested: str) -> str:
    requested = requested or "sans"
    names = {font.name for font in _installed()}
    candidates = _PREFERRED.get(requested, (requested, *_PREFERRED["sans"]))
    fallback = _BUNDLED.get(requested, _BUNDLED["sans"])
    return next((name for name in candidates if name in names), fallback)


@cache
def _family_with(character: str) -> str | None:
    """The first installed family that has a character, sans-serif families first."""
    from matplotlib.font_manager import get_font

    def preference(font: Any) -> tuple[bool, bool, str]:
        sans = any(word in font.name for word in ("Sans", "Hei", "Gothic"))
        return font.name != _BUNDLED["sans"], not sans, font.name

    for font in sorted(_installed(), key=preference):
        if font.style == "normal" and get_font(font.fname).get_char_index(ord(character)):
            return str(font.name)
    return None


@lru_cache(maxsize=256)
def _font(families: tuple[str, ...], size: float, face: int) -> Any:
    from matplotlib.font_manager import FontProperties

    with_bold = {font.name for font in _installed() if font.weight in ("bold", 700)}
    weight = "bold" if face in (2, 4) and with_bold.issuperset(families) else "normal"
    return FontProperties(
        family=list(families),
        size=size * (_BUNDLED_SCALES[weight] if families[0] in _BUNDLED.values() else 1),
        weight=weight,
        style="italic" if face in (3, 4) else "normal",
    )


def fallback_families(text: str) -> list[str]:
    """Installed families that have a text's characters beyond ASCII."""
    found = (_family_with(character) for character in text if not character.isascii())
    return list(dict.fromkeys(filter(None, found)))


def font_for(text: str, size: float, face: int = 1, family: str = "") -> Any:
    """matplotlib's font for a text. R's faces are 1 plain, 2 bold, 3 italic and 4 both."""
    return _font(tuple(dict.fromkeys([_family(family), *fallback_families(text)])), size, face)
