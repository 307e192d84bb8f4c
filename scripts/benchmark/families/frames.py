"""Reading a large file, and summarising a large frame by group."""

import atexit
import shutil
import tempfile
from pathlib import Path

import numpy as np
import pandas as pd

import rlike
from scripts.benchmark.race import Race


def survey(rng, scale):
    rows = int(1e6 * scale)
    sites = np.array([f"site {i}" for i in range(1000)], object)
    return pd.DataFrame(
        {
            "id": np.arange(rows),
            "site": sites[rng.integers(0, len(sites), rows)],
            "x": rng.normal(5, 1, rows),
            "y": rng.uniform(0, 100, rows).round(2),
            "passed": np.where(rng.random(rows) < 0.5, "TRUE", "FALSE").astype(object),
        }
    )


def survey_file(rng, scale):
    folder = Path(tempfile.mkdtemp())
    atexit.register(shutil.rmtree, folder)
    survey(rng, scale).to_csv(folder / "survey.csv", index=False)
    return {"path": folder / "survey.csv"}


def summarise(d):
    groups = rlike.summarise(rlike.group_by(d, "site"), n="n()", m="mean(x)", s="sd(y)")
    return groups.iloc[0, 1:].tolist()


RACES = [
    Race(
        "read.csv, 1e6 rows",
        data=survey_file,
        r="sum(read.csv(path)$x)",
        rlike=lambda path: rlike.read_csv(path)["x"].sum(),
        peers={"pandas": lambda path: pd.read_csv(path)["x"].sum()},
        target=3,
    ),
    Race(
        "grouped summarise, 1e6 rows, 1,000 groups",
        data=lambda rng, scale: {"d": survey(rng, scale)},
        r="unlist(summarise(group_by(d, site), n = n(), m = mean(x), s = sd(y))[1, -1])",
        rlike=summarise,
        packages=("dplyr",),
    ),
]
