"""What goes into a record's activity. The audit log notes each, without its words, which may hold an answer."""

from typing import Literal

from formtalk.drafts.answers import field_at
from formtalk.forms.definition import Form
from formtalk.service.access import Work
from formtalk.service.following import handing
from formtalk.store.desk import comments, records
from formtalk.store.desk.records import CLOSED, Record, Status
from formtalk.text import quoted


def set_status(work: Work, record: Record, status: Status, note: str = "") -> None:
    records.set_status(work.connection, [record.id], status, work.now)
    comments.add(work.connection, [record.id], "decision", work.name, note, work.now, status=status)
    if record.status in CLOSED and status not in CLOSED:
        handing.on_reopening(work, record)
    if record.status != status:
        work.audit("status_changed", record.reference, f"{record.status} to {status}, version {record.version}")
    else:
        work.audit("note_sent", record.reference)


def add_query_or_reply(
    work: Work, record: Record, kind: Literal["query", "reply"], form: Form, path: str, text: str
) -> None:
    comments.add(work.connection, [record.id], kind, work.name, text, work.now, path=path)
    field = field_at(form, path)
    work.audit(f"{kind}_sent", record.reference, f"about {quoted(field.label if field else path)}")
