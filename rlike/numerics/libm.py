"""The C library's elementary functions on arrays. They are R's; NumPy's differ in the last bit."""

import math
from collections.abc import Callable
from typing import Any

import numpy as np


def _from_c_library(fast: np.ufunc, exact: Callable[..., float]) -> Callable[..., np.ndarray]:
    def function(*arguments: Any) -> np.ndarray:
        result = np.array(fast(*arguments), float)
        ordinary = np.isfinite(result)  # elsewhere `math` would raise
        columns = [np.broadcast_to(x, result.shape)[ordinary].tolist() for x in arguments]
        result[ordinary] = np.fromiter(map(exact, *columns), float, len(columns[0]))
        return result

    return function


exp = _from_c_library(np.exp, math.exp)
log = _from_c_library(np.log, math.log)
tan = _from_c_library(np.tan, math.tan)
power = _from_c_library(np.power, math.pow)
