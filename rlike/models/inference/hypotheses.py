"""car's `linearHypothesis`."""

import re
from typing import Any

import numpy as np

from rlike.base.registry import as_r, match_arg, r_function
from rlike.base.values.conversion import as_doubles, as_texts
from rlike.base.values.scalars import NA
from rlike.errors import RValueError
from rlike.formatting.numbers import number_as_text
from rlike.models.anova_table import anova_table
from rlike.models.generics import coef, df_residual
from rlike.models.inference.estimates import estimates_of, is_least_squares
from rlike.models.inference.sandwich import robust_covariance
from rlike.numerics.tails import chisq_tail, f_tail

_NUMBER = r"(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?"


def _equation(text: str, names: list[str]) -> np.ndarray:
    """`2*a + 1 = b` as a multiplier for each name, then the right side."""
    position = {name.replace(" ", ""): i for i, name in enumerate(names)}
    known = "|".join(map(re.escape, sorted(position, key=len, reverse=True)))
    term = re.compile(rf"([-+]?)(?:({known})|({_NUMBER})\*?({known})?)(?=[-+]|$)")
    row, sides = np.zeros(len(names) + 1), "".join(text.split()).split("=")
    for direction, side in zip((1, -1), sides):
        matches = list(term.finditer(side))
        if len(sides) > 2 or not side or "".join(match[0] for match in matches) != side:
            problem = "is not well formed: contains bad coefficient/variable names"
            raise RValueError(f'The hypothesis "{text}" {problem}. They are: {", ".join(names)}')
        for sign, lone, number, name in (match.groups() for match in matches):
            value = direction * float(sign + (number or "1"))
            row[position.get(lone or name, -1)] += value if lone or name else -value
    return row


def _equation_text(row: np.ndarray, rhs: float, names: list[str]) -> str:
    def signed(value: float) -> str:
        return number_as_text(value).replace("-", "- ", value < 0)

    text = ""
    for value, name in zip(row.tolist(), names):
        if value:
            size = "" if abs(value) == 1 else f"{number_as_text(abs(value))} "
            text += (" - " if value < 0 else "  + " if text else "") + size + name
    return f"{text.lstrip()} = {signed(rhs)}"


@r_function("linearHypothesis", package="car")
def linearHypothesis(
    model: Any,
    hypothesis_matrix: Any,
    rhs: Any = None,
    test: str | None = None,
    vcov_: Any = None,
    white_adjust: Any = False,
    singular_ok: bool = False,
) -> Any:
    """R's `car::linearHypothesis`. Hypotheses are equations such as "a = 2*b", or matrix rows.

    >>> fit = lm("mpg ~ wt + hp", data=data("mtcars"))
    >>> show(linearHypothesis(fit, "hp = 0").r[2, "F"])
    [1] 12.38133
    """
    if coef(model).has_missing() and not singular_ok:
        raise RValueError("there are aliased coefficients in the model")
    test = match_arg(test or ("F" if is_least_squares(model) else "Chisq"), ("F", "Chisq"), "test")
    covariance = robust_covariance(model, white_adjust) if white_adjust else vcov_
    estimates = estimates_of(model, covariance)
    names = estimates.names
    if getattr(as_r(hypothesis_matrix), "type", None) == "character":
        rows = np.array([_equation(text, names) for text in as_texts(hypothesis_matrix)])
        matrix, right = rows[:, :-1], rows[:, -1]
    else:
        matrix, right = np.atleast_2d(as_doubles(hypothesis_matrix)), np.zeros(1)
    if matrix.shape[1] != len(names):
        raise RValueError(
            f"the hypothesis matrix needs {len(names)} columns, one for each coefficient"
        )
    right = np.resize(right if rhs is None else as_doubles(rhs, "rhs"), len(matrix))
    statistic, q = estimates.wald(matrix, right), len(matrix)
    own = df_residual(model)
    df = float(len(model.frame) - len(names) if own is None else own)
    columns = {"Res.Df": [df + q, df], "Df": [NA, q]}
    if is_least_squares(model) and covariance is None:
        squares = statistic * model.rss / df
        columns = {"Res.Df": [df + q, df], "RSS": [model.rss + squares, model.rss], "Df": [NA, q]}
        columns["Sum of Sq"] = [NA, squares]
    if test == "F":
        columns |= {"F": [NA, statistic / q], "Pr(>F)": [NA, float(f_tail(statistic / q, q, df))]}
    else:
        columns |= {"Chisq": [NA, statistic], "Pr(>Chisq)": [NA, float(chisq_tail(statistic, q))]}
    heading = [
        "\nLinear hypothesis test:",
        *(_equation_text(row, value, names) for row, value in zip(matrix, right.tolist())),
        f"\nModel 1: restricted model\nModel 2: {model.to_formula()!r}\n",
        *["Note: Coefficient covariance matrix supplied.\n"] * (covariance is not None),
    ]
    return anova_table(columns, np.arange(1, 3), heading)
