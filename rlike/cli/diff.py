"""`rlike diff`: compare what a Python script prints with what R printed."""

import argparse
import os
import shutil
import subprocess
import sys
from pathlib import Path
from typing import Any

from rlike.base.printing.console import write_lines, write_message
from rlike.errors import RError, RValueError
from rlike.testing.comparison import check_tolerance, compare_text
from rlike.testing.report import report
from rlike.testing.running import read_saved

SAME, DIFFERENT, TROUBLE = 0, 1, 2


def add_parser(commands: Any) -> argparse.ArgumentParser:
    """Describe the command."""
    parser: argparse.ArgumentParser = commands.add_parser(
        "diff",
        help="compare a Python script's output with R's",
        description="Run a Python script, and show where its output differs from R's. "
        "Each difference is one of layout, of rounding noise, in a last digit, or a real one.",
        epilog="Exit status: 0 if the same, 1 if different, 2 if they could not be compared.",
    )
    parser.add_argument("script", type=Path, help="the Python script")
    parser.add_argument(
        "expected",
        type=Path,
        help="R's saved output, a transcript from a console or knitr, "
        "or an .R script for the Rscript on the PATH to run",
    )
    strictness = parser.add_mutually_exclusive_group()
    strictness.add_argument(
        "--rtol",
        type=float,
        help="accept differences of layout and noise, and numbers within this relative tolerance",
    )
    strictness.add_argument(
        "--exact", action="store_true", help="compare the bytes: do not clean a transcript"
    )
    return parser


def run(options: argparse.Namespace) -> int:
    """Run the command, and return its exit status."""
    try:
        check_tolerance(options.rtol or 0, "--rtol")
        _check_script(options.script)
        expected = _r_output(options.expected)
    except (RError, OSError) as error:
        write_message(f"rlike diff: {error}")
        return TROUBLE
    environment = os.environ | {"PYTHONIOENCODING": "utf-8", "MPLBACKEND": "Agg"}
    actual, failure = _output_of(sys.executable, options.script, environment)
    if failure:
        write_message(failure)
        return DIFFERENT
    comparison = compare_text(actual, expected, rtol=options.rtol, exact=options.exact)
    write_lines([report(comparison)])
    return DIFFERENT if comparison.rejected else SAME


def _check_script(script: Path) -> None:
    if script.suffix != ".py":
        raise RValueError(f"{script} is not a .py file; the Python script comes first")
    if not script.is_file():
        raise RValueError(f"{script} does not exist")


def _r_output(path: Path) -> str:
    if not path.is_file():
        raise RValueError(f"{path} does not exist")
    if path.suffix.lower() != ".r":
        return read_saved(path)
    rscript = shutil.which("Rscript")
    if rscript is None:
        raise RValueError(
            f"Rscript is not on the PATH. Where R is installed, run "
            f"`Rscript {path.name} > {path.stem}.Rout`, and compare with that file"
        )
    output, failure = _output_of(rscript, path)
    if failure:
        raise RValueError(failure)
    return output


def _output_of(program: str, script: Path, env: dict[str, str] | None = None) -> tuple[str, str]:
    """What a script printed and, if it failed, why."""
    process = subprocess.run(
        [program, script.absolute()],
        stdin=subprocess.DEVNULL,
        capture_output=True,
        encoding="utf-8",
        errors="backslashreplace",
        env=env,
    )
    failure = f"{script} stopped with exit status {process.returncode}:\n{process.stderr.rstrip()}"
    return process.stdout, failure if process.returncode else ""
