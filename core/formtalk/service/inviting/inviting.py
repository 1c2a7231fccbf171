"""Inviting the people of a file, for admins: checked first with nothing stored, then stored in one transaction."""

import threading
from collections import Counter
from dataclasses import dataclass, field
from datetime import date, datetime, time, timedelta, tzinfo
from pathlib import PurePath

from formtalk.drafts.answers import Answers, Evidence
from formtalk.drafts.sheet import Sheet
from formtalk.errors import BadInput, LimitReached, Stale
from formtalk.exchange.records_in.invitees import Invitee, link_heading, read_invitees
from formtalk.exchange.records_in.partial_rows import PartialRows
from formtalk.exchange.records_out.csv_book import csv_bytes
from formtalk.forms.context import Context, find_locale
from formtalk.forms.definition import Form
from formtalk.forms.values import display
from formtalk.languages.naming import own_name
from formtalk.service.access import UseCases, Work
from formtalk.service.delivery.links import web_address
from formtalk.service.form_titles import titles_of_forms
from formtalk.service.inviting import letters
from formtalk.settings import Settings
from formtalk.store.building import form_versions
from formtalk.store.inviting import invitations, link_keys, lists
from formtalk.store.inviting.invitations import Invitation
from formtalk.store.inviting.lists import InvitationList
from formtalk.text import counted, listing, quoted, shortened, storable

USUAL_DAYS, MOST_DAYS = 30, 730
MOST_REMINDERS = 10
MESSAGE_CHARACTERS = 2_000


@dataclass(frozen=True)
class Reminders:
    every_days: int
    times: int

    def __post_init__(self) -> None:
        if not (1 <= self.every_days <= MOST_DAYS and 1 <= self.times <= MOST_REMINDERS):
            raise BadInput(f"Reminders go out 1 to {MOST_REMINDERS} times, and 1 to {MOST_DAYS} days apart.")


@dataclass
class Checked:
    """A list that has been checked. Its people can be invited once."""

    form: Form
    context: Context
    name: str
    file: PartialRows
    people: list[Invitee]
    new: list[Invitee]
    """Without those whose row is the same as that of an unexpired invitation, or as one further up."""
    earlier: list[Invitation]
    """The invitations that people of the file have already."""
    again: bool
    """Whoever has finished counts as new."""
    is_used: bool = False
    lock: threading.Lock = field(default_factory=threading.Lock, repr=False)

    @property
    def mails(self) -> int:
        """How many have an address and have had no mail."""
        unmailed = (one for one in self.earlier if not (one.mails or one.stopped_by or one.progress == "finished"))
        return sum(1 for one in self.new if one.address) + sum(1 for _ in unmailed)

    def language_of(self, person: Invitee) -> str:
        return own_name(person.language or self.form.language)

    def known_in_words(self, person: Invitee) -> dict[str, str]:
        """By field name, as the person's draft will show them."""
        values, fields = person.row.values, self.form.by_name
        sheet = Sheet(self.form, Answers.from_values(self.form, values, Evidence(source="invitation")), self.context)
        waiting = {
            name: display(fields[name], values[name], self.context) for name in values if not fields[name].is_list
        }
        shown = waiting | {name: sheet.shown(sheet.rows[name]) for name in values if name in sheet.rows}
        return {name: shortened(text) for name, text in shown.items()}


@dataclass(frozen=True)
class Made:
    list_id: int | None
    """None where everyone was invited already."""
    new: int
    mails: int
    links_csv: bytes = field(repr=False)
    """Every row that was not refused, with its link."""


class Inviting(UseCases):
    def forms(self) -> dict[str, Form]:
        """The open ones, each under a title that no other has."""
        with self._admin(self._reading()) as work:
            catalog = self.site.catalog
            titles = titles_of_forms(work, catalog)
        return {titles[form.id]: form for form in catalog.forms.values() if form.id not in catalog.closed}

    def check(
        self, form_id: str, data: bytes, file_name: str, *, locale: str | None = None, again: bool = False
    ) -> Checked:
        """`locale` says how the file writes dates, numbers and phone numbers, where the file itself leaves doubt."""
        with self._admin(self._reading()) as work:
            already = _standing(work, form_id, again)
            stopped = invitations.stopped_addresses(work.connection, form_id)
        form = self.site.catalog.named(form_id)
        self.site.catalog.require_open(form_id)
        if locale and not find_locale(locale):
            raise BadInput(f"{quoted(locale)} isn't a locale. Give one like en-GB, en-US or de-DE.")
        usual = self.context_for(form)
        context, name = Context(usual.now, locale or usual.locale), storable(PurePath(file_name).name)
        read = read_invitees(form, data, name, context, locale_given=bool(locale))
        new = _new_among(read.people, set(already))
        numbers = {one.row.number for one in new}
        earlier = {one.row.number: already[one.fingerprint] for one in read.people if one.fingerprint in already}
        done = [number for number, one in earlier.items() if one.progress == "finished"]
        if done:
            read.file.notes.append(f"Finished already, so they are not asked again: row {listing(map(str, done))}.")
        if kept := sorted({one.row.number for one in read.people} - numbers - set(done)):
            read.file.notes.append(
                f"Invited already, so they keep the link that they have: row {listing(map(str, kept))}."
            )
        waiting = (one.address for one in already.values() if one.progress != "finished")
        uses = Counter(one.casefold() for one in (*(it.address for it in new), *waiting) if one)
        if shared := [str(one.row.number) for one in new if one.address and uses[one.address.casefold()] > 1]:
            read.file.notes.append(
                f"The address has another invitation too, with other details: row {listing(shared)}."
            )
        if quiet := [str(one.row.number) for one in new if (one.address or "").lower() in stopped]:
            read.file.notes.append(f"They asked for no more mail about this form, and get none: row {listing(quiet)}.")
        return Checked(
            form,
            context,
            name,
            read.file,
            read.people,
            new,
            list({it.id: it for it in earlier.values()}.values()),
            again,
        )

    def invite(
        self,
        checked: Checked,
        *,
        last_day: date | None = None,
        send: bool = False,
        message: str = "",
        reminders: Reminders | None = None,
        skip_refused: bool = False,
    ) -> Made:
        """With `send`, whoever has an address and has had no mail gets one."""
        address = web_address(self.site)
        with checked.lock:
            with self._admin(self._writing()) as work:
                self._require_ready(checked, skip_refused, mailing=send or reminders is not None)
                link_keys.make_secret(work.connection)  # its lock also keeps two uploads from inviting one person
                ids = {its: one.id for its, one in _standing(work, checked.form.id, checked.again).items()}
                new = {one.row.number: link_keys.new_id() for one in _new_among(checked.people, set(ids))}
                made = self._store(work, checked, new, last_day, message) if new else None
                if made and reminders:
                    schedule_reminders(work, made, reminders)
                mails = _mail(work, made, checked.earlier, message) if send else 0
                signer = link_keys.signer(work.connection)
            checked.is_used = True
        ids |= {one.fingerprint: new[one.row.number] for one in checked.people if one.row.number in new}
        links = (signer.link(address, "invite", new.get(it.row.number) or ids[it.fingerprint]) for it in checked.people)
        rows = [[*one.row.cells, link] for one, link in zip(checked.people, links, strict=True)]
        table = csv_bytes([[*checked.file.headings, link_heading(checked.form)], *rows])
        return Made(made.id if made else None, len(new), mails, table)

    def _require_ready(self, checked: Checked, skip_refused: bool, mailing: bool) -> None:
        if checked.is_used:
            raise Stale("These people have been invited already.")
        if self.site.catalog.form(checked.form.id).digest != checked.form.digest:
            raise Stale("The form has changed since the file was checked. Check it again.")
        self.site.catalog.require_open(checked.form.id)
        if checked.file.refusals and not skip_refused:
            raise BadInput(f"Nobody was invited: the file has {counted(checked.file.refused_rows, 'refused row')}.")
        if not checked.people:
            raise BadInput(f"{checked.name} has nobody to invite.")
        if mailing:
            require_mail_server(self.site.settings)
            if not any(one.address for one in checked.people):
                raise BadInput("Nobody in the file has an address to mail. Head the column “email” or “send to”.")

    def _store(
        self, work: Work, checked: Checked, ids: dict[int, str], last_day: date | None, message: str
    ) -> InvitationList:
        day = last_day or work.now.astimezone(self.actor.zone).date() + timedelta(days=USUAL_DAYS)
        made = lists.create(
            work.connection,
            form_id=checked.form.id,
            form_version_id=form_versions.keep(work.connection, checked.form, work.now),
            name=checked.name,
            headings=checked.file.headings,
            message=own_words(message),
            last_day=day,
            expires_at=end_of(day, work.now, self.actor.zone),
            created_at=work.now,
        )
        stopped = invitations.stopped_addresses(work.connection, made.form_id)
        rows = [
            {"stopped_by": "invitee" if (one.address or "").lower() in stopped else None}
            | {"id": ids[one.row.number], "list_id": made.id, "row": one.row.number, "cells": one.row.cells}
            | {
                "fingerprint": one.fingerprint,
                "address": one.address,
                "language": one.language,
                "known": one.row.values,
            }
            for one in checked.people
            if one.row.number in ids
        ]
        invitations.add(work.connection, rows)
        work.audit("invitations_made", made.form_id, f"list {made.id}, {counted(len(rows), 'link')} until {day}")
        return made


def _standing(work: Work, form_id: str, again: bool) -> dict[str, Invitation]:
    """By fingerprint, the latest invitation of each person."""
    found = invitations.unexpired(work.connection, form_id, work.now)
    return {one.fingerprint: one for one in found if not (again and one.progress == "finished")}


def _mail(work: Work, made: InvitationList | None, earlier: list[Invitation], message: str) -> int:
    """An earlier list that has no words of its own takes these."""
    wanted, total = {one.id for one in earlier}, 0
    older = [lists.get(work.connection, one, lock=True) for one in sorted({one.list_id for one in earlier})]
    for its_list in filter(None, (*older, made)):
        unmailed = invitations.to_mail(work.connection, its_list.id, unmailed=True)
        if people := [one for one in unmailed if its_list is made or one[0] in wanted]:
            lists.change(work.connection, its_list.id, message=its_list.message or own_words(message))
            total += letters.queue(work.connection, people, work.now)
            work.audit("invitations_mailed", its_list.form_id, f"list {its_list.id}, {len(people):,} by mail")
    return total


def own_words(message: str) -> str:
    if len(message) > MESSAGE_CHARACTERS:
        raise LimitReached(f"The mail's message can have at most {MESSAGE_CHARACTERS:,} characters.")
    return storable(message).strip()


def schedule_reminders(work: Work, of: InvitationList, reminders: Reminders) -> None:
    if not letters.schedule(work.connection, of, reminders.every_days, reminders.times, work.now):
        raise BadInput("The links expire before the first reminder would go. Remind sooner, or let them work longer.")
    every = f"every {counted(reminders.every_days, 'day')}, {counted(reminders.times, 'time')}"
    work.audit("invitation_reminders_scheduled", of.form_id, f"list {of.id}, {every}")


def require_mail_server(settings: Settings) -> None:
    if not settings.smtp_host:
        raise BadInput("No mail server is set up. Set FORMTALK_SMTP_HOST, or send the links yourself.")


def end_of(day: date, now: datetime, zone: tzinfo) -> datetime:
    if not 0 <= (day - now.astimezone(zone).date()).days <= MOST_DAYS:
        raise BadInput(f"The links' last day has to be between today and {MOST_DAYS} days from now.")
    return datetime.combine(day + timedelta(days=1), time(), zone)


def _new_among(people: list[Invitee], already: set[str]) -> list[Invitee]:
    """Rows with no address may be alike and still be different people."""
    new, seen = [], set(already)
    for one in people:
        if not (one.address and one.fingerprint in seen):
            new.append(one)
            seen.add(one.fingerprint)
    return new
