"""Power and sample size: `power.t.test` and `power.prop.test`."""

import sys
from collections.abc import Callable
from typing import Any

from rlike.base.functions.maths.parallel import pmax
from rlike.base.functions.maths.powers import sqrt
from rlike.base.protocol import render
from rlike.base.registry import as_r, match_arg, r_function
from rlike.base.statistics.solvers import uniroot
from rlike.base.text.format import format
from rlike.base.values.conversion import as_number, as_texts
from rlike.base.values.lists import RList, list_pairs
from rlike.base.values.vector import scalar
from rlike.errors import RValueError, warn
from rlike.stats.classical.inference import tail_count
from rlike.stats.distributions.continuous import pnorm, qnorm
from rlike.stats.distributions.sampling import pt, qt

_TOLERANCE = sys.float_info.epsilon**0.25
_LEVELS = (1e-10, 1 - 1e-10)
_LEAST_DF = 1e-7  # one observation has no power
_SIDES = ("two.sided", "one.sided")
_CROSSINGS = {"n": "upX", "delta": "upX", "sd": "downX"}  # how the power moves with each
_EACH_GROUP = "n is number in *each* group"
_DESIGNS = {
    "two.sample": ("Two-sample", _EACH_GROUP),
    "one.sample": ("One-sample", None),
    "paired": ("Paired", "n is number of *pairs*, sd is std.dev. of *differences* within pairs"),
}


class PowerResult(RList):
    """The quantities of a power calculation, then its note and its title."""

    __slots__ = ()
    r_class = ("power.htest",)


@render.register(PowerResult)
def _power_lines(x: PowerResult, digits: int | None = None) -> list[str]:
    figures = [
        f"{name:>15} = {', '.join(as_texts(format(value, digits=digits)))}"
        for name, value in list_pairs(x)[:-2]
    ]
    note = [f"NOTE: {x.note}", ""] if x.note else []
    return ["", f"     {x.method} ", "", *figures, "", *note]


def _solved(
    power_of: Callable[..., Any],
    given: dict[str, Any],
    bounds: Callable[[str], tuple[float, float]],
    tol: float,
) -> dict[str, Any]:
    """The quantities, with the one that is None worked out from the others."""
    unknown = [name for name, value in given.items() if value is None]
    if len(unknown) != 1:
        *others, last = (f"'{name}'" for name in given)
        raise RValueError(f"exactly one of {', '.join(others)}, and {last} must be NULL")
    name = unknown[0]
    inputs = {key: scalar(as_r(value)) for key, value in given.items() if key != "power"}
    if name == "power":
        return given | {name: power_of(*inputs.values())}
    wanted = as_number(given["power"], "power")

    def shortfall(value: float) -> Any:
        return power_of(*(inputs | {name: value}).values()) - wanted

    root = uniroot(shortfall, bounds(name), extendInt=_CROSSINGS.get(name, "yes"), tol=tol).root
    if name == "p2" and root > 1:
        warn("No p2 in [p1, 1] can be found to achieve the desired power")
    return given | {name: root}


def _result(quantities: dict[str, Any], **words: str | None) -> PowerResult:
    return PowerResult([*quantities.values(), *words.values()], [*quantities, *words])


@r_function("power.t.test")
def power_t_test(
    n: Any = None,
    delta: Any = None,
    sd: Any = 1,
    sig_level: Any = 0.05,
    power: Any = None,
    type: str = "two.sample",
    alternative: str = "two.sided",
    strict: bool = False,
    tol: float = _TOLERANCE,
) -> PowerResult:
    """R's `power.t.test`: whichever one of the five quantities is None.

    >>> rlike.round(power_t_test(delta=1, sd=2, power=0.8).n, 2)
    63.77
    """
    type, side = match_arg(type, _DESIGNS, "type"), match_arg(alternative, _SIDES, "alternative")
    groups, tails = 2 if type == "two.sample" else 1, tail_count(side)
    delta = scalar(abs(as_r(delta))) if delta is not None and tails == 2 else delta

    def power_of(n: Any, delta: Any, sd: Any, level: Any) -> Any:
        df, shift = pmax(n - 1, _LEAST_DF) * groups, sqrt(n / groups) * delta / sd
        critical = qt(level / tails, df, lower_tail=False)
        beyond = pt(critical, df, shift, lower_tail=False)
        return beyond + pt(-critical, df, shift) if strict and tails == 2 else beyond

    def bounds(name: str) -> tuple[float, float]:
        if name in ("delta", "sd"):
            other = as_number(sd if name == "delta" else delta, name)
            return other * 1e-7, other * 1e7
        return (2, 1e7) if name == "n" else _LEVELS

    given = {"n": n, "delta": delta, "sd": sd, "sig.level": sig_level, "power": power}
    title, note = _DESIGNS[type]
    method = f"{title} t test power calculation"
    return _result(
        _solved(power_of, given, bounds, tol), alternative=side, note=note, method=method
    )


@r_function("power.prop.test")
def power_prop_test(
    n: Any = None,
    p1: Any = None,
    p2: Any = None,
    sig_level: Any = 0.05,
    power: Any = None,
    alternative: str = "two.sided",
    strict: bool = False,
    tol: float = _TOLERANCE,
) -> PowerResult:
    """R's `power.prop.test`: whichever one of the five quantities is None.

    >>> rlike.round(power_prop_test(p1=0.5, p2=0.75, power=0.9).n, 1)
    76.7
    """
    side = match_arg(alternative, _SIDES, "alternative")
    tails = tail_count(side)

    def power_of(n: Any, p1: Any, p2: Any, level: Any) -> Any:
        pooled, shift = (p1 + p2) / 2, sqrt(n) * abs(p1 - p2)
        critical = qnorm(level / tails, lower_tail=False) * sqrt(2 * pooled * (1 - pooled))
        spread = sqrt(p1 * (1 - p1) + p2 * (1 - p2))
        beyond = pnorm((shift - critical) / spread)
        return beyond + pnorm((-shift - critical) / spread) if strict and tails == 2 else beyond

    def bounds(name: str) -> tuple[float, float]:
        return {"n": (1, 1e7), "p1": (0, p2), "p2": (p1, 1)}.get(name, _LEVELS)

    given = {"n": n, "p1": p1, "p2": p2, "sig.level": sig_level, "power": power}
    method = "Two-sample comparison of proportions power calculation"
    solved = _solved(power_of, given, bounds, tol)
    return _result(solved, alternative=side, note=_EACH_GROUP, method=method)
