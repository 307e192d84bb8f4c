"""MASS's multivariate normal draws."""

from typing import Any

import numpy as np

from rlike.base.functions.matrices.construction import as_matrix
from rlike.base.functions.matrices.margins import scale
from rlike.base.functions.matrices.spectra import eigen, svd
from rlike.base.registry import r_function
from rlike.base.values.array import Array
from rlike.base.values.conversion import as_doubles, as_number, as_vector
from rlike.base.values.vector import Vector
from rlike.errors import RTypeError, RValueError
from rlike.stats.random.arguments import draw_count
from rlike.stats.random.continuous import rnorm


@r_function("mvrnorm", package="MASS")
def mvrnorm(
    n: Any = 1, mu: Any = ..., Sigma: Any = ..., tol: Any = 1e-6, empirical: bool = False
) -> Any:
    """MASS's `mvrnorm`: a row for each draw. With `empirical`, the sample has just these moments.

    >>> set_seed(1); mvrnorm(1, c(a=0, b=10), matrix(c(2, 1, 1, 2), 2))
             a          b
    -0.8971015  9.3626093
    """
    if mu is ... or Sigma is ...:
        raise RTypeError("mvrnorm() needs both 'mu' and 'Sigma'")
    count, centre, covariance = draw_count(as_number(n, "n")), as_vector(mu), as_matrix(Sigma)
    size = len(centre)
    if covariance.shape != (size, size):
        raise RValueError("incompatible arguments")
    spectrum = eigen(covariance, symmetric=True)
    variances = as_doubles(spectrum.values)
    if variances[-1] < -as_number(tol, "tol") * abs(variances[0]):
        raise RValueError("'Sigma' is not positive definite")
    draws = Array(rnorm(count * size).values.reshape(count, size, order="F"))
    if empirical:
        centred = scale(draws, True, False)
        draws = scale(centred @ svd(centred, nu=0).v, False, True)
    root = Array(as_doubles(spectrum.vectors) * np.sqrt(np.maximum(variances, 0)))
    values = (root @ Array(draws.values.T)).values.T + as_doubles(centre, "mu")
    names = covariance.dimnames[0] if centre.labels is None else centre.labels
    return (
        Vector(values[0], "double", names) if count == 1 else Array(values, "double", (None, names))
    )
