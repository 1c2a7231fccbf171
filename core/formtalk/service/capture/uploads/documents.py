"""Filling in from documents. They are read with no transaction open, and stored with the turn that offers them."""

import secrets
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal

from formtalk import limits
from formtalk.dialogue.actions import Hand
from formtalk.dialogue.engine import Engine, usage_of
from formtalk.dialogue.turn import Turn
from formtalk.documents.finding import file_field, receiving_list
from formtalk.drafts.documents import Document
from formtalk.drafts.draft import Draft
from formtalk.errors import BadFile, BadInput, LimitReached
from formtalk.exchange.documents import recognition
from formtalk.forms.definition import Field, Form
from formtalk.forms.field_types.attachments import attachment_value
from formtalk.languages.catalogue import _, speaking
from formtalk.model.assistant import Consultation
from formtalk.service.capture import attachments
from formtalk.service.capture.allowances import model_calls_left
from formtalk.service.capture.chat import already_closed
from formtalk.service.capture.drafting import WITH_MODEL, DraftUseCases, DraftView
from formtalk.service.capture.uploads.document_reading import DocumentReader
from formtalk.service.desk.meaning_search import allows_models
from formtalk.service.people.token_holders import require_scope
from formtalk.service.site import Site
from formtalk.store.capture import files
from formtalk.store.capture.files import StoredFile

ReadBy = Literal["model", "recognition", "text"]


def read_by(site: Site, view: DraftView) -> ReadBy | None:
    """The most that would be used on a document for this draft. None if its form takes none."""
    if not takes_documents(site, view.stored.form):
        return None
    if view.reader in WITH_MODEL:
        return "model"
    return "recognition" if recognition.is_installed(_recogniser(site, view.stored.form)) else "text"


def takes_documents(site: Site, form: Form) -> bool:
    """Turning it off takes effect on drafts of the form's earlier versions too."""
    return form.documents and site.catalog.forms.get(form.id, form).documents


class Documents(DraftUseCases):
    def read(self, draft_id: str, uploads: Sequence[tuple[str, bytes]]) -> Turn:
        """Each name and content. One that is no photo or PDF is left out with a word; if all are, that is an error."""
        require_scope(self.actor, "fill")
        with self._reading() as work:
            stored = self._draft(work, draft_id)[0]
            with_model = self._reader(work, stored.form, draft_id) in WITH_MODEL
            most_calls = model_calls_left(work, self.site.settings, [draft_id]) if with_model else 0
            now = work.now
        assistant = self.site.assistant if with_model else None
        consultation, sheet = Consultation(assistant) if assistant else None, self._sheet(stored)
        reader = DocumentReader(
            sheet.form, sheet.context, consultation, most_calls, _recogniser(self.site, stored.form)
        )
        with speaking(stored.language):
            _require_taken(self.site, stored.form, stored.draft, len(uploads))
            if self.actor.paced:
                for _upload in uploads:
                    self.site.message_rate.admit(str(stored.user_id or stored.conversation_id), now)
            ready = _prepared(uploads, stored.form, reader.notes)
            said = _("Attached {names}", names=", ".join(one.name for one in ready))
            with self._reading() as work:
                sizes = [len(one.kept) for one in ready]
                known = files.digests(work.connection, draft_id, attachments.in_use(stored.draft), sizes)
                ready = _unseen(ready, known, reader.notes)
                attachments.require_room(work, self.site.settings, draft_id, sum(len(one.kept) for one in ready))
            new = [StoredFile(secrets.token_hex(16), draft_id, f.name, f.media_type, now, f.kept) for f in ready]
            documents = [
                Document(
                    name=one.name,
                    file=attachment_value(file.token, one.name),
                    finds=reader.read(one.name, one.given, one.media_type),
                )
                for one, file in zip(ready, new, strict=True)
            ]

        def step(engine: Engine, draft: Draft) -> Turn:
            turn = engine.act(draft, Hand(documents, "\n".join(reader.notes)))
            return replace(turn, usage=turn.usage + usage_of(consultation))

        return attachments.Attaching(self.site, self.actor, new=new)._by_hand(draft_id, step, said)


@dataclass(frozen=True)
class _Ready:
    name: str
    media_type: str
    given: bytes
    kept: bytes
    """As it is stored, which may be too small to read."""


def _prepared(uploads: Sequence[tuple[str, bytes]], form: Form, notes: list[str]) -> list[_Ready]:
    field = file_field(receiving_list(form) or form) or Field(name="document", type="file", label="Document")
    ready, refusals = [], []
    for given_name, content in uploads:
        try:
            name, media_type, kept = attachments.prepared(
                field, given_name, content, attachments.media_type_of(given_name, content)
            )
        except (BadFile, LimitReached) as error:
            refusals.append(error)
        else:
            ready.append(_Ready(name, media_type, content, kept))
    if not ready:
        raise type(refusals[0])(" ".join([*map(str, refusals), _("You can also type the details.")]))
    notes += map(str, refusals)
    return ready


def _unseen(ready: Sequence[_Ready], known: set[str], notes: list[str]) -> list[_Ready]:
    """The same receipt twice would be claimed twice."""
    new = []
    for one in ready:
        if (digest := files.digest(one.kept)) in known:
            notes.append(_("You have already given me “{name}”.", name=one.name))
        else:
            known.add(digest)
            new.append(one)
    return new


def _require_taken(site: Site, form: Form, draft: Draft, count: int) -> None:
    if not draft.is_open:
        raise already_closed(draft)
    if not (count and takes_documents(site, form)):
        raise BadInput(_("This form isn't filled in from documents."))
    if len(draft.documents) + count > limits.DOCUMENTS_AT_ONCE:
        raise LimitReached(
            _(
                "I can take {most} documents at a time. Send the others once these are in.",
                most=limits.DOCUMENTS_AT_ONCE,
            )
        )


def _recogniser(site: Site, form: Form) -> str:
    """Tesseract is a model too, though a local one."""
    return site.settings.text_recognition if allows_models(site, form) else "off"
