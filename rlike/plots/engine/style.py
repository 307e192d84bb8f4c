"""Graphical parameters: their defaults, their checks, and their values during one call."""

from collections.abc import Callable, Collection, Iterable, Mapping
from functools import wraps
from typing import Any, cast

import numpy as np

from rlike.base.registry import F
from rlike.base.signatures import parameters
from rlike.base.values.conversion import as_doubles, as_texts, as_vector
from rlike.errors import RValueError, UnsupportedError, did_you_mean, warn
from rlike.plots.engine.colours import rgba
from rlike.plots.engine.metrics import Metrics, metrics
from rlike.plots.engine.symbols import POINTS_PER_LWD, dashes

_HAIRLINE = 0.25
_PARTS = ("axis", "lab", "main", "sub")
DEFAULTS: dict[str, Any] = {
    **{f"cex_{part}": 1.2 if part == "main" else 1.0 for part in _PARTS},
    **{f"col_{part}": "black" for part in _PARTS},
    **{f"font_{part}": 2 if part == "main" else 1 for part in _PARTS},
    "col": "black",
    "fg": "black",
    "bg": "transparent",
    "family": "",
    "font": 1,
    "ps": 12,
    "cex": 1.0,
    "pch": 1,
    "lty": "solid",
    "lwd": 1.0,
    "adj": 0.5,
    "srt": 0.0,
    "xpd": False,
    "ann": True,
    "bty": "o",
    "las": 0,
    "lab": (5, 5, 7),
    "tck": np.nan,
    "tcl": -0.5,
    "xaxs": "r",
    "yaxs": "r",
    "xaxt": "s",
    "yaxt": "s",
    "mgp": (3.0, 1.0, 0.0),
    "mar": (5.1, 4.1, 4.1, 2.1),
    "oma": (0.0, 0.0, 0.0, 0.0),
    "mex": 1.0,
    "pty": "m",
    "new": False,
    "ask": False,
}
# On axes that the user made, which leave less room around them than R's margins do.
COMPACT = {"cex": 0.83, "mgp": (2.0, 0.6, 0.0), "tcl": -0.3, "mar": (3.1, 3.1, 2.6, 1.1)}

_PAGE_PARAMETERS = {"mar", "oma", "mai", "omi", "mfrow", "mfcol", "mex", "pty", "new", "ask", "ps"}
_INLINE = (DEFAULTS.keys() - _PAGE_PARAMETERS) | {"xaxp", "yaxp", "ax"}
WITHOUT_EFFECT = {"lend", "ljoin", "lmitre", "lheight", "crt", "err", "mkh", "smo", "ylbias"}
WITHOUT_EFFECT |= {"padj", "hadj", "gap_axis", "xgap_axis", "ygap_axis", "lwd_ticks", "col_ticks"}
WITHOUT_EFFECT |= {"staplewex", "outwex", "inside", "equilogs", "fillOddEven", "cex_oma_main"}
WITHOUT_EFFECT |= {"key_args", "vfont"}
# Arguments of R's plotting functions that change what is shown, each with the value that does not.
_UNSUPPORTED: dict[str, Any] = {"plot": True, "row1attop": True, "order": 1, "offset": 0}
_UNSUPPORTED |= dict.fromkeys(("outer", "lex_order", "shade", "ellipse", "marginal_scale"), False)
_UNSUPPORTED |= dict.fromkeys(
    ("id", "cumprob", "partial_residuals", "pt_wts", "transform_x"), False
)
_UNSUPPORTED |= dict.fromkeys(("fuzz", "panel", "text_panel", "horInd", "verInd", "use", "groups"))
_UNSUPPORTED |= dict.fromkeys(("conf_times", "conf_type", "firstx", "conf_level", "jitter"))
_UNSUPPORTED |= {"trace": False, "nintLog": None}
_CHOICES = {
    "bty": "ol7cu[]nOLCU",
    "pty": "ms",
    **dict.fromkeys(("xaxs", "yaxs"), "ri"),
    **dict.fromkeys(("xaxt", "yaxt"), "sltn"),
}


def warn_unused(name: str, value: Any = ...) -> None:
    """R warns about an argument that no drawing routine takes, and draws the plot."""
    dotted = name.replace("_", ".")
    if name in _UNSUPPORTED:
        if not (isinstance(value, int | float) and value == _UNSUPPORTED[name]):
            raise UnsupportedError(f"argument '{dotted}' is not supported by this plot")
    elif name in WITHOUT_EFFECT:
        warn(f'graphical parameter "{dotted}" has no effect in rlike')
    elif name in _PAGE_PARAMETERS:
        warn(f'graphical parameter "{dotted}" can be set only by par()')
    else:
        warn(f'"{dotted}" is not a graphical parameter{did_you_mean(name, _INLINE)}')


def check_parameter(name: str, value: Any) -> None:
    """Refuse a bad value before anything is drawn with it."""
    if name.startswith("col") or name in ("fg", "bg"):
        rgba(value)
    elif name == "lty":
        for lty in set(as_vector(value).flat.tolist()):
            dashes(lty)
    elif name in _CHOICES and as_texts(value)[0][:1] not in tuple(_CHOICES[name]):
        raise RValueError(f'invalid value specified for graphical parameter "{name}"')


def spelled_out(arguments: Mapping[str, Any], names: Collection[str]) -> dict[str, Any]:
    """Arguments under the names that they abbreviate, as `prob` does `probability`."""

    def full(name: str) -> str:
        found = [other for other in names if other.startswith(name)]
        return found[0] if len(found) == 1 and name not in _INLINE - {"lab"} else name

    return {full(name): value for name, value in arguments.items()}


def abbreviable(*helpers: Callable[..., Any]) -> Callable[[F], F]:
    """Let scripts abbreviate a plot's keywords, and those of the helpers that take its options."""

    def decorate(function: F) -> F:
        @wraps(function)
        def with_full_names(*args: Any, **named: Any) -> Any:
            names = set().union(*(parameters(f).names for f in (function, *helpers)))
            taken = parameters(function).positional[: len(args)]
            return function(*args, **spelled_out(named, names.difference(taken)))

        return cast(F, with_full_names)

    return decorate


def given(**arguments: Any) -> dict[str, Any]:
    """The arguments that are not NULL. R reads NULL as "use the default"."""
    return {name: value for name, value in arguments.items() if value is not None}


def inline_parameters(graphical: Mapping[str, Any]) -> dict[str, Any]:
    """The graphical parameters among a function's `...`, checked."""
    accepted = {}
    for name, value in given(**graphical).items():
        if name in _INLINE:
            check_parameter(name, value)
            accepted[name] = value
        else:
            warn_unused(name, value)
    return accepted


class Style:
    """The device's parameters, overridden by those of one call.

    As in R, the call's `cex` multiplies the device's, and its `bg` fills symbols, not the page.
    """

    def __init__(self, par: Mapping[str, Any], inline: Mapping[str, Any]) -> None:
        self.par, self.inline = par, {"cex": 1.0, "bg": "transparent", **inline}

    def __getitem__(self, name: str) -> Any:
        return self.inline[name] if name in self.inline else self.par.get(name)

    def but(self, **changes: Any) -> "Style":
        """This style with some values replaced. None leaves a value as it is."""
        return Style(self.par, self.inline | given(**changes))

    def plain(self) -> "Style":
        """The style for axes and titles, to which the look of the data does not extend."""
        colour = self["fg"]
        return self.but(col=colour, cex=1.0, lty="solid", lwd=self.par["lwd"], srt=0.0)

    def values(self, name: str) -> np.ndarray:
        """A parameter's numbers or strings. An empty vector stands for the device's value."""
        values = as_vector(self[name]).flat
        return values if len(values) else as_vector(self.par[name]).flat

    def numbers(self, name: str) -> np.ndarray:
        """A numeric parameter."""
        return as_doubles(self.values(name), name)

    def number(self, name: str) -> float:
        """The first value of a numeric parameter."""
        return float(self.numbers(name)[0])

    def widths(self) -> np.ndarray:
        """`lwd`, in points. R draws a line whose width is missing as a hairline."""
        return np.fmax(self.numbers("lwd"), _HAIRLINE) * POINTS_PER_LWD

    def letter(self, name: str) -> str:
        """A parameter that is one letter, such as `bty`."""
        return str(self.values(name)[0])[:1].lower()

    def colours(self, name: str = "col") -> np.ndarray:
        """A colour parameter, as rows of RGBA."""
        return rgba(self[name])

    @property
    def font_size(self) -> float:
        """The size of ordinary text, in points."""
        return float(self.par["ps"] * self.par["cex"])

    @property
    def line_height(self) -> float:
        """The height of a line of the margins, in points."""
        return 1.2 * self.font_size * float(self.par["mex"])

    @property
    def text_size(self) -> float:
        """The size of this call's text, in points."""
        return self.size_at(self.number("cex"))

    def size_at(self, cex: float) -> float:
        """The size of text at this expansion, in points. NA expands nothing."""
        return self.font_size if np.isnan(cex) else self.font_size * cex

    def _metrics(self) -> tuple[Metrics, int]:
        """R's `pdf` device sets text in whole points."""
        font = metrics(self.values("family")[0], int(self.number("font")))
        return font, int(self.text_size + 0.5)

    def text_widths(self, texts: Iterable[str | None]) -> np.ndarray:
        """R's `strwidth`, in points."""
        font, size = self._metrics()
        return np.array([font.width(text or "") * size for text in texts])

    def text_height(self, text: str) -> float:
        """R's `strheight`, in points: from the last baseline to the top of the first capitals."""
        font, size = self._metrics()
        return font.capital / 1000 * size + 1.2 * self.text_size * text.count("\n")
