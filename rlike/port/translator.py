"""The state of one translation, and the two ways in: an expression and a statement."""

import ast
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from rlike.port import analysis
from rlike.port.code import Code, Undefined, Untranslatable, invocation, written
from rlike.port.effects import Effects
from rlike.port.expressions.dispatch import translate_expression
from rlike.port.growth import growing_arithmetic
from rlike.port.laziness import Laziness
from rlike.port.names import Names
from rlike.port.output import Line, Output
from rlike.port.s3 import Dispatch
from rlike.port.scopes import Scope
from rlike.port.statements.dispatch import translate_statement
from rlike.port.statements.refusal import placeholder, write_refusal
from rlike.port.statements.uses import Use
from rlike.port.statements.visibility import visibility
from rlike.syntax.tree import Function, Node, Script

TOO_DEEP = "it is nested too deeply for Python"


class Problem(NamedTuple):
    """A statement that was not translated: its line in the R source, and why."""

    line: int
    reason: str


class Translator:
    """Walks a script from top to bottom, as R would run it."""

    def __init__(self, source: str, script: Script, folder: Path, sourced: bool = False) -> None:
        statements = script.statements
        self.source, self.folder = source, folder
        self.out = Output(source, script.comments)
        # Variables that come from elsewhere could replace any function that is imported by name.
        called = {c.name for c in analysis.all_calls(statements) if not analysis.as_assignment(c)}
        is_open = sourced or not called.isdisjoint(("load", "source", "assign"))
        self.names = Names(analysis.all_variables(statements), is_open)
        self.problems: list[Problem] = []
        self.changed_from_inside = analysis.assigned_from_inside(statements)
        self.assignment_counts = Counter(n for s in statements for n in analysis.assigned(s))
        self.top = self.scope = Scope({*self.assignment_counts, *self.changed_from_inside})
        self.top.statements = statements
        self.top.values = analysis.sole_values(statements)
        self.packages: list[str] = []
        self.attached = 0
        # After `load` or `source`, variables or functions exist that the script never defines.
        self.has_unseen_variables = self.has_unseen_functions = sourced
        self.implicit: set[str] = set()
        self.echoing = False
        # Set by whatever writes Python that rlike would not echo as the R that it came from.
        self.respelled = False
        self.marked: Node | None = None
        self.growing = growing_arithmetic(statements)
        self.effects = Effects(statements)
        self.laziness = Laziness(statements, self.effects)
        self.dispatch = Dispatch(sourced or "source" in called)
        self.dispatch.learn(statements)
        self.function_outcomes: dict[int, tuple[Function, set[bool]]] = {}
        self.pipe_calls: set[ast.expr] = set()
        # Each call to a dplyr verb, with the length of the chain that it ends.
        self.verb_calls: dict[ast.expr, int] = {}
        self._preamble: list[Line] = []

    def expression(self, node: Node) -> Code:
        """Translate an expression."""
        return translate_expression(self, node)

    def tree(self, node: Node) -> ast.expr:
        """Translate an expression whose kind does not matter."""
        return self.expression(node).tree

    def visibility(self, node: Node) -> bool | None:
        """Whether R prints the value of an expression; None if only running it can tell."""
        return visibility(self, node)

    def call(self, function: str, /, *args: ast.expr, **kwargs: ast.expr) -> ast.Call:
        """A call to one of rlike's public functions, by its Python name."""
        return invocation(self.names.public(function), *args, **kwargs)

    def statement(self, node: Node, use: Use) -> None:
        """Write a statement or, failing that, a line that says why not and raises."""
        self.out.reach(node.span[0])
        if refusal := self._attempt(node, use):
            self._refuse(node, str(refusal))

    def top_level(self, node: Node, use: Use) -> bool:
        """Write a statement of the script itself, and say whether all of it was translated."""
        self.out.reach(node.span[0])
        start, problems = len(self.out.lines), len(self.problems)
        refusal = self._attempt(node, use)
        if isinstance(refusal, Undefined):  # one line to fill in then serves the whole script
            self.define_first(
                refusal.name, placeholder(self, self._report(node, str(refusal))), object
            )
            refusal = self._attempt(node, use)
        if refusal:
            self._refuse(node, str(refusal))
        if reason := _compiler_objection(self.out.lines[start:]):
            del self.out.lines[start:], self.problems[problems:]
            self._refuse(node, reason)
        self.out.lines[start:start], self._preamble = self._preamble, []
        return len(self.problems) == problems

    def define_first(self, name: str, value: ast.expr, kind: type) -> None:
        """Bind something that R has without being asked, ahead of this top-level statement."""
        text = f"{self.names.variable(name)} = {written(value)}"
        self._preamble.append(Line(text, self.out.line_number(self.out.offset)))
        self.top.bind(name, kind)
        self.implicit.add(name)

    @contextmanager
    def inside(self, scope: Scope) -> Iterator[None]:
        """Translate the body of a function."""
        outer, self.scope = self.scope, scope
        try:
            yield
        finally:
            self.scope = outer

    @contextmanager
    def echoed(self, echoing: bool) -> Iterator[None]:
        """Translate arguments whose source their function may write out."""
        outer = self.echoing
        self.echoing = outer or echoing
        try:
            yield
        finally:
            self.echoing = outer

    def _attempt(self, node: Node, use: Use) -> Untranslatable | None:
        """Write a statement, or else write nothing and say why."""
        mark, imports, problems = self.out.mark(), len(self.names.imports), len(self.problems)
        try:
            translate_statement(self, node, use)
            return None
        except Untranslatable as error:
            refusal = error
        except RecursionError:
            refusal = Untranslatable(TOO_DEEP)
        self.out.rewind(mark)
        del self.problems[problems:]
        if not self._preamble:
            del self.names.imports[imports:]
        return refusal

    def _report(self, node: Node, reason: str) -> str:
        """Record a problem, and give the message of the line that raises in its place."""
        self.out.offset = node.span[0]
        problem = Problem(self.out.line_number(node.span[0]), reason)
        self.problems.append(problem)
        return f"line {problem.line}: {reason}"

    def _refuse(self, node: Node, reason: str) -> None:
        write_refusal(self, node, self._report(node, reason))


def _compiler_objection(lines: list[Line]) -> str | None:
    """Python has limits of its own, such as twenty nested loops."""
    try:
        compile("\n".join(line.text for line in lines), "<ported>", "exec")
    except SyntaxError as error:
        return f"Python refuses it: {error.msg}"
    except (RecursionError, MemoryError):
        return TOO_DEEP
    return None
