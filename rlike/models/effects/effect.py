"""`Effect`, `effect` and `allEffects`, for `lm` and `glm`."""

from dataclasses import dataclass
from typing import Any

import numpy as np

from rlike.base.frames.construction import as_data_frame
from rlike.base.frames.frame import new_frame
from rlike.base.printing.console import write_message
from rlike.base.protocol import render
from rlike.base.registry import r_function
from rlike.base.summaries.generic import summary
from rlike.base.values.array import Array
from rlike.base.values.conversion import as_number, as_texts
from rlike.base.values.lists import Record, RList, list_names
from rlike.base.values.scalars import NA
from rlike.base.values.vector import Vector
from rlike.errors import RValueError
from rlike.formatting.numbers import format_number
from rlike.formulas.formula import Formula, variable_names
from rlike.models.effects.grid import (
    crossed,
    design_rows,
    focal_levels,
    predictor_frame,
    predictors_of,
)
from rlike.models.generics import no_method
from rlike.models.glm.families import Family, family
from rlike.models.inference.estimates import estimates_of
from rlike.models.linear.fit import LinearModel
from rlike.models.linear.prediction import doubtful_rows
from rlike.models.selection.scope import droppable, scope_terms
from rlike.numerics.tails import normal_quantile, t_quantile


@dataclass(eq=False, repr=False)
class EffectTable(Record):
    """Fitted values on the link scale, for each row of the grid `x`.

    `levels` maps each focal predictor to its values, and `data` holds the observed ones.
    """

    formula: Formula
    response: str
    levels: dict[str, Vector]
    data: Any
    fit: Array
    se: Vector
    lower: Array
    upper: Array
    confidence_level: float
    link: Family
    r_class = ("eff",)
    r_fields = (
        *("term", "formula", "response", "fit", "x", "data", "se", "lower", "upper"),
        *("confidence.level", "family", "link"),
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

    def on_response_scale(self, values: Array) -> Array:
        """`fit`, `lower` or `upper` as a table of means."""
        shape, names = (
            [len(x) for x in self.levels.values()],
            [x.texts() for x in self.levels.values()],
        )
        return Array(
            self.link.linkinv(values).values.reshape(shape, order="F"),
            None,
            names,
            list(self.levels),
        )


class EffectList(RList):
    """An effect, or its summary, for each high-order term."""

    __slots__ = ()
    r_class = ("efflist",)


@r_function("Effect", package="effects")
def Effect(
    focal_predictors: Any,
    mod: Any,
    xlevels: Any = None,
    *,
    vcov_: Any = None,
    confidence_level: float = 0.95,
) -> EffectTable:
    """R's `effects::Effect`. `xlevels` gives values, or a number of them, for numeric predictors.

    >>> Effect("wt", lm("mpg ~ wt + hp", data=data("mtcars")), xlevels=dict(wt=c(2, 4))).fit
          [,1]
    1 24.81091
    2 17.05525
    """
    if not isinstance(mod, LinearModel):
        raise no_method("Effect", mod)
    focal, frame = as_texts(focal_predictors), predictor_frame(mod)
    if strays := [name for name in focal if name not in predictors_of(mod)]:
        raise RValueError(f"the following predictor is not in the model: {', '.join(strays)}")
    levels = focal_levels(frame, focal, xlevels)
    grid = dict(zip(focal, crossed(levels)))
    full = design_rows(mod, frame, grid)
    x, (_, estimates, covariance) = full[:, np.sort(mod.solution.kept)], estimates_of(mod, vcov_)
    fit = x @ estimates + (0 if mod.frame.offset is None else mod.frame.offset.mean())
    if mod.rank < mod.design.width:
        fit[doubtful_rows(mod, full)] = NA
    errors, level = (
        np.sqrt(((x @ covariance) * x).sum(axis=1)),
        as_number(confidence_level, "confidence.level"),
    )
    known, tail = family(mod).has_fixed_dispersion, (1 + level) / 2
    margin = errors * (normal_quantile(tail) if known else t_quantile(tail, mod.df_residual))
    rows = np.arange(len(fit)) + 1
    centre, lower, upper = (
        Array(v[:, None], None, (rows, None)) for v in (fit, fit - margin, fit + margin)
    )
    observed = new_frame({name: frame.columns[name] for name in focal}, frame.labels)
    described = mod.to_formula(), mod.terms.names[0], dict(zip(focal, levels)), observed
    return EffectTable(
        *described, centre, Vector(errors, None, rows), lower, upper, level, family(mod)
    )


@r_function("effect", package="effects")
def effect(
    term: Any, mod: Any, vcov_: Any = None, *, xlevels: Any = None, confidence_level: float = 0.95
) -> EffectTable:
    """R's `effects::effect`: `Effect` for the predictors of one term.

    >>> effect("wt:hp", lm("mpg ~ wt * hp", data=data("mtcars"))).term
    'wt*hp'
    """
    if not isinstance(mod, LinearModel):
        raise no_method("effect", mod)
    (text,) = as_texts(term)
    wanted = scope_terms(mod.terms, "~" + text.replace("*", ":"))
    if any(wanted.keys[0] < key for key in mod.terms.keys):
        write_message(f"NOTE: {text} is not a high-order term in the model")
    names = [
        name for name in variable_names(wanted.node.operands[-1]) if name in predictors_of(mod)
    ]
    return Effect(names or text, mod, xlevels, vcov_=vcov_, confidence_level=confidence_level)


@r_function("allEffects", package="effects")
def allEffects(mod: Any, **options: Any) -> EffectList:
    """R's `effects::allEffects`: the effect of each term that no other contains.

    >>> names(allEffects(lm("mpg ~ wt * hp + qsec", data=data("mtcars"))))
    [1] "qsec"  "wt:hp"
    """
    if not isinstance(mod, LinearModel):
        raise no_method("allEffects", mod)
    terms, numbers = mod.terms, droppable(mod.terms)
    effects = [
        Effect(predictors_of(mod, terms.terms[number]), mod, **options) for number in numbers
    ]
    return EffectList(effects, [terms.labels[number] for number in numbers])


@render.register(EffectTable)
def _lines(x: EffectTable) -> list[str]:
    return ["", f" {x.term} effect", *render(x.on_response_scale(x.fit))]


@render.register(EffectList)
def _list_lines(x: EffectList) -> list[str]:
    first, *rest = render(x[0].formula)
    return [f" model: {first}", *rest, *(line for part in x for line in render(part))]


@dataclass(eq=False, repr=False)
class EffectSummary(Record):
    """An effect and its confidence limits, as tables of means."""

    source: EffectTable
    effect: Array
    lower: Array
    upper: Array
    r_class = ("summary.eff",)
    r_fields = ("effect", "lower", "upper")

    @property
    def formula(self) -> Formula:
        return self.source.formula


@summary.register(EffectTable)
def _summary(object: EffectTable) -> EffectSummary:
    return EffectSummary(
        object, *map(object.on_response_scale, (object.fit, object.lower, object.upper))
    )


@summary.register(EffectList)
def _summaries(object: EffectList) -> EffectList:
    return EffectList(map(_summary, object), list_names(object))


@render.register(EffectSummary)
def _summary_lines(x: EffectSummary) -> list[str]:
    lines, percent = render(x.source), format_number(100 * x.source.confidence_level)
    for side, table in (("Lower", x.lower), ("Upper", x.upper)):
        lines += ["", f" {side} {percent} Percent Confidence Limits", *render(table)]
    return lines


@as_data_frame.register(EffectTable)
def _as_frame(x: EffectTable) -> Any:
    fit, lower, upper = (x.link.linkinv(v).to_vector() for v in (x.fit, x.lower, x.upper))
    errors = x.se * abs(x.link.mu_eta(x.fit.to_vector()))
    grid = zip(x.levels, crossed(list(x.levels.values())))
    return new_frame([*grid, ("fit", fit), ("se", errors), ("lower", lower), ("upper", upper)])
