"""What the translator knows of each variable at the point that it has reached."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from rlike.base.registry import Entry
from rlike.port import kinds
from rlike.port.s3 import Method
from rlike.syntax.tree import Function, Node

# What a call to a variable runs: the user's function, one of rlike's, or None if unknown.
Callee = Function | Entry | None


@dataclass
class Scope:
    """The top level, or the body of one function.

    `own` holds every name that the scope ever binds, and `bound` the kinds of those bound so far.
    `values` holds what it assigns to a name just once, wherever that is. The parameters in `lazy`
    take promises.
    """

    own: set[str]
    parent: "Scope | None" = None
    bound: dict[str, type] = field(default_factory=dict)
    callables: dict[str, Callee] = field(default_factory=dict)
    values: dict[str, Node] = field(default_factory=dict)
    statements: Sequence[Node] = ()
    function: Function | None = None
    method: Method | None = None
    lazy: frozenset[str] = frozenset()
    loops: int = 0
    marks_visibility: bool = False

    def bind(self, name: str, kind: type) -> None:
        """Record an assignment of something that is not a function."""
        self.bound[name] = kind
        self.callables.pop(name, None)

    def bind_function(self, name: str, callee: Callee) -> None:
        """Record an assignment of a function."""
        self.bound[name] = object
        self.callables[name] = callee

    def merge(self, other: dict[str, type]) -> None:
        """Join what is known here with what was known at the end of another branch."""
        for name in sorted(name for name, _ in other.items() - self.bound.items()):
            kind = other[name]
            self.bound[name] = kinds.either(kind, self.bound.get(name, kind))

    def owner(self, name: str) -> "Scope | None":
        """The innermost scope that ever binds a name."""
        scope: Scope | None = self
        while scope is not None and name not in scope.own and name not in scope.bound:
            scope = scope.parent
        return scope
