"""Measuring text, and R's functions for pointing with the mouse."""

from typing import Any

from rlike.base.registry import match_arg, r_function
from rlike.base.values.conversion import as_texts, like_inputs
from rlike.base.values.expression import Expression
from rlike.base.values.vector import Positions, Vector
from rlike.errors import UnsupportedError
from rlike.plots.engine.devices import POINTS_PER_INCH, WindowDevice
from rlike.plots.engine.session import current_panel, session
from rlike.plots.engine.style import Style, inline_parameters


@r_function("strwidth")
def strwidth(
    s: Any, units: str = "user", cex: Any = None, font: Any = None, **graphical: Any
) -> Any:
    """R's `strwidth`: how wide texts are, as on R's `pdf` device.

    >>> show(strwidth("wide", "inches"))
    [1] 0.3426667
    """
    if isinstance(s, Expression):
        raise UnsupportedError("strwidth() cannot measure an expression")
    look = graphical | {"cex": cex, "font": font}
    if match_arg(units, ("user", "inches"), "units") == "inches":
        style, per_point = Style(session.device.par, inline_parameters(look)), 1 / POINTS_PER_INCH
    else:
        panel = current_panel(look)
        style, per_point = panel.style, panel.per_point(0)
    return like_inputs(Vector(style.text_widths(as_texts(s)) * per_point), s)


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
