"""A conversation on standard input and output."""

import shlex
from contextlib import suppress
from pathlib import Path
from typing import TextIO

from formtalk.dialogue.actions import Stay
from formtalk.dialogue.wording import with_review
from formtalk.errors import BadFile, BadInput, LimitReached, NotAllowed, StoreUnavailable
from formtalk.forms.definition import Form
from formtalk.forms.translations import in_language, language_for, spoken_in
from formtalk.languages.catalogue import _, speaking
from formtalk.languages.patterns import unaccented
from formtalk.service.access import Actor
from formtalk.service.capture.attachments import Attachments, read_upload
from formtalk.service.capture.drafting import Drafting, DraftView
from formtalk.service.capture.requests import Opened, Option, Reply, Requests
from formtalk.service.capture.uploads.documents import Documents, takes_documents
from formtalk.service.site import Site
from formtalk.text import storable


class Terminal:
    def __init__(
        self, site: Site, actor: Actor, lines: TextIO, max_rounds: int | None = None, language: str | None = None
    ) -> None:
        self._drafting, self._lines = Drafting(site, actor), lines
        self._chat = Requests(site, actor, max_rounds=max_rounds, patient=True)
        self._attachments, self._documents = Attachments(site, actor), Documents(site, actor)
        self._offered: tuple[Option, ...] = ()
        self._language = language
        self._reviewed: tuple[str, int] | None = None

    def run(self, form_id: str) -> None:
        draft_id = self._open(Opened(form_id, self._drafting.in_progress(form_id)))
        if draft_id is None:
            return
        self._chat.continue_in(draft_id, self._language)
        view = self._show(draft_id)
        while view.stored.draft.is_open:
            self._language = view.stored.draft.language
            with speaking(view.stored.language):
                if (line := self._read()) is None:
                    _write(_("Not saved: the input ended before you confirmed."))
                    return
                try:
                    view = self._take(view, line)
                except (BadFile, BadInput, LimitReached, NotAllowed, StoreUnavailable) as error:
                    _write(str(error))

    def _take(self, view: DraftView, line: str) -> DraftView:
        question = view.stored.draft.question
        slot = view.sheet.slots.get(question.paths[0]) if question and question.paths else None
        is_signing = slot and slot.field.type == "signature"
        if takes_documents(self._documents.site, view.stored.form) and not is_signing and (paths := _files_named(line)):
            self._documents.read(view.stored.id, list(map(read_upload, paths)))
            return self._show(view.stored.id)
        if slot and slot.field.is_file and (paths := _files_named(line)):
            self._attachments.attach_all(view.stored.id, slot.path, list(map(read_upload, paths)))
            return self._show(view.stored.id)
        routed, self._offered = self._chat.send(line, view.stored.id, view.stored.draft.revision, self._offered), ()
        shown = self._show((isinstance(routed, Opened) and self._open(routed)) or view.stored.id)
        if isinstance(routed, Reply) and routed.text:
            self._ask(routed)
        return shown

    def _ask(self, reply: Reply) -> None:
        self._offered = reply.options
        _write("\n".join([reply.text, *(f"{n}. {one.label}" for n, one in enumerate(reply.options, 1))]).strip())

    def _open(self, opened: Opened) -> str | None:
        if opened.draft_id:
            return opened.draft_id
        language = language_for(form := self._drafting.form(opened.form_id), self._language)
        with speaking(spoken_in(form, language)):
            if not self._agrees(in_language(form, language)):
                _write(_("Without your agreement the form can't start. Nothing was stored."))
                return None
        draft_id = self._drafting.start(opened.form_id, consent=True, language=language)
        if opened.message:
            self._chat.post(draft_id, opened.message)
        return draft_id

    def _agrees(self, form: Form) -> bool:
        if form.notice:
            _write(form.notice)
        if not form.consent:
            return True
        _write(_("{consent} (yes or no)", consent=form.consent_words))
        reply = unaccented((self._read() or "").casefold().strip("¡.! "))
        return reply in ("y", "yes", "agree", "ok", *(unaccented(one.casefold()) for one in (_("Yes"), _("I agree"))))

    def _show(self, draft_id: str) -> DraftView:
        self._chat.answer(draft_id)
        view = self._drafting.view(draft_id, last_messages=1)
        draft, (last,) = view.stored.draft, view.messages
        if last.is_held and draft.is_open and not view.stored.conflicts:
            self._chat.act(draft_id, Stay(last.text, ""))
            return self._show(draft_id)
        with speaking(view.stored.language):
            self._tell(view)
        return view

    def _tell(self, view: DraftView) -> None:
        draft_id, draft, last = view.stored.id, view.stored.draft, view.messages[-1]
        text = last.text
        if draft.stage == "reviewing" and self._reviewed != (draft_id, draft.revision):
            self._reviewed, text = (draft_id, draft.revision), with_review(text, view.sheet)
        if last.usage.failure:
            _write(_("(Part of this turn was done without the model. {failure})", failure=last.usage.failure))
        if last.aside:
            _write(_("(From the model) {aside}", aside=last.aside))
        for urgent in (one for one in view.urgent if one not in text):
            _write(f"(!) {urgent}")
        _write(text)
        if ways_out := self._chat.ways_out(draft_id):
            self._ask(ways_out)
        if draft.stage == "saved" and view.sheet.form.after_save and not view.base:
            _write(view.sheet.form.after_save)
        if onward := view.redirect:
            _write(_("Continue to {site}", site=onward))

    def _read(self) -> str | None:
        while True:
            if self._lines.isatty():
                print("> ", end="", flush=True)
            if not (line := self._lines.readline()):
                return None
            if line.strip():
                return line.strip()


def _files_named(line: str) -> list[Path]:
    """One path as it is typed, or several as a terminal writes files that are dropped on it."""
    for split in (str.splitlines, shlex.split):
        with suppress(ValueError, OSError, RuntimeError):  # an apostrophe, a sentence too long for a name, "~nobody"
            if all(map(Path.is_file, paths := [Path(name).expanduser() for name in split(line)])):
                return paths
    return []


def _write(text: str) -> None:
    print(storable(text), end="\n\n", flush=True)
