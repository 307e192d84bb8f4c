"""Densities, probabilities, quantiles and draws at random parameters, far tails included."""

import numpy as np

from scripts.differential.case import Case, call, variable
from scripts.differential.models import pick

PACKAGES = ()


def random_distribution(rng):
    """A distribution's name and its parameters."""

    def positive(high=None):
        return float(f"{10 ** rng.uniform(-1, high or pick(rng, 2.5, 2.5, 5)):.3g}")

    def count(most):
        return int(rng.integers(1, pick(rng, 12, most)))

    place, rare = round(rng.normal(0, 3), 2), float(f"{10 ** rng.uniform(-5, -2):.2g}")
    chance = pick(rng, *[round(rng.uniform(0.01, 0.99), 3)] * 3, 0.5, rare, 1 - rare)
    white, black = count(900), count(900)
    parameters = {
        **{name: [place, positive()] for name in ("norm", "logis", "cauchy")},
        **{name: [positive()] for name in ("exp", "t", "chisq", "pois")},
        **{name: [positive(), positive()] for name in ("gamma", "beta", "f")},
        "unif": [place, place + positive()],
        "lnorm": [place, positive(high=0.5)],
        "weibull": [positive(high=1), positive()],
        "binom": [count(5000), chance],
        "geom": [chance],
        "nbinom": [positive(), chance],
        "hyper": [white, black, int(rng.integers(1, white + black))],
    }
    name = pick(rng, *parameters)
    return name, parameters[name]


def quantiles_r_gets_right(name, parameters, lower_tail):
    """How many digits into the tail. R works from 1 - p for some, and so loses the far tail."""
    if name == "f" and min(parameters) < 1:
        return 0
    lossy = name == ("f" if lower_tail else "hyper") or (name == "t" and parameters[0] < 1)
    return 3 if lossy else 40


def generate(rng):
    name, parameters = random_distribution(rng)
    flags = {"lower_tail": pick(rng, None, False), "log_p": pick(rng, None, None, True)}
    depth = quantiles_r_gets_right(name, parameters, flags["lower_tail"] is None)
    p = np.append(rng.uniform(0.02, 0.98, 3), 10 ** -rng.uniform(1, max(depth, 1), 2))
    case = Case(p=np.log(p) if flags["log_p"] else p, anywhere=10 ** rng.uniform(-8, 8, 3))
    points = [variable("anywhere")]
    if depth:
        points.append(case.assign("q", call(f"q{name}", variable("p"), *parameters, **flags)))
        case.show(points[-1])
    x = case.assign("x", call("signif", call("c", *points), 4))
    case.show(call(f"p{name}", x, *parameters, **flags))
    case.show(call(f"d{name}", x, *parameters, log=flags["log_p"]))
    return case
