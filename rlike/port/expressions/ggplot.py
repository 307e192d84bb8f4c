"""ggplot2's calls as plotnine's."""

from __future__ import annotations

import ast
import inspect
import re
from functools import cache
from typing import TYPE_CHECKING, Any

from rlike.base.registry import DOTS
from rlike.base.signatures import Parameters
from rlike.port import kinds
from rlike.port.analysis import bare, is_literal, text_of
from rlike.port.code import Code, Untranslatable, constant
from rlike.port.expressions.arguments import add_keyword, match
from rlike.port.expressions.text import r_text, source_of
from rlike.port.expressions.variables import qualified_name
from rlike.syntax.grammar import is_syntactic, python_name
from rlike.syntax.parser import parse
from rlike.syntax.tree import Argument, Call, Constant, Name, Node, Number, String, call, is_call

if TYPE_CHECKING:
    from rlike.port.translator import Translator

_PARTS = re.compile(
    r"(geom|stat|scale|theme|facet|coord|element|position|guide)(_\w+)?"
    r"|labs|xlab|ylab|ggtitle|xlim|ylim|lims|annotate|guides|expand_limits"
)
_RENAMED = {"linewidth": "size", "col": "color", "colour": "color", "lty": "linetype"}
_RENAMED |= {"lwd": "size", "pch": "shape", "cex": "size", "face": "weight"}
_STYLES = {"color", "fill", "shape", "linetype"}
_ALIGNMENTS = {"hjust": ("ha", "left", "right"), "vjust": ("va", "bottom", "top")}
_SMOOTHERS = ("auto", "lm", "glm", "loess")
_QPLOT = Parameters(("x", "y"), (), False, True, frozenset({"x", "y"}))
_QPLOT_LABELS = {"main": "title", "xlab": "x", "ylab": "y"}
_STRAIGHT_LINE = parse("y ~ x")


@cache
def _plotnine() -> Any:
    try:
        import plotnine
    except ImportError:
        raise Untranslatable("ggplot2 needs plotnine: pip install 'rlike[ggplot]'") from None
    return plotnine


def plotnine_call(t: Translator, node: Call) -> Code | None:
    """A layer, scale, theme or label. None if the call is to something else."""
    name = node.name
    if isinstance(node.function, Call) and node.function.name == "::":
        package, name = qualified_name(node.function)
        name = name if package == "ggplot2" else None
    if name == "qplot":
        return t.expression(_quick_plot(node))
    if name is None or not _PARTS.fullmatch(name) or t.scope.owner(name) is not None:
        return None
    spelled = (
        name.replace("_colour_", "_color_").replace("viridis_c", "cmap").replace("viridis", "cmap")
    )
    if not hasattr(_plotnine(), spelled):
        raise Untranslatable(f"plotnine has no {name}()")
    given = [(tag, value) for tag, value in node.arguments if value is not None]
    translate = _facets if name.startswith("facet") else _arguments
    args, keywords = translate(t, name, given)
    _check_keywords(getattr(_plotnine(), spelled), name, keywords)
    return Code(ast.Call(t.names.public(spelled, "plotnine"), args, keywords), kinds.Container)


def _quick_plot(node: Call) -> Node:
    """`qplot`, as the plot that it stands for."""
    given = {
        a.name if a.parameter == DOTS else a.parameter: a.value
        for a in match("qplot", _QPLOT, node.arguments)
    }
    geom = text_of(given.pop("geom", String("point" if "y" in given else "histogram")))
    labels = {new: given.pop(old) for old, new in _QPLOT_LABELS.items() if old in given}
    data = {"data": given.pop("data")} if "data" in given else {}
    if (
        geom is None
        or not given.keys() <= {"x", "y", "color", "colour", "fill", "shape", "size"}
        or any(is_call(v, "I") for v in given.values())
    ):
        raise Untranslatable("qplot() is translated with one geom and plain mappings only")
    mapping = Call(Name("aes"), tuple(Argument(*pair) for pair in given.items()))
    plot = call("+", call("ggplot", **data, mapping=mapping), call(f"geom_{geom}"))
    return call("+", plot, call("labs", **labels)) if labels else plot


def mapping_text(t: Translator, value: Node) -> ast.expr:
    """An argument of `aes`, which may ask for something that a statistic computes."""
    if isinstance(value, Call) and value.name in ("after_stat", "stat") and value.operands:
        r_text(t, value.operands[0], has_data=True)
        return constant(source_of(t, value))
    return r_text(t, value, has_data=True)


def _check_keywords(part: Any, name: str, keywords: list[ast.keyword]) -> None:
    taken = inspect.signature(part).parameters
    is_open = any(parameter.kind is parameter.VAR_KEYWORD for parameter in taken.values())
    for keyword in keywords:
        if keyword.arg and keyword.arg not in taken and not is_open:
            raise Untranslatable(f"plotnine's {name}() takes no argument '{keyword.arg}'")


def _arguments(
    t: Translator, function: str, given: list[tuple[str | None, Node]]
) -> tuple[list[ast.expr], list[ast.keyword]]:
    args: list[ast.expr] = []
    keywords: list[ast.keyword] = []
    if function in ("geom_smooth", "stat_smooth"):
        add_keyword(keywords, "method", _smoother(t, dict(given)))
        given = [pair for pair in given if pair[0] not in ("method", "formula", "method.args")]
    for tag, value in given:
        name = tag and _RENAMED.get(tag, python_name(tag).replace("colour", "color"))
        name = "fun_y" if (function, name) == ("stat_summary", "fun") else name
        if name is None:
            args.append(_plain(t, value, None))
        elif name in _ALIGNMENTS and function != "element_text":
            add_keyword(keywords, *_alignment(name, value))
        elif name == "values" and function.startswith("scale_"):
            aesthetic = constant(function.split("_")[1].replace("colour", "color"))
            values = t.call("for_plotnine", t.tree(value), aesthetic, scale=constant(True))
            add_keyword(keywords, name, values)
        else:
            is_label = function in ("labs", "guides", "lims")
            add_keyword(
                keywords,
                name,
                _plain(t, value, None if is_label else name.removeprefix("outlier_")),
            )
    return args, keywords


def _smoother(t: Translator, given: dict[str | None, Node]) -> ast.expr:
    """plotnine's straight line is R's. Its other smooths are not, and it runs their formulas."""
    method = text_of(given.get("method", Name("auto")))
    formula, options = given.get("formula", _STRAIGHT_LINE), given.get("method.args", call("list"))
    if method not in _SMOOTHERS or not (isinstance(options, Call) and options.name == "list"):
        raise Untranslatable("a smooth is translated for lm, glm and loess only")
    if method == "lm" and formula == _STRAIGHT_LINE and not options.arguments:
        return constant(method)
    chosen = [String(method)] if formula == _STRAIGHT_LINE else [String(method), formula]
    return t.tree(Call(Name("smoother"), (*call("c", *chosen).arguments, *options.arguments)))


def _alignment(name: str, value: Node) -> tuple[str, ast.expr]:
    """plotnine aligns a label by a word, where ggplot2 takes any share of its size."""
    if not is_literal(value) or isinstance(value, String | Constant):
        raise Untranslatable(f"'{name}' is translated for a plain number only")
    share = value.value if isinstance(value, Number) else 0
    keyword, *sides = _ALIGNMENTS[name]
    return keyword, constant("center" if 0.25 < share < 0.75 else sides[share > 0.5])


def _plain(t: Translator, value: Node, aesthetic: str | None) -> ast.expr:
    """A value as plotnine takes it: lists for vectors, and its own spelling of R's styles."""
    code = t.expression(value)
    if aesthetic in _STYLES and not _is_common_style(code.tree):
        return t.call("for_plotnine", code.tree, constant(aesthetic))
    is_plain = isinstance(code.tree, ast.Constant | ast.Lambda) or issubclass(
        code.kind, kinds.Number
    )
    is_part = isinstance(value, Call) and (
        value.name == "aes" or _PARTS.fullmatch(value.name or "")
    )
    return code.tree if is_plain or is_part else t.call("for_plotnine", code.tree)


def _is_common_style(tree: ast.expr) -> bool:
    """Whether R and matplotlib read a style alike. Their "green" and "grey" differ."""
    common = {"black", "white", "red", "blue", "solid", "dashed", "dotted"}
    return isinstance(tree, ast.Constant) and tree.value in common


def _facets(
    t: Translator, function: str, given: list[tuple[str | None, Node]]
) -> tuple[list[ast.expr], list[ast.keyword]]:
    """Facets are named by column: plotnine would run any other text as Python."""
    by_columns = (None, "facets", "rows", "cols")
    args, keywords = _arguments(t, function, [pair for pair in given if pair[0] not in by_columns])
    sides: list[tuple[str | None, list[str]]] = []
    for tag, value in (pair for pair in given if pair[0] in by_columns):
        if isinstance(value, Call) and value.name == "~" and function == "facet_grid":
            sides += zip(("cols", "rows"), map(_columns, reversed(value.operands)))
        else:
            sides.append((tag or ("rows", "cols")[bool(sides)], _columns(value)))
    for side, columns in filter(lambda pair: pair[1], sides):
        name = side if function == "facet_grid" else "facets"
        keywords.insert(0, ast.keyword(name, ast.List(list(map(constant, columns)))))
    return args, keywords


def _columns(node: Node) -> list[str]:
    if isinstance(node := bare(node), Call) and node.name in ("~", "+", "vars", "c"):
        return [name for operand in node.operands for name in _columns(operand)]
    name = text_of(node)
    if name is None or not is_syntactic(name):
        raise Untranslatable("facets are translated for plain column names only")
    return [] if node == Name(".") else [name]
