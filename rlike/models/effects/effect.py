"""`Effect`, `effect` and `allEffects`, for `lm` and `glm`."""

from dataclasses import dataclass
from typing import Any

import numpy as np

from rlike.base.frames.frame import new_frame
from rlike.base.functions.maths.reductions import mean
from rlike.base.printing.console import write_message
from rlike.base.protocol import extract
from rlike.base.registry import match_arg, r_function
from rlike.base.values.array import Array
from rlike.base.values.conversion import as_number, as_texts
from rlike.base.values.lists import Record, RList, list_names
from rlike.base.values.scalars import NA
from rlike.base.values.vector import Vector
from rlike.errors import RValueError, warn
from rlike.formulas.formula import Formula, variable_names
from rlike.models.effects.grid import (
    crossed,
    design_rows,
    focal_levels,
    predictor_frame,
    predictors_of,
)
from rlike.models.glm.families import Family, family
from rlike.models.inference.estimates import estimates_of
from rlike.models.linear.checks import check_linear
from rlike.models.linear.model import LinearModel
from rlike.models.linear.prediction import doubtful_rows
from rlike.models.selection.scope import droppable, scope_terms
from rlike.numerics.summation import mean_of
from rlike.numerics.tails import normal_quantile, t_quantile


@dataclass(eq=False, repr=False)
class EffectTable(Record):
    """Fitted values on the link scale, for each row of the grid `x`.

    `levels` maps each focal predictor to its values, and `data` holds the observed ones.
    """

    formula: Formula
    response: str
    levels: dict[str, Vector]
    model_matrix: Array
    data: Any
    fit: Array
    se: Vector
    lower: Array
    upper: Array
    confidence_level: float
    link: Family
    offset: float | None
    r_class = ("eff",)
    r_fields = (
        *("term", "formula", "response", "fit", "x", "model.matrix", "data", "se"),
        *("lower", "upper", "confidence.level", "family", "link"),
    )

    @property
    def term(self) -> str:
        return "*".join(self.levels)

    @property
    def x(self) -> Any:
        return new_frame(zip(self.levels, crossed(list(self.levels.values()))))

    @property
    def family(self) -> str:
        return self.link.family

    def as_table(self, values: Array, type: str = "response") -> Array:
        """`fit`, `lower` or `upper` with an axis for each focal predictor, on either scale."""
        if match_arg(type, ("response", "link"), "type") == "response":
            values = self.link.linkinv(values)
        names = [levels.texts() for levels in self.levels.values()]
        cells = values.values.reshape(list(map(len, names)), order="F")
        return Array(cells, None, names, list(self.levels))


class EffectList(RList):
    """An effect, or its summary, for each high-order term."""

    __slots__ = ()
    r_class = ("efflist",)


@extract.register(EffectList)
def _some_effects(x: EffectList, subscripts: tuple[Any, ...], drop: bool | None = None) -> Any:
    chosen = extract.dispatch(RList)(x, subscripts, drop)
    return EffectList(chosen, list_names(chosen))


def _predictions(model: LinearModel, rows: np.ndarray, vcov: Any) -> tuple[np.ndarray, np.ndarray]:
    """The linear predictor, NA where it cannot be estimated, and its standard errors."""
    x, estimates = rows[:, np.sort(model.solution.kept)], estimates_of(model, vcov)
    fit = x @ estimates.values
    if model.rank < model.design.width:
        fit[doubtful_rows(model, rows)] = NA
    return fit, np.sqrt(((x @ estimates.covariance) * x).sum(axis=1))


def _quantile(model: LinearModel, p: float) -> float:
    is_known = family(model).has_fixed_dispersion
    return float(normal_quantile(p) if is_known else t_quantile(p, model.df_residual))


@r_function("Effect", package="effects")
def Effect(
    focal_predictors: Any,
    mod: Any,
    xlevels: Any = None,
    *,
    vcov_: Any = None,
    confidence_level: float = 0.95,
    typical: Any = mean,
) -> EffectTable:
    """R's `effects::Effect`. `xlevels` gives values, or a number of them, for numeric predictors.

    >>> Effect("wt", lm("mpg ~ wt + hp", data=data("mtcars")), xlevels=dict(wt=c(2, 4))).fit
          [,1]
    1 24.81091
    2 17.05525
    """
    check_linear(mod, "Effect")
    focal, frame = as_texts(focal_predictors), predictor_frame(mod)
    if strays := [name for name in focal if name not in predictors_of(mod)]:
        raise RValueError(f"the following predictor is not in the model: {', '.join(strays)}")
    levels = focal_levels(frame, focal, xlevels)
    rows = design_rows(mod, frame, dict(zip(focal, crossed(levels))), typical)
    offset = None if mod.frame.offset is None else mean_of(mod.frame.offset)
    fit, errors = _predictions(mod, rows, vcov_)
    fit += offset or 0
    if np.isnan(fit).all():
        warn(f"none of the values of the {'*'.join(focal)} effect are estimable")
    level = as_number(confidence_level, "confidence.level")
    margin, labels = errors * _quantile(mod, (1 + level) / 2), np.arange(len(fit)) + 1
    return EffectTable(
        formula=mod.to_formula(),
        response=mod.terms.names[0],
        levels=dict(zip(focal, levels)),
        model_matrix=Array(rows, None, (labels, mod.design.names)),
        data=new_frame({name: frame.columns[name] for name in focal}, frame.labels),
        fit=Array(fit[:, None], None, (labels, None)),
        se=Vector(errors, None, labels),
        lower=Array((fit - margin)[:, None], None, (labels, None)),
        upper=Array((fit + margin)[:, None], None, (labels, None)),
        confidence_level=level,
        link=family(mod),
        offset=offset,
    )


@r_function("effect", package="effects")
def effect(
    term: Any, mod: Any, vcov_: Any = None, xlevels: Any = None, **options: Any
) -> EffectTable:
    """R's `effects::effect`: `Effect` for the predictors of one term.

    >>> effect("wt:hp", lm("mpg ~ wt * hp", data=data("mtcars"))).term
    'wt*hp'
    """
    check_linear(mod, "effect")
    (text,) = as_texts(term)
    wanted = scope_terms(mod.terms, "~" + text.replace("*", ":"))
    if any(wanted.keys[0] < key for key in mod.terms.keys):
        write_message(f"NOTE: {text} is not a high-order term in the model")
    names = [
        name for name in variable_names(wanted.node.operands[-1]) if name in predictors_of(mod)
    ]
    return Effect(names or text, mod, xlevels, vcov_=vcov_, **options)


@r_function("allEffects", package="effects")
def allEffects(mod: Any, **options: Any) -> EffectList:
    """R's `effects::allEffects`: the effect of each term that no other contains.

    >>> names(allEffects(lm("mpg ~ wt * hp + qsec", data=data("mtcars"))))
    [1] "qsec"  "wt:hp"
    """
    check_linear(mod, "allEffects")
    terms, numbers = mod.terms, droppable(mod.terms)
    if not numbers:
        raise RValueError("the model contains no terms (beyond a constant)")
    effects = [
        Effect(predictors_of(mod, terms.terms[number]), mod, **options) for number in numbers
    ]
    return EffectList(effects, [terms.labels[number] for number in numbers])
