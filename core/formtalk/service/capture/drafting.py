"""Opening drafts, finding them again, and looking at them."""

from dataclasses import dataclass, replace
from datetime import timedelta
from typing import Literal

from formtalk.dialogue.turn import Turn
from formtalk.dialogue.urgent import notices
from formtalk.drafts.answers import Change, differences
from formtalk.drafts.carrying import in_names_of, to_other_form
from formtalk.drafts.known_answers import Settings, from_link, link_mark
from formtalk.drafts.sheet import Sheet
from formtalk.drafts.staff_answers import without_staff
from formtalk.errors import BadInput, NotFound, SignInNeeded, Stale
from formtalk.forms.definition import Form
from formtalk.forms.redirect import address_for
from formtalk.forms.translations import context_in, in_language, language_for
from formtalk.languages.catalogue import _, speaking
from formtalk.service.access import UseCases, Work, new_key
from formtalk.service.capture import urgent_alerts
from formtalk.service.capture.allowances import has_model_calls
from formtalk.service.capture.editing import opening, require_editor, why_not_editable
from formtalk.service.capture.engines import engine_for
from formtalk.store.building import form_versions
from formtalk.store.capture import drafts, files, keys, messages
from formtalk.store.capture.drafts import StoredDraft
from formtalk.store.capture.messages import StoredMessage
from formtalk.store.desk import records
from formtalk.store.desk.records import Record, Version
from formtalk.store.inviting import invitations

HANDOVER_HOURS = 24

Reader = Literal["model", "paused", "retrying", "no_model", "model_off", "budget_spent"]
WITH_MODEL = ("model", "paused", "retrying")
"""A turn gets the model during an outage too, since it is a turn that finds the model back."""


@dataclass(frozen=True)
class DraftView:
    stored: StoredDraft
    sheet: Sheet
    messages: list[StoredMessage]
    reader: Reader
    record: Record | None = None
    base: Sheet | None = None
    """The version being re-edited."""
    key: str | None = None
    """What a guest keeps to come back: to the draft while it is open, then to the record."""

    @property
    def waiting(self) -> bool:
        return any(message.waiting for message in self.messages)

    @property
    def urgent(self) -> tuple[str, ...]:
        """What has to stay in view."""
        waiting = (one.message.text for one in self.messages if one.waiting)
        return notices.in_view(self.stored.draft, self.stored.form, waiting)

    @property
    def redirect(self) -> str:
        """Where to go on to, if anywhere, once a new record is saved."""
        is_new = self.stored.draft.stage == "saved" and self.base is None
        return address_for(self.stored.form.redirect, self.record.reference) if is_new and self.record else ""

    @property
    def edits(self) -> list[Change]:
        return differences(self.base.answers, self.sheet.kept_answers()) if self.base else []


class DraftUseCases(UseCases):
    def _draft(self, work: Work, draft_id: str, *, lock: bool = False) -> tuple[StoredDraft, str | None]:
        """A draft that the actor may use, and the key that lets them, if it takes one."""
        stored = drafts.get(work.connection, draft_id, lock=lock)
        if stored and _is_in_the_bin(work, stored):
            stored = None
        if stored and stored.form.python:
            _catalog = self.site.catalog  # reading the forms folder loads the class afresh, after a restart or an edit
        if stored and stored.by_staff:
            work.require_admin()
        if stored and stored.user_id is not None and stored.user_id == work.user_id:
            return stored, None
        if stored and stored.user_id is None:
            derived = {self.actor.key_for(purpose, draft_id) for purpose in ("draft", "receipt")}
            unlocked = keys.unlocked(work.connection, self.actor.keys | derived, work.now)
            may_see_record = not stored.draft.is_open and stored.record_id
            if key := unlocked.records.get(stored.record_id or 0) if may_see_record else unlocked.drafts.get(draft_id):
                return stored, key
        raise NotFound(_("That draft has been saved, has expired, or isn't yours."))

    def _is_untouched(self, work: Work, stored: StoredDraft) -> bool:
        """A new draft that was only looked at."""
        return not (stored.record_id or stored.sequence or messages.next_waiting(work.connection, stored.id))

    def _sheet(self, stored: StoredDraft) -> Sheet:
        context = context_in(self.context_for(stored.form), stored.form, stored.draft.language)
        with speaking(stored.language):
            return Sheet(stored.shown_form, stored.draft.answers, context)

    def _reader(self, work: Work, form: Form, *draft_ids: str) -> Reader:
        """Turning the model off for a form takes effect on drafts of its earlier versions too."""
        if not self.site.settings.has_model:
            return "no_model"
        if not form.model or not self.site.catalog.forms.get(form.id, form).model:
            return "model_off"
        if not has_model_calls(work, self.site.settings, draft_ids):
            return "budget_spent"
        state = self.site.model_state
        return "model" if state == "working" else state


class Drafting(DraftUseCases):
    def forms(self) -> list[Form]:
        """Those that need a sign-in too, so that a guest can see that they exist."""
        return [form.for_respondent for form in self.site.catalog.listed.values()]

    def form(self, form_id: str, *, to_review: bool = False) -> Form:
        """With `to_review`, the form's reviewers get its staff fields too."""
        with self._reading() as work:
            form = self._form(work, form_id)
            return form if to_review and work.may_review(form_id) else form.for_respondent

    def reader(self, form_id: str) -> Reader:
        with self._reading() as work:
            return self._reader(work, self._form(work, form_id))

    def start(
        self,
        form_id: str,
        *,
        consent: bool = False,
        beside: str | None = None,
        after: str | None = None,
        language: str | None = None,
        link: Settings | None = None,
    ) -> str:
        """The id of a new draft.

        It joins the conversation of the draft `beside`, and takes over answers from the saved draft `after`,
        if that one's form leads on to this.
        """
        self.site.housekeeping.run_if_due()  # for a program of one's own, where no server may be doing it on time
        with self._writing() as work:
            form = self._form(work, form_id)
            self.site.catalog.require_open(form_id)
            if form.consent and not consent:
                raise BadInput(_("“{form}” needs your agreement to its notice before it starts.", form=form.title))
            engine, carried = (
                engine_for(form, self.context_for(form)),
                self._carried(work, form, after) if after else (),
            )
            known = from_link(form, link or {}, engine.context)
            if known.link and any(one.form.id == form_id and one.draft.revision for one in self._open(work)):
                known = replace(known, leaves_another=True)
            turn = engine.start(carried, self._remembered(work, form), language_for(form, language), known)
            stored = StoredDraft(form, turn.draft, work.now, consented_at=work.now if form.consent else None)
            return self._create(work, stored, turn, beside)

    def edit_record(
        self,
        reference: str,
        *,
        by_staff: bool | None = False,
        beside: str | None = None,
        afresh: bool = False,
        seen_version: int | None = None,
    ) -> str:
        """The id of a draft loaded from a record. Unless `afresh`, an edit that was left half done carries on.

        With `by_staff` None, it is the respondent's own edit if it can be, or else an admin's.
        """
        with self._writing() as work:
            found = records.by_reference(work.connection, reference)
            if found and by_staff is None and work.is_admin:
                by_staff = not work.is_respondent(found) or bool(why_not_editable(work, found, self.site.catalog))
                if not (work.is_respondent(found) or found.deleted_at):  # unlike at the desk, no view came before
                    work.audit("record_viewed", found.reference, f"version {found.version}")
            by_staff = bool(by_staff)
            record = require_editor(work, found, self.site.catalog, by_staff=by_staff)
            if seen_version not in (None, record.version):
                raise Stale(f"The record is at version {record.version}, not {seen_version}. Read it again.")
            for stored in [] if afresh else self._open(work):
                if (stored.record_id, stored.by_staff) == (record.id, by_staff) and stored.draft.is_begun:
                    return stored.id
            version = records.version(work.connection, record.id, record.version)
            newest = self.site.catalog.forms.get(record.form_id, version.form)
            form, turn = opening(work, newest, self.context_for(newest), record, version, by_staff=by_staff)
            stored = StoredDraft(form, turn.draft, work.now, record_id=record.id, base_version=record.version)
            return self._create(work, replace(stored, by_staff=by_staff), turn, beside)

    def open_drafts(self) -> list[StoredDraft]:
        """The actor's, the latest first."""
        with self._glancing() as work:
            return self._open(work)

    def in_progress(self, form_id: str, link: Settings | None = None) -> str | None:
        """The draft to carry on with. One that was never used gives way to a newer version of its form.

        A prefilled link carries on only with a draft that began with the same values.
        None means that a new one can be started, so a closed form refuses instead.
        """
        with self._glancing() as work:
            form, catalog = self._form(work, form_id), self.site.catalog
            mark = link_mark(form, link or {})
            for stored in self._open(work):
                if stored.form.id == form_id and stored.record_id is None:
                    unused = self._is_untouched(work, stored)
                    if stored.draft.link != mark and (mark or unused):
                        continue
                    if not unused or (stored.whole_form.digest == form.digest and form_id not in catalog.closed):
                        return stored.id
        catalog.require_open(form_id)
        return None

    def view(self, draft_id: str, last_messages: int = 200) -> DraftView:
        with self._reading() as work:
            try:
                stored, key = self._draft(work, draft_id)
            except NotFound:
                self._ask_to_sign_in(work, draft_id)
                raise
            sheet, connection = self._sheet(stored), work.connection
            record = records.get(connection, stored.record_id) if stored.record_id else None
            base = (
                records.version(connection, record.id, stored.base_version) if record and stored.base_version else None
            )
            return DraftView(
                stored=stored,
                sheet=sheet,
                messages=messages.latest(connection, draft_id, last_messages),
                reader=self._reader(work, stored.form, stored.id),
                record=record and record.for_respondent(form_versions.get(connection, record.form_version_id)),
                base=_as_saved(base, stored, sheet) if base else None,
                key=key,
            )

    def was_saved(self, draft_id: str) -> bool:
        """For a guest's device, whose key went when another one saved. It learns nothing else of the record."""
        with self._reading() as work:
            stored = drafts.get(work.connection, draft_id)
            return stored is not None and stored.user_id is None and stored.draft.stage == "saved"

    def handover_key(self, draft_id: str) -> str | None:
        """A short-lived key for another device. None for a user's draft: there, they sign in."""
        with self._writing() as work:
            stored, _ = self._draft(work, draft_id)
            if stored.user_id is not None or not stored.draft.is_open:
                return None
            key = new_key()
            keys.grant_draft(work.connection, key, draft_id, work.now + timedelta(hours=HANDOVER_HOURS))
            return key

    def take_over(self, key: str) -> str:
        """Exchange a handover key for a lasting one of this visit's own, and give the draft's id."""
        with self._writing() as work:
            for draft_id in keys.unlocked(work.connection, [key], work.now).drafts:
                own = self.actor.key_for("draft", draft_id)
                if not keys.unlocked(work.connection, [own], work.now).drafts:
                    keys.grant_draft(work.connection, own, draft_id)
                return draft_id
        raise NotFound(_("That link has expired, or its form has been saved."))

    def abandon(self, draft_id: str) -> None:
        """Lock a guest's draft for good, as a shared tablet does when its user has walked away.

        An invitation's draft is left as it is, since its person can come back to it by their link.
        """
        with self._writing() as work:
            stored, _ = self._draft(work, draft_id, lock=True)
            if invitations.leads_to(work.connection, stored.id):
                return
            keys.revoke_draft(work.connection, stored.id)
            if stored.user_id is None and stored.draft.is_open:
                files.keep_only(work.connection, stored.id, ())  # nobody can open them again, and they take room

    def _ask_to_sign_in(self, work: Work, draft_id: str) -> None:
        """A link to a user's draft, such as an assistant hands over, may be opened before signing in."""
        if self.actor.sign_in is None and not self.actor.operator:
            stored = drafts.get(work.connection, draft_id)
            if stored and stored.user_id is not None:
                raise SignInNeeded(_("Sign in to open that draft."))

    def _form(self, work: Work, form_id: str) -> Form:
        form = self.site.catalog.form(form_id)
        if form.access == "signed_in" and not self.actor.operator:
            work.require_user()
        return form

    def _carried(self, work: Work, form: Form, after: str) -> list[Change]:
        stored, _ = self._draft(work, after)
        sheet = self._sheet(stored)
        if stored.draft.stage != "saved" or sheet.next_form != form.id:
            raise BadInput(f"That draft doesn't lead on to “{form.title}”.")
        return to_other_form(sheet, form, self.context_for(form), form.for_respondent.fields)

    def _remembered(self, work: Work, form: Form) -> list[Change]:
        fields = [field for field in form.fields if field.remember]
        own = records.newest(work.connection, 1, owner_id=work.user_id, form_id=form.id) if fields and work.user else []
        if not own:
            return []
        last, context = (
            records.version(work.connection, own[0].id, own[0].version).for_respondent,
            self.context_for(form),
        )
        return to_other_form(Sheet(last.form, last.answers, context), form, context, fields)

    def _open(self, work: Work) -> list[StoredDraft]:
        unlocked = keys.unlocked(work.connection, self.actor.keys, work.now)
        found = drafts.open_ones(work.connection, work.user_id, unlocked.drafts)
        return [
            stored for stored in found if (work.is_admin or not stored.by_staff) and not _is_in_the_bin(work, stored)
        ]

    def _create(self, work: Work, stored: StoredDraft, turn: Turn, beside: str | None) -> str:
        conversation_id = self._draft(work, beside)[0].conversation_id if beside else stored.conversation_id
        stored = replace(stored, user_id=work.user_id, conversation_id=conversation_id)
        drafts.create(work.connection, stored)
        urgent_alerts.alert(work, stored, stored.draft.urgent)
        messages.add(work.connection, stored, StoredMessage("assistant", turn.reply, work.now))
        if stored.user_id is None:
            keys.grant_draft(work.connection, self.actor.key_for("draft", stored.id), stored.id)
        return stored.id


def _as_saved(base: Version, stored: StoredDraft, sheet: Sheet) -> Sheet:
    """Worded as the draft's own sheet is, so that the two differ only where the answers do."""
    form, answers = in_names_of(stored.form, base.form.for_respondent, base.for_respondent.answers)
    return Sheet(in_language(form, stored.draft.language), without_staff(stored.whole_form, answers), sheet.context)


def _is_in_the_bin(work: Work, stored: StoredDraft) -> bool:
    """A record's drafts and their transcripts are hidden with it, from all but admins, whose bin it is."""
    record = records.get(work.connection, stored.record_id) if stored.record_id and not work.is_admin else None
    return bool(record and record.deleted_at)
