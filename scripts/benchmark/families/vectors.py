"""Everyday functions of a million values."""

import rlike
from scripts.benchmark.race import Race


def million(rng, scale):
    size = int(1_000_000 * scale)
    return {"x": rng.lognormal(size=size), "g": rng.integers(1, 1000, size).astype(float)}


def race(name, r, function):
    return Race(f"{name}, 1e6 values", data=million, r=r, rlike=function, target=1)


RACES = [
    race("mean", "mean(x)", lambda x, g: rlike.mean(x)),
    race("log", "sum(log(x))", lambda x, g: rlike.sum(rlike.log(x))),
    race("round", "sum(round(x, 2))", lambda x, g: rlike.sum(rlike.round(x, 2))),
    race("sort", "head(sort(x))", lambda x, g: rlike.head(rlike.sort(x))),
    race("order", "head(order(g, x))", lambda x, g: rlike.head(rlike.order(g, x))),
    race("tapply", "c(tapply(x, g, mean))", lambda x, g: rlike.c(rlike.tapply(x, g, rlike.mean))),
]
