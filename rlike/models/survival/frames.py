"""What the survival functions read from a model frame: times, strata, clusters and covariates."""

from collections.abc import Collection
from dataclasses import replace
from functools import lru_cache
from typing import Any

import numpy as np

from rlike.base.language.evaluation import Quoted
from rlike.base.language.scope import Scope
from rlike.base.registry import as_r
from rlike.base.values.conversion import as_vector
from rlike.base.values.factor import Factor, to_factor
from rlike.base.values.lists import Record, list_pairs
from rlike.base.values.vector import Vector
from rlike.errors import RTypeError, RValueError, UnsupportedError
from rlike.formulas.formula import Formula
from rlike.formulas.model_call import ModelCall
from rlike.formulas.model_frame import ModelFrame
from rlike.formulas.omission import Omission
from rlike.formulas.terms import Terms, called_name, terms_of
from rlike.models.survival.strata import crossed
from rlike.models.survival.surv import SurvivalTimes
from rlike.models.survival.wording import warn_of_random_data
from rlike.numerics.survival.risk_sets import FollowUp, merge_near_ties
from rlike.syntax.grammar import python_name
from rlike.syntax.tree import Argument, Call

_UNSUPPORTED_TERMS = ("pspline", "ridge", "frailty", "frailty.gamma", "frailty.gaussian")


class RowsOmitted(Record):
    """A result that remembers which rows were left out."""

    omitted: Omission | None

    @property
    def na_action(self) -> Vector | None:
        return None if self.omitted is None else self.omitted.to_vector()


def survival_terms(origin: ModelCall) -> Terms:
    """A call's terms. As in R, a `cluster()` term is rewritten as the `cluster` argument."""
    warn_of_random_data(origin.node)
    terms = origin.terms()
    if found := terms.calling(*_UNSUPPORTED_TERMS):
        name = called_name(terms.variables[found[0]])
        raise UnsupportedError(f"{name}() terms are not supported")
    if not (clusters := terms.calling("cluster")):
        return terms
    if len(clusters) > 1 or origin.arguments.get("cluster") is not None:
        raise RValueError("a formula cannot have multiple cluster terms")
    if any(clusters[0] in term and len(term) > 1 for term in terms.terms):
        raise RValueError("cluster() cannot be in an interaction")
    others = terms.keeping(i for i, term in enumerate(terms.terms) if term != clusters)
    variable: Any = terms.variables[clusters[0]]
    origin.formula = Formula(others.node, origin.formula.scope)
    origin.arguments["cluster"] = Quoted(variable.operands[0], Scope())
    written = dict(origin.node.arguments) | {
        "formula": others.node,
        "cluster": variable.operands[0],
    }
    origin.node = Call(origin.node.function, tuple(Argument(*pair) for pair in written.items()))
    return terms_of(origin.formula)


def control_settings(arguments: dict[str, Any], names: Collection[str]) -> dict[str, Any]:
    """The settings in a call's `control` list, and those that it gave directly."""
    listed = [] if arguments["control"] is None else list_pairs(as_r(arguments["control"]))
    direct = {name: arguments[name] for name in names if arguments[name] is not None}
    return {python_name(name): value for name, value in listed} | direct


@lru_cache(maxsize=128)
def covariate_terms(terms: Terms, intercept: bool) -> Terms:
    """The terms that have coefficients. A stratum's own effect is in its baseline."""
    own = [(i,) for i in terms.calling("strata")]
    kept = [i for i, term in enumerate(terms.terms) if term not in own]
    result = replace(terms, terms=tuple(terms.terms[i] for i in kept), intercept=intercept)
    # Factors are coded as they would be beside the strata's main effects.
    result.__dict__["contrasted"] = tuple(terms.contrasted[i] for i in kept)
    return result


def growing_terms(terms: Terms) -> list[Terms]:
    """The models before each covariate term is added, in order. All have the strata."""
    own = [(i,) for i in terms.calling("strata")]
    strata = {i for i, term in enumerate(terms.terms) if term in own}
    ends = [i for i in range(len(terms.terms)) if i not in strata]
    return [terms.keeping(sorted({*range(end), *strata})) for end in ends]


def offset_of(frame: ModelFrame) -> np.ndarray:
    """A frame's offset, which is zero if there is none."""
    return np.zeros(len(frame)) if frame.offset is None else frame.offset


def strata_of(frame: ModelFrame) -> Factor | None:
    """The combinations of the `strata()` terms."""
    names = [frame.terms.names[i] for i in frame.terms.calling("strata")]
    return crossed([(name, frame.columns[name]) for name in names], True) if names else None


def groups_of(frame: ModelFrame, skipped: Collection[int] = ()) -> Factor | None:
    """The combinations of the variables on the right side, labelled `name=level`."""
    terms = frame.terms
    if any(len(term) > 1 for term in terms.terms):
        raise RValueError("Interaction terms are not valid for this function")
    names = [terms.names[i] for (i,) in terms.terms if i not in skipped]
    return crossed([(name, frame.columns[name]) for name in names], False) if names else None


def cluster_codes(values: Any) -> np.ndarray | None:
    """Each row's cluster, counting from 0."""
    return None if values is None else to_factor(as_vector(values)).without_unused_levels().codes


def survival_response(frame: ModelFrame) -> SurvivalTimes:
    """The response, which must come from `Surv` and have no gaps."""
    if not len(frame):
        raise RValueError("No (non-missing) observations")
    if not isinstance(frame.response, SurvivalTimes):
        hint = 'write the formula as "Surv(time, status) ~ x"'
        raise RTypeError(f"response must be a survival object: {hint}")
    if frame.response.has_missing():
        raise RValueError("the response has missing values")
    return frame.response


def follow_up(
    frame: ModelFrame, groups: Factor | None, timefix: bool, user: str = "Cox model"
) -> FollowUp:
    """The rows' times, events and weights. With `timefix`, times that nearly tie are tied."""
    response = survival_response(frame)
    if response.censoring not in ("right", "counting"):
        raise UnsupportedError(f'{user} doesn\'t support "{response.censoring}" survival data')
    times = response.values[:, :-1].T
    times = merge_near_ties(times) if timefix else times
    if len(times) > 1 and (times[0] == times[1]).any():
        raise RValueError("aeqSurv exception, an interval has effective length 0")
    if groups is not None and groups.has_missing():
        raise RValueError("the strata have missing values")
    weights = np.ones(len(frame)) if frame.weights is None else frame.weights
    if frame.weights is not None and not np.isfinite(weights).all():
        raise RValueError("weights must be finite")
    start, codes = times[0] if len(times) > 1 else None, None if groups is None else groups.codes
    return FollowUp(start, times[-1], response.values[:, -1] == 1, codes, weights)


def wants_robust_variance(frame: ModelFrame, rows: FollowUp) -> bool:
    """R's default: with clusters, fractional weights, or a subject that has several events."""
    if frame.extra("cluster") is not None or (
        frame.weights is not None and (rows.weights % 1).any()
    ):
        return True
    subjects = cluster_codes(frame.extra("id"))
    return subjects is not None and bool(np.bincount(subjects[rows.dead]).max(initial=0) > 1)


def row_clusters(frame: ModelFrame) -> np.ndarray | None:
    """The clusters for a robust variance: the `cluster` argument, or else `id`."""
    given = frame.extra("cluster")
    return cluster_codes(frame.extra("id") if given is None else given)
