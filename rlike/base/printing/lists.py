"""The printed form of lists and of attributes."""

from types import FunctionType, MethodType
from typing import Any

from rlike.base.printing.cells import counted, omitted
from rlike.base.protocol import render, render_part
from rlike.base.registry import as_r
from rlike.base.values.lists import Record, RList, list_attrs, list_names, list_pairs
from rlike.errors import UnsupportedError
from rlike.settings import settings
from rlike.syntax.deparse import deparse_lines
from rlike.syntax.grammar import is_syntactic
from rlike.syntax.tree import Node


@render.register(FunctionType)
@render.register(MethodType)
def _function_lines(x: Any) -> list[str]:
    raise UnsupportedError(f"R would print the R code of {x.__name__}(), which is Python here")


@render.register(RList)
def list_lines(x: RList, digits: int | None = None, quote: bool = True) -> list[str]:
    """R's `print.default` of a list."""
    return _tagged_lines(x, "", {"digits": digits} if quote else {"digits": digits, "quote": False})


@render.register(Record)
def _record_lines(x: Record, digits: int | None = None) -> list[str]:
    return list_lines(x.to_list(), digits) + attribute_lines({"class": list(x.r_class)})


@render.register(Node)
def _language_lines(x: Node) -> list[str]:
    return deparse_lines(x)


def _tag(name: str) -> str:
    """Unlike in code, nothing between the backticks is escaped."""
    return name if is_syntactic(name) else f"`{name}`"


def _tagged_lines(x: Any, prefix: str, options: dict[str, Any]) -> list[str]:
    """A value inside a list. A nested list's tags continue those of its parents."""
    x = as_r(x)
    if type(x) is RList and "class" in list_attrs(x):
        prefix = ""  # R prints an object afresh
    if type(x) is not RList and (prefix or not isinstance(x, RList)):
        return render_part(
            x, **{name: value for name, value in options.items() if value is not None}
        )
    lines = [] if len(x) else ["list()" if list_names(x) is None else "named list()"]
    shown = len(x) if len(x) <= settings.max_print + 1 else settings.max_print
    for position, (name, item) in enumerate(list_pairs(x)[:shown], 1):
        tag = "$<NA>" if name is None else f"${_tag(name)}" if name else f"[[{position}]]"
        lines += [prefix + tag, *_tagged_lines(item, prefix + tag, options), ""]
    if shown < len(x):
        lines.append(omitted(counted(len(x) - shown, "entry", "entries")))
    return lines + attribute_lines(list_attrs(x), **options)


def attribute_lines(attrs: dict[str, Any], **options: Any) -> list[str]:
    """The `attr(,"name")` blocks that follow a value."""
    lines = []
    for name, value in attrs.items():
        tag = f'attr(,"{name}")'
        lines += [tag, *_tagged_lines(value, tag, options)]
    return lines
