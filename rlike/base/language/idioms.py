"""Functions that stand in Python for a piece of R's syntax, written back as that syntax."""

from functools import reduce

from rlike.syntax.grammar import is_syntactic
from rlike.syntax.parser import parse
from rlike.syntax.tree import Argument, Call, Function, Name, Node, String, call, is_call

_OPERATORS = {"seq": ":", "is.element": "%in%", "getElement": "[["}
_DELAYING = {"and_then": "&&", "or_else": "||"}
_DOT = Name(".")


def as_r_writes(function: str, operands: list[Node]) -> Node | None:
    """The R for a call with positional arguments alone, if R has syntax of its own for it."""
    match function, operands:
        case "getElement", [x, String(name)] if not is_syntactic(name):
            return call("$", x, Name(name))
        case "dollar", [x, String(name)]:
            return call("$", x, Name(name))
        case _, [left, right] if function in _OPERATORS:
            return call(_OPERATORS[function], left, right)
        case _, [left, Function((), right)] if function in _DELAYING:
            return call(_DELAYING[function], left, right)
        case "operate", [left, String(operator), right]:
            return call(operator, left, right)
        case ("get", [String(name)]) | ("attached_or", [String(name), _]):
            return Name(name)
        case "known", [value]:
            return value
        case "as_written", [_, String(text)]:
            return parse(text)
        case "formula", [formula] if is_call(formula, "~"):
            return formula
        case "replicate" | "suppressWarnings" | "suppressMessages", [*others, Function((), body)]:
            return call(function, *others, body)
        case "pipe", [x, *steps]:
            return reduce(lambda left, step: call("%>%", left, _pipe_step(step)), steps, x)
    return None


def _pipe_step(step: Node) -> Node:
    body = step.body if isinstance(step, Function) else step
    if (
        isinstance(body, Call)
        and body.arguments[:1] == (Argument(None, _DOT),)
        and is_syntactic(body.name or "")
    ):
        return Call(body.function, body.arguments[1:])
    return body
