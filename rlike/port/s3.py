"""Which of a script's functions are S3 generics, and which are methods.

Most dotted names, such as `plot.data` or `sum.sq`, are methods for a class that nothing has.
"""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from rlike.base.functions.scripts.r_classes import (
    GENERICS,
    IMPLICIT_CLASSES,
    INTERNAL_GENERICS,
    SYNONYMS,
    known_classes,
)
from rlike.base.registry import FUNCTIONS
from rlike.port import analysis
from rlike.port.code import Untranslatable
from rlike.syntax.tree import Call, Function, Node, String, is_call, walk

_CALLED_AS = {synonym: generic for generic, synonym in SYNONYMS.items()}


class Method(NamedTuple):
    """What a function's name, `generic.class`, makes it."""

    generic: str
    r_class: str


def generic_of(function: Function) -> str | None:
    """The name in `function(x, ...) UseMethod("name")`."""
    body = analysis.bare(function.body)
    match body.operands if isinstance(body, Call) and body.name == "UseMethod" else []:
        case [String(name)] if function.parameters and function.parameters[0].name != "...":
            return name
    return None


class Dispatch:
    """The classes that a script sets, and the generics and methods that it defines.

    With `is_open`, other files may bring further classes.
    """

    def __init__(self, is_open: bool) -> None:
        self._is_open = is_open
        self._generics: set[str] = set()
        self._classes: set[str] = set()
        self._methods: set[Method] = set()
        self._functions: dict[str, list[Function]] = {}

    def learn(self, statements: Sequence[Node]) -> None:
        """Take note of a script, or of one that it sources."""
        for value in _class_values(statements):
            parts = value.operands if isinstance(value, Call) and value.name == "c" else [value]
            self._classes |= {part.value for part in walk(value) if isinstance(part, String)}
            self._is_open |= not all(isinstance(p, String) or is_call(p, "class") for p in parts)
        definitions = analysis.definitions(statements)
        self._generics.update(filter(None, (generic_of(function) for _, function in definitions)))
        for name, function in definitions:
            if (method := self._named(name)) is not None:
                self._methods.add(method)
                self._functions.setdefault(method.generic, []).append(function)

    def methods_of(self, generic: str) -> list[Function]:
        """The script's methods for a generic."""
        return self._functions.get(_CALLED_AS.get(generic, generic), [])

    def serves_own_class(self, generic: str) -> bool:
        """Whether a generic has a method for a class that the script sets."""
        return any(Method(generic, name) in self._methods for name in self._classes)

    def method_named(self, name: str) -> Method | None:
        """What a function of this name would serve. One that rlike would pass over is refused."""
        method = self._named(name)
        if method is None or method.generic in self._generics:
            return method
        # R calls `length` and `as.character` from everywhere, and an operator is no function here.
        is_sought = method.r_class in self._classes or not method.generic[0].islower()
        if method.generic in INTERNAL_GENERICS and (is_sought or method.generic not in FUNCTIONS):
            raise Untranslatable(f"rlike would not dispatch `{method.generic}` to your own method")
        if method.r_class == "default":
            raise Untranslatable(f"the default method of {method.generic}() cannot be replaced")
        return method

    def _named(self, name: str) -> Method | None:
        dots = (i for i, character in enumerate(name) if character == ".")
        readings = (Method(name[:dot], name[dot + 1 :]) for dot in dots)
        return next(filter(self._can_be_reached, readings), None)

    def _can_be_reached(self, method: Method) -> bool:
        generic, r_class = method
        if generic in self._generics:
            return True
        exists = r_class in self._classes or r_class in known_classes()
        if generic in INTERNAL_GENERICS:
            return exists and r_class not in IMPLICIT_CLASSES
        return generic in GENERICS and (exists or self._is_open or r_class == "default")


def _class_values(statements: Iterable[Node]) -> Iterator[Node]:
    """Each `v` in `class(x) <- v`, `attr(x, "class") <- v` and `structure(class = v)`."""
    for node in analysis.all_calls(statements):
        if node.name == "structure":
            yield from (value for name, value in node.arguments if name == "class" and value)
        elif node.name in (*analysis.ASSIGNMENTS, "<<-") and len(node.operands) == 2:
            target, value = node.operands
            parts = walk(target) if isinstance(target, Call) else ()
            if any(is_call(part, "class") or part == String("class") for part in parts):
                yield value
