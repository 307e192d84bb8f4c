import pytest

from rlike import *
from rlike.datasets.loading import PACKAGES, bundled


@pytest.mark.parametrize("package", PACKAGES)
def test_every_data_set_loads(package):
    assert bundled(package)
    assert all(length(data(name, package=package)) > 0 for name in bundled(package))


def test_each_call_gives_a_fresh_value():
    first = data("cars")
    first.r[1, "speed"] = 100
    assert data("cars").r[1, "speed"].item() == 4


def test_penguins_is_palmerpenguins_unless_r_s_own_is_asked_for():
    assert "body_mass_g" in data("penguins")
    assert "body_mass" in data("penguins", package="datasets")


@pytest.mark.parametrize(
    ("name", "package", "message"),
    [
        ("mtcar", None, "Did you mean 'mtcars'"),
        ("lung", "MASS", 'It is in package "survival"'),
        ("Boston", "mass", "Did you mean 'MASS'"),
        ("../loading", None, "not found"),
    ],
)
def test_unknown_names_get_a_hint(name, package, message):
    with pytest.raises(RError, match=message):
        data(name, package=package)
