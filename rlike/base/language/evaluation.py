"""The one evaluator of R text, for formulas, `subset=` and the dplyr verbs. It walks the tree."""

import inspect
import sys
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from rlike.base.language.matching import match_arguments
from rlike.base.language.scope import CallerScope, Scope, is_users
from rlike.base.protocol import ALL, assign, assign_element, dollar, element, extract
from rlike.base.registry import DOTS, FUNCTIONS, IN_ORDER, Entry, Named, as_r, entry_of
from rlike.base.signatures import Parameters, parameters
from rlike.base.values import scalars
from rlike.base.values.atomic import apply_operator
from rlike.base.values.conversion import as_atomic, like_inputs
from rlike.errors import LimitError, RNameError, RTypeError, UnsupportedError
from rlike.syntax.deparse import deparse
from rlike.syntax.grammar import python_name
from rlike.syntax.parser import parse
from rlike.syntax.tree import Argument, Call, Constant, Function, Name, Node, Number, String

OPERATORS = {"+", "-", "*", "/", "^", "%%", "%/%", "==", "!=", "<", ">", "<=", ">=", "&", "|", "!"}
_CONSTANTS: dict[str, Any] = {"TRUE": True, "FALSE": False, "NULL": None}
_CONSTANTS |= {name: getattr(scalars, name) for name in scalars.EXPORTS if name != "Integer"}
_GIVE_DOUBLES = {"mean", "weighted.mean", "prod", "quantile"}
_KEEP_TYPE = {"sum", "min", "max", "first", "last", "nth", "[["}

# Calls that decide for themselves what to evaluate. The formula layer adds `~`.
SPECIAL_FORMS: dict[str, Callable[[Call, Scope], Any]] = {}


class Quoted(NamedTuple):
    """R text that is yet to be evaluated, with the scope it was written in."""

    node: Node
    scope: Scope


def caller_scope() -> Scope:
    """The scope of whoever called into rlike: the user's code, or running R text."""
    frame = sys._getframe(1)
    while frame.f_back and not is_users(frame):
        if frame.f_code is invoke.__code__:
            return frame.f_locals["scope"]
        frame = frame.f_back
    return CallerScope(frame)


def as_quoted(x: Any) -> Any:
    """An argument that takes R text or a value: the text as `Quoted`, a value as it is."""
    return Quoted(parse(x), caller_scope()) if isinstance(x, str) else x


def invoke(function: Callable[..., Any], args: Any, kwargs: Any, node: Call, scope: Scope) -> Any:
    """Call a function as if `node` had been written in `scope`, which is what it then echoes."""
    return function(*args, **kwargs)


def evaluate(node: Node, scope: Scope) -> Any:
    """The value of an expression: an R value or a Python scalar."""
    match node:
        case Name(name):
            return scope.variable(name)
        case Call():
            return _evaluate_call(node, scope)
        case Number(value, "" | "L" as suffix):
            return scalars.Integer(value) if suffix else value
        case String(text):
            return text
        case Constant(word) if word in _CONSTANTS:
            return _CONSTANTS[word]
        case Function():
            return Closure(node, scope)
    raise UnsupportedError(f"cannot evaluate {deparse(node)}")


def _evaluate_call(node: Call, scope: Scope) -> Any:
    name = node.name
    if name in OPERATORS:
        return _evaluate_operators(node, scope)
    if name in SPECIAL_FORMS:
        return SPECIAL_FORMS[name](node, scope)
    function = scope.function(name) if name else evaluate(node.function, scope)
    if not callable(function):
        raise RTypeError("attempt to apply non-function")
    given = [(n, value) for n, value in node.arguments if value is not None]
    entry = entry_of(function)
    if entry is None:
        return call_users(function, [(n, evaluate(value, scope)) for n, value in given])
    matched = match_arguments(entry.name, _before_dispatch(entry), [n for n, _ in given])
    quoted = {*entry.quoted, DOTS} if IN_ORDER in entry.quoted else entry.quoted
    values = [
        (n, Quoted(value, scope) if parameter in quoted else evaluate(value, scope))
        for parameter, (n, value) in zip(matched, given)
    ]
    result = call_matched(entry, values, node, scope)
    return _typed_missing(entry.name, values) if result is scalars.NA else result


def _typed_missing(function: str, values: Sequence[tuple[Any, Any]]) -> Any:
    """Python's callers get the one `NA`, but a column that R text makes needs its type."""
    if function in _GIVE_DOUBLES:
        return scalars.NA_real_
    type = getattr(as_r(values[0][1]), "type", "logical") if function in _KEEP_TYPE else "logical"
    counts = type == "logical" and function in ("sum", "min", "max")
    return scalars.TYPED_NA["integer" if counts else type]


def _before_dispatch(entry: Entry) -> Parameters:
    """A generic's method may take arguments that its default does not."""
    taken = parameters(entry.function)
    return taken._replace(takes_dots=True, takes_named_dots=True) if entry.methods else taken


def call_users(function: Callable[..., Any], values: Sequence[tuple[Any, Any]]) -> Any:
    """Call one of the user's functions with (name, value) pairs, where the names are R's."""
    names = [name or None for name, _ in values]
    if not (any(names) and inspect.isfunction(function)):
        return function(*[v for n, v in values if not n], **{n: v for n, v in values if n})
    taken = parameters.__wrapped__(function)  # the cache would keep the function alive
    matched = match_arguments(function.__name__, taken, names)
    spelled = [(name and python_name(name), value) for name, value in values]
    args, kwargs = _python_arguments(function, taken, matched, spelled)
    return function(*args, **kwargs)


def call_matched(entry: Entry, values: Sequence[tuple[Any, Any]], node: Call, scope: Scope) -> Any:
    """Call one of R's functions with (name, value) pairs, which are matched by R's rules."""
    function, names = entry.function, [name for name, _ in values]
    taken = _before_dispatch(entry)
    matched = match_arguments(entry.name, taken, names)
    if entry.methods and values:
        taken = parameters(entry.select((values[matched.index(taken.positional[0])][1],), {})[0])
        matched = match_arguments(entry.name, taken, names)
    return invoke(function, *_python_arguments(function, taken, matched, values), node, scope)


def _python_arguments(
    function: Any, taken: Parameters, matched: Sequence[str], values: Sequence[tuple[Any, Any]]
) -> tuple[list[Any], dict[str, Any]]:
    named = {
        parameter: value for parameter, (_, value) in zip(matched, values) if parameter != DOTS
    }
    rest = [pair for parameter, pair in zip(matched, values) if parameter == DOTS]
    # Keywords cannot repeat, nor come before a positional argument; `Named` can.
    keywords = {name: value for name, value in rest if name}
    unnamed = rest[: len(rest) - len(keywords)]
    if taken.takes_named_dots and not any(name for name, _ in unnamed):
        named, rest = named | keywords, unnamed
    leading = taken.positional if rest else taken.positional[:1]
    if not rest and (not leading or leading[0] not in named):
        return [], named
    defaults = inspect.signature(function).parameters if set(leading) - set(named) else {}
    args = [named.pop(p) if p in named else defaults[p].default for p in leading]
    return args + [Named(n, v) if n and taken.takes_named_dots else v for n, v in rest], named


def _evaluate_operators(node: Call, scope: Scope) -> Any:
    # A long sum nests to the left, so that side is unwound by a loop.
    chain = [node]
    while isinstance(left := chain[-1].operands[0], Call) and left.name in OPERATORS:
        chain.append(left)
    value = evaluate(left, scope)
    for link in reversed(chain):
        operands = [value, *(evaluate(operand, scope) for operand in link.operands[1:])]
        value = like_inputs(apply_operator(link.name or "", *operands), *operands)
    return value


class Closure:
    """A function that R text defines."""

    def __init__(self, node: Function, scope: Scope) -> None:
        self.node, self.scope = node, scope

    def __call__(self, *args: Any, **kwargs: Any) -> Any:
        free = [name or "" for name, _ in self.node.parameters if name not in kwargs]
        if len(args) > len(free) or len(free) + len(kwargs) > len(self.node.parameters):
            raise RTypeError(f"unused argument to {deparse(self.node)}")
        scope = Scope(dict(zip(free, args)) | kwargs, self.scope)
        for name, default in self.node.parameters:
            if name and default is not None and name not in scope.variables:
                scope.variables[name] = evaluate(default, scope)
        try:
            return evaluate(self.node.body, scope)
        except RecursionError:
            raise LimitError("evaluation nested too deeply: infinite recursion?") from None


def special_form(*names: str) -> Callable[[Callable[[Call, Scope], Any]], Any]:
    """Register a call that gets its arguments unevaluated."""

    def register(form: Callable[[Call, Scope], Any]) -> Any:
        SPECIAL_FORMS.update(dict.fromkeys(names, form))
        return form

    return register


@special_form("(", "{")
def _sequence(node: Call, scope: Scope) -> Any:
    values = [evaluate(statement, scope) for statement in node.operands]
    return values[-1] if values else None


@special_form("if")
def _choose(node: Call, scope: Scope) -> Any:
    condition, *branches = node.operands
    chosen = branches[0:1] if as_atomic(evaluate(condition, scope)) else branches[1:]
    return evaluate(chosen[0], scope) if chosen else None


@special_form("&&", "||")
def _short_circuit(node: Call, scope: Scope) -> Any:
    operator = (node.name or "")[0]
    result: Any = operator == "&"
    for operand in node.operands:
        result = apply_operator(operator, result, evaluate(operand, scope)).item()
        if result is (operator == "|"):
            break
    return result


@special_form("<-", "=")
def _assign_locally(node: Call, scope: Scope) -> Any:
    target, value = node.operands
    if isinstance(scope, CallerScope):
        raise UnsupportedError(f"R text cannot assign to {deparse(target)}")
    result = evaluate(value, scope)
    _assign_to(target, result, scope)
    return result


def _assign_to(target: Node, value: Any, scope: Scope) -> None:
    """`f(x, i) <- value` is `x <- "f<-"(x, i, value)`: a changed copy hides the old `x`."""
    if isinstance(target, Name):
        scope.variables[target.id] = value
        return
    if not (isinstance(target, Call) and target.name and target.operands):
        raise UnsupportedError(f"R text cannot assign to {deparse(target)}")
    whole, rest = as_r(evaluate(target.operands[0], scope)), target.arguments[1:]
    if target.name == "$":
        changed = assign_element(whole, (_field_name(target),), value)
    else:
        given = tuple(ALL if x is None else evaluate(x, scope) for _, x in rest)
        if target.name in ("[", "[["):
            changed = (assign if target.name == "[" else assign_element)(whole, given, value)
        else:
            changed = scope.function(f"{target.name}<-")(whole, *given, value)
    _assign_to(target.operands[0], changed, scope)


def _field_name(node: Call) -> str:
    field = node.operands[1]
    return field.id if isinstance(field, Name) else getattr(field, "value", "")


@special_form("$")
def _dollar(node: Call, scope: Scope) -> Any:
    return dollar(as_r(evaluate(node.operands[0], scope)), _field_name(node))


@special_form("[", "[[")
def _subscript(node: Call, scope: Scope) -> Any:
    values = [(n, ALL if value is None else evaluate(value, scope)) for n, value in node.arguments]
    x, *subscripts = (value for name, value in values if name != "drop")
    if node.name == "[[":
        result = element(as_r(x), tuple(subscripts))
        return _typed_missing("[[", values) if result is scalars.NA else result
    drop = next((bool(value) for name, value in values if name == "drop"), None)
    return extract(as_r(x), tuple(subscripts), drop)


@special_form("::")
def _from_package(node: Call, scope: Scope) -> Any:
    name = deparse(node.operands[1])
    entry = FUNCTIONS.get(deparse(node)) or FUNCTIONS.get(name)
    if entry is None or not entry.in_text:
        raise RNameError(f'could not find function "{deparse(node)}"')
    return entry.function


@special_form("%>%")
def _pipe(node: Call, scope: Scope) -> Any:
    left, right = node.operands
    right = right if isinstance(right, Call) else Call(right, ())
    if Name(".") not in right.operands:
        right = Call(right.function, (Argument(None, Name(".")), *right.arguments))
    return evaluate(right, Scope({".": evaluate(left, scope)}, scope))
