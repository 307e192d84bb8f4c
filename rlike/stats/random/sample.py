"""The state of the generator, and `sample`."""

import math
import re
from typing import Any

import numpy as np

from rlike.base.functions.shape import length
from rlike.base.protocol import extract
from rlike.base.registry import DOTS, as_r, match_arg, r_function
from rlike.base.text.elementwise import as_string
from rlike.base.values.conversion import as_doubles, as_number, as_vector
from rlike.base.values.scalars import MAX_INTEGER
from rlike.base.values.vector import Vector
from rlike.errors import RValueError, UnsupportedError, warn
from rlike.numerics.random import sampling
from rlike.numerics.random.stream import stream

_LARGEST_POPULATION = 4.5e15
_HASHED_POPULATION = 1e7


@r_function("set.seed")
def set_seed(
    seed: Any, kind: str | None = None, normal_kind: str | None = None, sample_kind: Any = None
) -> None:
    """R's `set.seed`, for R's default generator. `sample_kind="Rounding"` is that of R < 3.6.

    >>> set_seed(1); runif(2)
    [1] 0.2655087 0.3721239
    """
    if seed is not None:
        numbers = as_doubles(seed, "seed")
        if not numbers.size or not abs(numbers.flat[0]) < MAX_INTEGER + 1:
            raise RValueError("supplied seed is not a valid integer")
        seed = int(numbers.flat[0])
    if not (kind is normal_kind is sample_kind is None):
        RNGkind(kind, normal_kind, sample_kind)
    with stream.lock:
        stream.seed(seed)


@r_function("RNGkind", invisible=DOTS)
def RNGkind(
    kind: str | None = None, normal_kind: str | None = None, sample_kind: Any = None
) -> Vector:
    """R's `RNGkind`: choose the sampler. It gives the kinds that were in use.

    >>> RNGkind().r[3]
    [1] "Rejection"
    """
    _require_default("kind", kind, "Mersenne-Twister")
    _require_default("normal.kind", normal_kind, "Inversion")
    if kind is not None:  # naming a generator seeds it anew, from the old one
        with stream.lock:
            stream.seed(int(stream.uniform() * (2**32 - 1)))
    previous = "Rounding" if stream.rounding else "Rejection"
    if sample_kind is not None:
        kinds = ("Rounding", "Rejection", "default")
        stream.rounding = match_arg(sample_kind, kinds, "sample.kind") == "Rounding"
        if stream.rounding:
            warn("non-uniform 'Rounding' sampler used")
    return Vector(["Mersenne-Twister", "Inversion", previous], "character")


@r_function("RNGversion", invisible=True)
def RNGversion(vstr: str) -> Vector:
    """R's `RNGversion`: draw as that version of R did, from 1.7.0 on.

    >>> RNGversion("4.0.0").r[1]
    [1] "Mersenne-Twister"
    """
    found = re.match(r"(\d+)\.(\d+)", as_string(vstr, "vstr"))
    if found is None:
        raise RValueError("malformed version string")
    version = int(found[1]), int(found[2])
    if version < (1, 7):
        raise UnsupportedError("the generators of R before 1.7.0 are not supported")
    return RNGkind("default", sample_kind="Rounding" if version < (3, 6) else "Rejection")


def _require_default(name: str, kind: Any, default: str) -> None:
    given = default if kind is None else as_string(kind, name)
    if given != "default" and not (given and default.startswith(given)):
        raise UnsupportedError(f'{name} = "{given}" is not supported; only "{default}" is')


@r_function("sample")
def sample(x: Any, size: Any = ..., replace: bool = False, prob: Any = None) -> Any:
    """R's `sample`: elements of `x`, or of 1..x if it is one number.

    >>> set_seed(1); sample(10, 3)
    [1] 9 4 7
    """
    x = as_r(x)
    if not isinstance(x, Vector):
        return extract(x, (_whole_numbers(length(x), size, replace, prob),))
    is_number = len(x.values) == 1 and not x.r_class and x.type in ("integer", "double")
    if is_number and 1 <= (n := x.values.item()) < math.inf:
        return _whole_numbers(n, size, replace, prob)
    return x.take(_positions(len(x.values), size, replace, prob))


@r_function("sample.int")
def sample_int(
    n: Any, size: Any = ..., replace: bool = False, prob: Any = None, useHash: Any = ...
) -> Vector:
    """R's `sample.int`: whole numbers from 1 to `n`.

    >>> set_seed(1); sample_int(6, 4, replace=True)
    [1] 1 4 1 2
    """
    return _whole_numbers(as_number(n, "n"), size, replace, prob, useHash)


def _whole_numbers(n: float, *how: Any) -> Vector:
    return Vector(_positions(n, *how) + 1, "integer" if n <= MAX_INTEGER else "double")


def _positions(n: float, size: Any, replace: Any, prob: Any, use_hash: Any = ...) -> np.ndarray:
    wanted = n if size is ... else as_number(size, "size")
    if not 0 <= n <= _LARGEST_POPULATION or (n < 1 and wanted >= 1):
        raise RValueError("invalid first argument")
    if not 0 <= wanted <= MAX_INTEGER:
        raise RValueError("invalid 'size' argument")
    population, count, replace = int(n), int(wanted), bool(replace)
    if not replace and count > population:
        raise RValueError("cannot take a sample larger than the population when 'replace = FALSE'")
    if stream.rounding and population > MAX_INTEGER:
        raise UnsupportedError(f"the 'Rounding' sampler takes at most {MAX_INTEGER} items")
    can_hash = not replace and prob is None and wanted <= n / 2
    if use_hash is not ... and use_hash and not can_hash:
        raise RValueError("'useHash' needs replace = FALSE, no 'prob' and size <= n/2")
    with stream.lock:
        if prob is not None:
            weights = _weights(prob, population, 1 if replace else count)
            return sampling.weighted(weights, count, replace)
        if can_hash and (n > _HASHED_POPULATION if use_hash is ... else use_hash):
            return sampling.skipping_repeats(population, count)
        if replace or count < 2:
            return sampling.with_replacement(population, count)
        return sampling.without_replacement(population, count)


def _weights(prob: Any, population: int, positive_needed: int) -> np.ndarray:
    weights = as_doubles(as_vector(prob), "prob")
    if len(weights) != population:
        raise RValueError("incorrect number of probabilities")
    if not np.isfinite(weights).all():
        raise RValueError("NA in probability vector")
    if (weights < 0).any():
        raise RValueError("negative probability")
    if np.count_nonzero(weights) < max(positive_needed, 1):
        raise RValueError("too few positive probabilities")
    return weights
