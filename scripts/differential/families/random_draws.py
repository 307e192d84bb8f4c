"""Interleaved draws from every generator. One stray read of the stream spoils all that follow."""

from scripts.differential.case import Case, call, variable
from scripts.differential.families.distributions import random_distribution
from scripts.differential.models import pick

PACKAGES = ("MASS",)


def random_sample(rng, case, name):
    population = int(rng.integers(2, pick(rng, 10, 400, 100_000)))
    replace, weights = bool(rng.random() < 0.5), None
    if population < 400 and rng.random() < 0.6:
        case.data[name] = pick(rng, rng.random(population), rng.integers(1, 4, population) * 1.0)
        weights = variable(name)
    size = int(rng.integers(1, min(population, 3000) + 1))
    return call("sample", population, size, replace, prob=weights)


def random_normals(rng, case, name):
    root = rng.normal(size=(size := int(rng.integers(1, 5)), size))
    case.data[name] = root @ root.T
    count, means = int(rng.integers(6, 20)), list(range(size))
    return call("mvrnorm", count, means, variable(name), empirical=pick(rng, None, True))


def random_draws(rng, case, name):
    distribution, parameters = random_distribution(rng)
    return call(f"r{distribution}", pick(rng, 1, 7, 300, 2000), *parameters)


def generate(rng):
    case = Case()
    kind = pick(rng, "Rejection", "Rejection", "Rejection", "Rounding")
    case.assign(
        "nothing", call("set.seed", int(rng.integers(-(2**31) + 1, 2**31)), sample_kind=kind)
    )
    for step in range(6):
        draws = pick(rng, random_sample, random_normals, *[random_draws] * 4)(rng, case, f"v{step}")
        case.show(call("tail", call("c", draws), 4))
    case.assign("nothing", call("set.seed", 1, sample_kind="default"))
    return case
