"""The same results however Python is run: from a notebook, in threads, on any console."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

import rlike
from rlike import *

CALL = "lm(formula = mpg ~ wt, data = d, subset = cyl > 4)"
SET_UP = 'from rlike import *\nd = data("mtcars")\n'
FIT = 'lm("mpg ~ wt", d, subset="cyl > 4")'
# Each cell leaves a fit in `fit`. Only the source can tell that the data are `d[-1, ]`.
SLICED = 'lm("mpg ~ wt", d.r[-1, :])'
CELLS = [
    f"fit = {SLICED}",
    f"x = 1\n\n\nif x:\n    fit = {SLICED}",
    f"def fitted_here():\n    return {SLICED}\nfit = fitted_here()",
    f"%precision 3\né = 'ü'; fit = {SLICED}",
    f"import asyncio\nawait asyncio.sleep(0)\nfit = {SLICED}",
    f"%%capture\nfit = {SLICED}",
]
SLICED_CALL = "lm(formula = mpg ~ wt, data = d[-1, ])"


@pytest.fixture(autouse=True)
def importable_elsewhere(monkeypatch, tmp_path):
    monkeypatch.setenv("PYTHONPATH", str(Path(rlike.__file__).parent.parent))
    monkeypatch.setenv("IPYTHONDIR", str(tmp_path / "ipython"))
    monkeypatch.setenv("JUPYTER_RUNTIME_DIR", str(tmp_path / "jupyter"))
    monkeypatch.chdir(tmp_path)


def python(*arguments, typed=None, encoding="utf-8"):
    done = subprocess.run(
        [sys.executable, *arguments],
        input=typed,
        capture_output=True,
        encoding=encoding,
        env=os.environ | {"PYTHONIOENCODING": encoding},
    )
    assert done.returncode == 0, done.stderr
    return done.stdout


def test_call_under_pytest():
    d = data("mtcars")
    assert repr(lm("mpg ~ wt", d.r[-1, :]).call) == SLICED_CALL


@pytest.mark.parametrize("route", ["script", "-c", "stdin", "console"])
def test_call_from_the_command_line(route):
    code = f"{SET_UP}print({FIT}.call)\n"
    Path("lab.py").write_text(code)
    arguments = {"script": ["lab.py"], "-c": ["-c", code], "stdin": ["-"], "console": ["-i"]}
    assert python(*arguments[route], typed=code) == CALL + "\n"


def test_call_in_ipython():
    pytest.importorskip("IPython")
    code = f"""
from IPython.core.interactiveshell import InteractiveShell
shell = InteractiveShell.instance()
shell.run_cell({SET_UP!r})
for cell in {CELLS!r}:
    shell.run_cell(cell, store_history=True).raise_error()
    print(shell.user_ns.pop("fit").call)
shell.run_cell({f"%time print({FIT}.call)"!r})  # which keeps no source
"""
    calls = [line for line in python("-c", code).splitlines() if line.startswith("lm(")]
    assert calls == [SLICED_CALL] * len(CELLS) + [CALL]


def test_a_jupyter_kernel_shows_rs_text():
    pytest.importorskip("ipykernel")
    from jupyter_client.manager import run_kernel

    def shown(cell):
        messages = []
        reply = client.execute_interactive(cell, output_hook=messages.append, timeout=120)
        assert reply["content"]["status"] == "ok", reply["content"]
        return [m["content"]["data"] for m in messages if m["msg_type"] == "execute_result"]

    d = data("mtcars")
    fit = lm("mpg ~ wt", d.r[-1, :])
    with run_kernel() as client:
        shown(SET_UP)
        for cell in CELLS:
            shown(cell)
            assert shown("fit.call") == [{"text/plain": SLICED_CALL}], cell
        assert shown(f"summary({SLICED})") == [{"text/plain": repr(summary(fit)).rstrip()}]
        assert shown("anova(fit)") == [{"text/plain": repr(anova(fit))}]
        assert shown("coef(fit)") == [{"text/plain": repr(coef(fit))}]


@pytest.mark.parametrize("encoding", ["ascii", "cp1252", "cp437", "gbk"])
def test_a_console_that_is_not_utf_8(encoding):
    code = """
from rlike import *
d = data("mtcars").rename(columns={"wt": "\\u91cd\\u91cf"})
fit = step(lm("mpg ~ \\u91cd\\u91cf + drat", d))
show(summary(fit))
print(summary(fit), anova(fit), coef(fit), d)
print(f"{summary(fit)}")
"""
    assert python("-c", code, encoding=encoding).count("Signif. codes") == 4


def test_a_console_without_rs_quotes_gets_plain_ones():
    code = f"{SET_UP}print(summary({FIT}))"
    assert "0 '***' 0.001" in python("-c", code, encoding="ascii")


def test_fits_in_threads_do_not_disturb_each_other(busy_threads):
    cars, lung = data("mtcars"), data("lung")

    def results(k):
        rows = cars.r[-k, :]
        fits = (
            step(lm("mpg ~ poly(wt, k) + factor(cyl) * hp", data=rows), trace=0),
            glm("am ~ I(wt * k)", family=binomial, data=rows),
            coxph("Surv(time, status) ~ I(age * k) + factor(sex)", data=lung),
        )
        return [repr(summary(fit)) for fit in fits]

    jobs = [1, 2, 3, 4] * 6
    expected = {k: results(k) for k in set(jobs)}
    assert list(busy_threads.map(results, jobs)) == [expected[k] for k in jobs]


def test_a_pickled_fit_works_in_a_new_process():
    uses = """
print(summary(fit), predict(fit, data("mtcars").r[1:2, :]), fit.anova, drop1(fit))
print(update(fit, ". ~ . + am"), summary(cox), summary(logistic))
"""
    saved = python(
        "-c",
        f"""{SET_UP}import pickle
k, root = 2, lambda x: x ** 0.5
fit = stepAIC(lm("mpg ~ poly(wt, k) + factor(cyl) + root(hp) + drat", d, weights="qsec"), trace=0)
cox, logistic = coxph("Surv(mpg, am) ~ wt", d), glm("am ~ wt", binomial, d)
with open("fits", "wb") as file:
    pickle.dump((fit, cox, logistic), file)
{uses}""",
    )
    loaded = python(
        "-c",
        f"""import pickle
with open("fits", "rb") as file:
    fit, cox, logistic = pickle.load(file)
from rlike import *
root = lambda x: x ** 0.5
{uses}""",
    )
    assert "root(hp)" in saved
    assert loaded == saved
