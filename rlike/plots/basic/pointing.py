"""Measuring text, and R's functions for pointing with the mouse."""

from typing import Any

import numpy as np

from rlike.base.registry import match_arg, r_function
from rlike.base.values.conversion import as_texts, like_inputs
from rlike.base.values.vector import Positions, Vector
from rlike.errors import UnsupportedError
from rlike.plots.engine.devices import POINTS_PER_INCH, WindowDevice
from rlike.plots.engine.fonts import text_width
from rlike.plots.engine.session import current_panel, session


@r_function("strwidth")
def strwidth(s: Any, units: str = "user", cex: Any = None, font: Any = None) -> Any:
    """R's `strwidth`: how wide texts are on the current plot, in the font that rlike uses.

    >>> plot(c(1, 3, 2))
    >>> strwidth("wide") > strwidth("w")
    True
    """
    panel, texts = current_panel({"cex": cex, "font": font}), [t or "" for t in as_texts(s)]
    widths = [text_width(text, panel.lettering(text)["fontproperties"]) for text in texts]
    span = np.diff(panel.span(0))[0]
    per_point = {"user": span / panel.size[0], "inches": 1 / POINTS_PER_INCH}
    scale = per_point[match_arg(units, per_point, "units")]
    return like_inputs(Vector(np.multiply(widths, scale)), s)


def check_no_mouse(function: str) -> None:
    """On a file, as in R, nobody can point. A window would promise otherwise."""
    if isinstance(session.devices.get(session.number), WindowDevice):
        raise UnsupportedError(f"{function}() cannot read the mouse")


@r_function("identify")
def identify(x: Any, *coordinates: Any, **labelling: Any) -> Positions:
    """R's `identify` as it is in a script, where no point is clicked on.

    >>> plot(c(1, 3, 2))
    >>> identify(c(1, 3, 2))
    integer(0)
    """
    check_no_mouse("identify")
    return Positions([], "integer")


@r_function("locator", invisible=True)
def locator(n: Any = 512, type: Any = "n", **graphical: Any) -> None:
    """R's `locator` as it is in a script, where no place is clicked on.

    >>> plot(c(1, 3, 2))
    >>> locator(1)
    """
    check_no_mouse("locator")
