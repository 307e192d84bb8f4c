"""Where R is, and the environment that makes its output the same everywhere."""

import os
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent


def r_environment() -> dict[str, str]:
    """With this locale R writes UTF-8 and collates as English-language desktops do."""
    unwanted = ("LC_", "LANG", "R_")
    kept = {name: value for name, value in os.environ.items() if not name.startswith(unwanted)}
    return kept | {"LANG": "C.UTF-8", "TZ": "UTC", "R_LIBS_USER": os.devnull}


def rscript(variable: str, default: str) -> list[str]:
    """The command for the R installed where `variable` says, or in the checkout's `default`."""
    program = Path(os.environ.get(variable, ROOT / default)) / "bin" / "Rscript"
    if not program.exists():
        sys.exit(f"{program} is missing: install R as the docs describe, or set {variable}")
    return [str(program), "--vanilla"]
