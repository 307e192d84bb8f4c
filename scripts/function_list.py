"""Write docs/functions.md from the registry, so that the list stays true."""

import inspect
import itertools
from pathlib import Path

import rlike
from rlike.base.registry import FUNCTIONS

PAGE = Path(__file__).resolve().parent.parent / "docs" / "functions.md"
HEADER = """# Functions

<!-- Written by scripts/function_list.py. -->

Each function takes the arguments shown, with R's defaults, and raises on any other. A generic
also takes those of its method. `help(lm)` gives R's name and an example. [The rules](rules.md)
say how R's names become these.
"""
# The first folder or module that holds a function decides its section.
SECTIONS = {
    "Formulas": ("formulas",),
    "Survival": ("models.survival",),
    "Generalized linear models": ("models.glm",),
    "Choosing terms": ("models.selection",),
    "Diagnostics": ("models.diagnostics",),
    "Tests and covariances for any model": ("models.inference",),
    "Linear models and the generics": ("models",),
    "Distributions": ("stats.distributions",),
    "Random draws": ("stats.random",),
    "Classical tests": ("stats.classical",),
    "Descriptive statistics": ("base.statistics", "base.summaries", "stats"),
    "Printing and strings": ("base.printing", "base.text"),
    "Dates": ("base.dates",),
    "Data frames": ("base.frames",),
    "Files and data sets": ("files", "datasets", "readr"),
    "dplyr, tidyr and tibble": ("tidyverse",),
    "broom and knitr": ("reports",),
    "Plots": ("plots", "base.drawing"),
    "Vectors, factors, matrices and the rest": ("",),
}


def section(function):
    module = function.__module__.removeprefix("rlike.")
    return next(title for title, prefixes in SECTIONS.items() if module.startswith(prefixes))


def spelling(entry):
    """How a script that did `from rlike import *` reaches the function."""
    name = entry.function.__name__
    if "::" in entry.name:
        return f"{entry.name.partition('::')[0]}.{name}"
    return name if name in rlike.__all__ else f"rlike.{name}"


def line(entry):
    signature = inspect.signature(entry.function)
    bare = [p.replace(default=p.empty, annotation=p.empty) for p in signature.parameters.values()]
    arguments = signature.replace(parameters=bare, return_annotation=signature.empty)
    package = "" if entry.package == "base" else f" ({entry.package})"
    return f"- `{spelling(entry)}{arguments}`{package}"


def page_text():
    order = list(SECTIONS)
    public = [entry for entry in FUNCTIONS.values() if entry.function.__name__[0] != "_"]
    public.sort(
        key=lambda e: (order.index(section(e.function)), e.function.__name__.lower(), e.name)
    )
    parts = [HEADER]
    for title, entries in itertools.groupby(public, lambda entry: section(entry.function)):
        parts.append("\n".join([f"## {title}", "", *map(line, entries), ""]))
    return "\n".join(parts)


if __name__ == "__main__":
    PAGE.write_text(page_text(), encoding="utf-8")
