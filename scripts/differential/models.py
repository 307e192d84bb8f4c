"""Random frames and formulas, with what makes real ones awkward."""

from dataclasses import dataclass

import numpy as np
import pandas as pd

from scripts.differential.case import Code, r_text, variable

LEVELS = ("a", "B", "c", "Dd", "e 5", "low", "Z")
TRANSFORMS = ("log({})", "sqrt({})", "I({}^2)", "I(1/{})", "scale({})", "poly({}, 2)")


def pick(rng: np.random.Generator, *choices):
    """One of the choices, as it is: `rng.choice` would turn them into an array."""
    return choices[rng.integers(len(choices))]


def chance(rng: np.random.Generator, probability: float) -> bool:
    return bool(rng.random() < probability)


@dataclass
class Model:
    """A frame for the variable `d`, with the response `y`, and the terms of a model on it.

    `signal` is y's mean, standardised, for families that make a response of their own.
    """

    frame: pd.DataFrame
    terms: list[str]
    signal: np.ndarray
    intercept: bool = True
    offset: bool = False
    weights: bool = False
    subset: bool = False

    def formula(self, response: str = "y", terms: list[str] | None = None) -> Code:
        parts = list(self.terms if terms is None else terms) or ["1"]
        parts += ["offset(o)"] if self.offset else []
        return r_text(f"{response} ~ {' + '.join(parts)}{'' if self.intercept else ' - 1'}")

    def arguments(self) -> dict[str, Code | None]:
        """What a fitting function takes after the formula."""
        return {
            "data": variable("d"),
            "subset": r_text("u > 0.15") if self.subset else None,
            "weights": r_text("w") if self.weights else None,
        }


def random_model(
    rng: np.random.Generator,
    *,
    rows: tuple[int, int] = (20, 150),
    max_variables: int = 5,
    missing: bool = True,
    aliased: bool = True,
    wild_scales: bool = True,
) -> Model:
    """Numbers on scales from 1e-6 to 1e9, factors, text, logicals, interactions and transforms."""
    n = int(rng.integers(*rows))
    frame, terms, signal = pd.DataFrame(index=range(n)), [], np.zeros(n)
    for i in range(1, rng.integers(1, max_variables + 1) + 1):
        is_number = chance(rng, 0.6)
        name = f"x{i}" if is_number else f"g{i}"
        frame[name], effect = _numbers(rng, n, wild_scales) if is_number else _groups(rng, n)
        signal += effect * pick(rng, 0, 0.3, 1) * rng.normal()
        transformed = is_number and chance(rng, 0.3)
        terms.append(pick(rng, *TRANSFORMS).format(name) if transformed else name)
    terms += _interactions(rng, terms)
    if aliased and "x1" in frame and chance(rng, 0.15):
        frame["twice"] = 2 * frame["x1"]
        terms += ["twice"] if "x1" in terms else ["x1", "twice"]

    scale = _scale(rng, wild_scales)
    frame["y"] = (signal + rng.normal(size=n) + 3 * rng.normal()) * scale
    if missing and chance(rng, 0.3):
        for name in frame:
            if f"poly({name}, 2)" not in terms and frame[name].dtype != bool:
                frame[name] = frame[name].mask(rng.random(n) < 0.03)
    frame["o"] = rng.normal(size=n) * scale / 3
    frame["w"] = pick(rng, rng.uniform(0.2, 3, n), rng.integers(1, 5, n).astype(float))
    frame["u"] = rng.random(n)
    options = {name: chance(rng, 0.15) for name in ("offset", "weights", "subset")}
    return Model(frame, terms, signal / (signal.std() or 1), chance(rng, 0.9), **options)


def _scale(rng: np.random.Generator, wild: bool) -> float:
    return 10.0 ** rng.integers(-6, 10) if wild and chance(rng, 0.3) else 1.0


def _numbers(rng: np.random.Generator, n: int, wild_scales: bool):
    """Positive values, so that every transform applies, and their effect on the response."""
    values = pick(rng, rng.lognormal(0, 0.5, n), rng.uniform(1, 9, n), rng.integers(1, 12, n) * 1.0)
    return values * _scale(rng, wild_scales), (values - values.mean()) / values.std()


def _groups(rng: np.random.Generator, n: int):
    levels = rng.permutation(LEVELS)[: rng.integers(2, 5)]
    codes = rng.integers(len(levels), size=n)
    factor = pd.Categorical.from_codes(codes, levels.tolist(), ordered=chance(rng, 0.15))
    return pick(rng, factor, factor, levels[codes], codes == 0), rng.normal(size=4)[codes]


def _interactions(rng: np.random.Generator, terms: list[str]) -> list[str]:
    count = pick(rng, 0, 0, 1, 1, 2) if len(terms) > 1 else 0
    return [pick(rng, ":", "*").join(rng.permutation(terms)[:2]) for _ in range(count)]
