"""Data frames in base R, dplyr and tidyr, and their files."""

import atexit
import shutil
import tempfile
from pathlib import Path

import numpy as np
import pandas as pd

import rlike
from scripts.benchmark.data import untidy
from scripts.benchmark.race import Race, Survey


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

BASE = """
    data.frame(a = d$x, b = d$site, c = d$g)
    d[d$x > 0, ]
    d[order(d$site, d$x), ]
    d[d$k, ]
    d$ratio <- d$x / d$z; d
    subset(d, m > 50 & word == "Word 1", c(x, site))
    transform(d, ratio = x / z)
    na.omit(d)
    rbind(d, d)
    cbind(d, again = d$x)
    merge(d, sites)
    unique(d[c("g", "site")])
    split(d, d$f)
    aggregate(m ~ g + word, d, mean)
    aggregate(d[c("x", "z")], list(site = d$site), median)
    as.matrix(d[2:6])
    colMeans(d[2:6], na.rm = TRUE)
    head(d)
    expand.grid(a = 1:(n / 10), b = letters[1:10])
"""

TIDY = """
    filter(d, m > 50, word != "Word 1")
    select(d, x, site, word)
    mutate(d, ratio = x / z, size = if_else(k > 25, "large", "small"))
    mutate(d, size = case_when(k > 40 ~ "large", k > 10 ~ "medium", TRUE ~ "small"))
    arrange(d, site, desc(x))
    count(d, word, g)
    distinct(d, site, g)
    d %>% group_by(site, g) %>% summarise(m = mean(m, na.rm = TRUE), .groups = "drop")
    d %>% group_by(site) %>% summarise(q = quantile(x, 0.9), r = cor(x, y))
    d %>% group_by(site) %>% mutate(centred = x - mean(x), before = lag(x))
    d %>% group_by(site) %>% filter(x == max(x))
    left_join(d, sites, by = "site")
    bind_rows(d, d)
    drop_na(d)
    pivot_longer(d[c("id", "x", "z", "m")], -id)
    pivot_wider(long, names_from = name, values_from = value)
"""

TIDY_SETUP = """
library(dplyr); library(tidyr)
long <- pivot_longer(d[c("id", "x", "z", "m")], -id)
"""

FILES = """
    write.csv(d, "out.csv"); 0
    read.csv("d.csv")
    read.table("d.txt", header = TRUE, stringsAsFactors = TRUE)
    as.data.frame(readr::read_csv("d.csv", show_col_types = FALSE))
"""

FILES_SETUP = 'write.csv(d, "d.csv", row.names = FALSE); write.table(d, "d.txt")'

SURVEYS = [
    Survey("Data frames", BASE, (100, 200_000), untidy),
    Survey("dplyr and tidyr", TIDY, (100, 200_000), untidy, TIDY_SETUP),
    Survey("Files", FILES, (100, 50_000), untidy, FILES_SETUP),
]
