"""Where R text finds its variables and functions."""

import sys
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial
from types import FrameType, ModuleType
from typing import Any

import pandas as pd

from rlike.base.frames.frame import as_frame, column_at, column_names
from rlike.base.registry import FUNCTIONS, as_r, entry_of
from rlike.base.values.lists import Record, RList, list_pairs
from rlike.errors import RNameError, did_you_mean
from rlike.syntax.grammar import python_name

ABSENT: Any = object()
# R's own variables, which any of the user's hide.
CONSTANTS: dict[str, Any] = {"T": True, "F": False}
# What `attach` has added, the latest first, each under the text that named it.
SEARCH_PATH: list[tuple[str, dict[str, Any]]] = []
# What people write out of habit from patsy and NumPy, and R's way.
_HABITS = {
    "C": "R writes factor(x)",
    "Q": "R writes such a name in backticks, as in `a b`",
    "Treatment": 'R writes relevel(factor(x), ref = "level")',
    "center": "R writes scale(x, scale = FALSE)",
    "standardize": "R writes scale(x)",
    "cr": "R writes ns(x, df)",
    "len": "R writes length(x)",
    **{word: f"R writes {word.upper()}" for word in ("True", "False")},
    "None": "R writes NULL",
}
_NUMPY_NAMES = {"power": "I(x^2)", "square": "I(x^2)", "where": "ifelse", "std": "sd"}
_NUMPY_NAMES |= {"maximum": "pmax", "minimum": "pmin"}
_MODULES = ("np.", "numpy.", "math.", "rlike.")


class Scope:
    """Variables, then those of a parent scope."""

    def __init__(self, variables: dict[str, Any] | None = None, parent: "Scope | None" = None):
        self.variables = {} if variables is None else variables
        self.parent = parent

    def own(self, name: str) -> Any:
        """A value from this scope alone, or ABSENT."""
        return self.variables.get(name, ABSENT)

    def own_function(self, name: str) -> Any:
        """A function from this scope alone, or ABSENT. No column is converted to find out."""
        value = self.variables.get(name)
        return value if callable(value) else ABSENT

    def names(self) -> Iterable[str]:
        """The names in this scope alone, for hints."""
        return self.variables

    def find(self, name: str, function: bool = False) -> Any:
        """A value from this scope or its parents, or ABSENT."""
        scope: Scope | None = self
        while scope is not None:
            value = scope.own_function(name) if function else scope.own(name)
            if value is not ABSENT:
                return value
            scope = scope.parent
        return ABSENT

    def variable(self, name: str) -> Any:
        """The value of a name in R text."""
        value = self.find(name)
        if value is ABSENT:
            value = CONSTANTS.get(name, ABSENT)
        if value is ABSENT:
            value = _registered(name)
        if value is ABSENT:
            raise RNameError(f"object '{name}' not found{self._hint(name, self._all_names())}")
        return value

    def function(self, name: str) -> Callable[..., Any]:
        """The function that R text calls by this name. As in R, other values do not hide it."""
        value = self.find(name, function=True)
        if value is ABSENT:
            value = _registered(name)
        if value is ABSENT:
            raise RNameError(f'could not find function "{name}"{self._hint(name, FUNCTIONS)}')
        entry = entry_of(value)
        if entry is not None and not entry.in_text:
            raise RNameError(f"{entry.name}() cannot be called from R text; call it from Python")
        return value

    def _all_names(self) -> list[str]:
        return [*self.names(), *(self.parent._all_names() if self.parent else ())]

    @staticmethod
    def _hint(name: str, candidates: Iterable[str]) -> str:
        if name.startswith(_MODULES):
            bare = name.partition(".")[2]
            spelled = _NUMPY_NAMES.get(bare, bare if bare in FUNCTIONS else "its own functions")
            return f". R writes {spelled}, with no module in front"
        if name in FUNCTIONS and not FUNCTIONS[name].in_text:
            return ". It cannot be called from R text; call it from Python"
        return f". {_HABITS[name]}" if name in _HABITS else did_you_mean(name, candidates)


def _registered(name: str) -> Any:
    entry = FUNCTIONS.get(name)
    return ABSENT if entry is None or not entry.in_text else entry.function


class ColumnScope(Scope):
    """Named columns, each converted on first use. Of two with one name, the first counts."""

    def __init__(
        self, names: Sequence[str], value_at: Callable[[int], Any], parent: Scope | None = None
    ) -> None:
        super().__init__(None, parent)
        self.value_at = value_at
        self.positions = {name: i for i, name in reversed(list(enumerate(names)))}

    def own(self, name: str) -> Any:
        if name not in self.variables and name in self.positions:
            self.variables[name] = self.value_at(self.positions[name])
        return self.variables.get(name, ABSENT)

    def names(self) -> Iterable[str]:
        return [*self.positions, *self.variables]


class DataScope(ColumnScope):
    """The columns of a frame."""

    def __init__(self, frame: Any, parent: Scope | None = None) -> None:
        super().__init__(column_names(frame), partial(column_at, frame), parent)
        self.frame = frame


def data_scope(data: Any, parent: Scope) -> Scope:
    """The scope of a `data=` argument: a frame, a dict or list of values, or None."""
    if data is None:
        return parent
    if isinstance(data, Record):
        return Scope(dict(list_pairs(data.to_list())), parent)
    if isinstance(data, Mapping | RList) and not isinstance(data, pd.DataFrame):
        return Scope(dict(reversed(list_pairs(as_r(data)))), parent)
    return DataScope(as_frame(data), parent)


def attached_value(name: str) -> Any:
    """The value of a name among what is attached, or ABSENT."""
    return next((variables[name] for _, variables in SEARCH_PATH if name in variables), ABSENT)


class CallerScope(Scope):
    """The variables that the user's code can see: no builtins, modules or private names."""

    def __init__(self, frame: FrameType) -> None:
        super().__init__()
        self.module = frame.f_globals
        self.namespaces = [*_enclosing_locals(frame), self.module]
        # A ported script lists the R name of each variable that it had to rename.
        self.r_names: dict[str, str] = self.module.get("__r_names__", {})

    def python_value(self, name: str) -> Any:
        """Whatever Python itself would find under a name, builtins aside, or ABSENT."""
        for names in self.namespaces:
            if name in names:
                return names[name]
        return ABSENT

    def own(self, name: str) -> Any:
        value = self._spelled(name)
        value = self.own_function(name) if callable(value) else value
        return attached_value(name) if value is ABSENT else value

    def _spelled(self, name: str) -> Any:
        if name.startswith("_"):
            return ABSENT
        for spelling in self._spellings(name):
            value = self.python_value(spelling)
            if value is not ABSENT and not isinstance(value, ModuleType):
                return value
        return ABSENT

    def _spellings(self, name: str) -> list[str]:
        """The Python names that may stand for an R name."""
        renamed = [python for python, r in self.r_names.items() if r == name]
        return renamed or [s for s in (name, python_name(name)) if s not in self.r_names]

    def own_function(self, name: str) -> Any:
        value = self._spelled(name)
        if not callable(value) or isinstance(value, type):
            return ABSENT
        if entry_of(value) is not None:
            return value if name not in FUNCTIONS else ABSENT
        home = getattr(value, "__module__", None) or type(value).__module__
        if home == self.module.get("__name__"):
            return value
        # An imported `log` or `mean` must not replace R's, and Python's own library stays out.
        standard = home.partition(".")[0] in sys.stdlib_module_names and home != "functools"
        return ABSENT if standard or name in FUNCTIONS else value

    def names(self) -> Iterable[str]:
        return [
            name
            for names in self.namespaces
            for name, value in names.items()
            if _is_public(name) and not callable(value) and not isinstance(value, ModuleType)
        ]


def _is_public(name: str) -> bool:
    """Python and pytest keep values of their own under names such as `.0` and `@py_assert1`."""
    return name.isidentifier() and not name.startswith("_")


def _enclosing_locals(frame: FrameType) -> list[dict[str, Any]]:
    """The variables of a frame, and of the running functions that it is nested in.

    Python makes no closure for a variable that only a string mentions.
    """
    found, code, outer = [frame.f_locals], frame.f_code, frame.f_back
    # Only code that is nested in a function or a class has a dot in its name.
    while outer is not None and "." in code.co_qualname:
        if code in outer.f_code.co_consts:
            found.append(outer.f_locals)
            code = outer.f_code
        outer = outer.f_back
    return found


def is_users(frame: FrameType) -> bool:
    """Whether a frame runs the user's code: not rlike's, nor pandas' `pipe` or `apply`."""
    return not str(frame.f_globals.get("__name__")).startswith(("rlike.", "pandas."))


def users_frame(frame: FrameType | None = None) -> FrameType:
    """The innermost frame that runs the user's code: from this one outwards, if it is given."""
    frame = frame or sys._getframe()
    while frame.f_back and not is_users(frame):
        frame = frame.f_back
    return frame
