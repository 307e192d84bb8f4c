"""Thousands separators and the other marks that R's `prettyNum` puts in a written number."""

import re
from typing import NamedTuple

_NUMBER = re.compile(r"(\D*?)(\d+)(?:\.(\d*))?(.*)", re.S)


class Marks(NamedTuple):
    """What goes between and in place of a number's digits."""

    big_mark: str = ""
    big_interval: int = 3
    small_mark: str = ""
    small_interval: int = 5
    decimal_mark: str = "."
    zero_print: str | None = None
    drop0trailing: bool = False

    def apply(self, texts: list[str], preserve_width: str = "individual") -> list[str]:
        """Mark written numbers. A mark uses up leading blanks before it widens a number."""
        if self == Marks():
            return texts
        marked = [self._marked(text) for text in texts]
        if preserve_width == "none" or all(len(a) <= len(b) for a, b in zip(marked, texts)):
            return marked
        if preserve_width == "common":
            width = max(map(len, marked))
            return [text.rjust(width) for text in marked]
        return [
            new.lstrip(" ").rjust(len(old)) if len(new) > len(old) else new
            for new, old in zip(marked, texts)
        ]

    def _marked(self, text: str) -> str:
        found = _NUMBER.fullmatch(text)
        if found is None:
            return text
        lead, whole, fraction, rest = found.groups()
        if self.drop0trailing and fraction is not None:
            # Zeros stay before an exponent or padding. An exponent of zero goes.
            fraction = fraction if rest else fraction.rstrip("0")
            rest = rest.removeprefix("e+00")
        if self.zero_print is not None and not (whole + (fraction or "")).strip("0"):
            after = len(rest) + (len(fraction) + 1 if fraction else 0)
            return self.zero_print.rjust(len(lead + whole)).ljust(len(lead + whole) + after)
        whole = _grouped(whole[::-1], self.big_mark[::-1], self.big_interval)[::-1]
        if fraction:
            whole += self.decimal_mark + _grouped(fraction, self.small_mark, self.small_interval)
        return lead + whole + rest


def _grouped(digits: str, mark: str, size: int) -> str:
    return mark.join(digits[start : start + size] for start in range(0, len(digits), size))
