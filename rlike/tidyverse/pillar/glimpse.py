"""`glimpse`: a frame on its side, with a line for each column."""

from typing import Any

import numpy as np
import pandas as pd

from rlike.base.frames.frame import frame_columns, take_frame
from rlike.base.printing.cells import cell_texts, column_texts
from rlike.base.printing.console import write_lines
from rlike.base.protocol import class_of
from rlike.base.registry import FUNCTIONS, as_r, r_function
from rlike.base.values.array import Array
from rlike.base.values.conversion import as_number
from rlike.base.values.factor import Factor
from rlike.base.values.lists import RList
from rlike.base.values.vector import Vector
from rlike.errors import RValueError
from rlike.formatting.width import display_width, escape, pad_right, widest
from rlike.settings import settings
from rlike.tidyverse.pillar.columns import column_type, shown_name
from rlike.tidyverse.pillar.table import groups_label


def _cells(x: Any) -> list[str]:
    if isinstance(x, Array | pd.DataFrame):
        kind = "matrix" if isinstance(x, Array) and not x.rows_are_elements else class_of(x)
        return [f"<{kind}[{' x '.join(map(str, x.shape))}]>"]
    if isinstance(x, RList):
        return [_item(as_r(item)) for item in x]
    if not isinstance(x, Vector):
        return ["NULL" if x is None else f"<{class_of(x)}>"]
    if x.r_class:
        has_commas = isinstance(x, Factor) and any("," in level for level in x.levels if level)
        mark = '"' if has_commas else ""
        texts = x.texts() if isinstance(x, Factor) else [t and t.strip() for t in column_texts(x)]
        return ["NA" if text is None else escape(text, mark) for text in texts]
    values, absent = x.values.copy(), x.missing()
    values[absent] = values[absent][:1]  # as in pillar, the first NA or NaN stands for all of them
    return [text.strip() for text in cell_texts(values, x.type, quote=True)]


def _item(x: Any) -> str:
    cells = ", ".join(_cells(x))
    if not isinstance(x, Vector):
        return f"[{cells}]" if x is not None else "<NULL>"
    return cells if len(x) == 1 else f"<{cells}>"


def _cut_to(texts: list[str], widths: list[int]) -> list[str]:
    """As in pillar, the k-th text that is too wide is cut at the k-th width, not at its own."""
    ends = iter(widths)
    return [
        text if display_width(text) <= width else text[: max(next(ends) - 1, 0)] + "…"
        for text, width in zip(texts, widths)
    ]


@r_function("glimpse", package="dplyr", invisible=True)
def glimpse(x: Any, width: float | None = None) -> Any:
    """dplyr's `glimpse`: print each column's name, type and first values. Returns `x`.

    >>> _ = glimpse(data("women"), width=40)
    Rows: 15
    Columns: 2
    $ height <dbl> 58, 59, 60, 61, 62, 63,…
    $ weight <dbl> 115, 117, 120, 123, 126…
    """
    frame = as_r(x)
    room = settings.width if width is None else as_number(width, "width")
    if not isinstance(frame, pd.DataFrame):
        FUNCTIONS["str"].function(x)
        return x
    if not np.isfinite(room):
        raise RValueError("`width` must be finite.")
    lines = [f"Rows: {len(frame):,}", f"Columns: {frame.shape[1]:,}"]
    lines += [f"Groups: {groups}"] if (groups := groups_label(frame)) else []
    columns = frame_columns(take_frame(frame, np.arange(min(len(frame), int(room / 3)))))
    names = [shown_name(name) for name, _ in columns]
    name_width = widest(names)
    leads = [
        f"$ {pad_right(n, name_width)} <{column_type(x)}> " for n, (_, x) in zip(names, columns)
    ]
    texts = [", ".join(_cells(column)) for _, column in columns]
    cut = _cut_to(texts, [int(room) - display_width(lead) - 1 for lead in leads])
    lines += map("".join, zip(leads, cut))
    write_lines(lines)
    return x
