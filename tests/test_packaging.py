import tomllib
from pathlib import Path


def test_the_all_extra_names_every_other():
    text = (Path(__file__).parent.parent / "pyproject.toml").read_text(encoding="utf-8")
    extras = tomllib.loads(text)["project"]["optional-dependencies"]
    assert extras.pop("all") == [f"rlike[{','.join(sorted(extras))}]"]
