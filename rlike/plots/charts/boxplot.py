"""Box plots."""

import itertools
from typing import Any

import numpy as np

from rlike.base.registry import r_function
from rlike.base.statistics.order import fivenum
from rlike.base.values.array import Array
from rlike.base.values.conversion import as_doubles, as_number, as_texts, as_vector
from rlike.base.values.factor import Factor, to_factor
from rlike.base.values.lists import RList, named_list
from rlike.base.values.scalars import NA, Integer
from rlike.base.values.vector import Vector
from rlike.errors import LimitError, RValueError, warn
from rlike.formulas.formula import is_formula
from rlike.formulas.model_call import frame_of
from rlike.plots.engine.coordinates import columns_of, positions
from rlike.plots.engine.margins import BOTTOM, LEFT
from rlike.plots.engine.panel import LOOKS, Panel, recycled
from rlike.plots.engine.settings_lists import as_arguments
from rlike.plots.engine.start import Ticks, start_or_add, with_defaults

Groups = list[tuple[str, Any]]
MAX_GROUPS = 100_000
_PARTS = {"box": "box", "med": "median", "whisk": "whisker", "staple": "staple", "out": "outlier"}


@r_function("boxplot.stats")
def boxplot_stats(x: Any, coef: Any = 1.5, do_conf: bool = True, do_out: bool = True) -> RList:
    """R's `boxplot.stats`: whiskers, hinges and median, the notch, and the outliers.

    >>> boxplot_stats(c(1, 2, 3, 4, 40)).stats
    [1] 1 2 3 4 4
    """
    vector, reach = as_vector(x), as_number(coef, "coef")
    if reach < 0:
        raise RValueError("'coef' must not be negative")
    if isinstance(vector, Factor):
        vector = Vector(vector.values, "integer", vector.labels)
    values, stats = as_doubles(vector), fivenum(vector)
    count, five = int((~np.isnan(values)).sum()), as_doubles(stats).copy()
    spread = five[3] - five[1]
    outside = (values < five[1] - reach * spread) | (values > five[3] + reach * spread)
    outside = (np.isinf(values) if np.isnan(spread) else outside) & (reach > 0)
    if outside.any() and (inside := values[~outside & ~np.isnan(values)]).size:
        five[[0, 4]] = inside.min(), inside.max()
        stats = stats.with_values(five)
    notch = five[2] + np.array([-1.58, 1.58]) * spread / np.sqrt(count) if count else (NA, NA)
    out = vector.take(np.flatnonzero(outside)) if do_out else Vector([], "double")
    conf = Vector(notch) if do_conf else None
    return named_list({"stats": stats, "n": Integer(count), "conf": conf, "out": out})


def _summary(groups: Groups, coef: Any, names: Any) -> RList:
    if not groups:
        raise RValueError("invalid first argument")
    each = [boxplot_stats(values, coef) for _, values in groups]
    outliers = [box.out for box in each]
    labels = [name for out in outliers for name in out.names or [""] * len(out)]
    if names is None:
        named = any(name for name, _ in groups)
        names = [name if named else str(i) for i, (name, _) in enumerate(groups, 1)]
    return named_list(
        {
            "stats": Array(np.column_stack([as_doubles(box.stats) for box in each])),
            "n": Vector([box.n for box in each], "double"),
            "conf": Array(np.column_stack([box.conf.values for box in each])),
            "out": Vector(
                np.concatenate(list(map(as_doubles, outliers))),
                names=labels if any(labels) else None,
            ),
            "group": Vector(np.repeat(np.arange(len(each)) + 1.0, list(map(len, outliers)))),
            "names": as_vector(names),
        }
    )


def split_by(y: Any, factors: list[Any], sep: str = ".", drop: bool = False) -> Groups:
    """`y` for each combination of the factors' levels, the first varying fastest."""
    y, factors = as_vector(y), [to_factor(as_vector(factor)) for factor in factors]
    sizes = [len(factor.levels) for factor in factors]
    if np.prod(sizes, dtype=float) > MAX_GROUPS:
        raise LimitError(f"a box plot can have at most {MAX_GROUPS} groups")
    cells = np.zeros(len(y), int)
    for factor, size in zip(factors[::-1], sizes[::-1]):
        cells = np.where((cells < 0) | (factor.codes < 0), -1, cells * size + factor.codes)
    levels = itertools.product(*(factor.levels for factor in factors[::-1]))
    names = [sep.join(map(str, combination[::-1])) for combination in levels]
    order = np.argsort(cells, kind="stable")
    rows = np.split(order, np.searchsorted(cells[order], np.arange(len(names))))[1:]
    return [(name, y.take(part)) for name, part in zip(names, rows) if len(part) or not drop]


def formula_groups(frame: Any, sep: str = ".", drop: bool = False) -> tuple[Groups, str, str]:
    """The groups of `y ~ a + b`, with the names of the factors and of the response."""
    if not frame.terms.has_response or len(frame.terms.names) < 2:
        raise RValueError("'formula' missing or incorrect")
    response, *factors = frame.terms.names
    groups = split_by(frame.response, [frame.columns[name] for name in factors], sep, drop)
    return groups, " : ".join(factors), response


def _part_looks(options: dict[str, Any]) -> dict[str, dict[str, Any]]:
    """Take R's `medlwd`, `outpch` and their like out of the options."""
    return {
        part: {look: options.pop(prefix + look, None) for look in LOOKS}
        for prefix, part in _PARTS.items()
    }


def _draw_boxes(
    panel: Panel,
    summary: RList,
    at: np.ndarray,
    halves: np.ndarray,
    looks: dict[str, dict[str, Any]],
    fill: Any,
    notch: bool,
    order: slice,
) -> None:
    """`order` is reversed for boxes that lie on their sides."""

    def strokes(part: str, *pairs: Any, **usual: Any) -> None:
        corners = np.stack([np.column_stack(pair[order]) for pair in pairs], axis=1)
        panel.but(**usual).but(**looks[part]).paths(corners)

    low, first, median, third, high = summary.stats.values
    under, over = summary.conf.values if notch else (median, median)
    if ((under < first) | (over > third)).any():
        warn("some notches went outside hinges ('box'): maybe set notch=FALSE")
    waist = halves / 2 if notch else halves
    heights = [first, under, median, over, third]
    right = list(zip([at + half for half in (halves, halves, waist, halves, halves)], heights))
    outline = right + [(2 * at - across, up) for across, up in right[::-1]]
    shapes = np.stack([np.column_stack(pair[order]) for pair in outline], axis=1)
    box = panel.but(**looks["box"])
    box.polygons(shapes, fill, box.style["col"])
    thick = 3 * panel.style.numbers("lwd")
    strokes("median", (at - waist, median), (at + waist, median), lwd=thick)
    for end, hinge in ((low, first), (high, third)):
        strokes("whisker", (at, end), (at, hinge), lty=panel.style.inline.get("lty", "dashed"))
        strokes("staple", (at - halves / 2, end), (at + halves / 2, end))


def draw_boxplot(
    groups: Groups,
    *,
    range: Any = 1.5,
    width: Any = None,
    varwidth: bool = False,
    notch: bool = False,
    outline: bool = True,
    names: Any = None,
    plot: bool = True,
    border: Any = None,
    col: Any = "lightgray",
    horizontal: bool = False,
    add: bool = False,
    at: Any = None,
    boxwex: Any = None,
    show_names: Any = None,
    **options: Any,
) -> RList:
    """Summarise groups of values, and draw a box for each."""
    summary, count = _summary(groups, range, names), len(groups)
    if not plot:
        return summary
    at = np.arange(1.0, count + 1) if at is None else positions(at)
    if len(at) != count:
        raise RValueError(f"'at' must have same length as 'z$n', i.e. {count}")
    sizes = np.sqrt(summary.n.values) if varwidth else np.full(count, 1.0)
    sizes = sizes if width is None else as_doubles(width, "width")
    scale = as_doubles(0.8 if boxwex is None else boxwex, "boxwex")
    halves = recycled(scale, count) * sizes / sizes.max() / (4 if count == 1 else 2)
    out = summary.out.values if outline else np.empty(0)
    spanned = np.r_[summary.stats.flat, out, summary.conf.flat if notch else ()]
    order, looks = slice(None, None, -1 if horizontal else 1), _part_looks(options)
    if horizontal:  # R's `ylim` is still that of the values
        options["xlim"], options["ylim"] = options.get("ylim"), options.get("xlim")
    named = (
        Ticks(at, as_texts(summary.names))
        if (count > 1 if show_names is None else show_names)
        else None
    )
    across, up = ((at.min() - 0.5, at.max() + 0.5), spanned)[order]
    options = with_defaults(options, col=border)
    panel = start_or_add(add, across, up, options, {LEFT if horizontal else BOTTOM: named})
    _draw_boxes(panel, summary, at, halves, looks, col, notch, order)
    if len(out):
        group = summary.group.values.astype(int) - 1
        marks = panel.but(**looks["outlier"])
        by_group = {name: marks.style.values(name) for name in ("col", "pch", "cex", "bg")}
        by_group = {name: v[group % len(v)] for name, v in by_group.items() if len(v) > 1}
        marks.but(**by_group).points(*(at[group], out)[order])
    return summary


@r_function("boxplot", quoted=("subset",), formulas=("x", "formula"), invisible="plot")
def boxplot(
    x: Any = None,
    *more: Any,
    formula: Any = None,
    data: Any = None,
    subset: Any = None,
    na_action: Any = "na.pass",
    drop: bool = False,
    sep: str = ".",
    plot: bool = True,
    pars: Any = None,
    **options: Any,
) -> RList:
    """R's `boxplot`: of vectors, of a frame's or a matrix's columns, or of `"y ~ group"`.

    It also takes `range`, `width`, `varwidth`, `notch`, `outline`, `names`, `border`,
    `col`, `horizontal`, `add`, `at`, `boxwex`, and looks such as `outpch` and `medlwd`.

    >>> boxplot("len ~ supp", data=data("ToothGrowth")).n
    [1] 30 30
    """
    options = as_arguments(pars) | options | {"plot": plot}
    if x is None and formula is None:
        raise RValueError('argument "x" is missing, with no default')
    if formula is None and not is_formula(x):
        groups = [("", values) for values in (x, *more)] if more else columns_of(x)
        return draw_boxplot(groups, **options)
    data = more[0] if more and data is None else data
    frame = frame_of(x if formula is None else formula, data, subset, na_action)
    groups, *names = formula_groups(frame, sep, drop)
    titles = names[:: -1 if options.get("horizontal") else 1]
    options = {"xlab": titles[0], "ylab": titles[1], **options}
    return draw_boxplot(groups, **options)
