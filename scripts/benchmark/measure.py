"""Timing each runner of a race: the median of repeated runs, after one that warms it up."""

import contextlib
import io
import statistics
import subprocess
import sys
import time
import tracemalloc
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import NamedTuple

import numpy as np

from rlike.testing.numbers import read_numbers
from scripts.benchmark.race import Race, ScriptRace
from scripts.oracle import r_environment, rscript
from scripts.transfer import r_assignments, r_string

MAX_ROUNDS = 2000


class Result(NamedTuple):
    seconds: float
    peak_bytes: float | None
    answer: object


def run_race(race: Race, scale: float, budget: float, folder: Path) -> dict[str, Result]:
    """The result of each runner, by name. A peer that is not installed is left out."""
    with contextlib.chdir(folder):
        data = race.data(np.random.default_rng(1), scale)
        results = {"R": _in_r(race, data, budget, folder)}
        results["rlike"] = _in_python(partial(race.rlike, **data), budget)
        for name, peer in race.peers.items():
            with contextlib.suppress(ModuleNotFoundError):
                results[name] = _in_python(partial(peer, **data), budget)
    return results


def run_scripts(race: ScriptRace, budget: float, folder: Path) -> dict[str, Result]:
    """The result of each process, by name. Its answer is what it printed."""
    results = {}
    for name, source in ({"R": race.r, "rlike": race.rlike} | race.peers).items():
        if source is not None:
            script = folder / f"run_{name}"
            script.write_text(source, encoding="utf-8")
            job = partial(_output, [*(_fast_r() if name == "R" else [sys.executable]), script])
            answer = job()
            results[name] = Result(_median_seconds(job, 3 * budget), None, answer)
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


def _median_seconds(job: Callable[[], object], budget: float) -> float:
    times = []
    while sum(times) < budget and len(times) < MAX_ROUNDS:
        start = time.perf_counter()
        job()
        times.append(time.perf_counter() - start)
    return statistics.median(times)


def _in_python(job: Callable[[], object], budget: float) -> Result:
    with contextlib.redirect_stdout(io.StringIO()):
        answer = job()
        seconds = _median_seconds(job, budget)
        tracemalloc.start()  # it slows the job, so memory has a run of its own
        job()
        _, peak = tracemalloc.get_traced_memory()
        tracemalloc.stop()
    return Result(seconds, peak, np.ravel(np.asarray(answer, float), order="F"))


def _in_r(race: Race, data: dict, budget: float, folder: Path) -> Result:
    files = {name: value for name, value in data.items() if isinstance(value, Path)}
    lines = [
        Path(__file__).with_name("measure.R").read_text(encoding="utf-8"),
        *(f"library({package})" for package in race.packages),
        *(f"{name} <- {r_string(path)}" for name, path in files.items()),
        r_assignments({name: data[name] for name in data if name not in files}, folder),
        f"measure(function() {{ {race.r} }}, {budget}, {MAX_ROUNDS})",
    ]
    script = folder / "race.R"
    script.write_text("\n".join(lines), encoding="utf-8")
    seconds, peak, *answer = read_numbers(_output([*_fast_r(), script]).rpartition("\n")[2])
    return Result(seconds, peak, np.array(answer))
