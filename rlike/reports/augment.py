"""broom's `augment`: the data, with a model's values for each row."""

from typing import Any

import numpy as np

from rlike.base.frames.construction import as_data_frame
from rlike.base.frames.frame import as_frame, frame_columns, row_labels
from rlike.base.language.evaluation import evaluate
from rlike.base.language.scope import DataScope
from rlike.base.registry import generic, r_method
from rlike.base.values.array import Table
from rlike.base.values.labels import label_texts
from rlike.base.values.scalars import NA
from rlike.base.values.vector import Vector
from rlike.errors import RValueError, UnsupportedError
from rlike.formulas.formula import variable_names
from rlike.formulas.omission import Omission, padded
from rlike.models.diagnostics.influence import cooks_distance, lm_influence, rstandard
from rlike.models.generics import no_method, predict, residuals, weights
from rlike.models.glm.fit import GeneralizedModel
from rlike.models.linear.model import LinearModel
from rlike.models.linear.rows import response_matrix
from rlike.models.loess import Loess
from rlike.models.survival.cox_model import CoxModel
from rlike.reports.tidy import tibble_of
from rlike.stats.htest import HTest


@generic("augment", package="broom")
def augment(x: Any, data: Any = None, newdata: Any = None, **options: Any) -> Any:
    """R's `broom::augment`, of a model or a chi-squared test.

    >>> names(augment(lm("dist ~ speed", data=data("cars")))).r[3:4]
    [1] ".fitted" ".resid"
    """
    raise no_method("augment", x)


def _has_row_names(frame: Any) -> bool:
    """Whether the row names do more than count."""
    return bool((label_texts(row_labels(frame)) != label_texts(np.arange(len(frame)) + 1)).any())


def _without_omitted(frame: Any, omitted: Omission | None) -> Any:
    """The rows of the data that a model used, if it was fitted to them all."""
    if omitted is None or omitted.pads or len(frame) != len(omitted.labels):
        return frame
    used = frame.r(drop=False)[-1 - omitted.rows, :]
    return used if _has_row_names(frame) else used.reset_index(drop=True)


def _joined(model: Any, data: Any, newdata: Any, added: dict[str, Any]) -> Any:
    frame = as_frame(next(d for d in (newdata, data, model.frame.to_frame()) if d is not None))
    if any(len(column) != len(frame) for column in added.values()):
        raise RValueError("'data' must have the model's rows: leave it out, or fit with na_exclude")
    labels = Vector(label_texts(row_labels(frame)), "character")
    names = [(".rownames", labels)] if _has_row_names(frame) else []
    return tibble_of([*names, *frame_columns(frame), *added.items()])


def _influence(model: LinearModel, standardized: Vector) -> dict[str, Any]:
    basics = lm_influence(model, do_coef=False)
    columns = {".hat": basics.hat, ".sigma": basics.sigma, ".cooksd": cooks_distance(model)}
    columns[".std.resid"] = standardized
    prior = weights(model)
    if prior is None or len(prior) == len(standardized):
        return columns
    # The diagnostics have left out the rows of zero weight.
    counted = prior.values != 0
    spread = {name: np.full(len(prior), NA if name == ".std.resid" else 0.0) for name in columns}
    for name, values in columns.items():
        spread[name][counted] = values.values
    return spread


def _fitted(prediction: Any, se_fit: bool) -> dict[str, Any]:
    fit = prediction["fit"] if se_fit else prediction
    parts = [fit] if isinstance(fit, Vector) else map(Vector, fit.values.T)
    columns = dict(zip((".fitted", ".lower", ".upper"), parts))
    return columns | ({".se.fit": prediction["se.fit"]} if se_fit else {})


@r_method(augment, LinearModel)
def _linear(
    x: LinearModel,
    data: Any = None,
    newdata: Any = None,
    se_fit: bool = False,
    interval: str = "none",
    conf_level: float = 0.95,
) -> Any:
    added = _fitted(predict(x, newdata, se_fit, interval=interval, level=conf_level), se_fit)
    response = x.terms.variables[0]
    if newdata is None:
        observed = padded(x.frame.omitted, Vector(response_matrix(x.frame)[:, 0]))
        added |= {".resid": observed - added[".fitted"]} | _influence(x, rstandard(x))
    elif set(variable_names(response)) <= set(as_frame(newdata).columns):
        observed = evaluate(response, DataScope(as_frame(newdata), x.origin.scope))
        added[".resid"] = observed - added[".fitted"]
    return _joined(x, data, newdata, added)


@r_method(augment, GeneralizedModel)
def _generalized(
    x: GeneralizedModel,
    data: Any = None,
    newdata: Any = None,
    type_predict: str = "link",
    type_residuals: str = "deviance",
    se_fit: bool = False,
) -> Any:
    added = _fitted(predict(x, newdata, type_predict, se_fit), se_fit)
    if newdata is None:
        added[".resid"] = residuals(x, type_residuals)
        added |= _influence(x, rstandard(x, type=type_residuals))
    return _joined(x, data, newdata, added)


@r_method(augment, CoxModel)
def _cox(
    x: CoxModel,
    data: Any = None,
    newdata: Any = None,
    type_predict: str = "lp",
    type_residuals: str = "martingale",
) -> Any:
    added = _fitted(predict(x, newdata, type=type_predict, se_fit=True), True)
    if newdata is None:
        added[".resid"] = residuals(x, type_residuals)
    if data is not None and newdata is None:
        data = _without_omitted(as_frame(data), x.frame.omitted)
    return _joined(x, data, newdata, added)


@r_method(augment, Loess)
def _loess(x: Loess, data: Any = None, newdata: Any = None, se_fit: bool = False) -> Any:
    added = _fitted(predict(x, newdata, se_fit), se_fit)
    return _joined(x, data, newdata, added | ({".resid": residuals(x)} if newdata is None else {}))


@r_method(augment, HTest)
def _test(x: HTest) -> Any:
    observed: Any = vars(x).get("observed")
    if getattr(observed, "ndim", 0) != 2:
        raise UnsupportedError("augment() of a test needs a chi-squared test of a two-way table")
    counts = observed.values
    table = Table(counts, observed.type, observed.dimnames, observed.axis_names)
    *cells, (_, frequencies) = frame_columns(as_data_frame(table))
    totals = {
        ".prop": counts.sum(),
        ".row.prop": counts.sum(1)[:, None],
        ".col.prop": counts.sum(0),
    }
    shares = [(name, (counts / total).ravel(order="F")) for name, total in totals.items()]
    fields = {".expected": "expected", ".resid": "residuals", ".std.resid": "stdres"}
    rest = [(name, x[field].flat) for name, field in fields.items()]
    return tibble_of([*cells, (".observed", frequencies), *shares, *rest])
