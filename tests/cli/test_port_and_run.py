import json
from pathlib import Path

import pytest

from rlike.cli.main import main


@pytest.fixture(autouse=True)
def in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def rlike(capsys, *arguments, **files):
    for name, content in files.items():
        Path(f"{name}.R").write_bytes(content if isinstance(content, bytes) else content.encode())
    return main(arguments), *capsys.readouterr()


def test_port_prints_without_an_output(capsys):
    status, out, err = rlike(capsys, "port", "a.R", a="x <- 1; x")
    assert (status, err) == (0, "2 of 2 statements translated\n")
    assert out.endswith("x = 1\nshow(x)\n")


def test_a_file_saved_on_windows_ports_as_a_clean_one(capsys):
    clean = rlike(capsys, "port", "a.R", a='# é\n\nx <- "a\nb"\n')
    assert rlike(capsys, "port", "a.R", a='\ufeff# é\r\n\r\nx <- "a\r\nb"') == clean


def test_gaps_are_reported_by_line_and_the_rest_is_written(capsys):
    status, _, err = rlike(capsys, "port", "a.R", "-o", "a.py", a="1\ngam(2)")
    assert (status, err) == (
        1,
        "a.R:2: rlike has no function gam()\n1 of 2 statements translated\n",
    )
    assert "show(1)" in Path("a.py").read_text()


@pytest.mark.parametrize("command", ["port", "run"])
@pytest.mark.parametrize(
    ("files", "cause"),
    [
        ({}, "No such file"),
        ({"a": "1\nf(,\n]"}, "line 3, column 1"),
        ({"a": b"1\n# caf\xe9"}, "line 2 is not UTF-8"),
    ],
)
def test_an_unreadable_script_has_status_2(capsys, command, files, cause):
    status, out, err = rlike(capsys, command, "a.R", **files)
    assert (status, out) == (2, "")
    assert cause in err


def test_nothing_is_overwritten_without_force_and_never_the_source(capsys):
    Path("a.py").write_text("mine")
    assert rlike(capsys, "port", "a.R", "-o", "a.py", a="1")[0] == 2
    assert Path("a.py").read_text() == "mine"
    assert rlike(capsys, "port", "a.R", "-o", "a.py", "--force")[0] == 0
    assert rlike(capsys, "port", "a.R", "-o", "a.R", "--force")[0] == 2
    assert Path("a.R").read_text() == "1"


def test_a_folder_is_ported_whole_past_a_broken_file(capsys):
    Path("course/week").mkdir(parents=True)
    Path("course/broken.R").write_text("(")
    Path("course/week/lab.r").write_text("1")
    Path("course/notes.Rmd").write_text("```{r}\n2\n```")
    status, _, err = rlike(capsys, "port", "course", "-o", "ported")
    assert (status, err.splitlines()[-1]) == (2, "2 of 2 statements translated")
    assert "show(1)" in Path("ported/week/lab.py").read_text()
    assert json.loads(Path("ported/notes.ipynb").read_text())["cells"][-1]["source"] == ["show(2)"]


def test_run_prints_as_rscript_and_names_the_r_line_of_an_error(capsys):
    script = "f <- function(x) {\n  stop('bad ', x)\n}\nsqrt(-1)\n\nf(2)\n3"
    status, out, err = rlike(capsys, "run", "a.R", a=script)
    assert (status, out) == (1, "[1] NaN\n")
    assert err == "Warning at a.R:4: NaNs produced\nError at a.R:2: bad 2\n  called from a.R:6\n"


def test_source_shares_variables_and_prints_nothing_by_itself(capsys):
    helpers = "vif <- function(long.name) long.name * k\nt <- 5\n'unseen'"
    script = "k <- 2\nsource('helpers.R')\nvif(long = 4)\nt(t)"
    status, out, _ = rlike(capsys, "run", "a.R", a=script, helpers=helpers)
    assert (status, out) == (0, "[1] 8\n     [,1]\n[1,]    5\n")


def test_what_tools_leave_in_a_folder_is_passed_over(capsys):
    Path("course/renv").mkdir(parents=True)
    Path("course/renv/activate.R").write_text("1")
    Path("course/._a.R").write_bytes(b"\0\5\26\7\377")
    Path("course/a.R").write_text("1")
    assert rlike(capsys, "port", "course", "-o", "out")[0] == 0
    assert list(Path("out").rglob("*")) == [Path("out/a.py")]


def test_an_output_that_ends_in_a_slash_is_a_folder(capsys):
    assert rlike(capsys, "port", "a.R", "-o", "new/", a="1")[0] == 0
    assert Path("new/a.py").is_file()


def test_a_script_is_not_written_under_the_name_of_a_notebook(capsys):
    status, _, err = rlike(capsys, "port", "a.R", "-o", "a.ipynb", a="1")
    assert (status, Path("a.ipynb").exists()) == (2, False)
    assert "its port is a .py file" in err


@pytest.mark.parametrize(
    "source",
    [
        "sapply(expression(u, 2), mode)",
        "readr::cols(a = 'i')$cols",
        "lengths(expression(u + 1))",
        "sort(c(2, 2), method = 'quick', index.return = TRUE)",
        "prettyNum('1.5', decimal.mark = ',')",
        r"expression(symbol('\304'))",
    ],
)
def test_what_would_print_otherwise_than_in_r_is_refused(capsys, source):
    status, out, err = rlike(capsys, "run", "a.R", a=source)
    assert (status, out) == (1, "")
    assert "is not supported" in err or "are not supported" in err or "not UTF-8" in err
