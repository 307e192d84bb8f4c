"""One value in a conversion of C's `printf`."""

import math
from typing import NamedTuple

from rlike.formatting.numbers import special_text


class Conversion(NamedTuple):
    """`%-8.2f` has the flag "-", width 8, precision 2 and the letter "f"."""

    flags: str
    width: int
    precision: int | None
    letter: str

    def pad(self, text: str, size: int | None = None) -> str:
        """Pad with blanks a text that counts as `size` characters."""
        blanks = " " * (self.width - (len(text) if size is None else size))
        return text + blanks if "-" in self.flags else blanks + text

    def number(self, x: float) -> str:
        """Write a number. NA, NaN and infinities are R's words, padded with blanks."""
        if not math.isfinite(x):
            sign = "+" if "+" in self.flags and x > 0 else " " * (" " in self.flags and not x < 0)
            return self.pad(sign * (self.letter not in "dioxX") + special_text(x))
        letter = self.letter
        if letter in "aA":
            mantissa, _, exponent = x.hex().partition("p")
            text = f"{mantissa.rstrip('0').rstrip('.')}p{exponent}"
            return self.pad(text.upper() if letter == "A" else text)
        if letter in "oxX":
            x = int(x) & 0xFFFFFFFF  # C reads the bits as unsigned
        return self._template() % x

    def numbers(self, values: list[float]) -> list[str]:
        """Write many numbers."""
        if self.letter in "aAoxX":
            return list(map(self.number, values))
        template = self._template()
        return [template % x if math.isfinite(x) else self.number(x) for x in values]

    def strings(self, texts: list[str]) -> list[str]:
        """Cut strings to the precision, and pad them by their bytes."""
        cut = texts if self.precision is None else [text[: self.precision] for text in texts]
        return [self.pad(text, len(text.encode())) for text in cut] if self.width else cut

    def _template(self) -> str:
        precision = "" if self.precision is None else f".{self.precision}"
        return f"%{self.flags}{self.width or ''}{precision}{self.letter}"

    def significant(self, x: float) -> str:
        """`formatC`'s "fg": `precision` significant digits, in fixed notation."""
        if x == 0:
            return "0"
        digits = self.precision or 1
        power = int(f"{x:.{digits - 1}e}".partition("e")[2])
        if -4 <= power < digits:
            return self._replace(letter="g").number(x)
        if power >= digits:
            return self._replace(letter="f", precision=0).number(x)
        text = self._replace(letter="f", precision=digits - 1 - power).number(x)
        return text if "#" in self.flags else text.rstrip("0")
