"""Attaching a file to a draft, and opening one. A file has no address: every opening is checked."""

import secrets
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import takewhile
from pathlib import Path, PureWindowsPath

import filetype

from formtalk import limits
from formtalk.dialogue.actions import Fill
from formtalk.dialogue.turn import Turn
from formtalk.drafts.answers import Entry
from formtalk.drafts.draft import Draft
from formtalk.drafts.sheet import Slot
from formtalk.drafts.tools import AttachFile, ClearField, SetField
from formtalk.errors import BadFile, BadInput, LimitReached, NotFound
from formtalk.exchange import photos
from formtalk.forms.definition import Field
from formtalk.forms.field_types.attachments import (
    attachment_token,
    attachment_value,
    attachments_in,
    needs_upload,
    too_many_files,
    typed_name,
    typed_signature,
)
from formtalk.languages.catalogue import _
from formtalk.service.access import Work
from formtalk.service.capture.allowances import why_no_room
from formtalk.service.capture.chat import Chat, already_closed
from formtalk.service.capture.drafting import DraftUseCases
from formtalk.settings import Settings
from formtalk.store.capture import drafts, files
from formtalk.store.capture.drafts import StoredDraft
from formtalk.store.capture.files import StoredFile
from formtalk.store.desk import records
from formtalk.text import quoted, shortened, storable

EXTENSIONS = {
    "image/jpeg": ("jpg", "jpeg"),
    "image/png": ("png",),
    "image/gif": ("gif",),
    "image/webp": ("webp",),
    "image/heic": ("heic",),
    "application/pdf": ("pdf",),
}
"""What is accepted, by its content. None of these can carry a script into a page, as SVG and HTML can."""


class Attachments(DraftUseCases):
    def attach(self, draft_id: str, path: str, name: str, content: bytes, *, in_a_row: bool = False) -> Turn:
        return self.attach_all(draft_id, path, [(name, content)], in_a_row=in_a_row)

    def attach_all(
        self, draft_id: str, path: str, uploads: Sequence[tuple[str, bytes]], *, in_a_row: bool = False
    ) -> Turn:
        """Each name and content, as one step. If one is refused, none is attached."""
        media_types = [media_type_of(name, content) for name, content in uploads]
        stored, slot = self._file_slot(draft_id, path)
        kept = attachments_in(slot.value) if slot.field.type == "files" else []
        if len(kept) + len(uploads) > slot.field.most_files:
            raise LimitReached(too_many_files(slot.field))
        ready = [prepared(slot.field, *upload, kind) for upload, kind in zip(uploads, media_types, strict=True)]
        with self._reading() as work:
            new = [
                StoredFile(secrets.token_hex(16), draft_id, name, kind, work.now, data) for name, kind, data in ready
            ]
            # Asked again when the file is stored. Asking now too spares a refused file a turn, and its model call.
            staying = _tokens(entry for other, entry in stored.draft.answers.entries.items() if kept or other != path)
            freed = sum(size for one, size in files.sizes(work.connection, draft_id).items() if one not in staying)
            require_room(work, self.site.settings, draft_id, sum(len(file.content) for file in new) - freed)
        calls = [AttachFile(field=path, value=attachment_value(file.token, file.name)) for file in new]
        said = _("Attached {name}", name=", ".join(file.name for file in new))
        chat = Attaching(self.site, self.actor, new=new)
        if in_a_row:
            return chat.act(draft_id, Fill(calls))
        return chat.edit(draft_id, calls, said=_("Signed") if slot.field.type == "signature" else said)

    def sign(self, draft_id: str, path: str, name: str) -> Turn:
        """With a typed name, for someone who can't draw."""
        if (field := self._file_slot(draft_id, path)[1].field).type != "signature":
            raise BadInput(needs_upload(field))
        call = AttachFile(field=path, value=typed_signature(name))
        return Chat(self.site, self.actor).edit(draft_id, [call], said=_("Signed"))

    def detach(self, draft_id: str, path: str, value: str) -> Turn:
        """One of several. The others are read afresh, since another device may have added to them."""
        staying = [one for one in attachments_in(self._file_slot(draft_id, path)[1].value) if one != value]
        call = SetField(field=path, value=staying) if staying else ClearField(field=path)
        return Chat(self.site, self.actor).edit(draft_id, [call])

    def _file_slot(self, draft_id: str, path: str) -> tuple[StoredDraft, Slot]:
        with self._reading() as work:
            stored = self._draft(work, draft_id)[0]
        if not stored.draft.is_open:
            raise already_closed(stored.draft)
        slot = self._sheet(stored).slots.get(path)
        if slot is None or not slot.field.is_file:
            raise BadInput(_("{label} doesn't take a file.", label=quoted(slot.label if slot else path)))
        return stored, slot

    def open(self, value: str) -> StoredFile:
        """The file that one of a field's `attachments_in` names. A typed signature opens as the name, in plain text."""
        with self._reading() as work:
            if name := typed_name(storable(value)):
                return StoredFile(attachment_token(value), "", "signature.txt", "text/plain", work.now, name.encode())
            file = files.get(work.connection, storable(attachment_token(value)))
            if file is None or not self._may_open(work, file):
                raise NotFound(_("There is no such file, or it isn't yours to see."))
            return file

    def _may_open(self, work: Work, file: StoredFile) -> bool:
        stored = drafts.get(work.connection, file.draft_id)
        saved = stored and stored.draft.stage == "saved"
        record = records.get(work.connection, stored.record_id or 0) if stored and saved else None
        if record and (work.may_review(record.form_id) or work.is_respondent(record)):
            return True
        try:
            return bool(self._draft(work, file.draft_id))
        except NotFound:
            return False


@dataclass(frozen=True, kw_only=True)
class Attaching(Chat):
    """Stores a file in the transaction of the turn that takes it, so that one which is refused leaves nothing."""

    new: Sequence[StoredFile]

    def _store(self, work: Work, stored: StoredDraft, turn: Turn) -> None:
        taken = in_use(turn.draft)
        if new := [file for file in self.new if file.token in taken]:
            files.take_turn(work.connection)
            settings, size = self.site.settings, sum(len(file.content) for file in new)
            if why_no_room(work, settings, stored.id, size):
                turn = replace(turn, draft=_without_replaced_files(work, stored.id, turn.draft))
                require_room(work, settings, stored.id, size)
            for file in new:
                files.add(work.connection, file)
        super()._store(work, stored, turn)


def read_upload(path: Path) -> tuple[str, bytes]:
    """A file of this machine, for the doors that run on it. No more is read than it takes to refuse a large one."""
    try:
        with path.open("rb") as file:
            return path.name, file.read(limits.ATTACHMENT_BYTES + 1)
    except OSError as error:
        raise BadFile(f"{path}: {error.strerror}") from None


def _without_replaced_files(work: Work, draft_id: str, draft: Draft) -> Draft:
    """They were kept for undo, which now stops short of the steps that would bring one back."""
    dropped = files.sizes(work.connection, draft_id).keys() - in_use(draft)
    files.keep_only(work.connection, draft_id, in_use(draft))
    undoable = takewhile(lambda step: not dropped & _tokens(change.before for change in step), reversed(draft.steps))
    return draft.but(steps=tuple(undoable)[::-1])


def in_use(draft: Draft) -> set[str]:
    """The tokens of its files: those of its answers, and those that are on offer."""
    return _tokens(draft.answers.entries.values()) | {attachment_token(one.file) for one in draft.documents if one.file}


def _tokens(entries: Iterable[Entry | None]) -> set[str]:
    return {attachment_token(value) for one in entries if one for value in attachments_in(one.value)}


def require_room(work: Work, settings: Settings, draft_id: str, more: int) -> None:
    if refusal := why_no_room(work, settings, draft_id, more):
        raise LimitReached(refusal)


def media_type_of(name: str, content: bytes) -> str:
    if len(content) > limits.ATTACHMENT_BYTES:
        raise LimitReached(_("An attachment can be at most {most} MB.", most=limits.ATTACHMENT_BYTES // 1_000_000))
    media_type = filetype.guess_mime(content)
    if media_type not in EXTENSIONS:
        raise BadFile(_("{given} isn't a photo (JPEG, PNG, GIF, WebP or HEIC) or a PDF.", given=quoted(name)))
    return str(media_type)


def prepared(field: Field, name: str, content: bytes, media_type: str) -> tuple[str, str, bytes]:
    name = _safe_name(name, media_type)
    if field.type == "signature" and media_type not in photos.FORMATS:
        raise BadFile(_("A signature has to be a picture, such as a PNG or a JPEG."))
    try:
        return name, media_type, photos.prepared(content, media_type, field.photo_size)
    except (BadFile, LimitReached) as error:
        raise type(error)(f"{name}: {error}") from None


def _safe_name(name: str, media_type: str) -> str:
    """Without folders, and ending as its content says, so that a download opens as what it is."""
    given = PureWindowsPath("".join(filter(str.isprintable, name)))
    extension = given.suffix[1:] if given.suffix[1:].lower() in EXTENSIONS[media_type] else EXTENSIONS[media_type][0]
    return f"{shortened(given.stem, 100) or 'file'}.{extension}"
