import dataclasses
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest
from hypothesis import settings as hypothesis_settings

from rlike.base.functions.scripts.own_methods import METHODS
from rlike.base.language.scope import SEARCH_PATH
from rlike.base.registry import OWN_METHODS
from rlike.plots.engine import colours, devices, session
from rlike.settings import settings

hypothesis_settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
hypothesis_settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def default_options():
    saved = dataclasses.asdict(settings)
    yield
    for name, value in saved.items():
        setattr(settings, name, value)
    for table in (SEARCH_PATH, METHODS, OWN_METHODS):
        table.clear()


@pytest.fixture(autouse=True)
def fresh_graphics(monkeypatch):
    """Each test starts with no device open, and its default device writes no file."""
    monkeypatch.setattr(session, "default_device", lambda: devices.Device("pdf", (7, 7)))
    yield
    session.session.close_all()
    colours.current_palette[:] = colours.DEFAULT_PALETTE


@pytest.fixture
def busy_threads():
    """A pool whose threads interrupt each other as often as they can."""
    usual = sys.getswitchinterval()
    sys.setswitchinterval(1e-5)
    with ThreadPoolExecutor(8) as pool:
        yield pool
    sys.setswitchinterval(usual)
