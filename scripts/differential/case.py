"""A generated case: data, and a script written once for both R and Python.

A family is a module in families/ with `generate(rng) -> Case`, and PACKAGES for R to attach.
"""

from typing import NamedTuple

from rlike.syntax.grammar import python_name
from scripts.transfer import r_string


class Code(NamedTuple):
    """The same code in both languages."""

    r: str
    python: str

    def field(self, name: str) -> "Code":
        """R's `x$name`."""
        return Code(f"{self.r}${name}", f"{self.python}.{python_name(name)}")


def variable(name: str) -> Code:
    return Code(name, name)


def r_text(text: str) -> Code:
    """A formula or an expression on the data: bare in R, and a string in Python."""
    return Code(text, repr(text))


def call(function: str, *args, **kwargs) -> Code:
    """A call by its R name. Arguments are Code or literals; those set to None are left out.

    A list is R's `c()`, and a dict R's `list()`. In a name, `_` stands for R's dot.
    """
    return _call(function, f"rlike.{python_name(function)}", args, kwargs)


def _call(r_name: str, name: str, args, kwargs) -> Code:
    parts = [_code(value) for value in args]
    for key, value in kwargs.items():
        if value is not None:
            r, python = _code(value)
            parts.append(Code(f"{key.rstrip('_').replace('_', '.')} = {r}", f"{key}={python}"))
    r, python = (", ".join(part[side] for part in parts) for side in (0, 1))
    return Code(f"{r_name}({r})", f"{name}({python})")


def _code(value) -> Code:
    match value:
        case Code():
            return value
        case list():
            return call("c", *value)
        case dict():
            return _call("list", "dict", (), value)
        case str():
            return Code(r_string(value), repr(str(value)))
        case bool():
            return Code(str(value).upper(), str(value))
    return Code(str(value), str(value))


class Case:
    """Keyword arguments are its data: frames, matrices and vectors, which reach R bit for bit."""

    may_be_unsupported = False  # whether an UnsupportedError will do, where R has an answer

    def __init__(self, **data) -> None:
        self.data = data
        self.statements: list[Code] = []

    def add(self, r: str, python: str) -> None:
        """A statement written out in each language."""
        self.statements.append(Code(r, python))

    def assign(self, name: str, value: Code) -> Code:
        self.add(f"{name} <- {value.r}", f"{name} = {value.python}")
        return variable(name)

    def show(self, value: Code) -> None:
        self.add(value.r, f"show({value.python})")

    @property
    def script(self) -> Code:
        return Code(*("".join(f"{line[side]}\n" for line in self.statements) for side in (0, 1)))
