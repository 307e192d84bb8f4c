"""From a call to `glm` to what the iteration needs: rows, response, control and start."""

from typing import Any

import numpy as np

from rlike.base.printing.console import write_lines
from rlike.base.registry import as_r, r_function
from rlike.base.values.conversion import as_doubles, as_number
from rlike.base.values.factor import Factor
from rlike.base.values.lists import RList, list_pairs, named_list
from rlike.errors import RTypeError, RValueError, warn
from rlike.formatting.numbers import format_number
from rlike.formulas.model_call import ModelCall
from rlike.formulas.model_frame import ModelFrame
from rlike.models.glm.families import Family
from rlike.models.linear.rows import check_rows, response_matrix
from rlike.numerics.exponential_families import Binomial, Response, fractional
from rlike.numerics.irls import Control, Problem
from rlike.numerics.links import LINKS

EXTRAS = ("weights", "etastart", "mustart", "offset")
_SETTINGS = ("epsilon", "maxit", "trace")


def response_of(frame: ModelFrame, family: Family) -> Response:
    """A frame's response and weights. Binomial counts become proportions."""
    weights = np.ones(len(frame)) if frame.weights is None else frame.weights
    is_binomial = isinstance(family.errors, Binomial)
    if is_binomial and isinstance(frame.response, Factor):
        return Response((frame.response.values != 1).astype(float), weights)
    if is_binomial and getattr(frame.response, "type", None) == "character":
        raise RValueError("y values must be 0 <= y <= 1: make a response of text a factor")
    y = response_matrix(frame)
    if not np.isfinite(y).all():
        raise RValueError("NA/NaN/Inf in 'y'")
    if y.shape[1] == 1:
        return Response(
            np.where(weights == 0, 0, y[:, 0]) if is_binomial else y[:, 0].copy(), weights
        )
    if not is_binomial or y.shape[1] != 2:
        raise RValueError("only the binomial families take a matrix: successes and failures")
    trials = y.sum(axis=1)
    return Response(y[:, 0] / np.where(trials == 0, 1, trials), weights * trials, trials)


def warn_of_fractions(data: Response, family: Family) -> None:
    """R's warnings for counts that are not whole."""
    if family.family == "poisson" and len(found := fractional(data.y)):
        warn(f"non-integer x = {found[0]:f}")
    if family.family != "binomial":
        return
    counts = data.y * (data.weights if data.trials is None else data.trials)
    counts = counts if data.trials is None else np.append(counts, data.trials)
    if (np.abs(counts - np.rint(counts)) > 1e-3).any():
        warn(f"non-integer {'#successes' if data.trials is None else 'counts'} in a binomial glm!")


@r_function("glm.control")
def glm_control(epsilon: float = 1e-8, maxit: int = 25, trace: bool = False) -> RList:
    """R's `glm.control`.

    >>> glm_control(maxit=50).maxit
    50
    """
    if not as_number(epsilon, "epsilon") > 0:
        raise RValueError("value of 'epsilon' must be > 0")
    if not as_number(maxit, "maxit") > 0:
        raise RValueError("maximum number of iterations must be > 0")
    return named_list({"epsilon": epsilon, "maxit": maxit, "trace": trace})


def control_list(arguments: dict[str, Any]) -> RList:
    """A call's `control`, or its parts given one by one."""
    given = {n: arguments[n] for n in _SETTINGS if arguments.get(n) is not None}
    if arguments.get("control") is not None and given:
        raise RTypeError(f"give '{next(iter(given))}' inside 'control', or leave 'control' out")
    return glm_control(**dict(list_pairs(as_r(arguments.get("control") or given))))


def _report(deviance: float, iteration: int) -> None:
    write_lines([f"Deviance = {format_number(deviance)} Iterations - {iteration}"])


def problem_of(
    frame: ModelFrame, family: Family, arguments: dict[str, Any], data: Response | None = None
) -> Problem:
    """What the iteration needs, apart from the columns."""
    control = Control()
    if any(arguments.get(name) is not None for name in ("control", *_SETTINGS)):
        epsilon, maxit, trace = control_list(arguments)
        control = Control(float(epsilon), int(maxit), _report if trace else None)
    offset = np.zeros(len(frame)) if frame.offset is None else frame.offset
    data = data or response_of(frame, family)
    return Problem(data, family.errors, LINKS[family.link], offset, control)


def starting_point(
    frame: ModelFrame, problem: Problem, start: Any, names: list[str]
) -> tuple[Any, Any]:
    """The coefficients or the linear predictor that the user gave to start from."""
    coefficients = None if start is None else as_doubles(start, "start")
    if coefficients is not None and len(coefficients) != len(names):
        problem_text = (
            f"length of 'start' should equal {len(names)} and correspond to initial coefs"
        )
        raise RValueError(f"{problem_text} for {', '.join(names)}")
    eta, mu = frame.extra("etastart"), frame.extra("mustart")
    if eta is None and mu is not None and start is None:
        return None, problem.link.forward(as_doubles(mu))
    return coefficients, None if eta is None else as_doubles(eta)


def checked_frame(origin: ModelCall) -> ModelFrame:
    """A call's model frame, with usable rows and weights."""
    frame = origin.frame(EXTRAS)
    if frame.weights is not None and (frame.weights < 0).any():
        raise RValueError("negative weights not allowed")
    check_rows(frame)
    return frame
