"""The neighbours of a generalized linear model, each fitted on columns of one design matrix."""

from collections.abc import Iterable

import numpy as np

from rlike.base.values.scalars import NA
from rlike.errors import warn
from rlike.formulas.design import design_of
from rlike.formulas.terms import Terms
from rlike.models.glm.fit import GeneralizedModel
from rlike.models.glm.negative_binomial import NegativeBinomialModel
from rlike.models.glm.setup import EXTRAS, problem_of
from rlike.models.selection.scope import surviving_keys
from rlike.models.selection.search import Columns, Criterion, Search, changes, search_from
from rlike.numerics.irls import Fit, levelled, score_statistic

# For Rao's test of each candidate: the larger model's columns, and the smaller model's fit.
Nestings = Iterable[tuple[np.ndarray, Fit]]


class GeneralizedSearch(Search):
    """Candidates are weighed by their deviance, at the dispersion of the model as it stands."""

    def deletions(self, numbers: list[int]) -> Columns:
        model = self.fit
        x, problem = model.design.matrix(model.frame), model.problem
        fits = [problem.fit(x[:, model.design.assign != number + 1]) for number in numbers]
        return self._table([model.result, *fits], [(x, fit) for fit in fits], len(x), -1)

    def additions(self, upper: Terms, numbers: list[int]) -> Columns:
        terms = self.terms.adding(upper, numbers)
        frame = self.frame_with(terms, EXTRAS)
        design = design_of(frame, self.fit.contrasts, terms)
        x, problem = design.matrix(frame), problem_of(frame, self.fit.family, self.origin.arguments)
        kept = surviving_keys(self.terms, terms)
        is_own = np.array([True, *(key in kept for key in terms.keys)])[design.assign]
        owners = [terms.keys.index(upper.keys[number]) + 1 for number in numbers]
        larger = [is_own | (design.assign == owner) for owner in owners]
        fits = [problem.fit(x[:, columns]) for columns in (is_own, *larger)]
        return self._table(fits, ((x[:, columns], fits[0]) for columns in larger), len(x), 1)

    def _table(self, fits: list[Fit], nestings: Nestings, rows: int, direction: int) -> Columns:
        ranks, deviances = np.array([(fit.solution.rank, fit.state.deviance) for fit in fits]).T
        deviances = levelled(deviances)
        lack, df = self._lack_of_fit(deviances, rows), changes(ranks, direction)
        columns = {"Df": df, "Deviance": deviances}
        if self.fit.family.has_likelihood:
            values = lack + self.criterion.k * ranks
            columns["AIC"] = values + (self.score()[1] - values[0])
        test = self.criterion.test_among("Rao", "LRT", "Chisq", "F")
        if test == "none":
            return columns
        if test == "F":
            return columns | self._f_columns(deviances, df, direction)
        if test == "Rao":
            name = "Rao score" if self._dispersion == 1 else "scaled Rao sc."
            scores = [score_statistic(*nesting) for nesting in nestings]
            statistic = np.append(NA, np.maximum(scores, 0) * (df[1:] > 0)) / self._dispersion
        else:
            name = "LRT" if self._dispersion == 1 else "scaled dev."
            statistic = np.maximum(changes(lack, -direction), 0)
        return columns | {name: statistic} | self.criterion.chisq_column(statistic, df)

    @property
    def _dispersion(self) -> float:
        return self.criterion.scale or self.fit.dispersion

    def _lack_of_fit(self, deviances: np.ndarray, rows: int) -> np.ndarray:
        """Minus twice the log-likelihood, up to a constant."""
        if self.fit.family.family == "gaussian" and not self.criterion.scale:
            return rows * np.log(deviances / rows)
        return deviances / self._dispersion

    def _f_columns(self, deviances: np.ndarray, df: np.ndarray, direction: int) -> Columns:
        if self.fit.family.has_fixed_dispersion:
            quote = "" if direction > 0 and not self.criterion.mass else "'"
            warn(f"F test assumes {quote}quasi{self.fit.family.family}{quote} family")
        columns = self.criterion.f_columns(deviances, df, self.fit.df_residual, direction)
        return {name.replace("Value", "value"): values for name, values in columns.items()}


search_from.register(GeneralizedModel, GeneralizedSearch)


@search_from.register(NegativeBinomialModel)
def _negative_binomial_search(model: NegativeBinomialModel, criterion: Criterion) -> Search:
    """MASS estimates theta afresh for each candidate; `step` and `drop1` hold it fixed."""
    return (Search if criterion.mass else GeneralizedSearch)(model, criterion)
