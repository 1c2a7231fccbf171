"""A letter is drawn or written as its code, whichever fonts the machine has."""

from functools import partial

import pytest
import typst

from formtalk.exchange.records_out.pdf.fonts import SAMPLES, Fonts
from formtalk.places import APP_DIR
from formtalk.service.operations import doctor
from tests.support.printing import need_noto

NO_FONTS = partial(typst.Fonts, include_system_fonts=False)
ODD = [
    "e\u0e31",
    "王\u094d",
    "1\ufe0f\u20e3",
    "👩🏽\u200d🚒",
    "🇧🇷",
    "Zoe\u0308",
    "بـــب",
    "ཀུན",
    "ᏣᎳᎩ",
    "𠮷",
    "a" + "\u0301" * 40,
]


@pytest.mark.parametrize("book", [typst.Fonts, NO_FONTS])
def test_no_fitted_text_has_a_missing_glyph(book):
    fonts = Fonts(book())
    text = fonts.fit(" ".join([*SAMPLES.values(), *ODD]))
    page = '#text(font: sys.inputs.fonts.split(","), fallback: false, sys.inputs.text)'
    given = {"fonts": ",".join(fonts.families), "text": text}
    strictly = partial(typst.compile, page.encode(), font_paths=fonts.book, pdf_standards="a-2b")
    assert strictly(sys_inputs=given).startswith(b"%PDF")
    with pytest.raises(typst.TypstError, match="could not be displayed"):
        strictly(sys_inputs=given | {"text": "\U0003fff0"})


def test_a_machine_with_no_fonts_prints_european_names_and_writes_codes_for_chinese():
    fonts = Fonts(NO_FONTS())
    assert fonts.fit(names := "Nguyễn Żółć, Ελένη, Дмитрий, שרה, محمد") == names and not fonts.wrote_codes
    assert fonts.fit("Li 王") == "Li [U+738B]" and fonts.wrote_codes


def test_each_script_takes_its_own_noto_font_and_an_accent_that_fits_no_font_is_a_code():
    need_noto()
    fonts = Fonts(typst.Fonts())
    assert fonts.fit("Ada محـمد؟ 王。 สมชาย e\u0e31") == "Ada محـمد؟ 王。 สมชาย e[U+0E31]"
    assert fonts.families == ["Noto Sans", "Noto Sans Arabic", "Noto Sans CJK SC", "Noto Sans Thai"]
    assert doctor._fonts().text.startswith("There are fonts for Latin")


def test_the_doctor_names_the_packages_that_docker_and_community_cloud_install(monkeypatch):
    monkeypatch.setattr(typst, "Fonts", NO_FONTS)
    told, packages = doctor._fonts().text, " ".join((APP_DIR / "packages.txt").read_text().split())
    assert all(script in told for script in ("Devanagari", "Thai", "Chinese")) and "Greek" not in told
    for text in (told, (APP_DIR / "Dockerfile").read_text(), (APP_DIR / "docs/pdf.md").read_text()):
        assert packages in text
