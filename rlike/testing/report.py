"""A comparison as text: the differences side by side, then a summary."""

from collections import Counter
from collections.abc import Iterator
from decimal import ROUND_UP, Context
from itertools import takewhile, zip_longest

from rlike.formatting.width import display_width, pad_right, widest
from rlike.testing.comparison import Comparison, Difference
from rlike.testing.tokens import Kind
from rlike.testing.transcripts import Line

MAX_DIFFERENCES = 30
MAX_LINES = 12
MAX_WIDTH = 100

_ESCAPES = {code: repr(chr(code))[1:-1] for code in (*range(32), 127)}


def report(comparison: Comparison) -> str:
    """The differences that were not accepted, with R on the left. If not all fit, the worst."""
    rejected = comparison.rejected
    shown = sorted(range(len(rejected)), key=lambda i: -rejected[i].kind)[:MAX_DIFFERENCES]
    lines = [line for i in sorted(shown) for line in _side_by_side(rejected[i])]
    if len(rejected) > len(shown):
        lines += [f"... and {len(rejected) - len(shown)} more", ""]
    return "\n".join([*lines, _summary(comparison)])


def _summary(comparison: Comparison) -> str:
    counts = Counter(difference.kind for difference in comparison.differences)
    if not counts:
        return "The same as R."
    kinds = ", ".join(f"{counts[kind]} {kind}" for kind in sorted(counts, reverse=True))
    if not comparison.rejected:
        return f"The same as R within rtol {comparison.rtol:g}. Accepted differences: {kinds}."
    if Kind.REAL in counts:
        return f"Different from R: {kinds}."
    needed = max(difference.rtol for difference in comparison.differences)
    rounded_up = float(Context(prec=1, rounding=ROUND_UP).create_decimal(repr(needed)))
    return f"Different from R: {kinds}. An rtol of {rounded_up:g} would accept this."


def _side_by_side(difference: Difference) -> Iterator[str]:
    places = [_place("R", difference.expected), _place("Python", difference.actual)]
    yield f"{difference.kind}: {', '.join(places)}"
    rows = list(zip_longest(difference.expected, difference.actual))
    cells = [_cells(left, right) for left, right in rows[:MAX_LINES]]
    width = widest(left for left, _, _ in cells)
    for left, right, shared in cells:
        yield f"  {pad_right(left, width)} | {right}".rstrip()
        if left and right:
            yield f"  {' ' * shared}^{' ' * (width + 2)}^"
    if len(rows) > MAX_LINES:
        yield f"  ... and {len(rows) - MAX_LINES} more lines"
    yield ""


def _place(side: str, lines: list[Line]) -> str:
    return f"{side} line {lines[0].number}" if lines else f"not in {side}"


def _cells(*lines: Line | None) -> tuple[str, str, int]:
    """Two lines cut to the part that differs, and the width of what they share at the start."""
    texts = ["" if line is None else _visible(line.text) for line in lines]
    shared = "".join(a for a, _ in takewhile(lambda pair: pair[0] == pair[1], zip(*texts)))
    start = len(shared) - MAX_WIDTH // 2 if len(shared) > 0.8 * MAX_WIDTH else 0
    left, right = (text[start : start + MAX_WIDTH] for text in texts)
    return left, right, display_width(shared[start:])


def _visible(text: str) -> str:
    """Spaces at the end of a line show as dots, and an empty line as a pilcrow."""
    text = text.translate(_ESCAPES)
    return text.rstrip(" ").ljust(len(text), "·") or "¶"
