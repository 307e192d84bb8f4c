"""Effects as printed tables, summaries and data frames."""

from dataclasses import dataclass
from typing import Any

from rlike.base.frames.construction import as_data_frame
from rlike.base.frames.frame import new_frame
from rlike.base.protocol import render
from rlike.base.registry import r_method
from rlike.base.summaries.generic import summary
from rlike.base.values.array import Array
from rlike.base.values.lists import Record, RList, list_names
from rlike.formatting.numbers import format_number
from rlike.formulas.formula import Formula
from rlike.models.effects.effect import EffectList, EffectTable
from rlike.models.effects.grid import crossed


def _effect_lines(x: EffectTable, table: Array) -> list[str]:
    offset = [] if x.offset is None else ["", f"offset =  {format_number(x.offset)} ", ""]
    return ["", f" {x.term} effect", *offset, *render(table)]


@render.register(EffectTable)
def _lines(x: EffectTable, type: str = "response") -> list[str]:
    return _effect_lines(x, x.as_table(x.fit, type))


@render.register(EffectList)
def _list_lines(x: EffectList) -> list[str]:
    first, *rest = render(x[0].formula)
    return [f" model: {first}", *rest, *(line for part in x for line in render(part))]


@dataclass(eq=False, repr=False)
class EffectSummary(Record):
    """An effect and its confidence limits, as tables."""

    source: EffectTable
    effect: Array
    lower: Array
    upper: Array
    r_class = ("summary.eff",)
    r_fields = ("effect", "lower", "upper")

    @property
    def formula(self) -> Formula:
        return self.source.formula


@r_method(summary, EffectTable)
def _summary(object: EffectTable, type: str = "response") -> EffectSummary:
    fit, lower, upper = (object.as_table(v, type) for v in (object.fit, object.lower, object.upper))
    if (lower.values > upper.values).any():  # a decreasing link swaps the limits
        lower, upper = upper, lower
    return EffectSummary(object, fit, lower, upper)


@r_method(summary, EffectList)
def _summaries(object: EffectList, type: str = "response") -> EffectList:
    return EffectList([_summary(part, type) for part in object], list_names(object))


@render.register(EffectSummary)
def _summary_lines(x: EffectSummary) -> list[str]:
    lines = _effect_lines(x.source, x.effect)
    percent = format_number(100 * x.source.confidence_level)
    for side, table in (("Lower", x.lower), ("Upper", x.upper)):
        lines += ["", f" {side} {percent} Percent Confidence Limits", *render(table)]
    return lines


@r_method(as_data_frame, EffectTable)
def _as_frame(x: EffectTable) -> Any:
    fit, lower, upper = (x.link.linkinv(v).to_vector() for v in (x.fit, x.lower, x.upper))
    errors = x.se * x.link.mu_eta(x.fit.to_vector())  # as in R, negative for a decreasing link
    grid = zip(x.levels, crossed(list(x.levels.values())))
    return new_frame([*grid, ("fit", fit), ("se", errors), ("lower", lower), ("upper", upper)])


@r_method(as_data_frame, EffectList)
def _as_frames(x: EffectList) -> RList:
    return RList(map(_as_frame, x), list_names(x))
