"""Telling those whom an urgent notice names."""

import hashlib
from collections.abc import Iterable

from formtalk.drafts.draft import Notice
from formtalk.forms.urgent import keyed
from formtalk.service.access import Work
from formtalk.store.capture.drafts import StoredDraft
from formtalk.store.delivery import outbox
from formtalk.store.desk import urgent_drafts

EVENT = "draft.urgent"


def alert(work: Work, stored: StoredDraft, notices: Iterable[Notice]) -> None:
    """Each address hears once of each notice of a draft, however often this is called."""
    if mails := _mails(stored, notices):
        urgent_drafts.note_raised(work.connection, stored.id, work.now)
    for name, (address, key) in mails.items():
        entry = keyed(stored.form).get(key)
        data = {"draft": stored.id, "title": stored.form.title, "include": entry.include if entry else ()}
        outbox.add_once(work.connection, name, address, stored.record_id, EVENT, data, work.now)


def hang_from_record(work: Work, stored: StoredDraft, notices: Iterable[Notice]) -> None:
    """Once the draft is saved, so that erasing the record erases its alerts."""
    if stored.record_id and (names := list(_mails(stored, notices))):
        outbox.give_to_record(work.connection, names, stored.record_id)


def _mails(stored: StoredDraft, notices: Iterable[Notice]) -> dict[str, tuple[str, str]]:
    return {
        hashlib.sha256(f"{stored.id} {one.key} {address.lower()}".encode()).hexdigest()[:32]: (address, one.key)
        for one in notices
        for address in one.to
    }
