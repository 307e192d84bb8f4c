"""rdata's parser of R's binary format, made to read strings in bulk and to notice a cut file."""

import re
import struct
import warnings
from typing import Any, NamedTuple

import numpy as np
from rdata.parser import DEFAULT_ALTREP_MAP, parse_data
from rdata.parser._xdr import ParserXDR

_HEADER = re.compile(rb"(RDX[23]\n)?X\n")
_STRING_VECTOR = 16
_STRING_HEAD = struct.Struct(">ii")  # its flags, and its length or -1 for NA
_FLAGS_SHIFT = 12


class Strings(NamedTuple):
    """A character vector: the flags and bytes of each distinct string, and which each one is."""

    distinct: list[tuple[int, bytes | None]]
    places: np.ndarray


class _Parser(ParserXDR):
    def __init__(self, data: bytes) -> None:
        super().__init__(
            memoryview(data), expand_altrep=False, altrep_constructor_dict=DEFAULT_ALTREP_MAP
        )
        self.data = data

    def _parse_array_values(self, dtype: Any, length: int) -> Any:
        values = super()._parse_array_values(dtype, length)
        if len(values) != length:
            raise EOFError
        return values

    def _parse_vector_value(self, *references: Any) -> Any:
        data = self.data
        if data[self.file.tell() - 1] != _STRING_VECTOR:  # the type is the last byte read
            return super()._parse_vector_value(*references)
        count, start, read_head = self.parse_int(), self.file.tell(), _STRING_HEAD.unpack_from
        places: list[int] = []
        known: dict[bytes, int] = {}
        for _ in range(count):
            length = read_head(data, start)[1]
            end = start + 8 + length if length > 0 else start + 8
            places.append(known.setdefault(data[start:end], len(known)))
            start = end
        if start > len(data):
            raise EOFError
        self.file.seek(start)
        return Strings(list(map(_flags_and_bytes, known)), np.array(places, np.intp))


def _flags_and_bytes(stored: bytes) -> tuple[int, bytes | None]:
    flags, length = _STRING_HEAD.unpack_from(stored)
    return flags >> _FLAGS_SHIFT, None if length < 0 else stored[_STRING_HEAD.size :]


def parsed_file(data: bytes) -> Any:
    """rdata's tree for an uncompressed file. Its character vectors may be `Strings`."""
    if header := _HEADER.match(data):
        parser = _Parser(data[header.end() :])
        parsed = parser.parse_all()
        parser.check_complete()
        return parsed
    with warnings.catch_warnings(action="ignore"):  # about the file's extension
        return parse_data(data, expand_altrep=False)
