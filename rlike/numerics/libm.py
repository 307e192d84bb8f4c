"""The C library's elementary functions on arrays. They are R's; NumPy's differ in the last bit."""

import contextlib
import math
import sys
from collections.abc import Callable
from functools import cache, partial
from typing import Any

import numpy as np

# Up to this many values, calling C through `math` costs less than importing SciPy.
_FEW = 20_000
_NUMPY_NAMES = {f"a{name}": f"arc{name}" for name in ("sin", "cos", "tan", "sinh", "cosh", "tanh")}


def _from_c_library(fast: np.ufunc, exact: Callable[..., float]) -> Callable[..., np.ndarray]:
    def function(*arguments: Any) -> np.ndarray:
        if len(arguments) == 1 and isinstance(x := arguments[0], np.ndarray):
            with contextlib.suppress(ValueError, OverflowError):
                return np.fromiter(map(exact, x.ravel().tolist()), float, x.size).reshape(x.shape)
        result = np.array(fast(*arguments), float)
        ordinary = np.isfinite(result)  # elsewhere `math` would raise
        columns = [np.broadcast_to(x, result.shape)[ordinary].tolist() for x in arguments]
        result[ordinary] = np.fromiter(map(exact, *columns), float, len(columns[0]))
        return result

    return function


tan = _from_c_library(np.tan, math.tan)
power = _from_c_library(np.power, math.pow)


@cache
def _versions(name: str) -> tuple[np.ufunc, Callable[..., np.ndarray]]:
    fast = getattr(np, _NUMPY_NAMES.get(name, name))
    return fast, _from_c_library(fast, getattr(math, name))


def elementary(name: str, x: Any) -> np.ndarray:
    """The function that C calls `name`. Of long arrays, only `log` and `exp` are C's own."""
    if name in ("log", "exp") and ("scipy.special" in sys.modules or np.size(x) > _FEW):
        import scipy.special

        return scipy.special.xlogy(1.0, x) if name == "log" else scipy.special.inv_boxcox(x, 0.0)
    fast, exact = _versions(name)
    return exact(x) if np.size(x) <= _FEW else fast(x)


exp, log = partial(elementary, "exp"), partial(elementary, "log")
