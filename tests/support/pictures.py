"""Photos as phones make them."""

from io import BytesIO

import zxingcpp
from PIL import ExifTags, Image


def photo(size=(400, 300), kind="JPEG", turned=1):
    """Red on its left half as stored, and tagged with a place."""
    picture, tags = Image.new("RGB", size, "blue"), Image.Exif()
    picture.paste("red", (0, 0, size[0] // 2, size[1]))
    tags[ExifTags.Base.Orientation], tags[ExifTags.Base.Make] = turned, "SecretPhone"
    tags[ExifTags.IFD.GPSInfo] = {ExifTags.GPS.GPSLatitude: (51.0, 30.0, 2.0), ExifTags.GPS.GPSLatitudeRef: "N"}
    picture.save(written := BytesIO(), kind, exif=tags, xmp=b"<x>SecretPlace</x>", comment="SecretWords")
    return written.getvalue()


def label(*codes, kind="QRCode", tilt=0):
    """A photo of barcodes, side by side."""
    picture = Image.new("L", (1280, 720), 230)
    for place, code in enumerate(codes):
        drawn = zxingcpp.create_barcode(code, getattr(zxingcpp.BarcodeFormat, kind)).to_image(scale=4)
        picture.paste(Image.fromarray(drawn), (150 + 550 * place, 250))
    picture.rotate(tilt, Image.Resampling.BICUBIC, expand=True, fillcolor=230).convert("RGB").save(
        written := BytesIO(), "JPEG"
    )
    return written.getvalue()
