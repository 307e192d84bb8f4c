"""Orthogonal polynomials (Kennedy and Gentle 1980, pages 343-4)."""

import itertools
import math
from typing import Any, NamedTuple

import numpy as np

from rlike.base.registry import as_r, r_function
from rlike.base.values.array import Array
from rlike.base.values.conversion import as_doubles, as_number
from rlike.base.values.lists import RList, named_list
from rlike.base.values.operators import power
from rlike.base.values.vector import Vector
from rlike.errors import RValueError
from rlike.formulas.basis import basis_matrix
from rlike.formulas.limits import check_columns
from rlike.numerics.qr import factorise
from rlike.numerics.summation import mean_of, sum_of

_TOO_FEW_POINTS = "'degree' must be less than number of unique points"


class Polynomials(NamedTuple):
    """Orthonormal columns from degree 0, and the constants of their three-term recurrence."""

    basis: np.ndarray
    alpha: np.ndarray
    norm2: np.ndarray


def _powers(x: np.ndarray, degrees: range) -> np.ndarray:
    return np.column_stack([power(x, np.array(float(degree))) for degree in degrees])


def orthogonal_powers(x: np.ndarray, degree: int) -> Polynomials:
    """Orthogonalise the powers of the centred points, by QR."""
    centre = mean_of(x)
    centred = x - centre
    qr = factorise(_powers(centred, range(degree + 1)))
    if qr.rank < degree:
        raise RValueError(_TOO_FEW_POINTS)
    columns = qr.qy(np.eye(len(x), degree + 1) * np.diag(qr.compact)).T
    norm2 = np.array([sum_of(column * column) for column in columns])
    moments = np.array([sum_of(centred * (column * column)) for column in columns])
    alpha = (moments / norm2 + centre)[:degree]
    return Polynomials(columns.T / np.sqrt(norm2), alpha, np.append(1.0, norm2))


def _recurrence(x: np.ndarray, degree: int, coefs: Any) -> np.ndarray:
    alpha, norm2 = as_doubles(coefs["alpha"]), as_doubles(coefs["norm2"])
    columns = [np.zeros_like(x), np.ones_like(x)]
    for i in range(degree):
        columns.append((x - alpha[i]) * columns[-1] - norm2[i + 1] / norm2[i] * columns[-2])
    return np.column_stack(columns[2:]) / np.sqrt(norm2[2 : degree + 2])


def _of_one_variable(x: np.ndarray, degree: int, coefs: Any, raw: bool) -> tuple[np.ndarray, Any]:
    """The columns from degree 1, and the constants that reproduce them."""
    if raw:
        return _powers(x, range(1, degree + 1)), None
    if coefs is not None:
        return _recurrence(x, degree, coefs), coefs
    if not np.isfinite(x).all():
        raise RValueError("missing values are not allowed in 'poly'")
    if degree >= len(np.unique(x)):
        raise RValueError(_TOO_FEW_POINTS)
    basis, alpha, norm2 = orthogonal_powers(x, degree)
    return basis[:, 1:], named_list({"alpha": Vector(alpha), "norm2": Vector(norm2)})


def _exponents(variables: int, degree: int) -> list[tuple[int, ...]]:
    """Each way to share out at most `degree`, with the first variable's share running fastest."""
    shares = itertools.combinations_with_replacement(range(variables + 1), degree)
    exponents = [tuple(map(share.count, range(variables))) for share in shares]
    return sorted(exponents, key=lambda exponent: exponent[::-1])[1:]


@r_function("poly")
def poly(x: Any, *more: Any, degree: int = 1, coefs: Any = None, raw: bool = False) -> Array:
    """R's `poly`: orthogonal or raw polynomials in one variable or several.

    >>> poly(c(1, 2, 3), 2, raw=True).r[3, :]
    1 2
    3 9
    """
    given = [as_doubles(variable) for variable in (x, *more)]
    if len(given) == 2 and given[1].size == 1 and (coefs is None or "alpha" in dir(as_r(coefs))):
        degree = given.pop().item()
    degree = int(as_number(degree, "degree"))
    if degree < 1:
        raise RValueError("'degree' must be at least 1")
    variables = [column for values in given for column in values.reshape(len(values), -1).T]
    check_columns(degree, "poly()")
    check_columns(math.comb(len(variables) + degree, degree) - 1, "poly()", len(variables[0]))
    if len(variables) > 1:
        return _of_several_variables(variables, degree, as_r(coefs), raw)
    values, coefs = _of_one_variable(variables[0], degree, as_r(coefs), raw)
    attrs = {
        "coefs": coefs,
        "degree": Vector(np.arange(1, degree + 1)),
        "class": ["poly", "matrix"],
    }
    return basis_matrix(values, {name: value for name, value in attrs.items() if value is not None})


def _of_several_variables(variables: list[np.ndarray], degree: int, coefs: Any, raw: bool) -> Array:
    if len(set(map(len, variables))) > 1:
        raise RValueError("arguments must have the same length")
    known = [None] * len(variables) if coefs is None else list(coefs)
    bases, learned = zip(*(_of_one_variable(x, degree, c, raw) for x, c in zip(variables, known)))
    exponents = _exponents(len(variables), degree)
    columns = [
        math.prod(basis[:, share - 1] for basis, share in zip(bases, exponent) if share)
        for exponent in exponents
    ]
    attrs: dict[str, Any] = {"degree": Vector([sum(exponent) for exponent in exponents])}
    attrs |= ({} if raw else {"coefs": RList(learned)}) | {"class": ["poly", "matrix"]}
    names = [".".join(map(str, exponent)) for exponent in exponents]
    return basis_matrix(np.column_stack(columns), attrs, names)
