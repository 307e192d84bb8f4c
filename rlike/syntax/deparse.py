"""A tree back to R text, with R's spacing and line breaks."""

from collections.abc import Sequence

from rlike.formatting.numbers import number_as_text
from rlike.formatting.width import escape
from rlike.syntax.grammar import (
    COMPARISON,
    POSTFIX,
    RIGHT_ASSOCIATIVE,
    UNARY,
    binary_power,
    is_syntactic,
)
from rlike.syntax.tree import (
    Argument,
    Call,
    Constant,
    Function,
    Name,
    Node,
    Number,
    String,
    Verbatim,
    is_call,
)

_TIGHT = {"/", "^", ":", "%%", "%/%", "$", "@", "::", ":::"}
_ASSIGNMENTS = {"<-", "<<-", "="}
_WRITTEN_AS_CALLS = {"?", ":=", "->", "->>", "|>"}
_KEYWORD_ARITY = {"if": (2, 3), "for": (3,), "while": (2,), "repeat": (1,), "(": (1,)}
_KEYWORD_ARITY |= {"break": (0,), "next": (0,)}
_ATOM = 99


def deparse_lines(node: Node, cutoff: int = 60, integer_suffix: str = "L") -> list[str]:
    """R's `deparse`: a line breaks at the first chance after `cutoff` bytes."""
    writer = _Writer(cutoff, integer_suffix)
    writer.node(node)
    writer.newline()
    return writer.lines


def function_lines(function: Function) -> list[str]:
    """A function as Rscript prints it: unlike in a call, its body starts on a line of its own."""
    writer = _Writer(60, "L")
    writer.write("function (")
    writer.arguments(function.parameters, formal=True)
    writer.write(") ")
    writer.newline()
    writer.node(function.body)
    writer.newline()
    return writer.lines


def deparse(node: Node, integer_suffix: str = "L") -> str:
    """An expression on one line. A name that needs backticks has them."""
    return " ".join(deparse_lines(node, 2**31, integer_suffix))


def label(node: Node) -> str:
    """An expression as a column or axis label: like `deparse`, but a lone name stays bare."""
    return node.id if isinstance(node, Name) else deparse(node)


def quote_name(name: str) -> str:
    """A name, in backticks if it needs them."""
    return name if is_syntactic(name) else escape(name, "`")


def _operator_power(node: Node | None, operands: int) -> int:
    """The power of a call that is written as an operator with so many operands, or zero."""
    if not isinstance(node, Call) or node.name in _WRITTEN_AS_CALLS:
        return 0
    if len(node.arguments) != operands or any(n or v is None for n, v in node.arguments):
        return 0
    return binary_power(node.name) if operands == 2 else UNARY.get(node.name or "", 0)


def _left_power(node: Node) -> int:
    """How well a node holds together when an operator follows it."""
    if isinstance(node, Function) or is_call(node, "if", "for", "while", "repeat"):
        return 0
    return _operator_power(node, 2) or _operator_power(node, 1) or _ATOM


def _least_left_power(operator: Call) -> int:
    power = binary_power(operator.name)
    if operator.name in RIGHT_ASSOCIATIVE or power == COMPARISON:
        power += 1
    return min(power, POSTFIX)


class _Writer:
    def __init__(self, cutoff: int, integer_suffix: str) -> None:
        self.cutoff, self.integer_suffix = cutoff, integer_suffix
        self.lines: list[str] = []
        self.pieces: list[str] = []
        self.length = self.indent = self.braces = 0

    def write(self, text: str) -> None:
        if not self.pieces:
            self.pieces.append("    " * min(self.indent, 4) + "  " * (self.indent - 4))
            self.length = len(self.pieces[0])
        self.pieces.append(text)
        self.length += len(text.encode())

    def newline(self) -> None:
        self.lines.append("".join(self.pieces))
        self.pieces, self.length = [], 0

    def break_if_long(self, may_indent: bool) -> bool:
        """Say whether a break has added an indent, which the caller then undoes."""
        if self.length <= self.cutoff:
            return False
        if may_indent:
            self.indent += 1
        self.newline()
        self.write("")  # the indent, which an empty argument would not bring
        return may_indent

    def node(self, node: Node, parentheses: bool = False) -> None:
        if parentheses:
            self.write("(")
        match node:
            case Name():
                self.write(quote_name(node.id))
            case Call():
                self.call(node)
            case Number(value, "L"):
                self.write(f"{value:.0f}{self.integer_suffix}")
            case Number(value, suffix):
                self.write(f"0+{number_as_text(value)}i" if suffix else number_as_text(value))
            case String(value):
                self.write(escape(value, '"'))
            case Constant(text) | Verbatim(text):
                self.write(text)
            case Function(parameters, body):
                self.write("function(")
                self.arguments(parameters, formal=True)
                self.write(") ")
                self.node(body)
        if parentheses:
            self.write(")")

    def call(self, node: Call) -> None:
        name, operands = node.name or "", node.operands
        if _operator_power(node, 2):
            self.binary(node)
        elif power := _operator_power(node, 1):
            self.write(name)
            self.node(operands[0], 0 < _operator_power(operands[0], 2) <= power)
        elif name in ("[", "[[") and node.arguments and node.arguments[0].value is not None:
            self.node(operands[0], _left_power(operands[0]) < POSTFIX)
            self.write(name)
            self.arguments(node.arguments[1:])
            self.write("]" * len(name))
        elif name == "{":
            self.block(operands)
        elif len(operands) in _KEYWORD_ARITY.get(name, ()):
            self.keyword(name, operands)
        else:
            self.node(node.function, _left_power(node.function) < POSTFIX)
            self.write("(")
            self.arguments(node.arguments, indents=not node.is_value)
            self.write(")")

    def binary(self, node: Call) -> None:
        # A long sum nests to the left, so that side is unwound by a loop.
        chain = [node]
        while True:
            left = chain[-1].operands[0]
            loose = _left_power(left) < _least_left_power(chain[-1])
            if loose or not (isinstance(left, Call) and _operator_power(left, 2)):
                break
            chain.append(left)
        self.node(left, loose)
        for link in reversed(chain):
            self.right_side(link.name or "", link.operands[1])

    def right_side(self, operator: str, right: Node) -> None:
        self.write(operator if operator in _TIGHT else f" {operator} ")
        unbreakable = operator in _TIGHT or operator in _ASSIGNMENTS
        indented = not unbreakable and self.break_if_long(may_indent=True)
        if operator in ("$", "@") and isinstance(right, String) and is_syntactic(right.value):
            right = Name(right.value)
        least_power = binary_power(operator) + (0 if operator in RIGHT_ASSOCIATIVE else 1)
        self.node(right, 0 < _operator_power(right, 2) < least_power)
        self.indent -= indented

    def arguments(
        self, arguments: Sequence[Argument], formal: bool = False, indents: bool = True
    ) -> None:
        indented = False
        for position, (name, value) in enumerate(arguments):
            if position:
                self.write(", ")
                indented = self.break_if_long(may_indent=indents and not indented) or indented
            if name:
                self.write(quote_name(name) + ("" if formal and value is None else " = "))
            if value is not None:
                self.node(value, is_call(value, "="))
        self.indent -= indented

    def block(self, statements: list[Node]) -> None:
        self.write("{")
        self.braces += 1
        self.indent += 1
        for statement in statements:
            self.newline()
            self.node(statement)
        self.braces -= 1
        self.indent -= 1
        self.newline()
        self.write("}")

    def keyword(self, word: str, operands: list[Node]) -> None:
        if word == "(":
            self.node(operands[0], parentheses=True)
            return
        self.write(f"{word} " if operands else word)
        if word == "for":
            self.write(f"({deparse(operands[0])} in ")
            self.node(operands[1])
            self.write(") ")
        elif word in ("if", "while"):
            self.node(operands[0], parentheses=True)
            self.write(" ")
        if word == "if":
            self.branches(operands[1], operands[2:])
        elif operands:
            self.node(operands[-1])

    def branches(self, consequence: Node, alternatives: list[Node]) -> None:
        own_line = self.braces > 0 and not is_call(consequence, "{")
        if own_line:
            self.newline()
        self.indent += own_line
        self.node(consequence)
        self.indent -= own_line
        for alternative in alternatives:
            if self.braces:
                self.newline()
            self.write("else " if self.braces else " else ")
            self.node(alternative)
