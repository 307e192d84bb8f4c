"""The one kind of table for analyses of variance and deviance, and its printed form."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np

from rlike.base.frames.frame import Frame, column_names, frame_columns, new_frame, row_labels
from rlike.base.printing.frames import formatted_columns, frame_lines
from rlike.base.protocol import render
from rlike.base.values.array import Array
from rlike.base.values.conversion import as_doubles, as_texts
from rlike.base.values.scalars import NA
from rlike.base.values.vector import Vector
from rlike.errors import RTypeError
from rlike.models.coefficient_table import coefficient_lines
from rlike.numerics.tails import chisq_tail, f_tail


class AnovaTable(Frame):
    """A frame that prints as R's `anova` tables do, below the lines of its `heading`."""

    r_class = ("anova", "data.frame")

    @property
    def heading(self) -> Sequence[str]:
        return as_texts(self.r_attrs.get("heading"))

    @heading.setter
    def heading(self, lines: Sequence[str]) -> None:
        self.r_attrs = {**self.r_attrs, "heading": Vector(lines, "character")}


def anova_table(columns: Mapping[str, Any], rows: Any, heading: Sequence[str]) -> AnovaTable:
    """A table from its columns and row names. In a NumPy column, NaN is NA."""
    table = new_frame(columns, rows, AnovaTable)
    table.heading = tuple(heading)
    return table


def anova_lines(
    table: Array, digits: int | None = None, signif_stars: bool | None = None, **options: Any
) -> list[str]:
    """R's `print.anova`, less the heading. A column's name tells its part."""
    names = table.names_along(1) or []
    has_p = names[-1].startswith(("P(", "Pr("))
    tests = [n[1:7] in (" value", " test ") or n in ("F", "Cp", "Chisq") for n in names]
    return coefficient_lines(
        table,
        digits,
        signif_stars,
        estimates=(),
        statistics=np.flatnonzero(tests).tolist(),
        zapped=[j for j in range(len(names) - has_p) if not tests[j]],
        has_p=has_p,
        na="",
        **options,
    )


@render.register(AnovaTable)
def _table_lines(
    x: AnovaTable,
    digits: int | None = None,
    signif_stars: bool | None = None,
    signif_legend: bool = True,
) -> list[str]:
    try:
        values = np.array([as_doubles(column) for _, column in frame_columns(x)]).T
    except RTypeError:  # pandas has added text to it
        return frame_lines(x, digits)
    if not values.size:
        return frame_lines(x, digits)
    table = Array(values, "double", (row_labels(x), column_names(x)))
    heading = [line for text in x.heading for line in text.split("\n")]
    return heading + anova_lines(table, digits, signif_stars, signif_legend=signif_legend)


class HeadedFrame(AnovaTable):
    """MASS's kind of table, which prints as a plain frame with blanks for NA."""

    r_class = ("Anova", "data.frame")


@render.register(HeadedFrame)
def _headed_lines(x: HeadedFrame, digits: int | None = None) -> list[str]:
    blanked = [
        (name, Vector(["" if str(text).strip() == "NA" else text for text in cells], "character"))
        for name, cells in formatted_columns(x, digits)
    ]
    return [*x.heading, *frame_lines(new_frame(blanked, row_labels(x)))]


def comparison_tests(
    test: str, df: np.ndarray, change: np.ndarray, scale: float, scale_df: float
) -> dict[str, np.ndarray]:
    """The test columns for changes in deviance between models: R's `stat.anova`."""
    statistic = change / scale / df if test == "F" else change / scale * np.sign(df)
    untested = (df == 0) | (statistic < 0) | np.isnan(df)
    columns = {"Pr(>Chi)": chisq_tail(statistic, np.abs(df))}
    if test == "F":
        columns = {"F": statistic, "Pr(>F)": f_tail(statistic, np.abs(df), scale_df)}
    return {name: np.where(untested, NA, values) for name, values in columns.items()}


def differences(values: Any) -> np.ndarray:
    """What each model takes off the one before it, with NA for the first."""
    return np.append(NA, 0 - np.diff(np.asarray(values, float)))


def numbered_models(formulas: Sequence[str]) -> str:
    """`Model 1: y ~ x`, and so on."""
    width = len(str(len(formulas)))
    return "\n".join(f"Model {i:{width}}: {text}" for i, text in enumerate(formulas, 1))
