"""Running a Python script in this process, and reading what R saved."""

import contextlib
import io
import runpy
from os import PathLike
from pathlib import Path
from typing import Any, NamedTuple

from rlike.errors import RValueError


class ScriptResult(NamedTuple):
    """What a script printed, and the variables that it left."""

    output: str
    variables: dict[str, Any]


def run_script(path: str | PathLike[str]) -> ScriptResult:
    """Run a script as `__main__`, in the current directory. One that quits leaves no variables."""
    with contextlib.redirect_stdout(io.StringIO()) as output:
        try:
            variables = runpy.run_path(str(path), run_name="__main__")
        except SystemExit as ending:
            if ending.code:
                raise
            variables = {}
    return ScriptResult(output.getvalue(), variables)


def read_saved(path: str | PathLike[str]) -> str:
    """The text of a UTF-8 file, with its line endings as they are."""
    try:
        return Path(path).read_bytes().decode("utf-8-sig")
    except UnicodeError as error:
        raise RValueError(f"{path} is not UTF-8 text; save it as UTF-8") from error
