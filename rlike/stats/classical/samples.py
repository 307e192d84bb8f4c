"""The samples that a test compares, whether given as vectors, a list or a formula."""

from collections.abc import Sequence
from types import EllipsisType
from typing import Any, NamedTuple

import numpy as np
import pandas as pd

from rlike.base.functions.combine import list_of
from rlike.base.language.calls import argument_nodes
from rlike.base.registry import as_r, r_function
from rlike.base.values.array import Array
from rlike.base.values.conversion import as_doubles, as_vector
from rlike.base.values.factor import Factor, to_factor
from rlike.base.values.lists import RList
from rlike.base.values.storage import without_missing
from rlike.errors import RTypeError, RValueError, warn
from rlike.formulas.formula import is_formula
from rlike.formulas.model_call import frame_of
from rlike.formulas.model_frame import ModelFrame
from rlike.syntax.deparse import label

# How to register a test whose first argument may be a formula.
TAKES_FORMULA: dict[str, Any] = {"quoted": ("subset",), "formulas": ("x", "formula")}
BAD_FORMULA = "'formula' missing or incorrect"


def data_names(*parameters: str) -> list[str]:
    """The source text of some of the running test's arguments."""
    nodes = argument_nodes()
    return [label(nodes[name]) for name in parameters]


def data_name(*parameters: str) -> str:
    """The same, as a `data:` line has it: `x and y`."""
    return " and ".join(data_names(*parameters))


def numbers(x: Any, name: str) -> np.ndarray:
    """The numbers in a vector, a matrix, or a frame of one column."""
    x = as_r(x)
    if isinstance(x, pd.DataFrame):
        return np.concatenate([numbers(column, name) for column in list_of(x)])
    return as_doubles(x, name).ravel(order="F")


def formula_frame(
    x: Any, second: Any, formula: Any, data: Any, subset: Any, na_action: Any
) -> ModelFrame | None:
    """The model frame, if the call is to the formula method, whose second argument is the data."""
    if formula is None and not is_formula(x):
        if x is ...:
            raise RTypeError('argument "x" is missing, with no default')
        if any(given is not None for given in (data, subset, na_action)):
            raise RTypeError("'data', 'subset' and 'na.action' need a formula, such as \"y ~ g\"")
        return None
    positional = [given for given in (x, second) if given is not None and given is not ...]
    formula, data = [positional.pop(0) if a is None and positional else a for a in (formula, data)]
    if positional:
        raise RTypeError("the formula or the data are given twice")
    return frame_of(formula, data, subset, na_action)


class Paired(Array):
    """Two columns of paired observations."""

    __slots__ = ()
    r_class = ("Pair",)

    def like(
        self, values: np.ndarray, dimnames: Sequence[Any], axis_names: Sequence[str] | None = None
    ) -> Any:
        kind = Paired if values.shape[1:] == (2,) else Array
        return kind(values, self.type, dimnames, axis_names)


@r_function("Pair")
def Pair(x: Any, y: Any) -> Paired:
    """R's `Pair`: the left side of a formula for a paired test.

    >>> t_test("Pair(a, b) ~ 1", dict(a=c(1, 5, 9), b=c(2, 3, 4))).method
    'Paired t-test'
    """
    columns = numbers(x, "x"), numbers(y, "y")
    if len(columns[0]) != len(columns[1]):
        raise RValueError("'x' and 'y' must have the same length")
    return Paired(np.column_stack(columns), "double", (None, ("x", "y")))


class Samples(NamedTuple):
    """One or two samples. `levels` names the groups that a formula split them into."""

    x: Any
    y: Any
    name: str
    paired: bool = False
    levels: tuple[str, ...] | None = None


def one_or_two_samples(
    x: Any, y: Any, frame: ModelFrame | None, paired: bool | EllipsisType = ...
) -> Samples:
    """From the arguments `x` and `y`, or from `y ~ group`, `y ~ 1` or `Pair(x, y) ~ 1`."""
    if frame is None:
        name = data_name("x") if y is None else data_name("x", "y")
        return Samples(x, y, name, paired is not ... and bool(paired))
    if paired is not ...:
        raise RValueError("cannot use 'paired' in formula method")
    response, *grouping = frame.columns.values()
    if frame.response is None or len(grouping) > 1:
        raise RValueError(BAD_FORMULA)
    name = " by ".join(frame.columns)
    if not grouping:
        if isinstance(response, Paired):
            return Samples(response.values[:, 0], response.values[:, 1], name, paired=True)
        return Samples(response, None, name)
    groups = group_factor(grouping[0])
    if len(groups.levels) != 2:
        raise RValueError("grouping factor must have exactly 2 levels")
    first, second = split(numbers(response, "x"), groups)
    return Samples(first, second, name, levels=groups.levels)


def group_factor(g: Any) -> Factor:
    """R's `factor(g)`."""
    return to_factor(as_vector(g)).without_unused_levels()


def split(values: np.ndarray, groups: Factor) -> list[np.ndarray]:
    """The values at each level, in their order."""
    if len(values) != len(groups):
        raise RValueError("'x' and 'g' must have the same length")
    codes = (groups.codes + 1).astype(np.min_scalar_type(len(groups.levels)))
    ends = np.cumsum(np.bincount(codes, minlength=len(groups.levels) + 1))
    return np.split(values[np.argsort(codes, kind="stable")], ends[:-1])[1:]


def several_samples(x: Any, g: Any, frame: ModelFrame | None) -> tuple[list[np.ndarray], str]:
    """Samples without NA, and their name: from a list, values and groups, or `y ~ group`."""
    if frame is not None:
        if frame.response is None:
            raise RValueError(BAD_FORMULA)
        if len(frame.columns) != 2:
            raise RValueError("'formula' should be of the form response ~ group")
        (x, g), name = frame.columns.values(), " by ".join(frame.columns)
    elif isinstance(as_r(x), RList | pd.DataFrame):
        if g is not None:
            warn("'x' is a list, so ignoring argument 'g'")
        if len(listed := list_of(as_r(x))) < 2:
            raise RValueError("'x' must be a list with at least 2 elements")
        return [without_missing(_scores(sample)) for sample in listed], data_name("x")
    elif g is None:
        raise RTypeError('argument "g" is missing, with no default')
    else:
        name = data_name("x", "g")
    samples = list(filter(len, map(without_missing, split(_scores(x), group_factor(g)))))
    if len(samples) < 2:
        raise RValueError("all observations are in the same group")
    return samples, name


def sample_sizes(samples: list[np.ndarray]) -> np.ndarray:
    """The size of each sample, for a test that allows no empty one."""
    sizes = np.array([len(sample) for sample in samples])
    if not sizes.all():
        raise RValueError("all groups must contain data")
    return sizes


def _scores(x: Any) -> np.ndarray:
    """Numbers, where a factor counts as its codes."""
    x = as_r(x)
    return x.values.astype(float) if isinstance(x, Factor) else numbers(x, "x")
