"""The connections that scripts hand to a reader."""

import io
from typing import Any

from rlike.base.registry import r_function
from rlike.base.values.conversion import as_texts
from rlike.errors import RValueError
from rlike.files.source import file_name, is_address


@r_function("textConnection", in_text=False)
def textConnection(object: Any) -> io.StringIO:
    """R's `textConnection`: lines of text as an open file.

    >>> read_table(textConnection("0.5 a"))
       V1 V2
    1 0.5  a
    """
    return io.StringIO("".join(f"{'NA' if line is None else line}\n" for line in as_texts(object)))


@r_function("url", in_text=False)
def url(description: Any) -> str:
    """R's `url`. The readers take an address as it is, so this only checks it.

    >>> url("https://example.org/lab.RData")
    'https://example.org/lab.RData'
    """
    if not is_address(address := file_name(description)):
        raise RValueError("URL scheme unsupported: use http:// or https://")
    return address
