"""Random draws, and the distribution functions and tests that simulations call in loops."""

import numpy as np

import rlike
from scripts.benchmark.race import Race


def million(rng, scale):
    return {"n": np.array([1e6 * scale])}


def loop(rng, scale):
    return {"n": np.array([5000 * scale])}


def drawing(name, r, draw, data=million):
    """Both sides start from one seed, so their last draws must agree."""

    def run(n):
        rlike.set_seed(1)
        return np.asarray(draw(int(n[0])), float)[-3:]

    return Race(name, data, f"set.seed(1); x <- {r}; x[length(x) - 2:0]", run)


RACES = [
    drawing("runif, 1e6", "runif(n)", rlike.runif),
    drawing("rnorm, 1e6", "rnorm(n)", rlike.rnorm),
    drawing("sample, a permutation of 1e6", "sample(n)", rlike.sample),
    drawing(
        "sample, 1e6 with replacement", "sample(n, n, TRUE)", lambda n: rlike.sample(n, n, True)
    ),
    drawing("rbinom, 1e6 coin tosses", "rbinom(n, 1, 0.3)", lambda n: rlike.rbinom(n, 1, 0.3)),
    drawing("rexp, 1e6", "rexp(n)", rlike.rexp),
    drawing("rgamma, 1e6", "rgamma(n, 3)", lambda n: rlike.rgamma(n, 3)),
    drawing("rt, 1e6", "rt(n, 5)", lambda n: rlike.rt(n, 5)),
    drawing("rbeta, 1e6", "rbeta(n, 2, 5)", lambda n: rlike.rbeta(n, 2, 5)),
    drawing("rpois, 1e6 of mean 50", "rpois(n, 50)", lambda n: rlike.rpois(n, 50)),
    drawing("rbinom, 1e6 of mean 50", "rbinom(n, 100, 0.5)", lambda n: rlike.rbinom(n, 100, 0.5)),
    drawing("pnorm, 1e6", "pnorm(rnorm(n))", lambda n: rlike.pnorm(rlike.rnorm(n))),
    drawing("pt, 1e6", "pt(rnorm(n), 10)", lambda n: rlike.pt(rlike.rnorm(n), 10)),
    drawing(
        "5,000 single normal draws",
        "replicate(n, rnorm(1))",
        lambda n: [rlike.rnorm(1).item() for _ in range(n)],
        loop,
    ),
    drawing(
        "5,000 t tests of 30 draws",
        "replicate(n, t.test(rnorm(30))$p.value)",
        lambda n: [rlike.t_test(rlike.rnorm(30)).p_value for _ in range(n)],
        loop,
    ),
]
