"""car's `leveneTest`."""

from functools import partial
from typing import Any

import numpy as np

from rlike.base.functions.vectors.matching import row_codes
from rlike.base.language.calls import argument_label
from rlike.base.registry import FUNCTIONS, r_function
from rlike.base.values.array import Array
from rlike.base.values.conversion import as_doubles, as_vector
from rlike.base.values.factor import Factor, to_factor
from rlike.base.values.scalars import NA
from rlike.base.values.vector import Vector
from rlike.errors import RValueError, warn
from rlike.formulas.formula import is_formula
from rlike.formulas.model_call import frame_of
from rlike.models.anova_table import anova_table
from rlike.models.linear.rows import response_matrix
from rlike.models.model import Model
from rlike.numerics.tails import f_tail


def _values_and_groups(y: Any, group: Any, data: Any) -> tuple[np.ndarray, np.ndarray]:
    if not (isinstance(y, Model) or is_formula(y)):
        if group is None:
            raise RValueError('argument "group" is missing, with no default')
        if as_vector(group).type != "character" and not isinstance(as_vector(group), Factor):
            warn(f"{argument_label('group')} coerced to factor.")
        values, codes = as_doubles(y, "y"), to_factor(as_vector(group)).codes
        if len(values) != len(codes):
            raise RValueError("arguments must have same length")
        known = ~np.isnan(values) & (codes >= 0)
        return values[known], codes[known, None]
    frame = y.frame if isinstance(y, Model) else frame_of(y, group if data is None else data)
    factors = [frame.predictor(name) for name in frame.terms.names[1:]]
    if not all(isinstance(factor, Factor) for factor in factors):
        raise RValueError(
            "Levene's test is not appropriate with quantitative explanatory variables."
        )
    if len(factors) != max(map(len, frame.terms.terms), default=-1):
        raise RValueError("Model must be completely crossed formula only.")
    return response_matrix(frame)[:, 0], np.column_stack([factor.codes for factor in factors])


@r_function("leveneTest", package="car", formulas=("y",))
def leveneTest(
    y: Any, group: Any = None, center: Any = None, *, data: Any = None, trim: float | None = None
) -> Any:
    """R's `car::leveneTest`, of a formula, a fit, or values and groups. The centre is the median.

    >>> leveneTest("count ~ spray", data=data("InsectSprays")).r[:, "Df"]
    [1]  5 66
    """
    values, codes = _values_and_groups(y, group, data)
    cells = row_codes(Array(codes))
    centre = center if callable(center) else FUNCTIONS[center or "median"].function
    name = "median" if center is None else argument_label("center")
    if trim is not None:
        centre, name = partial(centre, trim=trim), f"{name}: {argument_label('trim')}"
    sizes = np.bincount(cells)
    parts = np.split(values[np.argsort(cells, kind="stable")], sizes.cumsum()[:-1])
    centres = np.array([float(centre(Vector(part))) for part in parts])
    heading = [f"Levene's Test for Homogeneity of Variance (center = {name})"]
    columns = _one_way_columns(np.abs(values - centres[cells]), cells)
    return anova_table(columns, ["group", " "], heading)


def _one_way_columns(values: np.ndarray, cells: np.ndarray) -> dict[str, Any]:
    sizes = np.bincount(cells)
    means, df = np.bincount(cells, values) / sizes, (len(sizes) - 1, len(values) - len(sizes))
    between, within = sizes @ (means - values.mean()) ** 2, np.sum((values - means[cells]) ** 2)
    f = between / df[0] / (within / df[1])
    return {"Df": Vector(df), "F value": [f, NA], "Pr(>F)": [float(f_tail(f, *df)), NA]}
