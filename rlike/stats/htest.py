"""The result of every hypothesis test, and its printed form."""

import textwrap
from typing import Any, ClassVar

from rlike.base.protocol import render, render_part
from rlike.base.registry import r_method
from rlike.base.summaries.generic import summary
from rlike.base.values.conversion import as_vector
from rlike.base.values.lists import Record, RList, named_list
from rlike.base.values.vector import Vector
from rlike.formatting.numbers import format_number, format_numbers
from rlike.formatting.pvalues import format_p_values
from rlike.settings import settings

_RELATIONS = {"two.sided": "not equal to", "less": "less than", "greater": "greater than"}
_USUAL_FIELDS = ("statistic", "parameter", "conf_int", "estimate", "null_value", "alternative")


class HTest(Record):
    """R's `htest`. Give the fields as keywords, in the order of R's `names()` for that test.

    `statistic`, `parameter`, `estimate` and `null_value` are named vectors (see `labelled`), and
    `conf_int` comes from `interval`. A test may add fields of its own, such as `stderr`.
    """

    r_class: ClassVar[tuple[str, ...]] = ("htest",)

    method: str
    data_name: str
    p_value: Any
    statistic: Any = None
    parameter: Any = None
    conf_int: Any = None
    estimate: Any = None
    null_value: Any = None
    alternative: Any = None

    def __init__(self, **fields: Any) -> None:
        vars(self).update(fields)

    @property
    def r_fields(self) -> tuple[str, ...]:  # type: ignore[override]
        """The fields given, then those that other tests have."""
        return tuple(
            name.replace("_", ".") for name in dict.fromkeys([*vars(self), *_USUAL_FIELDS])
        )

    def to_list(self) -> RList:
        return named_list({name.replace("_", "."): value for name, value in vars(self).items()})


def labelled(values: dict[str, Any], type: str = "double") -> Vector:
    """A named vector for a test's field: `labelled({"num df": 2, "denom df": 27})`."""
    return Vector(list(values.values()), type, list(values))


def interval(low: float, high: float, level: float) -> Vector:
    """A confidence interval, which carries its level."""
    return Vector([low, high], "double", attrs={"conf.level": level})


@r_method(summary, HTest)
def _htest_summary(object: HTest) -> Any:
    return summary(object.to_list())


@render.register(HTest)
def _htest_lines(x: HTest, digits: int | None = None, prefix: str = "\t") -> list[str]:
    digits = settings.digits if digits is None else digits
    lines = ["", *(prefix + line for line in _wrapped(x.method)), "", f"data:  {x.data_name}"]
    lines += _wrapped(", ".join(_figures(x, digits)))
    if x.alternative is not None:
        lines += _alternative_lines(x, digits)
    if x.conf_int is not None:
        level = format_number(100 * float(x.conf_int.attrs["conf.level"]))
        limits = " ".join(format_numbers(x.conf_int.values.tolist(), digits))
        lines += [f"{level} percent confidence interval:", f" {limits}"]
    if x.estimate is not None:
        lines += ["sample estimates:", *render_part(x.estimate, digits=digits)]
    return [*lines, ""]


def _wrapped(text: str) -> list[str]:
    """R's `strwrap` at its default width."""
    width = int(0.9 * settings.width) - 1
    words = " ".join(text.split())
    return textwrap.wrap(words, width, break_long_words=False, break_on_hyphens=False) or [""]


def _figures(x: HTest, digits: int) -> list[str]:
    figures = []
    for field in (x.statistic, x.parameter):
        if field is not None:
            vector = as_vector(field)
            texts = format_numbers(vector.values.tolist(), max(1, digits - 2))
            if vector.type == "integer" and not vector.missing().any():
                texts = vector.texts().tolist()
            names = vector.names or [""] * len(vector)
            figures += [f"{name} = {text}" for name, text in zip(names, texts)]
    if x.p_value is not None:
        text = format_p_values([float(x.p_value)], max(1, digits - 3))[0]
        figures.append(f"p-value {text}" if text.startswith("<") else f"p-value = {text}")
    return figures


def _alternative_lines(x: HTest, digits: int) -> list[str]:
    heading = "alternative hypothesis:"
    if x.null_value is None:
        return [f"{heading} {x.alternative}"]
    null = as_vector(x.null_value)
    if len(null) > 1:
        return [f"{heading} {x.alternative}", "null values:", *render(null, digits=digits)]
    name, value = (null.names or [""])[0], format_number(null.values.item())
    return [f"{heading} true {name} is {_RELATIONS[x.alternative]} {value}"]
