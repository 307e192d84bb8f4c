"""Two mistakes that R turns into garbage without a word: a wrong separator, and a title line."""

import re
from collections import Counter
from dataclasses import replace

from rlike.base.values.storage import read_number
from rlike.errors import RValueError
from rlike.files.fields import Dialect, Fields, split_fields

SAMPLE_LINES = 12
_SAMPLE_CHARACTERS = 1_000_000
_EXCELS_HINT = re.compile(r'\ufeff?"?sep=(.)"?[\r\n]')
_SEPARATORS = {";": "semicolons", "\t": "tabs", ",": "commas", "|": "bars"}


def _sample(fields: Fields) -> Fields:
    return fields.lines(slice(4 * SAMPLE_LINES)).without_blank_lines().lines(slice(SAMPLE_LINES))


def check_separator(
    text: str, fields: Fields, dialect: Dialect, skip: int, dec: str, remedy: str
) -> None:
    """Refuse a file whose first line is one field, when another separator splits it evenly.

    `remedy` spells the reader's argument for a separator, with {} for it.
    """
    if not skip and (found := _EXCELS_HINT.match(text)):
        also = "" if found[1] == dialect.sep else f" and {_spelled(remedy, found[1])}"
        raise RValueError(f"line 1 only tells Excel the separator. Use skip=1{also}")
    sample = _sample(fields)
    if sample.counts[:1].tolist() != [1]:
        return
    for other, name in _SEPARATORS.items():
        if other == dialect.sep or (other == dec and _is_number(sample.line_texts(0)[0], dec)):
            continue
        counts = _sample(
            split_fields(text[:_SAMPLE_CHARACTERS], replace(dialect, sep=other), skip)
        ).counts
        if not len(counts) or (other == "\t" and not dialect.sep):
            continue
        width, lines = Counter(counts.tolist()).most_common(1)[0]
        if width > 1 and counts[0] == width and 2 * lines > len(counts):
            spelled = _spelled(remedy, other)
            raise RValueError(
                f"the fields are separated by {name}, so this would read one column. Use {spelled}"
            )


def _spelled(remedy: str, sep: str) -> str:
    return remedy.format(sep.replace("\t", "\\t"))


def _is_number(text: str, dec: str) -> bool:
    return bool(text.strip()) and read_number(text.replace(dec, ".")) is not None


def check_title(fields: Fields, dec: str) -> None:
    """`check_title_above`, for a text file."""
    sample = _sample(fields)
    lines = map(sample.line_texts, range(len(sample.counts)))
    check_title_above(dict(zip(sample.numbers.tolist(), lines)), dec)


def check_title_above(top: dict[int, list[str]], dec: str = ".") -> None:
    """Refuse a header of one cell, when a fuller line below it is plainly the real one.

    `top` has the cells of the first few lines, by their numbers.
    """
    numbers, lines = list(top), list(top.values())
    filled = [sum(bool(text.strip()) for text in line) for line in lines]
    if not lines or filled[0] > 1 or max(filled) < 2:
        return
    if len(lines[0]) == 2 and lines[0][1]:
        return  # one column with row names, as `write.csv` saves it
    header = next(i for i, count in enumerate(filled) if count > 1 and count >= max(filled) - 1)
    numeric = [[_is_number(text, dec) for text in line] for line in lines[header:]]
    words_above_numbers = not any(numeric[0][1:]) and any(any(line[1:]) for line in numeric[1:])
    if words_above_numbers or max(filled) > 2:
        title = next(filter(None, lines[0]), "")[:40]
        raise RValueError(
            f"line {numbers[0]} ('{title}') looks like a title above the header. "
            f"Use skip={numbers[header] - 1} to start at line {numbers[header]}"
        )
