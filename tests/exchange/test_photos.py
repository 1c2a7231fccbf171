import struct
from contextlib import suppress
from io import BytesIO
from itertools import product

import pytest
from PIL import Image, ImageOps

from formtalk.errors import BadFile, LimitReached
from formtalk.exchange.photos import prepared
from tests.support.pictures import photo


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP"])
def test_a_photo_is_turned_upright_shrunk_and_loses_its_tags(kind):
    content = prepared(photo((1600, 1200), kind, turned=6), f"image/{kind.lower()}", 400)
    picture = Image.open(BytesIO(content))
    assert (picture.format, picture.size, dict(picture.getexif())) == (kind, (300, 400), {})
    assert picture.getpixel((150, 20))[0] > 200 > picture.getpixel((150, 380))[0]
    assert b"Secret" not in content


def test_a_small_photo_is_not_enlarged_and_one_with_no_tags_is_kept_as_it_is():
    Image.effect_noise((40, 30), 50).save(plain := BytesIO(), "JPEG")
    assert prepared(plain.getvalue(), "image/jpeg") == plain.getvalue()
    assert Image.open(BytesIO(prepared(photo(), "image/jpeg"))).size == (400, 300)


@pytest.mark.parametrize("side", [6_000, 11_000, 20_000])
@pytest.mark.filterwarnings("error")
def test_a_small_file_of_very_many_pixels_is_refused(side):
    Image.new("1", (side, side)).save(written := BytesIO(), "PNG", compress_level=1)
    with pytest.raises(LimitReached, match="million pixels"):
        prepared(written.getvalue(), "image/png")


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP", "GIF"])
def test_a_photo_that_was_cut_short_is_refused(kind):
    content = photo(kind=kind)
    for length in (12, len(content) // 2):
        with pytest.raises(BadFile, match="damaged"):
            prepared(content[:length], f"image/{kind.lower()}")


def box(kind, content):
    return struct.pack(">I", len(content) + 8) + kind + content


def test_a_heic_photo_loses_its_tags_and_keeps_its_picture():
    picture, tags = b"the picture", b"\0\0\0\0MM\0*SecretPlace, SecretPhone"
    head = box(b"ftyp", b"heic\0\0\0\0mif1heic") + box(b"mdat", picture + tags)
    items = [(1, b"hvc1", picture), (2, b"Exif", tags)]
    kinds = b"".join(box(b"infe", struct.pack(">B3xHH", 2, number, 0) + kind) for number, kind, _ in items)
    places = b"".join(struct.pack(">HHHII", number, 0, 1, head.index(part), len(part)) for number, _, part in items)
    meta = box(b"iinf", struct.pack(">4xH", 2) + kinds) + box(b"iloc", struct.pack(">4xBBH", 0x44, 0, 2) + places)
    content = head + box(b"meta", bytes(4) + meta)
    kept = prepared(content, "image/heic")
    assert len(kept) == len(content) and picture in kept and b"Secret" not in kept
    with pytest.raises(BadFile):
        prepared(content[:-5], "image/heic")


@pytest.mark.parametrize("turned", range(1, 9))
def test_every_way_of_holding_the_phone_comes_out_as_a_viewer_shows_it(turned):
    Image.effect_noise((40, 30), 90).save(
        written := BytesIO(), "PNG", exif=Image.open(BytesIO(photo(turned=turned))).getexif()
    )
    kept = Image.open(BytesIO(prepared(written.getvalue(), "image/png")))
    assert kept.tobytes() == ImageOps.exif_transpose(Image.open(written)).tobytes()


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP", "GIF"])
@pytest.mark.filterwarnings("ignore")
def test_damage_anywhere_is_passed_over_or_refused_in_words(kind):
    content = photo((60, 40), kind, turned=6)
    for place, byte in product(range(12, min(len(content), 200)), (2, 255)):
        with suppress(BadFile, LimitReached):
            assert b"SecretPhone" not in prepared(
                content[:place] + bytes([byte]) + content[place + 1 :], f"image/{kind.lower()}", 30
            )


def test_a_scan_with_sixteen_bits_keeps_its_grey():
    Image.new("I;16", (900, 700), 128 * 256).save(written := BytesIO(), "PNG")
    assert Image.open(BytesIO(prepared(written.getvalue(), "image/png", 100))).getpixel((5, 5)) == 128
