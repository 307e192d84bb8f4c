"""Random survival times for the frames of `random_model`."""

import numpy as np

from scripts.differential.models import Model, chance, pick, random_model


def survival_model(rng: np.random.Generator, **options) -> Model:
    """A model whose frame also has `entry`, `time`, `status`, the stratum `s` and the `subject`."""
    model = random_model(rng, rows=(40, 200), **options)
    frame, n = model.frame, len(model.frame)
    time = rng.exponential(size=n) * np.exp(-0.6 * model.signal)
    entry = time * rng.random(n) * (rng.random(n) < 0.6)
    if per_unit := pick(rng, 0, 0, 100, 8):
        time, entry = np.ceil(time * per_unit), np.floor(entry * per_unit)
    unit, dead = pick(rng, 1, 1, 0.1, 365.25), rng.random(n) < rng.uniform(0.5, 1.05)
    frame["entry"], frame["time"] = entry * unit, time * unit
    frame["status"] = pick(rng, dead, dead.astype(int), dead + 1.0)
    frame["s"] = pick(
        rng, rng.integers(1, 4, n), np.array(["left", "right"])[rng.integers(2, size=n)]
    )
    frame["subject"], frame["o"] = rng.integers(1, n // 2, n), rng.normal(size=n) / 3
    if chance(rng, 0.1):
        frame["time"] = frame["time"].mask(rng.random(n) < 0.03)
    return model


def response(counting: bool) -> str:
    return "Surv(entry, time, status)" if counting else "Surv(time, status)"
