"""Pictures for a shop's page."""

from pathlib import Path

import pytest
from PIL import Image

from tests.support import run, saved


@pytest.mark.parametrize(
    ("spec", "names"),
    [
        (
            "title: Fun\npages: [{size: 4, count: 6, walls: {color: red}}]",
            "cover pages more answer",
        ),
        (
            "paper: a5 landscape\nanswers: false\npages: [{size: 4, walls: {color: red}}]",
            "cover pages",
        ),
    ],
)
def test_each_picture_is_square_and_shows_the_books_own_pages(spec, names):
    assert run("export", saved(spec), "--format", "listing", "-o", "shop").exit_code == 0
    files = sorted(Path("shop").iterdir())
    assert [file.stem.split("-")[-1] for file in files] == names.split()
    for file in files:
        with Image.open(file) as image:
            assert image.size == (2000, 2000)
            colors = {color for _, color in image.getcolors(2000 * 2000)}
            assert any(red > 180 and max(green, blue) < 70 for red, green, blue in colors)
