"""R's `alias`: how each aliased column depends on the others."""

from dataclasses import dataclass
from fractions import Fraction
from typing import Any

from rlike.base.protocol import render
from rlike.base.registry import r_function
from rlike.base.values.array import Array
from rlike.base.values.lists import Record, list_pairs
from rlike.base.values.storage import text_array
from rlike.formatting.width import widest
from rlike.formulas.formula import Formula, is_formula
from rlike.models.generics import no_method
from rlike.models.linear.fit import lm
from rlike.models.linear.model import LinearModel
from rlike.numerics.qr import back_substitute

_MAX_DENOMINATOR = 2000


class Fractions(Array):
    """A matrix that prints as the nearest simple fractions."""

    __slots__ = ()
    r_class = ("mtable", "fractions")


@render.register(Fractions)
def _fraction_lines(x: Fractions) -> list[str]:
    texts = [
        str(Fraction(v).limit_denominator(_MAX_DENOMINATOR)) for v in x.values.ravel().tolist()
    ]
    cells = text_array(text.rjust(widest(texts)) for text in texts).reshape(x.values.shape)
    return render(Array(cells, "character", x.dimnames), quote=False)


@dataclass(eq=False, repr=False)
class Aliases(Record):
    """`Complete` has a row for each aliased column, or is None."""

    Model: Formula
    Complete: Fractions | None
    r_class = ("listof",)
    r_fields = ("Model", "Complete")


@render.register(Aliases)
def _lines(x: Aliases) -> list[str]:
    return [
        line for name, part in list_pairs(x.to_list()) for line in (f"{name} :", *render(part), "")
    ]


@r_function("alias", formulas=("object",))
def alias(object: Any, data: Any = None) -> Aliases:
    """R's `alias`, of a fit or of a formula with its data.

    >>> alias(lm("mpg ~ wt + I(wt / 3)", data=data("mtcars"))).Complete
            (Intercept) wt
    I(wt/3)   0         1/3
    """
    fit = lm(object, data) if is_formula(object) else object
    if not isinstance(fit, LinearModel) or (data is not None and fit is object):
        raise no_method("alias", fit)
    solution, complete = fit.solution, None
    if solution.rank < fit.design.width:
        names = [fit.design.names[j] for j in solution.pivot]
        dependence = back_substitute(solution.r, solution.r[:, solution.rank :]).T
        complete = Fractions(dependence, None, (names[solution.rank :], names[: solution.rank]))
    return Aliases(fit.to_formula(), complete)
