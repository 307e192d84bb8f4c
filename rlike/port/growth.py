"""Arithmetic that a loop or a recursion may take past 2^53, where R rounds and Python's int won't.

A running sum of bounded terms cannot get there in any time that a script has. A product can, and
so can a sum of two terms that both grow.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from rlike.port import analysis
from rlike.syntax.tree import Call, Name, Node, Number, is_call

_WHOLE = ("+", "-", "*", "^", "%%", "%/%", "(")
_OPERANDS_TO_GROW = {"*": 1, "^": 1, "+": 2, "-": 2}


def growing_arithmetic(statements: Sequence[Node]) -> set[int]:
    """The `id` of each such expression."""
    flows = [(name, value) for name, value in _repeated(statements) if not _is_inexact(value)]
    feeds = defaultdict(set)
    for name, value in flows:
        for source in _sources(value):
            feeds[source].add(name)
    operations = ((name, analysis.bare(value)) for name, value in flows)
    return {
        id(value)
        for name, value in operations
        if is_call(value, *_WHOLE) and _grows(value, _reached(name, feeds))
    }


def _repeated(statements: Sequence[Node]) -> Iterator[tuple[str, Node]]:
    """Each value that a variable, a parameter or a function's result may get again and again."""
    for node in analysis.all_calls(statements):
        if node.name in (*analysis.LOOPS, "<<-"):
            for part in analysis.own_calls(node):
                if part.name in (*analysis.ASSIGNMENTS, "<<-") and len(part.operands) == 2:
                    target, value = part.operands
                    if isinstance(target, Name):
                        yield from ((target.id, result) for result in _results(value))
    for name, function in analysis.definitions(statements):
        calls = list(analysis.own_calls(function.body))
        if recursions := [node for node in calls if node.name == name]:
            returned = (value for c in calls if c.name == "return" for value in c.operands)
            for value in (function.body, *returned):
                yield from ((name, result) for result in _results(value))
        for node in recursions:
            for (parameter, _), (tag, given) in zip(function.parameters, node.arguments):
                if given is not None:
                    yield tag or parameter or "", given


def _results(node: Node) -> Iterator[Node]:
    """The expressions that may give a block or a choice its value."""
    if isinstance(node, Call) and node.name in ("if", "{"):
        for part in node.operands[1:] if node.name == "if" else node.operands[-1:]:
            yield from _results(part)
    else:
        yield node


def _terms(node: Node) -> Iterator[Node]:
    """The operations on whole numbers at the top of an expression, and their operands."""
    pending = [node]
    while pending:
        yield (node := pending.pop())
        if isinstance(node, Call) and node.name in _WHOLE:
            pending += node.operands


def _is_inexact(node: Node) -> bool:
    """Whether a value is sure to be a float or a vector."""
    return any(
        is_call(term, "/", "[", "%*%") or (isinstance(term, Number) and not term.value.is_integer())
        for term in _terms(node)
    )


def _sources(node: Node) -> set[str | None]:
    """The variables, and the functions, whose values go straight into some arithmetic."""
    terms = (term for term in _terms(node) if isinstance(term, Name | Call))
    return {term.id if isinstance(term, Name) else term.name for term in terms} - set(_WHOLE)


def _reached(name: str, feeds: dict[str | None, set[str]]) -> set[str]:
    """The variables that a variable's value flows into, itself included."""
    reached, pending = {name}, [name]
    while pending:
        new = feeds[pending.pop()] - reached
        reached |= new
        pending += new
    return reached


def _grows(node: Node, fed_back: set[str]) -> bool:
    """Whether some operation has enough operands that come from its own earlier results."""
    for term in _terms(node):
        if isinstance(term, Call) and term.name in _OPERANDS_TO_GROW:
            fed = [operand for operand in term.operands if fed_back & _sources(operand)]
            if len(fed) >= _OPERANDS_TO_GROW[term.name]:
                return True
    return False
