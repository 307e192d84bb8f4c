"""Positions drawn as R's `sample` draws them. All of them count from 0."""

import numpy as np

from rlike.numerics.random.batches import Attempts, Block, in_batches
from rlike.numerics.random.stream import stream

_FEW = 8  # up to this many draws, a loop beats NumPy's overheads
_FEW_SHRINKING = 160  # the same, without replacement
_BLOCK = 32768
_WORTH_LAPACK = 50_000  # draws, from which importing it pays
_ALIAS_CATEGORIES = 200  # beyond so many likely ones, R turns to Walker's method


def _bits(population: int) -> int:
    return (population - 1).bit_length()


def draw_index(population: int) -> int:
    """One position: enough random bits, 16 from each uniform, until they fall in range."""
    if stream.rounding:
        return int(population * stream.uniform())
    span = 1 << _bits(population)
    while True:
        value, reach = int(stream.uniform() * 65536), 65536
        while reach <= span:
            value, reach = value << 16 | int(stream.uniform() * 65536), reach << 16
        value %= span
        if value < population:
            return value


def _indices(population: int, size: int, shrink: int) -> np.ndarray:
    """`draw_index` many times, from a population that loses `shrink` (0 or 1) with each draw."""
    if stream.rounding:
        return ((population - shrink * np.arange(size)) * stream.uniforms(size)).astype(np.int64)
    parts = []
    while size > _FEW and (not shrink or min(population, size) > _FEW_SHRINKING):
        wanted = min(size, _BLOCK)
        if shrink:  # the number of bits must stay the same throughout a block
            wanted = min(wanted, population - (1 << _bits(population) - 1), population // 4)
        parts.append(_block_of_indices(population, wanted, shrink))
        size -= len(parts[-1])
        population -= shrink * len(parts[-1])
    if size or not parts:
        parts.append(np.array([draw_index(population - shrink * i) for i in range(size)], np.int64))
    return np.concatenate(parts) if len(parts) > 1 else parts[0]


def _block_of_indices(population: int, wanted: int, shrink: int) -> np.ndarray:
    """At most `wanted` positions, from about as many candidates as that should take."""
    bits = _bits(population)
    width = bits // 16 + 1
    tries = (wanted << bits) // population + 32
    values = _candidates(stream.peek(width * tries), bits, step=width)
    within = _within_shrinking(values, population) if shrink else values < population
    accepted = within.nonzero()[0][:wanted]
    stream.skip(width * (accepted.item(-1) + 1 if len(accepted) == wanted else tries))
    return values[accepted]


def _candidates(uniforms: np.ndarray, bits: int, step: int) -> np.ndarray:
    """The random bits that `draw_index` would try, starting from every `step`-th uniform."""
    extra = bits // 16
    pieces = (uniforms * 65536.0).astype(np.int64)
    end = len(pieces) - extra
    values = pieces[:end:step]
    for piece in range(1, extra + 1):
        values = values << 16 | pieces[piece : end + piece : step]
    return values & (1 << bits) - 1


def _within_shrinking(values: np.ndarray, population: int) -> np.ndarray:
    """Which candidates fall in a population that each accepted one reduces."""
    accepted = values < population - np.arange(len(values))
    doubtful = np.flatnonzero(~accepted & (values < population))
    room = population - np.cumsum(accepted)[doubtful] - values[doubtful]
    # Each pass settles at least the first open case, and in practice nearly all of them.
    guess = room > 0
    while ((better := room > np.cumsum(guess) - guess) != guess).any():
        guess = better
    accepted[doubtful] = guess
    return accepted


def with_replacement(population: int, size: int) -> np.ndarray:
    """Equally likely positions, which may repeat."""
    return _indices(population, size, shrink=0)


def without_replacement(population: int, size: int) -> np.ndarray:
    """Distinct positions: the last remaining one fills the gap that each draw leaves."""
    gaps = _indices(population, size, shrink=1)
    if size >= _WORTH_LAPACK:
        from scipy.linalg.lapack import dlaswp

        # With the population reversed, these are LAPACK's row interchanges.
        pool = np.arange(population - 1.0, -1, -1)[:, None]
        return dlaswp(pool, population - 1 - gaps, overwrite_a=True)[:size, 0].astype(np.int64)
    moved: dict[int, int] = {}
    drawn = []
    for last, gap in zip(range(population - 1, -1, -1), gaps.tolist()):
        drawn.append(moved.get(gap, gap))
        moved[gap] = moved.get(last, last)
    return np.array(drawn, np.int64)


def skipping_repeats(population: int, size: int) -> np.ndarray:
    """Distinct positions from a huge population: a repeat is drawn again."""
    drawn: dict[int, None] = {}
    while len(drawn) < size:
        drawn |= dict.fromkeys(with_replacement(population, size - len(drawn)).tolist())
    return np.fromiter(drawn, np.int64, size)


def weighted(weights: np.ndarray, size: int, replace: bool) -> np.ndarray:
    """Positions with chances in proportion to `weights`."""
    chances = weights / np.cumsum(weights)[-1]
    if replace and np.count_nonzero(len(chances) * chances > 0.1) > _ALIAS_CATEGORIES:
        return _by_alias(chances, size)
    order = _descending_order(chances)
    chances = chances[order]
    if replace:
        return order[np.cumsum(chances[:-1]).searchsorted(stream.uniforms(size))]
    drawn, mass = np.empty(size, np.int64), 1.0
    for i, uniform in enumerate(stream.uniforms(size).tolist()):
        at = i + np.cumsum(chances[i:-1]).searchsorted(mass * uniform)
        drawn[i], mass = order[at], mass - chances[at]
        chances[i + 1 : at + 1], order[i + 1 : at + 1] = chances[i:at], order[i:at]
    return drawn


def _descending_order(chances: np.ndarray) -> np.ndarray:
    """The order that a heapsort gives, since that decides between equal chances."""
    order = np.argsort(-chances)
    if np.diff(chances[order]).all():
        return order
    keys, heap = chances.tolist(), list(range(len(chances)))

    def sink(item: int, at: int, end: int) -> None:
        while (child := 2 * at + 1) < end:
            if child + 1 < end and keys[heap[child]] > keys[heap[child + 1]]:
                child += 1
            if keys[item] <= keys[heap[child]]:
                break
            heap[at], at = heap[child], child
        heap[at] = item

    for parent in reversed(range(len(heap) // 2)):
        sink(heap[parent], parent, len(heap))
    for end in reversed(range(1, len(heap))):
        item, heap[end] = heap[end], heap[0]
        sink(item, 0, end)
    return np.array(heap)


def _alias_table(chances: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Each equal cell's own share, and who owns the rest. Ripley (1987), Stochastic Simulation."""
    count = len(chances)
    scaled = chances * count
    short = np.flatnonzero(scaled < 1)
    queue = [*short.tolist(), *np.flatnonzero(scaled >= 1)[::-1].tolist()]
    shares, aliases, next_donor = scaled.tolist(), list(range(count)), len(short)
    for cell in queue[:-1] if len(short) else ():
        if next_donor == count:
            break
        donor = aliases[cell] = queue[next_donor]
        shares[donor] += shares[cell] - 1
        next_donor += shares[donor] < 1
    return np.array(shares), np.array(aliases)


def _by_alias(chances: np.ndarray, size: int) -> np.ndarray:
    """Walker's method: a cell, then a uniform that picks its owner or its alias."""
    count, (shares, aliases) = len(chances), _alias_table(chances)
    if stream.rounding:
        points = stream.uniforms(size) * count
        cells = points.astype(np.int64)
        return np.where(points < shares[cells] + cells, cells, aliases[cells])
    bits = _bits(count)
    width = bits // 16 + 1

    def single() -> int:
        cell = draw_index(count)
        return cell if stream.uniform() < shares[cell] else aliases[cell]

    def attempts(block: Block) -> Attempts:
        candidates = _candidates(block.uniforms, bits, step=1)[: block.size + 1]

        def outcomes(starts: np.ndarray) -> np.ndarray:
            starts = starts.compress(candidates.take(starts) < count)
            picks, cells = block.uniforms[width:].take(starts), candidates.take(starts)
            return np.where(picks < shares.take(cells), cells, aliases.take(cells))

        return Attempts(block.ends(np.int8(width) + (candidates < count)), outcomes)

    return in_batches(size, single, attempts, width + 1).astype(np.int64)
