"""The printed forms of a Cox model and of its summary."""

import numpy as np

from rlike.base.printing.arrays import array_lines
from rlike.base.protocol import render
from rlike.base.values.vector import Vector
from rlike.formatting.numbers import format_number
from rlike.formulas.omission import omission_note
from rlike.models.coefficient_table import coefficient_lines, model_digits
from rlike.models.model import call_lines
from rlike.models.survival.cox_model import CoxModel, NullCoxModel
from rlike.models.survival.cox_summary import (
    CoxSummary,
    coefficient_table,
    likelihood_ratio_test,
)
from rlike.models.survival.wording import count_line, inline_call, p_text, rounded
from rlike.settings import settings

_ROBUST_NOTE = (
    "  (Note: the likelihood ratio and score tests assume independence of",
    "     observations within a cluster, the Wald and robust score tests do not).",
)


def _sample_lines(n: int, subjects: int | None, events: float, omission: str) -> list[str]:
    unique = "" if subjects is None else f", unique id= {subjects}"
    counts = f"n= {n}{unique}, number of events= {format_number(events)} "
    return [counts, f"   ({omission})"] if omission else [counts]


@render.register(NullCoxModel)
def _null_lines(x: NullCoxModel, digits: int | None = None) -> list[str]:
    return [
        *inline_call("Call:  ", x.call),
        "",
        "Null model",
        f"  log likelihood= {format_number(x.loglik)} ",
        count_line(x.n, omission_note(x.frame.omitted), "  "),
    ]


@render.register(CoxModel)
@np.errstate(all="ignore")
def _model_lines(x: CoxModel, digits: int | None = None, signif_stars: bool = False) -> list[str]:
    digits = max(1, settings.digits - 3) if digits is None else digits
    statistic, df, p = likelihood_ratio_test(x).values
    shown = rounded(statistic, 2, digits)
    return [
        *call_lines(x.printed_call),
        "",
        *coefficient_lines(coefficient_table(x, "p"), digits, signif_stars, has_p=True),
        "",
        f"Likelihood ratio test={shown}  on {df:.0f} df, p={p_text(p, digits)}",
        *_sample_lines(x.n, x.n_id, x.nevent, omission_note(x.frame.omitted)),
    ]


@render.register(CoxSummary)
def _summary_lines(
    x: CoxSummary, digits: int | None = None, signif_stars: bool | None = None
) -> list[str]:
    digits = model_digits(digits)
    p_digits = max(1, digits - 4)

    def test(name: str, result: Vector) -> str:
        statistic, df, p = result.values
        return f"{name}= {rounded(statistic, 2, digits)}  on {df:.0f} df,   p={p_text(p, p_digits)}"

    counts, *omission = _sample_lines(x.n, None, x.nevent, x.omission)
    concordance, error = (rounded(value, 3, digits) for value in x.concordance.values)
    score = test("Score (logrank) test ", x.sctest)
    if x.robscore is not None:
        statistic, _, p = x.robscore.values
        score += f",   Robust = {rounded(statistic, 2, digits)}  p={p_text(p, p_digits)}"
    return [
        *call_lines(x.call),
        *("", f"  {counts}", *omission, ""),
        *coefficient_lines(x.coefficients, digits, signif_stars),
        *([] if x.conf_int is None else ["", *array_lines(x.conf_int, digits)]),
        "",
        f"Concordance= {concordance}  (se = {error} )",
        test("Likelihood ratio test", x.logtest),
        test("Wald test            ", x.waldtest),
        score,
        "",
        *(_ROBUST_NOTE if x.used_robust else ()),
    ]
