import gallery
import pytest
from PIL import Image


def test_the_page_is_what_the_script_writes():
    assert (gallery.DOCS / "gallery.md").read_text(encoding="utf-8") == gallery.page_text()


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("example", gallery.EXAMPLES)
def test_each_example_draws_without_a_warning(example, tmp_path):
    gallery.draw(example, tmp_path / "image.png")
    with Image.open(tmp_path / "image.png") as image:
        assert image.convert("L").getextrema()[0] < 100
    assert (gallery.DOCS / "gallery" / f"{example.__name__}.png").exists()
