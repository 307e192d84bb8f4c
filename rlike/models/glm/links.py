"""Links by name. R takes a bare name, as in `binomial(probit)`, so each link is a function too."""

from typing import Any

import numpy as np

from rlike.base.language.calls import argument_nodes
from rlike.base.registry import entry_of, r_function
from rlike.base.values.conversion import as_atomic, as_doubles, like_inputs
from rlike.errors import RValueError
from rlike.numerics.links import LINKS, ArrayMap
from rlike.syntax.tree import Name


def mapped(function: ArrayMap, x: Any) -> Any:
    """A function of each number in `x`, with the names and shape of `x`."""
    values = as_doubles(x)
    results = np.where(np.isnan(values), values, function(values))  # NA stays NA
    return like_inputs(as_atomic(x).with_values(results, "double"), x)


def link_name(link: Any) -> str:
    """The link that a family's argument names."""
    if entry := entry_of(link):
        name = entry.name
    elif isinstance(link, str) or getattr(link, "type", None) == "character":
        name = str(as_atomic(link).item())
    else:  # as in R, the name counts and not its value, which is often an earlier fit
        written = argument_nodes().get("link")
        name = written.id if isinstance(written, Name) else type(link).__name__
    if name not in LINKS:
        raise RValueError(f"‘{name}’ link not recognised")
    return name


def _of_probabilities(link: str, p: Any) -> Any:
    values = as_doubles(p, "p")
    if ((values <= 0) | (values >= 1)).any():  # R's packages disagree about these
        raise RValueError(f"{link}() needs probabilities strictly between 0 and 1")
    return mapped(LINKS[link].forward, p)


@r_function("logit", package="car")
def logit(p: Any) -> Any:
    """R's `logit` link: the log of the odds.

    >>> binomial(link=logit).link, logit(0.5)
    ('logit', 0.0)
    """
    return _of_probabilities("logit", p)


@r_function("probit")
def probit(p: Any) -> Any:
    """R's `probit` link: the normal quantile.

    >>> binomial(probit).link
    'probit'
    """
    return _of_probabilities("probit", p)


@r_function("cloglog")
def cloglog(p: Any) -> Any:
    """R's `cloglog` link: `log(-log(1 - p))`.

    >>> binomial(cloglog).link
    'cloglog'
    """
    return _of_probabilities("cloglog", p)


@r_function("cauchit")
def cauchit(p: Any) -> Any:
    """R's `cauchit` link: the Cauchy quantile.

    >>> binomial(cauchit).link
    'cauchit'
    """
    return _of_probabilities("cauchit", p)


@r_function("inverse")
def inverse(mu: Any) -> Any:
    """R's `inverse` link: `1 / mu`.

    >>> Gamma(link=inverse).link
    'inverse'
    """
    if as_doubles(mu, "mu").ndim > 1:
        raise RValueError("inverse() is a link function; to invert a matrix, use solve()")
    return mapped(LINKS["inverse"].forward, mu)
