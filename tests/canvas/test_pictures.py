"""Picture files as people have them, and what they weigh in the PDF."""

import io
import random
from pathlib import Path

import pypdf
import pytest
from PIL import ExifTags, Image, ImageChops, ImageOps, ImageStat, PngImagePlugin

from puzzlebook.canvas import marks
from puzzlebook.canvas.pdf import PdfOptions, to_pdf
from puzzlebook.canvas.pictures import read_picture
from puzzlebook.canvas.profiles import in_srgb
from puzzlebook.core.geometry import Box
from tests.support import built_book, mistakes, rendered

SIZE = (600, 450)
QUARTER_TURN = 6  # as an EXIF orientation


def photo():
    """Patches of colour under a fine grain."""
    rng = random.Random(1)
    patches = Image.frombytes("RGB", (8, 6), rng.randbytes(8 * 6 * 3))
    grain = Image.frombytes("L", SIZE, rng.randbytes(SIZE[0] * SIZE[1])).convert("RGB")
    return Image.blend(patches.resize(SIZE, Image.Resampling.BICUBIC), grain, 0.2)


def pdf_of(name, space):
    """A page that the picture fills, at a point to a pixel."""
    picture = read_picture(Path(name))
    box = Box(0, 0, picture.width, picture.height)
    page = marks.Drawing(box.width, box.height, (marks.Image(picture, box),))
    return to_pdf([page], PdfOptions(space))


def difference(one, other):
    return max(ImageStat.Stat(ImageChops.difference(one, other)).mean)


@pytest.mark.parametrize("space", ["rgb", "grey", "cmyk"])
@pytest.mark.parametrize(
    ("mode", "orientation"), [("RGB", 1), ("RGB", QUARTER_TURN), ("L", 1), ("CMYK", 1)]
)
def test_a_jpeg_stays_about_its_size_and_looks_as_it_would_without_loss(space, mode, orientation):
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = orientation
    exif[ExifTags.Base.Artist] = "private"
    photo().convert(mode).save("a.jpg", quality=90, exif=exif)
    with Image.open("a.jpg") as jpeg:
        in_srgb(ImageOps.exif_transpose(jpeg)).save("a.png", compress_level=1)
    pdf = pdf_of("a.jpg", space)
    assert len(pdf) < (2.1 if space == "cmyk" else 1.4) * Path("a.jpg").stat().st_size
    assert difference(rendered(pdf, 1), rendered(pdf_of("a.png", space), 1)) < 8
    assert b"private" not in pdf


def test_a_png_loses_nothing():
    photo().save("a.png")
    [stored] = pypdf.PdfReader(io.BytesIO(pdf_of("a.png", "rgb"))).pages[0].images
    assert difference(stored.image, photo()) == 0


def test_webp_is_read_with_its_transparency():
    image = Image.new("RGBA", (40, 40), (0, 0, 0, 0))
    image.paste("red", (0, 0, 20, 40))
    image.save("a.webp", lossless=True)
    page = rendered(built_book({"image": "a.webp"}, {"size": 3}).interior_pdf(), 1)
    assert [page.getpixel((x, 400)) for x in (150, 450)] == [(255, 0, 0), (255, 255, 255)]


@pytest.mark.parametrize("name", ["a.webp", "a.jpg", "a.png"])
def test_half_a_picture_is_refused(name):
    photo().save(name)
    data = Path(name).read_bytes()
    Path(name).write_bytes(data[: len(data) // 2])
    assert "not a whole PNG, JPEG or WebP" in mistakes({"pages": [{"image": name}]})[0]


def png_with_xmp(megabytes):
    metadata = PngImagePlugin.PngInfo()
    metadata.add_itxt("XML:com.adobe.xmp", " " * megabytes * 10**6, zip=True)
    Image.new("RGB", (40, 20)).save("a.png", pnginfo=metadata)
    return Path("a.png")


def test_a_png_with_much_metadata_is_read():
    assert read_picture(png_with_xmp(2)).width == 40


def test_metadata_has_a_limit():
    assert "limit of 32 MB" in mistakes({"pages": [{"image": png_with_xmp(33)}]})[0]
