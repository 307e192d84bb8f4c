"""Doubles of every magnitude, in vectors, matrices and frames, under random print options.

A case holds 500 doubles, so the default of 200 cases prints 100,000.
"""

import numpy as np
import pandas as pd

from scripts.differential.case import Case, Code, call, variable

PACKAGES = ()
ROWS, COLUMNS = 20, 25


def random_doubles(rng, count):
    """One of several kinds: spread out, alike in size, short, or about to carry into a power."""
    centre = rng.integers(-300, 301) if rng.random() < 0.2 else rng.integers(-8, 18)
    spread = rng.choice([0, 1, 3, 7])
    powers = 10.0 ** (centre + rng.integers(-spread, spread + 1, count))
    match rng.integers(4):
        case 0:
            mantissas = rng.uniform(1, 10, count)
        case 1:
            mantissas = np.round(rng.uniform(1, 10, count), rng.integers(0, 9))
        case 2:
            mantissas = 1 - rng.choice([1, 4, 5, 6], count) * 10.0 ** -rng.integers(2, 17, count)
        case _:
            mantissas = rng.integers(0, 4000, count) / 2.0 ** rng.integers(0, 6)
    values = mantissas * powers * rng.choice([1, -1], count, p=[0.9, 0.1])
    special = rng.random(count) < rng.choice([0, 0.1])
    return np.where(special, rng.choice([np.nan, np.inf, -np.inf, 0], count), values)


def generate(rng):
    matrix = np.column_stack([random_doubles(rng, ROWS) for _ in range(COLUMNS)])
    names = ["v" * rng.integers(1, 14) + str(j) for j in range(COLUMNS)]
    few = matrix[: rng.integers(1, 4)]
    case = Case(m=matrix, d=pd.DataFrame(few, columns=names), x=matrix[:, 0], p=probabilities(rng))
    options = call(
        "options",
        digits=int(rng.choice([1, 2, 3, 4, 5, 7, 7, 7, 10, 12, 15, 16, 17, 22])),
        width=int(rng.integers(20, 140)),
        scipen=int(rng.choice([0, 0, 0, -3, 2, 10, 100])),
    )
    case.add(options.r, options.python)
    m, d, x, p = map(variable, "mdxp")
    for value in (m, d, x, call("unlist", Code("d[1, ]", "d.r[1, :]"))):
        case.show(value)
    case.show(call("as.character", m))
    case.show(call("format", x, nsmall=int(rng.integers(4)), big_mark=","))
    case.show(call("format.pval", p, digits=int(rng.integers(1, 7))))
    case.show(call("summary", x))
    for writer in (call("cat", m, "\n"), call("str", x)):
        case.add(writer.r, writer.python)
    return case


def probabilities(rng):
    return np.round(rng.uniform(1, 10, 4), rng.integers(0, 8)) * 0.1 ** rng.choice(
        [1, 2, 3, 4, 5, 6, 9, 16, 17, 30], 4
    )
