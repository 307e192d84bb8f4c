"""A pytest plugin that makes NumPy's long double a plain double, as on Windows and Apple silicon.

uv run pytest -p no_long_double
"""

import numpy as np

np.longdouble = np.float64
