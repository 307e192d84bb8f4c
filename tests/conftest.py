import dataclasses

import pytest
from hypothesis import settings as hypothesis_settings

from rlike.settings import settings

hypothesis_settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
hypothesis_settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def default_options():
    saved = dataclasses.asdict(settings)
    yield
    for name, value in saved.items():
        setattr(settings, name, value)
