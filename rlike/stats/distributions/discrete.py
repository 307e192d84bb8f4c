"""The d, p and q functions of the distributions of counts."""

from typing import Any

import numpy as np

from rlike.base.registry import r_function
from rlike.errors import RValueError
from rlike.numerics.distributions.discrete import (
    Binomial,
    Geometric,
    Hypergeometric,
    NegativeBinomial,
    Poisson,
)
from rlike.stats.distributions.evaluation import Family, density, probability, quantile


def is_by_mean(prob: Any, mu: Any) -> bool:
    """Which of its two alternative parameters a negative binomial distribution is given."""
    if prob is ... and mu is ...:
        raise RValueError('argument "prob" is missing, with no default')
    if prob is not ... and mu is not ...:
        raise RValueError("'prob' and 'mu' both specified")
    return prob is ...


def _nbinom(size: Any, prob: Any, mu: Any) -> Family:
    if is_by_mean(prob, mu):
        return NegativeBinomial.by_mean, size, mu
    return NegativeBinomial.by_prob, size, prob


def _rounded_urn(*balls: np.ndarray) -> Hypergeometric:
    return Hypergeometric(*map(np.rint, balls))


@r_function("dbinom")
def dbinom(x: Any, size: Any, prob: Any, log: Any = False) -> Any:
    """R's `dbinom`: the binomial probability of a count.

    >>> show(dbinom(3, 10, 0.3))
    [1] 0.2668279
    """
    return density(x, (Binomial, size, prob), log)


@r_function("pbinom")
def pbinom(q: Any, size: Any, prob: Any, lower_tail: Any = True, log_p: Any = False) -> Any:
    """R's `pbinom`: the binomial distribution function.

    >>> show(pbinom(3, 10, 0.3))
    [1] 0.6496107
    """
    return probability(q, (Binomial, size, prob), lower_tail, log_p)


@r_function("qbinom")
def qbinom(p: Any, size: Any, prob: Any, lower_tail: Any = True, log_p: Any = False) -> Any:
    """R's `qbinom`: the binomial quantile function.

    >>> show(qbinom(0.9, 10, 0.3))
    [1] 5
    """
    return quantile(p, (Binomial, size, prob), lower_tail, log_p)


@r_function("dpois")
def dpois(x: Any, lambda_: Any, log: Any = False) -> Any:
    """R's `dpois`: the Poisson probability of a count.

    >>> show(dpois(2, 3.5))
    [1] 0.184959
    """
    return density(x, (Poisson, lambda_), log)


@r_function("ppois")
def ppois(q: Any, lambda_: Any, lower_tail: Any = True, log_p: Any = False) -> Any:
    """R's `ppois`: the Poisson distribution function.

    >>> show(ppois(2, 3.5))
    [1] 0.3208472
    """
    return probability(q, (Poisson, lambda_), lower_tail, log_p)


@r_function("qpois")
def qpois(p: Any, lambda_: Any, lower_tail: Any = True, log_p: Any = False) -> Any:
    """R's `qpois`: the Poisson quantile function.

    >>> show(qpois(0.9, 3.5))
    [1] 6
    """
    return quantile(p, (Poisson, lambda_), lower_tail, log_p)


@r_function("dgeom")
def dgeom(x: Any, prob: Any, log: Any = False) -> Any:
    """R's `dgeom`: the geometric probability of a count.

    >>> show(dgeom(2, 0.2))
    [1] 0.128
    """
    return density(x, (Geometric, prob), log)


@r_function("pgeom")
def pgeom(q: Any, prob: Any, lower_tail: Any = True, log_p: Any = False) -> Any:
    """R's `pgeom`: the geometric distribution function.

    >>> show(pgeom(2, 0.2))
    [1] 0.488
    """
    return probability(q, (Geometric, prob), lower_tail, log_p)


@r_function("qgeom")
def qgeom(p: Any, prob: Any, lower_tail: Any = True, log_p: Any = False) -> Any:
    """R's `qgeom`: the geometric quantile function.

    >>> show(qgeom(0.9, 0.2))
    [1] 10
    """
    return quantile(p, (Geometric, prob), lower_tail, log_p)


@r_function("dnbinom")
def dnbinom(x: Any, size: Any, prob: Any = ..., mu: Any = ..., log: Any = False) -> Any:
    """R's `dnbinom`: the negative binomial probability of a count.

    >>> show(dnbinom(2, 3, mu=4))
    [1] 0.1542215
    """
    return density(x, _nbinom(size, prob, mu), log)


@r_function("pnbinom")
def pnbinom(
    q: Any, size: Any, prob: Any = ..., mu: Any = ..., lower_tail: Any = True, log_p: Any = False
) -> Any:
    """R's `pnbinom`: the negative binomial distribution function.

    >>> show(pnbinom(2, 3, mu=4))
    [1] 0.3678824
    """
    return probability(q, _nbinom(size, prob, mu), lower_tail, log_p)


@r_function("qnbinom")
def qnbinom(
    p: Any, size: Any, prob: Any = ..., mu: Any = ..., lower_tail: Any = True, log_p: Any = False
) -> Any:
    """R's `qnbinom`: the negative binomial quantile function.

    >>> show(qnbinom(0.9, 3, mu=4))
    [1] 8
    """
    return quantile(p, _nbinom(size, prob, mu), lower_tail, log_p)


@r_function("dhyper")
def dhyper(x: Any, m: Any, n: Any, k: Any, log: Any = False) -> Any:
    """R's `dhyper`: the hypergeometric probability of a count.

    >>> show(dhyper(2, 10, 14, 8))
    [1] 0.1837394
    """
    return density(x, (Hypergeometric, m, n, k), log)


@r_function("phyper")
def phyper(q: Any, m: Any, n: Any, k: Any, lower_tail: Any = True, log_p: Any = False) -> Any:
    """R's `phyper`: the hypergeometric distribution function.

    >>> show(phyper(2, 10, 14, 8))
    [1] 0.2344865
    """
    return probability(q, (_rounded_urn, m, n, k), lower_tail, log_p)


@r_function("qhyper")
def qhyper(p: Any, m: Any, n: Any, k: Any, lower_tail: Any = True, log_p: Any = False) -> Any:
    """R's `qhyper`: the hypergeometric quantile function.

    >>> show(qhyper(0.9, 10, 14, 8))
    [1] 5
    """
    return quantile(p, (_rounded_urn, m, n, k), lower_tail, log_p)
