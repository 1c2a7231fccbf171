"""The barcodes and QR codes in a photo."""

import zxingcpp
from PIL import Image

from formtalk.exchange import photos

_SIDE = 3_000


def codes_in(content: bytes) -> list[str]:
    """As the characters that they spell. Raises `BadFile` or `LimitReached` for a picture that can't be read."""
    picture = photos.on_white(photos.upright(content, _SIDE)).convert("L")
    found = zxingcpp.read_barcodes(picture)
    for tilt in () if found else (30, 60):  # a line of stripes is looked for only across and down
        found += zxingcpp.read_barcodes(picture.rotate(tilt, Image.Resampling.BILINEAR, expand=True, fillcolor=255))
    return list(dict.fromkeys(one.text for one in found if one.text.strip()))
