"""The walk-throughs print what R prints for the seed cases, and draw their plots."""

import runpy
from pathlib import Path

import pytest

from rlike.plots.engine.session import session

ROOT = Path(__file__).parent.parent
LATER = ("residual-autocorrelation", "backward-aic-and-bic", "forward-aic-and-bic")
LATER += ("stepwise-both", "breastfeeding-cox")


@pytest.mark.parametrize(
    ("example", "is_later", "pages"),
    [("linear_models", False, 7), ("diagnostics_selection_survival", True, 8)],
)
def test_walkthrough(example, is_later, pages, capsys):
    runpy.run_path(str(ROOT / "examples" / f"{example}.py"), run_name="__main__")
    printed = capsys.readouterr().out
    cases = [case for case in ROOT.glob("golden/seeds/*.txt") if (case.stem in LATER) == is_later]
    assert len(cases) >= len(LATER)
    assert [case.stem for case in cases if case.read_text(encoding="utf-8") not in printed] == []
    assert session.device.pages == pages
