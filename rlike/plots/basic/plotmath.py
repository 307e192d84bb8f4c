"""R's mathematical labels, written as plain Unicode text."""

import unicodedata
from typing import Any

from rlike.base.language.evaluation import Quoted, as_quoted, evaluate
from rlike.base.language.scope import Scope
from rlike.base.protocol import render
from rlike.base.registry import DOTS, r_function
from rlike.base.values.conversion import as_texts, as_vector
from rlike.base.values.expression import Expression
from rlike.base.values.lists import RList
from rlike.base.values.vector import Vector
from rlike.errors import UnsupportedError
from rlike.formatting.numbers import format_number
from rlike.syntax.deparse import deparse, deparse_lines
from rlike.syntax.tree import Argument, Call, Function, Name, Node, Number, String, call, is_call

_GREEK = (
    "alpha beta gamma delta epsilon zeta eta theta iota kappa lambda mu nu xi omicron pi rho "
    "sigma tau upsilon phi chi psi omega"
)
_SYMBOLS = {"infinity": "∞", "degree": "°", "partialdiff": "∂", "nabla": "∇", "varepsilon": "ε"}
_SYMBOLS |= {"ldots": "…", "cdots": "⋯", "...": "…", "varphi": "ϕ", "vartheta": "ϑ"}
for _letter in _GREEK.split():
    _spelling = _letter.upper().replace("LAMBDA", "LAMDA")
    _SYMBOLS[_letter] = unicodedata.lookup(f"GREEK SMALL LETTER {_spelling}")
    _SYMBOLS[_letter.title()] = _SYMBOLS[_letter].upper()

_SPACED = {"+": "+", "-": "−", "==": "=", "!=": "≠", "<": "<", ">": ">", "<=": "≤", ">=": "≥"}
_SPACED |= {"%*%": "×", "%/%": "÷", "%+-%": "±", "%.%": "·", "%~~%": "≈", "%~%": "∼", "|": "|"}
_SPACED |= {"%in%": "∈", "%->%": "→", "%<-%": "←", "%prop%": "∝", "%==%": "≡"}
_JOINERS = {name: f" {sign} " for name, sign in _SPACED.items()}
_JOINERS |= {"*": "", "paste": "", "~": " ", "/": "/", ":": ":", "list": ", ", "atop": "\n"}
_JOINERS |= dict.fromkeys(("{", "plain", "bold", "italic", "bolditalic", "underline", "group"), "")
_ACCENTS = {"hat": "\u0302", "widehat": "\u0302", "bar": "\u0304", "dot": "\u0307"}
_ACCENTS |= {"tilde": "\u0303", "widetilde": "\u0303"}
_LOWERED = dict(zip("0123456789+−=()aehijklmnoprstuvx", "₀₁₂₃₄₅₆₇₈₉₊₋₌₍₎ₐₑₕᵢⱼₖₗₘₙₒₚᵣₛₜᵤᵥₓ"))
_RAISED = dict(zip("0123456789+−=()inkptxT*", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁼⁽⁾ⁱⁿᵏᵖᵗˣᵀ*"))


def _grouped(text: str) -> str:
    return text if text.isalnum() or len(text) == 1 else f"({text})"


def _script(text: str, small: dict[str, str], mark: str) -> str:
    tight = text.replace(" ", "")
    if all(character in small for character in tight):
        return "".join(small[character] for character in tight)
    return mark + _grouped(text)


def math_text(node: Node) -> str:
    """An expression as R would typeset it, as nearly as one line of characters can."""
    match node:
        case Name(name):
            return _SYMBOLS.get(name, name)
        case String(text):
            if any(unicodedata.category(character) == "Cs" for character in text):
                raise UnsupportedError("a label cannot hold bytes that are not UTF-8 text")
            return text
        case Number(value):
            return format_number(value, 7)
        case Call():
            return _call_text(node, [math_text(operand) for operand in node.operands])
    return deparse(node)


def _call_text(node: Call, parts: list[str]) -> str:
    match node.name or "", parts:
        case ("-" | "+" | "~") as name, [operand]:
            return _SPACED.get(name, " ") + operand
        case name, _ if name in _JOINERS:
            return _JOINERS[name].join(parts)
        case name, [operand] if name in _ACCENTS:
            return operand + _ACCENTS[name]
        case "[", [base, *indices]:
            return base + _script(",".join(indices), _LOWERED, "_")
        case "^", [base, power]:
            return base + _script(power, _RAISED, "^")
        case "frac" | "over", [above, below]:
            return f"{_grouped(above)}/{_grouped(below)}"
        case "sqrt", [operand]:
            return f"√{_grouped(operand)}"
        case "abs", [operand]:
            return f"|{operand}|"
        case "phantom", _:
            return " " * len("".join(parts))
        case "(", _:
            return f"({parts[0]})"
    return f"{math_text(node.function)}({', '.join(parts)})"


def _labels(nodes: list[Node], source: Node) -> Expression:
    return Expression([math_text(node) for node in nodes], "character", attrs={"source": source})


def _constant(value: Any) -> Node:
    vector = as_vector(value)
    if isinstance(vector, Expression) and "source" in vector.attrs:
        return vector.attrs["source"]
    return Number(vector.item()) if vector.type == "double" else String(vector.texts()[0] or "NA")


def _node(argument: Any) -> Node:
    argument = as_quoted(argument)
    return argument.node if isinstance(argument, Quoted) else _constant(argument)


@render.register(Expression)
def _expression_lines(x: Expression) -> list[str]:
    source = x.attrs.get("source")
    return render(Vector(x.values, "character")) if source is None else deparse_lines(source)


@r_function("expression", quoted=(DOTS,))
def expression(*labels: Any) -> Expression:
    """R's `expression`, for the labels of plots. Each argument is R text.

    >>> expression("beta[1] + x^2")[0]
    'β₁ + x²'
    """
    nodes = list(map(_node, labels))
    return _labels(nodes, call("expression", *nodes))


def _filled(node: Any, scope: Scope) -> Any:
    if isinstance(node, Function):
        return Function(_filled_arguments(node.parameters, scope), _filled(node.body, scope))
    if not isinstance(node, Call):
        return node
    if node.name == ".":
        return _constant(evaluate(node.operands[0], scope))
    return Call(node.function, _filled_arguments(node.arguments, scope))


def _filled_arguments(arguments: tuple[Argument, ...], scope: Scope) -> tuple[Argument, ...]:
    return tuple(Argument(name, _filled(value, scope)) for name, value in arguments)


@r_function("bquote", quoted=("expr",))
def bquote(expr: Any) -> Expression:
    """R's `bquote`, for the labels of plots: `.(x)` stands for the value of `x`.

    >>> bquote("R^2 == .(3 / 4)")[0]
    'R² = 0.75'
    """
    quoted = as_quoted(expr)
    node = _filled(*quoted) if isinstance(quoted, Quoted) else _constant(quoted)
    return _labels([node], node)


@r_function("as.expression")
def as_expression(x: Any) -> Expression:
    """R's `as.expression`, for labels that `bquote` has made.

    >>> as_expression(bquote("mu == .(1 + 2)"))
    expression(mu == 3)
    """
    parts = list(x) if isinstance(x, RList) else [x]
    sources: list[Any] = [getattr(part, "attrs", {}).get("source") for part in parts]
    if None in sources:
        return Expression([text for part in parts for text in as_texts(part)], "character")
    nodes = [n for s in sources for n in (s.operands if is_call(s, "expression") else [s])]
    return _labels(nodes, call("expression", *nodes))
