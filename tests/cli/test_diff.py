import os
import sys
from pathlib import Path

import pytest

from rlike.cli.main import main


@pytest.fixture(autouse=True)
def lab(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("lab.py").write_text('print("[1] 37.2851 名")', encoding="utf-8")


@pytest.mark.parametrize(
    ("saved", "options", "status", "shown"),
    [
        ("[1] 37.2851 名\n", [], 0, "The same as R."),
        ("> x\r\n[1] 37.2851 名\r\n", [], 0, "The same as R."),
        ("> x\r\n[1] 37.2851 名\r\n", ["--exact"], 1, "real"),
        ("[1] 37.2852 名\n", [], 1, "last digit"),
        ("[1] 37.2852 名\n", ["--rtol", "1e-5"], 0, "within rtol"),
        ("[1] 40.0000 名\n", ["--rtol", "1e-5"], 1, "[1] 40.0000 名 | [1] 37.2851 名"),
    ],
)
def test_status_and_report(saved, options, status, shown, capsys):
    Path("lab.Rout").write_bytes(saved.encode())
    assert main(["diff", "lab.py", "lab.Rout", *options]) == status
    assert shown in capsys.readouterr().out


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["lab.py", "absent.Rout"], "absent.Rout does not exist"),
        (["absent.py", "lab.R"], "absent.py does not exist"),
        (["lab.R", "lab.py"], "comes first"),
        (["lab.py", "lab.R"], "Rscript is not on the PATH"),
        (["lab.py", "lab.R", "--rtol", "2"], "less than 1"),
    ],
)
def test_trouble_is_explained(arguments, message, capsys, monkeypatch):
    monkeypatch.setenv("PATH", "")
    Path("lab.R").touch()
    assert main(["diff", *arguments]) == 2
    assert message in capsys.readouterr().err


def test_a_script_that_fails_is_different_even_after_printing_everything(capsys):
    Path("lab.py").write_text("print(1); 1 / 0")
    Path("lab.Rout").write_text("1\n")
    assert main(["diff", "lab.py", "lab.Rout"]) == 1
    assert "ZeroDivisionError" in capsys.readouterr().err


@pytest.mark.skipif(os.name == "nt", reason="the stand-in for Rscript is a symbolic link")
@pytest.mark.parametrize(("source", "status"), [("print(1)", 0), ("print(2)", 1), ("stop()", 2)])
def test_an_r_script_is_run_by_the_rscript_on_the_path(source, status, tmp_path, monkeypatch):
    Path("Rscript").symlink_to(Path(sys.executable).resolve())
    monkeypatch.setenv("PATH", str(tmp_path))
    Path("lab.py").write_text("print(1)")
    Path("lab.R").write_text(source)
    assert main(["diff", "lab.py", "lab.R"]) == status
