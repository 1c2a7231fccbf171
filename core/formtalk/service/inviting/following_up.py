"""Who has answered an invitation, and what an admin does about the rest."""

from collections import Counter
from dataclasses import dataclass, replace
from datetime import date

from formtalk.errors import NotFound, Stale
from formtalk.exchange.records_in.invitees import link_heading
from formtalk.exchange.records_out.csv_book import csv_bytes
from formtalk.service.access import UseCases, Work
from formtalk.service.delivery.links import web_address
from formtalk.service.form_titles import titles_of_forms
from formtalk.service.inviting import letters
from formtalk.service.inviting.inviting import Reminders, end_of, own_words, require_mail_server, schedule_reminders
from formtalk.store.building import form_versions
from formtalk.store.capture import drafts
from formtalk.store.desk import removal
from formtalk.store.inviting import invitations, link_keys, lists
from formtalk.store.inviting.invitations import Invitation, PendingMail, Progress
from formtalk.store.inviting.lists import InvitationList


@dataclass(frozen=True)
class Summary:
    list: InvitationList
    title: str
    """The form's."""
    counts: Counter[Progress]
    has_expired: bool


@dataclass(frozen=True)
class Roll:
    summary: Summary
    people: list[Invitation]
    pending: dict[str, PendingMail]
    """By invitation."""
    unmailed: int
    """How many could be sent their first mail now. The next counts those who could be sent any."""
    remindable: int


class FollowingUp(UseCases):
    def lists(self) -> list[Summary]:
        with self._admin(self._reading()) as work:
            counts, titles = invitations.counts(work.connection), titles_of_forms(work, self.site.catalog)
            by_list: dict[int, Counter[Progress]] = {}
            for (list_id, progress), number in counts.items():
                by_list.setdefault(list_id, Counter())[progress] = number
            return [
                Summary(one, titles[one.form_id], by_list.get(one.id, Counter()), one.expires_at <= work.now)
                for one in lists.newest_first(work.connection)
            ]

    def roll(self, list_id: int) -> Roll:
        with self._reading() as work:
            found = _list(work, list_id, lock=False)
            people, title = invitations.of_list(work.connection, list_id), titles_of_forms(work, self.site.catalog)
            counts = Counter(one.progress for one in people)
            summary = Summary(found, title[found.form_id], counts, found.expires_at <= work.now)
            mails = [number for *_, number in invitations.to_mail(work.connection, list_id)]
            return Roll(
                summary, people, invitations.pending_mails(work.connection, list_id), mails.count(0), len(mails)
            )

    def links_csv(self, list_id: int, *, only_unfinished: bool = False) -> bytes:
        address = web_address(self.site)
        with self._writing() as work:
            found, signer = _list(work, list_id), link_keys.signer(work.connection)
            people = invitations.of_list(work.connection, list_id)
            people = [one for one in people if not (only_unfinished and one.progress == "finished")]
            work.audit("invitation_links_downloaded", found.form_id, f"list {list_id}, {len(people):,} of them")
            heading = link_heading(form_versions.get(work.connection, found.form_version_id))
        rows = ([*one.cells, signer.link(address, "invite", one.id)] for one in people)
        return csv_bytes([[*found.headings, heading], *rows])

    def link(self, invitation_id: str) -> str:
        address = web_address(self.site)
        with self._writing() as work:
            _audit(work, "invitation_link_shown", *_person(work, invitation_id))
            return link_keys.signer(work.connection).link(address, "invite", invitation_id)

    def send(self, list_id: int, message: str | None = None) -> int:
        """Mail those who have had no mail yet, and count them. `message` is for the list's later mails too."""
        with self._writing() as work:
            found = _list(work, list_id)
            if message is not None:
                lists.change(work.connection, list_id, message=own_words(message))
            return self._mail(work, found, "invitations_mailed", unmailed=True)

    def remind(self, list_id: int, only: str | None = None) -> int:
        """Mail all who have not finished, or `only` one of them, unless their mail has been stopped."""
        with self._writing() as work:
            return self._mail(work, _list(work, list_id), "invitations_reminded", only=only)

    def schedule(self, list_id: int, reminders: Reminders) -> None:
        with self._writing() as work:
            found = _list(work, list_id)
            require_mail_server(self.site.settings)
            schedule_reminders(work, found, reminders)

    def stop_mail(self, list_id: int) -> int:
        """End the schedule, and take back the mails that have not gone yet. Says how many those were."""
        with self._writing() as work:
            found = _list(work, list_id)
            letters.schedule(work.connection, found, found.remind_days, 0, work.now)
            work.audit("invitation_mail_stopped", found.form_id, f"list {list_id}")
            return invitations.drop_waiting_mails(work.connection, list_id=list_id)

    def set_stopped(self, invitation_id: str, stopped: bool) -> None:
        """For one person. If they asked for it themselves, only they can take it back."""
        with self._writing() as work:
            person, its_list = _person(work, invitation_id)
            if person.stopped_by == "invitee":
                raise Stale("They have asked for no more mail. Only they can change that, by the link in their mail.")
            invitations.change(work.connection, person.id, stopped_by="admin" if stopped else None)
            if stopped:
                invitations.drop_waiting_mails(work.connection, id=person.id)
            _audit(work, "invitation_mail_stopped" if stopped else "invitation_mail_resumed", person, its_list)

    def set_last_day(self, list_id: int, day: date) -> None:
        """It also brings expired links back."""
        with self._writing() as work:
            found = replace(_list(work, list_id), last_day=day, expires_at=end_of(day, work.now, self.actor.zone))
            too_late = found.remind_at is not None and found.remind_at >= found.expires_at
            ended = {"remind_at": None, "reminders_left": 0} if too_late else {}
            lists.change(work.connection, list_id, last_day=day, expires_at=found.expires_at, **ended)
            invitations.move_expiry(work.connection, list_id, found.expires_at)
            work.audit("invitations_expiry_changed", found.form_id, f"list {list_id}, until {day}")

    def withdraw(self, invitation_id: str) -> bool:
        """The link stops working, and nothing of the person is kept: no row, no draft and no mail.

        False if the database file has yet to be cleared of their traces.
        """
        with self._writing() as work:
            person, its_list = _person(work, invitation_id)
            stored = drafts.get(work.connection, person.draft_id, lock=True) if person.draft_id else None
            if stored and stored.draft.stage == "saved":
                raise Stale("They have finished. To remove their invitation, erase their record.")
            invitations.remove(work.connection, id=person.id)
            _audit(work, "invitation_withdrawn", person, its_list)
        return removal.scrub(self.site.database)

    def delete(self, list_id: int) -> bool:
        """Withdraw them all, and forget who was invited. The records that were made stay."""
        with self._writing() as work:
            found = _list(work, list_id)
            invitations.remove(work.connection, list_id=list_id)
            lists.remove(work.connection, list_id)
            work.audit("invitations_deleted", found.form_id, f"list {list_id}")
        return removal.scrub(self.site.database)

    def _mail(
        self, work: Work, to: InvitationList, action: str, only: str | None = None, unmailed: bool = False
    ) -> int:
        require_mail_server(self.site.settings)
        self.site.catalog.require_open(to.form_id)
        if to.expires_at <= work.now:
            raise Stale("These links have expired. Give them a later last day first.")
        people = invitations.to_mail(work.connection, to.id, only=only, unmailed=unmailed)
        if number := letters.queue(work.connection, people, work.now):
            work.audit(action, to.form_id, f"list {to.id}, {number:,} by mail")
        return number


def _list(work: Work, list_id: int, *, lock: bool = True) -> InvitationList:
    work.require_admin()
    if (found := lists.get(work.connection, list_id, lock=lock)) is None:
        raise NotFound("There is no such list of invitations.")
    return found


def _person(work: Work, invitation_id: str) -> tuple[Invitation, InvitationList]:
    work.require_admin()
    if (person := invitations.get(work.connection, invitation_id, lock=True)) is None:
        raise NotFound("That invitation has been withdrawn.")
    return person, _list(work, person.list_id, lock=False)


def _audit(work: Work, action: str, person: Invitation, its_list: InvitationList) -> None:
    """By row, never by address: the log outlives an erasure."""
    work.audit(action, its_list.form_id, f"list {its_list.id}, row {person.row}")
