"""Pieces of a file's bytes, held as offsets, so that a column of numbers never becomes strings."""

from collections.abc import Iterable
from typing import Any, NamedTuple

import numpy as np
import pandas as pd

from rlike.base.values.storage import text_array

PADDING = 32  # zero bytes that end every buffer, so that a window may run past the last cell
_LOW_BYTES = np.array([256**count - 1 for count in range(9)], np.uint64)


def is_blank(characters: np.ndarray) -> np.ndarray:
    """Which bytes are spaces or tabs."""
    return (characters == ord(" ")) | (characters == ord("\t"))


class Cells(NamedTuple):
    """Cell i is the UTF-8 text in `buffer[starts[i]:ends[i]]`."""

    buffer: np.ndarray
    starts: np.ndarray
    ends: np.ndarray

    @classmethod
    def from_texts(cls, texts: Iterable[str]) -> "Cells":
        """Cells that hold these strings."""
        encoded = [text.encode() for text in texts]
        lengths = np.fromiter(map(len, encoded), np.int64)
        ends = np.cumsum(lengths)
        return cls(
            np.frombuffer(b"".join([*encoded, bytes(PADDING)]), np.uint8), ends - lengths, ends
        )

    @property
    def size(self) -> int:
        """The number of cells."""
        return len(self.starts)

    @property
    def lengths(self) -> np.ndarray:
        """Each cell's length in bytes."""
        return self.ends - self.starts

    def take(self, where: Any) -> "Cells":
        """Some of the cells."""
        return Cells(self.buffer, self.starts[where], self.ends[where])

    def replaced(self, where: np.ndarray, texts: Iterable[str]) -> "Cells":
        """The cells, with other text in some of them."""
        new, starts, ends = Cells.from_texts(texts), self.starts.copy(), self.ends.copy()
        starts[where], ends[where] = new.starts + len(self.buffer), new.ends + len(self.buffer)
        return Cells(np.concatenate([self.buffer, new.buffer]), starts, ends)

    def trimmed(self) -> "Cells":
        """The cells without the spaces and tabs at their ends."""
        starts = self._past_blanks(self.starts, self.ends, 1)
        return Cells(self.buffer, starts, self._past_blanks(self.ends, starts, -1))

    def _past_blanks(self, edges: np.ndarray, limits: np.ndarray, step: int) -> np.ndarray:
        offset = min(step, 0)  # an end lies one past its cell's last byte
        moving = np.flatnonzero(is_blank(self.buffer[edges + offset]))
        edges = edges.copy() if len(moving) else edges
        while len(moving := moving[edges[moving] != limits[moving]]):
            edges[moving] += step
            moving = moving[is_blank(self.buffer[edges[moving] + offset])]
        return edges

    def blank(self) -> np.ndarray:
        """Which cells hold nothing but white space."""
        found, spaced = self.lengths == 0, np.flatnonzero(is_blank(self.buffer[self.starts]))
        found[spaced] = self.take(spaced).trimmed().lengths == 0
        return found

    def among(self, words: Iterable[str]) -> np.ndarray:
        """Which cells are one of these words."""
        found, lengths = np.zeros(self.size, bool), self.lengths
        for word in map(str.encode, words):
            candidates = np.flatnonzero(lengths == len(word))
            for offset, byte in enumerate(word if len(candidates) else b""):
                candidates = candidates[self.buffer[self.starts[candidates] + offset] == byte]
            found[candidates] = True
        return found

    def leading_bytes(self, width: int, offset: int = 0) -> np.ndarray:
        """A row for each cell, of `width` bytes from `offset` on, which may run past its end."""
        count = len(self.buffer) - offset - width + 1
        windows = np.ndarray(count, f"V{width}", self.buffer, offset, strides=(1,))
        return windows[self.starts].view(np.uint8).reshape(-1, width)

    def texts(self) -> np.ndarray:
        """The cells as strings."""
        lengths = self.lengths
        if self.size <= 100 or lengths.max() > PADDING:
            return self._decoded()
        # A short cell is a few numbers, by which each distinct one is found and decoded once.
        codes = lengths
        for offset in range(0, lengths.max(), 8):
            words = self.leading_bytes(8, offset).view("<u8").ravel()
            parts, distinct = pd.factorize(words & _LOW_BYTES[(lengths - offset).clip(0, 8)])
            codes = pd.factorize(codes * len(distinct) + parts)[0]
        examples = np.zeros(codes.max() + 1, np.intp)
        examples[codes] = np.arange(self.size)
        return self.take(examples)._decoded()[codes]

    def _decoded(self) -> np.ndarray:
        data = self.buffer.data
        bounds = zip(self.starts.tolist(), self.ends.tolist())
        return text_array([str(data[start:end], "utf-8") for start, end in bounds])
