"""R's family objects."""

from dataclasses import dataclass
from typing import Any

import numpy as np

from rlike.base.protocol import render
from rlike.base.registry import FUNCTIONS, entry_of, generic, r_function
from rlike.base.values.conversion import as_atomic, as_doubles, as_number, as_texts, like_inputs
from rlike.base.values.lists import Record
from rlike.base.values.scalars import NA
from rlike.errors import RValueError
from rlike.formatting.numbers import format_number
from rlike.numerics import exponential_families as errors
from rlike.numerics.links import LINKS, ArrayMap


def _elementwise(function: ArrayMap, x: Any) -> Any:
    values = as_doubles(x)
    return like_inputs(as_atomic(x).with_values(function(values), "double"), x)


@dataclass(eq=False, repr=False)
class Family(Record):
    """A distribution and a link. `dispersion` is NA where it is estimated."""

    family: str
    link: str
    errors: errors.Gaussian
    dispersion: float = NA
    r_class = ("family",)
    r_fields = ("family", "link", "linkfun", "linkinv", "variance", "mu.eta", "dispersion")

    def __post_init__(self) -> None:
        entry = entry_of(self.link)  # R takes `link = log` for "log"
        self.link = as_texts(self.link)[0] if entry is None else entry.name
        if self.link not in LINKS:
            raise RValueError(f"‘{self.link}’ link not recognised")

    @property
    def has_likelihood(self) -> bool:
        """False for the quasi families."""
        return not self.family.startswith("quasi")

    @property
    def has_fixed_dispersion(self) -> bool:
        """True for the binomial and Poisson families."""
        return self.dispersion is not NA

    def linkfun(self, mu: Any) -> Any:
        """The linear predictor of a mean."""
        return _elementwise(LINKS[self.link].forward, mu)

    def linkinv(self, eta: Any) -> Any:
        """The mean of a linear predictor."""
        with np.errstate(over="ignore"):
            return _elementwise(LINKS[self.link].inverse, eta)

    def mu_eta(self, eta: Any) -> Any:
        """The derivative of the mean."""
        return _elementwise(LINKS[self.link].slope, eta)

    def variance(self, mu: Any) -> Any:
        """The variance function."""
        return _elementwise(self.errors.variance, mu)


@render.register(Family)
def _family_lines(x: Family) -> list[str]:
    return ["", f"Family: {x.family} ", f"Link function: {x.link} ", ""]


@generic("family")
def family(object: Any) -> Any:
    """R's `family`: of a fit, or from a family's function or name.

    >>> family(glm("am ~ wt", binomial, data("mtcars"))).link
    'logit'
    """
    if getattr(object, "type", None) == "character":
        entry = FUNCTIONS.get(object.item().replace("_", "."))
        object = entry.function if entry and entry.function.__module__ == __name__ else None
    result = object() if callable(object) else object
    if not isinstance(result, Family):
        raise RValueError("'family' not recognized")
    return result


@r_function("gaussian")
def gaussian(link: Any = "identity") -> Family:
    """R's `gaussian` family.

    >>> gaussian("log").linkinv(0)
    1.0
    """
    return Family("gaussian", link, errors.Gaussian())


@r_function("binomial")
def binomial(link: Any = "logit") -> Family:
    """R's `binomial` family: for 0/1, logical, factor, proportion and two-column responses.

    >>> binomial().linkinv(0)
    0.5
    """
    return Family("binomial", link, errors.Binomial(), 1.0)


@r_function("poisson")
def poisson(link: Any = "log") -> Family:
    """R's `poisson` family.

    >>> poisson().variance(3)
    3.0
    """
    return Family("poisson", link, errors.Poisson(), 1.0)


@r_function("Gamma")
def Gamma(link: Any = "inverse") -> Family:
    """R's `Gamma` family.

    >>> Gamma().linkfun(4)
    0.25
    """
    return Family("Gamma", link, errors.GammaErrors())


@r_function("inverse.gaussian")
def inverse_gaussian(link: Any = "1/mu^2") -> Family:
    """R's `inverse.gaussian` family.

    >>> inverse_gaussian().variance(2)
    8.0
    """
    return Family("inverse.gaussian", link, errors.InverseGaussian())


@r_function("quasibinomial")
def quasibinomial(link: Any = "logit") -> Family:
    """R's `quasibinomial` family: binomial, with an estimated dispersion.

    >>> quasibinomial().dispersion
    NA
    """
    return Family("quasibinomial", link, errors.Binomial())


@r_function("quasipoisson")
def quasipoisson(link: Any = "log") -> Family:
    """R's `quasipoisson` family: Poisson, with an estimated dispersion.

    >>> quasipoisson().link
    'log'
    """
    return Family("quasipoisson", link, errors.Poisson())


@r_function("negative.binomial", package="MASS")
def negative_binomial(theta: float, link: Any = "log") -> Family:
    """R's `MASS::negative.binomial` family, for a known `theta`.

    >>> negative_binomial(2).family
    'Negative Binomial(2)'
    """
    theta = as_number(theta, "theta")
    name = f"Negative Binomial({format_number(round(theta, 4))})"
    return Family(name, link, errors.NegativeBinomial(theta))
