"""A phone's photo, made fit to keep or to read: upright, no larger than wanted, and without its tags."""

import struct
import threading
import warnings
from io import BytesIO

from PIL import ExifTags, Image

from formtalk import limits
from formtalk.errors import BadFile, LimitReached
from formtalk.exchange.heic_tags import without_tags
from formtalk.languages.catalogue import _

FORMATS = {"image/jpeg": "JPEG", "image/png": "PNG", "image/gif": "GIF", "image/webp": "WEBP"}
"""What can be decoded. HEIC can't: no decoder of it has a permissive licence."""

_QUALITY = 85
_END = b"\xff\xd9"
# Pillow's own exif_transpose writes the other tags back, and fails on a damaged one.
_TURNS = {
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_270,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_90,
}
_NOT_TAGS = ("icc_profile", "transparency")
_one_at_a_time = threading.Lock()  # a decoded photo takes up to 100 MB


def prepared(content: bytes, media_type: str, longest: int | None = None) -> bytes:
    """In the same format. A HEIC photo only loses its tags, and a PDF or an animated GIF is left as it is."""
    if media_type == "image/heic":
        try:
            return without_tags(content)
        except ValueError:
            raise _unreadable() from None
    if media_type not in FORMATS:
        return content
    picture = upright(content, longest)
    if _is_fit_as_it_is(content, picture.size):
        return content
    picture.save(
        written := BytesIO(),
        FORMATS[media_type],
        quality=_QUALITY,
        **{str(key): one for key, one in picture.info.items()},
    )
    return written.getvalue()


def upright(content: bytes, longest: int | None = None) -> Image.Image:
    """The picture as it was seen, at most `longest` pixels on its longer side."""
    longest = longest or limits.PHOTO_SIDE
    try:
        with _one_at_a_time:
            picture = _opened(content, longest)
            turn = _TURNS.get(picture.getexif().get(ExifTags.Base.Orientation, 1))
            if picture.mode == "I;16":
                picture = picture.point(lambda level: level / 256).convert("L")
            if max(picture.size) > longest and picture.mode in ("1", "P"):
                picture = picture.convert("RGBA")
            picture.thumbnail((longest, longest), Image.Resampling.LANCZOS)
            picture.load()
            picture = picture if turn is None else picture.transpose(turn)
    except Image.DecompressionBombError:
        raise _too_large(limits.PHOTO_PIXELS) from None
    except (OSError, ValueError, SyntaxError, EOFError, struct.error):  # as Pillow's decoders report damage
        raise _unreadable() from None
    picture.info = {key: value for key, value in picture.info.items() if key in _NOT_TAGS}
    return picture


def on_white(picture: Image.Image) -> Image.Image:
    """What is transparent would otherwise count as black."""
    if not picture.has_transparency_data:
        return picture
    return Image.alpha_composite(Image.new("RGBA", picture.size, "white"), picture.convert("RGBA"))


def _opened(content: bytes, longest: int) -> Image.Image:
    """A camera's JPEG can be decoded at a half, a quarter or an eighth of its size, so it may have more pixels."""
    picture = _header(content)
    width, height = picture.size
    scales = picture.format in ("JPEG", "MPO") and not picture.info.get("progressive")
    if width * height > (most := limits.PHOTO_PIXELS if scales else limits.DECODED_PIXELS):
        raise _too_large(most)
    smaller = max(max(width, height) // longest, 2 if width * height > limits.DECODED_PIXELS else 1)
    picture.draft(None, (max(width // smaller, 1), max(height // smaller, 1)))
    return picture


def _is_fit_as_it_is(content: bytes, size: tuple[int, int]) -> bool:
    """Writing a JPEG again would only blur it."""
    given = _header(content)
    if given.format == "GIF":
        return bool(getattr(given, "is_animated", False))
    segments = {name for name, _content in getattr(given, "applist", ())}
    return (
        given.format == "JPEG"
        and given.size == size
        and segments <= {"APP0"}
        and content.find(_END) == len(content) - 2
    )


def _header(content: bytes) -> Image.Image:
    with warnings.catch_warnings(action="ignore", category=Image.DecompressionBombWarning):  # the limits here differ
        return Image.open(BytesIO(content), formats=list(FORMATS.values()))


def _too_large(pixels: int) -> LimitReached:
    words = _(
        "That photo has more than {millions} million pixels. Please send a smaller one.", millions=pixels // 10**6
    )
    return LimitReached(words)


def _unreadable() -> BadFile:
    return BadFile(_("That photo is damaged and can't be read. Please take it again, or choose another."))
