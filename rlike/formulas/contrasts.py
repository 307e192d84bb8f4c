"""Contrast matrices, and the contrasts that a factor takes."""

from typing import Any

import numpy as np

from rlike.base.language.evaluation import caller_scope
from rlike.base.registry import as_r, r_function
from rlike.base.values.array import Array
from rlike.base.values.conversion import as_doubles, as_number, as_texts, as_vector
from rlike.base.values.factor import Factor, to_factor
from rlike.base.values.vector import Vector
from rlike.errors import RTypeError, RValueError
from rlike.formulas.limits import check_columns
from rlike.formulas.polynomials import orthogonal_powers
from rlike.numerics.qr import factorise
from rlike.settings import settings

_MAX_POLYNOMIAL_LEVELS = 95


def _levels(n: Any) -> list[str]:
    given = as_vector(n)
    is_count = len(given) == 1 and given.type != "character"
    count = int(as_number(n, "n")) if is_count else len(given)
    if count < 2:
        raise RValueError("not enough degrees of freedom to define contrasts")
    check_columns(count, "a contrast matrix")
    return [str(i + 1) for i in range(count)] if is_count else as_texts(given)


def _indicators(levels: list[str]) -> Array:
    return Array(np.eye(len(levels)), None, (levels, levels))


@r_function("contr.treatment")
def contr_treatment(n: Any, base: int = 1, contrasts: bool = True) -> Array:
    """R's `contr.treatment`: each level against the `base` level.

    >>> contr_treatment(2)
      2
    1 0
    2 1
    """
    levels, dropped = _levels(n), int(as_number(base, "base"))
    if not 1 <= dropped <= len(levels):
        raise RValueError("baseline group number out of range")
    return _indicators(levels).r(drop=False)[:, -dropped] if contrasts else _indicators(levels)


@r_function("contr.SAS")
def contr_SAS(n: Any, contrasts: bool = True) -> Array:
    """R's `contr.SAS`: each level against the last.

    >>> contr_SAS(2)
      1
    1 1
    2 0
    """
    return contr_treatment(n, len(_levels(n)), contrasts)


@r_function("contr.sum")
def contr_sum(n: Any, contrasts: bool = True) -> Array:
    """R's `contr.sum`: effects that sum to zero.

    >>> contr_sum(2)
      [,1]
    1    1
    2   -1
    """
    levels = _levels(n)
    values = np.vstack([np.eye(len(levels) - 1), np.full(len(levels) - 1, -1)])
    return Array(values, None, (levels, None)) if contrasts else _indicators(levels)


@r_function("contr.helmert")
def contr_helmert(n: Any, contrasts: bool = True) -> Array:
    """R's `contr.helmert`: each level against the mean of those before it.

    >>> contr_helmert(2)
      [,1]
    1   -1
    2    1
    """
    levels = _levels(n)
    row, column = np.indices((len(levels), len(levels) - 1))
    values = np.where(row <= column, -1, np.where(row == column + 1, row, 0))
    return Array(values, "double", (levels, None)) if contrasts else _indicators(levels)


@r_function("contr.poly")
def contr_poly(n: Any, scores: Any = None, contrasts: bool = True) -> Array:
    """R's `contr.poly`: orthogonal polynomials in the levels' scores.

    >>> contr_poly(2)
                 .L
    [1,] -0.7071068
    [2,]  0.7071068
    """
    count = len(_levels(n))
    if count > _MAX_POLYNOMIAL_LEVELS:
        raise RValueError(
            "orthogonal polynomials cannot be represented accurately enough for "
            f"{count - 1} degrees of freedom"
        )
    points = np.arange(1.0, count + 1) if scores is None else as_doubles(scores, "scores")
    if len(points) != count or len(set(points)) != count:
        raise RValueError("'scores' must be one different number for each level")
    values = orthogonal_powers(points, count - 1).basis
    names = [f"^{degree}" for degree in range(count)]
    if contrasts:
        return Array(values[:, 1:], None, (None, [".L", ".Q", ".C", *names[4:]][: count - 1]))
    return Array(np.column_stack([np.ones(count), values[:, 1:]]), None, (None, names))


def as_coded_factor(x: Any) -> Factor:
    """A logical, text or factor variable as the factor that a design codes."""
    if isinstance(x, Vector) and x.type == "logical":
        return Factor(x.values + 1, ("FALSE", "TRUE"))
    return to_factor(x)


def contrast_rule(x: Factor) -> str | Array:
    """A factor's own contrasts, or the name of the default ones."""
    rule = x.attrs.get("contrasts", settings.contrasts[x.ordered])
    return rule.item() if isinstance(rule, Vector) else rule


def contrast_matrix(rule: str | Array, levels: Any) -> Array:
    """The matrix that a rule gives for these levels."""
    if isinstance(rule, str):
        names = Vector(["NA" if level is None else level for level in levels], "character")
        return as_r(caller_scope().function(rule)(names))
    return rule


def checked_rule(x: Factor, value: Any, how_many: int | None = None) -> str | Array:
    """A name, a function or a matrix as a factor's contrasts. Missing columns are filled in."""
    count = len(x.levels)
    if count < 2:
        raise RValueError("contrasts can be applied only to factors with 2 or more levels")
    value = as_r(value(Vector(x.levels, "character")) if callable(value) else value)
    if isinstance(value, Vector) and value.type == "character":
        return str(value.item())
    values = as_doubles(value, "contrasts")
    values = values.reshape(len(values), -1)
    if len(values) != count:
        raise RValueError("wrong number of contrast matrix rows")
    wanted, given = count - 1 if how_many is None else how_many, values.shape[1]
    names = value.names_along(1) if isinstance(value, Array) else None
    if given < wanted:
        qr = factorise(np.column_stack([np.ones(count), values]))
        if qr.rank != given + 1:
            raise RValueError("singular contrast matrix")
        values = np.column_stack([values, qr.qy(np.eye(count))[:, given + 1 :]])
        names = names and names + [""] * (count - 1 - given)
    return Array(values[:, :wanted], None, (x.levels, names and names[:wanted]))


def _factor_argument(x: Any) -> Factor:
    x = as_r(x)
    if not isinstance(x, Factor) and getattr(x, "type", None) != "logical":
        raise RTypeError("contrasts apply only to factors")
    return as_coded_factor(x)


@r_function("contrasts")
def contrasts(x: Any, contrasts: bool = True) -> Array:
    """R's `contrasts`: the matrix that codes a factor.

    >>> contrasts(c(True, False))
          TRUE
    FALSE    0
    TRUE     1
    """
    factor = _factor_argument(x)
    if not contrasts:
        return _indicators(list(factor.levels))
    return contrast_matrix(contrast_rule(factor), factor.levels)


@r_function("contrasts<-")
def set_contrasts(x: Any, value: Any, how_many: int | None = None) -> Factor:
    """R's `contrasts(x) <- value`, on a copy.

    >>> contrasts(set_contrasts(c(True, False), contr_sum(2)))
          [,1]
    FALSE    1
    TRUE    -1
    """
    factor = _factor_argument(x)
    count = None if how_many is None else int(as_number(how_many, "how.many"))
    attrs = {} if value is None else {"contrasts": checked_rule(factor, value, count)}
    return Factor(factor.values, factor.levels, factor.ordered, factor.labels, attrs)
