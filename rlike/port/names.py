"""The Python name of each R variable, and the imports that a ported script needs."""

import ast
import builtins
import keyword
import unicodedata
from collections.abc import Iterable

import rlike
from rlike.base.registry import Entry
from rlike.port.code import Untranslatable
from rlike.syntax.grammar import python_name

# What the translator's own code relies on.
_RESERVED = frozenset({"rlike", "plotnine", "callable", "globals", "int"})

_OPERATOR_FUNCTIONS = {"%in%": "is_element", "%o%": "outer", "%x%": "kronecker"}


def is_identifier(name: str) -> bool:
    """Whether Python reads a name as itself."""
    plain = name.isidentifier() and not keyword.iskeyword(name) and not name.startswith("__")
    return plain and unicodedata.normalize("NFKC", name) == name


def _identifier(r_name: str) -> str:
    normal = unicodedata.normalize("NFKC", r_name)
    name = "".join(c if f"_{c}".isidentifier() else "_" for c in normal)
    if not name.strip("_"):
        return "dot" if r_name == "." else "operator"
    if r_name[0] == r_name[-1] == "%":
        name = f"{name.strip('_')}_operator"
    name = python_name(unicodedata.normalize("NFKC", name))
    return name if is_identifier(name) else f"v{name}"


class Names:
    """Distinct R names get distinct Python names, and a variable keeps its name if it can.

    With `qualified`, every function is reached through its module, so nothing is imported by name.
    """

    def __init__(self, variables: Iterable[str], qualified: bool = False) -> None:
        self._qualified = qualified
        self._python: dict[str, str] = {}
        self._taken = set(_RESERVED)
        self._counts: dict[str, int] = {}
        self._imported: set[str] = set()
        self.imports: list[tuple[str, str | None, str | None]] = []
        self.echoed: dict[str, str] = {}
        for name in sorted(variables, key=lambda name: not is_identifier(name)):
            self.variable(name)

    def variable(self, r_name: str, spelling: str | None = None) -> str:
        """A variable's Python name, which derives from `spelling` if that is given."""
        if r_name not in self._python:
            name = _identifier(spelling or r_name.replace("::", "."))
            while name in self._taken or name in self._imported:
                name += "_"
            self._python[r_name] = name
            self._taken.add(name)
        return self._python[r_name]

    def fresh(self, stem: str) -> str:
        """A name for a value that has none in R."""
        count = self._counts[stem] = self._counts.get(stem, 0) + 1
        return self.variable(f"{stem} {count}...", stem if count == 1 else f"{stem}_{count}")

    def echo(self, r_name: str) -> None:
        """Note that rlike must be able to get a variable's R name back at run time."""
        if (name := self.variable(r_name)) != r_name:
            self.echoed[name] = r_name

    def public(self, name: str, module: str = "rlike") -> ast.expr:
        """One of a module's names, imported unless a variable or a builtin has that name."""
        if module == "rlike" and not hasattr(rlike, name):
            raise Untranslatable(f"rlike has no {name}")
        if self._qualified or name in self._taken or hasattr(builtins, name):
            self.imports.append((module, None, None))
            return ast.Attribute(ast.Name(module), name)
        self._imported.add(name)
        self.imports.append((module, name, None))
        return ast.Name(name)

    def function(self, entry: Entry) -> ast.expr:
        """One of rlike's functions."""
        package, _, _ = entry.name.rpartition("::")
        name = _OPERATOR_FUNCTIONS.get(entry.name, entry.function.__name__)
        return ast.Attribute(self.public(package), name) if package else self.public(name)

    def aliased(self, entry: Entry, r_name: str) -> ast.expr:
        """One of rlike's functions, under a name of its own that `Call:` lines echo as `r_name`."""
        if "::" in entry.name:
            return self.function(entry)
        self.echo(r_name)
        self.imports.append(("rlike", entry.function.__name__, self.variable(r_name)))
        return ast.Name(self.variable(r_name))

    def header(self) -> list[str]:
        """The imports, and the table of R names if any is needed."""
        lines = []
        for module, name, alias in dict.fromkeys(self.imports):
            line = f"from {module} import {name}" if name else f"import {module}"
            lines.append(f"{line} as {alias}" if alias else line)
        return [*lines, "", f"__r_names__ = {self.echoed!r}"] if self.echoed else lines
