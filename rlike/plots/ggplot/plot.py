"""plotnine with R's conventions: mappings are R text, and plots go to the current device.

plotnine runs a mapping that is not a column's name as Python. A plot made here has an environment
that reads it as R instead, so no text of the user's is ever run.
"""

import warnings
from copy import deepcopy
from functools import cache
from typing import Any

import pandas as pd

from rlike.base import drawing
from rlike.base.frames.frame import as_frame, frame_columns
from rlike.base.language.evaluation import as_quoted, caller_scope, evaluate
from rlike.base.language.scope import DataScope, Scope
from rlike.base.protocol import render, to_column
from rlike.base.registry import FUNCTIONS, as_r, r_function, r_method
from rlike.base.values.atomic import Atomic
from rlike.base.values.conversion import as_number, as_texts, as_vector
from rlike.base.values.factor import Factor, to_factor
from rlike.base.values.lists import Record, RList, list_names, list_pairs
from rlike.base.values.vector import Vector
from rlike.errors import RValueError, UnsupportedError, warn
from rlike.plots.engine.colours import hex_codes, is_colour, rgba
from rlike.plots.engine.devices import WindowDevice
from rlike.plots.engine.fonts import fallback_families
from rlike.plots.engine.session import session
from rlike.stats.random.sample import sample_int
from rlike.syntax.deparse import deparse, label
from rlike.syntax.grammar import python_name
from rlike.syntax.parser import parse
from rlike.syntax.tree import Call, Name, Node

_MARKERS = "so^+xDvs*Do*sosso^Do.osD^v"  # R's `pch`, from 0
_SOLID_TO_TWODASH = ("None", "solid", "dashed", "dotted", "dashdot", "dashed", "dashdot")
_LINE_NAMES = ("blank", "solid", "dashed", "dotted", "dotdash", "longdash", "twodash")
_AESTHETICS = {"col": "color", "colour": "color", "linewidth": "size", "lty": "linetype"}
_INCHES = {"in": 1, "cm": 1 / 2.54, "mm": 1 / 25.4}
_PLAIN_TEXT = {"text.parse_math": False}
_MISSING_GROUP, _MISSING_COLOUR = "<NA>", "#7F7F7F"
_LARGEST_SEED = 2**31 - 1
_latest: list[Any] = []


class Mapped(str):
    """A mapping's label, with its expression and the scope that it was written in."""

    node: Node
    scope: Scope

    def __deepcopy__(self, memo: Any) -> "Mapped":
        return self


class REnvironment:
    """What plotnine asks for the value of a mapping, in place of its own Python evaluator."""

    def __init__(self, scope: Scope) -> None:
        self.scope = scope
        self.namespace: dict[str, Any] = {}

    def __deepcopy__(self, memo: Any) -> "REnvironment":
        return self

    def with_outer_namespace(self, namespace: Any) -> "REnvironment":
        """plotnine offers its own `factor` and `reorder` here; R text has R's."""
        return self

    def eval(self, text: str, inner_namespace: Any = None) -> Any:
        """The value of R text inside a layer's data."""
        node, scope = (
            (text.node, text.scope) if isinstance(text, Mapped) else (parse(text), self.scope)
        )
        data = _with_missing_values(pd.DataFrame(inner_namespace))
        column = pd.Series(_column(as_vector(evaluate(node, DataScope(data, scope)))))
        if len(column) == 1 and len(data):
            column = column.repeat(len(data))
        return column.set_axis(data.index) if len(column) == len(data) else column


@cache
def _plotnine() -> Any:
    try:
        import plotnine
    except ImportError:
        raise UnsupportedError("this needs plotnine: pip install 'rlike[ggplot]'") from None
    render.register(plotnine.ggplot, _draw)
    r_method(drawing.plot, plotnine.ggplot)(_draw)
    as_r.register(plotnine.aes, lambda mapping: mapping)  # it is a dict, but no R list
    render.register(plotnine.aes, _unprintable)
    return plotnine


def _unprintable(mapping: Any) -> list[str]:
    raise UnsupportedError("a mapping cannot be printed as R prints it")


@r_function("aes", package="ggplot2", quoted=("x", "y", "..."), in_text=False)
def aes(x: Any = None, y: Any = None, **named: Any) -> Any:
    """ggplot2's `aes`, for a plot that rlike's `ggplot` starts. Each mapping is R text.

    >>> aes("log(wt)", colour="factor(cyl)")["color"]
    'factor(cyl)'
    """
    given = {
        _AESTHETICS.get(n, n): v for n, v in {"x": x, "y": y, **named}.items() if v is not None
    }
    return _plotnine().aes(**{name: _mapping(value) for name, value in given.items()})


def _mapping(value: Any) -> Any:
    if not isinstance(value, str):
        return for_plotnine(value)
    node, scope = as_quoted(value)
    is_dotted = isinstance(node, Name) and node.id[:2] == node.id[-2:] == ".."
    is_computed = isinstance(node, Call) and node.name in ("after_stat", "stat")
    if is_dotted or is_computed:
        node = node.operands[0] if is_computed else Name(node.id.strip("."))
    mapped = Mapped(label(node) if isinstance(node, Name) else deparse(node))
    mapped.node, mapped.scope = node, scope
    return _plotnine().after_stat(mapped) if is_dotted or is_computed else mapped


@r_function("ggplot", package="ggplot2", in_text=False)
def ggplot(data: Any = None, mapping: Any = None) -> Any:
    """ggplot2's `ggplot`, as a plotnine plot that takes plotnine's layers. `show` draws it.

    >>> type(ggplot(data("cars"), aes("speed", "dist"))).__module__
    'plotnine.ggplot'
    """
    if isinstance(data, Record):
        data = FUNCTIONS["augment"].function(data)  # as ggplot2's `fortify` does
    plot = _plotnine().ggplot(None if data is None else for_plotnine(as_frame(data)), mapping)
    plot.environment = REnvironment(caller_scope())
    return plot


@r_function("for_plotnine", package="ggplot2", in_text=False)
def for_plotnine(x: Any, aesthetic: str | None = None, scale: bool = False) -> Any:
    """An R value as plotnine takes it, with R's colours, symbols and line types in its terms.

    The colours of a `scale` get one more, for missing values.

    >>> for_plotnine("grey50", "color"), for_plotnine(c(1, 2))
    ('#7F7F7FFF', [1.0, 2.0])
    """
    value = as_r(x)
    if isinstance(value, pd.DataFrame):
        return pd.DataFrame({name: _column(column) for name, column in frame_columns(value)})
    if isinstance(value, RList) and list_names(value):
        return {python_name(name): for_plotnine(item) for name, item in list_pairs(value)}
    if not isinstance(value, Atomic):
        return x
    vector = as_vector(value)
    absent = "None" if aesthetic in ("shape", "color", "fill") else None
    items = [absent if item != item else _style(item, aesthetic) for item in vector]
    if len(items) == 1 and not scale:
        return items[0]
    spare = {_MISSING_GROUP: _MISSING_COLOUR} if scale and aesthetic in ("color", "fill") else {}
    if vector.names is None:
        return [*items, *spare.values()]
    return dict(zip(vector.names, items)) | spare


def _column(value: Any) -> Any:
    """ggplot2 makes a group of the missing values of a discrete variable, where plotnine fails."""
    is_discrete = isinstance(value, Factor) or getattr(value, "type", None) in (
        "character",
        "logical",
    )
    if not (isinstance(value, Vector) and is_discrete and value.missing().any()):
        return to_column(value)
    groups = to_factor(value)
    return pd.Categorical.from_codes(
        groups.codes % (len(groups.levels) + 1), [*groups.levels, _MISSING_GROUP]
    )


def _with_missing_values(data: Any) -> Any:
    """The reverse, for R text to work on."""
    grouped = [
        name
        for name in data.select_dtypes("category")
        if _MISSING_GROUP in data[name].cat.categories
    ]
    return data.assign(
        **{name: data[name].cat.remove_categories(_MISSING_GROUP) for name in grouped}
    )


def _style(value: Any, aesthetic: str | None) -> Any:
    if aesthetic in ("color", "fill") and (not isinstance(value, str) or is_colour(value)):
        return hex_codes(rgba(value))[0]
    if aesthetic == "shape" and not isinstance(value, str):
        return _MARKERS[int(value)]
    if aesthetic == "linetype" and (value in _LINE_NAMES or not isinstance(value, str)):
        return _SOLID_TO_TWODASH[_LINE_NAMES.index(value) if isinstance(value, str) else int(value)]
    return value


def _seed_jitter(plot: Any) -> None:
    """ggplot2 takes a seed for each jittered layer from R's random stream."""
    for layer in plot.layers:
        if isinstance(layer.position, _plotnine().position_jitter):
            seed = int(as_number(sample_int(_LARGEST_SEED, 1), "seed"))
            layer.position.params = layer.position.params | {"random_state": seed}


def figure_of(plot: Any, inches: tuple[float, float], dpi: float) -> Any:
    """A plotnine plot drawn at a size, on a figure that pyplot does not keep."""
    from matplotlib import pyplot, rc_context
    from matplotlib.text import Text

    _latest[:] = [plot]
    sized = deepcopy(plot) + _plotnine().theme(figure_size=inches, dpi=dpi)
    _seed_jitter(sized)
    with rc_context(_PLAIN_TEXT), warnings.catch_warnings(record=True) as caught:
        figure = sized.draw()
    for warning in caught:
        if issubclass(warning.category, _plotnine().exceptions.PlotnineWarning):
            warn(str(warning.message))
    for text in figure.findobj(Text):
        text.set_fontfamily([*text.get_fontfamily(), *fallback_families(text.get_text())])
    pyplot.close(figure)
    return figure


def _draw(plot: Any) -> list[str]:
    """As in R, printing a plot draws it, on a page of its own."""
    device = session.device
    if isinstance(device, WindowDevice):
        plot.show()
        return []
    device.finish_page()
    device.figure, device.pages = figure_of(plot, device.inches, device.dpi), device.pages + 1
    device.touch()
    device.finish_page()
    return []


@r_function("ggsave", package="ggplot2", in_text=False)
def ggsave(
    filename: Any,
    plot: Any = None,
    *,
    width: float = 7,
    height: float = 7,
    units: str = "in",
    dpi: float = 300,
) -> None:
    """ggplot2's `ggsave`: write a plot, by default the one last shown or saved, to a file.

    >>> ggsave("cars.png", units="feet")
    Traceback (most recent call last):
    rlike.errors.RValueError: 'units' should be one of ‘in’, ‘cm’, ‘mm’
    """
    if units not in _INCHES:
        raise RValueError("'units' should be one of ‘in’, ‘cm’, ‘mm’")
    if plot is None and not _latest:
        raise RValueError("no plot has been shown yet: give one as 'plot'")
    inches = (
        as_number(width, "width") * _INCHES[units],
        as_number(height, "height") * _INCHES[units],
    )
    figure = figure_of(_latest[0] if plot is None else plot, inches, as_number(dpi, "dpi"))
    figure.savefig(*as_texts(filename))
