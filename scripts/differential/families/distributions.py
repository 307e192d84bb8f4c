"""Densities, probabilities, quantiles and draws at random parameters, far tails included."""

import numpy as np

from scripts.differential.case import Case, call, variable
from scripts.differential.models import pick

PACKAGES = ()


def random_distribution(rng):
    """A distribution's name and its parameters."""

    def positive(low=-1.0, high=2.5):
        return float(f"{10 ** rng.uniform(low, high):.3g}")

    def count(most):
        return int(rng.integers(1, pick(rng, 12, most)))

    place, chance = round(rng.normal(0, 3), 2), round(rng.uniform(0.01, 0.99), 3)
    white, black = count(900), count(900)
    parameters = {
        **{name: [place, positive()] for name in ("norm", "logis", "cauchy")},
        **{name: [positive()] for name in ("exp", "t", "chisq", "pois")},
        **{name: [positive(), positive()] for name in ("gamma", "beta")},
        "f": [positive(low=0), positive(low=0)],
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


def generate(rng):
    name, parameters = random_distribution(rng)
    flags = {"lower_tail": pick(rng, None, False), "log_p": pick(rng, None, None, True)}
    # R works from 1 - p, and so loses the far tail: the lower one of qf, the upper one of qhyper,
    # and that of qt below one degree of freedom.
    lossy = name == ("f" if flags["lower_tail"] is None else "hyper")
    lossy |= name == "t" and parameters[0] < 1
    depth = 3 if lossy else 40
    p = np.append(rng.uniform(0.02, 0.98, 3), 10 ** -rng.uniform(1, depth, 2))
    case = Case(p=np.log(p) if flags["log_p"] else p)
    case.show(x := case.assign("x", call(f"q{name}", variable("p"), *parameters, **flags)))
    x = case.assign("x", call("signif", x, 4))
    case.show(call(f"p{name}", x, *parameters, **flags))
    case.show(call(f"d{name}", x, *parameters, log=flags["log_p"]))
    return case
