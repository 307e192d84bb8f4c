"""Data that several families race on."""

import numpy as np
import pandas as pd


def regression_frame(rng: np.random.Generator, rows: float, columns: int) -> pd.DataFrame:
    """Predictors x1, x2, ..., of which every second one bears on the response y."""
    x = rng.normal(size=(max(int(rows), 2 * columns), columns))
    frame = pd.DataFrame(x, columns=[f"x{i + 1}" for i in range(columns)])
    return frame.assign(y=x[:, ::2].sum(axis=1) / 2 + rng.normal(size=len(x)))


def course_frame(rng: np.random.Generator, rows: int) -> pd.DataFrame:
    """Two numbers and a factor, as a course's data set has."""
    group = pd.Categorical.from_codes(np.arange(rows) % 3, ["a", "b", "c"])
    return regression_frame(rng, rows, 2).assign(g=group)


def spelled_out(frame: pd.DataFrame) -> str:
    """`y ~ .` for peers that have no dot."""
    return "y ~ " + " + ".join(frame.columns.drop("y"))
