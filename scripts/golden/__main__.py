"""Regenerate the golden files by running each case in R, through rpy2.

Run it with the oracle's own Python: .oracle/bin/python -m scripts.golden [TOPIC | TOPIC/NAME ...]
"""

import argparse
import multiprocessing
import os
import shutil
import sys
import tempfile
from functools import cache
from pathlib import Path

from tqdm import tqdm

from scripts.oracle import ROOT, r_environment

GOLDEN = ROOT / "golden"
STAMP = GOLDEN / "oracle.txt"


@cache
def r_functions():
    """Start R in this process, and return record.R's functions by name."""
    environment = r_environment()
    os.environ.clear()
    os.environ.update(
        environment, R_HOME=str(Path(sys.prefix, "lib", "R").resolve()), RPY2_CFFI_MODE="ABI"
    )
    from rpy2 import rinterface  # it reads the environment on import
    from rpy2.rinterface_lib import callbacks, embedded

    embedded.set_initoptions(("R", "--vanilla", "--no-echo"))
    rinterface.initr(interactive=False)
    callbacks.consolewrite_warnerror = lambda text: None
    functions = rinterface.evalr(Path(__file__).with_name("record.R").read_text())
    return dict(zip(functions.names, functions))


def record(case: Path) -> dict[Path, bytes | None] | str:
    """The content of each of a case's golden files (None for no file), or R's error."""
    from rpy2.rinterface_lib.embedded import RRuntimeError

    with tempfile.TemporaryDirectory() as name:
        transcript, numbers, folder = (Path(name, part) for part in ("out", "numbers", "work"))
        folder.mkdir()
        for data_file in case.parent.glob("files/*"):
            shutil.copy(data_file, folder)
        os.chdir(folder)
        try:
            r_functions()["run"](str(case), str(transcript), str(numbers))
        except RRuntimeError as error:
            return f"{case.relative_to(ROOT)}: {error}".strip()
        return {
            case.with_suffix(".txt"): transcript.read_bytes(),
            case.with_suffix(".numbers"): numbers.read_bytes() or None,
        }


def select(names: list[str]) -> list[Path]:
    cases = set()
    for name in names or ["*"]:
        name = name.removeprefix("golden/").removesuffix(".R").rstrip("/")
        found = list(GOLDEN.glob(f"{name}.R" if "/" in name else f"{name}/*.R"))
        cases.update(found or sys.exit(f"no golden case matches '{name}'"))
    return sorted(cases)


def content(path: Path) -> bytes | None:
    return path.read_bytes() if path.exists() else None


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m scripts.golden", description=__doc__)
    parser.add_argument("names", nargs="*", help="topics, or TOPIC/NAME; default: all")
    parser.add_argument("--check", action="store_true", help="write nothing; fail if R differs")
    options = parser.parse_args()
    cases = select(options.names)

    stamp = "".join(f"{line}\n" for line in r_functions()["stamp"]()).encode()
    if options.names and content(STAMP) not in (None, stamp):
        sys.exit(f"This R is not the one in {STAMP.name}. To change R, regenerate every case.")
    files, errors = {STAMP: stamp}, []
    # Each case gets its own fork of the untouched R, so no option, seed or package can leak.
    with multiprocessing.get_context("fork").Pool(maxtasksperchild=1) as pool:
        for result in tqdm(pool.imap(record, cases), total=len(cases), unit="case", disable=None):
            if isinstance(result, str):
                errors.append(result)
            else:
                files |= result

    changed = {path: new for path, new in files.items() if content(path) != new}
    for path, new in changed.items():
        if options.check:
            errors.append(f"{path.relative_to(ROOT)} is not what R gives")
        elif new is None:
            path.unlink()
        else:
            path.write_bytes(new)
    print(*errors, f"{len(cases)} cases run in R, {len(changed)} files differed", sep="\n")
    return 1 if errors else 0


if __name__ == "__main__":
    sys.exit(main())
