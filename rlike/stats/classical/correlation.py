"""Tests of association: `cor.test`, and `Box.test` for a series."""

import math
from typing import Any

import numpy as np

from rlike.base.registry import as_r, match_arg, r_function
from rlike.base.statistics.autocorrelation import autocovariances
from rlike.base.statistics.correlation import cor
from rlike.base.values.conversion import as_number
from rlike.base.values.scalars import NA_real_
from rlike.base.values.vector import Vector
from rlike.errors import RTypeError, RValueError, warn
from rlike.numerics.null_distributions.ranks import kendall_cumulative, mid_ranks, spearman_tail
from rlike.numerics.summation import sum_of
from rlike.numerics.tails import normal_quantile, normal_tail, special, t_tail
from rlike.stats.classical.inference import as_alternative, as_level, limits, p_value
from rlike.stats.classical.means import t_p_value
from rlike.stats.classical.samples import TAKES_FORMULA, data_name, formula_frame, numbers
from rlike.stats.htest import HTest, interval, labelled

# Each method's title, and the names of its estimate and its null value.
_METHODS = {
    "pearson": ("Pearson's product-moment correlation", "cor", "correlation"),
    "kendall": ("Kendall's rank correlation tau", "tau", "tau"),
    "spearman": ("Spearman's rank correlation rho", "rho", "rho"),
}
_EXACT_KENDALL_BELOW = 50
_MAX_EXACT_SPEARMAN = 1290
_TIES = "Cannot compute exact p-value with ties"


@r_function("cor.test", **TAKES_FORMULA)
def cor_test(
    x: Any = ...,
    y: Any = None,
    alternative: str = "two.sided",
    method: str = "pearson",
    exact: bool | None = None,
    conf_level: Any = 0.95,
    continuity: bool = False,
    *,
    formula: Any = None,
    data: Any = None,
    subset: Any = None,
    na_action: Any = None,
) -> HTest:
    """R's `cor.test`: of two vectors, or of `"~ u + v"` in some data.

    >>> cor_test("~ speed + dist", data("cars")).estimate
          cor
    0.8068949
    """
    side, method = as_alternative(alternative), match_arg(method, _METHODS, "method")
    frame = formula_frame(x, y, formula, data, subset, na_action)
    if frame is not None:
        if frame.response is not None or len(frame.columns) != 2:
            problem = (
                "invalid formula" if frame.response is None else "'formula' missing or invalid"
            )
            raise RValueError(f'{problem}: write it as "~ u + v"')
        x, y = frame.columns.values()
    u, v = _complete_pairs(x, y, least=3 if method == "pearson" else 2)
    r, n = cor(Vector(u), Vector(v), method=method), len(u)
    title, estimated, tested = _METHODS[method]
    if method == "pearson":
        t = math.sqrt(n - 2) * r / np.sqrt(1 - r * r)
        statistic, p = labelled({"t": t}), t_p_value(t, n - 2, side)
    elif math.isnan(r):
        statistic, p = labelled({"T" if method == "kendall" else "S": NA_real_}), NA_real_
    else:
        test = _kendall if method == "kendall" else _spearman
        statistic, p = test(r, mid_ranks(u).groups, mid_ranks(v).groups, side, exact, continuity)
    has_interval = method == "pearson" and n > 3
    return HTest(
        statistic=statistic,
        parameter=labelled({"df": n - 2}, "integer") if method == "pearson" else None,
        p_value=p,
        estimate=labelled({estimated: r}),
        null_value=labelled({tested: 0}),
        alternative=side,
        method=title,
        data_name=data_name("x", "y") if frame is None else " and ".join(frame.columns),
        **({"conf_int": _fisher_interval(r, n, side, conf_level)} if has_interval else {}),
    )


def _complete_pairs(x: Any, y: Any, least: int) -> tuple[np.ndarray, np.ndarray]:
    for name, value in (("x", as_r(x)), ("y", as_r(y))):
        if getattr(value, "type", None) not in ("integer", "double") or "factor" in value.r_class:
            raise RTypeError(f"'{name}' must be a numeric vector")
    u, v = numbers(x, "x"), numbers(y, "y")
    if len(u) != len(v):
        raise RValueError("'x' and 'y' must have the same length")
    complete = ~(np.isnan(u) | np.isnan(v))
    if complete.sum() < least:
        raise RValueError("not enough finite observations")
    return u[complete], v[complete]


def _fisher_interval(r: float, n: int, side: str, conf_level: Any) -> Vector:
    level, z, sigma = as_level(conf_level, closed=True), np.arctanh(r), 1 / math.sqrt(n - 3)
    ends = limits(
        side,
        level,
        lambda miss: z - sigma * normal_quantile(1 - miss),
        lambda miss: z + sigma * normal_quantile(1 - miss),
    )
    return interval(math.tanh(ends[0]), math.tanh(ends[1]), level)


def _kendall(
    r: float, x_groups: np.ndarray, y_groups: np.ndarray, side: str, exact: Any, continuity: bool
) -> tuple[Vector, float]:
    n = int(x_groups.sum())
    if n < _EXACT_KENDALL_BELOW if exact is None else exact:
        if len(x_groups) == len(y_groups) == n:
            concordant, cumulative = round((r + 1) * n * (n - 1) / 4), kendall_cumulative(n)
            tails = cumulative[concordant + 1], 1 - cumulative[concordant]
            return labelled({"T": concordant}), p_value(side, *tails)
        warn(_TIES)
    # For the whole sample and each variable's ties: ordered pairs, triples, and a weighted sum.
    pairs, triples, weighted = np.array(
        [
            [(t * (t - 1) * factor).sum() for factor in (1, t - 2, 2 * t + 5)]
            for t in (np.array([float(n)]), x_groups, y_groups)
        ]
    ).T
    score = r * math.sqrt((pairs[0] - pairs[1]) * (pairs[0] - pairs[2])) / 2
    spread = (weighted[0] - weighted[1] - weighted[2]) / 18 + pairs[1] * pairs[2] / (2 * pairs[0])
    spread += triples[1] * triples[2] / (9 * triples[0])
    z = (score - np.sign(score) * continuity) / np.sqrt(spread)
    return labelled({"z": z}), p_value(side, normal_tail(-z), normal_tail(z))


def _spearman(
    r: float, x_groups: np.ndarray, y_groups: np.ndarray, side: str, exact: Any, continuity: bool
) -> tuple[Vector, float]:
    n = int(x_groups.sum())
    s, exact = (n**3 - n) * (1 - r) / 6, exact is None or exact
    if exact and min(len(x_groups), len(y_groups)) < n:
        exact = False
        warn(_TIES)
    if exact and n <= _MAX_EXACT_SPEARMAN:
        tails = spearman_tail(round(s), n, True), spearman_tail(round(s) + 2, n, False)
    else:
        rho = np.float64(1 - s / ((n**3 - n) / 6 + continuity))
        t = rho / np.sqrt((1 - rho * rho) / (n - 2))
        tails = t_tail(-t, n - 2), t_tail(t, n - 2)
    if side == "two.sided":  # R doubles the tail on the side that S falls
        tails = (tails[s <= (n**3 - n) / 6],) * 2
    return labelled({"S": s}), p_value(side, *tails)


@r_function("Box.test")
def Box_test(x: Any, lag: Any = 1, type: str = "Box-Pierce", fitdf: Any = 0) -> HTest:
    """R's `Box.test`: whether a series' first `lag` autocorrelations are zero.

    >>> Box_test(data("cars")["dist"], lag=5, type="Ljung-Box").parameter
    df
     5
    """
    if np.shape(as_r(x))[1:] not in ((), (1,)):
        raise RValueError("x is not a vector or univariate time series")
    ljung = match_arg(type, ("Box-Pierce", "Ljung-Box"), "type") == "Ljung-Box"
    series, lags = numbers(x, "x"), as_number(lag, "lag")
    n, df = np.count_nonzero(~np.isnan(series)), lags - as_number(fitdf, "fitdf")
    if not lags >= 1:
        raise RValueError("'lag' must be at least 1")
    statistic: float = NA_real_
    p: float = NA_real_
    if lags < len(series):
        covariances = autocovariances(series, int(lags), demean=True)
        squares = np.clip(covariances[1:] / covariances[0], -1, 1) ** 2
        weights = (n + 2) / (n - np.arange(1, len(covariances))) if ljung else 1
        statistic = n * sum_of(weights * squares)
        p = float(1 - special().gammainc(df / 2, statistic / 2))  # as R, which loses a tiny one
    if df < 0:
        warn("NaNs produced")
    return HTest(
        statistic=labelled({"X-squared": statistic}),
        parameter=labelled({"df": df}),
        p_value=p,
        method="Box-Ljung test" if ljung else "Box-Pierce test",
        data_name=data_name("x"),
    )
