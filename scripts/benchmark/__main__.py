"""Race rlike against R and Python peers, check that they agree, and print a Markdown table.

R, on OpenBLAS, is looked for in .oracle-fast, or in the folder that RLIKE_FAST_R names.
"""

import argparse
import importlib
import pkgutil
import sys
import tempfile
import warnings
from pathlib import Path

from rlike.testing.numbers import mismatches
from scripts.benchmark.measure import Result, run_race, run_scripts
from scripts.benchmark.race import Race, ScriptRace

FAMILIES = [m.name for m in pkgutil.iter_modules([str(Path(__file__).with_name("families"))])]
COLUMNS = ("Work", "rlike", "R", "Speed-up", "Target", "Python peers", "Peak MB: rlike, R", "Agree")
QUICK_SCALE = 0.02


def dissenters(race: Race | ScriptRace, results: dict[str, Result]) -> list[str]:
    """The runners whose answer is not R's."""
    if "R" not in results:
        return []
    expected = results["R"].answer
    if isinstance(race, ScriptRace):
        return [] if results["rlike"].answer == expected else ["rlike"]
    tolerances = (race.rtol, race.rtol / 1000)
    return [name for name in results if mismatches(results[name].answer, expected, *tolerances)]


def duration(seconds: float) -> str:
    return f"{seconds:.3g} s" if seconds >= 0.9995 else f"{seconds * 1000:.3g} ms"


def cells(race: Race | ScriptRace, results: dict[str, Result], wrong: list[str]) -> list[str]:
    ours, r = results["rlike"], results.get("R")
    speed_up = (r or results[next(iter(race.peers))]).seconds / ours.seconds
    peers = (
        f"{name} {duration(results[name].seconds)} ({results[name].seconds / ours.seconds:.1f}x)"
        if name in results
        else f"{name} not installed"
        for name in race.peers
    )
    memory = (f"{x.peak_bytes / 1e6:.1f}" for x in (ours, r) if x and x.peak_bytes is not None)
    return [
        race.name,
        duration(ours.seconds),
        duration(r.seconds) if r else "",
        f"{speed_up:.2f}x",
        f"{race.target:.3g}x{'' if speed_up >= race.target else ', missed'}",
        ", ".join(peers),
        ", ".join(memory),
        f"NO: {', '.join(wrong)}" if wrong else "yes" if r else "",
    ]


def print_row(row) -> None:
    print(f"| {' | '.join(row)} |", flush=True)


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m scripts.benchmark", description=__doc__)
    parser.add_argument("families", nargs="*", help=f"{', '.join(FAMILIES)}; default: all")
    parser.add_argument("-k", default="", metavar="TEXT", help="only races with this in their name")
    parser.add_argument("--quick", action="store_true", help="small data: a check, not a timing")
    options = parser.parse_args()
    if unknown := set(options.families) - set(FAMILIES):
        parser.error(f"no such family: {', '.join(sorted(unknown))}")
    modules = (f"scripts.benchmark.families.{name}" for name in options.families or FAMILIES)
    races = [r for m in modules for r in importlib.import_module(m).RACES if options.k in r.name]
    if not races:
        parser.error(f"no race has '{options.k}' in its name")
    scale, budget = (QUICK_SCALE, 0.05) if options.quick else (1, 2)

    print_row(COLUMNS)
    print_row(["---"] * len(COLUMNS))
    all_agree = True
    for race in races:
        with tempfile.TemporaryDirectory() as folder, warnings.catch_warnings(action="ignore"):
            if isinstance(race, ScriptRace):
                results = run_scripts(race, budget, Path(folder))
            else:
                results = run_race(race, scale, budget, Path(folder))
        wrong = dissenters(race, results)
        all_agree &= not wrong
        print_row(cells(race, results, wrong))
    if options.quick:
        print(f"\nA quick run: large data had {QUICK_SCALE:.0%} of the stated size.")
    return 0 if all_agree else 1


if __name__ == "__main__":
    sys.exit(main())
