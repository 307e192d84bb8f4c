"""What each argument of one of rlike's functions becomes: a value, R text or a function."""

from __future__ import annotations

import ast
from typing import TYPE_CHECKING

from rlike.base.language.evaluation import OPERATORS
from rlike.base.registry import DOTS, IN_ORDER, Entry
from rlike.base.signatures import parameters
from rlike.base.values.atomic import Atomic
from rlike.formulas.formula import Formula, variable_names
from rlike.plots.engine.variables import IN_DATA
from rlike.port import library
from rlike.port.analysis import has_needless_parentheses, is_expression
from rlike.port.code import Code, Untranslatable, constant
from rlike.port.expressions import arguments, ggplot, variables
from rlike.port.expressions.arguments import Matched
from rlike.port.expressions.subscripts import allowing_null
from rlike.port.expressions.text import r_text, source_of
from rlike.port.statements.functions import anonymous_function, delayed
from rlike.syntax.grammar import python_name
from rlike.syntax.tree import (
    Argument,
    Call,
    Constant,
    Function,
    Name,
    Node,
    Number,
    String,
    call,
    is_call,
    walk,
)

if TYPE_CHECKING:
    from rlike.port.translator import Translator

_LOOKS_IN_DATA = frozenset({"plot", "points", "lines", "text", "pairs"})
_FUNCTION_PARAMETERS = frozenset({"FUN", "f", "what", "family", "na_action", "fun"})
# These take a function of nothing in place of R text, so their code becomes real Python.
_DELAYED = dict.fromkeys(
    ("replicate", "suppressWarnings", "suppressMessages", "try", "tryCatch"), ("expr", "finally_")
)
_NEVER_EVALUATED = frozenset({"expression", "bquote", "quote"})
_ASK_ABOUT_NULL = frozenset({"is.null", "length", "print", "c", "cat", "class", "str"})
_QUO = call("::", Name("dplyr"), Name("quo"))
_UNQUOTING = frozenset({"dplyr", "tidyr", "tibble", "ggplot2"})


def library_values(t: Translator, entry: Entry, matched: list[Matched], marked: bool) -> list[Code]:
    """Translate a call's arguments. With `marked`, delayed code says whether R would print."""
    # With data beside it, a name in R text is a column, even if a data set has that name too.
    has_data = any(a.parameter not in entry.quoted | entry.formulas for a in matched)
    if entry.name in _LOOKS_IN_DATA and any(is_call(a.value, "~") for a in matched):
        matched = [_look_in_data(t, argument) for argument in matched]
    if IN_ORDER in entry.quoted:
        matched = _in_order(t, matched)
    if entry.package in _UNQUOTING and any(_unquotes(entry, argument) for argument in matched):
        raise Untranslatable("rlike has no `{{ }}`, and `!!` only in the expressions of a verb")
    with t.echoed(library.echoes(entry.function)):
        codes = [_echoed_argument(t, entry, argument, has_data, marked) for argument in matched]
    t.respelled |= _is_respelled(entry, matched)
    return codes


def _unquotes(entry: Entry, argument: Matched) -> bool:
    in_verb = argument.parameter in entry.quoted and entry.package != "ggplot2"
    marks = ("{",) if in_verb else ("!", "{")
    parts = (part for part in walk(argument.value) if isinstance(part, Call) and part.name in marks)
    return any(len(x.operands) == 1 and is_call(x.operands[0], x.name or "") for x in parts)


def _in_order(t: Translator, matched: list[Matched]) -> list[Matched]:
    """In `tibble(x = 1:3, y = x * 2)`, `x` is the column, so `x * 2` must stay R text."""
    columns: set[str | None] = set()
    after_frame, result = False, []
    for argument in matched:
        parameter, name, value = argument
        if parameter == DOTS:
            used = set(variable_names(value))
            if used & columns or (used and name and after_frame):
                argument = argument._replace(value=Call(_QUO, (Argument(None, value),)))
            columns.add(name)
            after_frame |= not name and _may_be_frame(t, value)
        result.append(argument)
    return result


def _may_be_frame(t: Translator, value: Node) -> bool:
    if isinstance(value, Name) and variables.is_bound(t, value.id):
        return not issubclass(variables.kind_of(t, value.id), Atomic)
    return isinstance(value, Name | Call)


def fits_model(entry: Entry) -> bool:
    """Whether a function's `Call:` line holds its own name, and arguments that are constants."""
    return parameters(entry.function).positional[:1] == ("formula",) and library.echoes(
        entry.function
    )


def _look_in_data(t: Translator, argument: Matched) -> Matched:
    """A plot of a formula finds `col = Species` in its data, as it does the formula's variables."""
    names = set(variable_names(argument.value)) - {"T", "F"}
    if argument.name not in IN_DATA or all(variables.is_bound(t, name) for name in names):
        return argument
    return argument._replace(value=call("formula", call("~", argument.value)))


def _is_respelled(entry: Entry, matched: list[Matched]) -> bool:
    """Whether a call's Python would be echoed with other names, another order, or as `a:b`."""
    named = [bool(argument.name) for argument in matched]
    abbreviated = any(a.name and a.parameter not in (DOTS, python_name(a.name)) for a in matched)
    is_range = entry.name == "seq" and named == [False, False]
    return (
        abbreviated
        or is_range
        or (named != sorted(named) and not arguments.names_are_labels(entry.function))
    )


def _echoed_argument(
    t: Translator, entry: Entry, argument: Matched, has_data: bool, marked: bool
) -> Code:
    """An argument, with its R text if its function would otherwise echo it in other words."""
    if entry.name in _DELAYED and (argument.parameter in _DELAYED[entry.name] or marked):
        return Code(_delayed_argument(t, entry, argument, marked))
    outer, t.respelled = t.respelled, False
    code = _argument(t, entry, argument, has_data)
    is_shown = library.echoes(entry.function) and (
        fits_model(entry) or argument.name in (None, "x", "y")
    )
    is_text = argument.parameter in entry.quoted or code.kind is Formula
    if (
        is_shown
        and not is_text
        and argument.value != arguments.PASSED_ON
        and (t.respelled or has_needless_parentheses(argument.value))
    ):
        code = code._replace(
            tree=t.call("as_written", code.tree, constant(source_of(t, argument.value)))
        )
    t.respelled |= outer
    return code


def _delayed_argument(t: Translator, entry: Entry, argument: Matched, marked: bool) -> ast.expr:
    """With `marked`, the code and each handler say as they return whether R would print."""
    parameter, _, value = argument
    if parameter in ("error", "warning"):
        passing_on = Function((Argument("e", None),), Call(value, (Argument(None, Name("e")),)))
        return anonymous_function(
            t, value if isinstance(value, Function) else passing_on, marks=True
        )
    if parameter not in _DELAYED[entry.name]:
        return t.tree(value)
    if entry.name == "replicate" and not is_expression(value):
        return anonymous_function(t, Function((), value))
    return delayed(t, value, marks=marked and parameter == "expr")


def _argument(t: Translator, entry: Entry, argument: Matched, has_data: bool) -> Code:
    parameter, name, value = argument
    if value == arguments.PASSED_ON:
        if DOTS in entry.quoted:
            raise Untranslatable("... cannot be passed on as R text")
        return Code(constant(None))
    if parameter == DOTS and name and python_name(name) in entry.quoted | entry.formulas:
        parameter = python_name(name)
    if entry.name == "aes":
        return Code(ggplot.mapping_text(t, value))
    if parameter in entry.quoted and not isinstance(value, Number | Constant):
        is_label = entry.name in _NEVER_EVALUATED
        return Code(constant(source_of(t, value)) if is_label else r_text(t, value, has_data))
    if parameter in entry.formulas and (formulas := _formula_text(t, value, has_data)):
        return Code(formulas, Formula)
    if parameter == "formula" and isinstance(value, String) and fits_model(entry):
        return Code(t.call("as_written", t.tree(value), constant(source_of(t, value))), Formula)
    if isinstance(value, Name):
        return _named_value(t, entry, argument, value.id)
    wants_function = parameter in _FUNCTION_PARAMETERS and entry.name not in ("inherits", "split")
    if wants_function and isinstance(value, String) and variables.is_redefined(t, value.value):
        return variables.variable(t, value.value)
    return allowing_null(t, value) if entry.name in _ASK_ABOUT_NULL else t.expression(value)


def _formula_text(t: Translator, value: Node, has_data: bool) -> ast.expr | None:
    """A formula as a string, or a list of them, such as `step`'s scope, as a dict of strings."""
    if is_call(value, "~"):
        return r_text(t, value, has_data)
    if (
        isinstance(value, Call)
        and value.name == "list"
        and all(n and v for n, v in value.arguments)
        and any(is_call(operand, "~") for operand in value.operands)
    ):
        values = [_formula_text(t, operand, True) or t.tree(operand) for operand in value.operands]
        return ast.Dict([constant(name) for name, _ in value.arguments], values)
    return None


def _named_value(t: Translator, entry: Entry, argument: Matched, name: str) -> Code:
    """A variable as an argument. Its place often shows that no attached column is meant."""
    unbound = not variables.is_bound(t, name)
    if (
        unbound
        and name in ("T", "F")
        and (fits_model(entry) or argument.name not in (None, "x", "y"))
    ):
        if fits_model(entry) and not t.attached:
            t.define_first(name, constant(name == "T"), bool)  # so that `Call:` echoes the letter
        return variables.variable(t, name, maskable=False)
    wants_function = argument.parameter in _FUNCTION_PARAMETERS
    if unbound and wants_function and name in (*OPERATORS, "[", "[["):
        t.respelled = True
        return Code(constant(name), str)
    if wants_function and not variables.is_redefined(t, name):
        # R's `match.fun` passes over a variable that is no function.
        function = library.find_function(name, t.packages)
        if function is not None and (
            argument.parameter == "FUN" or not variables.is_bound(t, name)
        ):
            return Code(t.names.function(function))
    return variables.variable(t, name, maskable=argument.parameter not in ("data", "_data"))
