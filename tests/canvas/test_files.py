import errno
from pathlib import Path
from xml.etree import ElementTree

import pytest
from PIL import Image

from puzzlebook.canvas.pictures import read_picture
from puzzlebook.core.colors import WHITE
from tests.support import picture, run, saved

SVG = "{http://www.w3.org/2000/svg}"


def files():
    return sorted(path.name for path in Path().rglob("*") if path.is_file())


@pytest.mark.parametrize(
    ("failure", "status", "words"),
    [
        (OSError(errno.ENOSPC, "No space left on device"), 1, "no space left"),
        (PermissionError(errno.EACCES, "Permission denied"), 1, "open in another program"),
        (KeyboardInterrupt(), 130, "Stopped"),
    ],
)
def test_a_failed_write_leaves_the_earlier_files_and_no_others(monkeypatch, failure, status, words):
    saved("cover: true\npages: [{}]")
    saved("earlier", "a.pdf")
    write, written = Path.write_bytes, []

    def fail_on_the_cover(path, data):
        written.append(write(path, data[:99]))
        if len(written) == 2:
            raise failure

    monkeypatch.setattr(Path, "write_bytes", fail_on_the_cover)
    result = run("build", "book.yaml", "-o", "a.pdf")
    assert (result.exit_code, words in result.stderr) == (status, True)
    assert Path("a.pdf").read_text() == "earlier"
    assert files() == ["a.pdf", "book.yaml"]


@pytest.mark.parametrize(
    ("flags", "words"),
    [
        (["-o", "book.yaml"], "made from this file"),
        (["-o", "./a.png"], "made from this file"),
        (["--report", "book.yaml"], "made from this file"),
        (["-o", "x.pdf", "--answers-to", "x.pdf"], "two of the files"),
        (["-o", "."], "this is a folder"),
        (["-o", "a.png/x.pdf"], "cannot be written"),
    ],
)
def test_an_output_that_would_lose_something_is_refused(flags, words):
    spec = f"pages: [{{image: {picture('a.png')}}}, {{}}]"
    result = run("build", saved(spec), *flags)
    assert (result.exit_code, words in result.stderr) == (1, True)
    assert Path("book.yaml").read_text() == spec
    assert files() == ["a.png", "book.yaml"]


def test_svg_is_plain_paths_at_a_physical_size():
    saved("words: {start: '<b>&\"'}\npages: [{title: Q&A <Easy>}, {markers: none}]")
    assert run("export", "book.yaml", "--format", "svg", "-o", "out").exit_code == 0
    assert files() == ["answer-001.svg", "book.yaml", "maze-001.svg", "maze-002.svg"]
    maze, answer = (
        ElementTree.parse(f"out/{name}-001.svg").getroot() for name in ("maze", "answer")
    )
    assert maze.get("width").endswith("mm")
    assert maze.find(f"{SVG}title").text == "Q&A <Easy>"
    assert '<b>&"' in [group.get("aria-label") for group in maze.iter()]
    assert {part.tag.removeprefix(SVG) for part in answer.iter()} == {"svg", "title", "g", "path"}
    assert not any({"style", "class"} & part.attrib.keys() for part in answer.iter())
    paths, solved = ({path.get("d") for path in root.iter(f"{SVG}path")} for root in (maze, answer))
    assert (paths < solved, len(solved - paths)) == (True, 1)


def test_an_exported_answer_has_its_lessons_word():
    run("export", saved("pages: [{lesson: {spell: RAIN}}]"), "-o", "out")
    maze, answer = (Path(f"out/{name}-001.svg").read_bytes() for name in ("maze", "answer"))
    assert (b'"RAIN"' in maze, b'"RAIN"' in answer) == (False, True)


def test_png_has_its_resolution():
    saved("pages: [{size: 5}]")
    run("export", "book.yaml", "--format", "png")
    run("export", "book.yaml", "--format", "png", "--dpi", 100, "-o", "low")
    with Image.open("output/book/answer-001.png") as high, Image.open("low/answer-001.png") as low:
        assert high.info["dpi"] == pytest.approx((300, 300), abs=0.1)
        assert high.width == pytest.approx(3 * low.width, abs=3)
        assert high.width > 2000


def test_a_photo_is_turned_upright_and_16_bit_grey_keeps_its_shade():
    exif = Image.Exif()
    exif[0x0112] = 6
    Image.new("RGB", (40, 20)).save("turned.jpg", exif=exif)
    Image.new("I;16", (4, 4), 32896).save("deep.png")
    assert read_picture(Path("turned.jpg")).rgba().size == (20, 40)
    assert read_picture(Path("deep.png")).laid_on(WHITE).getpixel((0, 0)) == (128, 128, 128)
