"""What plots compute: round numbers, axis ticks, histogram cells, box statistics, bar positions."""

import numpy as np

from scripts.differential.case import Case, call, variable
from scripts.differential.models import chance, pick

PACKAGES = ()


def sample(rng):
    scale = 10.0 ** rng.integers(-6, 9)
    x = pick(rng, rng.normal, rng.exponential, rng.uniform)(size=pick(rng, 1, 2, 5, 20, 150))
    x = x + pick(rng, 0, 0, -3, 50, 2000)
    if chance(rng, 0.5):
        x = x.round(pick(rng, 0, 1, 2))
    if len(x) > 2 and chance(rng, 0.2):
        x[0] = np.nan
    return x * scale


def generate(rng):
    spread = np.exp(rng.normal(rng.normal(0, 4), pick(rng, 0.2, 1, 2, 6), 5))
    case, x = Case(x=sample(rng), y=spread, m=rng.integers(1, 9, (3, 2)) + 0.5), variable("x")
    case.add("pdf(NULL)", "pdf(None)")
    case.show(call("pretty", x, n=pick(rng, None, 1, 2, 10, 30)))
    breaks = pick(rng, None, None, 3, 25, "FD", "Scott")
    if np.isfinite(case.data["x"]).sum() > 1:
        case.show(call("hist", x, breaks=breaks, right=pick(rng, None, False), plot=False))
    case.show(call("boxplot", x, variable("y"), range=pick(rng, None, 0, 0.5), plot=False))
    case.show(case.assign("scores", call("qqnorm", x, plot_it=False)))
    case.show(call("barplot", variable("m"), beside=chance(rng, 0.5), width=[1, 2], plot=False))
    for values, log in ((x, None), (variable("y"), "y")):
        case.assign("drawn", call("plot", values, log=log))
        case.show(call("par", "usr"))
        case.show(case.assign("ticks", call("axis", 2)))
    case.show(call("dev.off"))
    return case
