"""What `Call:` and `data:` lines echo, wherever the call is made from."""

import runpy
import subprocess
import sys
from functools import partial
from pathlib import Path

import pandas as pd
import pytest

import rlike
from rlike import *

cars = data("cars")


def test_in_a_test_function():
    speeds = cars.r[-1, :]
    fit = lm(data=speeds, formula="dist~speed", subset="speed>5", singular_ok=False)
    expected = "lm(formula = dist ~ speed, data = speeds, subset = speed > 5, singular.ok = FALSE)"
    assert str(fit.call).split() == expected.split()


def test_inside_an_assertion_that_pytest_rewrites():
    assert str(rlike.lm("dist ~ speed", cars).call) == "lm(formula = dist ~ speed, data = cars)"


def test_in_nested_functions():
    def outer(frame):
        power = 2  # noqa: F841

        def inner():
            return lm("dist ~ I(speed^power)", frame)

        return inner()

    assert str(outer(cars).call) == "lm(formula = dist ~ I(speed^power), data = frame)"


def test_under_map_partial_and_pipe_a_variable_is_found_by_identity():
    expected = "lm(formula = dist ~ speed, data = cars)"
    assert str(next(map(lm, ["dist ~ speed"], [cars])).call) == expected
    assert str(partial(lm, "dist ~ speed")(cars).call) == expected
    assert "data = " in str(cars.pipe((lm, "data"), formula="dist ~ speed").call)


def test_a_value_with_two_names_and_no_source_gets_neither():
    one = other = cars.copy()  # noqa: F841
    assert (
        str(next(map(lm, ["dist ~ 1"], [one])).call)
        == "lm(formula = dist ~ 1, data = <data.frame>)"
    )


def test_a_column_without_source_is_named_if_one_frame_holds_it():
    d = pd.DataFrame({"w": cars["speed"] + 1})
    refit = partial(lm, "dist ~ 1", cars)
    assert str(refit(weights=d["w"]).call).endswith("weights = d$w)")
    assert "d$w" not in str(refit(weights=d["w"] * 2).call)
    twin = d.copy()
    assert "$w" not in str(refit(weights=twin["w"]).call)


def test_without_source():
    code = "from rlike import *\nd = data('cars')\nprint(lm('dist ~ speed', d).call)"
    root = Path(rlike.__file__).parent.parent
    printed = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, cwd=root)
    assert printed.stdout == "lm(formula = dist ~ speed, data = d)\n"


@pytest.mark.parametrize(
    ("python", "r"),
    [
        ('cars["speed"]', "cars$speed"),
        ("cars.r.speed.r[1:9] ** 2", "cars$speed[1:9]^2"),
        ("cars.r[cars.r.speed > 9, 2]", "cars[cars$speed > 9, 2]"),
        ("cars.r(drop=True)[:, 1]", "cars[, 1, drop = TRUE]"),
        ('getElement(cars, "dist")', 'cars[["dist"]]'),
        ("as_r(1) / as_numeric(seq(1, 9))", "1/as.numeric(1:9)"),
        ('c(1, 5, **{"a.b": Integer(3)})', "c(1, 5, a.b = 3L)"),
        ("(kept := cars.r.dist)", "kept <- cars$dist"),
        ("pipe(cars.r.dist, lambda dot: log(dot, 2))", "cars$dist %>% log(2)"),
        ('as_written(c(1, 5, 3), "any(text)")', "any(text)"),
        ("my_values", "my.values"),
        ("[x * 2 for x in (1, 5, 3)]", "[x * 2 for x in (1, 5, 3)]"),
    ],
)
def test_python_is_written_as_r_in_a_script(python, r, tmp_path):
    script = tmp_path / "script.py"
    script.write_text(
        "from rlike import *\n__r_names__ = {'my_values': 'my.values', 'dot': '.'}\n"
        f"cars = data('cars')\nmy_values = c(1, 5, 3)\nname = t_test({python}).data_name\n"
    )
    assert runpy.run_path(str(script))["name"] == r
