"""Householder QR with R's rank rule, in the order of operations of LINPACK and the reference BLAS.

See Dongarra, Bunch, Moler and Stewart (1979), "LINPACK Users' Guide", chapter 9. Every sum runs
left to right, which `@` and `sum` do not promise, so that results equal R's to the last bit.
"""

import math
from typing import Any, NamedTuple

import numpy as np

from rlike.numerics.products import matrix_product, ordered_sum

TOLERANCE = 1e-7
NOISY_ESTIMATE = 3e-6  # below this share of its first size, a downdated norm may be far off
_MEASURE_AGAIN = 1e-6
_SAFE_SQUARES = (1e-280, 1e280)
_UNBLOCKED = 64  # past this order LAPACK works in blocks, and R's last bits are out of reach


def _norm(x: np.ndarray) -> float:
    squares = float(ordered_sum(x * x))
    if _SAFE_SQUARES[0] < squares < _SAFE_SQUARES[1] or not x.any():
        return math.sqrt(squares)
    scale = 2.0 ** math.frexp(np.abs(x).max())[1] / 2  # a power of two changes no digit
    return math.sqrt(ordered_sum((x / scale) ** 2)) * scale


def _reflect(rows: np.ndarray, v: np.ndarray, lead: float) -> None:
    """Apply the reflection whose vector is zeros and then `lead`: whole rows are the quicker."""
    work = rows * v
    steps = np.subtract.reduce(work, 1, keepdims=True, initial=0.0)  # minus their `ordered_sum`
    steps /= lead
    rows += np.multiply(steps, v, work)


class QR(NamedTuple):
    """A factorisation in R's compact form. `pivot` counts from 0, with aliased columns last."""

    compact: np.ndarray
    qraux: np.ndarray
    pivot: np.ndarray
    rank: int

    @property
    def r(self) -> np.ndarray:
        """The first `rank` rows of the triangular factor, in pivoted order."""
        return np.triu(self.compact[: self.rank])

    def qty(self, y: np.ndarray) -> np.ndarray:
        """Q'y."""
        return self._reflected(y, 1)

    def qy(self, y: np.ndarray) -> np.ndarray:
        """Qy."""
        return self._reflected(y, -1)

    def residuals(self, effects: np.ndarray) -> np.ndarray:
        """The residuals that go with Q'y."""
        rest = effects.copy()
        rest[: self.rank] = 0
        return self.qy(rest)

    def _reflected(self, y: np.ndarray, direction: int) -> np.ndarray:
        height = len(self.compact)
        rows = np.array(y.T, float, order="C", ndmin=2)
        for step in range(min(self.rank, height - 1))[::direction]:
            if lead := self.qraux.item(step):
                v = self.compact[:, step].copy()
                v[:step], v[step] = 0, lead
                _reflect(rows, v, lead)
        return rows.T.reshape(y.shape)


def factorise(x: np.ndarray, tolerance: float = TOLERANCE) -> QR:
    """R's `qr`."""
    return factorise_with(x, x.shape[1], tolerance)[0]


def factorise_with(
    augmented: np.ndarray, width: int, tolerance: float = TOLERANCE
) -> tuple[QR, np.ndarray]:
    """Factorise the first `width` columns, and return Q' times the others too.

    A column moves to the end once its norm falls below `tolerance` of what it was.
    """
    found = _factorised(augmented, width, tolerance, downdating=False)
    return found or _factorised(augmented, width, tolerance, downdating=True)


def _factorised(augmented: np.ndarray, width: int, tolerance: float, downdating: bool) -> Any:
    """R judges a column by a running estimate of its norm, whose errors can keep it in.

    That matters only near the tolerance, so without `downdating` this gives up there.
    """
    rows = np.array(augmented.T, float, order="C")
    height = rows.shape[1]
    sizes = [*map(_norm, rows[:width])] if downdating else _column_norms(rows[:width])
    pivot, qraux = list(range(width)), np.array(sizes)
    step, kept, v = 0, width, np.zeros(height)
    while step < min(height, width):
        column = rows[step, step:]
        norm, size = _norm(column), sizes[pivot[step]] or 1
        if not downdating and norm < (tolerance + NOISY_ESTIMATE) * size:
            return None
        if downdating and step < kept and qraux[step] < tolerance * size:
            rows[step:width] = np.roll(rows[step:width], -1, axis=0)
            qraux[step:] = np.roll(qraux[step:], -1)
            pivot.append(pivot.pop(step))
            kept -= 1
            continue
        qraux[step] = norm
        if norm and step < height - 1:
            norm = math.copysign(norm, column.item(0) or 1)
            column *= 1 / norm
            column[0] = qraux[step] = lead = column.item(0) + 1
            v[step:] = column
            _reflect(rows[step + 1 : None if step < kept else width], v, lead)
            column[0] = -norm
            if downdating:
                _downdate(qraux[step + 1 :], rows[step + 1 : width, step:])
        v[step] = 0
        step += 1
    return QR(rows[:width].T, qraux, np.array(pivot, int), min(kept, height)), rows[width:].T


def _downdate(norms: np.ndarray, rows: np.ndarray) -> None:
    """Take each row's first entry out of its norm, or measure it again if little would be left."""
    left = np.maximum(1 - (rows[:, 0] / np.where(norms == 0, np.inf, norms)) ** 2, 0)
    norms *= np.sqrt(left)
    for j in np.flatnonzero(left < _MEASURE_AGAIN).tolist():
        norms[j] = _norm(rows[j, 1:])


def _column_norms(rows: np.ndarray) -> list[float]:
    squares = np.einsum("ij,ij->i", rows, rows).tolist()
    low, high = _SAFE_SQUARES
    return [math.sqrt(s) if low < s < high else _norm(rows[j]) for j, s in enumerate(squares)]


def back_substitute(r: np.ndarray, b: np.ndarray) -> np.ndarray:
    """Solve with the upper triangle of `r`, column by column. `b` is a vector or a matrix."""
    if b.size == len(b) <= _UNBLOCKED and all(r.diagonal().tolist()):
        return np.array(_back_substitute_floats(r, b.ravel().tolist())).reshape(b.shape)
    solution = np.array(b, float)
    for j in range(len(solution) - 1, -1, -1):
        solution[j] /= r[j, j]
        solution[:j] -= np.multiply.outer(r[:j, j], solution[j])
    return solution


def _back_substitute_floats(r: np.ndarray, x: list[float]) -> list[float]:
    """The same steps for one short column, where NumPy's calls cost more than the sums."""
    columns = r[: len(x), : len(x)].T.tolist()
    for j in range(len(x) - 1, -1, -1):
        column = columns[j]
        x[j] = solved = x[j] / column[j]
        for i in range(j):
            x[i] -= column[i] * solved
    return x


def invert_triangle(r: np.ndarray) -> np.ndarray:
    """The inverse of the upper triangle of `r`, column by column."""
    if len(r) > _UNBLOCKED:
        return np.linalg.inv(np.triu(r))  # with nothing to pivot on, LU is back-substitution
    inverse = np.diag(1 / r.diagonal())
    for j in range(1, len(r)):
        inverse[:j, j] = ordered_sum(inverse[:j, :j] * r[:j, j]) * -inverse[j, j]
    return inverse


def inverse_from_triangle(r: np.ndarray) -> np.ndarray:
    """R's `chol2inv`: the inverse of R'R."""
    inverse = invert_triangle(r)
    return matrix_product(inverse, inverse.T)
