"""Variance inflation factors, generalized as in Fox and Monette (1992)."""

from typing import Any

import numpy as np

from rlike.base.registry import r_function
from rlike.base.values.array import Array
from rlike.base.values.vector import Vector
from rlike.errors import RValueError, warn
from rlike.models.inference.estimates import estimates_of, is_aliased, term_positions


@r_function("vif", package="car")
def vif(mod: Any) -> Any:
    """R's `car::vif`: a vector, or a table of GVIF if a term has several columns.

    >>> vif(lm("mpg ~ wt + hp", data=data("mtcars")))
          wt       hp
    1.766625 1.766625
    """
    if is_aliased(mod):
        raise RValueError("there are aliased coefficients in the model")
    names, _, covariance = estimates_of(mod)
    positions = term_positions(mod, names)
    first = len(positions.pop(-1, []))
    if not first:
        warn("No intercept: vifs may not be sensible.")
    if len(positions) < 2:
        raise RValueError("model contains fewer than 2 terms")
    spreads = np.sqrt(np.diag(covariance))[first:]
    correlation = covariance[first:, first:] / np.outer(spreads, spreads)
    inverse = np.linalg.inv(correlation)
    blocks = [np.ix_(*[np.subtract(own, first)] * 2) for own in positions.values()]
    values = np.array([np.linalg.det(correlation[block] @ inverse[block]) for block in blocks])
    labels = [mod.design.terms.labels[number] for number in positions]
    df = np.array(list(map(len, positions.values())))
    if (df == 1).all():
        return Vector(values, None, labels)
    table = np.column_stack([values, df, values ** (1 / (2 * df))])
    return Array(table, None, (labels, ("GVIF", "Df", "GVIF^(1/(2*Df))")))
