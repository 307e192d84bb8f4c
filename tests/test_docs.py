import doctest
import re
from pathlib import Path

import pytest

from scripts import function_list

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
WITH_SESSIONS = [page for page in PAGES if "```pycon" in page.read_text(encoding="utf-8")]


def test_function_list_is_what_its_script_writes():
    assert function_list.PAGE.read_text(encoding="utf-8") == function_list.page_text()


@pytest.mark.parametrize("page", WITH_SESSIONS, ids=lambda page: page.name)
def test_examples_print_what_the_page_shows(page):
    blocks = re.findall(r"```pycon\n(.*?)```", page.read_text(encoding="utf-8"), re.S)
    names = {"__name__": "__main__"}
    examples = doctest.DocTestParser().get_doctest("\n".join(blocks), names, page.name, None, 0)
    result = doctest.DocTestRunner(optionflags=doctest.NORMALIZE_WHITESPACE).run(examples)
    assert result.attempted > 0
    assert result.failed == 0


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_to_files(page):
    targets = re.findall(r"\]\((?!https?:)([^)#\s]+)[^)]*\)", page.read_text(encoding="utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []
