"""Run seeded random cases in live R and in rlike, and compare what they print.

The oracle is looked for in .oracle, or in the folder that RLIKE_ORACLE names.
"""

import argparse
import contextlib
import dataclasses
import importlib
import io
import pkgutil
import re
import runpy
import subprocess
import sys
import tempfile
import traceback
import warnings
from collections import defaultdict
from pathlib import Path

import numpy as np
from tqdm import tqdm

import rlike
from rlike.errors import UnsupportedError
from rlike.settings import Settings, settings
from rlike.testing import compare_text
from rlike.testing.report import report
from scripts.differential.case import Case
from scripts.oracle import r_environment, rscript
from scripts.transfer import r_assignments

HERE = Path(__file__).parent
FAMILIES = [module.name for module in pkgutil.iter_modules([str(HERE / "families")])]
ERROR = re.compile("^Error: ", re.MULTILINE)  # not loess' "Standard Error: "
UNSUPPORTED = "(unsupported) "


def python_output(case: Case, script: Path) -> str:
    """What the case prints, ending as R's does if rlike refuses it. A crash shows its traceback."""
    script.write_text(f"import rlike\nfrom rlike import *\n{case.script.python}", encoding="utf-8")
    for option in dataclasses.fields(Settings):
        setattr(settings, option.name, option.default)
    with (
        contextlib.redirect_stdout(io.StringIO()) as output,
        contextlib.redirect_stderr(io.StringIO()),
        warnings.catch_warnings(action="ignore"),
    ):
        try:
            runpy.run_path(str(script), case.data, "__main__")
        except rlike.RError as error:
            foreseen = isinstance(error, UnsupportedError) and error.__cause__ is None
            print(f"Error: {UNSUPPORTED * foreseen}{error}")
        except Exception:
            print(traceback.format_exc(limit=-3))
    return output.getvalue()


def outputs(family: str, seeds: range, folder: Path) -> list[tuple[Case, str, str]]:
    """Each seed's case, with what rlike and R printed. One R process runs them all meanwhile."""
    module = importlib.import_module(f"scripts.differential.families.{family}")
    cases = {seed: module.generate(np.random.default_rng(seed)) for seed in seeds}
    for seed, case in cases.items():
        source = r_assignments(case.data, folder) + case.script.r
        (folder / f"{seed}.R").write_text(source, encoding="utf-8")
    command = [*rscript("RLIKE_ORACLE", ".oracle"), HERE / "run.R", folder, *module.PACKAGES]
    with subprocess.Popen(command, env=r_environment()) as r, contextlib.chdir(folder):
        progress = tqdm(seeds, family, leave=False, disable=None)
        ours = {seed: python_output(cases[seed], folder / f"{seed}.py") for seed in progress}
    if r.returncode:
        sys.exit(f"R failed on the family {family}")
    return [(cases[s], ours[s], (folder / f"{s}.txt").read_bytes().decode()) for s in seeds]


def identical_share(family: str, seeds: range, folder: Path, shown: int) -> float:
    """Print a family's differences and its tally. Where both stop, the wording may differ."""
    seeds_by_kind, differing, both_stopped, unsupported = defaultdict(list), 0, 0, 0
    for seed, (case, ours, theirs) in zip(seeds, outputs(family, seeds, folder)):
        if ERROR.search(ours) and ERROR.search(theirs):
            ours, theirs = ERROR.split(ours)[0], ERROR.split(theirs)[0]
            both_stopped += 1
        elif case.may_be_unsupported and ours.startswith(f"Error: {UNSUPPORTED}"):
            unsupported += 1
            continue
        comparison = compare_text(ours, theirs, exact=True)
        if comparison.worst:
            seeds_by_kind[comparison.worst].append(str(seed))
            differing += 1
            if differing <= shown:
                print(f"== {family}, seed {seed}\n{case.script.r}\n{report(comparison)}\n")
    same = len(seeds) - differing - unsupported
    print(f"{family}: {same} of {len(seeds)} identical; both stopped in {both_stopped}")
    if unsupported:
        print(f"  {unsupported} refused as unsupported, which this family allows")
    for kind, found in sorted(seeds_by_kind.items()):
        print(f"  {len(found)} {kind}: seeds {' '.join(found)}")
    return 1 - differing / len(seeds)


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m scripts.differential", description=__doc__)
    parser.add_argument("families", nargs="*", help=f"{', '.join(FAMILIES)}; default: all")
    parser.add_argument("--cases", type=int, default=200, help="for each family (default: 200)")
    parser.add_argument("--seed", type=int, default=1, help="the first case's seed (default: 1)")
    parser.add_argument("--show", type=int, default=3, help="differing cases to print in full")
    parser.add_argument("--threshold", type=float, default=0.99, help="the least identical share")
    parser.add_argument("--keep", type=Path, help="a folder to leave the scripts and R's data in")
    options = parser.parse_args()
    if unknown := set(options.families) - set(FAMILIES):
        parser.error(f"no such family: {', '.join(sorted(unknown))}")

    seeds, shares = range(options.seed, options.seed + options.cases), []
    with tempfile.TemporaryDirectory() as temporary:
        for family in options.families or FAMILIES:
            folder = Path(options.keep or temporary, family).resolve()
            folder.mkdir(parents=True, exist_ok=True)
            shares.append(identical_share(family, seeds, folder, options.show))
    return 0 if min(shares) >= options.threshold else 1


if __name__ == "__main__":
    sys.exit(main())
