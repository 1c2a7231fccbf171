"""The organisation's logo and colour, made fit to show whatever the operator gave."""

import binascii
import colorsys
import re
from base64 import b64decode
from dataclasses import dataclass, field
from functools import lru_cache
from io import BytesIO
from pathlib import Path

from formtalk.errors import BadSettings, FormtalkError
from formtalk.settings import Settings

_LOGO_PIXELS = (720, 180)
_WHITE, _LIGHT_PANEL, _DARK_PAGE, _DARK_PANEL = "#ffffff", "#f3f6f5", "#111716", "#1c2523"
_FOR_TEXT, _FOR_SHAPES = 4.5, 3.0
"""The least contrast that WCAG's level AA allows."""
_PALE = 225


@dataclass(frozen=True)
class Accent:
    on_light: str = "#0f766e"
    """Text on a light page or on paper, and a button under white text."""
    on_dark: str = "#5eead4"
    """Text on a dark page."""
    fill_on_dark: str = "#0d8478"
    """A button under white text, on a dark page."""


@dataclass(frozen=True)
class Brand:
    name: str = ""
    accent: Accent = Accent()
    logo: bytes = field(default=b"", repr=False)
    """A PNG with nothing transparent in it."""
    logo_trouble: str = ""
    """Why there is none. A logo that has gone missing must not keep anyone from a form."""


def brand_of(settings: Settings) -> Brand:
    return _brand(settings.organisation, settings.accent, settings.logo)


@lru_cache(maxsize=4)
def _brand(name: str, colour: str | None, logo: str | None) -> Brand:
    accent = accent_from(colour) if colour else Accent()
    try:
        return Brand(name, accent, _prepared(_read(logo)) if logo else b"")
    except BadSettings as error:
        return Brand(name, accent, logo_trouble=f"FORMTALK_LOGO {error}")


def accent_from(colour: str) -> Accent:
    """Each shade keeps the hue, and is only as much darker or lighter as it has to be."""
    return Accent(
        on_light=_nearest(colour, {_LIGHT_PANEL: _FOR_TEXT}),
        on_dark=_nearest(colour, {_DARK_PANEL: _FOR_TEXT}),
        fill_on_dark=_nearest(colour, {_WHITE: _FOR_TEXT, _DARK_PAGE: _FOR_SHAPES}),
    )


def contrast(one: str, other: str) -> float:
    darker, lighter = sorted(map(_luminance, (one, other)))
    return (lighter + 0.05) / (darker + 0.05)


def _nearest(colour: str, against: dict[str, float]) -> str:
    hue, lightness, saturation = colorsys.rgb_to_hls(*_channels(colour))
    levels = sorted([lightness, *(step / 255 for step in range(256))], key=lambda level: abs(level - lightness))
    shades = (colorsys.hls_to_rgb(hue, level, saturation) for level in levels)
    written = ("#" + bytes(round(part * 255) for part in shade).hex() for shade in shades)
    return next(one for one in written if all(contrast(one, other) >= least for other, least in against.items()))


def _channels(colour: str) -> list[float]:
    return [part / 255 for part in bytes.fromhex(colour[1:])]


def _luminance(colour: str) -> float:
    red, green, blue = (one / 12.92 if one <= 0.04045 else ((one + 0.055) / 1.055) ** 2.4 for one in _channels(colour))
    return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)


def _read(given: str) -> bytes:
    if re.match("https?://", given):
        raise BadSettings("is a web address. Save the picture as a file, and name that.")
    try:
        if given.startswith("data:"):
            return b64decode("".join(given.partition(";base64,")[2].split()), validate=True)
        return Path(given).expanduser().read_bytes()
    except binascii.Error:
        raise BadSettings("starts with data:, but what follows is not Base64.") from None
    except OSError as error:
        raise BadSettings(f"names a file that can't be read: {error.strerror}.") from None


def _prepared(content: bytes) -> bytes:
    """On a plate of its own, so that it shows on light and dark pages alike. A white logo gets a dark plate."""
    from PIL import Image, ImageOps, ImageStat

    from formtalk.exchange.photos import upright

    try:
        is_svg = content.removeprefix(b"\xef\xbb\xbf").lstrip().startswith(b"<")
        picture = upright(_drawn(content) if is_svg else content).convert("RGBA")
    except (FormtalkError, RuntimeError):
        raise BadSettings("is not a PNG, JPEG, GIF, WebP or SVG picture that can be read.") from None
    picture = picture.crop(picture.getbbox())
    picture.thumbnail(_LOGO_PIXELS, Image.Resampling.LANCZOS)
    inked = ImageStat.Stat(picture.convert("L"), picture.getchannel("A"))
    is_white = 0 < inked.count[0] < picture.width * picture.height and inked.mean[0] > _PALE
    plate = _DARK_PANEL if is_white else _WHITE
    plated = Image.alpha_composite(Image.new("RGBA", picture.size, plate), picture).convert("RGB")
    ImageOps.expand(plated, picture.height // 10, plate).save(written := BytesIO(), "PNG")
    return written.getvalue()


def _drawn(svg: bytes) -> bytes:
    import typst

    page = "#set page(width: auto, height: auto, margin: 0pt, fill: none)\n"
    picture = f'#image(bytes(({",".join(map(str, svg))},)), format: "svg", height: {_LOGO_PIXELS[1]}pt)'
    drawn = typst.compile((page + picture).encode(), format="png", ppi=144)
    assert isinstance(drawn, bytes)
    return drawn
