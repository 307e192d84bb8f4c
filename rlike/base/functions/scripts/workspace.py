"""Variables by name, and the attached data that R searches after them."""

import sys
from collections.abc import Collection
from types import ModuleType
from typing import Any

import pandas as pd

from rlike.base.functions.combine import list_of
from rlike.base.language.calls import argument_label
from rlike.base.language.evaluation import caller_scope
from rlike.base.language.scope import ABSENT, CONSTANTS, SEARCH_PATH, attached_value, users_frame
from rlike.base.registry import FUNCTIONS, as_r, r_function
from rlike.base.values.conversion import as_texts
from rlike.base.values.lists import RList, list_pairs
from rlike.base.values.vector import Vector
from rlike.errors import RNameError, RTypeError, RValueError, UnsupportedError, did_you_mean, warn
from rlike.syntax.grammar import python_name

EXPORTS = ("attached",)


class Attached:
    """The attached variables: `attached.wt`, or `attached["Sepal.Length"]`."""

    def __getitem__(self, name: str) -> Any:
        value = attached_value(name)
        if value is ABSENT:
            known = (known for _, variables in SEARCH_PATH for known in variables)
            raise RNameError(f"object '{name}' not found{did_you_mean(name, known)}")
        return value

    def __getattr__(self, name: str) -> Any:
        if name.startswith("_"):
            raise AttributeError(name)
        return self[name]


attached = Attached()


@r_function("attach", in_text=False, invisible=True)
def attach(what: Any) -> None:
    """R's `attach`: formulas and `attached` now see a copy of a frame's columns, or of a list.

    >>> attach(data("cars"))
    >>> rlike.max(attached.speed)
    25.0
    >>> detach()
    """
    if not isinstance(as_r(what), RList | pd.DataFrame):
        raise RTypeError("'attach' only works for lists and data frames")
    SEARCH_PATH.insert(0, (argument_label("what"), dict(reversed(list_pairs(list_of(what))))))


@r_function("detach", in_text=False, invisible=True)
def detach(name: Any = None) -> None:
    """R's `detach`: undo the `attach` of something, given as it was or by name, or else the latest.

    >>> cars = data("cars")
    >>> attach(cars)
    >>> detach(cars)
    """
    label = name if name is None or isinstance(name, str) else argument_label("name")
    position = next((i for i, (own, _) in enumerate(SEARCH_PATH) if label in (own, None)), None)
    if position is None:
        raise RValueError("invalid 'name' argument")
    del SEARCH_PATH[position]


@r_function("attached_or", in_text=False)
def attached_or(name: str, otherwise: Any) -> Any:
    """R's search for a name that a data set has too: an attached variable comes first.

    >>> attached_or("sleep", 1)
    1
    """
    value = attached_value(name)
    return otherwise if value is ABSENT else value


@r_function("get")
def get(x: Any) -> Any:
    """R's `get`: a variable of the caller's, or an attached one, or one of R's own, by its R name.

    >>> get("T")
    True
    """
    return caller_scope().variable(_one_name(x))


@r_function("assign", in_text=False, invisible=True)
def assign(x: Any, value: Any) -> Any:
    """R's `assign`: give a value to one of the calling module's variables, by its R name.

    >>> _ = assign(paste0("fit.", 1), 5)
    >>> fit_1
    5
    """
    name, module = _one_name(x), users_frame().f_globals
    r_names = module.setdefault("__r_names__", {})
    spelled = next((own for own, r in r_names.items() if r == name), python_name(name))
    is_taken = r_names.get(spelled, name) != name or isinstance(module.get(spelled), ModuleType)
    if is_taken or spelled.startswith("__"):
        raise RValueError(f"'{name}' cannot be a variable here: Python's {spelled} is in use")
    if callable(value) and name in FUNCTIONS:
        raise UnsupportedError(f"assign() cannot put a function in the place of R's {name}()")
    if spelled != name:
        r_names[spelled] = name
    module[spelled] = value
    return value


@r_function("exists")
def exists(x: Any) -> bool:
    """R's `exists`: whether `get` would find a name.

    >>> exists("no.such.thing")
    False
    """
    name, scope = _one_name(x), caller_scope()
    return scope.find(name) is not ABSENT or name in CONSTANTS or name in FUNCTIONS


def _one_name(x: Any) -> str:
    names = as_texts(x)
    if len(names) != 1 or not names[0]:
        raise RValueError("invalid first argument")
    return str(names[0])


def _variables(module: dict[str, Any]) -> dict[str, str]:
    """The Python name of each of a module's variables by its R name. Imports do not count."""
    r_names = module.get("__r_names__", {})
    return {
        r_names.get(name, name): name
        for name, value in module.items()
        if (name in r_names or name[0] != "_") and not _is_imported(name, value)
    }


def _is_imported(name: str, value: Any) -> bool:
    homes = (sys.modules.get(home) for home in ("rlike", "rlike.port", "plotnine"))
    return isinstance(value, ModuleType) or any(getattr(h, name, ABSENT) is value for h in homes)


@r_function("ls", in_text=False)
def ls(*, all_names: bool = False, pattern: Any = "", besides: Collection[str] = ()) -> Vector:
    """R's `ls`: the names of the calling module's variables, less those in `besides`.

    >>> height = 1
    >>> is_element("height", ls())
    True
    """
    names = _variables(users_frame().f_globals)
    own = (name for name in names if "::" not in name and name not in besides)
    shown = Vector([name for name in own if all_names or name[0] != "."], "character")
    return FUNCTIONS["sort"].function(FUNCTIONS["grep"].function(pattern, shown, value=True))


@r_function("rm", in_text=False, invisible=True)
def rm(list: Any) -> None:
    """R's `rm(list = )`: delete variables of the calling module by name.

    >>> height = 1
    >>> rm(list="height")
    >>> exists("height")
    False
    """
    module = users_frame().f_globals
    variables = _variables(module)
    for name in as_texts(list):
        if name in variables:
            del module[variables[name]]
        else:
            warn(f"object '{name}' not found")
