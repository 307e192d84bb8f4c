"""Timing each runner of a race: the best of repeated runs."""

import contextlib
import io
import re
import subprocess
import sys
import time
import tracemalloc
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import NamedTuple

import numpy as np

from rlike.port.running import run_script
from rlike.testing.numbers import read_numbers
from scripts.benchmark.race import Race, ScriptRace, Survey
from scripts.oracle import r_environment, rscript
from scripts.transfer import r_assignments, r_string

MIN_ROUNDS, MAX_ROUNDS = 3, 2000  # one round alone can pay for memory that is touched first


class Result(NamedTuple):
    seconds: float
    peak_bytes: float | None
    answer: object


def run_race(race: Race, scale: float, budget: float, folder: Path) -> dict[str, Result]:
    """The result of each runner, by name. A peer that is not installed is left out."""
    with contextlib.chdir(folder):
        data = race.data(np.random.default_rng(1), scale)
        setup = "".join(f"library({package})\n" for package in race.packages)
        results = {"R": _in_r(setup, [race.r], data, budget, folder)[0]}
        results["rlike"] = _in_python(partial(race.rlike, **data), budget)
        for name, peer in race.peers.items():
            with contextlib.suppress(ModuleNotFoundError):
                results[name] = _in_python(partial(peer, **data), budget, traced=False)
    return results


def run_survey(
    survey: Survey, jobs: list[str], rows: int, budget: float, folder: Path
) -> list[dict[str, Result]]:
    """The results of R and rlike, for each job."""
    with contextlib.chdir(folder):
        data = survey.data(np.random.default_rng(1), rows)
        setup = f"{_r_file('digest.R')}\nn <- {rows}\n{survey.setup}\n"
        theirs = _in_r(setup, jobs, data, budget, folder, "digest")
        ported = _ported(setup, jobs, data, folder)
        ours = [_in_python(ported[f"job{i}"], budget, ported["digest"]) for i in range(len(jobs))]
    return [{"R": r, "rlike": result} for r, result in zip(theirs, ours)]


def _ported(setup: str, jobs: list[str], data: dict, folder: Path) -> dict:
    """The variables of a ported script that defines the functions job0, job1, ..."""
    script = folder / "survey.R"
    definitions = (f"job{i} <- function() {{ {job} }}\n" for i, job in enumerate(jobs))
    script.write_text(setup + "".join(definitions), encoding="utf-8")
    variables = dict(data)
    run_script(script, variables, sourced=True)
    return variables


def run_scripts(race: ScriptRace, budget: float, folder: Path) -> dict[str, Result]:
    """The result of each process, by name. Its answer is what it printed."""
    results = {}
    for name, source in ({"R": race.r, "rlike": race.rlike} | race.peers).items():
        if source is not None:
            script = folder / f"run_{name}"
            script.write_text(source, encoding="utf-8")
            job = partial(_output, [*(_fast_r() if name == "R" else [sys.executable]), script])
            answer = job()
            results[name] = Result(_best_seconds(job, 3 * budget), None, answer)
    return results


def _fast_r() -> list[str]:
    return rscript("RLIKE_FAST_R", ".oracle-fast")


def _output(command: list) -> str:
    # The warm-up must leave Python's bytecode cached, as an installation has it.
    environment = r_environment() | {"PYTHONDONTWRITEBYTECODE": ""}
    process = subprocess.run(command, env=environment, capture_output=True, encoding="utf-8")
    if process.returncode:
        sys.exit(process.stderr)
    return process.stdout


def _best_seconds(job: Callable[[], object], budget: float) -> float:
    times = []
    while len(times) < MIN_ROUNDS or (sum(times) < budget and len(times) < MAX_ROUNDS):
        start = time.perf_counter()
        job()
        times.append(time.perf_counter() - start)
    return min(times)


def _in_python(
    job: Callable[[], object], budget: float, digest: Callable = np.asarray, traced: bool = True
) -> Result:
    with contextlib.redirect_stdout(io.StringIO()):
        answer = job()
        seconds = _best_seconds(job, budget)
        peak = _peak_bytes(job) if traced else None
    return Result(seconds, peak, np.ravel(np.asarray(digest(answer), float), order="F"))


def _peak_bytes(job: Callable[[], object]) -> float:
    """Tracing slows the job, so memory has a run of its own."""
    tracemalloc.start()
    job()
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return peak


def _r_file(name: str) -> str:
    return Path(__file__).with_name(name).read_text(encoding="utf-8")


def _in_r(
    setup: str, jobs: list[str], data: dict, budget: float, folder: Path, digest: str = "identity"
) -> list[Result]:
    files = {name: value for name, value in data.items() if isinstance(value, Path)}
    limits = f"{budget}, {MIN_ROUNDS}, {MAX_ROUNDS}"
    lines = [
        _r_file("measure.R"),
        *(f"{name} <- {r_string(path)}" for name, path in files.items()),
        r_assignments({name: data[name] for name in data if name not in files}, folder),
        setup,
        *(f"measure(function() {{ {job} }}, {limits}, {digest})" for job in jobs),
    ]
    script = folder / "race.R"
    script.write_text("\n".join(lines), encoding="utf-8")
    reports = re.findall("^measured:(.*)", _output([*_fast_r(), script]), re.MULTILINE)
    return [Result(x[0], x[1], x[2:]) for x in map(read_numbers, reports)]
