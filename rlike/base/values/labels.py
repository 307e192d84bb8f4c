"""Names, row names and dimnames.

They are stored as text, or as integers that stand for their own digits: a million row names then
cost nothing until they are printed.
"""

import itertools
from collections.abc import Iterable, Sequence
from typing import Any

import numpy as np

from rlike.base.values.storage import convert, lowest, pick, text_array
from rlike.errors import RNameError, did_you_mean
from rlike.syntax.grammar import python_name


def as_labels(labels: Any) -> np.ndarray | None:
    """A sequence of strings, or an array of integers, as stored labels."""
    if labels is None or (isinstance(labels, np.ndarray) and labels.dtype.kind in "iO"):
        return labels
    return text_array(labels.tolist() if isinstance(labels, np.ndarray) else labels)


def label_texts(labels: np.ndarray) -> np.ndarray:
    """Labels as strings, with None for NA."""
    return labels if labels.dtype.kind == "O" else convert(labels, "integer", "character")


def pick_labels(labels: np.ndarray | None, positions: np.ndarray) -> np.ndarray | None:
    """Labels by position from 0, where -1 gives NA."""
    if labels is None:
        return None
    if labels.dtype.kind == "O" or lowest(positions) >= 0:
        return pick(labels, positions)
    return pick(label_texts(labels), positions)


def find_labels(wanted: Sequence[str | None], labels: np.ndarray | None) -> np.ndarray:
    """The first position of each name, or -1. NA and "" match nothing."""
    texts = [] if labels is None else label_texts(labels).tolist()
    if len(wanted) == 1:  # a search is quicker than an index
        return np.array([texts.index(wanted[0]) if wanted[0] and wanted[0] in texts else -1])
    first = dict(zip(reversed(texts), range(len(texts) - 1, -1, -1))) | {None: -1, "": -1}
    return np.fromiter(map(first.get, wanted, itertools.repeat(-1)), np.int64)


def match_prefix(name: str, names: Sequence[str | None]) -> int | None:
    """The position of the name, or else of the only one that it abbreviates."""
    if name in names:
        return names.index(name)
    found = [i for i, candidate in enumerate(names) if candidate and candidate.startswith(name)]
    return found[0] if len(found) == 1 else None


def match_python_name(name: str, names: Sequence[str | None], what: str) -> int:
    """Like `match_prefix`, for a name in its Python spelling. An unknown name raises."""
    if name in names:
        return names.index(name)
    spelled = [python_name(candidate or "") for candidate in names]
    position = match_prefix(name, spelled)
    if position is None:
        raise RNameError(f"no {what} is named '{name}'{did_you_mean(name, spelled)}")
    return position


def unique_names(names: Iterable[str], sep: str = ".") -> list[str]:
    """R's `make.unique`: repeats become a.1, a.2."""
    names = list(names)
    taken = set(names)
    counts: dict[str, int] = {}
    for i, name in enumerate(names):
        if name in counts:
            while names[i] in taken:
                counts[name] += 1
                names[i] = f"{name}{sep}{counts[name]}"
            taken.add(names[i])
        else:
            counts[name] = 0
    return names
