"""Colour profiles: that of the press, and any that a picture carries."""

import io
from functools import cache
from pathlib import Path

from PIL import Image, ImageCms

PRESS_PROFILE = Path(__file__).parent / "SWOP_TR003_coated_3.icc"
PRESS_CONDITION, PRESS_NAME = "CGATS TR 003", "SWOP, on grade 3 coated paper"

# Colours that the press can print are kept, and the darkest that it can stands for black.
INTENT = ImageCms.Intent.RELATIVE_COLORIMETRIC
FLAGS = ImageCms.Flags.BLACKPOINTCOMPENSATION | ImageCms.Flags.HIGHRESPRECALC
COLOR_MODES = {"L": "L", "LA": "L", "CMYK": "CMYK"}  # any other has the colours of RGB


def in_press_inks(image: Image.Image) -> Image.Image:
    """An sRGB image as CMYK. Its shadows may have more ink than a printer allows."""
    return _to_press().apply(image)


def in_srgb(image: Image.Image) -> Image.Image:
    """An image as RGBA, by its own profile. Inks that have none are taken to be the press's."""
    mode, rgba = COLOR_MODES.get(image.mode, "RGB"), image.convert("RGBA")
    profile = image.info.get("icc_profile") or (mode == "CMYK" and PRESS_PROFILE.read_bytes())
    if not profile:
        return rgba
    try:
        transform = ImageCms.buildTransform(
            io.BytesIO(profile), _srgb(), mode, "RGB", INTENT, FLAGS
        )
    except ImageCms.PyCMSError:  # it is damaged or for other colours, and a viewer ignores it too
        return rgba
    return Image.merge(
        "RGBA", (*transform.apply(image.convert(mode)).split(), rgba.getchannel("A"))
    )


@cache
def _to_press() -> ImageCms.ImageCmsTransform:
    press = io.BytesIO(PRESS_PROFILE.read_bytes())
    return ImageCms.buildTransform(_srgb(), press, "RGB", "CMYK", INTENT, FLAGS)


def _srgb() -> ImageCms.ImageCmsProfile:
    return ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB"))
