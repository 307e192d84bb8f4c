"""Choosing how to translate an expression."""

from __future__ import annotations

import re
from collections.abc import Callable
from typing import TYPE_CHECKING

from rlike.port import kinds
from rlike.port.code import Code, Translated, Untranslatable, constant
from rlike.port.expressions import (
    calls,
    control,
    operators,
    pipes,
    subscripts,
    text,
    variables,
    workspace,
)
from rlike.port.statements.functions import anonymous_function
from rlike.syntax.tree import Call, Constant, Function, Name, Node, Number, String

if TYPE_CHECKING:
    from rlike.port.translator import Translator

# Calls that are the language itself, or that do not simply evaluate their arguments.
FORMS: dict[str, Callable[[Translator, Call], Code]] = {
    **operators.FORMS,
    **subscripts.FORMS,
    **control.FORMS,
    **pipes.FORMS,
    **workspace.FORMS,
    "~": text.formula_value,
    "::": variables.from_package,
    ":::": variables.from_package,
}
_SURROGATE = re.compile("[\ud800-\udfff]")
_WORDS = {"TRUE": True, "FALSE": False, "NULL": None}
# Python's integers never round. Products of larger literals must, as R's doubles do.
_LARGEST_INT = 10**6


def translate_expression(t: Translator, node: Node) -> Code:
    """Any R expression as a Python one."""
    match node:
        case Name(name):
            return variables.variable(t, name)
        case Call() if node.name in FORMS and not variables.is_redefined(t, node.name):
            return FORMS[node.name](t, node)
        case Call():
            return calls.any_call(t, node)
        case Number():
            return _number(t, node)
        case String(value) if _SURROGATE.search(value):
            raise Untranslatable("a string holds bytes that are not UTF-8 text")
        case String(value):
            return Code(constant(value), str)
        case Constant(word) if word in _WORDS:
            return Code(constant(_WORDS[word]), kinds.Null if word == "NULL" else bool)
        case Constant(word):
            return Code(t.names.public(word), kinds.Special)
        case Translated(code):
            return code
        case Function():
            return Code(anonymous_function(t, node))
    raise Untranslatable("it has an empty argument")


def _number(t: Translator, node: Number) -> Code:
    if node.suffix == "i":
        raise Untranslatable("rlike has no complex numbers")
    kind = kinds.Positive if node.value > 0 else kinds.Number
    if node.suffix:
        return Code(t.call("Integer", constant(int(node.value))), kind)
    is_int = node.value.is_integer() and node.value <= _LARGEST_INT
    return Code(constant(int(node.value) if is_int else node.value), kind)
