"""A Pratt parser for the whole R language (Pratt 1973, "Top down operator precedence")."""

import math
from dataclasses import replace
from functools import lru_cache

from rlike.errors import RSyntaxError
from rlike.syntax.grammar import (
    ARGUMENT,
    COMPARISON,
    POSTFIX,
    RIGHT_ASSOCIATIVE,
    UNARY,
    binary_power,
)
from rlike.syntax.tokens import Token, tokenize
from rlike.syntax.tree import (
    Argument,
    Call,
    Constant,
    Function,
    Name,
    Node,
    Number,
    Script,
    String,
)

MAX_NESTING = 100
_STATEMENT = 2  # the loosest operator in the body of a keyword form: all but `?`
_PLACEHOLDER = Name("_")
_PYTHON_WORDS = {"and": "&", "or": "|", "in": "%in%"}
_DESCRIPTIONS = {
    "end": "end of input",
    "newline": "end of line",
    "name": "symbol",
    "number": "numeric constant",
    "constant": "numeric constant",
    "string": "string constant",
}


def parse_script(source: str) -> Script:
    """Parse any number of statements, keeping their positions and the comments."""
    tokens, comments = tokenize(source)
    return Script(tuple(_Parser(source, tokens).statements(closing=None)), tuple(comments))


@lru_cache(maxsize=512)
def parse(source: str) -> Node:
    """Parse one expression. Line breaks count as spaces, as they do inside a call."""
    parser = _Parser(source, tokenize(source)[0])
    parser.brackets.append("(")
    node = parser.expression(1)
    if parser.peek().kind != "end":
        raise parser.unexpected(parser.peek())
    return node


class _Parser:
    def __init__(self, source: str, tokens: list[Token]) -> None:
        self.source, self.tokens = source, tokens
        self.position = self.depth = self.end = 0
        self.brackets: list[str] = []

    def skip_newlines(self) -> None:
        while self.tokens[self.position].kind == "newline":
            self.position += 1

    def peek(self) -> Token:
        if self.brackets and self.brackets[-1] != "{":
            self.skip_newlines()
        return self.tokens[self.position]

    def advance(self) -> Token:
        token = self.peek()
        if token.kind == "end":
            raise self.unexpected(token)
        self.position += 1
        self.end = token.end
        return token

    def at(self, symbol: str | None) -> bool:
        token = self.peek()
        return token.kind == "end" if symbol is None else token[:2] == ("symbol", symbol)

    def accept(self, symbol: str) -> bool:
        return self.at(symbol) and bool(self.advance())

    def expect(self, symbol: str) -> None:
        if not self.accept(symbol):
            raise self.unexpected(self.peek())

    def open(self, bracket: str) -> None:
        self.skip_newlines()
        self.expect(bracket)
        self.brackets.append(bracket)

    def close(self, brackets: str) -> None:
        for bracket in brackets:
            self.expect(bracket)
        self.brackets.pop()

    def unexpected(self, token: Token) -> RSyntaxError:
        what = _DESCRIPTIONS.get(token.kind, f"'{token.text}'")
        if token.text in _PYTHON_WORDS:
            what += f"; for Python's '{token.text}' R writes {_PYTHON_WORDS[token.text]}"
        return RSyntaxError(f"unexpected {what}", self.source, token.start)

    def call(self, operator: Token, start: int, *operands: Node) -> Call:
        function = Name(operator.text, span=(operator.start, operator.end))
        arguments = tuple(Argument(None, operand) for operand in operands)
        return Call(function, arguments, span=(start, self.end))

    def statements(self, closing: str | None) -> list[Node]:
        found: list[Node] = []
        while True:
            self.skip_newlines()
            if self.at(closing):
                return found
            if not self.accept(";"):
                found.append(self.expression(1))
                if not (self.peek().kind == "newline" or self.at(";") or self.at(closing)):
                    raise self.unexpected(self.peek())

    def expression(self, least_power: int) -> Node:
        self.skip_newlines()
        depth = self.depth
        self.descend()
        node = self.prefix(self.advance())
        compared = False
        while (token := self.peek()).kind == "symbol":
            power = POSTFIX if token.text in ("(", "[", "[[") else binary_power(token.text)
            if power < least_power:
                break
            if compared and power == COMPARISON:
                raise self.unexpected(token)
            compared = power == COMPARISON
            node = self.infix(node, self.advance(), power)
            if token.text in ("(", "[", "[[", "$", "@"):
                self.descend()  # `x[1][2]` nests too
            else:
                self.depth = depth + 1
        self.depth = depth
        return node

    def descend(self) -> None:
        self.depth += 1
        if self.depth > MAX_NESTING:
            problem = f"nesting deeper than the limit of {MAX_NESTING} levels"
            raise RSyntaxError(problem, self.source, self.peek().start)

    def prefix(self, token: Token) -> Node:
        if token.kind != "symbol":
            return self.literal(token)
        operands: list[Node] = []
        match token.text:
            case "(":
                self.brackets.append("(")
                operands = [self.expression(1)]
                self.close(")")
            case "{":
                self.brackets.append("{")
                operands = self.statements(closing="}")
                self.close("}")
            case "function" | "\\":
                return self.function(token)
            case "if" | "while" | "for" | "repeat":
                operands = self.control(token.text)
            case "_":
                return Name("_", span=(token.start, token.end))
            case "break" | "next":
                pass
            case operator if operator in UNARY:
                operands = [self.expression(UNARY[operator] + 1)]
            case _:
                raise self.unexpected(token)
        return self.call(token, token.start, *operands)

    def literal(self, token: Token) -> Node:
        span = token.start, token.end
        match token.kind:
            case "name":
                return Name(token.text, span=span)
            case "string":
                return String(token.text, span=span)
            case "constant":
                return Constant(token.text, span=span)
            case "number":
                return _number(token)
        raise self.unexpected(token)

    def control(self, keyword: str) -> list[Node]:
        operands = []
        if keyword != "repeat":
            self.open("(")
            if keyword == "for":
                operands.append(self.name())
                self.expect("in")
            operands.append(self.expression(ARGUMENT))
            self.close(")")
        operands.append(self.expression(_STATEMENT))
        if keyword == "if" and self.accept_else():
            operands.append(self.expression(_STATEMENT))
        return operands

    def accept_else(self) -> bool:
        """Inside braces, `else` may start a line; at top level it may not."""
        position = self.position
        if self.brackets:
            self.skip_newlines()
        if self.accept("else"):
            return True
        self.position = position
        return False

    def name(self) -> Node:
        if self.peek().kind != "name":
            raise self.unexpected(self.peek())
        return self.literal(self.advance())

    def function(self, keyword: Token) -> Function:
        self.open("(")
        parameters: list[Argument] = []
        while not self.at(")"):
            if parameters:
                self.expect(",")
            name = self.peek().text
            self.name()
            default = self.expression(ARGUMENT) if self.accept("=") else None
            parameters.append(Argument(name, default))
        self.close(")")
        body = self.expression(_STATEMENT)
        return Function(tuple(parameters), body, span=(keyword.start, self.end))

    def infix(self, left: Node, token: Token, power: int) -> Node:
        start = left.span[0]
        if power == POSTFIX:
            arguments = self.arguments(token.text)
            if token.text != "(":
                subscript = Name(token.text, span=(token.start, token.end))
                return Call(subscript, (Argument(None, left), *arguments), span=(start, self.end))
            function = Name(left.value, span=left.span) if isinstance(left, String) else left
            return Call(function, arguments, span=(start, self.end))
        if power > POSTFIX:
            self.skip_newlines()
            if not (self.peek().kind in ("name", "string") or self.at("(")):
                raise self.unexpected(self.peek())
            return self.call(token, start, left, self.prefix(self.advance()))
        right = self.expression(power + (token.text not in RIGHT_ASSOCIATIVE))
        if token.text == "|>":
            return self.pipe(left, right)
        if token.text in ("->", "->>"):
            arrow = token._replace(text="<-" if token.text == "->" else "<<-")
            return self.call(arrow, start, right, left)
        return self.call(token, start, left, right)

    def pipe(self, left: Node, right: Node) -> Call:
        """R's parser itself turns `x |> f(y)` into `f(x, y)`."""
        if not isinstance(right, Call):
            problem = "the pipe operator requires a function call as its right-hand side"
            raise RSyntaxError(problem, self.source, right.span[0])
        if _PLACEHOLDER in right.operands:
            arguments = [
                Argument(name, left if value == _PLACEHOLDER else value)
                for name, value in right.arguments
            ]
        else:
            arguments = [Argument(None, left), *right.arguments]
        return replace(right, arguments=tuple(arguments), span=(left.span[0], self.end))

    def arguments(self, opening: str) -> tuple[Argument, ...]:
        self.brackets.append(opening)
        closing = ")" if opening == "(" else "]" * len(opening)
        found = []
        if opening != "(" or not self.at(")"):
            found.append(self.argument(closing[0]))
            while self.accept(","):
                found.append(self.argument(closing[0]))
        self.close(closing)
        return tuple(found)

    def argument(self, closing: str) -> Argument:
        name = None
        token, position = self.peek(), self.position
        if token.kind in ("name", "string") or token.text == "NULL":
            self.advance()
            if self.accept("="):
                name = token.text
            else:
                self.position = position
        empty = self.at(",") or self.at(closing)
        return Argument(name, None if empty else self.expression(ARGUMENT))


def _number(token: Token) -> Node:
    digits = token.text.rstrip("Li")
    suffix = token.text[len(digits) :]
    try:
        value = float.fromhex(digits) if digits[:2].lower() == "0x" else float(digits)
    except OverflowError:
        value = math.inf
    if math.isinf(value):
        return Constant("Inf", span=(token.start, token.end))
    if suffix == "L" and not (value.is_integer() and value < 2**31):
        suffix = ""
    return Number(value, suffix, span=(token.start, token.end))
