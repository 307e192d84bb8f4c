"""R's `.Machine`: the limits of its numbers."""

import ctypes
import sys

import numpy as np

from rlike.base.language.scope import CONSTANTS
from rlike.base.values.lists import named_list
from rlike.base.values.scalars import MAX_INTEGER, Integer

EXPORTS = ("Machine",)
_IEEE_ROUNDING = 5  # R's code for rounding to even, with gradual underflow
_TIME_BYTES = 8


def _format_of(prefix: str, info: np.finfo) -> dict[str, Integer]:
    """How a type of floating-point number is laid out."""
    sizes = {
        "digits": info.nmant + 1,
        "rounding": _IEEE_ROUNDING,
        "guard": 0,
        "ulp.digits": info.machep,
        "neg.ulp.digits": info.negep,
        "exponent": info.iexp,
        "min.exp": info.minexp,
        "max.exp": info.maxexp,
    }
    return {f"{prefix}.{name}": Integer(size) for name, size in sizes.items()}


_DOUBLE, _LONG_DOUBLE = np.finfo(np.float64), np.finfo(np.longdouble)
Machine = CONSTANTS[".Machine"] = named_list(
    {
        "double.eps": float(_DOUBLE.eps),
        "double.neg.eps": float(_DOUBLE.epsneg),
        "double.xmin": sys.float_info.min,
        "double.xmax": sys.float_info.max,
        "double.base": Integer(sys.float_info.radix),
        **_format_of("double", _DOUBLE),
        "integer.max": Integer(MAX_INTEGER),
        "sizeof.long": Integer(ctypes.sizeof(ctypes.c_long)),
        "sizeof.longlong": Integer(ctypes.sizeof(ctypes.c_longlong)),
        "sizeof.longdouble": Integer(ctypes.sizeof(ctypes.c_longdouble)),
        "sizeof.pointer": Integer(ctypes.sizeof(ctypes.c_void_p)),
        "sizeof.time_t": Integer(_TIME_BYTES),
        "longdouble.eps": float(_LONG_DOUBLE.eps),
        "longdouble.neg.eps": float(_LONG_DOUBLE.epsneg),
        **_format_of("longdouble", _LONG_DOUBLE),
    }
)
