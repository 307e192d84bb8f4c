"""`rlike run`: port an R script and run it, as Rscript would."""

import argparse
import sys
import warnings
from pathlib import Path
from typing import Any

from rlike.base.printing.console import write_message
from rlike.errors import RError, RWarning
from rlike.port.running import r_place, r_places, run_script

FINISHED, FAILED, TROUBLE = 0, 1, 2
_NESTED_CALLS = 5000  # R's option `expressions`


def add_parser(commands: Any) -> argparse.ArgumentParser:
    """Describe the command."""
    parser: argparse.ArgumentParser = commands.add_parser(
        "run",
        help="run an R script, without R",
        description="Translate an R script and run the result. Errors name the R line.",
        epilog="Exit status: 0 if it ran to its end, 1 if it stopped with an error, "
        "2 for a file that cannot be read or parsed.",
    )
    parser.add_argument("script", type=Path, help="the R script")
    return parser


def run(options: argparse.Namespace) -> int:
    """Run the command, and return its exit status."""
    try:
        if options.script.suffix.lower() in (".rmd", ".qmd"):
            raise RError("this runs scripts; `rlike port` makes a notebook of a document")
        sys.setrecursionlimit(max(sys.getrecursionlimit(), _NESTED_CALLS))
        with warnings.catch_warnings():
            warnings.simplefilter("always", RWarning)
            warnings.showwarning = _show_warning
            run_script(options.script, {"__name__": "__main__"})
    except BrokenPipeError:
        return FAILED
    except Exception as error:
        sys.stdout.flush()
        places = r_places(error)
        if not places:
            if not isinstance(error, RError | OSError):
                raise
            write_message(
                f"rlike run: {options.script}: {getattr(error, 'strerror', None) or error}"
            )
            return TROUBLE
        kind = "" if isinstance(error, RError) else f"{type(error).__name__}: "
        write_message(
            "\n  called from ".join([f"Error at {places[0]}: {kind}{error}", *places[1:]])
        )
        return FAILED
    return FINISHED


def _show_warning(
    message: Any, category: Any, filename: str, lineno: int, file: Any = None, line: Any = None
) -> None:
    sys.stdout.flush()
    write_message(f"Warning at {r_place(filename, lineno) or f'{filename}:{lineno}'}: {message}")
