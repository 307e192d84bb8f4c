"""car's `linearHypothesis`."""

import re
from collections.abc import Sequence
from typing import Any, ClassVar

import numpy as np

from rlike.base.frames.frame import new_frame
from rlike.base.registry import as_r, match_arg, r_function
from rlike.base.text.patterns import grepl
from rlike.base.values.conversion import as_doubles, as_texts
from rlike.base.values.scalars import NA
from rlike.base.values.vector import Vector
from rlike.errors import RValueError, warn
from rlike.formatting.numbers import number_as_text
from rlike.models.anova_table import AnovaTable
from rlike.models.generics import coef, df_residual
from rlike.models.inference.estimates import estimates_of, is_aliased, is_least_squares
from rlike.models.inference.sandwich import chosen_covariance
from rlike.numerics.tails import chisq_tail, f_tail

_NUMBER = r"(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?"


def _equation(text: str, names: list[str]) -> np.ndarray:
    """`2*a + 1 = b` as a multiplier for each name, then the right side."""
    position = {name.replace(" ", ""): i for i, name in enumerate(names)}
    known = "|".join(map(re.escape, sorted(position, key=len, reverse=True)))
    term = re.compile(rf"([-+]?)(?:({known})|({_NUMBER})\*?({known})?)(?=[-+]|$)")
    row, sides = np.zeros(len(names) + 1), "".join(text.split()).replace("+-", "-").split("=")
    for direction, side in zip((1, -1), sides):
        matches = list(term.finditer(side))
        if len(sides) > 2 or not side or "".join(match[0] for match in matches) != side:
            problem = "is not well formed: contains bad coefficient/variable names"
            raise RValueError(f'The hypothesis "{text}" {problem}. They are: {", ".join(names)}')
        for sign, lone, number, name in (match.groups() for match in matches):
            value = direction * float(sign + (number or "1"))
            row[position.get(lone or name, -1)] += value if lone or name else -value
    return row


def _left_side(row: np.ndarray, names: list[str]) -> str:
    text = ""
    for value, name in zip(row.tolist(), names):
        if value:
            size = "" if abs(value) == 1 else f"{number_as_text(abs(value))} "
            text += (" - " if value < 0 else "  + " if text else "") + size + name
    return text.lstrip()


def _right_side(value: float) -> str:
    return number_as_text(value).replace("-", "- ", value < 0)


class HypothesisTable(AnovaTable):
    """`restrictions` has each one's left side, null value, departure and standard error."""

    _metadata: ClassVar[list[str]] = ["heading", "restrictions"]
    restrictions: Sequence[tuple[str, float, float, float]] = ()


def _hypotheses(given: Any, rhs: Any, names: list[str]) -> tuple[np.ndarray, np.ndarray]:
    """The matrix and the right side, from equations or from numbers."""
    if getattr(as_r(given), "type", None) == "character":
        if rhs is not None and any("=" in text for text in as_texts(given)):
            raise RValueError("a hypothesis contains a = sign although rhs was specified")
        rows = np.array([_equation(text, names) for text in as_texts(given)])
        matrix, right = rows[:, :-1], rows[:, -1]
    else:
        matrix, right = np.atleast_2d(as_doubles(given)), np.zeros(1)
    if matrix.shape[1] != len(names):
        raise RValueError(f"the hypothesis matrix needs a column for each of {', '.join(names)}")
    right = right if rhs is None else as_doubles(rhs, "rhs").ravel()
    if len(right) not in (1, len(matrix)):
        raise RValueError("'rhs' needs a value for each hypothesis")
    return matrix, np.resize(right, len(matrix))


def _test_columns(
    statistic: float, count: int, df: float, rss: float | None, test: str
) -> dict[str, list[float]]:
    """The restricted model and the full one. Sums of squares appear if there is an `rss`."""
    columns = {"Res.Df": [df + count, df], "Df": [NA, count]}
    if rss is not None:
        extra = statistic * rss / df
        columns = {"Res.Df": columns["Res.Df"], "RSS": [rss + extra, rss]} | columns
        columns["Sum of Sq"] = [NA, extra]
    if test == "F":
        f = statistic / count
        return columns | {"F": [NA, f], "Pr(>F)": [NA, float(f_tail(f, count, df))]}
    p = float(chisq_tail(statistic, count))
    return columns | {"Chisq": [NA, statistic], "Pr(>Chisq)": [NA, p]}


@r_function("linearHypothesis", package="car")
def linearHypothesis(
    model: Any,
    hypothesis_matrix: Any,
    rhs: Any = None,
    test: str | None = None,
    vcov_: Any = None,
    white_adjust: Any = False,
    singular_ok: bool = False,
    *,
    type: str | None = None,
) -> HypothesisTable:
    """R's `car::linearHypothesis`. Hypotheses are equations such as "a = 2*b", or matrix rows.

    Scripts give `type` for a function `vcov_`. R does not pass it on, so it only brings a warning.

    >>> fit = lm("mpg ~ wt + hp", data=data("mtcars"))
    >>> show(linearHypothesis(fit, "hp = 0").r[2, "F"])
    [1] 12.38133
    """
    if is_aliased(model) and not singular_ok:
        raise RValueError("there are aliased coefficients in the model")
    test = match_arg(test or ("F" if is_least_squares(model) else "Chisq"), ("F", "Chisq"), "test")
    covariance = chosen_covariance(model, white_adjust, vcov_)
    if type is not None:
        warn(f"'type' has no effect, as in R: give the matrix vcovHC(model, type = \"{type}\")")
    estimates = estimates_of(model, covariance)
    matrix, right = _hypotheses(hypothesis_matrix, rhs, estimates.names)
    own_df = df_residual(model)
    df = float(len(model.frame) - len(estimates.names) if own_df is None else own_df)
    rss = model.rss if is_least_squares(model) and covariance is None else None
    columns = _test_columns(estimates.wald(matrix, right), len(matrix), df, rss, test)
    sides = [_left_side(row, estimates.names) for row in matrix]
    table = new_frame(columns, np.arange(1, 3), HypothesisTable)
    table.heading = (
        "\nLinear hypothesis test:",
        *(f"{side} = {_right_side(value)}" for side, value in zip(sides, right.tolist())),
        f"\nModel 1: restricted model\nModel 2: {model.to_formula()!r}\n",
        *["Note: Coefficient covariance matrix supplied.\n"] * (covariance is not None),
    )
    errors = np.sqrt(np.diag(matrix @ estimates.covariance @ matrix.T))
    table.restrictions = tuple(zip(sides, right, matrix @ estimates.values - right, errors))
    return table


@r_function("matchCoefs", package="car")
def matchCoefs(model: Any, pattern: str) -> Vector:
    """R's `car::matchCoefs`: the names of the coefficients that match a regular expression.

    >>> matchCoefs(lm("mpg ~ wt * hp", data=data("mtcars")), "hp")
    [1] "hp"    "wt:hp"
    """
    names = Vector(coef(model).names, "character")
    return names.r[grepl(pattern, names)]
