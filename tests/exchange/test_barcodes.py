import pytest

from formtalk.exchange.barcodes import codes_in
from tests.support.pictures import label, photo


@pytest.mark.parametrize("tilt", [0, 20, 45, 90])
@pytest.mark.parametrize(
    ("kind", "code"),
    [("QRCode", "Pumpe ü-7"), ("DataMatrix", "0042"), ("Code128", "P-0042"), ("EAN13", "5012345678900")],
)
def test_a_code_is_read_however_the_phone_is_held(kind, code, tilt):
    assert codes_in(label(code, kind=kind, tilt=tilt)) == [code]


def test_every_code_in_a_photo_is_found_and_none_is_made_up():
    assert sorted(codes_in(label("A-1", "B-2"))) == ["A-1", "B-2"]
    assert codes_in(photo()) == []
