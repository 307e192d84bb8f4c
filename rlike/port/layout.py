"""Laying out finished code. ruff does it, whatever settings lie around."""

import subprocess
import tempfile
from pathlib import Path

from rlike.errors import RError


def laid_out(code: str, suffix: str = ".py") -> str:
    """A script or a notebook with its imports tidied and its lines wrapped.

    A line that ruff's default rules object to gets a `noqa` comment: ruff cannot know
    that a formula uses a variable, or that `load` defines one.
    """
    from ruff import find_ruff_bin

    tidy = ["check", "--select", "I001,F401", "--fix-only"]
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, f"ported{suffix}")
        path.write_text(code, encoding="utf-8", newline="\n")
        steps = [tidy, ["format"]]
        if suffix == ".py":
            steps.append(["check", "--add-noqa"])
        for step in steps:
            command = [find_ruff_bin(), *step, "--isolated", "--no-cache", "--quiet", path.name]
            done = subprocess.run(command, cwd=folder, capture_output=True, text=True, check=False)
            if done.returncode:
                raise RError(f"ruff could not lay out the code: {done.stderr or done.stdout}")
        return path.read_text(encoding="utf-8")
