"""The result of `coxph`. What printing and model selection do not need is computed on demand."""

import math
from dataclasses import dataclass
from functools import cached_property
from typing import Any, ClassVar

import numpy as np

from rlike.base.values.array import Array
from rlike.base.values.factor import Factor
from rlike.base.values.lists import RList, named_list
from rlike.base.values.scalars import NA, Integer
from rlike.base.values.vector import Vector
from rlike.errors import UnsupportedError, warn
from rlike.formulas.formula import Formula
from rlike.formulas.model_frame import ModelFrame
from rlike.models.model import Model
from rlike.models.survival.frames import cluster_codes, offset_of, row_clusters
from rlike.models.survival.surv import SurvivalTimes
from rlike.numerics.information import quadratic_form, scale_free_inverse
from rlike.numerics.survival.concordance import Pairs, count_pairs
from rlike.numerics.survival.cox import Control, CoxSolution
from rlike.numerics.survival.partial_likelihood import PartialLikelihood, within_range
from rlike.numerics.survival.risk_sets import RiskSets, cluster_sums
from rlike.numerics.survival.ties import EventSteps, event_steps
from rlike.syntax.tree import Call

PAIR_KINDS = ("concordant", "discordant", "tied.x", "tied.y", "tied.xy")
_UNEVEN = 1e-6  # a ratio of variances at which R's tests may drop a column
_PRINTED_ERROR = 0.005  # of a statistic, which is shown to two decimals


@dataclass(eq=False, repr=False)
class CoxModel(Model):
    """`covariates` has a row for each column of the design, less its element of `centres`."""

    n: Integer
    sets: RiskSets
    groups: Factor | None
    covariates: np.ndarray
    centres: np.ndarray
    start: np.ndarray
    solution: CoxSolution
    method: str
    control: Control
    is_robust: bool
    r_class: ClassVar[tuple[str, ...]] = ("coxph",)
    r_fields: ClassVar[tuple[str, ...]] = (
        *("coefficients", "var", "loglik", "score", "iter", "linear.predictors", "residuals"),
        *("means", "first", "method", "n", "nevent", "n.id", "terms", "assign"),
        *("naive.var", "rscore", "wald.test"),
        *("concordance", "na.action", "model", "x", "strata", "y", "timefix", "weights"),
        *("formula", "xlevels", "contrasts", "offset", "call", "keep", "anova"),
    )

    @cached_property
    def steps(self) -> EventSteps:
        """How tied events share their risk set. A summary needs none, so the fit's are not kept."""
        return event_steps(self.sets, self.method == "efron")

    @cached_property
    def estimable(self) -> np.ndarray:
        """Which coefficients are not NA. R marks none in a fit that it left unfinished."""
        unfinished = not self.solution.converged and self.sets.entry is None
        return (self.solution.variance.diagonal() != 0) | (unfinished or not self.control.iter_max)

    @cached_property
    def estimates(self) -> np.ndarray:
        """The coefficients, with NA where one is aliased."""
        return np.where(self.estimable, self.solution.coefficients, NA)

    @property
    def slopes(self) -> np.ndarray:
        """The coefficients for prediction, with zero for NA.

        One that turned NA on its way to infinity is not zero in `predictor`, nor is it in R's.
        """
        return np.where(self.estimable, self.solution.coefficients, 0)

    @cached_property
    def rank(self) -> int:
        """The number of coefficients that are not NA."""
        return int(np.count_nonzero(self.estimable))

    @property
    def printed_call(self) -> Call:
        """The call that heads the printed fit."""
        return self.call

    def require_own_rows(self, function: str) -> None:
        """With `tt()` terms the frame holds risk sets, which most methods cannot use."""
        if self.frame.terms.calling("tt"):
            raise UnsupportedError(f"{function} is not defined for models with tt() terms")

    def centred(self, frame: ModelFrame) -> np.ndarray:
        """Other rows' covariates, laid out and centred as the fit's are."""
        return self.design.matrix(frame).T[1:] - self.centres[:, None]

    @cached_property
    def predictor(self) -> np.ndarray:
        """The linear predictor. Equal rows get equal values, which a BLAS does not promise."""
        total = offset_of(self.frame).copy()
        for coefficient, covariate in zip(self.solution.coefficients, self.covariates):
            total += coefficient * covariate
        return total

    def likelihood_at(self, predictor: np.ndarray) -> PartialLikelihood:
        """The sums over risk sets behind the residuals. An exact fit's are Breslow's, as in R."""
        return PartialLikelihood(self.steps, self.covariates, within_range(predictor))

    @cached_property
    def martingale(self) -> np.ndarray:
        """Events less expected events."""
        return self.sets.rows.dead - self.likelihood_at(self.predictor).expected

    def _cluster_scores(self, predictor: np.ndarray) -> np.ndarray:
        scores = self.likelihood_at(predictor).score_residuals() * self.sets.rows.weights
        return cluster_sums(scores, row_clusters(self.frame))

    @cached_property
    def covariance(self) -> np.ndarray:
        """The coefficients' covariance: if robust, the sandwich of Lin and Wei (1989)."""
        if not self.is_robust:
            return self.solution.variance
        influence = self.solution.variance @ self._cluster_scores(self.predictor)
        return influence @ influence.T

    @cached_property
    def pairs(self) -> Pairs:
        """The pairs that the concordance counts."""
        return count_pairs(self.sets, self.predictor)

    @cached_property
    def term_columns(self) -> dict[str, np.ndarray]:
        """Each term's positions among the coefficients."""
        terms = self.design.assign[1:] - 1
        return {name: np.flatnonzero(terms == i) for i, name in enumerate(self.design.terms.labels)}

    def _unless_null(self, value: Any) -> Any:
        return value if len(self.centres) else None

    def _by_coefficient(self, values: np.ndarray) -> Any:
        return self._unless_null(Vector(values, "double", self.design.names[1:]))

    @property
    def coefficients(self) -> Any:
        return self._by_coefficient(self.estimates.copy())

    @property
    def means(self) -> Any:
        return self._by_coefficient(self.centres)

    @property
    def var(self) -> Any:
        return self._unless_null(Array(self.covariance))

    @property
    def naive_var(self) -> Array | None:
        return Array(self.solution.variance) if self.is_robust else None

    @property
    def loglik(self) -> Any:
        return (
            Vector(np.array(self.solution.logliks))
            if len(self.centres)
            else self.solution.logliks[0]
        )

    @property
    def score(self) -> Any:
        return self._unless_null(self.solution.score_test)

    @property
    def rscore(self) -> float | None:
        if not self.is_robust:
            return None
        scores = self._cluster_scores(self.start @ self.covariates)  # R leaves the offset out
        return self._chi_squared(scores @ scores.T, scores.sum(axis=1), "robust score")

    def _chi_squared(self, covariance: np.ndarray, vector: np.ndarray, name: str) -> float:
        tolerance = self.control.toler_chol
        value = quadratic_form(covariance, vector, tolerance)
        sizes = [size for size in covariance.diagonal().tolist() if size > 0]
        if sizes and min(sizes) < _UNEVEN * max(sizes):
            sound = vector @ scale_free_inverse(covariance, tolerance) @ vector
            if abs(sound - value) > _PRINTED_ERROR:
                problem = f"the variances are too uneven for R's {name} test, which is reported"
                warn(f"{problem}; with the covariates rescaled, it would be {sound:.2f}")
        return value

    @property
    def wald_test(self) -> Any:
        kept = self.estimable.nonzero()[0]
        change = (self.solution.coefficients - self.start)[kept]
        value = self._chi_squared(self.covariance.take(kept, 0).take(kept, 1), change, "Wald")
        if len(kept) == 1:
            return Vector([value], "double", [self.design.names[kept[0] + 1]])
        return self._unless_null(value if len(kept) or not self.nevent else NA)

    @property
    def iter(self) -> Any:
        return self._unless_null(Integer(self.solution.iterations))

    @property
    def first(self) -> Any:
        """The gradient, which R keeps only for (start, stop] data."""
        return None if self.sets.entry is None else self._unless_null(Vector(self.solution.score))

    @property
    def n_id(self) -> Integer | None:
        subjects = cluster_codes(self.frame.extra("id"))
        return None if subjects is None else Integer(subjects.max() + 1)

    @property
    def linear_predictors(self) -> Vector:
        return Vector(self.predictor)

    @property
    def residuals(self) -> Vector:
        return Vector(self.martingale, "double", self.frame.labels)

    @property
    def nevent(self) -> float:
        return float(len(self.sets.events))

    @property
    def assign(self) -> RList:
        return named_list({name: Vector(at + 1) for name, at in self.term_columns.items()})

    @property
    def concordance(self) -> Vector:
        clusters = row_clusters(self.frame) if self.is_robust else None
        influence = cluster_sums(self.pairs.influence, clusters)
        estimate = [self.pairs.concordance, math.sqrt(influence.dot(influence))]
        values = [*self.pairs.counts.sum(axis=1).tolist(), *(estimate if self.nevent else [NA, NA])]
        return Vector(np.array(values), "double", (*PAIR_KINDS, "concordance", "std"))

    @property
    def model(self) -> Any:
        return self.frame.to_frame() if self.origin.arguments["model"] else None

    def design_matrix(self, frame: ModelFrame) -> Array:
        """R's `model.matrix`, which has no intercept."""
        numbers = [self.terms.labels.index(name) + 1 for name in self.design.terms.labels]
        attrs: dict[str, Any] = {"assign": Vector(np.array([0, *numbers])[self.design.assign[1:]])}
        attrs |= {"contrasts": self.contrasts} if self.contrasts else {}
        names = frame.labels, self.design.names[1:]
        return Array(self.design.matrix(frame)[:, 1:], "double", names, None, attrs)

    @property
    def x(self) -> Array | None:
        return self.design_matrix(self.frame) if self.origin.arguments["x"] else None

    @property
    def strata(self) -> Factor | None:
        return self.groups if self.origin.arguments["x"] else None

    @property
    def y(self) -> SurvivalTimes | None:
        if not self.origin.arguments["y"]:
            return None
        rows, given = self.sets.rows, self.frame.response
        times = [rows.stop] if rows.start is None else [rows.start, rows.stop]
        values = np.column_stack([*times, rows.dead])
        names = self.frame.labels, given.dimnames[1]
        return SurvivalTimes(values, "double", names, None, given.attrs)

    @property
    def timefix(self) -> bool:
        return self.control.timefix

    @property
    def weights(self) -> Vector | None:
        weights = self.sets.rows.weights
        return None if (weights == 1).all() else Vector(weights)

    @property
    def formula(self) -> Formula:
        return self.to_formula()

    @property
    def xlevels(self) -> RList | None:
        return self.frame.xlevels() if self.frame.levels() else None

    @property
    def offset(self) -> Vector | None:
        offset = self.frame.offset
        if offset is None or not self.origin.arguments["x"]:
            return None
        return Vector(offset - offset.mean())


class NullCoxModel(CoxModel):
    """A Cox model with no covariates."""

    r_class = ("coxph.null", "coxph")
