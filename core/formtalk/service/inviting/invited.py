"""What an invited person can do with their links: open their own draft, and stop the mail. They need no account."""

from dataclasses import dataclass
from typing import Literal

from formtalk.drafts.known_answers import from_invitation
from formtalk.errors import BadInput, NotFound
from formtalk.forms.definition import Form
from formtalk.forms.translations import language_for
from formtalk.languages.catalogue import _
from formtalk.service.access import Work
from formtalk.service.capture import urgent_alerts
from formtalk.service.capture.drafting import DraftUseCases, Reader
from formtalk.service.capture.engines import engine_for
from formtalk.store.building import form_versions
from formtalk.store.capture import drafts, keys, messages
from formtalk.store.capture.drafts import StoredDraft
from formtalk.store.capture.messages import StoredMessage
from formtalk.store.inviting import invitations, link_keys, lists
from formtalk.store.inviting.invitations import Invitation
from formtalk.store.inviting.link_keys import Purpose
from formtalk.store.inviting.lists import InvitationList
from formtalk.store.people import audit

State = Literal["new", "open", "finished", "expired", "closed"]


@dataclass(frozen=True)
class Welcome:
    state: State
    """It is new until the person has agreed to a notice or taken a turn, and again once they have cancelled."""
    form: Form
    language: str | None
    draft_id: str | None
    is_stopped: bool


class Invited(DraftUseCases):
    def look(self, key: str, purpose: Purpose = "invite") -> Welcome:
        """It changes nothing."""
        with self._reading() as work:
            return self._welcome(work, *_behind(work, purpose, key))

    def reader(self, key: str) -> Reader:
        with self._reading() as work:
            return self._reader(work, self.site.catalog.form(_behind(work, "invite", key)[1].form_id))

    def open(self, key: str, *, consent: bool = False, language: str | None = None) -> str:
        """The id of the person's one draft, which is made if need be. The link's key is the draft's key."""
        with self._writing() as work:
            person, its_list = _behind(work, "invite", key, lock=True)
            welcome = self._welcome(work, person, its_list, lock=True)
            if welcome.state == "open" and person.draft_id:
                return person.draft_id
            if welcome.state != "new":
                raise NotFound(why_not(welcome))
            form, context = welcome.form, self.context_for(welcome.form)
            if form.consent and not consent:
                raise BadInput(_("“{title}” needs your agreement to its notice before it starts.", title=form.title))
            # A mail scanner may have opened it, in its own language. The id stays, for a tab that is open on it.
            earlier = drafts.get(work.connection, person.draft_id) if person.draft_id else None
            draft_id = earlier.id if earlier and earlier.draft.is_open and earlier.form == form else drafts.new_id()
            if earlier:
                drafts.discard(work.connection, earlier.id)
            listed_under = form_versions.get(work.connection, its_list.form_version_id)
            known = from_invitation(form, listed_under, person.known, context)
            turn = engine_for(form, context).start(
                language=language_for(form, language or person.language), known=known
            )
            stored = StoredDraft(form, turn.draft, work.now, draft_id, consented_at=work.now if form.consent else None)
            drafts.create(work.connection, stored)
            urgent_alerts.alert(work, stored, stored.draft.urgent)
            messages.add(work.connection, stored, StoredMessage("assistant", turn.reply, work.now))
            keys.grant_draft(work.connection, key, stored.id, its_list.expires_at)
            invitations.change(work.connection, person.id, draft_id=stored.id)
            return stored.id

    def set_stopped(self, key: str, stopped: bool) -> None:
        """With the key from the mail's second link. It holds for all the form's invitations to their address."""
        with self._writing() as work:
            person, its_list = _behind(work, "stop", key)
            if stopped != (person.stopped_by == "invitee"):
                for one in invitations.with_address(work.connection, its_list.form_id, person.address or ""):
                    invitations.change(work.connection, one, stopped_by="invitee" if stopped else None)
                    if stopped:
                        invitations.drop_waiting_mails(work.connection, id=one)
                action = "invitation_mail_stopped" if stopped else "invitation_mail_resumed"
                told = f"list {its_list.id}, row {person.row}"
                audit.add(work.connection, work.now, "(invitee)", action, its_list.form_id, told)

    def _welcome(self, work: Work, person: Invitation, its_list: InvitationList, lock: bool = False) -> Welcome:
        catalog = self.site.catalog
        form = catalog.form(its_list.form_id)
        stored = drafts.get(work.connection, person.draft_id, lock=lock) if person.draft_id else None
        state: State = "closed" if form.id in catalog.closed else "new"
        if stored and stored.draft.stage == "saved":
            state = "finished"
        elif its_list.expires_at <= work.now:
            state = "expired"
        elif stored and stored.draft.is_open:
            has_agreed = stored.consented_at and state == "new" and stored.whole_form.digest == form.digest
            state = "open" if has_agreed or not self._is_untouched(work, stored) else state
        language = stored.draft.language if stored and (stored.sequence or stored.consented_at) else person.language
        return Welcome(state, form, language, person.draft_id, person.stopped_by == "invitee")


def why_not(welcome: Welcome) -> str:
    if welcome.state == "finished":
        return _("Your answers have been saved. Thank you! There is nothing more to do.")
    if welcome.state == "expired":
        return _("This invitation has expired. If you would still like to answer, ask whoever sent it.")
    return _("This form is closed, and takes no new answers.")


def _behind(work: Work, purpose: Purpose, key: str, *, lock: bool = False) -> tuple[Invitation, InvitationList]:
    if (invitation_id := link_keys.signer(work.connection).id_behind(purpose, key)) is None:
        raise NotFound(_("This link isn't complete. Copy the whole of it from your invitation, and try again."))
    person = invitations.get(work.connection, invitation_id, lock=lock)
    if person is None or (its_list := lists.get(work.connection, person.list_id)) is None:
        raise NotFound(_("This invitation has been withdrawn."))
    return person, its_list
