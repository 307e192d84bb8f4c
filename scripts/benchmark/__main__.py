"""Race rlike against R and Python peers, check that they agree, and print Markdown tables.

R, on OpenBLAS, is looked for in .oracle-fast, or in the folder that RLIKE_FAST_R names.
"""

import argparse
import contextlib
import importlib
import pkgutil
import sys
import tempfile
import warnings
from collections.abc import Iterator
from pathlib import Path

from rlike.testing.numbers import mismatches
from scripts.benchmark.measure import Result, run_race, run_scripts, run_survey
from scripts.benchmark.race import Race, ScriptRace, Survey

FAMILIES = [m.name for m in pkgutil.iter_modules([str(Path(__file__).with_name("families"))])]
COLUMNS = ("Work", "rlike", "R", "Speed-up", "Target", "Python peers", "Peak MB: rlike, R", "Agree")
QUICK_SCALE = 0.02
RACE_SECONDS, JOB_SECONDS = 0.4, 0.04  # for which each runner repeats its work
SURVEY_RTOL = 1e-7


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


def peak_memory(results: dict[str, Result]) -> str:
    peaks = (results[name].peak_bytes for name in ("rlike", "R") if name in results)
    return ", ".join(f"{peak / 1e6:.1f}" for peak in peaks if peak is not None)


def cells(race: Race | ScriptRace, results: dict[str, Result], wrong: list[str]) -> list[str]:
    ours, r = results["rlike"], results.get("R")
    speed_up = (r or results[next(iter(race.peers))]).seconds / ours.seconds
    peers = (
        f"{name} {duration(results[name].seconds)} ({results[name].seconds / ours.seconds:.1f}x)"
        if name in results
        else f"{name} not installed"
        for name in race.peers
    )
    return [
        race.name,
        duration(ours.seconds),
        duration(r.seconds) if r else "",
        f"{speed_up:.2f}x",
        f"{race.target:.3g}x{'' if speed_up >= race.target else ', missed'}",
        ", ".join(peers),
        peak_memory(results),
        f"NO: {', '.join(wrong)}" if wrong else "yes" if r else "",
    ]


def print_row(row) -> None:
    print(f"| {' | '.join(row)} |", flush=True)


def print_heading(title: str, columns) -> None:
    print(f"\n### {title}\n")
    print_row(columns)
    print_row(["---"] * len(columns))


@contextlib.contextmanager
def scratch_folder() -> Iterator[Path]:
    with tempfile.TemporaryDirectory() as folder, warnings.catch_warnings(action="ignore"):
        yield Path(folder)


def report_race(race: Race | ScriptRace, scale: float) -> bool:
    """Run a race, print its row, and say whether all agree."""
    with scratch_folder() as folder:
        if isinstance(race, ScriptRace):
            results = run_scripts(race, RACE_SECONDS * scale, folder)
        else:
            results = run_race(race, scale, RACE_SECONDS * scale, folder)
    wrong = dissenters(race, results)
    print_row(cells(race, results, wrong))
    return not wrong


def survey_cells(results: dict[str, Result]) -> list[str]:
    ours, r = results["rlike"].seconds, results["R"].seconds
    return [
        f"{duration(ours)}, {duration(r)}",
        f"{r / ours:.2g}x" if r < 10 * ours else f"{r / ours:.0f}x",
    ]


def report_survey(survey: Survey, jobs: list[str], scale: float) -> bool:
    """Run jobs of a survey at both sizes, print their table, and say whether all agree."""
    small, large = survey.sizes
    sizes = small, max(int(large * scale), small)
    runs = []
    for rows in sizes:
        with scratch_folder() as folder:
            runs.append(run_survey(survey, jobs, rows, JOB_SECONDS * scale, folder))
    timings = (column for rows in sizes for column in (f"n = {rows:,}: rlike, R", "Speed-up"))
    print_heading(survey.title, ["Work", *timings, *COLUMNS[-2:]])
    all_agree = True
    for job, *both in zip(jobs, *runs):
        agree = not any(mismatches(x["rlike"].answer, x["R"].answer, SURVEY_RTOL, 0) for x in both)
        all_agree &= agree
        work = "`{}`".format(job.replace("|", r"\|"))
        times = (cell for results in both for cell in survey_cells(results))
        print_row([work, *times, peak_memory(both[-1]), "yes" if agree else "NO"])
    return all_agree


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m scripts.benchmark", description=__doc__)
    parser.add_argument("families", nargs="*", help=f"{', '.join(FAMILIES)}; default: all")
    parser.add_argument("-k", default="", metavar="TEXT", help="only work with this in its name")
    parser.add_argument("--quick", action="store_true", help="small data: a check, not a timing")
    options = parser.parse_args()
    if unknown := set(options.families) - set(FAMILIES):
        parser.error(f"no such family: {', '.join(sorted(unknown))}")
    names = options.families or FAMILIES
    modules = [importlib.import_module(f"scripts.benchmark.families.{name}") for name in names]
    races = [race for m in modules for race in getattr(m, "RACES", []) if options.k in race.name]
    surveys = [
        (survey, jobs)
        for module in modules
        for survey in getattr(module, "SURVEYS", [])
        if (jobs := [job for job in survey.lines() if options.k in job])
    ]
    if not races and not surveys:
        parser.error(f"no work has '{options.k}' in its name")
    scale = QUICK_SCALE if options.quick else 1

    if races:
        print_heading("Races with a target", COLUMNS)
    agreed = [report_race(race, scale) for race in races]
    agreed += [report_survey(survey, jobs, scale) for survey, jobs in surveys]
    if options.quick:
        print(f"\nA quick run: large data had {QUICK_SCALE:.0%} of the stated size.")
    return 0 if all(agreed) else 1


if __name__ == "__main__":
    sys.exit(main())
