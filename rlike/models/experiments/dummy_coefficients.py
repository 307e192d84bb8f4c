"""R's `dummy.coef`: a coefficient for every level, whatever the contrasts."""

import itertools
from typing import Any

import numpy as np

from rlike.base.protocol import render
from rlike.base.registry import r_function
from rlike.base.values.array import Array
from rlike.base.values.lists import RList, list_pairs
from rlike.base.values.vector import Vector
from rlike.errors import UnsupportedError
from rlike.formatting.numbers import format_numbers
from rlike.models.linear.checks import check_linear


class DummyCoefficients(RList):
    """A named vector for each term."""

    __slots__ = ()
    r_class = ("dummy_coef",)


def _by_level(label: str, codings: Any, estimates: np.ndarray, xlevels: Any) -> Vector:
    factors = [coding for coding in reversed(codings) if coding.name in xlevels]  # no logicals
    coded: np.ndarray = np.ones((1, 1))
    for coding in factors:
        coded = np.kron(coded, coding.matrix)
    if coded.shape[1] != len(estimates):
        raise UnsupportedError(f"dummy.coef() cannot handle the matrix in '{label}'")
    cells = itertools.product(*(coding.levels for coding in factors))
    return Vector(coded @ estimates, None, [":".join(cell[::-1]) or label for cell in cells])


@r_function("dummy.coef")
def dummy_coef(object: Any) -> RList:
    """R's `dummy.coef`. An aliased coefficient counts as zero.

    >>> dummy_coef(lm("weight ~ group", data=data("PlantGrowth"))).group
      ctrl   trt1   trt2
     0.000 -0.371  0.494
    """
    check_linear(object, "dummy.coef")
    if not object.xlevels:
        return RList(object.coefficients.values.tolist(), object.design.names)
    design, estimates = object.design, np.nan_to_num(object.coefficients.values)
    labels, factors = ["(Intercept)", *object.terms.labels], object.frame.levels()
    parts = {
        label: _by_level(label, codings, estimates[design.assign == number], factors)
        for number, (label, codings) in enumerate(zip(labels, [(), *design.codings]))
        if number or object.terms.intercept
    }
    return DummyCoefficients(parts.values(), list(parts))


@render.register(DummyCoefficients)
def _lines(x: DummyCoefficients, digits: int | None = None) -> list[str]:
    labels: list[str] = []
    rows: list[list[str]] = []
    for label, values in list_pairs(x):
        labels.append(f"{label}:   ")
        if len(values) > 1:
            rows.append(values.names)
            labels.append("")
        rows.append(format_numbers(values.values.tolist(), digits))
    width = max(map(len, rows))
    cells = [[*row, *[""] * (width - len(row))] for row in rows]
    table = Array(cells, "character", (labels, [""] * width))
    return ["Full coefficients are ", *render(table, quote=False, right=True)]
