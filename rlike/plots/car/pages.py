"""The terms that car plots one by one, and the pages that it puts them on."""

from collections.abc import Iterator
from typing import Any

import numpy as np

from rlike.base.values.conversion import as_doubles, as_texts
from rlike.errors import RValueError
from rlike.formulas.formula import Formula, tilde, to_formula
from rlike.formulas.terms import updated_terms
from rlike.plots.engine.margins import margin_text
from rlike.plots.engine.session import current_panel, grid_shape, own_page, places, session

_PER_PAGE = 9


def chosen_terms(model: Any, terms: Any) -> list[int]:
    """The positions of the terms that a formula such as `~ . - x` selects."""
    wanted = updated_terms(Formula(tilde(None, model.terms.node.operands[-1])), to_formula(terms))
    if not set(wanted.keys) <= set(model.terms.keys):
        raise RValueError("Only terms in the model can be plotted")
    return [model.terms.keys.index(key) for key in wanted.keys]


def _is_off(layout: Any) -> bool:
    return layout is not None and np.isnan(as_doubles(layout, "layout")).any()


def pages(count: int, layout: Any, ask: bool, main: Any, ax: Any) -> Iterator[Any]:
    """A place for each plot, on pages that carry a heading. A `layout` of NA keeps to `par`."""
    if ax is not None or not count or _is_off(layout):
        yield from places(ax, count)
        return
    shape = grid_shape(min(count, _PER_PAGE)) if layout is None else as_doubles(layout, "layout")
    rows, columns = map(int, shape)
    for done in range(0, count, rows * columns):
        if done and ask:
            session.device.pause()
        with own_page(None, rows, columns, oma=(0, 0, 1.8, 0), mar=(4.6, 4.1, 1.1, 1.6)) as axes:
            yield from axes[: count - done]
            panel = current_panel({})
            heading = panel.but(cex=1.2 / panel.style.par["cex"])
            margin_text(heading, "".join(as_texts(main)), outer=True)
