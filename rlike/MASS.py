"""MASS's functions whose plain names belong to another package: write `MASS.select`."""

from typing import Any

from rlike.base.printing.console import write_lines
from rlike.base.registry import r_function
from rlike.formatting.numbers import format_number
from rlike.models.generics import no_method
from rlike.models.ridge import RidgeModel


@r_function("MASS::select", package="MASS")
def select(obj: Any) -> None:
    """R's `MASS::select`: print three choices of penalty for a ridge fit.

    >>> MASS.select(lm_ridge("mpg ~ .", data=data("mtcars"), lambda_=seq(0, 20)))
    modified HKB estimator is 2.58585
    modified L-W estimator is 1.837435
    smallest value of GCV  at 15
    """
    if not isinstance(obj, RidgeModel):
        raise no_method("select", obj)
    choices = {
        "modified HKB estimator is": obj.kHKB,
        "modified L-W estimator is": obj.kLW,
        "smallest value of GCV  at": obj.best_penalty.item(),
    }
    write_lines([f"{text} {format_number(value)} " for text, value in choices.items()])
