"""tidyr's `pivot_longer` and `pivot_wider`."""

from collections import Counter
from typing import Any

import numpy as np
import pandas as pd

from rlike.base.frames.boxed import missing_rows, take_rows
from rlike.base.frames.frame import Tibble, column_at, column_names, taken_arrays
from rlike.base.frames.keys import Ranks, first_rows, row_ranks, rows_by_rank
from rlike.base.functions.arguments import checked_size
from rlike.base.protocol import to_column
from rlike.base.registry import as_r, r_function
from rlike.base.text.regex import compile_pattern
from rlike.base.values.conversion import as_texts, as_vector
from rlike.base.values.lists import RList, list_pairs
from rlike.base.values.vector import Vector, scalar
from rlike.errors import RValueError, warn
from rlike.tidyverse.combining import as_column, cast_like, combine_strictly, of_size, unknowns
from rlike.tidyverse.frames import group_names, result_frame, verb_frame
from rlike.tidyverse.groups import Groups
from rlike.tidyverse.quoting import tidy_function
from rlike.tidyverse.selection import selected_names
from rlike.tidyverse.separating import split_text
from rlike.tidyverse.tibbles import checked_names

_VALUE = ".value"  # the part of a name that says which column the values go to


def _result(frame: Any, arrays: list[tuple[str, Any]], rows: int) -> Any:
    checked_names([name for name, _ in arrays])
    return result_frame(Tibble(), dict(arrays), pd.RangeIndex(rows), group_names(frame))


def _name_parts(names: list[str], count: int, sep: Any, pattern: Any) -> list[list[Any]]:
    """Each name in `count` pieces, with None for those that it lacks."""
    if sep is not None and (pattern is not None or count == 1):
        raise RValueError("`names_sep` needs several `names_to`, and no `names_pattern`.")
    if pattern is not None:
        if (compiled := compile_pattern(pattern, names, perl=True).regex).groups != count:
            raise RValueError(f"`names_pattern` should define {count} groups.")
        found = map(compiled.search, names)
        return [list(match.groups()) if match else [None] * count for match in found]
    if sep is None and count > 1:
        raise RValueError("Several `names_to` need one of `names_sep` or `names_pattern`.")
    sep = sep if sep is None else scalar(as_vector(sep))
    pieces = [[name] if sep is None else split_text(name, sep) for name in names]
    if any(len(own) != count for own in pieces):
        warn(
            f"Expected {count} pieces in every name: extra ones are discarded, missing ones are NA."
        )
    return [[*own, *[None] * count][:count] for own in pieces]


def _for_column(argument: Any, name: str) -> Any:
    """An argument that is one value for every column, or a list of them by name."""
    value = as_r(argument)
    return dict(list_pairs(value)).get(name) if isinstance(value, RList) else argument


def _transformed(column: Any, functions: Any, name: str) -> Any:
    function = _for_column(functions, name)
    return column if function is None else as_column(tidy_function(function)(column), name)


@r_function("pivot_longer", package="tidyr", quoted=("cols",))
def pivot_longer(
    data: Any,
    cols: Any,
    *,
    names_to: Any = "name",
    names_prefix: str | None = None,
    names_sep: Any = None,
    names_pattern: str | None = None,
    names_transform: Any = None,
    values_to: str = "value",
    values_drop_na: bool = False,
    values_transform: Any = None,
) -> Any:
    """tidyr's `pivot_longer`: a row for each cell of `cols`.

    >>> pivot_longer(tibble(id=1, a=5, b=6), "-id")
    # A tibble: 2 × 3
         id name  value
      <dbl> <chr> <dbl>
    1     1 a         5
    2     1 b         6
    """
    frame = verb_frame(data, "data")
    picked, height = selected_names(frame, cols), len(frame)
    positions = {name: i for i, name in enumerate(column_names(frame))}
    columns = {name: column_at(frame, positions.pop(name)) for name in picked}
    if not picked:
        raise RValueError("`cols` must select at least one column.")
    targets = as_texts(names_to)
    prefix = compile_pattern(f"^{names_prefix or ''}", picked).regex
    names = [prefix.sub("", name) for name in picked]
    parts = zip(*_name_parts(names, len(targets), names_sep, names_pattern)) if targets else ()
    keys = {target: Vector(part, "character") for target, part in zip(targets, parts) if target}
    homes = keys.pop(_VALUE).values.tolist() if _VALUE in keys else [values_to] * len(picked)
    places, keys = _places(keys, homes)
    width = max(places) + 1
    rows, offsets = np.arange(height).repeat(width), np.tile(np.arange(width), height)
    values = []
    for home in dict.fromkeys(homes):
        pieces = [unknowns(height)] * width
        for name, own, place in zip(picked, homes, places):
            if own == home:
                pieces[place] = _transformed(columns[name], values_transform, home)
        values.append((home, take_rows(combine_strictly(pieces, home), offsets * height + rows)))
    if values_drop_na:
        kept = np.flatnonzero(~np.all([missing_rows(x) for _, x in values], axis=0))
        rows, offsets = rows[kept], offsets[kept]
        values = [(home, take_rows(x, kept)) for home, x in values]
    result = list(zip(positions, taken_arrays(frame, rows, positions.values())))
    for target, key in keys.items():
        result.append((target, to_column(_transformed(key, names_transform, target)).take(offsets)))
    return _result(frame, result + [(home, to_column(x)) for home, x in values], len(rows))


def _places(keys: dict[str, Any], homes: list[str]) -> tuple[list[int], dict[str, Any]]:
    """Which of a row's new rows each column goes to, and the keys of those new rows."""
    seen: Counter[Any] = Counter()
    identities = []
    for home, code in zip(homes, row_ranks(list(keys.values()), len(homes), list).codes.tolist()):
        identities.append((code, seen[home, code]))
        seen[home, code] += 1
    place = {identity: i for i, identity in enumerate(dict.fromkeys(identities))}
    places = [place[identity] for identity in identities]
    first = first_rows(Ranks(np.array(places), len(place)))
    return places, {name: key.take(first) for name, key in keys.items()}


@r_function("pivot_wider", package="tidyr", quoted=("id_cols", "names_from", "values_from"))
def pivot_wider(
    data: Any,
    *,
    id_cols: Any = None,
    names_from: Any = "name",
    names_prefix: str = "",
    names_sep: str = "_",
    names_sort: bool = False,
    values_from: Any = "value",
    values_fill: Any = None,
    values_fn: Any = None,
) -> Any:
    """tidyr's `pivot_wider`: a column for each value of `names_from`.

    >>> pivot_wider(tibble(id=1, name=c("a", "b"), value=c(5, 6)))
    # A tibble: 1 × 3
         id     a     b
      <dbl> <dbl> <dbl>
    1     1     5     6
    """
    frame = verb_frame(data, "data")
    known = column_names(frame)
    keys, sources = selected_names(frame, names_from), selected_names(frame, values_from)
    if not (keys and sources):
        raise RValueError("`names_from` and `values_from` must each select at least one column.")
    ids = known if id_cols is None else selected_names(frame, id_cols)
    down = Groups.by(frame, [name for name in ids if name not in keys + sources], sort=False)
    along = Groups.by(frame, keys, sort=names_sort)
    texts = (["NA" if t is None else t for t in key.texts()] for key in along.keys(frame).values())
    names = [names_prefix + names_sep.join(parts) for parts in zip(*texts)]
    cells = Ranks(along.codes * down.count + down.codes, checked_size(along.count * down.count))
    result = list(down.keys(frame).items())
    for source in sources:
        function, fill = _for_column(values_fn, source), _for_column(values_fill, source)
        values = _cell_values(column_at(frame, known.index(source)), cells, source, function, fill)
        prefix = source + names_sep if len(sources) > 1 else ""
        for i, name in enumerate(names):
            result.append(
                (prefix + name, take_rows(values, np.arange(down.count) + i * down.count))
            )
    return _result(frame, [(name, to_column(x)) for name, x in result], down.count)


def _cell_values(column: Any, cells: Ranks, name: str, function: Any, fill: Any) -> Any:
    """One value for each cell of the wide table, column by column."""
    sources = first_rows(cells)
    filled = np.flatnonzero(sources >= 0)
    if function is not None or len(filled) < len(column):
        rows = rows_by_rank(Ranks(np.searchsorted(filled, cells.codes), len(filled)))
        parts, sources[filled] = [take_rows(column, own) for own in rows], np.arange(len(filled))
        if function is None:
            warn(
                f"Values from `{name}` are not uniquely identified; output will contain list-cols."
            )
            column = RList(parts)
        else:
            summaries = (as_column(x, name) for x in map(tidy_function(function), parts))
            column = combine_strictly([of_size(x, 1, "values_fn") for x in summaries], name)
    if fill is not None:
        sources[sources < 0] = len(column)
        column = combine_strictly([column, cast_like(fill, column, "values_fill")], name)
    return take_rows(column, sources)
