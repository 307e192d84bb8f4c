"""Calls to rlike's functions and to the script's own."""

from __future__ import annotations

import ast
from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from rlike.base.language.evaluation import OPERATORS
from rlike.base.registry import DOTS, Entry, Parameters, parameters
from rlike.base.values.atomic import Atomic
from rlike.base.values.lists import Record
from rlike.formulas.formula import Formula, variable_names
from rlike.plots.engine.variables import BY_ROW
from rlike.port import kinds, library
from rlike.port.analysis import bare, has_needless_parentheses, is_expression
from rlike.port.code import Code, Untranslatable, constant
from rlike.port.expressions import arguments, ggplot, variables
from rlike.port.expressions.arguments import Matched
from rlike.port.expressions.subscripts import allowing_null
from rlike.port.expressions.text import r_text, source_of
from rlike.port.scopes import Callee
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
)

if TYPE_CHECKING:
    from rlike.port.translator import Translator

_LOOKS_IN_DATA = frozenset({"plot", "points", "lines", "text", "pairs"})
_UNKNOWN = Parameters((), (), True, True, frozenset())
_RUNS_TEXT = frozenset(
    {"system", "system2", "shell", "eval", "evalq", "eval.parent", "parse", "substitute", "assign"}
)
_FUNCTION_PARAMETERS = frozenset({"FUN", "f", "what", "family", "na_action", "fun"})
# These take a function of nothing in place of R text, so their code becomes real Python.
_DELAYED = dict.fromkeys(
    ("replicate", "suppressWarnings", "suppressMessages", "try", "tryCatch"), ("expr", "finally_")
)
_NEVER_EVALUATED = frozenset({"expression", "bquote", "quote"})
_ASK_ABOUT_NULL = frozenset({"is.null", "length", "print", "c", "cat", "class", "str"})


def resolve(t: Translator, function: Node) -> Callee:
    """What the function position of a call stands for, if that can be told."""
    function = bare(function)
    if isinstance(function, Call) and function.name in ("::", ":::"):
        return library.package_function(*variables.qualified_name(function))
    if isinstance(function, Name | String):
        name = function.id if isinstance(function, Name) else function.value
        return variables.callee_of(t, name) or _generic_of_method(t, name)
    return function if isinstance(function, Function) else None


def _generic_of_method(t: Translator, name: str) -> Entry | None:
    if t.scope.owner(name) is not None and name not in t.implicit:
        return None
    return found[0] if (found := library.split_method(name)) else None


def any_call(t: Translator, node: Call) -> Code:
    """A call that evaluates its arguments."""
    if node.name in _RUNS_TEXT and not variables.is_redefined(t, node.name):
        raise Untranslatable(f"{node.name}() is never translated: what it runs cannot be read here")
    callee = resolve(t, node.function)
    if callee is None and (layer := ggplot.plotnine_call(t, node)):
        return layer
    if isinstance(callee, Entry):
        return _library_call(t, callee, node)
    if isinstance(callee, Function):
        return _own_call(t, callee, node)
    matched = arguments.match(node.name or "", _UNKNOWN, node.arguments)
    function = _function(t, node, None)
    return Code(_plain_call(t, function, _UNKNOWN, matched), kinds.Scalar)


def _function(t: Translator, node: Call, callee: Callee) -> ast.expr:
    name, function = node.name, bare(node.function)
    if (
        isinstance(callee, Entry)
        and isinstance(function, Call)
        and (t.echoing or _fits_model(callee))
    ):
        return t.names.aliased(callee, "::".join(variables.qualified_name(function)))
    if name is None:
        return t.tree(function)
    if isinstance(callee, Entry) and variables.callee_of(t, name) is None:
        if name not in t.top.bound:
            method = t.call(
                "getS3method", constant(callee.name), constant(name[len(callee.name) + 1 :])
            )
            t.define_first(name, method, object)
        return variables.reference(t, name)
    return variables.function_of(t, name, callee)


def _fits_model(entry: Entry) -> bool:
    """Whether a function's `Call:` line holds its own name, and arguments that are constants."""
    return parameters(entry.function).positional[:1] == ("formula",) and library.echoes(
        entry.function
    )


def _own_call(t: Translator, function: Function, node: Call) -> Code:
    taken = arguments.own_parameters(t, function)
    r_names = {name for name, _ in function.parameters}
    spelled = [
        argument._replace(name=t.names.variable(argument.name or ""))
        if argument.name in r_names
        else argument
        for argument in node.arguments
    ]
    matched = arguments.match(node.name or "function", taken, spelled)
    return Code(_plain_call(t, _function(t, node, function), taken, matched), kinds.Scalar)


def _plain_call(
    t: Translator, function: ast.expr, taken: Parameters, matched: list[Matched]
) -> ast.expr:
    values = [
        (a, constant(None) if a.value == arguments.PASSED_ON else t.tree(a.value)) for a in matched
    ]
    return arguments.python_arguments(t, function, taken, values, arguments.forwarded_name)


def _library_call(t: Translator, entry: Entry, node: Call) -> Code:
    methods = likely_methods(t, entry, node)
    method, matched = arguments.match_method(entry, methods, node.arguments)
    # With data beside it, a name in R text is a column, even if a data set has that name too.
    has_data = any(a.parameter not in entry.quoted | entry.formulas for a in matched)
    function = _function(t, node, entry)
    if entry.name in _LOOKS_IN_DATA and any(is_call(a.value, "~") for a in matched):
        matched = [_look_in_data(t, argument) for argument in matched]
    marked = node is t.marked
    with t.echoed(library.echoes(entry.function)):
        codes = [_echoed_argument(t, entry, argument, has_data, marked) for argument in matched]
    taken = parameters(method)
    t.respelled |= _is_respelled(entry, matched)
    keyword_for = str if arguments.names_are_labels(method) else python_name
    values = [(argument, code.tree) for argument, code in zip(matched, codes)]
    tree = arguments.python_arguments(t, function, taken, values, keyword_for)
    return Code(_as_pipeline(t, entry, tree), _result_kind(entry, codes))


def _look_in_data(t: Translator, argument: Matched) -> Matched:
    """A plot of a formula finds `col = Species` in its data, as it does the formula's variables."""
    names = set(variable_names(argument.value)) - {"T", "F"}
    if argument.name not in BY_ROW or all(variables.is_bound(t, name) for name in names):
        return argument
    return argument._replace(value=call("formula", call("~", argument.value)))


def likely_methods(t: Translator, entry: Entry, node: Call) -> list[Callable[..., Any]]:
    """A generic's methods, narrowed to one if the class of the first argument is plain to see."""
    first = next((value for name, value in node.arguments if not name), None)
    kind: type = Formula if is_call(first, "~") else object
    if isinstance(first, Name) and variables.is_bound(t, first.id):
        kind = variables.kind_of(t, first.id)
    elif isinstance(first, Call) and isinstance(inner := resolve(t, first.function), Entry):
        kind = _result_kind(inner, [])
    dispatch = getattr(entry.function, "dispatch", None)
    if dispatch and issubclass(kind, Record | Formula) and dispatch(kind) is not dispatch(object):
        return [dispatch(kind)]
    return library.methods_of(entry)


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
        _fits_model(entry) or argument.name in (None, "x", "y")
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
    if isinstance(value, Name):
        return _named_value(t, entry, argument, value.id)
    wants_function = parameter in _FUNCTION_PARAMETERS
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
        and (_fits_model(entry) or argument.name not in (None, "x", "y"))
    ):
        if _fits_model(entry) and not t.attached:
            t.define_first(name, constant(name == "T"), bool)  # so that `Call:` echoes the letter
        return variables.variable(t, name, maskable=False)
    names_an_operator = argument.parameter in _FUNCTION_PARAMETERS and name in (
        *OPERATORS,
        "[",
        "[[",
    )
    if unbound and (argument.parameter == "link" or names_an_operator):
        t.respelled = True
        return Code(constant(name), str)
    if argument.parameter in _FUNCTION_PARAMETERS and not variables.is_redefined(t, name):
        # R's `match.fun` passes over a variable that is no function.
        function = library.find_function(name, t.packages)
        if function is not None and (
            argument.parameter == "FUN" or not variables.is_bound(t, name)
        ):
            return Code(t.names.function(function))
    return variables.variable(t, name, maskable=argument.parameter not in ("data", "_data"))


def _result_kind(entry: Entry, codes: list[Code]) -> type:
    function, first = entry.function, codes[0].kind if codes else object
    if entry.name == "c" and codes and all(kinds.is_atomic(code.kind) for code in codes):
        return Atomic
    if hasattr(function, "dispatch"):
        if not issubclass(first, Record):
            return object
        function = function.dispatch(first)
    kind = kinds.of_annotation(kinds.result_annotation(function))
    return (
        kinds.of_each_element(first)
        if kind is object and library.is_elementwise(function)
        else kind
    )


def _as_pipeline(t: Translator, entry: Entry, tree: ast.Call) -> ast.expr:
    """Write the later steps of a chain of dplyr verbs with `.pipe`, so that it reads in order."""
    if not (library.is_verb(entry) and tree.args) or t.echoing:
        return tree
    t.verb_calls.add(tree)
    source = tree.args[0]
    if source not in t.verb_calls or library.echoes(entry.function):
        return tree
    piped = ast.Call(ast.Attribute(source, "pipe"), [tree.func, *tree.args[1:]], tree.keywords)
    t.verb_calls.add(piped)
    return piped
