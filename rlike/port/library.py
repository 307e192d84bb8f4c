"""What rlike offers under an R name: functions, methods, data sets and packages."""

import inspect
from collections.abc import Callable, Collection, Iterable, Iterator
from functools import cache
from types import CodeType
from typing import Any

import pandas as pd

from rlike.base.functions.maths.elementwise import elementwise
from rlike.base.functions.scripts.methods import find_method
from rlike.base.language import calls
from rlike.base.registry import FUNCTIONS, Entry, entry_of
from rlike.base.signatures import parameters
from rlike.base.values.atomic import Atomic
from rlike.base.values.conversion import like_inputs
from rlike.datasets.loading import PACKAGES, bundled

DEFAULT_PACKAGES = frozenset({"base", "stats", "utils", "graphics", "grDevices", "methods"})
_TIDYVERSE = frozenset({"dplyr", "tibble", "tidyr", "readr", "ggplot2", "magrittr"})
_ATTACHED_WITH = {
    "tidyverse": _TIDYVERSE,
    "tidymodels": {"dplyr", "tidyr", "ggplot2", "broom"},
    "car": {"carData"},
    "effects": {"carData"},
    "ggfortify": {"ggplot2"},
    "AER": {"car", "carData", "lmtest", "sandwich", "survival"},
}
# Other packages have functions of these names, which rlike lacks. The latest attached wins.
_RIVALS_OF_DPLYR = {"filter": "stats", "lag": "stats", "select": "MASS", "recode": "car"}
# What ports call. In an R script, these names mean something else or nothing.
_HELPERS = {"each", "pipe", "promise", "visible", "dollar", "operate", "untranslated"}
_HELPERS |= {"and_then", "or_else", "as_written", "attached_or", "s3_method", "switch_name"}
_HELPERS |= {"delayed_ifelse", "show_if_visible"}
# The translator makes sense of these only under their bare names.
_FORMS = {"assign", "substitute", "UseMethod", "NextMethod"}
_OTHER_NAMES = {
    "as.tibble": "as_tibble",
    "q": "quit",
    "spm": "scatterplotMatrix",
    **dict.fromkeys(("read_xls", "read_xlsx"), "read_excel"),
    **{f"summarize_{scope}": f"summarise_{scope}" for scope in ("all", "at", "if")},
}


def attached_by(package: str) -> list[str]:
    """The packages that `library(package)` attaches."""
    return [*sorted(_ATTACHED_WITH.get(package, ())), package]


def is_provided(package: str) -> bool:
    """Whether rlike has any of a package's functions or data sets."""
    named = DEFAULT_PACKAGES | _TIDYVERSE | {*PACKAGES, *_ATTACHED_WITH}
    return package in named or any(entry.package == package for entry in FUNCTIONS.values())


def find_function(name: str, packages: list[str]) -> Entry | None:
    """The function that a bare name means once these packages are attached."""
    if name in _HELPERS:
        return None
    if name in _RIVALS_OF_DPLYR:
        owners = [p for p in ("stats", *packages) if p in ("dplyr", _RIVALS_OF_DPLYR[name])]
        is_dplyrs = owners[-1:] in ([], ["dplyr"])
        return FUNCTIONS.get(name if is_dplyrs else f"{owners[-1]}::{name}")
    return FUNCTIONS.get(_OTHER_NAMES.get(name, name)) or FUNCTIONS.get(f"readr::{name}")


def package_function(package: str, name: str) -> Entry | None:
    """The function that `package::name` means."""
    entry = FUNCTIONS.get(f"{package}::{name}") or FUNCTIONS.get(_OTHER_NAMES.get(name, name))
    if entry is None or name in _HELPERS or name in _FORMS:
        return None
    together = ({package, entry.package} <= group for group in (DEFAULT_PACKAGES, _TIDYVERSE))
    return entry if entry.package == package or any(together) else None


def methods_of(entry: Entry) -> list[Callable[..., Any]]:
    """Every function that may serve a call: a generic's methods, or the function itself."""
    return (
        list(dict.fromkeys(entry.methods.registry.values())) if entry.methods else [entry.function]
    )


def is_parameter_anywhere(name: str) -> bool:
    """Whether any function or method of rlike's has a parameter of this Python name."""
    return name in _all_parameters()


@cache
def _all_parameters() -> frozenset[str]:
    methods = (method for entry in FUNCTIONS.values() for method in methods_of(entry))
    return frozenset().union(*(parameters(method).names for method in methods))


def find_dataset(name: str, packages: Iterable[str]) -> str | None:
    """The package whose data set a name means: the latest attached, or R's own.

    Attaching KMsurv does not mask others' data, since only `data` loads its own.
    """
    searched = sorted([*reversed(list(packages)), "datasets"], key="KMsurv".__eq__)
    return next((p for p in searched if p in PACKAGES and name in bundled(p)), None)


def datasets_in(name: str, packages: Collection[str]) -> list[tuple[str, str]]:
    """What `data(name)` loads, each with its package: `state` stands for state.x77 and more."""
    if "KMsurv" in packages and name in bundled("KMsurv"):
        return [(name, "KMsurv")]  # survival's lung, kidney and rats have no files of their own
    if package := find_dataset(name, packages):
        return [(name, package)]
    return [(found, "datasets") for found in bundled("datasets") if found.startswith(f"{name}.")]


def dataset_kind(name: str, package: str) -> type:
    """A data set's kind, which its file's name gives."""
    stored = bundled(package)[name].name.rpartition("-")[2].partition(".")[0]
    return pd.DataFrame if stored in ("frame", "tibble") else object if stored == "list" else Atomic


def split_method(name: str) -> tuple[Entry, str] | None:
    """The generic and the class in a method's full name, such as `predict.lm`."""
    for dot in (i for i, character in enumerate(name) if character == "."):
        entry, r_class = FUNCTIONS.get(name[:dot]), name[dot + 1 :]
        if entry is not None and find_method(entry, r_class):
            return entry, r_class
    return None


def is_verb(entry: Entry) -> bool:
    """Whether a function is one of dplyr's verbs, from a data frame to a data frame."""
    takes_frame = parameters(entry.function).positional[:1] in (("_data",), ("data",), ("x",))
    return (
        entry.package in ("dplyr", "tidyr")
        and takes_frame
        and bool(entry.quoted)
        and entry.name != "pull"
    )


@cache
def echoes(function: Callable[..., Any]) -> bool:
    """Whether a public function may write its arguments' source, as `Call:` lines do."""
    entry = entry_of(function)
    reached = _reached_from(methods_of(entry) if entry else [])
    return any(helper.__module__ == calls.__name__ for helper in reached)


@cache
def is_elementwise(function: Callable[..., Any]) -> bool:
    """Whether a function gives a vector for a vector, and a scalar only for scalars."""
    return like_inputs in _helpers(inspect.unwrap(function)) or elementwise in _reached_from(
        [function]
    )


def _reached_from(functions: list[Callable[..., Any]]) -> set[Any]:
    pending = [inspect.unwrap(function) for function in functions]
    reached = set(pending)
    while pending:
        new = set(_helpers(pending.pop())) - reached
        reached |= new
        pending += new
    return reached


@cache
def _helpers(function: Any) -> list[Any]:
    """rlike's own private functions that a function names, and the methods of classes it names."""
    named = [function.__globals__.get(name) for name in _names_in(function.__code__)]
    classes = (kind for kind in named if isinstance(kind, type))
    named += [getattr(m, "__func__", m) for kind in classes for m in vars(kind).values()]
    own = (f for f in named if inspect.isfunction(f) and str(f.__module__).startswith("rlike."))
    return [helper for helper in own if not entry_of(helper)]


def _names_in(code: CodeType) -> Iterator[str]:
    yield from code.co_names
    for inner in code.co_consts:
        if isinstance(inner, CodeType):
            yield from _names_in(inner)
