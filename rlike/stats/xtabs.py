"""R's `xtabs`: a contingency table from a formula."""

from typing import Any

import numpy as np

from rlike.base.language.calls import current_call
from rlike.base.registry import FUNCTIONS, r_function
from rlike.base.statistics.tables import classifier, cross_tabulate
from rlike.base.values.array import Array, Table
from rlike.base.values.conversion import as_doubles, as_texts
from rlike.errors import RValueError
from rlike.formulas.model_call import frame_of
from rlike.syntax.tree import Call


class CrossTable(Table):
    """A table that remembers the call which made it, for its summary."""

    __slots__ = ("call",)
    call: Call
    r_class = ("xtabs", "table")


@r_function("xtabs", quoted=("subset",))
def xtabs(
    formula: Any = "~.",
    data: Any = None,
    subset: Any = None,
    *,
    na_action: Any = "na.pass",
    na_rm: bool = False,
    addNA: bool = False,
    exclude: Any = None,
    drop_unused_levels: bool = False,
) -> Table:
    """R's `xtabs`: counts, or sums of the left side, by the factors on the right.

    >>> xtabs("n ~ g", data_frame(g=c("a", "b", "a"), n=c(1, 2, 3)))
    g
    a b
    4 2
    """
    if isinstance(data, Table):
        data = FUNCTIONS["as.data.frame"].function(data)
    frame = frame_of(formula, data, subset, na_action, drop_unused_levels)
    variables = dict(frame.columns)
    response = variables.pop(frame.terms.names[0]) if frame.terms.has_response else None
    if not variables:
        raise RValueError("nothing to tabulate")
    if any(len(term) > 1 for term in frame.terms.terms):
        raise RValueError("interactions are not allowed")
    use_na = "ifany" if addNA else "no"
    factors = [classifier(x, as_texts(exclude), use_na) for x in variables.values()]
    dimnames: list[Any] = [factor.levels for factor in factors]
    titles = list(variables)
    if response is None:
        result = CrossTable(cross_tabulate(factors), "integer", dimnames, titles)
    else:
        weights = as_doubles(response, "the left side")
        weights = np.where(np.isnan(weights), 0, weights) if na_rm else weights
        if isinstance(response, Array):
            sums = np.stack([cross_tabulate(factors, column) for column in weights.T], axis=-1)
            dimnames, titles = [*dimnames, response.names_along(1)], [*titles, ""]
        else:
            sums = cross_tabulate(factors, weights)
        type = "double" if response.type == "double" else "integer"
        result = CrossTable(sums, type, dimnames, titles)
    result.call = current_call()
    return result
