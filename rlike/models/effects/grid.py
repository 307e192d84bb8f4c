"""The rows of the design at which an effect is computed (Fox 2003)."""

import itertools
import math
from typing import Any

import numpy as np

from rlike.base.language.evaluation import evaluate
from rlike.base.language.scope import Scope
from rlike.base.registry import as_r
from rlike.base.values.conversion import as_atomic, as_doubles
from rlike.base.values.factor import Factor
from rlike.base.values.labels import find_labels
from rlike.base.values.lists import RList, list_pairs
from rlike.base.values.storage import text_array
from rlike.base.values.vector import Vector
from rlike.errors import LimitError, RValueError
from rlike.formulas.formula import Formula, tilde, variable_names
from rlike.formulas.model_frame import ModelFrame
from rlike.formulas.terms import sum_node, terms_of
from rlike.numerics.rounding import round_significant
from rlike.syntax.grammar import python_name
from rlike.syntax.tree import Name

MAX_POINTS = 1_000_000
_DEFAULT_POINTS = 5
_CONVERSIONS = ("factor", "as.factor", "ordered", "as.ordered", "as.numeric", "as.integer")


def predictors_of(model: Any, term: tuple[int, ...] | None = None) -> list[str]:
    """The plain variables behind one term, or behind them all. Constants are not among them."""
    terms, scope = model.terms, model.origin.data.scope(model.origin.scope)
    used = term or sorted({i for own in terms.terms for i in own})
    names = dict.fromkeys(name for i in used for name in variable_names(terms.variables[i]))
    return [name for name in names if len(as_atomic(scope.variable(name))) >= len(model.frame)]


def predictor_frame(model: Any) -> ModelFrame:
    """The frame that effects are computed from."""
    if any(model.terms.calling(name) for name in _CONVERSIONS):
        calls = ", ".join(f"{name}()" for name in _CONVERSIONS)
        raise RValueError(f"model formula should not contain calls to {calls}; convert the data")
    return with_plain_variables(model)


def with_plain_variables(model: Any) -> ModelFrame:
    """The model's frame, with its plain variables beside the transformed ones."""
    plain = [name for name in predictors_of(model) if name not in model.frame.columns]
    if not plain:
        return model.frame
    formula = model.to_formula()
    node = tilde(formula.response, sum_node([formula.right, *map(Name, plain)]))
    return model.origin.frame(terms=terms_of(Formula(node)))


def _round_points(values: np.ndarray, count: int) -> np.ndarray:
    """Even steps over the range, cut to the fewest digits that keep them distinct."""
    points = np.linspace(values.min(), values.max(), count)
    rounded = (round_significant(points, digits) for digits in range(1, 16))
    return next((x for x in rounded if len(set(x)) == count), points)


def _levels_of(variable: Any, wanted: Any) -> Vector:
    """A factor's levels; or else the `wanted` values, or that number of round ones."""
    if isinstance(variable, Factor):
        return variable.like(np.arange(len(variable.levels)) + 1)
    values = as_doubles(wanted, "xlevels")
    if len(values) > 1:
        return Vector(values)
    if not 1 <= values[0] <= MAX_POINTS:
        raise LimitError(f"a single number in 'xlevels' counts points, from 1 to {MAX_POINTS:,}")
    return Vector(_round_points(variable.values, int(values[0])))


def focal_levels(frame: ModelFrame, focal: list[str], xlevels: Any) -> list[Vector]:
    """The values that each focal predictor runs through."""
    given, default = {}, _DEFAULT_POINTS if xlevels is None else xlevels
    if isinstance(as_r(xlevels), RList):
        given = {python_name(name): value for name, value in list_pairs(as_r(xlevels))}
        default = _DEFAULT_POINTS
    levels = [
        _levels_of(frame.predictor(name), given.get(python_name(name), default)) for name in focal
    ]
    if math.prod(map(len, levels)) > MAX_POINTS:
        raise LimitError(f"an effect's grid may have at most {MAX_POINTS:,} points")
    return levels


def crossed(levels: list[Vector]) -> list[Vector]:
    """Every combination, with the first running fastest."""
    shape = list(map(len, levels))
    places = np.unravel_index(np.arange(math.prod(shape)), shape, order="F")
    return [values.take(at) for values, at in zip(levels, places)]


def design_rows(model: Any, frame: ModelFrame, grid: dict[str, Vector], typical: Any) -> np.ndarray:
    """Other numeric predictors sit at their `typical` values, and factors at their proportions."""
    rows, values, averaged = len(next(iter(grid.values()))), dict(grid), {}
    for name in set(predictors_of(model)) - set(grid):
        variable = frame.predictor(name)
        if isinstance(variable, Factor):
            averaged[name] = np.bincount(variable.codes) / len(variable)
        else:
            centre = np.apply_along_axis(lambda x: typical(Vector(x)), 0, as_doubles(variable))
            values[name] = as_r(np.repeat([centre], rows, axis=0))
    scope = Scope(values, model.origin.scope)

    def coded(coding: Any) -> np.ndarray:
        if coding.name in averaged:
            return np.tile(averaged[coding.name] @ coding.matrix, (rows, 1))
        if not set(variable_names(model.frame.recipes[coding.name])).isdisjoint(averaged):
            raise RValueError(f"make {coding.name} a column of the data, and fit the model again")
        value = as_atomic(evaluate(model.frame.recipes[coding.name], scope))
        if coding.levels is None:
            return as_doubles(value).reshape(rows, -1)
        at = find_labels(value.texts(), text_array(coding.levels))
        if (at < 0).any():
            raise RValueError(f"make {coding.name} a column of the data, and fit the model again")
        return coding.matrix[at]

    columns = [np.ones(rows)] * model.terms.intercept
    for codings in model.design.codings:
        parts = [coded(coding).T for coding in reversed(codings)]
        columns += [np.prod(pieces, axis=0) for pieces in itertools.product(*parts)]
    return np.column_stack(columns)
