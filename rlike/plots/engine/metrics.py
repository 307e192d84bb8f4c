"""The sizes of texts as R's `pdf` device measures them: by Adobe's metrics, which matplotlib has.

The fonts that rlike draws with take the same room, or are scaled to.
"""

import itertools
import re
import unicodedata
from functools import cache
from pathlib import Path
from typing import NamedTuple

# For each family, the files of R's four faces.
_FILES = {
    "sans": ("Helvetica", "Helvetica-Bold", "Helvetica-Oblique", "Helvetica-BoldOblique"),
    "serif": ("Times-Roman", "Times-Bold", "Times-Italic", "Times-BoldItalic"),
    "mono": ("Courier", "Courier-Bold", "Courier-Oblique", "Courier-BoldOblique"),
}
_NAMED = {"-": "minus", "−": "minus", "°": "degree", "±": "plusminus", "×": "multiply"}
_NAMED |= {"²": "twosuperior", "³": "threesuperior"}
_BEYOND_LATIN_1 = re.compile("commaaccent|quotedbl|caron|breve|[crs]acute|scedilla")


class Metrics(NamedTuple):
    """In thousandths of the font's size. `names` gives each character's glyph."""

    names: dict[str, str]
    widths: dict[str, int]
    kerning: dict[tuple[str, str], int]
    capital: int

    def _advance(self, character: str) -> int:
        if character in self.names:
            return self.widths[self.names[character]]
        if unicodedata.combining(character):
            return 0
        return 1000 if unicodedata.east_asian_width(character) in "WF" else self.widths["n"]

    def width(self, text: str) -> float:
        """That of the longest line, in units of the font's size."""
        widths = []
        for line in unicodedata.normalize("NFD", text).split("\n"):
            pairs = itertools.pairwise(self.names.get(character, "") for character in line)
            kerning = sum(self.kerning.get(pair, 0) for pair in pairs)
            widths.append(sum(map(self._advance, line)) + kerning)
        return max(widths) / 1000


def _kerning(table: str) -> dict[tuple[str, str], int]:
    """R kerns no spaces, and misses each glyph's last pair within Latin-1."""
    pairs = re.findall(r"^KPX (\w+) (\w+) (-?\d+)", table, re.MULTILINE)
    pairs = [pair for pair in pairs if "space" not in pair and not _BEYOND_LATIN_1.search(pair[1])]
    last = {left: right for left, right, _ in pairs}
    return {(left, right): int(gap) for left, right, gap in pairs if right != last[left]}


@cache
def metrics(family: str, face: int) -> Metrics:
    """R's faces are 1 plain, 2 bold, 3 italic and 4 both."""
    from matplotlib import get_data_path

    name = _FILES.get(family, _FILES["sans"])[face - 1 if 1 <= face <= 4 else 0]
    table = Path(get_data_path(), "fonts", "pdfcorefonts", f"{name}.afm").read_text("ascii")
    glyphs = re.findall(r"^C (-?\d+) ; WX (\d+) ; N (\w+)", table, re.MULTILINE)
    return Metrics(
        {chr(int(code)): glyph for code, _, glyph in glyphs if 0 < int(code) < 127} | _NAMED,
        {glyph: int(width) for _, width, glyph in glyphs},
        _kerning(table),
        int(re.findall(r"N M ; B \S+ \S+ \S+ (\d+)", table)[0]),
    )
