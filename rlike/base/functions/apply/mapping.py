"""A function of each element of a list or a vector."""

import collections
import functools
import itertools
from typing import Any

from rlike.base.functions.apply.calling import as_function, call_with, looped_function
from rlike.base.functions.apply.simplification import joined, simplified
from rlike.base.functions.arguments import as_count
from rlike.base.functions.combine import list_of
from rlike.base.functions.shape import length
from rlike.base.language.evaluation import Quoted, as_quoted, evaluate
from rlike.base.language.scope import Scope
from rlike.base.protocol import extract
from rlike.base.registry import as_r, dots, entry_of, r_function
from rlike.base.values.array import Array
from rlike.base.values.atomic import Atomic
from rlike.base.values.conversion import as_atomic, as_texts, as_vector
from rlike.base.values.from_python import as_elements
from rlike.base.values.lists import RList, list_names, list_pairs
from rlike.base.values.storage import TYPES, convert
from rlike.errors import RTypeError, RValueError, warn


def _result_names(x: Any, use_names: bool = True) -> list[Any] | None:
    """Its names, or text without names, name the results."""
    x = as_r(x)
    own = as_vector(x).names if isinstance(x, Atomic) else list_names(list_of(x))
    textual = isinstance(x, Atomic) and x.type == "character"
    return (as_texts(x) if own is None and textual else own) if use_names else None


def _simplified_as(results: RList, simplify: Any) -> Any:
    return simplified(results, higher=simplify == "array") if simplify else results


@r_function("lapply")
def lapply(X: Any, FUN: Any, *args: Any, **kwargs: Any) -> RList:
    """R's `lapply`: a list of the results, under the names of `X`.

    >>> lapply(dict(a=c(1, 3)), mean).a
    2.0
    """
    items, function = list_of(X), looped_function(FUN, "X[[i]]", args, kwargs)
    return RList(as_elements([function(item) for item in items]), list_names(items))


@r_function("sapply")
def sapply(
    X: Any, FUN: Any, *args: Any, simplify: Any = True, USE_NAMES: bool = True, **kwargs: Any
) -> Any:
    """R's `sapply`: `lapply`, with results of one length made into a vector or a matrix.

    >>> sapply(dict(a=c(1, 3), b=5), mean)
    a b
    2 5
    """
    results = lapply(X, FUN, *args, **kwargs)
    names = list_names(results) or _result_names(X, USE_NAMES)
    return _simplified_as(RList(results, names), simplify)


@r_function("vapply")
def vapply(
    X: Any, FUN: Any, FUN_VALUE: Any, *args: Any, USE_NAMES: bool = True, **kwargs: Any
) -> Any:
    """R's `vapply`: `sapply`, where each result must have the length and type of `FUN_VALUE`.

    >>> vapply(c(1, 4), sqrt, numeric(1))
    [1] 1 2
    """
    model = as_atomic(FUN_VALUE)
    results = [as_atomic(result) for result in lapply(X, FUN, *args, **kwargs)]
    allowed = ("character",) if model.type == "character" else TYPES[: TYPES.index(model.type) + 1]
    for i, result in enumerate(results, 1):
        culprit = f"but FUN(X[[{i}]]) result is"
        if result.size != model.size:
            raise RValueError(
                f"values must be length {model.size},\n {culprit} length {result.size}"
            )
        if result.type not in allowed:
            raise RValueError(
                f"values must be type '{model.type}',\n {culprit} type '{result.type}'"
            )
    cells = joined([as_vector(model)[:0], *results])
    names = _result_names(X, USE_NAMES)
    if model.size == 1:
        return cells.with_names(names)
    rows = (as_vector(x).labels for x in (model, *results[:1]) if USE_NAMES)
    dimnames = [next((labels for labels in rows if labels is not None), None)]
    values = cells.values.reshape((*model.shape, len(results)), order="F")
    return Array(values, model.type, [*getattr(model, "dimnames", dimnames), names])


@r_function("mapply")
def mapply(
    FUN: Any,
    *values: Any,
    MoreArgs: Any = None,
    SIMPLIFY: Any = True,
    USE_NAMES: bool = True,
    **named: Any,
) -> Any:
    """R's `mapply`: a function of the first elements, of the second elements, and so on.

    >>> mapply(lambda a, b: a + b, c(1, 2), c(10, 20))
    [1] 11 22
    """
    function, pairs = as_function(FUN), dots(values, named)
    lists, fixed = [list_of(x) for _, x in pairs], list_pairs(list_of(MoreArgs))
    count = max(map(len, lists)) if lists and all(map(len, lists)) else 0
    if count and any(count % len(items) for items in lists):
        warn("longer argument not a multiple of length of shorter")
    tags = [tag for tag, _ in pairs]
    rows = itertools.islice(zip(*map(itertools.cycle, lists)), count)
    if entry_of(function) or fixed or any(tags):
        results = [call_with(function, [*zip(tags, row), *fixed]) for row in rows]
    else:
        results = list(itertools.starmap(function, rows))
    names = _result_names(pairs[0][1], USE_NAMES) if pairs else None
    if names and not count:
        raise RValueError("zero-length inputs cannot be mixed with named ones")
    padded = names and (names + [None] * count)[:count]
    return _simplified_as(RList(as_elements(results), padded), SIMPLIFY)


@r_function("Map")
def Map(f: Any, *values: Any, **named: Any) -> RList:
    """R's `Map`: `mapply` that always gives a list.

    >>> Map(lambda a, b: a + b, c(1, 2), 10)[1]
    12.0
    """
    return mapply(f, *values, SIMPLIFY=False, **named)


@r_function("replicate", quoted=("expr",))
def replicate(n: Any, expr: Any, simplify: Any = "array") -> Any:
    """R's `replicate`. `expr` is a function of no arguments, or R text.

    >>> replicate(3, lambda: 1.5)
    [1] 1.5 1.5 1.5
    """
    expr, turns = as_quoted(expr), range(as_count(n, "n"))
    if isinstance(expr, Quoted):
        results = [evaluate(expr.node, Scope(None, expr.scope)) for _ in turns]
    elif callable(expr):
        results = [expr() for _ in turns]
    else:
        raise RTypeError("'expr' is evaluated anew each time: write replicate(n, lambda: ...)")
    return _simplified_as(RList(results), simplify)


@r_function("Reduce")
def Reduce(f: Any, x: Any, init: Any = ..., right: bool = False, accumulate: bool = False) -> Any:
    """R's `Reduce`: fold the elements together, two at a time.

    >>> Reduce("+", c(1, 2, 3), accumulate=True)
    [1] 1 3 6
    """
    function, step = as_function(f), -1 if right else 1
    items = ([] if init is ... else [init]) + list(list_of(x))[::step]
    folds = itertools.accumulate(items, lambda *pair: function(*pair[::step]))
    if not (accumulate and items):
        return collections.deque(folds, 1).pop() if items else None
    results = RList(list(folds)[::step])
    return simplified(results) if all(length(result) == 1 for result in results) else results


@r_function("Filter")
def Filter(f: Any, x: Any) -> Any:
    """R's `Filter`: the elements, or a frame's columns, for which `f` is true.

    >>> Filter(lambda v: v > 1, c(1, 2, 3))
    [1] 2 3
    """
    kept = joined(list(lapply(x, f)))
    return extract(as_r(x), (convert(kept.values, kept.type, "logical") == 1,))


@r_function("identity")
def identity(x: Any) -> Any:
    """R's `identity`.

    >>> identity(1.5)
    1.5
    """
    return x


@r_function("Vectorize")
def Vectorize(FUN: Any) -> Any:
    """R's `Vectorize`: a function of single values as one of vectors, in all its arguments.

    >>> Vectorize(lambda a, b: a if a > b else b)(c(1, 5), 3)
    [1] 3 5
    """
    return functools.partial(mapply, as_function(FUN))


@r_function("Negate")
def Negate(f: Any) -> Any:
    """R's `Negate`: the function that gives the opposite answer.

    >>> Negate(is_na)(c(1, NA))
    [1]  TRUE FALSE
    """
    function, opposite = as_function(f), as_function("!")
    return lambda *args, **kwargs: opposite(function(*args, **kwargs))
