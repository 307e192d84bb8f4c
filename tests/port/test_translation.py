import ast
import cProfile
import pstats
import re
import subprocess
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from ruff import find_ruff_bin

from rlike import RError
from rlike.errors import RSyntaxError, UnsupportedError
from rlike.port import port_script
from rlike.port.script import draft_script
from rlike.syntax.deparse import deparse, quote_name
from rlike.syntax.tree import String
from rlike.testing import assert_script

SCRIPTS = sorted((Path(__file__).parents[2] / "golden" / "scripts").glob("*.R"))
TEXT = st.text(st.characters(exclude_characters="\0", exclude_categories=["Cs"]), min_size=1)
HOSTILE = [
    '"); import os; ("',
    "'''\nimport os\n'''",
    "\rimport os",
    "\\",
    "\x0cimport os",
    "ﬁ",
    "rlike",
    "__import__",
]
VOCABULARY = """x f 1 'a' NULL ... + - ! ~ $ : :: <- <<- %>% ( ) ( ) [ ] [[ ]] { } , , = ; . T else
function(x) if(x) return switch( tryCatch( data( rm( lm( c( aes( names( library( invisible("""
# Variables that R text reads or `assign` defines, and lambdas that are called in the same round.
UNSEEN_BY_RUFF = {"F821", "F841", "B023"}
# A function that is called where it is defined, constant logic, and an assignment in an argument.
AS_THE_R_WAS_WRITTEN = {"PLC3002", "SIM222", "SIM223", "UP034"}
WORDS = [*VOCABULARY.split(), "for(i in x)"]


def draft(source):
    return draft_script(source, Path())


def body(source):
    """The lines of a translation, less its imports."""
    return [line for line in draft(source).text.splitlines() if line and "import " not in line]


def run(source):
    variables = {"__name__": "ported"}
    exec(draft(source).text, variables)
    return variables


def test_a_script_reads_as_a_person_would_write_it():
    source = """# Stopping distances

fit <- lm(dist~speed, dat = cars)  # a line
summary(fit)$r.squared
for (i in 1:3) {
  # one row
  if (i > 1) print(cars[i, ]) else next
}
half <- function(x, by = 2) x / 2
"""
    assert (
        port_script(source, "lab.R").text
        == '''"""Ported from lab.R."""

import rlike
from rlike import data, lm, seq, show, summary

# Stopping distances

cars = data("cars")
fit = lm("dist~speed", data=cars)  # a line
show(summary(fit).r_squared)
for i in seq(1, 3):
    # one row
    if i > 1:
        rlike.print(cars.r[i, :])
    else:
        continue


def half(x, by=2):
    return x / 2
'''
    )


def test_ports_are_formatted_and_clean_under_ruffs_defaults(tmp_path):
    for script in SCRIPTS:
        port = port_script(script.read_text(encoding="utf-8"))
        excused = re.findall(r"[A-Z]+\d+", " ".join(re.findall(r"# noqa: (.*)", port.text)))
        assert set(excused) <= UNSEEN_BY_RUFF | AS_THE_R_WAS_WRITTEN, script.name
        (tmp_path / f"{script.stem.replace('-', '_')}.py").write_text(port.text, encoding="utf-8")
    for step in (["check"], ["format", "--check"]):
        command = [find_ruff_bin(), *step, "--isolated", "--no-cache", tmp_path]
        done = subprocess.run(command, capture_output=True, text=True, cwd=tmp_path)
        assert done.returncode == 0, done.stdout


def test_r_names_are_listed_only_if_something_echoes_them():
    assert "__r_names__" not in draft("a.b <- 1:3; mean(a.b)").text
    assert "__r_names__ = {'a_b': 'a.b'}" in body("a.b <- 1:3; t.test(a.b)")


@pytest.mark.parametrize(
    ("source", "reason"),
    [
        ("glmnet(1)", "no function glmnet"),
        ("system('ls')", "never translated"),
        ("eval(parse(text = '1'))", "never translated"),
        ("readLines(pipe('ls'))", "no function pipe"),
        ("base::assign('x', 1)", "no base::assign"),
        ("cars[sample(50, 2), ]$dist <- 0", "subscript twice"),
        ("base::system('ls')", "no base::system"),
        ("mean(unknown)", "'unknown' is not defined"),
        ("lm(y ~ s(x))", "no function s"),
        ("with(cars, read.csv('a'))", "cannot be called from R text"),
        ("matrix(1, rows = 2)", "unsupported argument 'rows'"),
        ("filter(cars, speed > 1)", "no function filter"),
        ("library(dplyr); library(MASS); select(cars, speed)", "MASS::select"),
        ("library(dplyr); x <- 1; mutate(cars, y = {{ x }})", "rlike has no `"),
        ("faraway::vif(1)", "no faraway::vif"),
        ("x <- 1; body(x) <- 'a'", "no replacement function"),
        ("x <- structure(1, class = 'usd'); `+.usd` <- function(a, b) 0", "would not dispatch"),
        ("x <- 1; class(x) <- 'a'; length.a <- function(x) 0", "would not dispatch"),
        ("`[.lm` <- function(x, i) 0", "would not dispatch"),
        ("x <- structure(1, class = 'a'); with.a <- function(d, e) 0; with(x, y)", "given R text"),
        ("summary.default <- function(x) 0", "cannot be replaced"),
        ("f <- function(x) 0; print.lm <- f", "where it is written out"),
        ("f <- function(x) { cat(1); UseMethod('f') }; f(1)", "whole body"),
        ("print <- function(x) UseMethod('print')", "a generic already"),
        ("print.lm <- function(x) { x <- 1; NextMethod() }; print.lm(1)", "unchanged first"),
        ("f <- function(n) assign(n, 1); f('a')", "whose name is worked out"),
        ("f <- function(a = 1) { a <- 2; missing(a) }; f()", "may have been assigned"),
        ("f <- function(a) substitute(a + 1); f(1)", "only for a label"),
        ("f <- function(...) rnorm(1) - c(...); f(runif(1))", "evaluates '...' later"),
        ("f <- function(x) rnorm(1) - x; g <- f; g(runif(1))", "evaluates 'x' later"),
        ("2i", "complex"),
        ('"\\xff"', "not UTF-8"),
        ("data(Auto)", "no data set 'Auto'"),
        ("break", "no loop"),
        ("1" + " + 1" * 3000, "nested too deeply"),
        ("for (i in 1) " * 25 + "print(1)", "Python refuses"),
    ],
    ids=lambda value: value[:30],
)
def test_what_cannot_be_translated_says_why_and_raises(source, reason):
    (problem,) = draft(source).problems
    assert reason in problem.reason
    with pytest.raises(UnsupportedError, match="line 1"):
        run(source)


def test_the_rest_is_still_written_and_runs_until_the_gap_is_reached():
    source = "f <- function(x) {\n  if (x) y <- gam(x,\n    2)\n  7\n}\na <- f(FALSE)"
    port = draft(source)
    assert (port.translated, port.statements, port.problems[0].line) == (1, 2, 2)
    assert {"        # y <- gam(x,", "        #     2)"} <= set(body(source))
    assert run(source)["a"] == 7


def test_setting_up_r_becomes_comments():
    source = "install.packages('x')\nlibrary(zoo)\nView(cars)\nrm(list = ls())\n?lm"
    assert draft(source).translated == 5
    assert all(line.startswith("# ") for line in body(source))


def test_porting_runs_nothing(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert port_script("write.csv(cars, 'cars.csv')").translated == 1
    assert not list(tmp_path.iterdir())


def test_a_handler_does_not_take_rlikes_gaps_for_rs_errors():
    with pytest.raises(UnsupportedError):
        run("x <- tryCatch({ y <- 1; gam(1) }, error = function(e) 0)")


def test_new_numbers_in_a_fits_field_are_refused():
    with pytest.raises(RError, match="only get new names"):
        run("fit <- lm(dist ~ speed, cars); fit$coefficients[2] <- 0")


@pytest.mark.parametrize(
    ("source", "message"),
    [
        ("x <- list(); class(x) <- 'htest'", "R has methods for the class 'htest'"),
        ("class(cars) <- c('mine', 'data.frame')", "cannot be given another class"),
        ("nobs.lm <- function(x) 0; nobs(glm(dist ~ speed, data = cars))", "may prefer a nobs.glm"),
        ("f <- function(x) deparse(substitute(x)); sapply(1:2, f)", "a call writes it out"),
        ("assign(paste0('rl', 'ike'), 1)", "is in use"),
        ("assign(paste0('su', 'm'), function(x) 0)", "in the place of R's sum"),
    ],
)
def test_what_would_not_run_as_in_r_raises(source, message):
    with pytest.raises(RError, match=message):
        run(source)


def test_a_value_without_a_class_prints_by_itself_whatever_methods_there_are(capsys):
    run("print.numeric <- function(x, ...) cat('mine\\n'); 1; print(1)")
    assert capsys.readouterr().out == "[1] 1\nmine\n"


def test_only_what_needs_it_is_delayed_rounded_or_registered():
    source = """summary.stats <- function(x) mean(x) + rnorm(1)
    total <- 0
    for (i in 1:3) total <- total + summary.stats(rnorm(i)) * i"""
    assert not any(word in draft(source).text for word in ("promise", "as_float", "s3_method"))


def test_quit_ends_the_script_with_its_status(capsys):
    with pytest.raises(SystemExit) as ended:
        run("cat('a'); q('no', status = 3); cat('b')")
    assert (ended.value.code, capsys.readouterr().out) == (3, "a")


@given(TEXT | st.sampled_from(HOSTILE))
def test_no_string_name_or_comment_becomes_code(text):
    name, comment = quote_name(text), text.replace("\n", " ").replace("\r", " ")
    source = f"#{comment}\n{name} <- {deparse(String(text))} #{comment}\n"
    source += f"kept <- c({name} = {name})\ngam({name})"
    if text in ("...", "c", "kept", "recursive") or text.startswith(".."):
        return
    statements = ast.parse(draft(source).text).body
    code = [node for node in statements if not isinstance(node, ast.Import | ast.ImportFrom)]
    assert len(code) == 3 + ("__r_names__" in ast.unparse(code[0]).partition("=")[0])
    kept = run(source.rpartition("\ngam(")[0])["kept"]
    assert (list(kept), kept.names) == ([text], [text])


def test_comments_give_no_orders_to_pythons_tools():
    text = port_script("# -*- coding: utf-7 -*-\n# fmt: off\nx<-c(1,2) # noqa", "a'\"\n.R").text
    assert "coding" not in "".join(text.splitlines()[:2])
    assert text.endswith("# R: fmt: off\nx = c(1, 2)  # R: noqa\n")
    assert ast.get_docstring(ast.parse(text), clean=False) == "Ported from a'\"\n.R."


@given(st.lists(st.sampled_from(WORDS), max_size=9).map(" ".join))
def test_whatever_parses_ports_to_code_that_compiles(source):
    try:
        port = draft(source)
    except RSyntaxError:
        return
    assert isinstance(ast.parse(port.text), ast.Module)


@pytest.mark.parametrize(
    "pair",
    [
        "f{i} <- lm(dist ~ speed, cars[-{i}, ]) # n\nif (T) coef(f{i})[2] / 3",
        "f <- function(x) rnorm(1) + x\nf(runif({i}))",
    ],
)
def test_work_grows_with_the_length_of_the_script(pair):
    def calls(count):
        source = "\n".join(pair.format(i=i) for i in range(count))
        with cProfile.Profile() as profile:
            assert draft(source).translated == 2 * count
        return pstats.Stats(profile).total_calls

    calls(1)
    assert calls(500) < 12 * calls(50)


def test_a_port_that_quits_can_still_be_compared(tmp_path):
    (script := tmp_path / "lab.py").write_text(draft("1; quit(); 2").text)
    assert assert_script(script, "[1] 1\n") == {}


def test_a_missing_data_set_costs_one_line(capsys):
    source = "if (FALSE) {\n  # kept\n  1\n} else if (nrow(Auto)) 2\nmean(Auto$mpg)\n"
    port = port_script(source)
    assert (port.translated, [problem.line for problem in port.problems]) == (1, [1])
    assert "# kept" in port.text
    with pytest.raises(UnsupportedError, match="'Auto' is not defined"):
        exec(port.text, {})
    filled = re.sub(r"untranslated\([^)]*\)", "rlike.data('mtcars')", port.text)
    exec(f"import rlike\n{filled}", {})
    assert capsys.readouterr().out == "[1] 2\n[1] 20.09062\n"
