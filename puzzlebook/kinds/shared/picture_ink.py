"""The figure in a user's picture, as solid ink."""

from PIL import Image, ImageFilter, ImageOps

from puzzlebook.canvas.pictures import Picture
from puzzlebook.core.bitmap import Bitmap
from puzzlebook.core.colors import WHITE
from puzzlebook.kinds.shared.tracing import Resolution, solid, without_specks

# Thresholds on a picture's pixels, out of 255.
OPAQUE_FROM = 128
INK_FROM = 100  # of opacity or darkness
PALE_INK_FROM = 18
SCALED_INK_FROM = 96  # once the picture is scaled to its span

CUT_OUT_SHARE = 0.05  # a picture with more of it transparent is read by its opacity
LINE_DRAWING_SHARE = 0.5  # a figure with less of its area inked is coloured in
DETAIL_SHARE = 0.5  # of a pale figure, the most that its dark parts take
MASK_SPAN = 960  # pixels; a larger picture is reduced before it is cropped


def picture_ink(picture: Picture, resolution: Resolution) -> Bitmap:
    """Raises ValueError if the picture shows nothing."""
    mask = _ink_mask(picture, resolution)
    mask = mask.crop(mask.getbbox())
    figure = ImageOps.contain(mask, (resolution.span, resolution.span), Image.Resampling.BOX)
    framed = ImageOps.flip(ImageOps.expand(figure, resolution.margin))
    blur = resolution.softening * figure.width / mask.width
    ink = inked(framed.filter(ImageFilter.GaussianBlur(min(blur, resolution.gap))))
    coloured_in = solid(ink, resolution)
    is_line_drawing = ink.area < LINE_DRAWING_SHARE * coloured_in.area
    return without_specks(coloured_in if is_line_drawing else ink)


def picture_under_ink(picture: Picture, resolution: Resolution) -> Image.Image:
    """The picture on white, cropped and scaled as its ink is."""
    mask = _ink_mask(picture, resolution)
    figure = picture.laid_on(WHITE).resize(mask.size, Image.Resampling.BOX).crop(mask.getbbox())
    figure = ImageOps.contain(figure, (resolution.span, resolution.span))
    return ImageOps.flip(ImageOps.expand(figure, resolution.margin, WHITE.hex))


def _ink_mask(picture: Picture, resolution: Resolution) -> Image.Image:
    """A mask of whatever is not transparent or, in an opaque picture, of whatever is dark."""
    alpha = picture.rgba().getchannel("A")
    transparent_pixels = sum(alpha.histogram()[:OPAQUE_FROM])
    is_cut_out = transparent_pixels > CUT_OUT_SHARE * picture.width * picture.height
    ink = alpha if is_cut_out else ImageOps.autocontrast(_darkness(picture))
    mask = _mask(ink, INK_FROM)
    if resolution.sees_pale and not is_cut_out:
        mask = _with_pale_figure(mask, _mask(ink, PALE_INK_FROM))
    mask.thumbnail((MASK_SPAN, MASK_SPAN), Image.Resampling.BOX)
    return mask


def _mask(ink: Image.Image, least: int) -> Image.Image:
    return ink.point(lambda value: 255 if value >= least else 0)


def _with_pale_figure(dark: Image.Image, pale: Image.Image) -> Image.Image:
    """The pale mask, if the dark one is only its details. A scan's shadows reach the border."""
    left, top, right, bottom = pale.getbbox() or (0, 0, 0, 0)
    is_on_clean_ground = min(left, top, pale.width - right, pale.height - bottom) > 0
    is_mostly_pale = dark.histogram()[-1] < DETAIL_SHARE * pale.histogram()[-1]
    return pale if is_on_clean_ground and is_mostly_pale else dark


def _darkness(picture: Picture) -> Image.Image:
    return ImageOps.invert(picture.laid_on(WHITE).convert("L"))


def inked(image: Image.Image) -> Bitmap:
    digits = image.point(lambda value: ord("1" if value >= SCALED_INK_FROM else "0")).tobytes()
    return Bitmap(*image.size, int(digits[::-1], 2))  # the first pixel is the lowest bit
