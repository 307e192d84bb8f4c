"""Port scripts that nobody here wrote, and compare each statement's output with R's.

The scripts are the help-page examples of rlike's functions and MASS's chapter scripts, taken from
the oracle's installation (in .oracle, or the folder that RLIKE_ORACLE names) when this runs.
"""

import argparse
import difflib
import multiprocessing
import subprocess
import tempfile
from collections import Counter
from pathlib import Path

from tqdm import tqdm

from rlike.base.registry import FUNCTIONS
from scripts.oracle import r_environment, rscript
from scripts.survey.statements import Outcome, outcomes_of

HERE = Path(__file__).parent
VERDICTS = ("untranslated", "raised", "unreachable", "identical", "different")


def prepare(folder: Path) -> None:
    """Collect the scripts and run them in R, unless the folder holds them already."""
    command = rscript("RLIKE_ORACLE", ".oracle")
    if not any(folder.glob("*.R")):
        rows = (f"{e.package}\t{name.rpartition('::')[2]}\n" for name, e in FUNCTIONS.items())
        (folder / "functions.tsv").write_text("".join(rows), encoding="utf-8")
        subprocess.run([*command, HERE / "collect.R", folder], env=r_environment(), check=True)
    quiet = {"stdin": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    subprocess.run([*command, HERE / "run.R", folder], env=r_environment(), check=True, **quiet)


def summarise(title: str, outcomes: list[Outcome], scope: set[str] | None) -> None:
    """Print the shares for one group of scripts."""
    counts = Counter(outcome.verdict for outcome in outcomes)
    compared = counts["identical"] + counts["different"]

    def share(label: str, part: int, whole: int) -> None:
        print(f"  {label}: {part} of {whole} ({part / max(whole, 1):.1%})")

    def translated(label: str, among: list[Outcome]) -> None:
        share(label, sum(outcome.verdict != "untranslated" for outcome in among), len(among))

    print(f"{title}: " + ", ".join(f"{counts[verdict]} {verdict}" for verdict in VERDICTS))
    translated("translated", outcomes)
    provided = [outcome for outcome in outcomes if outcome.uses_only_rlike]
    translated("translated, of those that need only what rlike has", provided)
    if scope is not None:
        listed = [outcome for outcome in outcomes if outcome.functions <= scope]
        translated("translated, of those that call only the listed functions", listed)
        translated("  less those reported for missing data", [o for o in listed if o.has_its_data])
    share("identical, of those run", counts["identical"], compared + counts["raised"])
    share("identical, of those that did not raise", counts["identical"], compared)


def describe(outcome: Outcome) -> None:
    """Print one statement that fell short."""
    print(f"{outcome.place} {outcome.verdict}: {outcome.source}")
    if outcome.verdict == "different":
        sides = (text.split("\n") for text in (outcome.expected, outcome.actual))
        print(*list(difflib.unified_diff(*sides, n=0, lineterm=""))[2:10], sep="\n")
    else:
        print(f"  {outcome.actual}")


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m scripts.survey", description=__doc__)
    parser.add_argument(
        "pattern", nargs="?", default="*", help="which scripts, as in 'help-stats*'"
    )
    parser.add_argument("--show", nargs="+", choices=VERDICTS, default=(), help="list these")
    parser.add_argument("--keep", type=Path, help="a folder that keeps the scripts and R's output")
    parser.add_argument(
        "--scope", type=Path, help="a file of function names: also count what calls only these"
    )
    options = parser.parse_args()
    scope = set(options.scope.read_text(encoding="utf-8").split()) if options.scope else None
    with tempfile.TemporaryDirectory() as temporary:
        folder = (options.keep or Path(temporary)).resolve()
        folder.mkdir(parents=True, exist_ok=True)
        prepare(folder)
        scripts = sorted(p.with_suffix(".R") for p in folder.glob(f"{options.pattern}.out"))
        with multiprocessing.get_context("fork").Pool(2, maxtasksperchild=1) as pool:
            results = tqdm(pool.imap(outcomes_of, scripts), total=len(scripts), disable=None)
            outcomes = [outcome for result in results for outcome in result]
    for outcome in outcomes:
        if outcome.verdict in options.show:
            describe(outcome)
    for group, title in (("help", "Help pages"), ("MASS", "MASS chapters")):
        count = sum(script.name.startswith(group) for script in scripts)
        summarise(f"{title} ({count})", [o for o in outcomes if o.place.startswith(group)], scope)


if __name__ == "__main__":
    main()
