from base64 import encodebytes
from io import BytesIO
from itertools import product

import pytest
from PIL import Image

from formtalk.errors import BadSettings
from formtalk.exchange.branding import accent_from, brand_of, contrast
from formtalk.service.operations.doctor import examine
from formtalk.settings import Settings, load_settings
from tests.support.pictures import photo
from tests.support.printing import drawing

SVG = b'<?xml version="1.0"?><svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 8 4">'
SVG += b'<path d="M0 0h8v4H0z" fill="red"/></svg>'


def logo_from(content):
    given = f"data:image/png;base64,{encodebytes(content).decode()}"
    return Image.open(BytesIO(brand_of(Settings(logo=given)).logo))


def test_any_colour_gives_readable_shades():
    assert (contrast("#000000", "#ffffff"), round(contrast("#767676", "#ffffff"), 2)) == (21, 4.54)
    for channels in product((0, 90, 170, 255), repeat=3):
        accent = accent_from("#" + bytes(channels).hex())
        assert min(contrast(accent.on_light, page) for page in ("#ffffff", "#f3f6f5")) >= 4.5
        assert min(contrast(accent.on_dark, page) for page in ("#111716", "#1c2523")) >= 4.5
        assert contrast(accent.fill_on_dark, "#ffffff") >= 4.5 and contrast(accent.fill_on_dark, "#111716") >= 3


def test_a_colour_that_is_readable_is_kept_however_it_is_written(tmp_path):
    for written in ("#AA0033", "aa0033", '"#a03"'):
        (tmp_path / ".env").write_text(f"FORMTALK_ACCENT={written}\n")
        assert brand_of(load_settings()).accent.on_light == "#aa0033"
    (tmp_path / ".env").write_text("FORMTALK_ACCENT=red;}body{\n")
    with pytest.raises(BadSettings, match="FORMTALK_ACCENT: must be a colour"):
        load_settings()


def test_a_logo_is_shrunk_and_gets_a_plate_that_it_shows_on():
    assert logo_from(photo((3000, 3000))).height < 250
    assert logo_from(drawing("navy")).getpixel((0, 0)) == (255, 255, 255)
    assert max(logo_from(drawing("white")).getpixel((0, 0))) < 50
    drawn = logo_from(SVG)
    assert drawn.getpixel((drawn.width // 2, drawn.height // 2)) == (255, 0, 0)


@pytest.mark.parametrize(
    ("given", "cause"),
    [
        ("absent.png", "No such file"),
        ("https://example.org/logo.png", "web address"),
        ("data:image/png;base64,@@", "not Base64"),
        ("data:image/png;base64,AAAA", "not a PNG"),
        ("data:image/svg+xml;base64,PHN2Zw==", "not a PNG"),
    ],
)
def test_a_logo_that_cannot_be_read_is_left_out_and_the_doctor_says_why(given, cause):
    settings = Settings(logo=given, organisation="Acme")
    assert (brand_of(settings).name, brand_of(settings).logo) == ("Acme", b"")
    (finding,) = (one for one in examine(settings) if one.subject == "Logo")
    assert not finding.ok and cause in finding.text
