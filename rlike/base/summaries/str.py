"""R's `str`."""

from typing import Any

import pandas as pd

from rlike.base.frames.frame import Tibble
from rlike.base.printing.console import write_lines
from rlike.base.registry import as_r, r_function
from rlike.base.summaries.first_values import Style
from rlike.base.summaries.structure import structure_lines


@r_function("str", invisible=True)
def str(
    object: Any,
    max_level: int | None = None,
    vec_len: float | None = None,
    digits_d: int = 3,
    nchar_max: int = 128,
    give_attr: bool = True,
    *,
    give_length: bool | None = None,
    list_len: int = 99,
) -> None:
    """R's `str`: a value's structure, in brief.

    >>> rlike.str(c(a=1.5, b=2))
     Named num [1:2] 1.5 2
     - attr(*, "names")= chr [1:2] "a" "b"
    """
    x = as_r(object)
    if give_length is None:
        give_length = isinstance(x, Tibble) or not isinstance(x, pd.DataFrame)
    style = Style(
        max_level, vec_len, int(digits_d), int(nchar_max), give_attr, give_length, int(list_len)
    )
    write_lines(structure_lines(x, style))
