"""What a record's PDF holds, as a reader of the file finds it."""

from dataclasses import replace

import pypdfium2 as pdfium
import pytest
from sqlalchemy import update

from formtalk.drafts.tools import AddItem, ItemValue, MarkField
from formtalk.errors import BadFile, BadInput, LimitReached, NotFound
from formtalk.exchange.records_out.pdf import typesetting
from formtalk.service.access import OPERATOR
from formtalk.service.copies.printing import Printing
from formtalk.service.desk.exporting import Exporting
from formtalk.service.site import Site
from formtalk.store.desk.browsing import Selection
from formtalk.store.tables import audit_log, files
from tests.support.inviting import with_forms
from tests.support.pictures import photo
from tests.support.printing import SURVEY, drawing, need_noto, pages_of, pictures_in, survey, text_of
from tests.support.sites import edit_record

pytestmark = pytest.mark.sqlite

ALL = Selection("survey")


def fault(what, cost=1):
    return AddItem(field="faults", values=[ItemValue(field="what", value=what), ItemValue(field="cost", value=cost)])


def own(site, actor, record, language=None):
    return Printing(site, actor).own_copy(record.reference, language).content


def test_a_copy_holds_the_answers_under_their_labels_with_the_logo_photos_and_signature(site, ada, tmp_path):
    (tmp_path / "logo.png").write_bytes(drawing())
    site.settings = site.settings.model_copy(update={"logo": str(tmp_path / "logo.png")})
    values = {"email": "ada.augusta.king.lovelace@example.org", "position": {"latitude": 51.5, "longitude": -0.12}}
    calls = [MarkField(field="age", mark="declined"), fault("Slate", 40), fault("Gutter", 12.5)]
    attached = [("photos", "north.jpg", photo(turned=6)), ("signature", "signed.png", drawing())]
    record = survey(site, ada, values, calls, attached)
    made = Printing(site, replace(ada, timezone="Europe/London")).own_copy(record.reference)
    assert made.name == f"survey-{record.reference}.pdf"
    for expected in (
        f"Acme Roofing Roof survey Reference {record.reference} Version 1 Status Submitted",
        "First saved 15 Jul 2026, 11:00 BST Version of the form file-",
        "Who Surveyor Ada Lovelace Email ada.augusta.king.lovelace@example.org Age Declined",
        "Findings Notes — Position 51.5, -0.12",
        "Faults: 2 items Item 1 What Slate Cost 40 Item 2 What Gutter Cost 12.5",
        "Proof Photos north.jpg",
        "Signature Signed",
    ):
        assert expected in text_of(made.content)
    logo, upright_photo, signature = pictures_in(made.content)
    assert (logo[0] > logo[1], upright_photo, signature) == (True, (300, 400), (300, 100))


def test_a_copy_is_in_the_respondents_language_and_the_desks_in_english(site, ada):
    record = survey(site, ada, calls=[MarkField(field="age", mark="unknown")])
    spanish = text_of(own(site, ada, record, "es"))
    assert all(words in spanish for words in ("Inspección del tejado", "Inspectora Ada Lovelace", "Página 1 de 1"))
    assert "Not known" not in spanish
    assert "Surveyor Ada Lovelace" in text_of(Printing(site, OPERATOR).desk_copy(record.reference).content)
    with site.database.reading() as connection:
        assert connection.execute(audit_log.select()).all()[-1].detail == "version 1, as PDF"


def test_a_record_keeps_the_labels_of_its_own_version_of_the_form(site, ada, tmp_path):
    record = survey(site, ada)
    edit_record(site, OPERATOR, record.reference, {"age": 36})
    with_forms(tmp_path, SURVEY.replace("label: Surveyor", "label: Inspector of roofs"))
    text = text_of(own(Site(site.settings, site.now), ada, record))
    assert "Surveyor Ada Lovelace" in text and "Inspector" not in text
    assert "Version 2" in text and "This version saved 15 Jul 2026" in text and "Age 36" in text


def test_long_answers_and_many_items_run_over_numbered_pages_and_stay_on_the_paper(site, ada):
    need_noto()
    words = [f"word{number}" for number in range(900)]
    values = {"notes": " ".join([*words, "W" * 300, "ก" * 200, "ขิ" * 150, "ក្ស" * 90, "王" * 200, "ぁ" * 90])}
    record = survey(site, ada, values, [fault(f"Slate{number}") for number in range(40)])
    pages = pages_of(content := own(site, ada, record))
    assert len(pages) > 4
    for number, page in enumerate(pages, 1):
        assert record.reference in page and f"Page {number} of {len(pages)}" in page
    found = " ".join(pages).split()
    assert [one for one in found if one.startswith("word")] == words
    assert [one for one in found if one.startswith("Slate")] == [f"Slate{number}" for number in range(40)]
    assert ["".join(found).count(letter) for letter in "กข王ぁ"] == [200, 150, 200, 90]
    for page in pdfium.PdfDocument(content):
        assert max(one.get_bounds()[2] for one in page.get_objects()) < page.get_width() - 50


def test_names_in_many_scripts_are_drawn_and_markup_stays_text(site, ada):
    need_noto()
    copied = [
        "Nguyễn Żółć",
        "Ελένη",
        "Дмитрий",
        "שרה",
        "محمد",
        "लक्ष्मी",
        "ஸ்ரீநிவாசன்",
        "สมชาย",
        "王小明",
        "さくら",
        "김민준",
    ]
    markup = '#read("record.typ") *bold* $x$ <a> @b // "quoted" -- ~ \\n {page}'
    others = "রবীন্দ্রনাথ శ్రీనివాస్ ગાંધી ਸਿੰਘ សុខ မောင် ተስፋዬ Արամ ნინო 👍"
    content = own(site, ada, survey(site, ada, {"notes": "\n".join([*copied, markup, others])}))
    assert [name for name in [*copied, markup] if name not in text_of(content)] == []
    assert "[U+" not in text_of(content) and "square brackets" not in text_of(content)


def test_arabic_is_joined_and_runs_from_the_right(site, ada):
    need_noto()
    page = pdfium.PdfDocument(own(site, ada, survey(site, ada, {"notes": "لمس 7\nل م س"})))[0].get_textpage()
    boxes = {}
    for index in range(page.count_chars()):
        boxes.setdefault(page.get_text_range(index, 1), []).append(page.get_charbox(index))
    (first, alone), (last, _) = (sorted(boxes[letter], key=lambda box: -box[3]) for letter in "لس")
    assert first[0] > last[0]
    assert first[2] - first[0] < (alone[2] - alone[0]) * 0.7


def test_a_character_that_no_font_has_is_written_as_its_code(site, ada):
    text = text_of(own(site, ada, survey(site, ada, {"notes": "Bo\ue123 Pe\U000e0fffep \U0003ffff"})))
    assert "Bo[U+E123]" in text and "[U+3FFFF]" in text
    assert "A code in square brackets stands for a character that could not be printed." in text


def test_a_file_that_is_damaged_gone_or_no_picture_is_named(site, ada):
    attached = [("photos", "plan.pdf", b"%PDF-1.4\n%%EOF\n"), ("photos", "cut.jpg", photo())]
    attached += [("photos", "gone.jpg", photo((20, 10))), ("photos", "fine.png", photo((30, 20), "PNG"))]
    record = survey(site, ada, files=attached)
    with site.database.writing() as connection:
        connection.execute(update(files).filter_by(name="cut.jpg").values(content=photo()[:900]))
        connection.execute(files.delete().filter_by(name="gone.jpg"))
    content, kept = own(site, ada, record), "This file can't be shown here. It is kept with the record."
    assert f"plan.pdf {kept} cut.jpg {kept} gone.jpg This file is not kept with the record." in text_of(content)
    assert pictures_in(content) == [(30, 20)]


@pytest.mark.parametrize("rows_a_batch", [1_500, 1])
def test_an_export_starts_each_record_on_a_new_page(site, ada, tmp_path, monkeypatch, rows_a_batch):
    need_noto()
    monkeypatch.setattr(typesetting, "_ROWS_A_BATCH", rows_a_batch)
    people = [{"name": "Ada"}, {"name": "王小明", "notes": "A line.\n" * 60}, {"name": "Cy"}]
    first, second, third = (survey(site, ada, values).reference for values in people)
    assert Exporting(site, OPERATOR).to_file(ALL, tmp_path / "all.PDF", timezone="Asia/Tokyo").records == 3
    expected = [(first, "Ada", 1, 1), (second, "王小明", 1, 2), (second, "A line.", 2, 2), (third, "Cy", 1, 1)]
    for page, (reference, words, number, of) in zip(
        pages_of((tmp_path / "all.PDF").read_bytes()), expected, strict=True
    ):
        assert reference in page and words in page and f"Page {number} of {of}" in page
        assert ("19:00 JST" in page) == (number == 1)


def test_an_export_says_what_it_cannot_do_and_leaves_the_old_file(site, ada, tmp_path, monkeypatch):
    exporting, out = Exporting(site, OPERATOR), tmp_path / "all.pdf"
    assert exporting.to_file(ALL, out).records == 0 and "There are no records." in text_of(before := out.read_bytes())
    survey(site, ada), survey(site, ada)
    with pytest.raises(NotFound):
        exporting.to_file(Selection("survy"), out)
    with pytest.raises(BadInput, match="evidence or history"):
        exporting.to_file(ALL, out, history=True)
    monkeypatch.setattr("formtalk.limits.PDF_RECORDS", 1)
    with pytest.raises(LimitReached, match="formtalk export"):
        exporting.download(ALL, "pdf")
    monkeypatch.setattr(typesetting, "_SECONDS_A_BATCH", 0.001)
    with pytest.raises(BadFile, match="couldn't be made"):
        exporting.to_file(ALL, out)
    assert out.read_bytes() == before
