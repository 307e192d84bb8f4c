"""A file's bytes: from a path, an address or an open file, compressed or not."""

import bz2
import gzip
import io
import lzma
import os
import re
import zlib
from pathlib import Path
from typing import Any

from rlike.base.values.conversion import as_texts
from rlike.errors import LimitError, RError, RFileError, RValueError, did_you_mean

MAX_UNPACKED_BYTES = 2**30
_COMPRESSIONS = ((b"\x1f\x8b", gzip), (b"BZh[1-9]1AY&SY", bz2), (b"\xfd7zXZ", lzma))
_WORKBOOK_STARTS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_TIMEOUT_SECONDS = 60  # R's option `timeout`


def file_name(file: Any) -> str:
    """A path or an address, given as a string, a `Path` or an R vector."""
    names = [os.fspath(file)] if isinstance(file, os.PathLike) else as_texts(file)
    if len(names) != 1 or names[0] is None:
        raise RValueError("'file' must be a single path")
    return os.path.expanduser(names[0])


def read_bytes(file: Any) -> bytes:
    """Everything in a file, uncompressed."""
    name = getattr(file, "name", "") if isinstance(file, io.IOBase) else file_name(file)
    try:
        return _uncompressed(file.read() if isinstance(file, io.IOBase) else _fetched(name))
    except RError:
        raise
    except (OSError, EOFError, ValueError, lzma.LZMAError, zlib.error) as error:
        raise cannot_open(str(name), error) from error


def is_address(name: str) -> bool:
    """Whether a name is one on the web."""
    return name.startswith(("http://", "https://"))


def _fetched(name: str) -> bytes:
    if not is_address(name):
        return Path(name).read_bytes()
    from urllib.request import urlopen

    with urlopen(name, timeout=_TIMEOUT_SECONDS) as response:
        return response.read()


def compression_of(data: bytes) -> Any:
    """The module that uncompresses these bytes, or None. As in R, the file's name has no say."""
    return next((module for start, module in _COMPRESSIONS if re.match(start, data)), None)


def _uncompressed(data: bytes) -> bytes:
    module = compression_of(data)
    if module is None:
        return data
    with module.open(io.BytesIO(data)) as stream:
        data = stream.read(MAX_UNPACKED_BYTES + 1)
    check_unpacked_size(len(data))
    return data


def check_unpacked_size(size: float) -> None:
    """Refuse a small file that would fill the memory."""
    if size > MAX_UNPACKED_BYTES:
        raise LimitError(
            f"the file unpacks to more than {MAX_UNPACKED_BYTES:,} bytes, which is the limit. "
            "An uncompressed file may be larger"
        )


def cannot_open(name: str, error: Exception) -> RFileError:
    """R's error for a file, with the nearest name in its folder as a hint."""
    path, hint = Path(name), ""
    if isinstance(error, FileNotFoundError) and path.parent.is_dir():
        hint = did_you_mean(path.name, os.listdir(path.parent))
    return RFileError(
        f"cannot open file '{name}': {getattr(error, 'strerror', None) or error}{hint}"
    )


def codec_of(encoding: str) -> str:
    """Python's name for one of R's encodings."""
    name = {"": "utf-8", "UNKNOWN": "utf-8", "UTF-8-BOM": "utf-8", "UCS-2LE": "utf-16-le"}
    codec = name.get(encoding.upper(), encoding)
    try:
        "a".encode(codec)
    except LookupError:
        raise RValueError(f"unsupported conversion from '{encoding}'") from None
    return codec


def read_text(file: Any, encoding: str, remedy: str) -> str:
    """A file's text. `remedy` is the reader's argument for an encoding, with {} for its name."""
    if isinstance(file, io.TextIOBase):
        return file.read()
    data, codec = read_bytes(file), codec_of(encoding)
    if data.startswith(_WORKBOOK_STARTS):
        raise RValueError(
            "the file is not text: read a workbook with read_excel, and unpack a .zip"
        )
    choices = f'{remedy.format("windows-1252")} (Excel on Windows), "GBK" or "UTF-16"'
    advice = f"If it is text in another encoding, name that, as with {choices}"
    try:
        text = data.decode(codec)
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise RValueError(f"line {line} of the file is not valid {codec}. {advice}") from None
    if "\0" in text:
        raise RValueError(f"the file holds nul bytes, so it is not {codec} text. {advice}")
    return text


def write_bytes(name: str, data: bytes, append: bool = False) -> None:
    """Write a whole file, or add to its end."""
    try:
        with Path(name).open("ab" if append else "wb") as output:
            output.write(data)
    except OSError as error:
        raise cannot_open(name, error) from error
