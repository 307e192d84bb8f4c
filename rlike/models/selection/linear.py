"""The neighbours of a linear model, scored from one factorisation."""

import copy
from collections.abc import Callable, Iterable, Sequence
from typing import Any

import numpy as np

from rlike.errors import RValueError, warn
from rlike.formulas.design import Design, design_of
from rlike.formulas.model_frame import ModelFrame
from rlike.formulas.patsy_design import Coding
from rlike.formulas.terms import Terms
from rlike.models.linear.methods import linear_criterion
from rlike.models.linear.model import LinearModel
from rlike.models.linear.rows import weighted_rows, weighted_writer
from rlike.models.selection.scope import surviving_keys
from rlike.models.selection.search import Columns, Criterion, Search, changes, search_from
from rlike.numerics.least_squares import reduced
from rlike.numerics.subsets import Neighbourhood, fit_subset
from rlike.settings import settings

_USUAL_DIGITS = 7
_TIED = 1e-9  # as a share of the model's own sum of squares
_ROUND = 1e-5  # as a share of the last of the usual digits


class _Problem:
    """The weighted [X y] of a design, with each term's columns.

    Unless it `is_whole`, `matrix` is only the triangular factor.
    """

    def __init__(self, frame: ModelFrame, design: Design) -> None:
        write, rows = weighted_writer(frame, design)
        self.matrix = reduced(write, rows, design.width + 1)
        self.frame, self.is_whole = frame, len(self.matrix) == rows
        if not np.isfinite(self.matrix).all():
            raise RValueError("NA/NaN/Inf in 'x'")
        spans = (range(design.width)[design.columns_of(i)] for i in range(len(design.codings)))
        self.intercept = [0] if design.terms.intercept else []
        self.blocks = dict(zip(design.terms.keys, map(list, spans)))
        self.codings = dict(zip(design.terms.keys, map(_coding_key, design.codings)))
        self._latest: tuple[list[int], Neighbourhood] | None = None

    def serves(self, design: Design) -> bool:
        """Whether it holds each of a design's terms, coded in the same way."""
        pairs = zip(design.terms.keys, design.codings)
        return all(self.codings.get(key) == _coding_key(codings) for key, codings in pairs)

    def columns(self, keys: Iterable[frozenset[str]]) -> list[int]:
        """The intercept and the columns of some terms."""
        return self.intercept + [j for key in keys for j in self.blocks[key]]

    def around(self, columns: list[int]) -> Neighbourhood:
        """The factorisation of some columns. A move's serves the deletions that follow it."""
        if self._latest is None or self._latest[0] != columns:
            self._latest = columns, Neighbourhood(self.matrix, columns)
        return self._latest[1]

    def rebuild_response(self, fit: LinearModel) -> None:
        """Take the response as fitted values plus residuals, whose last bits R's `drop1` has."""
        y = fit.fitted_values.values + fit.errors[:, 0]
        if fit.frame.offset is not None:
            y -= fit.frame.offset
        self.matrix[:, -1:] = weighted_rows(y[:, None], fit.frame.weights)

    def settled(
        self, widths: list[int], rss: np.ndarray, columns: Callable[[int], list[int]]
    ) -> tuple[np.ndarray, np.ndarray]:
        """Candidates' ranks and sums of squares, with R's own fit wherever `rss` will not do."""
        doubtful, ranks = np.isnan(rss), np.array(widths, float)
        if self.is_whole and (doubtful.any() or _last_bits_matter(rss)):
            doubtful[:] = True
        for i in np.flatnonzero(doubtful).tolist():
            ranks[i], rss[i] = fit_subset(self.matrix, columns(i))
        return ranks, rss


def _coding_key(codings: Sequence[Coding]) -> frozenset[Any]:
    return frozenset([(coding.name, coding.suffixes) for coding in codings])


def _last_bits_matter(rss: np.ndarray) -> bool:
    """Whether noise decides an order (ties) or a printed digit (short decimals, many digits)."""
    if settings.digits > _USUAL_DIGITS:
        return True
    gaps = np.diff(np.sort(rss))
    values = np.append(rss, np.abs(rss[1:] - rss[0]))
    leading = values / 10 ** (np.floor(np.log10(values)) + 1 - _USUAL_DIGITS)
    is_short = np.abs(leading - leading.round()) < _ROUND
    return bool((gaps < _TIED * rss[0]).any() or is_short.any())


class LinearSearch(Search):
    """A large model moves within one triangle, its `pool`, and is fitted again only at the end."""

    def __init__(self, model: LinearModel, criterion: Criterion, origin: Any = None) -> None:
        super().__init__(model, criterion, origin)
        self.rank, self.rss = model.solution.rank, model.scaled_rss
        self.height, self.count = len(model.frame), model.count
        self.pool: _Problem | None = None
        if model.is_essentially_perfect(weights=None):
            warn("attempting model selection on an essentially perfect fit is nonsense")

    def _design(self, frame: ModelFrame, terms: Terms) -> Design:
        return design_of(frame, self.fit.contrasts, terms)  # even if the option has changed since

    def _pool_for(self, terms: Terms) -> _Problem | None:
        """The pool, if it holds each of these terms, coded as they need."""
        pool = self.pool
        if pool is None or not pool.blocks.keys() >= set(terms.keys):
            return None
        if terms.intercept and max(map(len, terms.terms), default=1) == 1:
            return pool  # main effects beside an intercept have but one coding
        return pool if pool.serves(self._design(pool.frame, terms)) else None

    def _problem(self, terms: Terms) -> _Problem:
        if (pool := self._pool_for(terms)) is not None:
            return pool
        frame = self.frame_with(terms)
        problem = _Problem(frame, self._design(frame, terms))
        if not problem.is_whole and frame.omitted is None and self.fit.frame.omitted is None:
            self.pool = problem
        return problem

    def model(self) -> Any:
        return self.fit if self.fit.terms is self.terms else self.origin.refit(self.terms.node)

    def score(self) -> tuple[float, float]:
        edf = self.height - self.count + self.rank
        scale, k = self.criterion.scale, self.criterion.k
        return edf, linear_criterion(self.rss, edf, self.height, scale, k)

    def deviance(self) -> float:
        return self.rss

    def moved(self, terms: Terms) -> Search:
        if (problem := self._pool_for(terms)) is None:
            return super().moved(terms)
        columns = problem.columns(terms.keys)
        rss = np.array([problem.around(columns).rss])
        ranks, rss = problem.settled([len(columns)], rss, lambda _: columns)
        neighbour = copy.copy(self)
        neighbour.terms, neighbour.rank, neighbour.rss = terms, int(ranks[0]), float(rss[0])
        return neighbour

    def deletions(self, numbers: list[int]) -> Columns:
        problem = self._problem(self.terms)
        if problem.is_whole:
            problem.rebuild_response(self.fit)
        columns = problem.columns(self.terms.keys)
        position = {column: i for i, column in enumerate(columns)}
        groups = [[], *(problem.blocks[self.terms.keys[number]] for number in numbers)]
        around = problem.around(columns)
        rss = np.append(around.rss, around.without([[position[j] for j in g] for g in groups[1:]]))
        ranks, rss = problem.settled(
            [len(columns) - len(group) for group in groups],
            rss,
            lambda i: [j for j in columns if j not in groups[i]],
        )
        rss[0] = self.rss if problem.is_whole else rss[0]
        return self._table(ranks, rss, self.height, -1)

    def additions(self, upper: Terms, numbers: list[int]) -> Columns:
        combined = self.terms.adding(upper, numbers)
        problem = self._problem(combined)
        columns = problem.columns(surviving_keys(self.terms, combined))
        groups = [[], *(problem.blocks[upper.keys[number]] for number in numbers)]
        groups = [[j for j in group if j not in columns] for group in groups]
        position = {j: i for i, j in enumerate(j for group in groups for j in group)}
        around = Neighbourhood(problem.matrix, columns, list(position))
        rss = np.append(
            around.rss, around.with_each([[position[j] for j in g] for g in groups[1:]])
        )
        ranks, rss = problem.settled(
            [len(columns) + len(group) for group in groups],
            rss,
            lambda i: sorted(columns + groups[i]),
        )
        if self.criterion.mass:  # it counts from the model's own rank and rows
            return self._table(ranks - ranks[0] + self.rank, rss, self.height, 1)
        return self._table(ranks, rss, len(problem.frame), 1)

    def _table(self, ranks: np.ndarray, rss: np.ndarray, rows: int, direction: int) -> Columns:
        scale, k = self.criterion.scale, self.criterion.k
        df, squares = changes(ranks, direction), changes(rss, -direction)
        columns = {"Df": df, "Sum of Sq": squares, "RSS": rss}
        columns["Cp" if scale > 0 else "AIC"] = linear_criterion(rss, ranks, rows, scale, k)
        test = self.criterion.test_among("Chisq", "F")
        if test == "Chisq":
            statistic = changes(linear_criterion(rss, 0, rows, scale, 0), -direction)
            if self.criterion.mass and direction < 0 and not scale:
                warn("with no 'scale', MASS gives p-values of 0; drop1() gives the usual test")
                statistic = squares / 0.0
            columns |= self.criterion.chisq_column(statistic, df)
        elif test == "F":
            columns |= self.criterion.f_columns(rss, df, self.count - self.rank, direction)
        return columns


search_from.register(LinearModel, LinearSearch)
