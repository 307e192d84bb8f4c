"""A model and its neighbours, one term away. This way serves any model with `extractAIC`."""

from functools import cached_property, singledispatch
from typing import Any, NamedTuple

import numpy as np

from rlike.base.registry import match_arg
from rlike.base.values.scalars import NA
from rlike.errors import RValueError, warn
from rlike.formulas.model_call import ROW_ARGUMENTS, ModelCall
from rlike.formulas.model_frame import ModelFrame
from rlike.formulas.terms import Terms
from rlike.models.generics import deviance, no_method, nobs
from rlike.models.likelihood import extractAIC
from rlike.models.model import Model
from rlike.numerics.tails import chisq_tail, f_tail

# The columns of a table of candidates. The first row is the model as it stands.
Columns = dict[str, np.ndarray]


class Criterion(NamedTuple):
    """How candidates are judged. `mass` asks for MASS's column names and habits."""

    scale: float
    k: float
    test: str
    mass: bool

    def test_among(self, *choices: str) -> str:
        """The test asked for, which must be "none" or one of these."""
        return match_arg(self.test, ("none", *choices), "test")

    def chisq_column(self, statistic: np.ndarray, df: np.ndarray) -> Columns:
        """The p-values of chi-squared statistics. With no degrees of freedom there is none."""
        p = np.where(df > 0, chisq_tail(np.maximum(statistic, 0), df), NA)
        return {"Pr(Chi)" if self.mass else "Pr(>Chi)": p}

    def f_columns(
        self, deviances: np.ndarray, df: np.ndarray, residual_df: int, direction: int
    ) -> Columns:
        """F tests of adding (1) or dropping (-1), against the larger model's mean deviance."""
        larger, larger_df = (
            (deviances, residual_df - df) if direction > 0 else (deviances[0], residual_df)
        )
        f = np.maximum(changes(deviances, -direction), 0) / df / (larger / larger_df)
        names = ("F Value", "Pr(F)") if self.mass else ("F value", "Pr(>F)")
        return {
            name: np.where(df > 0, x, NA) for name, x in zip(names, (f, f_tail(f, df, larger_df)))
        }


class Search:
    """Scores each neighbour by fitting it. A model with a quicker way subclasses this."""

    def __init__(self, model: Any, criterion: Criterion, origin: ModelCall | None = None) -> None:
        self.fit, self.criterion = model, criterion
        self.terms: Terms = model.terms
        self.origin = origin or model.origin.widened()

    def model(self) -> Any:
        """The model as it stands."""
        return self.fit

    @cached_property
    def rows(self) -> int:
        """The number of observations."""
        return int(nobs(self.fit))

    def score(self) -> tuple[float, float]:
        """The degrees of freedom used, and the criterion."""
        edf, value = extractAIC(self.fit, self.criterion.scale, self.criterion.k)
        return edf, value

    def deviance(self) -> float:
        """The deviance, or else minus twice the log-likelihood."""
        own = deviance(self.fit)
        return extractAIC(self.fit, k=0)[1] if own is None else own

    def moved(self, terms: Terms) -> "Search":
        """The search from another model, which must use the same rows."""
        fit = self.origin.refit(terms.node)
        neighbour = type(self)(fit, self.criterion, fit.origin)
        if neighbour.rows != self.rows:
            raise RValueError("number of rows in use has changed: remove missing values?")
        return neighbour

    def frame_with(self, terms: Terms, extras: tuple[str, ...] = ROW_ARGUMENTS) -> ModelFrame:
        """A frame that holds the variables of these terms too, which may cost it rows."""
        own = self.fit.frame
        frame = own if set(terms.names) <= set(own.columns) else self.origin.frame(extras, terms)
        if len(frame) < len(own):
            warn(f"using the {len(frame)}/{len(own)} rows from a combined fit")
        return frame

    def deletions(self, numbers: list[int]) -> Columns:
        """The table for dropping each of these terms."""
        return self._refitted([self.terms.dropping(number) for number in numbers], -1)

    def additions(self, upper: Terms, numbers: list[int]) -> Columns:
        """The table for adding each of these terms of `upper`."""
        return self._refitted([self.terms.adding(upper, [number]) for number in numbers], 1)

    def _refitted(self, neighbours: list[Terms], direction: int) -> Columns:
        test = self.criterion.test_among("Chisq")
        edf, values = np.array(
            [self.score(), *(self.moved(terms).score() for terms in neighbours)]
        ).T
        columns = {"Df": changes(edf, direction), "AIC": values}
        if test == "Chisq":
            columns["LRT"] = changes(values - self.criterion.k * edf, -direction)
            columns |= self.criterion.chisq_column(columns["LRT"], columns["Df"])
        return columns


def changes(values: np.ndarray, direction: int) -> np.ndarray:
    """Each candidate's rise (1) or fall (-1) from the first row, which gets NA."""
    return np.append(NA, direction * (values[1:] - values[0]) + 0.0)


@singledispatch
def search_from(model: Any, criterion: Criterion) -> Search:
    """The search that suits a model."""
    if not isinstance(model, Model):
        raise no_method("extractAIC", model)
    return Search(model, criterion)
