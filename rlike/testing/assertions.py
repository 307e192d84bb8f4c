"""Assertions for test suites. R's result is given as text, or as the `Path` of a file."""

from os import PathLike
from typing import Any

import pandas as pd

from rlike.base.protocol import render
from rlike.base.registry import as_r
from rlike.base.values.conversion import as_doubles
from rlike.testing.comparison import check_tolerance, compare_text
from rlike.testing.numbers import mismatches, read_numbers
from rlike.testing.report import report
from rlike.testing.running import read_saved, run_script

__tracebackhide__ = True  # pytest then points at the user's line

Saved = str | PathLike[str]


def assert_text(
    actual: str, expected: Saved, *, rtol: float | None = None, exact: bool = False
) -> None:
    """Assert that some text is what R printed. `compare_text` describes the options.

    >>> assert_text("[1] 2\\n", "> 1 + 1\\n[1] 2\\n")
    """
    comparison = compare_text(actual, _text_of(expected), rtol=rtol, exact=exact)
    if comparison.rejected:
        raise AssertionError(f"the output is not R's{_source(expected)}\n\n{report(comparison)}")


def assert_prints(
    x: Any, expected: Saved, *, rtol: float | None = None, exact: bool = False
) -> None:
    """Assert that `show(x)` prints what R printed.

    >>> assert_prints([1.5, 10], "[1]  1.5 10.0")
    """
    text = "".join(f"{line}\n" for line in render(as_r(x)))
    assert_text(text, expected, rtol=rtol, exact=exact)


def assert_script(
    script: str | PathLike[str], expected: Saved, *, rtol: float | None = None, exact: bool = False
) -> dict[str, Any]:
    """Run a Python script in this process, and assert that it prints what R printed.

    Returns the script's variables: `assert_script("lab.py", Path("lab.Rout"))["fit"]`.
    """
    output, variables = run_script(script)
    assert_text(output, expected, rtol=rtol, exact=exact)
    return variables


def assert_numbers(
    actual: Any, expected: Any, *, rtol: float = 1e-10, noise: float = 0.0, label: str = ""
) -> None:
    """Assert that numbers are R's: each within `rtol` of its own size plus `noise` of the largest.

    `expected` is numbers too, or the text of `sprintf("%.17g", x)`. A matrix or a frame is read
    column by column, as R does. With `rtol=0` the numbers must be identical.

    >>> assert_numbers([0.1 + 0.2, 2], "0.3 2")
    """
    check_tolerance(rtol)
    check_tolerance(noise, "noise")
    ours = _doubles(actual, "actual")
    if isinstance(expected, str | PathLike):
        theirs = read_numbers(_text_of(expected))
    else:
        theirs = _doubles(expected, "expected")
    if ours.ndim == theirs.ndim and ours.size == theirs.size and ours.shape != theirs.shape:
        lines = [f"R's shape is {theirs.shape}, and Python's {ours.shape}"]
    else:
        lines = mismatches(ours.ravel(order="F"), theirs.ravel(order="F"), rtol, noise)
    if lines:
        raise AssertionError((f"{label}: " if label else "") + "\n".join(lines))


def _doubles(x: Any, name: str) -> Any:
    return as_doubles(x.to_numpy() if isinstance(x, pd.DataFrame) else x, name)


def _text_of(expected: Saved) -> str:
    return expected if isinstance(expected, str) else read_saved(expected)


def _source(expected: Saved) -> str:
    if not isinstance(expected, str):
        return f" ({expected})"
    names_a_file = "\n" not in expected and expected.endswith((".txt", ".Rout", ".out"))
    return f" (to read a file, pass Path({expected!r}))" if names_a_file else ""
