"""R's `abbreviate`, by the rule that its help page gives."""

from collections import Counter
from collections.abc import Callable, Sequence
from typing import Any

from rlike.base.registry import r_function
from rlike.base.values.conversion import as_number, as_texts
from rlike.base.values.vector import Vector

# What each pass may drop, and whether only at the end of a word.
_PASSES: tuple[tuple[Callable[[str], bool], bool], ...] = (
    ("aeiou".__contains__, True),
    ("aeiou".__contains__, False),
    (str.islower, True),
    (str.islower, False),
    (lambda letter: not letter.isspace(), False),
)


def _shortened(text: str, length: int) -> str:
    letters = list(text.strip())
    if len(letters) <= length:
        return "".join(letters)
    spaces = sum(map(str.isspace, letters))
    for droppable, last_only in _PASSES:
        for i in range(len(letters) - 1, 0, -1):
            ends_word = i == len(letters) - 1 or letters[i + 1].isspace()
            wanted = len(letters) - spaces > length and not letters[i - 1].isspace()
            if wanted and droppable(letters[i]) and (ends_word or not last_only):
                del letters[i]
    for i in range(len(letters) - 1, 0, -1):
        if len(letters) > length and letters[i].isspace():
            del letters[i]
    return "".join(letters)


def abbreviations(texts: Sequence[str], length: int = 4) -> list[str]:
    """Each text cut to `length` letters, or to as many more as keep them distinct."""
    short = {text: _shortened(text, length) for text in texts}
    while length < max(map(len, texts), default=0):
        length, counts = length + 1, Counter(short.values())
        if len(counts) == len(short):
            break
        short |= {text: _shortened(text, length) for text in short if counts[short[text]] > 1}
    return [short[text] for text in texts]


@r_function("abbreviate")
def abbreviate(names_arg: Any, minlength: int = 4, *, named: bool = True) -> Vector:
    """R's `abbreviate`.

    >>> abbreviate(c("Agriculture", "Life Exp"))
    Agriculture    Life Exp
         "Agrc"      "LfEx"
    """
    texts = as_texts(names_arg)
    known = [text for text in texts if text is not None]
    short = dict(zip(known, abbreviations(known, int(as_number(minlength, "minlength")))))
    return Vector(list(map(short.get, texts)), "character", texts if named else None)
