"""Libraries that only a few functions need."""

import importlib
from typing import Any

from rlike.errors import UnsupportedError


def import_extra(module: str, extra: str) -> Any:
    """Import a library, or say which of rlike's extras installs it."""
    try:
        return importlib.import_module(module)
    except ImportError:
        raise UnsupportedError(f"this needs {module}: pip install 'rlike[{extra}]'") from None
