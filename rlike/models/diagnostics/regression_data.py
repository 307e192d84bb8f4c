"""The design and response that lmtest's tests take from a fit or a formula, in a given order."""

from typing import Any, NamedTuple

import numpy as np

from rlike.base.functions.vectors.ordering import order
from rlike.base.language.calls import argument_nodes
from rlike.base.protocol import class_of
from rlike.errors import RTypeError, RValueError, UnsupportedError
from rlike.formulas.design import design_of
from rlike.formulas.formula import is_formula
from rlike.formulas.model_call import frame_of
from rlike.formulas.model_frame import ModelFrame
from rlike.models.linear.rows import check_rows, response_matrix
from rlike.models.model import Model
from rlike.syntax.deparse import deparse_lines


class RegressionData(NamedTuple):
    """`names` are those of the columns of `x`. As in lmtest, offset and weights play no part."""

    x: np.ndarray
    y: np.ndarray
    names: list[str]
    frame: ModelFrame


def regression_data(model: Any, data: Any, order_by: Any = None) -> RegressionData:
    """The rows of a fit, or of a formula in `data`, sorted by `order_by`."""
    if isinstance(model, Model) and "lm" in model.r_class:
        frame, design = model.frame, model.design
    elif isinstance(model, str) or is_formula(model):
        frame = frame_of(model, data, drop_unused_levels=True)
        check_rows(frame)
        design = design_of(frame)
    else:
        raise RTypeError(f"expected a formula or a linear model, not a '{class_of(model)}' object")
    y = response_matrix(frame)
    if y.shape[1] > 1:
        raise UnsupportedError("test a model with several responses one response at a time")
    rows = slice(None) if order_by is None else _ordering(order_by, data, len(frame))
    return RegressionData(design.matrix(frame)[rows], y[rows, 0], list(design.names), frame)


def _ordering(order_by: Any, data: Any, count: int) -> np.ndarray:
    """A formula orders by the last column of its design."""
    if is_formula(order_by):
        frame = frame_of(order_by, data)
        order_by = design_of(frame).matrix(frame)[:, -1]
    rows = order(order_by).values - 1
    if len(rows) != count:
        raise RValueError(
            f"'order_by' has {len(rows)} values but the model has {count} rows; "
            "leave out incomplete rows first, with na_omit()"
        )
    return rows


def model_label() -> str:
    """The `data:` line: the `formula` argument as written, keeping deparse's indents."""
    return "".join(deparse_lines(argument_nodes()["formula"]))
