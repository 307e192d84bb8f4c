"""R's family objects."""

from dataclasses import dataclass
from typing import Any

import numpy as np

from rlike.base.protocol import render
from rlike.base.registry import FUNCTIONS, generic, r_function
from rlike.base.values.conversion import as_doubles, as_number
from rlike.base.values.lists import Record
from rlike.base.values.scalars import NA
from rlike.base.values.vector import Vector
from rlike.errors import RValueError
from rlike.formatting.numbers import format_number
from rlike.models.glm.links import link_name, mapped
from rlike.numerics import exponential_families as errors
from rlike.numerics.links import LINKS


@dataclass(eq=False, repr=False)
class Family(Record):
    """A distribution and a link. `dispersion` is NA where it is estimated."""

    family: str
    link: str
    errors: errors.Errors
    dispersion: float = NA
    r_class = ("family",)
    r_fields = (
        *("family", "link", "linkfun", "linkinv", "variance", "dev.resids", "aic", "mu.eta"),
        *("validmu", "valideta", "dispersion"),
    )

    def __post_init__(self) -> None:
        self.link = link_name(self.link)

    @property
    def has_likelihood(self) -> bool:
        """False for the quasi families."""
        return not self.family.startswith("quasi")

    @property
    def has_fixed_dispersion(self) -> bool:
        """True for the binomial and Poisson families."""
        return self.dispersion is not NA

    @property
    def counts_dispersion(self) -> bool:
        """Whether `logLik` counts the dispersion as a parameter."""
        return not (self.has_fixed_dispersion or isinstance(self.errors, errors.NegativeBinomial))

    def dev_resids(self, y: Any, mu: Any, wt: Any) -> Any:
        """Each observation's part of the deviance."""
        observed, means = np.broadcast_arrays(as_doubles(y, "y"), as_doubles(mu, "mu"))
        with np.errstate(all="ignore"):
            return Vector(as_doubles(wt, "wt") * self.errors.unit_deviances(observed)(means))

    def aic(self, y: Any, n: Any = 1, mu: Any = None, wt: Any = 1, dev: Any = None) -> float:
        """Minus twice the log-likelihood, plus 2 if a dispersion is estimated from `dev`."""
        if not self.has_likelihood:
            return NA
        given = {"y": y, "wt": wt, "n": n, "mu": mu}
        *data, means = np.broadcast_arrays(*(as_doubles(x, name) for name, x in given.items()))
        deviance = as_number(dev, "dev") if self.counts_dispersion else NA
        with np.errstate(all="ignore"):
            return float(self.errors.criterion(errors.Response(*data), means, deviance))

    def validmu(self, mu: Any) -> bool:
        """Whether these means are possible."""
        return self.errors.allows(as_doubles(mu, "mu"))

    def valideta(self, eta: Any) -> bool:
        """Whether the link allows this linear predictor."""
        return LINKS[self.link].allows(as_doubles(eta, "eta"))

    def linkfun(self, mu: Any) -> Any:
        """The linear predictor of a mean."""
        return mapped(LINKS[self.link].forward, mu)

    def linkinv(self, eta: Any) -> Any:
        """The mean of a linear predictor."""
        with np.errstate(all="ignore"):
            return mapped(lambda values: LINKS[self.link].inverse(values)[0], eta)

    def mu_eta(self, eta: Any) -> Any:
        """The derivative of the mean."""
        with np.errstate(all="ignore"):
            return mapped(lambda values: LINKS[self.link].inverse(values)[1], eta)

    def variance(self, mu: Any) -> Any:
        """The variance function."""
        return mapped(self.errors.variance, mu)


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
