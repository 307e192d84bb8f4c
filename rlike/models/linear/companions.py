"""Lesser accessors of a linear model, and least squares on a bare matrix."""

from typing import Any

import numpy as np

from rlike.base.frames.frame import new_frame
from rlike.base.functions.arguments import as_count
from rlike.base.functions.matrices.construction import as_matrix
from rlike.base.printing.cells import counted
from rlike.base.protocol import dollar
from rlike.base.registry import as_r, generic, r_function
from rlike.base.values.array import Array
from rlike.base.values.conversion import as_doubles, as_number, as_vector
from rlike.base.values.lists import RList, named_list
from rlike.base.values.scalars import NA, Integer
from rlike.base.values.vector import Vector
from rlike.errors import RTypeError, RValueError, UnsupportedError, warn
from rlike.formulas.terms import Terms
from rlike.models.generics import fitted, no_method, sigma
from rlike.models.linear.model import LinearModel, qr_fields
from rlike.models.linear.rows import counted_rows
from rlike.numerics.least_squares import solve
from rlike.numerics.products import matrix_product
from rlike.numerics.qr import TOLERANCE, factorise
from rlike.stats.random.continuous import rnorm


def _linear(name: str, object: Any) -> LinearModel:
    if not isinstance(object, LinearModel):
        raise no_method(name, object)
    return object


@r_function("getCall")
def getCall(x: Any) -> Any:
    """R's `getCall`: the call that made a fit.

    >>> getCall(lm("y ~ 1", data=dict(y=c(1, 2))))
    lm(formula = y ~ 1, data = list(y = c(1, 2)))
    """
    return dollar(as_r(x), "call")


@generic("labels")
def labels(object: Any) -> Vector:
    """R's `labels`, of terms or of a linear model: the terms that it could estimate.

    >>> labels(terms("y ~ a * b"))
    [1] "a"   "b"   "a:b"
    """
    if isinstance(object, Terms):
        return Vector(object.labels, "character")
    fit = _linear("labels", object)
    numbers = dict.fromkeys(fit.design.assign[fit.solution.kept].tolist())
    return Vector([fit.terms.labels[number - 1] for number in numbers if number], "character")


@r_function("variable.names")
def variable_names(object: Any, full: bool = False) -> Vector:
    """R's `variable.names`: a linear model's columns. With `full`, the aliased ones follow.

    >>> variable_names(lm("dist ~ speed", data=data("cars")))
    [1] "(Intercept)" "speed"
    """
    solution = _linear("variable.names", object).solution
    columns = solution.pivot if full else solution.kept
    return Vector([object.design.names[j] for j in columns], "character")


@r_function("effects")
def effects(object: Any) -> Any:
    """R's `effects`: the response of a linear model, rotated by its QR decomposition.

    >>> effects(lm("y ~ 1", data=dict(y=c(3, 3, 3, 3)))).r[1]
    (Intercept)
             -6
    """
    values = _linear("effects", object).effects
    if values is None:
        raise RValueError("'object' has no 'effects' component")
    values.attrs = {"assign": object.assign, "class": "coef"}
    return values


@r_function("simulate")
def simulate(object: Any, nsim: int = 1) -> Any:
    """R's `simulate`, of a linear model: new responses, draw for draw. Call `set_seed` first.

    >>> dim(simulate(lm("dist ~ speed", data=data("cars")), 2))
    [1] 50  2
    """
    if _linear("simulate", object).r_class[0] not in ("lm", "aov"):
        raise UnsupportedError(f'simulate() of a "{object.r_class[0]}" is not supported')
    means, weights = fitted(object), object.frame.weights
    if weights is not None and (len(weights) != len(means) or not weights.all()):
        raise UnsupportedError("simulate() needs a positive weight for every row")
    spread = (
        sigma(object) if weights is None else np.sqrt(object.rss / object.df_residual / weights)
    )
    draws = range(1, as_count(nsim, "nsim") + 1)
    return new_frame(
        {f"sim_{i}": means + rnorm(len(means), 0, spread) for i in draws}, means.labels
    )


def _matrix_fit(x: Any, y: Any, weights: np.ndarray | None, tol: Any, singular_ok: bool) -> Any:
    design, response = as_r(x), as_vector(y)
    if not isinstance(design, Array) or design.values.ndim != 2:
        raise RTypeError("'x' must be a matrix")
    if len(response) != len(design) or (weights is not None and len(weights) != len(design)):
        raise RValueError("incompatible dimensions")
    if weights is not None and not (weights >= 0).all():
        raise RValueError("missing or negative weights not allowed")
    matrix, values, used = as_doubles(design), as_doubles(response, "y"), counted_rows(weights)
    roots = np.ones(len(values)) if weights is None else np.sqrt(weights)
    if not roots[used].size:
        raise RValueError("0 (non-NA) cases")
    tolerance = as_number(tol, "tol")
    solution = solve(matrix[used], values[used], roots[used], tolerance)
    if not singular_ok and solution.rank < matrix.shape[1]:
        raise RValueError("singular fit encountered")
    qr = solution.qr or factorise((matrix * roots[:, None])[used], tolerance)
    effects, estimates = qr.qty((values * roots)[used]), solution.coefficients[:, 0]
    errors = values - matrix_product(matrix, np.nan_to_num(estimates))
    errors[used] = qr.residuals(effects) / roots[used]
    names = design.names_along(1) or [f"x{j + 1}" for j in range(matrix.shape[1])]
    counted = design if roots.all() else design.take(np.flatnonzero(used))
    kept = [names[j] for j in solution.kept]
    return {
        "coefficients": Vector(np.where(np.isnan(estimates), NA, estimates), "double", names),
        "residuals": Vector(errors, "double", response.labels),
        "effects": Vector(effects, "double", kept + [""] * (len(effects) - len(kept))),
        "rank": Integer(qr.rank),
        "fitted.values": Vector(values - errors, "double", response.labels),
        "assign": design.attrs.get("assign"),
        "qr": qr_fields(qr, counted, tolerance),
        "df.residual": Integer(len(effects) - qr.rank),
    }


@r_function("lm.fit")
def lm_fit(x: Any, y: Any, *, tol: float = TOLERANCE, singular_ok: bool = True) -> RList:
    """R's `lm.fit`: least squares of one response on a design matrix.

    >>> lm_fit(cbind(1, c(1, 2, 3)), c(3, 5, 7)).coefficients
    x1 x2
     1  2
    """
    return named_list(_matrix_fit(x, y, None, tol, singular_ok))


@r_function("lm.wfit")
def lm_wfit(x: Any, y: Any, w: Any, *, tol: float = TOLERANCE, singular_ok: bool = True) -> RList:
    """R's `lm.wfit`: `lm_fit` with weights.

    >>> lm_wfit(cbind(c(1, 1)), c(0, 4), c(1, 3)).coefficients
    x1
     3
    """
    fields = _matrix_fit(x, y, as_doubles(w, "w").ravel(), tol, singular_ok) | {"weights": w}
    first = ("coefficients", "residuals", "fitted.values", "effects", "weights")
    return named_list({name: fields[name] for name in first} | fields)


@r_function("lsfit")
def lsfit(
    x: Any, y: Any, wt: Any = None, intercept: bool = True, tolerance: float = TOLERANCE
) -> RList:
    """R's `lsfit`: least squares of one response on a vector or a matrix, less incomplete rows.

    >>> lsfit(c(1, 2, 3), c(3, 5, 8)).coefficients
    Intercept         X
    0.3333333 2.5000000
    """
    given, response = as_matrix(x), as_doubles(as_vector(y), "y")
    columns, count = as_doubles(given), given.values.shape[1]
    weights = np.ones(len(columns)) if wt is None else as_doubles(wt, "wt").ravel()
    if not len(columns) == len(response) == len(weights):
        raise RValueError(f"'X' matrix has {len(columns)} cases (rows), 'Y' has {len(response)}")
    names = given.names_along(1) or [f"X{j + 1 if count > 1 else ''}" for j in range(count)]
    if intercept:
        columns, names = np.column_stack([np.ones(len(columns)), columns]), ["Intercept", *names]
    known = ~np.isnan(columns.sum(axis=1) + response + weights)
    if lost := int((~known).sum()):
        warn(f"{counted(lost, 'missing value')} deleted")
    design = Array(columns[known], "double", (None, names))
    fit = _matrix_fit(design, response[known], weights[known], tolerance, singular_ok=False)
    errors, qr = np.full(len(known), NA), fit["qr"]
    errors[known] = fit["residuals"].values
    parts = {"qt": Vector(fit["effects"].values), "qr": Array(qr.qr.values, None, (None, names))}
    parts |= {name: qr[name] for name in ("qraux", "rank", "pivot", "tol")}
    return named_list(
        {"coefficients": fit["coefficients"], "residuals": Vector(errors)}
        | ({} if wt is None else {"wt": Vector(np.where(known, weights, NA))})
        | {"intercept": intercept, "qr": RList(list(parts.values()), list(parts), {"class": "qr"})}
    )
