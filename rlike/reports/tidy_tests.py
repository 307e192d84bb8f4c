"""`tidy` and `glance` of hypothesis tests."""

from typing import Any

import numpy as np

from rlike.base.registry import r_method
from rlike.base.values.conversion import as_vector
from rlike.base.values.vector import Vector
from rlike.models.diagnostics.autocorrelation import LagTests
from rlike.reports.glance import glance
from rlike.reports.tidy import tibble_of, tidy
from rlike.stats.classical.multiple import PairwiseTests
from rlike.stats.htest import HTest


def _split(values: Any) -> list[Vector]:
    vector = as_vector(values)
    return [vector.take(np.array([i])).with_names(None) for i in range(len(vector))]


def _estimates(x: HTest) -> dict[str, Any]:
    estimates = _split(x.estimate)
    if len(estimates) == 1:
        return {"estimate": estimates[0]}
    numbered = {f"estimate{i}": value for i, value in enumerate(estimates, 1)}
    if x.method.endswith("Two Sample t-test"):
        return {"estimate": estimates[0] - estimates[1]} | numbered
    return numbered


@r_method(tidy, HTest)
@r_method(glance, HTest)
def _test(x: HTest) -> Any:
    columns, parameters = _estimates(x), _split(x.parameter)
    if len(parameters) > 1:
        names = [name.replace("denom", "den").replace(" ", ".") for name in x.parameter.names]
        columns |= zip(names, parameters)
    columns |= {"statistic": x.statistic, "p.value": x.p_value}
    columns |= {"parameter": parameters[0]} if len(parameters) == 1 else {}
    columns |= zip(("conf.low", "conf.high"), _split(x.conf_int))
    columns |= {"method": x.method.strip(), "alternative": x.alternative}
    return tibble_of({name: value for name, value in columns.items() if value is not None})


@r_method(tidy, PairwiseTests)
def _pairs(x: PairwiseTests) -> Any:
    table = x.p_value
    first, second = np.nonzero(~np.isnan(table.values))
    rows, columns = (Vector(table.names_along(axis), "character") for axis in (0, 1))
    groups = {"group1": rows.take(first), "group2": columns.take(second)}
    return tibble_of(groups | {"p.value": table.values[first, second]})


@r_method(tidy, LagTests)
@r_method(glance, LagTests)
def _lags(x: LagTests) -> Any:
    columns = {"statistic": x.dw, "p.value": x.p, "autocorrelation": x.autocorrelations}
    texts = {"method": "Durbin-Watson Test"}
    if x.p is not None:
        texts["alternative"] = x.alternative
    present = {name: values for name, values in columns.items() if values is not None}
    return tibble_of(present | {name: [text] * len(x.dw) for name, text in texts.items()})
