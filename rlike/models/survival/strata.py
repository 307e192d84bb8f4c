"""The groupings of a survival formula: `strata` and `cluster`."""

from collections.abc import Sequence
from typing import Any

import numpy as np
import pandas as pd

from rlike.base.frames.frame import frame_columns
from rlike.base.language.calls import dots_nodes
from rlike.base.registry import as_r, dots, r_function
from rlike.base.values.conversion import as_vector
from rlike.base.values.factor import Factor, to_factor
from rlike.errors import RValueError
from rlike.formatting.width import pad_right, widest
from rlike.syntax.deparse import label


def crossed(
    variables: Sequence[tuple[str, Any]], short: bool, na_group: bool = False, sep: str = ", "
) -> Factor:
    """The combinations that occur, with the first variable running slowest."""
    if len({len(values) for _, values in variables}) != 1:
        raise RValueError("all arguments must be the same length")
    codes, labels = np.zeros(len(variables[0][1]), np.int64), [""]
    for number, (name, values) in enumerate(variables):
        factor = to_factor(as_vector(values))
        own, levels = factor.codes, ["NA" if level is None else level for level in factor.levels]
        if na_group and (own < 0).any():
            own, levels = np.where(own < 0, len(levels), own), [*levels, "NA"]
        if not short:
            width = widest(levels) if number else 0  # R pads all but the first variable's levels
            levels = [f"{name}={pad_right(level, width)}" for level in levels]
        known = (codes >= 0) & (own >= 0)
        codes[known], used = pd.factorize((codes * len(levels) + own)[known], sort=True)
        codes[~known] = -1
        pairs = (divmod(code, len(levels)) for code in used.tolist())
        labels = [labels[i] + sep * bool(number) + levels[j] for i, j in pairs]
    return Factor.from_codes(codes, labels)


@r_function("strata", package="survival")
def strata(
    *args: Any,
    na_group: bool = False,
    shortlabel: bool | None = None,
    sep: str = ", ",
    **named: Any,
) -> Factor:
    """R's `strata`: in a formula, groups that each have their own baseline hazard.

    >>> strata(arm=c(1, 2, 1))
    [1] arm=1 arm=2 arm=1
    Levels: arm=1 arm=2
    """
    given = dots(args, named)
    if len(given) == 1 and isinstance(given[0][1], pd.DataFrame):
        given = frame_columns(given[0][1])
    variables = [(name, as_vector(values)) for name, values in given]
    if shortlabel is None:
        shortlabel = all(
            not n and (isinstance(v, Factor) or v.type == "character") for n, v in variables
        )
    if not shortlabel and not all(name for name, _ in variables):
        variables = [(name or label(node), v) for (name, v), node in zip(variables, dots_nodes())]
    return crossed(variables, shortlabel, na_group, sep)


@r_function("cluster", package="survival")
def cluster(x: Any) -> Any:
    """R's `cluster`: in a formula, groups of correlated rows. It returns its argument.

    >>> cluster(c(1, 1, 2))
    [1] 1 1 2
    """
    return as_r(x)
