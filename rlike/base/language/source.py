"""The user's Python call, read from its source and written as R."""

import ast
import itertools
import linecache
from functools import lru_cache
from types import CodeType, FrameType, ModuleType
from typing import Any

import pandas as pd

from rlike.base.frames.frame import column_names
from rlike.base.language.idioms import as_r_writes
from rlike.base.language.scope import ABSENT, CallerScope
from rlike.base.protocol import class_of
from rlike.base.registry import DOTS, Entry, Named, as_r, entry_of
from rlike.base.signatures import parameters
from rlike.base.values.lists import Record, RList, list_names
from rlike.base.values.scalars import Integer
from rlike.errors import RError
from rlike.syntax.deparse import label
from rlike.syntax.grammar import python_name
from rlike.syntax.parser import parse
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
    call,
    is_call,
)

# Data sets whose dots Python cannot spell, once loaded: state_x77 is echoed as state.x77.
DOTTED_NAMES: dict[str, str] = {}

_OPERATORS: dict[type, str] = {
    ast.Add: "+",
    ast.Sub: "-",
    ast.Mult: "*",
    ast.Div: "/",
    ast.Pow: "^",
    ast.Mod: "%%",
    ast.FloorDiv: "%/%",
    ast.MatMult: "%*%",
    ast.BitAnd: "&",
    ast.BitOr: "|",
    ast.Eq: "==",
    ast.NotEq: "!=",
    ast.Lt: "<",
    ast.LtE: "<=",
    ast.Gt: ">",
    ast.GtE: ">=",
    ast.USub: "-",
    ast.UAdd: "+",
    ast.Invert: "!",
    ast.Not: "!",
}
_WORDS = {True: "TRUE", False: "FALSE", None: "NULL"}


def call_source(frame: FrameType) -> ast.Call | None:
    """The call that a frame is making, if its source can be had."""
    code, module = frame.f_code, frame.f_globals
    span = _span(code, frame.f_lasti)
    if None in span:
        return None
    first, last, start, stop = span
    lines = linecache.getlines(code.co_filename, module)[first - 1 : last]
    return _parse_call(tuple(lines), start, stop) if lines else None


@lru_cache(maxsize=1024)
def _span(code: CodeType, instruction: int) -> tuple[Any, ...]:
    return next(itertools.islice(code.co_positions(), instruction // 2, None))


@lru_cache(maxsize=1024)
def _parse_call(lines: tuple[str, ...], start: int, stop: int) -> ast.Call | None:
    encoded = [line.encode() for line in lines]  # columns count bytes
    encoded[-1] = encoded[-1][:stop]
    try:
        tree = ast.parse(b"(" + b"".join(encoded)[start:] + b")", mode="eval").body
    except (SyntaxError, ValueError):
        return None
    return tree if isinstance(tree, ast.Call) else None


def literal(value: Any) -> Node | None:
    """A Python constant as R writes it."""
    if value is None or isinstance(value, bool):
        return Constant(_WORDS[value])
    if isinstance(value, str):
        return String(value)
    return Number(float(value)) if isinstance(value, int | float) and abs(value) < 1e308 else None


def spread_keywords(node: ast.Call) -> list[ast.keyword]:
    """A call's keywords, with those that a literal `**{"a.b": x}` gives."""
    keywords = []
    for word in node.keywords:
        spread = word.value if word.arg is None and isinstance(word.value, ast.Dict) else None
        if spread and all(isinstance(key, ast.Constant) for key in spread.keys):
            pairs = zip(spread.keys, spread.values)
            keywords += [ast.keyword(ast.literal_eval(key or ""), value) for key, value in pairs]
        else:
            keywords.append(word)
    return keywords


def takes_text(entry: Entry, parameter: str) -> bool:
    """Whether a string given for this parameter is R text."""
    return parameter in entry.quoted or parameter in entry.formulas


def unquoted(text: str) -> Node:
    """R text as a tree. Text that does not parse is left for its function to report."""
    try:
        return parse(text)
    except RError:
        return String(text)


class Translator:
    """Writes Python expressions as R. It looks names up, but runs nothing."""

    def __init__(self, scope: CallerScope) -> None:
        self.scope = scope

    def value(self, node: ast.expr) -> Any:
        """What a name or a module's attribute refers to, or ABSENT."""
        if isinstance(node, ast.Name):
            return self.scope.python_value(node.id)
        if not isinstance(node, ast.Attribute):
            return ABSENT
        owner = self.value(node.value)
        return vars(owner).get(node.attr, ABSENT) if isinstance(owner, ModuleType) else ABSENT

    def name(self, name: str) -> Node:
        """A variable under its R name."""
        if name in ("NA", "Inf", "NaN"):
            return Constant(name)
        spelled = self.scope.r_names.get(name) or DOTTED_NAMES.get(name, name)
        package, colons, r_name = spelled.rpartition("::")
        return call("::", Name(package), Name(r_name)) if colons else Name(r_name)

    def expression(self, node: ast.expr) -> Node:
        """Any expression. What has no R form stays as written."""
        return self._translated(node) or Verbatim(ast.unparse(node))

    def _translated(self, node: ast.expr) -> Node | None:
        if entry := entry_of(self.value(node)):
            return Name(entry.name.rpartition("::")[2])
        match node:
            case ast.Name(name):
                return self.name(name)
            case ast.Constant(value):
                return literal(value)
            case ast.BinOp(left, op, right) | ast.Compare(left, [op], [right]):
                return self._operation(op, left, right)
            case ast.UnaryOp(op, operand):
                return self._operation(op, operand)
            case ast.NamedExpr(target, value):
                return call("<-", self.name(target.id), self.expression(value))
            case ast.IfExp(test, yes, no):
                return call("if", *map(self.expression, (test, yes, no)))
            case ast.Lambda(signature, body) if not signature.defaults:
                return self._function(signature, body)
            case ast.Attribute(owner, name) | ast.Subscript(owner, ast.Constant(str(name))) if (
                class_of(self.value(owner)) == "Attached"
            ):
                return Name(name)
            case ast.Attribute(ast.Attribute(owner, "r"), field):
                return self._field(owner, field)
            case ast.Attribute(owner, field) if self._has_fields(owner):
                return self._field(owner, field)
            case ast.Subscript(ast.Attribute(owner, "r"), key):
                return self._subscript(owner, key, [])
            case ast.Subscript(ast.Call(ast.Attribute(owner, "r"), [], keywords), key):
                return self._subscript(owner, key, keywords)
            case ast.Subscript(owner, ast.Constant(str(field))):
                if isinstance(self.value(owner), pd.DataFrame | dict) or self._has_fields(owner):
                    return call("$", self.expression(owner), Name(field))
            case ast.Call():
                return self._call(node)
        return None

    def _function(self, signature: ast.arguments, body: ast.expr) -> Node:
        names = [label(self.name(parameter.arg)) for parameter in signature.args]
        if signature.vararg:
            names.append(DOTS)
        return Function(tuple(Argument(name, None) for name in names), self.expression(body))

    def _operation(self, op: ast.AST, *operands: ast.expr) -> Node | None:
        operator = _OPERATORS.get(type(op))
        return call(operator, *map(self.expression, operands)) if operator else None

    def _has_fields(self, node: ast.expr) -> bool:
        if isinstance(node, ast.Call):
            return entry_of(self.value(node.func)) is not None
        if isinstance(node, ast.Attribute) and self._has_fields(node.value):
            return True
        return isinstance(self.value(node), Record | RList)

    def _field(self, owner: ast.expr, field: str) -> Node:
        value = self.value(owner)
        if isinstance(value, pd.DataFrame | RList):
            names = (list_names(value) or []) if isinstance(value, RList) else column_names(value)
            spelled = [name for name in names if name and python_name(name) == field]
            field = field if field in names or not spelled else spelled[0]
        elif self._has_fields(owner) and not self._is_frame_call(owner):
            field = field.rstrip("_").replace("_", ".")
        return call("$", self.expression(owner), Name(field))

    def _is_frame_call(self, node: ast.expr) -> bool:
        """Whether a call's first argument is a frame, whose column names may hold underscores."""
        first = node.args[0] if isinstance(node, ast.Call) and node.args else None
        return first is not None and isinstance(self.value(first), pd.DataFrame)

    def _subscript(self, owner: ast.expr, key: ast.expr, keywords: list[ast.keyword]) -> Node:
        parts = key.elts if isinstance(key, ast.Tuple) else [key]
        arguments = [Argument(None, self._index(part)) for part in (owner, *parts)]
        arguments += [Argument(word.arg, self.expression(word.value)) for word in keywords]
        return Call(Name("["), tuple(arguments))

    def _index(self, node: ast.expr) -> Node | None:
        """One subscript: a slice is R's range, and a bare colon is left empty."""
        match node:
            case ast.Slice(None, None, None):
                return None
            case ast.Slice(ast.expr() as start, ast.expr() as stop, None):
                return call(":", self.expression(start), self.expression(stop))
        return self.expression(node)

    def _call(self, node: ast.Call) -> Node | None:
        callee = self.value(node.func)
        entry = entry_of(callee)
        node = ast.Call(node.func, node.args, spread_keywords(node))
        if any(word.arg is None for word in node.keywords):
            return None
        if callee is as_r and len(node.args) == 1:
            return self.expression(node.args[0])
        if callee is Integer and isinstance(number := self.expression(node.args[0]), Number):
            return Number(number.value, "L")
        if entry is not None:
            return self._rlike_call(entry, node)
        if not isinstance(node.func, ast.Name):
            return None
        function = Name("list") if node.func.id == "dict" else self.name(node.func.id)
        arguments = [self.argument(value) for value in node.args]
        arguments += [Argument(word.arg, self.expression(word.value)) for word in node.keywords]
        return Call(function, tuple(arguments))

    def argument(self, node: ast.expr) -> Argument:
        """A positional argument, which `Named` may give a name."""
        match node:
            case ast.Call(function, [ast.Constant(str(name)), value]) if (
                self.value(function) is Named
            ):
                return Argument(name, self.expression(value))
        return Argument(None, self.expression(node))

    def _rlike_call(self, entry: Entry, node: ast.Call) -> Node:
        taken = parameters(entry.function)
        in_order = itertools.chain(taken.positional, itertools.repeat(DOTS))
        arguments = [
            self._text(entry, parameter, None, value) or self.argument(value)
            for parameter, value in zip(in_order, node.args)
        ]
        for word in node.keywords:
            name = word.arg or ""
            parameter = name if name in taken.names else DOTS
            if parameter != DOTS or (entry.methods and "." not in name):
                name = name.rstrip("_").replace("_", ".") if entry.package != "dplyr" else name
            text = self._text(entry, parameter, name, word.value)
            arguments.append(text or Argument(name, self.expression(word.value)))
        operands = [value for name, value in arguments if value is not None and not name]
        if len(operands) == len(arguments) and (written := as_r_writes(entry.name, operands)):
            return written
        return Call(self.qualified(node) or Name(entry.name.rpartition("::")[2]), tuple(arguments))

    def qualified(self, node: ast.Call) -> Node | None:
        """`package::name`, if a ported script calls a function by an alias that stands for that."""
        alias = self.name(node.func.id) if isinstance(node.func, ast.Name) else None
        return alias if is_call(alias, "::") else None

    @staticmethod
    def _text(entry: Entry, parameter: str, name: str | None, node: ast.expr) -> Argument | None:
        match node:
            case ast.Constant(str(text)) if takes_text(entry, parameter):
                return Argument(name, unquoted(text))
        return None
