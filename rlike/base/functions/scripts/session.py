"""Where a script's output goes, and its end."""

import sys
from typing import Any, TextIO

from rlike.base.functions.scripts.folders import one_path
from rlike.base.registry import match_arg, r_function
from rlike.base.values.conversion import as_number
from rlike.errors import RFileError, UnsupportedError, warn

# For each diversion, its file and the stream that it replaced.
_SINKS: list[tuple[TextIO, TextIO]] = []


@r_function("sink", in_text=False)
def sink(file: Any = None, append: bool = False) -> None:
    """R's `sink`: send what is printed to a file, until a call with no file.

    >>> sink("out.txt"); show(1); sink()
    >>> readLines("out.txt")
    [1] "[1] 1"
    """
    if file is not None:
        path = one_path(file)
        try:
            stream = open(path, "a" if append else "w", buffering=1, encoding="utf-8")  # noqa: SIM115
        except OSError as error:
            raise RFileError(f"cannot open file '{path}': {error.strerror}") from None
        _SINKS.append((stream, sys.stdout))
        sys.stdout = stream
    elif _SINKS:
        diverted, sys.stdout = _SINKS.pop()
        diverted.close()
    else:
        warn("no sink to remove")


@r_function("quit", in_text=False)
def quit(save: str = "default", status: Any = 0) -> None:
    """R's `quit` and `q`, as under Rscript: end the program with an exit status.

    >>> rlike.quit(save="yes")
    Traceback (most recent call last):
    rlike.errors.UnsupportedError: quit() cannot save the workspace; call save() first
    """
    if match_arg(save, ("default", "no", "yes", "ask"), "save") == "yes":
        raise UnsupportedError("quit() cannot save the workspace; call save() first")
    raise SystemExit(int(as_number(status, "status")))
