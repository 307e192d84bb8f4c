"""Fitting a linear model: `lm`."""

from typing import Any

from rlike.base.registry import match_arg, r_function
from rlike.errors import RValueError
from rlike.formulas.design import Design, design_of
from rlike.formulas.model_call import ModelCall
from rlike.formulas.model_frame import ModelFrame
from rlike.models.linear.model import LinearModel, MultivariateModel, tolerance_of
from rlike.models.linear.rows import check_rows, response_matrix, weighted_writer
from rlike.numerics.least_squares import solve_rows
from rlike.numerics.qr import TOLERANCE


def fit_frame(
    origin: ModelCall, frame: ModelFrame, design: Design, kind: type[LinearModel] = LinearModel
) -> LinearModel:
    """Least squares on a model frame. The design matrix of a large one is never held whole."""
    responses = response_matrix(frame).shape[1]
    write, rows = weighted_writer(frame, design)
    solution = solve_rows(write, rows, design.width, responses, tolerance_of(origin))
    return (kind if responses == 1 else MultivariateModel)(origin, frame, design, solution)


@r_function("lm", quoted=("subset", "weights", "offset"))
def lm(
    formula: Any,
    data: Any = None,
    subset: Any = None,
    weights: Any = None,
    na_action: Any = None,
    method: str = "qr",
    model: bool = True,
    x: bool = False,
    y: bool = False,
    qr: bool = True,
    singular_ok: bool = True,
    contrasts: Any = None,
    offset: Any = None,
    *,
    tol: float = TOLERANCE,
) -> LinearModel:
    """R's `lm`: fit a linear model. `subset`, `weights` and `offset` take R text or values.

    >>> cars = data("cars")
    >>> fit = lm("dist ~ speed", data=cars, subset="speed > 4")
    >>> fit.call
    lm(formula = dist ~ speed, data = cars, subset = speed > 4)
    >>> coef(fit)
    (Intercept)       speed
     -20.598438    4.102001
    """
    origin = ModelCall.capture(lm, **locals())
    frame = origin.frame()
    if match_arg(method, ("qr", "model.frame"), "method") == "model.frame":
        return frame.to_frame()
    check_rows(frame)
    fit = fit_frame(origin, frame, design_of(frame, contrasts))
    if not singular_ok and fit.rank < fit.design.width:
        raise RValueError("singular fit encountered")
    return fit
