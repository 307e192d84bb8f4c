"""Robust covariance matrices (Zeileis 2004; Zeileis, Köll and Graham 2020)."""

import itertools
import math
from typing import Any

import numpy as np
import pandas as pd

from rlike.base.functions.combine import list_of
from rlike.base.functions.vectors.matching import row_codes
from rlike.base.registry import as_r, match_arg, r_function
from rlike.base.values.array import Array
from rlike.base.values.conversion import as_doubles, as_number, as_vector
from rlike.base.values.labels import label_texts
from rlike.base.values.vector import Vector
from rlike.errors import RValueError, UnsupportedError, warn
from rlike.formulas.formula import is_formula, to_formula
from rlike.formulas.framing import build_frame
from rlike.formulas.terms import terms_of
from rlike.models.diagnostics.leverage import Deletion
from rlike.models.generics import coef, residuals, vcov
from rlike.models.inference.estimates import is_least_squares
from rlike.models.linear.checks import check_linear
from rlike.models.linear.model import LinearModel

_EXTREME_LEVERAGE = 1 - 1.5e-8
_POWERS = {"HC2": 0.5, "HC3": 1}
_HC_TYPES = ("HC3", "const", "HC", "HC0", "HC1", "HC2", "HC4", "HC4m", "HC5")


def _columns_and_residuals(model: LinearModel) -> tuple[np.ndarray, np.ndarray]:
    check_linear(model, "estfun")
    if not 0 < model.rank < model.count:
        raise RValueError("a robust covariance needs coefficients and residual degrees of freedom")
    if model.count < len(model.frame):  # sandwich counts such rows in some places and not others
        raise UnsupportedError("a robust covariance needs a fit without rows of zero weight")
    weights = 1 if model.row_weights is None else model.row_weights
    return model.design.matrix(model.frame)[:, model.solution.kept], weights * model.errors[:, 0]


def _scores(model: Any) -> np.ndarray:
    """Each row's estimating function. A glm's dispersion cancels, and is left out."""
    if isinstance(model, LinearModel):
        x, errors = _columns_and_residuals(model)
        return x * errors[:, None]
    scores = as_doubles(residuals(model, "score"))
    scores = scores.reshape(len(scores), -1)
    return scores[~np.isnan(scores).any(axis=1)]


def _sandwich(model: Any, meat: np.ndarray) -> Array:
    if isinstance(model, LinearModel):
        bread = model.solution.unscaled_covariance()
    else:
        bread = as_doubles(vcov(model) if model.naive_var is None else model.naive_var)
    names = coef(model, complete=False).labels
    return Array(bread @ meat @ bread, None, (names, names))


def _inflation(type: str, hat: np.ndarray, k: int) -> Any:
    """What each squared residual is multiplied by."""
    relative = len(hat) * hat / k
    exponents = {
        "HC2": 1,
        "HC3": 2,
        "HC4": np.minimum(4, relative),
        "HC4m": np.minimum(1, relative) + np.minimum(1.5, relative),
        "HC5": np.minimum(relative, max(4, 0.7 * relative.max())) / 2,
    }
    return 1 / (1 - hat) ** exponents[type]


def _extreme_rows(deletion: Deletion) -> str:
    """The names of the rows whose leverage is all but one."""
    return ", ".join(label_texts(deletion.fit.frame.labels[deletion.hat > _EXTREME_LEVERAGE]))


@r_function("vcovHC", package="sandwich")
def vcovHC(x: Any, type: str = "HC3") -> Array:
    """R's `sandwich::vcovHC`: a covariance matrix that allows for unequal variances.

    >>> vcovHC(lm("dist ~ speed", data=data("cars")), type="HC1")
                (Intercept)      speed
    (Intercept)   31.992028 -2.1599931
    speed         -2.159993  0.1655692
    """
    type, deletion = match_arg(type, _HC_TYPES, "type"), Deletion(x, "vcovHC")
    columns, errors = _columns_and_residuals(x)
    (n, k), squares = columns.shape, errors * errors
    if type == "const":
        squares = np.full(n, squares.sum() / (n - k))
    elif type == "HC1":
        squares *= n / (n - k)
    elif type not in ("HC", "HC0"):
        if extreme := _extreme_rows(deletion):
            warn(
                f"{type} covariances are numerically unstable for hat values close to 1 "
                f"(and undefined if exactly 1) as for observation(s) {extreme}"
            )
        squares *= _inflation(type, deletion.hat, k)
    return _sandwich(x, columns.T @ (columns * squares[:, None]))


@r_function("sandwich", package="sandwich")
def sandwich(x: Any, *, adjust: bool = False) -> Array:
    """R's `sandwich::sandwich`: White's covariance matrix.

    >>> dim(sandwich(lm("dist ~ speed", data=data("cars"))))
    [1] 2 2
    """
    scores = _scores(x)
    n, k = scores.shape
    return _sandwich(x, scores.T @ scores * (n / (n - k) if adjust else 1))


@r_function("hccm", package="car")
def hccm(model: Any, type: str = "hc3") -> Array:
    """R's `car::hccm`: `vcovHC` for an `lm`, of type "hc0" to "hc4".

    >>> hccm(lm("dist ~ speed", data=data("cars")), "hc1").r[2, 2]
    [1] 0.1655692
    """
    if not is_least_squares(model):
        raise RValueError("requires an lm object")
    type = match_arg(type, ("hc3", "hc0", "hc1", "hc2", "hc4"), "type")
    if extreme := _extreme_rows(Deletion(model, "hccm")):
        problem = "hatvalues (leverages) equal to or very close to 1 for the following cases"
        raise RValueError(f"{problem}: {extreme}")
    return vcovHC(model, type.upper())


def chosen_covariance(model: Any, white_adjust: Any, given: Any) -> Any:
    """What car's `white.adjust`, which is True or a type, and `vcov.` ask for; or None."""
    if not white_adjust:
        return given
    return hccm(model) if white_adjust is True else hccm(model, white_adjust)


def _clusterings(model: Any, cluster: Any, rows: int) -> list[np.ndarray]:
    if cluster is None:
        return [np.arange(rows)]
    origin = model.origin.widened()
    if is_formula(cluster):
        terms, subset = terms_of(to_formula(cluster)), origin.arguments.get("subset")
        frame = build_frame(
            terms, origin.data, origin.data.scope(origin.scope), {}, subset, "na.pass"
        )
        variables = list(frame.columns.values())
    else:
        value = as_r(cluster)
        variables = [value] if isinstance(value, Vector) else list(map(as_vector, list_of(value)))
    omitted = model.frame.omitted
    codes = [pd.factorize(variable.values)[0] for variable in variables]
    codes = [np.delete(c, omitted.rows) if omitted and len(c) != rows else c for c in codes]
    if any(len(c) != rows for c in codes):
        raise RValueError("number of observations in 'cluster' and 'estfun()' do not match")
    if any((c < 0).any() for c in codes):
        raise RValueError("cannot handle NAs in 'cluster': refit the model without those rows")
    return codes


def _unshrunk_totals(model: LinearModel, groups: np.ndarray, power: float) -> np.ndarray:
    """Each cluster's scores, with its residuals times (I - H)^-power (Bell and McCaffrey 2002).

    H is the cluster's block of the hat matrix, Z Z' W. Its eigenvalues other than zero are those
    of the small matrix Z' W Z, so it is never formed.
    """
    (x, errors), root = _columns_and_residuals(model), model.solution.inverse_r()
    weights = np.ones(len(x)) if model.row_weights is None else model.row_weights
    totals = []
    for rows in np.split(np.argsort(groups), np.bincount(groups).cumsum()[:-1]):
        z, own = x[rows] @ root, errors[rows]
        weighted = z.T * weights[rows]
        hats, vectors = np.linalg.eigh(weighted @ z)
        if hats[-1] > _EXTREME_LEVERAGE:
            raise RValueError("HC2 and HC3 are undefined, as a coefficient rests on one cluster")
        gains = np.where(hats > 0, np.expm1(-power * np.log1p(-hats)) / hats, power)
        totals.append((own + z @ (vectors * gains @ vectors.T @ (weighted @ own))) @ x[rows])
    return np.array(totals) * np.sqrt(1 - 1 / len(totals))


@r_function("vcovCL", package="sandwich", formulas=("cluster",))
def vcovCL(x: Any, cluster: Any = None, type: str | None = None, *, cadjust: bool = True) -> Array:
    """R's `sandwich::vcovCL`: clustered in one way or several. `type` is "HC0" to "HC3".

    >>> dim(vcovCL(lm("weight ~ Time", data=data("ChickWeight")), cluster="~Chick"))
    [1] 2 2
    """
    default = "HC1" if is_least_squares(x) else "HC0"
    type, scores = match_arg(type or default, ("HC", "HC0", "HC1", *_POWERS), "type"), _scores(x)
    (n, k), ways = scores.shape, _clusterings(x, cluster, len(scores))
    meat = np.zeros((k, k))
    for size in range(1, len(ways) + 1):
        for chosen in itertools.combinations(ways, size):
            groups = row_codes(Array(np.column_stack(chosen)))
            if type in _POWERS:
                totals = _unshrunk_totals(x, groups, _POWERS[type])
            else:
                totals = np.column_stack([np.bincount(groups, column) for column in scores.T])
            adjustment = len(totals) / (len(totals) - 1) if cadjust else 1
            meat -= (-1) ** size * adjustment * totals.T @ totals
    return _sandwich(x, meat * ((n - 1) / (n - k) if type == "HC1" else 1))


def _bandwidth(series: np.ndarray, rows: int, prewhitened: bool) -> float:
    """Newey and West (1994), for Bartlett's kernel."""
    lags = np.arange(math.floor((3 if prewhitened else 4) * (rows / 100) ** (2 / 9)) + 1)
    sums = np.array([series[: len(series) - lag] @ series[lag:] for lag in lags])
    return float(1.1447 * ((2 * lags @ sums / (2 * sums.sum() - sums[0])) ** 2 * rows) ** (1 / 3))


def _autoregression(series: np.ndarray) -> np.ndarray:
    """The coefficients of each row on the row before it."""
    scales = np.linalg.norm(series, axis=0)
    return np.linalg.lstsq(series[:-1] / scales, series[1:], rcond=None)[0] / scales[:, None]


@r_function("NeweyWest", package="sandwich")
def NeweyWest(
    x: Any, lag: float | None = None, *, prewhite: bool = True, adjust: bool = False
) -> Array:
    """R's `sandwich::NeweyWest`: a covariance matrix that allows for autocorrelation too.

    >>> NeweyWest(lm("mpg ~ wt + hp", data=data("mtcars")), lag=2, prewhite=False).r[2, 2]
    [1] 0.3419206
    """
    if prewhite not in (0, 1):
        raise RValueError("'prewhite' must be TRUE or FALSE")
    scores = _scores(x)
    (n, k), recolour = scores.shape, np.eye(scores.shape[1])
    if prewhite:
        transition = _autoregression(scores)
        scores = scores[1:] - scores[:-1] @ transition
        recolour = np.linalg.inv(recolour - transition)
    if lag is None:
        slopes = scores[:, int(k > 1 and "(Intercept)" in coef(x).names) :]
        lag = math.floor(_bandwidth(slopes.sum(axis=1), n, prewhite))
    last, half = as_number(lag, "lag"), scores.T @ scores / 2
    for step in range(1, math.ceil(min(last + 1, len(scores)))):
        half += (1 - step / (last + 1)) * scores[:-step].T @ scores[step:]
    return _sandwich(x, recolour.T @ (half + half.T) @ recolour * (n / (n - k) if adjust else 1))
