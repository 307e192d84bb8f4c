"""Tables, quantiles, correlations and summaries of a million values, and printing a huge frame."""

import numpy as np
import pandas as pd

import rlike
from rlike.base.protocol import render
from scripts.benchmark.race import Race

ROWS = 1_000_000


def numbers(rng, scale):
    return {"x": rng.normal(size=int(ROWS * scale))}


def numeric_frame(rng, scale):
    values = rng.normal(size=(int(ROWS * scale), 10))
    return {"d": pd.DataFrame({f"x{j + 1}": column.copy() for j, column in enumerate(values.T)})}


def mixed_frame(rng, scale):
    frame = numeric_frame(rng, scale)["d"].iloc[:, :4]
    words = np.array([f"level {i}" for i in range(20)], object)
    group, word = (rng.choice(words, len(frame)) for _ in range(2))
    count = rng.integers(50, size=len(frame))
    return {"d": frame.assign(group=pd.Categorical(group), word=word, count=count)}


def table_race(name, first, second):
    return Race(
        name,
        data=mixed_frame,
        r=f"as.vector(table(d${first}, d${second}))[1:5]",
        rlike=lambda d: rlike.table(d[first], d[second]).flat[:5],
    )


RACES = [
    table_race("table, 1e6 factor by integer", "group", "count"),
    table_race("table, 1e6 text by factor", "word", "group"),
    Race("quantile, 1e6", numbers, "quantile(x)", lambda x: rlike.quantile(x)),
    Race("cor, 1e6 x 10", numeric_frame, "cor(d)[1, ]", lambda d: rlike.cor(d).values[0]),
    Race(
        "cor, two vectors of 1e6",
        numeric_frame,
        "cor(d$x1, d$x2)",
        lambda d: rlike.cor(d["x1"], d["x2"]),
    ),
    Race(
        "summary of a frame, 1e6 x 7",
        mixed_frame,
        "nchar(summary(d)[1, ])",
        lambda d: rlike.nchar(rlike.summary(d).r[1, :]),
    ),
    Race(
        "print a frame of 1e6 x 10, cut by max.print",
        numeric_frame,
        "length(capture.output(d))",
        lambda d: len(render(d)),
    ),
]
