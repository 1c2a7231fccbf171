"""What a record's pages say, in the language being spoken."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from datetime import date, datetime, tzinfo
from io import BytesIO
from typing import Literal

from babel.dates import format_datetime

from formtalk.drafts.answers import item_of
from formtalk.drafts.sheet import Sheet, Slot
from formtalk.errors import FormtalkError
from formtalk.exchange.photos import on_white, upright
from formtalk.forms.field_types.attachments import attachment_name, attachments_in, typed_name
from formtalk.languages.catalogue import _, spoken
from formtalk.text import shortened

_PHOTO_PIXELS = 1_400
_NO_ANSWER = "—"


@dataclass(frozen=True)
class Printed:
    """One version of a record, as it goes on paper."""

    sheet: Sheet
    reference: str
    version: int
    status: str
    """In words. Nothing for a version that is no longer the newest."""
    form_version: str
    created_at: datetime
    saved_at: datetime
    consented_at: datetime | None
    zone: tzinfo
    read_file: Callable[[str], bytes | None]
    """The bytes behind a file field's value."""
    assignee: str | None = None
    due_on: date | None = None


@dataclass(frozen=True)
class Picture:
    name: str
    width: int
    height: int
    is_signature: bool
    content: bytes = field(repr=False)


@dataclass(frozen=True)
class Row:
    kind: Literal["section", "list", "item", "answer"]
    label: str
    depth: int = 0
    text: str = ""
    is_blank: bool = False
    """Whether the text stands for no value."""
    note: str = ""
    picture: Picture | None = None


@dataclass(frozen=True)
class Contents:
    title: str
    facts: list[tuple[str, str]] = field(default_factory=list)
    rows: list[Row] = field(default_factory=list)
    footer: str = ""


def contents_of(record: Printed) -> Contents:
    title, version = record.sheet.form.title, str(record.version)
    facts = [
        (_("Reference"), record.reference),
        (_("Version"), version),
        (_("Status"), record.status),
        (_("Assignee"), record.assignee or ""),
        (_("Due date"), record.due_on.isoformat() if record.due_on else ""),
        (_("First saved"), written_at(record.created_at, record.zone)),
        (_("This version saved"), written_at(record.saved_at, record.zone) if record.version > 1 else ""),
        (_("Consent given"), written_at(record.consented_at, record.zone) if record.consented_at else ""),
        (_("Version of the form"), record.form_version),
    ]
    # The title goes last: its own direction must not reorder the reference.
    footer = _("Reference {reference} · version {version}", reference=record.reference, version=version)
    footer += f" · \u2068{shortened(' '.join(title.split()), 50)}\u2069"
    return Contents(title, [fact for fact in facts if fact[1]], list(_rows(record)), footer)


def written_at(moment: datetime, zone: tzinfo) -> str:
    written = format_datetime(moment, _("d MMM y, HH:mm"), zone, spoken().locale)
    return f"{written} {moment.astimezone(zone).tzname()}"


def _rows(record: Printed) -> Iterator[Row]:
    """What staff wrote comes last, so that it never stands above the respondent's signature."""
    sheet, section, item = record.sheet, "", ""
    for slot in sorted(sheet.rows.values(), key=lambda slot: slot.field.staff):
        depth, heading = slot.path.count("["), _("For staff") if slot.field.staff else slot.section
        if heading != section and (section := heading):
            yield Row("section", section)
        if item_of(slot.path) != item and (item := item_of(slot.path)):
            yield Row("item", slot.item_name, depth)
        if slot.items:
            yield Row("list", _("{label}: {value}", label=slot.field.label, value=sheet.shown(slot)), depth)
        elif slot.field.is_file and (files := [one for one in attachments_in(slot.value) if not typed_name(one)]):
            for number, value in enumerate(files):
                yield _file_row(record, slot, value, "" if number else slot.field.label, depth)
        else:
            shown = sheet.shown(slot) or _NO_ANSWER
            yield Row("answer", slot.field.label, depth, shown, slot.value is None, _source(slot))


def _source(slot: Slot) -> str:
    """Only where the words are not the person's own."""
    sources = {"inferred": _("Inferred by the model"), "composed": _("Composed by the model")}
    return sources.get(slot.entry.evidence.source, "") if slot.entry else ""


def _file_row(record: Printed, slot: Slot, value: str, label: str, depth: int) -> Row:
    name, is_signature = attachment_name(value), slot.field.type == "signature"
    if (content := record.read_file(value)) is None:
        return Row("answer", label, depth, name, note=_("This file is not kept with the record."))
    try:
        shown = on_white(upright(content, _PHOTO_PIXELS)).convert("RGB")
    except FormtalkError:
        return Row("answer", label, depth, name, note=_("This file can't be shown here. It is kept with the record."))
    shown.save(written := BytesIO(), "PNG" if is_signature else "JPEG", quality=82, icc_profile=None)
    picture = Picture(name, shown.width, shown.height, is_signature, written.getvalue())
    return Row("answer", label, depth, note=record.sheet.shown(slot) if is_signature else name, picture=picture)
