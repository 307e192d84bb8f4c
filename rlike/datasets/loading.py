"""`data`: reading the files that scripts/export_datasets.R writes."""

import gzip
import json
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np

from rlike.base.frames.frame import Frame, Tibble, new_frame
from rlike.base.language.source import DOTTED_NAMES
from rlike.base.registry import r_function
from rlike.base.values.array import Array, Table
from rlike.base.values.date import Date
from rlike.base.values.factor import Factor
from rlike.base.values.lists import RList
from rlike.base.values.scalars import NA
from rlike.base.values.series import TimeMatrix, TimeSeries
from rlike.base.values.vector import Vector
from rlike.errors import RNameError, did_you_mean
from rlike.syntax.grammar import python_name

# A name is looked for in this order, so `penguins` is palmerpenguins' and not R's own.
PACKAGES = ("palmerpenguins", "datasets", "MASS", "survival", "KMsurv", "carData")


@cache
def bundled(package: str) -> dict[str, Path]:
    """The files of one package's data sets, by name."""
    paths = (Path(__file__).parent / package).glob("*.json.gz")
    return {path.name.rpartition("-")[0]: path for path in sorted(paths)}


@r_function("data")
def data(name: str, package: str | None = None) -> Any:
    """R's `data`, except that it returns the data set, as a fresh copy.

    >>> data("cats", package="MASS").r[1:2, :]
      Sex Bwt Hwt
    1   F   2 7.0
    2   F   2 7.4
    """
    if package is not None and package not in PACKAGES:
        hint = did_you_mean(str(package), PACKAGES)
        raise RNameError(f"rlike has no data sets of a package called ‘{package}’{hint}")
    searched = PACKAGES if package is None else (package,)
    path = next((bundled(p)[name] for p in searched if name in bundled(p)), None)
    if path is None:
        home = next((p for p in PACKAGES if name in bundled(p)), None)
        near = did_you_mean(str(name), (known for p in searched for known in bundled(p)))
        hint = f'. It is in package "{home}"' if home else near
        raise RNameError(f"data set ‘{name}’ not found{hint}")
    if "." in name:
        DOTTED_NAMES[python_name(name)] = name
    return _decode(json.loads(gzip.decompress(path.read_bytes())))


def _decode(stored: dict[str, Any]) -> Any:
    kind = stored["kind"]
    if kind == "list":
        return RList(map(_decode, stored["items"]), stored.get("names"))
    if kind in ("frame", "tibble"):
        columns = map(_decode, stored["items"])
        row_names = np.array(stored["row_names"]) if "row_names" in stored else None
        return new_frame(
            zip(stored["names"], columns), row_names, Tibble if kind == "tibble" else Frame
        )
    return _decode_atomic(stored)


def _decode_atomic(stored: dict[str, Any]) -> Any:
    kind, type, values = stored["kind"], stored["type"], stored["values"]
    if type != "character":
        values = np.array([NA if value is None else value for value in values], float)
    if "levels" in stored:
        return Factor(values, stored["levels"], kind == "ordered", stored.get("names"))
    if "dim" in stored:
        values, dimnames = np.reshape(values, stored["dim"], order="F"), stored.get("dimnames")
        if kind == "ts":
            return TimeMatrix(values, type, tuple(stored["tsp"]), stored["dimnames"][1])
        return (Table if kind == "table" else Array)(
            values, type, dimnames, stored.get("axis_names")
        )
    if kind == "ts":
        return TimeSeries(values, type, tuple(stored["tsp"]))
    return (Date if kind == "date" else Vector)(values, type, stored.get("names"))
