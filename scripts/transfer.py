"""Handing NumPy and pandas data to R with every bit intact, through binary files."""

import json
import tempfile
from pathlib import Path

import numpy as np
import pandas as pd

_READ_AS = {"f": ("<f8", "double"), "i": ("<i4", "integer"), "b": ("<i4", "logical")}


def r_string(text: object) -> str:
    return json.dumps(str(text), ensure_ascii=False)


def r_assignments(data: dict[str, object], folder: Path) -> str:
    """R code that defines these variables, from files that it writes in `folder`."""
    return "".join(f"{name} <- {_r_value(value, folder)}\n" for name, value in data.items())


def _r_value(x, folder: Path) -> str:
    """As in rlike, NaN and None in an array are NA, and a Categorical is a factor."""
    if isinstance(x, pd.DataFrame):
        columns = (f"{r_string(name)} = {_r_value(x[name], folder)}" for name in x)
        return f"list2DF(list({', '.join(columns)}))"
    if isinstance(x, np.ndarray) and x.ndim == 2:
        return f"matrix({_r_value(x.ravel(order='F'), folder)}, {x.shape[0]}, {x.shape[1]})"
    x = pd.Series(x)
    if x.dtype.kind not in _READ_AS:
        return _r_labels(x, folder)
    if not isinstance(x.dtype, np.dtype):  # nullable
        doubles = _r_value(x.to_numpy(float, na_value=np.nan), folder)
        return f"as.{_READ_AS[x.dtype.kind][1]}({doubles})"
    dtype, mode = _READ_AS[x.dtype.kind]
    with tempfile.NamedTemporaryFile(dir=folder, delete=False) as file:
        file.write(x.to_numpy(dtype).tobytes())
    code = f"readBin({r_string(file.name)}, '{mode}', {len(x)}, endian = 'little')"
    return f"(\\(x) replace(x, is.na(x), NA))({code})" if x.hasnans else code


def _r_labels(x: pd.Series, folder: Path) -> str:
    labelled = pd.Categorical(x)
    codes = _r_value(np.where(labelled.codes < 0, np.nan, labelled.codes + 1.0), folder)
    levels = f"c({', '.join(map(r_string, labelled.categories))})"
    if not isinstance(x.dtype, pd.CategoricalDtype):
        return f"as.character({levels})[{codes}]"
    ordered = str(labelled.ordered).upper()
    return f"factor({codes}, seq_len({len(labelled.categories)}), {levels}, ordered = {ordered})"
