"""lmtest's tests by auxiliary regression: of unequal variance, autocorrelation and form."""

import math
from typing import Any

import numpy as np

from rlike.base.registry import match_arg, r_function
from rlike.base.values.conversion import as_doubles, as_number
from rlike.errors import RValueError
from rlike.formulas.design import design_of
from rlike.formulas.model_call import frame_of
from rlike.formulas.model_frame import ModelFrame
from rlike.models.diagnostics.regression_data import model_label, regression_data
from rlike.numerics.least_squares import solve
from rlike.numerics.tails import chisq_tail, f_tail
from rlike.stats.htest import HTest, labelled


def regress(x: np.ndarray, y: np.ndarray) -> tuple[np.ndarray, int]:
    """The residuals and the rank."""
    solution = solve(x, y)
    if (residuals := solution.residuals) is not None:
        return residuals[:, 0], solution.rank
    return y - x @ np.nan_to_num(solution.coefficients[:, 0]), solution.rank


def columns_on_rows(formula: Any, data: Any, labels: np.ndarray) -> np.ndarray:
    """The design matrix of a one-sided formula, on the rows that have these names."""
    frame = frame_of(formula, data, drop_unused_levels=True)
    if len(frame) != len(labels):
        frame = frame.take(np.flatnonzero(np.isin(frame.labels, labels)))
    if len(frame) != len(labels):
        raise RValueError("the variance formula lacks values for some of the model's rows")
    return design_of(frame).matrix(frame)


def _f_test(name: str, method: str, gain: float, rss: float, df: tuple[int, int]) -> HTest:
    statistic = gain / df[0] / (rss / df[1])
    return HTest(
        statistic=labelled({name: statistic}),
        parameter=labelled({"df1": df[0], "df2": df[1]}, "integer"),
        method=method,
        p_value=float(f_tail(statistic, *df)),
        data_name=model_label(),
    )


def _chisq_test(name: str, method: str, statistic: float, df: int) -> HTest:
    return HTest(
        statistic=labelled({name: statistic}),
        parameter=labelled({"df": df}),
        method=method,
        p_value=float(chisq_tail(statistic, df)),
        data_name=model_label(),
    )


@r_function("bptest", package="lmtest", formulas=("formula", "varformula"))
def bptest(
    formula: Any, varformula: Any = None, studentize: bool = True, data: Any = None
) -> HTest:
    """R's `lmtest::bptest`: Breusch and Pagan's test, by default as Koenker studentized it.

    >>> bptest(lm("dist ~ speed", data=data("cars"))).statistic
         BP
    3.21488
    """
    model = regression_data(formula, data, weighted=True)
    z = model.x if varformula is None else columns_on_rows(varformula, data, model.frame.labels)
    if z.shape[1] < 2:
        raise RValueError(
            "the auxiliary variance regression requires at least an intercept and a regressor"
        )
    roots = np.ones(len(z)) if model.frame.weights is None else np.sqrt(model.frame.weights)
    used = roots > 0
    x, y, z, roots = model.x[used], model.y[used], z[used], roots[used]
    squares = (regress(x * roots[:, None], y * roots)[0] / roots) ** 2
    variance = np.mean(roots**2 * squares)
    excess = (squares - variance) * roots
    left, rank = regress(z * roots[:, None], excess)
    explained = float((excess - left) @ (excess - left))
    statistic = explained / (np.mean(excess**2) if studentize else 2 * variance**2)
    method = "studentized " * bool(studentize) + "Breusch-Pagan test"
    test = _chisq_test("BP", method, statistic, rank - 1)
    test.p_value = labelled({"BP": test.p_value})  # R's keeps the statistic's name
    return test


@r_function("bgtest", package="lmtest", formulas=("formula", "order_by"))
def bgtest(
    formula: Any,
    order: int = 1,
    order_by: Any = None,
    type: str = "Chisq",
    data: Any = None,
    fill: float = 0,
) -> HTest:
    """R's `lmtest::bgtest`: Breusch and Godfrey's test. With `fill=NA` the first rows are left out.

    >>> bgtest(lm("dist ~ speed", data=data("cars"))).parameter
    df
     1
    """
    model, lags = regression_data(formula, data, order_by), int(as_number(order, "order"))
    if not 0 < lags < len(model.y):
        raise RValueError("'order' must be at least 1, and less than the number of rows")
    errors = regress(model.x, model.y)[0]
    padded = np.append(np.full(lags, as_number(fill, "fill")), errors)
    columns = np.column_stack([model.x, *(padded[lags - k : -k] for k in range(1, lags + 1))])
    if np.isnan(padded[0]):
        columns, errors = columns[lags:], errors[lags:]
    left, method = (
        regress(columns, errors)[0],
        f"Breusch-Godfrey test for serial correlation of order up to {lags}",
    )
    gain = (errors - left) @ (errors - left)
    if match_arg(type, ("Chisq", "F"), "type") == "F":
        return _f_test("LM test", method, gain, left @ left, (lags, len(errors) - columns.shape[1]))
    return _chisq_test("LM test", method, len(errors) * gain / (errors @ errors), lags)


def _numeric_regressors(frame: ModelFrame) -> np.ndarray:
    values = [frame.predictor(name) for name in frame.terms.names[1:]]
    return np.column_stack([value.values for value in values if not value.r_class]).astype(float)


@r_function("resettest", package="lmtest")
def resettest(formula: Any, power: Any = (2, 3), type: str = "fitted", data: Any = None) -> HTest:
    """R's `lmtest::resettest`: Ramsey's test of the functional form.

    >>> resettest(lm("mpg ~ wt + hp", data=data("mtcars")), type="princomp").parameter
    df1 df2
      2  27
    """
    type = match_arg(type, ("fitted", "regressor", "princomp"), "type")
    model = regression_data(formula, data)
    errors = regress(model.x, model.y)[0]
    base = (model.y - errors)[:, None] if type == "fitted" else _numeric_regressors(model.frame)
    if type == "princomp":
        base = base @ np.linalg.eigh(np.atleast_2d(np.cov(base.T)))[1][:, -1:]
    added = np.column_stack([base**exponent for exponent in as_doubles(power, "power")])
    left = regress(np.column_stack([model.x, added]), model.y)[0]
    df = added.shape[1], len(errors) - model.x.shape[1] - added.shape[1]
    return _f_test("RESET", "RESET test", errors @ errors - left @ left, left @ left, df)


@r_function("gqtest", package="lmtest", formulas=("formula", "order_by"))
def gqtest(
    formula: Any,
    point: float = 0.5,
    fraction: float = 0,
    alternative: str = "greater",
    order_by: Any = None,
    data: Any = None,
) -> HTest:
    """R's `lmtest::gqtest`: Goldfeld and Quandt's comparison of two segments' variances.

    >>> gqtest(lm("mpg ~ wt + hp", data=data("mtcars"))).parameter
    df1 df2
     13  13
    """
    changes = {"greater": "increases", "two.sided": "changes", "less": "decreases"}
    alternative, model = (
        match_arg(alternative, changes, "alternative"),
        regression_data(formula, data, order_by),
    )
    (n, k), point, fraction = (
        model.x.shape,
        as_number(point, "point"),
        as_number(fraction, "fraction"),
    )
    if point > 1:
        gap = math.floor(fraction * n) if fraction < 1 else fraction
        end, start = int(point - math.ceil(gap / 2)), int(point + math.ceil(gap / 2 + 0.01))
    else:
        gap = fraction / n if fraction >= 1 else fraction
        end, start = math.floor((point - gap / 2) * n), math.ceil((point + gap / 2) * n + 0.01)
    if start > n - k + 1 or end < k:
        raise RValueError("inadmissable breakpoint/too many central observations omitted")
    first, second = (
        regress(model.x[rows], model.y[rows])[0] for rows in (slice(end), slice(start - 1, n))
    )
    df = len(second) - k, len(first) - k
    test = _f_test("GQ", "Goldfeld-Quandt test", second @ second, first @ first, df)
    lower = float(f_tail(1 / test.statistic.item(), *df[::-1]))
    test.p_value = {"greater": test.p_value, "less": lower}.get(
        alternative, 2 * min(test.p_value, lower)
    )
    test.alternative = f"variance {changes[alternative]} from segment 1 to 2"
    return test
