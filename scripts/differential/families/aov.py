"""aov on balanced and unbalanced designs, with tables of means and Tukey's comparisons."""

import itertools

import pandas as pd

from scripts.differential.case import Case, call, r_text, variable
from scripts.differential.models import LEVELS, chance, pick

PACKAGES = ()
DESIGNS = ("a", "a + b", "a * b", "b * a", "a + b + k", "k + a * b", "a * b * k", "a/b")


def experiment(rng):
    """Crossed factors, and a response rounded as measurements are, so that means end in 5."""
    levels = [rng.permutation(LEVELS)[: rng.integers(2, most)].tolist() for most in (5, 4, 3)]
    cells = list(itertools.product(*levels)) * int(rng.integers(2, 5))
    frame = pd.DataFrame(cells, columns=["a", "b", "k"])
    for name, own in zip(frame, levels):
        frame[name] = pd.Categorical(frame[name], own)
    noise = rng.normal(size=len(frame)) + frame["a"].cat.codes * rng.normal()
    frame["y"] = ((noise + pick(rng, 0, 8)) * pick(rng, 1, 7, 300)).round(pick(rng, 2, 4, 8))
    frame["w"] = rng.uniform(0.5, 3, len(frame))
    if chance(rng, 0.4):
        frame["y"] = frame["y"].mask(rng.random(len(frame)) < 0.08)
    return frame


def generate(rng):
    case, design = Case(d=experiment(rng)), pick(rng, *DESIGNS)
    weights = r_text("w") if chance(rng, 0.1) else None
    fit = case.assign("fit", call("aov", r_text(f"y ~ {design}"), variable("d"), weights=weights))
    case.show(fit)
    case.show(call("summary", fit))
    case.show(call("model.tables", fit, pick(rng, "means", "effects"), se=pick(rng, None, True)))
    options = {"ordered": pick(rng, None, True), "conf_level": pick(rng, None, 0.9, 0.975)}
    case.show(call("TukeyHSD", fit, which=pick(rng, None, "a"), **options))
    return case
