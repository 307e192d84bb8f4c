"""Keeping the garbage collector out of the import."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def collector_paused() -> Iterator[None]:
    """Modules live for good, so searching them for garbage only slows a short script down."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if not gc.get_freeze_count():  # a program that froze objects wants them to stay so
            gc.freeze()  # with `unfreeze`, this moves all to the oldest generation unsearched
            gc.unfreeze()
        if was_enabled:
            gc.enable()
