"""One value in a conversion of C's `printf`."""

import math
from typing import NamedTuple

from rlike.errors import LimitError, UnsupportedError
from rlike.formatting.numbers import special_text

MAX_FIELD_WIDTH = 8192


def checked_width(size: int) -> int:
    """A field's width or precision, within the limit."""
    if abs(size) > MAX_FIELD_WIDTH:
        raise LimitError(f"a field's width or precision is limited to {MAX_FIELD_WIDTH}")
    return size


class Conversion(NamedTuple):
    """`%-8.2f` has the flag "-", width 8, precision 2 and the letter "f"."""

    flags: str
    width: int
    precision: int | None
    letter: str

    def with_width(self, width: int) -> "Conversion":
        """The same conversion in another width. A negative one justifies to the left."""
        flags = f"{self.flags}-" if width < 0 else self.flags
        return self._replace(flags=flags, width=abs(checked_width(width)))

    def pad(self, text: str, size: int | None = None) -> str:
        """Pad with blanks a text that counts as `size` characters."""
        blanks = " " * (self.width - (len(text) if size is None else size))
        return text + blanks if "-" in self.flags else blanks + text

    def number(self, x: float) -> str:
        """Write a number. NA, NaN and infinities are R's words, padded with blanks."""
        if not math.isfinite(x):
            return self.pad(self._special_sign(x) + special_text(x))
        if self.letter in "aA":
            return self._hexadecimal(x)
        return self._whole(int(x)) if self.letter in "dioxX" else self._template() % x

    def numbers(self, values: list[float]) -> list[str]:
        """Write many numbers."""
        if self.letter in "aAoxX" or (self.letter in "di" and self.precision is not None):
            return list(map(self.number, values))
        template = self._template()
        return [template % x if math.isfinite(x) else self.number(x) for x in values]

    def strings(self, texts: list[str]) -> list[str]:
        """Cut strings to the precision and pad them, both by bytes. A split character goes."""
        if self.precision is not None:
            texts = [text.encode()[: self.precision].decode(errors="ignore") for text in texts]
        return [self.pad(text, len(text.encode())) for text in texts] if self.width else texts

    def _special_sign(self, x: float) -> str:
        """What the flags put before Inf, NaN or NA."""
        if self.letter in "dioxX" or x < 0:
            return ""
        if "+" in self.flags and x > 0:
            return "+"
        return " " if " " in self.flags else ""

    def _whole(self, n: int) -> str:
        """Where C's integers differ from Python's."""
        flags = self.flags if self.precision is None else self.flags.replace("0", "")
        if self.letter in "oxX":
            n, flags = n & 0xFFFFFFFF, flags.replace("+", "").replace(" ", "")  # read as unsigned
        precision = self.precision
        if "#" in flags and (self.letter == "o" or not n):
            flags = flags.replace("#", "")
            if self.letter == "o":
                precision = max(precision or 0, len(f"{n:o}") + bool(n))
        if not n and precision == 0:
            return self.pad("")
        return self._replace(flags=flags, precision=precision)._template() % n

    def _hexadecimal(self, x: float) -> str:
        if self.precision is not None or self.flags.strip("-"):
            raise UnsupportedError(f"%{self.letter} takes a width, but no precision or flag")
        mantissa, _, exponent = x.hex().partition("p")
        text = f"{mantissa.rstrip('0').rstrip('.')}p{exponent}"
        return self.pad(text.upper() if self.letter == "A" else text)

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
        text = self._replace(letter="f", width=0, precision=digits - 1 - power).number(x)
        return text if "#" in self.flags else text.rstrip("0")
