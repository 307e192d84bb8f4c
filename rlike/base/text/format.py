"""R's `format`, `format.pval` and `prettyNum`."""

import sys
from typing import Any

import pandas as pd

from rlike.base.frames.frame import frame_columns, has_automatic_row_names, new_frame, row_labels
from rlike.base.functions.combine import source_node, unlist
from rlike.base.printing.cells import cell_texts, column_texts
from rlike.base.printing.console import as_digits
from rlike.base.registry import generic, match_arg, method_for, r_function, r_method
from rlike.base.signatures import check_arguments
from rlike.base.text.elementwise import as_option, as_string, texts_like
from rlike.base.values.array import Array
from rlike.base.values.conversion import as_atomic, as_doubles, as_number, as_texts, as_vector
from rlike.base.values.distinct import once_each
from rlike.base.values.factor import Factor
from rlike.base.values.lists import RList, list_names
from rlike.base.values.vector import Vector, scalar
from rlike.errors import RValueError, UnsupportedError
from rlike.formatting.extremes import deciding_values
from rlike.formatting.marks import Marks
from rlike.formatting.numbers import number_style, write_numbers
from rlike.formatting.printf import checked_width
from rlike.formatting.pvalues import format_p_values
from rlike.formatting.width import (
    display_width,
    escape,
    justified,
    pad_both,
    pad_left,
    pad_right,
    widest,
)
from rlike.settings import settings
from rlike.syntax.deparse import deparse_lines
from rlike.syntax.grammar import python_name

_PADDING = {"left": pad_right, "right": pad_left, "centre": pad_both}
_FORCING_PENALTY = 400


@generic("format")
def format(
    x: Any,
    trim: bool = False,
    digits: int | None = None,
    nsmall: int = 0,
    justify: str = "left",
    width: int | None = None,
    na_encode: bool = True,
    scientific: Any = None,
    big_mark: str = "",
    big_interval: int = 3,
    small_mark: str = "",
    small_interval: int = 5,
    decimal_mark: str = ".",
    zero_print: str | None = None,
    drop0trailing: bool = False,
) -> Any:
    """R's `format`: values as strings of a common layout and width.

    >>> rlike.format(c(1.5, 1234.25), big_mark=",")
    [1] "    1.50" "1,234.25"
    """
    if x is None:
        return "NULL"
    if (node := source_node(x)) is not None:
        return scalar(Vector(deparse_lines(node), "character"))
    x, width = as_atomic(x), max(checked_width(int(width or 0)), 0)
    if x.type == "character" or isinstance(x, Factor):
        return scalar(texts_like(aligned(as_texts(x), justify, width, na_encode), x))
    if x.type == "double":
        digits = None if digits is None else as_digits(digits)
        if not 0 <= nsmall <= 20:
            raise RValueError("invalid 'nsmall' argument")
        deciding = deciding_values(x.flat, digits)
        style = number_style(deciding, digits, int(nsmall), _penalty(scientific))
        style = style._replace(width=width if trim else max(width, style.width))
        texts = once_each(lambda numbers: write_numbers(numbers, style), x.flat).tolist()
    else:
        cells = cell_texts(x.flat, x.type)
        texts = [cell.rjust(width) for cell in cells] if trim else justified(cells, width=width)
    marks = as_marks(
        big_mark, big_interval, small_mark, small_interval, decimal_mark, zero_print, drop0trailing
    )
    return scalar(texts_like(marks.apply(texts, "individual" if trim else "common"), x))


def as_marks(
    big: Any, big_interval: Any, small: Any, small_interval: Any, point: Any, zero: Any, drop: Any
) -> Marks:
    """The arguments that `format`, `formatC` and `prettyNum` share, in their order."""
    if min(big_interval, small_interval) < 1:
        raise RValueError("'big.interval' and 'small.interval' must be positive")
    return Marks(
        as_string(big, "big.mark"),
        int(big_interval),
        as_string(small, "small.mark"),
        int(small_interval),
        as_string(point, "decimal.mark"),
        None if zero is None else as_string(zero, "zero.print"),
        bool(drop),
    )


def _penalty(scientific: Any) -> int | None:
    scientific = as_option(scientific)
    if scientific is None or scientific != scientific:
        return None
    if isinstance(scientific, bool):
        return -_FORCING_PENALTY if scientific else _FORCING_PENALTY
    return int(as_number(scientific, "scientific"))


def aligned(texts: list[Any], justify: str, width: int = 0, na_encode: bool = True) -> list[Any]:
    """Strings padded to a common width."""
    if na_encode:
        texts = ["NA" if text is None else text for text in texts]
    pad = _PADDING.get(match_arg(justify, (*_PADDING, "none"), "justify"))
    if pad is None:
        return texts
    width = max(width, widest(map(escape, filter(None, texts))))
    # R pads a string so that its printed form, escapes and all, has the width.
    return [
        None
        if text is None
        else pad(text, width + display_width(text) - display_width(escape(text)))
        for text in texts
    ]


def _passed_on(options: dict[str, Any]) -> dict[str, Any]:
    """Arguments for the default method, which R text spells with dots."""
    options = {python_name(name): value for name, value in options.items()}
    check_arguments("format", method_for(format, object), options)
    return options


@r_method(format, RList)
def _format_list(x: RList, trim: bool = True, **options: Any) -> Any:
    options = _passed_on(options)
    items = [item if source_node(item) else _without_class(unlist(item)) for item in x]
    texts = [", ".join(as_texts(format(item, trim=trim, **options))) for item in items]
    return Vector(texts, "character", list_names(x))


def _without_class(x: Any) -> Vector | None:
    return None if x is None else Vector(as_atomic(x).flat, as_atomic(x).type)


@r_method(format, pd.DataFrame)
def _format_frame(x: Any, **options: Any) -> Any:
    options = _passed_on(options)
    justify = match_arg(
        options.get("justify", "none"), ("left", "right", "centre", "none"), "justify"
    )

    def formatted(column: Any) -> Any:
        if isinstance(column, Vector) and (column.type == "character" or column.has_own_operators):
            return Vector(aligned(column_texts(column), justify), "character")
        result = format(column, **options)
        return result if isinstance(result, Array) else as_vector(result)

    columns = [(name, formatted(column)) for name, column in frame_columns(x)]
    return new_frame(columns, None if has_automatic_row_names(x) else row_labels(x), rows=len(x))


@r_function("format.pval")
def format_pval(
    pv: Any,
    digits: int | None = None,
    eps: float = sys.float_info.epsilon,
    na_form: str = "NA",
    *,
    nsmall: int = 0,
    scientific: Any = None,
) -> Any:
    """R's `format.pval`.

    >>> format_pval(c(0.0312, 1e-20))
    [1] "0.0312" "<2e-16"
    """
    digits = max(settings.digits - 2, 1) if digits is None else as_digits(digits)
    values = as_doubles(pv, "pv").ravel(order="F").tolist()
    texts = format_p_values(values, digits, eps, na_form, int(nsmall), _penalty(scientific))
    return scalar(Vector(texts, "character"))


@r_function("prettyNum")
def prettyNum(
    x: Any,
    big_mark: str = "",
    big_interval: int = 3,
    small_mark: str = "",
    small_interval: int = 5,
    decimal_mark: str = ".",
    *,
    preserve_width: str = "common",
    zero_print: str | None = None,
    drop0trailing: bool = False,
    digits: int | None = None,
    nsmall: int = 0,
    scientific: Any = None,
) -> Any:
    """R's `prettyNum`: each number formatted by itself, with marks between its digits.

    >>> prettyNum(1234567, big_mark=",")
    '1,234,567'
    """
    x = as_atomic(x)
    items = as_vector(x).with_names(None)
    texts = [format(item, digits=digits, nsmall=nsmall, scientific=scientific) for item in items]
    marks = as_marks(
        big_mark, big_interval, small_mark, small_interval, decimal_mark, zero_print, drop0trailing
    )
    preserve_width = match_arg(preserve_width, ("common", "individual", "none"), "preserve.width")
    if x.type == "character" and decimal_mark != ".":
        raise UnsupportedError("prettyNum() of text with another decimal mark is not supported")
    marked = marks.apply(texts, preserve_width if x.type == "character" else "none")
    return scalar(texts_like(marked, x))
