"""Running an R script by porting it."""

import linecache
import sys
import traceback
from pathlib import Path
from typing import Any

from rlike.base.values.conversion import as_texts
from rlike.port.reading import read_text
from rlike.port.script import draft_script

# The R file and line of each line of the ported scripts that have run, by the ported code's name.
_ORIGINS: dict[str, tuple[Path, list[int]]] = {}


def run_script(path: Path, variables: dict[str, Any], sourced: bool = False) -> None:
    """Port a script, and run the result with these as its global variables."""
    draft = draft_script(read_text(path), Path(), sourced)
    name = f"<{path} as Python, {len(_ORIGINS) + 1}>"
    _ORIGINS[name] = path, [line.r_line for line in draft.lines]
    # `Call:` lines are read from the source.
    linecache.cache[name] = len(draft.text), None, [f"{line.text}\n" for line in draft.lines], name
    callers_names = variables.get("__r_names__", {})
    try:
        exec(compile(draft.text, name, "exec"), variables)
    finally:
        variables["__r_names__"] = callers_names | variables.get("__r_names__", {})


def r_place(file: str, line: int | None) -> str | None:
    """Where a line of running ported code comes from, as `lab.R:12`."""
    if file not in _ORIGINS or line is None:
        return None
    path, r_lines = _ORIGINS[file]
    return f"{path}:{r_lines[line - 1]}"


def r_places(error: BaseException) -> list[str]:
    """The lines of R that were running when an error arose, innermost first."""
    steps = traceback.walk_tb(error.__traceback__)
    places = [r_place(frame.f_code.co_filename, line) for frame, line in steps]
    return list(dict.fromkeys(filter(None, reversed(places))))


def source(file: Any) -> None:
    """R's `source`: port an R script and run it, so that the caller gets its variables."""
    path = file if isinstance(file, Path) else Path(*as_texts(file))
    run_script(path, sys._getframe(1).f_globals, sourced=True)
