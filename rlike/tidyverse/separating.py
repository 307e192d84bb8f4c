"""tidyr's `separate` and `unite`: one column of text into several, and back."""

from itertools import islice, pairwise
from typing import Any

from rlike.base.protocol import to_column
from rlike.base.registry import DOTS, as_r, dots, match_arg, r_function
from rlike.base.text.regex import compile_pattern
from rlike.base.values.conversion import as_doubles, as_texts, as_vector
from rlike.base.values.vector import Vector
from rlike.errors import RValueError, warn
from rlike.files.guessing import type_convert
from rlike.tidyverse.frames import column_arrays, result_frame, verb_frame
from rlike.tidyverse.quoting import new_name
from rlike.tidyverse.selection import select_columns, selected_name


def _spliced(frame: Any, new: dict[str, Vector], place: int, dropped: list[str]) -> Any:
    """A frame with new columns ahead of position `place`. They replace any of the same name."""
    pairs = list(column_arrays(frame).items())
    before, after = (
        {name: x for name, x in part if name not in dropped and name not in new}
        for part in (pairs[:place], pairs[place:])
    )
    added = {name: to_column(column) for name, column in new.items()}
    return result_frame(frame, before | added | after, frame.index)


def split_text(text: str, sep: Any, most: int | None = None) -> list[str]:
    """The pieces between the first `most` matches of one of R's patterns, or between positions."""
    if not isinstance(sep, str):
        cuts = pairwise([0, *map(int, as_doubles(sep, "sep")), None])
        return [text[start:end] for start, end in cuts]
    found = islice(compile_pattern(sep, [text], perl=True).matches(text), most)
    edges = [0, *(edge for match in found for edge in match.span()), len(text)]
    return [text[start:end] for start, end in zip(edges[::2], edges[1::2])]


def _pieces(texts: set[str], sep: str, count: int, extra: str, fill: str) -> dict[str, list[Any]]:
    """Each text in `count` pieces, with None for those that it lacks."""
    pieces = {
        text: split_text(text, sep, count - 1 if extra == "merge" else None) for text in texts
    }
    if extra == "warn" and any(len(own) > count for own in pieces.values()):
        warn(f"Expected {count} pieces. Additional pieces discarded.")
    if fill == "warn" and any(len(own) < count for own in pieces.values()):
        warn(f"Expected {count} pieces. Missing pieces filled with `NA`.")
    gaps = {text: [None] * (count - len(own)) for text, own in pieces.items()}
    return {
        text: [*gaps[text], *own] if fill == "left" else [*own, *gaps[text]]
        for text, own in pieces.items()
    }


@r_function("separate", package="tidyr", quoted=("col",))
def separate(
    data: Any,
    col: Any,
    into: Any,
    sep: Any = "[^[:alnum:]]+",
    remove: bool = True,
    convert: bool = False,
    extra: str = "warn",
    fill: str = "warn",
) -> Any:
    """tidyr's `separate`: split a column at a pattern, or at positions. NA in `into` drops a piece.

    >>> separate(data_frame(key="oak-12"), "key", c("tree", "plot"))
      tree plot
    1  oak   12
    """
    frame, names = verb_frame(data, "data"), as_texts(into)
    source, arrays = selected_name(frame, col, "col"), column_arrays(frame)
    texts = as_texts(as_r(arrays[source]))
    distinct = set(texts) - {None}
    pieces: dict[str, list[Any]]
    if as_vector(sep).type == "character":
        extra = match_arg(extra, ("warn", "drop", "merge"), "extra")
        fill = match_arg(fill, ("warn", "right", "left"), "fill")
        pieces = _pieces(distinct, as_texts(sep)[0], len(names), extra, fill)
    else:
        if len(as_vector(sep)) + 1 != len(names):
            raise RValueError("`into` must have one more name than `sep` has positions.")
        pieces = {text: split_text(text, sep) for text in distinct}
    new = {
        name: Vector([None if text is None else pieces[text][i] for text in texts], "character")
        for i, name in enumerate(names)
        if name is not None
    }
    new = {name: type_convert(x) for name, x in new.items()} if convert else new
    return _spliced(frame, new, list(arrays).index(source) + 1, [source] if remove else [])


@r_function("unite", package="tidyr", quoted=("col", DOTS))
def unite(
    data: Any, col: Any, *columns: Any, sep: str = "_", remove: bool = True, na_rm: bool = False
) -> Any:
    """tidyr's `unite`: paste columns, by default all, into one.

    >>> unite(data_frame(tree="oak", plot=12), "key")
         key
    1 oak_12
    """
    frame = verb_frame(data, "data")
    arrays = column_arrays(frame)
    sources = list(select_columns(frame, dots(columns, {})) if columns else arrays)
    if not sources:
        raise RValueError("`...` must select at least one column.")
    texts = [
        sep.join("NA" if text is None else text for text in row if text is not None or not na_rm)
        for row in zip(*(as_texts(as_r(arrays[name])) for name in sources))
    ]
    united, place = Vector(texts, "character"), min(map(list(arrays).index, sources))
    return _spliced(frame, {new_name(col, "col"): united}, place, sources if remove else [])
