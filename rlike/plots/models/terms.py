"""Each term's part of a fit, against its variable."""

from typing import Any

import numpy as np

from rlike.base.registry import match_arg, r_function
from rlike.base.values.conversion import as_doubles, as_texts
from rlike.base.values.factor import Factor
from rlike.base.values.scalars import Integer
from rlike.base.values.storage import text_array
from rlike.base.values.subscripts import existing
from rlike.base.values.vector import Vector
from rlike.errors import RValueError, warn
from rlike.models.effects.grid import predictors_of, with_plain_variables
from rlike.models.generics import predict
from rlike.plots.basic.numbers import jitter
from rlike.plots.engine.coordinates import finite_range, positions
from rlike.plots.engine.margins import BOTTOM, draw_rug
from rlike.plots.engine.panel import Panel, recycled
from rlike.plots.engine.session import in_turn
from rlike.plots.engine.start import Ticks, start_plot, with_defaults
from rlike.plots.engine.style import abbreviable

_HALF_STEP = 0.4  # half the width of a level's line


def _main_effects(model: Any, terms: Any) -> list[int]:
    """The positions of the chosen terms, less any interactions."""
    names = text_array(model.terms.labels)
    chosen = range(len(names)) if terms is None else existing(terms, len(names), names)
    if min(chosen, default=-1) < 0:
        raise RValueError("'terms' must choose among the terms of the model")
    if any(len(model.terms.keys[term]) > 1 for term in chosen):
        warn("the model has interactions, which are not plotted")
    return [term for term in chosen if len(model.terms.keys[term]) == 1]


def _carriers(model: Any, terms: Any) -> list[tuple[str, Any]]:
    """For each term, its factor, or else the variable inside it: `x` for `poly(x, 2)`."""
    found = []
    for term in terms:
        (written,) = model.terms.keys[term]
        values = model.frame.predictor(written)
        if not isinstance(values, Factor):
            written = predictors_of(model, model.terms.terms[term])[0]
            values = with_plain_variables(model).columns[written]
        found.append((written, values))
    return found


def _draw_term(panel: Panel, x: Any, heights: np.ndarray) -> None:
    """A curve, or a short line for each level."""
    at, first = np.unique(positions(x), return_index=True)
    if isinstance(x, Factor):
        panel.segments(at - _HALF_STEP, heights[first], at + _HALF_STEP, heights[first])
    else:
        panel.line(at, heights[first])


def _per_term(labels: Any, usual: list[str]) -> list[Any]:
    return usual if labels is None else recycled(as_texts(labels), len(usual)).tolist()


@r_function("termplot", invisible=True)
@abbreviable()
def termplot(
    model: Any,
    *,
    partial_resid: bool = False,
    rug: bool = False,
    terms: Any = None,
    se: bool = False,
    xlabs: Any = None,
    ylabs: Any = None,
    col_term: Any = 2,
    lwd_term: Any = 1.5,
    col_se: Any = "orange",
    lty_se: Any = 2,
    lwd_se: Any = 1,
    col_res: Any = "gray",
    col_smth: Any = "darkred",
    lty_smth: Any = 2,
    span_smth: Any = 2 / 3,
    ask: bool = True,
    smooth: Any = None,
    ylim: Any = "common",
    **options: Any,
) -> Integer:
    """R's `termplot`, of an `lm`, a `glm` or a `coxph`. Returns the number of plots.

    >>> termplot(lm("mpg ~ wt + hp", data=data("mtcars")), se=True)
    2
    """
    names = list(model.terms.labels)
    chosen = _main_effects(model, terms)
    predicted = predict(model, type="terms", se_fit=True)
    columns = [predicted["fit"].names_along(1).index(names[term]) for term in chosen]
    fits, errors = (as_doubles(predicted[part])[:, columns] for part in ("fit", "se.fit"))
    fits, errors = fits[~np.isnan(fits[:, 0])], errors[~np.isnan(fits[:, 0])]  # less na.exclude's
    # For each term: the fit, any limits, and any partial residuals.
    layers = [fits, *((fits + 2 * errors, fits - 2 * errors) if se else ())]
    heights = np.array(layers + [fits + model.residuals.values[:, None]] * partial_resid)
    carriers = _carriers(model, chosen)
    across = _per_term(xlabs, [name for name, _ in carriers])
    up = _per_term(ylabs, [f"Partial for {names[term]}" for term in chosen])
    if isinstance(ylim, str):
        is_common = match_arg(ylim, ("common", "free"), "ylim") == "common"
        ylim = finite_range(heights) if is_common else None
    axes = in_turn(options.pop("ax", None), len(carriers), ask)
    for i, (ax, (_, x)) in enumerate(zip(axes, carriers)):
        at, levels = positions(x), list(x.levels) if isinstance(x, Factor) else None
        ticks = {BOTTOM: Ticks(np.arange(len(levels)) + 1, levels)} if levels else None
        framing = with_defaults(options, ax=ax, xlab=across[i], ylab=up[i], ylim=ylim)
        span = (0.5, len(levels) + 0.5) if levels else at
        panel = start_plot(span, heights[..., i], framing, ticks)
        _draw_term(panel.but(col=col_term, lwd=lwd_term), x, fits[:, i])
        for limit in layers[1:]:
            _draw_term(panel.but(col=col_se, lty=lty_se, lwd=lwd_se), x, limit[:, i])
        if partial_resid and (smooth is None or levels):
            panel.but(col=col_res).points(at, heights[-1, :, i])
        elif partial_resid:
            look = {"col": col_res, "col_smooth": col_smth, "lty": lty_smth, "span": span_smth}
            smooth(Vector(at), Vector(heights[-1, :, i]), **look)
        if rug:
            draw_rug(panel.plain(), jitter(Vector(at)).values)  # which draws on R's random stream
    return Integer(len(carriers))
