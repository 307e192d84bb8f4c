"""The classes of characters in R's regular expressions, as a UTF-8 locale has them."""

import re
import string
import unicodedata
from collections.abc import Callable

from rlike.errors import RValueError, UnsupportedError

Test = Callable[[str], bool]

_NO_BREAK_SPACES = "\u00a0\u2007\u202f"
_NON_CHARACTER = "\U0010ffff"  # keeps a class from being empty


def _is_alphanumeric(c: str) -> bool:
    """Vowel signs are letters, but accents and variation selectors are not."""
    category = unicodedata.category(c)
    if category in ("Mn", "Mc"):
        return not unicodedata.combining(c) and "VARIATION" not in unicodedata.name(c)
    return category[0] == "L" or category in ("Nd", "Nl")


def _is_blank(c: str) -> bool:
    return c == "\t" or (unicodedata.category(c) == "Zs" and c not in _NO_BREAK_SPACES)


def _is_visible(c: str) -> bool:
    return unicodedata.category(c) not in ("Cc", "Cn", "Cs", "Zl", "Zp") and not _is_blank(c)


_NAMED: dict[str, Test] = {
    "alnum": _is_alphanumeric,
    "alpha": lambda c: _is_alphanumeric(c) and c not in string.digits,
    "blank": _is_blank,
    "cntrl": lambda c: unicodedata.category(c) in ("Cc", "Zl", "Zp"),
    "digit": string.digits.__contains__,
    "graph": _is_visible,
    "lower": str.islower,
    "print": lambda c: _is_visible(c) or unicodedata.category(c) == "Zs",
    "punct": lambda c: _is_visible(c) and not _is_alphanumeric(c),
    "space": lambda c: _is_blank(c) or c in "\n\v\f\r\u2028\u2029",
    "upper": str.istitle,
    "xdigit": string.hexdigits.__contains__,
}
_SHORTHANDS: dict[str, Test] = {
    r"\d": _NAMED["digit"],
    r"\s": _NAMED["space"],
    r"\w": lambda c: c == "_" or _is_alphanumeric(c),
}
_PERL_SPACES: dict[str, Test] = {
    r"\h": lambda c: c == "\t" or unicodedata.category(c) == "Zs",
    r"\v": "\n\v\f\r\x85\u2028\u2029".__contains__,
}


def class_members(token: str, perl: bool, alphabet: set[str]) -> str | None:
    r"""The characters of `alphabet` in `[:name:]`, `\w` or `\p{L}`, escaped. None if no class."""
    belongs = _test(token, perl)
    if belongs is None:
        return None
    is_negated = token[1].isupper()
    return re.escape("".join(c for c in alphabet if belongs(c) != is_negated)) + _NON_CHARACTER


def _test(token: str, perl: bool) -> Test | None:
    if perl and token[:3] in (r"\p{", r"\P{"):
        if not re.fullmatch("[LMNPSZC][a-z]?", category := token[3:-1]):
            raise UnsupportedError(f"{token} is not supported: only general categories are")
        return lambda c: unicodedata.category(c).startswith(category)
    if token.startswith("[:") and token[2:-2] not in _NAMED:
        raise RValueError(f"invalid regular expression: unknown character class '{token}'")
    test = _NAMED[token[2:-2]] if token.startswith("[:") else _SHORTHANDS.get(token.lower())
    if not perl:
        return test
    # In Perl's dialect these classes hold ASCII alone.
    return (lambda c: c.isascii() and test(c)) if test else _PERL_SPACES.get(token.lower())
