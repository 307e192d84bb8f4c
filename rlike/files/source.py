"""Getting at a file's contents: a path, an address or an open file, compressed or not."""

import bz2
import gzip
import io
import lzma
import os
import zlib
from pathlib import Path
from typing import Any

from rlike.base.values.conversion import as_texts
from rlike.errors import RFileError, RValueError, did_you_mean

_DECOMPRESSORS: dict[str, Any] = {".gz": gzip, ".bz2": bz2, ".xz": lzma}
_TIMEOUT_SECONDS = 60  # R's option `timeout`


def file_name(file: Any) -> str:
    """A path or an address, given as a string, a `Path` or an R vector."""
    names = [os.fspath(file)] if isinstance(file, os.PathLike) else as_texts(file)
    if len(names) != 1 or names[0] is None:
        raise RValueError("'file' must be a single path")
    return os.path.expanduser(names[0])


def read_bytes(file: Any) -> bytes:
    """Everything in a file."""
    if isinstance(file, io.IOBase):
        return file.read()
    name = file_name(file)
    try:
        if name.startswith(("http://", "https://")):
            from urllib.request import urlopen

            with urlopen(name, timeout=_TIMEOUT_SECONDS) as response:
                data = response.read()
        else:
            data = Path(name).read_bytes()
        decompressor = _DECOMPRESSORS.get(Path(name).suffix)
        return decompressor.decompress(data) if decompressor else data
    except (OSError, EOFError, ValueError, lzma.LZMAError, zlib.error) as error:
        raise cannot_open(name, error) from error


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
