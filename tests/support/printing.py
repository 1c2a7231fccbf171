"""A form with something of everything, and what a PDF of it holds."""

from datetime import timedelta
from io import BytesIO

import pypdfium2 as pdfium
import typst
from PIL import Image, ImageDraw

from formtalk.service.capture.attachments import Attachments
from formtalk.service.capture.drafting import Drafting
from formtalk.service.copies.mailing import Mailing
from formtalk.store.delivery import copy_mails
from tests.support.needs import absent
from tests.support.sites import confirm, filled_draft

SURVEY = """
id: survey
title: Roof survey
mail_copy: true
translations: {es: {title: Inspección del tejado}}
fields:
  - {name: name, label: Surveyor, required: true, section: Who, translations: {es: {label: Inspectora}}}
  - {name: email, type: email}
  - {name: age, type: integer}
  - {name: notes, type: long_text, section: Findings}
  - {name: position, type: location}
  - name: faults
    type: list
    fields: [{name: what}, {name: cost, type: number}]
  - {name: photos, type: files, section: Proof}
  - {name: signature, type: signature}
"""


def need_noto():
    if not {"Noto Sans", "Noto Sans CJK SC", "Noto Color Emoji"} <= set(typst.Fonts().families()):
        absent("The fonts of packages.txt are not installed")


def survey(site, actor, values=(), calls=(), files=(), form="survey"):
    """A saved record. Each of `files` is a field, a name and the bytes."""
    draft_id = filled_draft(site, actor, form, {"name": "Ada Lovelace", **dict(values)}, calls)
    for file in files:
        Attachments(site, actor).attach(draft_id, *file)
    turn = confirm(site, actor, draft_id)
    assert turn.draft.stage == "saved", turn.reply
    return Drafting(site, actor).view(draft_id).record


def mailed_key(site, actor, reference):
    """The key in the link of a copy's mail, which is queued and not sent."""
    Mailing(site, actor).send(reference, "someone@example.org")
    with site.database.reading() as connection:
        return copy_mails.key_for(connection, copy_mails.since(connection, site.now() - timedelta(days=1))[-1].id)


def drawing(ink="navy", size=(300, 100)):
    """A PNG of a line on nothing, as a signature or a logo."""
    picture = Image.new("RGBA", size)
    ImageDraw.Draw(picture).line([(10, 80), (60, 10), (90, 90), (150, 30), (290, 60)], ink, 8)
    picture.save(written := BytesIO(), "PNG")
    return written.getvalue()


def pages_of(content):
    """Each page's text, with single spaces."""
    return [" ".join(page.get_textpage().get_text_bounded().split()) for page in pdfium.PdfDocument(content)]


def text_of(content):
    return " ".join(pages_of(content))


def pictures_in(content):
    """The size of each, in pixels."""
    pages = list(pdfium.PdfDocument(content))
    return [one.get_px_size() for page in pages for one in page.get_objects([pdfium.raw.FPDF_PAGEOBJ_IMAGE])]
