"""The record of a stepwise search: the `anova` field of its result."""

from typing import Any, NamedTuple

import numpy as np

from rlike.base.frames.frame import new_frame
from rlike.base.values.vector import Vector
from rlike.formulas.terms import Terms
from rlike.models.anova_table import HeadedFrame, differences
from rlike.models.selection.search import Search
from rlike.syntax.deparse import deparse_lines


class Stage(NamedTuple):
    """One model on the path, and what `keep` made of it."""

    change: str
    residual_df: float
    deviance: float
    criterion: float
    kept: Any

    @classmethod
    def of(cls, change: str, search: Search, keep: Any) -> "Stage":
        """The stage that a search has reached."""
        edf, criterion = search.score()
        kept = None if keep is None else keep(search.model(), criterion)
        return cls(change, search.rows - edf, search.deviance(), criterion, kept)


def path_table(path: list[Stage], first: Terms, last: Terms, used_cp: bool, mass: bool) -> Any:
    """One row for each stage."""
    changes, degrees, deviances, criteria, _ = zip(*path)
    df = 0 - differences(degrees)
    columns = {
        "Step": Vector(changes, "character"),
        "Df": np.abs(df) if mass else df,
        "Deviance": np.abs(differences(deviances)),
        "Resid. Df": Vector(degrees, "double"),
        "Resid. Dev": Vector(deviances, "double"),
        "Cp" if used_cp else "AIC": Vector(criteria, "double"),
    }
    if not mass:
        return new_frame(columns)
    table = new_frame(columns, None, HeadedFrame)
    table.heading = (
        *("Stepwise Model Path ", "Analysis of Deviance Table", ""),
        *("Initial Model:", *deparse_lines(first.node), ""),
        *("Final Model:", *deparse_lines(last.node), "", ""),
    )
    return table
