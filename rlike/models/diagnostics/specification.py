"""lmtest's tests by auxiliary regression: of unequal variance, autocorrelation and form."""

import math
from typing import Any

import numpy as np

from rlike.base.registry import match_arg, r_function
from rlike.base.values.conversion import as_doubles, as_number
from rlike.base.values.factor import Factor
from rlike.base.values.vector import Vector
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
    return solution.residuals_of(x, y), solution.rank


def columns_on_rows(formula: Any, data: Any, labels: np.ndarray) -> np.ndarray:
    """The design matrix of a one-sided formula, on the rows that have these names."""
    frame = frame_of(formula, data, drop_unused_levels=True)
    if len(frame) != len(labels):
        frame = frame.take(np.flatnonzero(np.isin(frame.labels, labels)))
    if len(frame) != len(labels):
        raise RValueError("the variance formula lacks values for some of the model's rows")
    return design_of(frame).matrix(frame)


def _f_test(
    name: str, method: str, gain: float, rss: float, df: tuple[int, int], df_type: str = "integer"
) -> HTest:
    statistic = gain / df[0] / (rss / df[1])
    return HTest(
        statistic=labelled({name: statistic}),
        parameter=labelled({"df1": df[0], "df2": df[1]}, df_type),
        method=method,
        p_value=float(f_tail(statistic, *df)),
        data_name=model_label(),
    )


def _chisq_test(name: str, method: str, statistic: float, df: Vector) -> HTest:
    return HTest(
        statistic=labelled({name: statistic}),
        parameter=df,
        method=method,
        p_value=float(chisq_tail(statistic, df.item())),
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
    model = regression_data(formula, data)
    z = model.x if varformula is None else columns_on_rows(varformula, data, model.frame.labels)
    if z.shape[1] < 2:
        raise RValueError(
            "the auxiliary variance regression requires at least an intercept and a regressor"
        )
    weights = np.ones(len(z)) if model.frame.weights is None else model.frame.weights
    rows, roots = np.count_nonzero(weights), np.sqrt(weights)
    estimates = solve(model.x * roots[:, None], model.y * roots).coefficients[:, 0]
    squares = (model.y - model.x @ np.nan_to_num(estimates)) ** 2
    variance = weights @ squares / rows
    excess = squares - variance
    left, rank = regress(z * roots[:, None], excess * roots)
    explained = float(np.sum((excess * roots - left) ** 2))
    statistic = explained / (excess @ excess / rows if studentize else 2 * variance**2)
    method = "studentized Breusch-Pagan test" if studentize else "Breusch-Pagan test"
    test = _chisq_test("BP", method, statistic, labelled({"df": rank - 1}))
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
    left = regress(columns, errors)[0]
    gain = (errors - left) @ (errors - left)
    method = f"Breusch-Godfrey test for serial correlation of order up to {lags}"
    if match_arg(type, ("Chisq", "F"), "type") == "F":
        return _f_test("LM test", method, gain, left @ left, (lags, len(errors) - columns.shape[1]))
    statistic = len(errors) * gain / (errors @ errors)
    return _chisq_test("LM test", method, statistic, labelled({"df": lags}, "integer"))


def _numeric_regressors(frame: ModelFrame) -> np.ndarray:
    variables = (frame.columns[name] for name in frame.terms.names[1:])
    numeric = [x for x in variables if not isinstance(x, Factor) and x.type != "character"]
    if not numeric:
        raise RValueError("this type of test needs a numeric regressor")
    return np.column_stack([as_doubles(x) for x in numeric])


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


def _segments(rows: int, point: float, fraction: float) -> tuple[int, int]:
    """Where the first segment ends and the second starts. Each argument is a share or a count."""
    if point > 1:
        gap = math.floor(fraction * rows) if fraction < 1 else fraction
        return int(point - math.ceil(gap / 2)), int(point + math.ceil(gap / 2 + 0.01))
    gap = fraction / rows if fraction >= 1 else fraction
    return math.floor((point - gap / 2) * rows), math.ceil((point + gap / 2) * rows + 0.01)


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
    alternative = match_arg(alternative, changes, "alternative")
    x, y, *_ = regression_data(formula, data, order_by)
    rows, width = x.shape
    end, start = _segments(rows, as_number(point, "point"), as_number(fraction, "fraction"))
    if start > rows - width + 1 or end < width:
        raise RValueError("inadmissable breakpoint/too many central observations omitted")
    first, second = regress(x[:end], y[:end])[0], regress(x[start - 1 :], y[start - 1 :])[0]
    df = len(second) - width, len(first) - width
    test = _f_test("GQ", "Goldfeld-Quandt test", second @ second, first @ first, df, "double")
    upper, lower = test.p_value, float(f_tail(1 / test.statistic.item(), *df[::-1]))
    test.p_value = {"greater": upper, "less": lower}.get(alternative, 2 * min(upper, lower))
    test.alternative = f"variance {changes[alternative]} from segment 1 to 2"
    return test
