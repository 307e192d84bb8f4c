"""Principal components, and Mahalanobis distances."""

from dataclasses import dataclass
from typing import Any, ClassVar

import numpy as np

from rlike.base.functions.matrices.construction import as_matrix
from rlike.base.functions.matrices.margins import rowSums, scale, sweep
from rlike.base.functions.matrices.spectra import svd
from rlike.base.functions.matrices.systems import solve
from rlike.base.protocol import render
from rlike.base.registry import as_r, r_function, r_method
from rlike.base.summaries.generic import summary
from rlike.base.summaries.vectors import summary_digits
from rlike.base.values.array import Array
from rlike.base.values.conversion import as_doubles, as_vector
from rlike.base.values.lists import Record
from rlike.base.values.vector import Vector
from rlike.errors import RValueError
from rlike.numerics.summation import running_sums, sum_of

_MEASURES = ("Standard deviation", "Proportion of Variance", "Cumulative Proportion")


@dataclass(eq=False, repr=False)
class Components(Record):
    """What `prcomp` gives."""

    sdev: Vector
    rotation: Array
    center: Any
    scale: Any
    x: Array
    r_class = ("prcomp",)
    r_fields: ClassVar[tuple[str, ...]] = ("sdev", "rotation", "center", "scale", "x")


@dataclass(eq=False, repr=False)
class ComponentsSummary(Components):
    """The components, with each one's share of the variance."""

    importance: Array
    r_class = ("summary.prcomp",)
    r_fields = (*Components.r_fields, "importance")


@r_function("prcomp")
def prcomp(x: Any, *, center: Any = True, scale_: Any = False) -> Components:
    """R's `prcomp`, of a matrix or a frame. As in R, a component's sign is LAPACK's choice.

    >>> prcomp(data("cars"), scale_=True).sdev
    [1] 1.3442079 0.4394373
    """
    scaled = scale(x, center, scale_)
    means, spreads = (scaled.attrs.get(f"scaled:{name}", False) for name in ("center", "scale"))
    if spreads is not False and (spreads.values == 0).any():
        raise RValueError("cannot rescale a constant/zero column to unit variance")
    parts = svd(scaled, nu=0)
    names = [f"PC{i + 1}" for i in range(len(parts.d))]
    rotation = parts.v.with_dimnames((scaled.dimnames[1], names))
    sdev = parts.d / np.sqrt(max(1, len(scaled) - 1))
    return Components(sdev, rotation, means, spreads, scaled @ rotation)


@render.register(Components)
def _components_lines(x: Components, digits: int | None = None) -> list[str]:
    variables, count = x.rotation.shape
    return [
        f"Standard deviations (1, .., p={count}):",
        *render(x.sdev, digits=digits),
        "",
        f"Rotation (n x k) = ({variables} x {count}):",
        *render(x.rotation, digits=digits),
    ]


@r_method(summary, Components)
def _components_summary(object: Components) -> ComponentsSummary:
    sdev = object.sdev.values
    shares = sdev**2 / sum_of(sdev**2)
    rows = [sdev, shares.round(5), running_sums(shares).round(5)]
    importance = Array(rows, "double", (_MEASURES, object.rotation.dimnames[1]))
    return ComponentsSummary(
        object.sdev, object.rotation, object.center, object.scale, object.x, importance
    )


@render.register(ComponentsSummary)
def _summary_lines(x: ComponentsSummary, digits: int | None = None) -> list[str]:
    return ["Importance of components:", *render(x.importance, digits=summary_digits(digits))]


@r_function("mahalanobis")
def mahalanobis(x: Any, center: Any, cov: Any, inverted: bool = False) -> Vector:
    """R's `mahalanobis`: each row's squared distance from the centre.

    >>> mahalanobis(c(1, 2), c(0, 0), diag(2))
    [1] 5
    """
    rows = Array(as_doubles(x)[None, :]) if isinstance(as_r(x), Vector) else as_matrix(x)
    rows = rows if center is False else sweep(rows, 2, center)
    inverse = as_matrix(cov) if inverted else solve(cov)
    return as_vector(rowSums((rows @ inverse) * rows))
