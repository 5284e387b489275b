"""The user's own PNG, JPEG and WebP files."""

import io
import warnings
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path

from PIL import Image, ImageOps

from puzzlebook.core.colors import WHITE, Color

MOST_PIXELS = 50_000_000
TOO_LARGE = f"it is over the limit of {MOST_PIXELS // 10**6} megapixels; save a smaller copy"
SIXTEEN_TO_EIGHT_BITS = 0xFFFF // 0xFF
FORMATS = ["PNG", "JPEG", "WEBP"]
MOST_METADATA_MB = 32  # unpacked; a photo editor's history alone can pass Pillow's own 1 MB


@dataclass(frozen=True)
class Picture:
    """A picture file's bytes, and its size in pixels once it is turned upright."""

    path: Path
    width: int
    height: int
    data: bytes = field(repr=False)

    def rgba(self) -> Image.Image:
        """In sRGB, by any profile that it has."""
        image = _decode(self.data)
        if image.mode != "CMYK" and not image.info.get("icc_profile"):
            return image.convert("RGBA")
        from puzzlebook.canvas.profiles import in_srgb  # slow to import

        return in_srgb(image)

    def own_inks(self) -> Image.Image | None:
        """Its pixels, if it was saved as CMYK."""
        image = _decode(self.data)
        return image if image.mode == "CMYK" else None

    def laid_on(self, ground: Color) -> Image.Image:
        """The picture made opaque, since print shops forbid transparency."""
        image = self.rgba()
        return Image.alpha_composite(Image.new("RGBA", image.size, ground.hex), image).convert(
            "RGB"
        )


Icon = str | Picture  # an emoji, or the user's file


def read_picture(path: Path) -> Picture:
    """The picture in a user's file. Raises OSError, or ValueError with the reason."""
    data = path.read_bytes()
    try:
        return Picture(path, *_decode(data).size, data)
    except Image.DecompressionBombError as error:
        raise ValueError(TOO_LARGE) from error
    except (OSError, SyntaxError, EOFError) as error:
        message = "it is not a whole PNG, JPEG or WebP picture; save it again as one"
        raise ValueError(message) from error
    except ValueError as error:  # Pillow raises the same for both
        cause = f"it is damaged, or its metadata is over the limit of {MOST_METADATA_MB} MB"
        raise ValueError(f"{cause}; save it again without metadata") from error


@lru_cache(maxsize=16)
def average_color(picture: Picture) -> Color:
    pixel = picture.laid_on(WHITE).resize((1, 1), Image.Resampling.BOX).tobytes()
    return Color(*(channel / 255 for channel in pixel))


def file_or_text(source: str | Picture) -> str:
    """Text as it is, or a picture as its file's absolute path, which any spec can find."""
    return source.path.resolve().as_posix() if isinstance(source, Picture) else source


def _decode(data: bytes) -> Image.Image:
    """The file's pixels, turned the way its EXIF tags say."""
    from PIL import PngImagePlugin  # slow to import

    PngImagePlugin.MAX_TEXT_CHUNK = MOST_METADATA_MB * 10**6
    with warnings.catch_warnings(action="ignore"):  # Pillow's size warning, and odd EXIF tags
        image = Image.open(io.BytesIO(data), formats=FORMATS)
        if image.width * image.height > MOST_PIXELS:
            raise Image.DecompressionBombError
        upright = ImageOps.exif_transpose(image)
    if upright.mode.startswith("I"):  # convert() would clip 16-bit grey, not scale it
        return upright.point(lambda value: value / SIXTEEN_TO_EIGHT_BITS).convert("L")
    return upright
