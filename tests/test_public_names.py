import builtins
import doctest
import shutil
from pathlib import Path

import exports
import pytest

import rlike
from rlike.base.registry import FUNCTIONS

SAVED_FILES = Path(__file__).parents[1] / "golden" / "files" / "files"


def test_init_is_what_the_export_script_writes():
    assert Path(rlike.__file__).read_text(encoding="utf-8") == exports.init_text()


def test_star_import_shadows_no_builtin():
    assert not set(rlike.__all__) & set(dir(builtins))


@pytest.mark.filterwarnings("ignore::rlike.RWarning")
@pytest.mark.parametrize("name", sorted(FUNCTIONS))
def test_docstring_example_prints_what_it_shows(name, tmp_path, monkeypatch):
    if FUNCTIONS[name].function.__module__.endswith(("serialized", "excel")):
        shutil.copytree(SAVED_FILES, tmp_path, dirs_exist_ok=True)
    monkeypatch.chdir(tmp_path)
    names = {public: getattr(rlike, public) for public in rlike.__all__}
    names |= {"rlike": rlike, "__name__": "__main__"}
    text = FUNCTIONS[name].function.__doc__
    example = doctest.DocTestParser().get_doctest(text, names, name, None, 0)
    result = doctest.DocTestRunner(optionflags=doctest.NORMALIZE_WHITESPACE).run(example)
    assert result.attempted > 0
    assert result.failed == 0
