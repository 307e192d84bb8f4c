"""The neighbours of a generalized linear model, each fitted on columns of one design matrix."""

from typing import Any

import numpy as np

from rlike.base.values.scalars import NA
from rlike.errors import warn
from rlike.formulas.design import design_of
from rlike.formulas.terms import Terms
from rlike.models.glm.fit import EXTRAS, GeneralizedModel, problem_of
from rlike.models.selection.search import Columns, Search, changes, search_from
from rlike.numerics.irls import Fit, score_statistic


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
        owners = [None, *terms.keys]
        present = np.array(
            [owners[i] is None or owners[i] in self.terms.keys for i in design.assign], bool
        )
        added = [design.assign == terms.keys.index(upper.keys[number]) + 1 for number in numbers]
        fits = [problem.fit(x[:, present | columns]) for columns in (present, *added)]
        return self._table(
            fits, ((x[:, present | columns], fits[0]) for columns in added), len(x), 1
        )

    def _table(self, fits: list[Fit], scored: Any, rows: int, direction: int) -> Columns:
        scale, k = self.criterion[:2]
        ranks, deviances = np.array([(fit.solution.rank, fit.state.deviance) for fit in fits]).T
        family, dispersion = self.fit.family.family, scale or self.fit.dispersion
        lack = deviances / dispersion
        if family == "gaussian":
            lack = deviances / scale - rows if scale > 0 else rows * np.log(deviances / rows)
        values, df = lack + k * ranks, changes(ranks, direction)
        columns = {"Df": df, "Deviance": deviances}
        if self.fit.family.has_likelihood:
            columns["AIC"] = values + (self.score()[1] - values[0])
        test = self.criterion.test_among("Rao", "LRT", "Chisq", "F")
        if test == "F":
            if family in ("binomial", "poisson"):
                warn(f"F test assumes 'quasi{family}' family")
            return columns | self.criterion.f_columns(
                deviances, df, self.fit.df_residual, direction
            )
        if test == "Rao":
            name = "Rao score" if dispersion == 1 else "scaled Rao sc."
            statistic = np.append(NA, [score_statistic(*pair) for pair in scored]) / dispersion
        else:
            name = "LRT" if dispersion == 1 else "scaled dev."
            statistic = np.maximum(changes(lack, -direction), 0)
        if test != "none":
            columns |= {name: statistic} | self.criterion.chisq_column(statistic, df)
        return columns


search_from.register(GeneralizedModel, GeneralizedSearch)
