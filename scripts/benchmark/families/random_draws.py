"""A million random draws, and distribution functions of them."""

import numpy as np

import rlike
from scripts.benchmark.race import Race


def million(rng, scale):
    return {"n": np.array([1e6 * scale])}


def drawing(name, r, draw):
    """Both sides start from one seed, so their last draws must agree."""

    def run(n):
        rlike.set_seed(1)
        return np.asarray(draw(int(n[0])), float)[-3:]

    return Race(name, million, f"set.seed(1); x <- {r}; x[length(x) - 2:0]", run)


RACES = [
    drawing("runif, 1e6", "runif(n)", rlike.runif),
    drawing("rnorm, 1e6", "rnorm(n)", rlike.rnorm),
    drawing("sample, a permutation of 1e6", "sample(n)", rlike.sample),
    drawing(
        "sample, 1e6 with replacement", "sample(n, n, TRUE)", lambda n: rlike.sample(n, n, True)
    ),
    drawing("rbinom, 1e6 coin tosses", "rbinom(n, 1, 0.3)", lambda n: rlike.rbinom(n, 1, 0.3)),
    drawing("rexp, 1e6", "rexp(n)", rlike.rexp),
    drawing("rt, 1e6", "rt(n, 5)", lambda n: rlike.rt(n, 5)),
    drawing("rbeta, 1e6", "rbeta(n, 2, 5)", lambda n: rlike.rbeta(n, 2, 5)),
    drawing("rpois, 1e6 of mean 50", "rpois(n, 50)", lambda n: rlike.rpois(n, 50)),
    drawing("rbinom, 1e6 of mean 50", "rbinom(n, 100, 0.5)", lambda n: rlike.rbinom(n, 100, 0.5)),
    drawing("pnorm, 1e6", "pnorm(rnorm(n))", lambda n: rlike.pnorm(rlike.rnorm(n))),
    drawing("pt, 1e6", "pt(rnorm(n), 10)", lambda n: rlike.pt(rlike.rnorm(n), 10)),
]
