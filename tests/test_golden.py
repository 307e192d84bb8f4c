"""Each golden case's twin prints R's bytes and leaves R's numbers. Its port prints them too."""

import inspect
import re
import shutil
from pathlib import Path

import pytest

from rlike.port.script import draft_script
from rlike.syntax.grammar import python_name
from rlike.testing import assert_numbers, assert_script

GOLDEN = Path(__file__).parent.parent / "golden"
TWINS = sorted(GOLDEN.glob("*/*.py"))
# Some plot cases read R's own record of what it drew, which has no port.
CASES = [case for case in sorted(GOLDEN.glob("*/*.R")) if b'"drawn.R"' not in case.read_bytes()]
RTOL = 1e-9
NOISE = 1e-12


def tolerances(source):
    """A case may ask for `# numbers: exact`, or for `# numbers: rtol=1e-6` with its reason."""
    request = re.search(r"^# numbers: (?:exact|rtol=([\d.e-]+\d))", source, re.M)
    if request and not request[1]:
        return {"rtol": 0}
    return {"rtol": float(request[1]) if request else RTOL, "noise": NOISE}


def recorded_numbers(case, variables):
    """R's numbers for each variable that the twin has too, with the twin's value."""
    path = case.with_suffix(".numbers")
    for line in path.read_text(encoding="utf-8").splitlines() if path.exists() else ():
        label, numbers = line.split("\t")
        name, _, field = label.partition("$")
        value = variables.get(python_name(name))
        if value is not None and not inspect.isfunction(value):
            yield label, value[field] if field else value, numbers


@pytest.mark.filterwarnings("ignore::rlike.RWarning")
@pytest.mark.parametrize("twin", TWINS, ids=lambda twin: f"{twin.parent.name}/{twin.stem}")
def test_twin_matches_r(twin, tmp_path, monkeypatch):
    for data_file in twin.parent.glob("files/*"):
        shutil.copy(data_file, tmp_path)
    monkeypatch.chdir(tmp_path)
    variables = assert_script(twin, twin.with_suffix(".txt"), exact=True)
    limits = tolerances(twin.with_suffix(".R").read_text(encoding="utf-8"))
    for label, value, numbers in recorded_numbers(twin, variables):
        assert_numbers(value, numbers, label=label, **limits)


@pytest.mark.filterwarnings("ignore::rlike.RWarning")
@pytest.mark.parametrize("case", CASES, ids=lambda case: f"{case.parent.name}/{case.stem}")
def test_port_matches_r(case, tmp_path, monkeypatch):
    for data_file in case.parent.glob("files/*"):
        shutil.copy(data_file, tmp_path)
    monkeypatch.chdir(tmp_path)
    draft = draft_script(case.read_text(encoding="utf-8"), tmp_path)
    assert draft.problems == []
    (script := tmp_path / "ported.py").write_text(draft.text, encoding="utf-8")
    assert_script(script, case.with_suffix(".txt"), exact=True)


def test_every_golden_file_belongs_to_an_r_script_with_a_transcript():
    files = [path for path in GOLDEN.glob("*/*") if path.is_file()]
    whole = {path for path in files if all(path.with_suffix(s).exists() for s in (".R", ".txt"))}
    assert files
    assert set(files) == whole
