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


def untidy(rng: np.random.Generator, rows: int) -> dict[str, pd.DataFrame]:
    """A frame `d` as analysts have them, and a table `sites` to look its sites up in.

    `m` has NAs, `k` is an integer, `g` and `f` are factors of 4 and up to 40 levels, `site` is text
    in an object column with up to 1,000 values, and `word` has pandas' own string type.
    """

    def labels(stem: str, count: int) -> np.ndarray:
        names = np.array([f"{stem} {i}" for i in range(count)], object)
        return names[rng.permutation(rows) % count]

    x, z = rng.normal(size=rows), rng.lognormal(size=rows)
    sites = min(rows // 10, 1000)
    d = pd.DataFrame(
        {
            "id": rng.permutation(rows) + 1,
            "y": 1 + x + z / 2 + rng.normal(size=rows),
            "x": x,
            "z": z,
            "m": np.where(rng.random(rows) < 0.05, np.nan, rng.normal(50, 10, rows).round(1)),
            "w": rng.uniform(0.5, 2, rows),
            "k": rng.integers(1, 50, rows),
            "g": pd.Categorical(labels("group", 4)),
            "f": pd.Categorical(labels("level", min(rows // 20, 40))),
            "site": pd.Series(labels("site", sites), dtype=object),
            "word": pd.Series(labels("Word", min(rows // 20, 12)), dtype="string"),
        }
    )
    return {"d": d, "sites": pd.DataFrame({"site": d["site"].unique(), "area": rng.random(sites)})}


# R code that takes the columns out of `d`, for surveys of vectors.
COLUMNS = """
id <- d$id; y <- d$y; x <- d$x; z <- d$z; m <- d$m; w <- d$w; k <- d$k
g <- d$g; f <- d$f; site <- d$site; word <- d$word
"""
