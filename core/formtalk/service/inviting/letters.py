"""The mails to invited people. They are worded as they are sent, so the outbox holds no link, and none goes stale."""

from collections.abc import Sequence
from datetime import datetime, timedelta

from babel.dates import format_date
from sqlalchemy import Connection

from formtalk.errors import NotDelivered
from formtalk.forms.translations import in_language, spoken_in
from formtalk.languages.catalogue import _, speaking
from formtalk.service.delivery.links import web_address
from formtalk.service.site import Site
from formtalk.store.building import form_versions
from formtalk.store.delivery import outbox
from formtalk.store.delivery.outbox import Delivery
from formtalk.store.inviting import invitations, link_keys, lists
from formtalk.store.inviting.invitations import Invitation
from formtalk.store.inviting.lists import InvitationList
from formtalk.store.people import audit

INVITED, REMINDED = "invitation.sent", "invitation.reminded"
EVENT_WORDS = {INVITED: "Invitation", REMINDED: "Reminder"}
_LEFT_IN_PEACE = timedelta(hours=12)
"""A scheduled reminder passes over whoever has had a mail so lately."""


def queue(connection: Connection, people: Sequence[tuple[str, str, int]], now: datetime) -> int:
    """For what `invitations.to_mail` finds. Whoever has had no mail yet gets the invitation itself."""
    outbox.add_invitations(
        connection, [(one, address, REMINDED if mails else INVITED) for one, address, mails in people], now
    )
    return len(people)


def queue_due_reminders(site: Site) -> None:
    """One round for each list that is due, however many were missed while nothing ran."""
    with site.database.writing() as connection:
        now = site.now()
        for due in lists.due_for_reminder(connection, now):
            if _takes_answers(site, due, now):
                people = invitations.to_mail(connection, due.id, not_since=now - _LEFT_IN_PEACE)
                if number := queue(connection, people, now):
                    told = f"list {due.id}, {number:,} by mail"
                    audit.add(connection, now, "(schedule)", "invitations_reminded", due.form_id, told)
            schedule(connection, due, due.remind_days, due.reminders_left - 1, now)


def schedule(connection: Connection, of: InvitationList, days: int, times: int, now: datetime) -> datetime | None:
    """When the next reminder is, if there is one before the links expire."""
    at = now + timedelta(days=days) if times > 0 and now + timedelta(days=days) < of.expires_at else None
    lists.change(connection, of.id, remind_days=days, reminders_left=times if at else 0, remind_at=at)
    return at


def is_still_wanted(site: Site, connection: Connection, delivery: Delivery) -> bool:
    """A mail may have waited for days, while its person finished or asked for no more."""
    if (found := _about(connection, delivery)) is None:
        return False
    person, its_list = found
    return person.progress != "finished" and not person.stopped_by and _takes_answers(site, its_list, site.now())


def letter(site: Site, delivery: Delivery) -> tuple[tuple[str, str], str]:
    """The subject and the text, in the person's language and with none of their answers, and the link to stop."""
    with site.database.reading() as connection:
        if (found := _about(connection, delivery)) is None:
            raise NotDelivered("The invitation has been withdrawn.")
        (person, its_list), signer = found, link_keys.signer(connection)
        listed_under = form_versions.get(connection, its_list.form_version_id)
    written, address = site.catalog.forms.get(its_list.form_id, listed_under), web_address(site)
    form, sender = in_language(written, person.language), site.settings.organisation
    stop_link = signer.link(address, "stop", person.id)
    with speaking(spoken_in(written, person.language)) as language:
        conventions = written.context(site.now()).conventions
        locale = conventions if conventions.language == language.folder else language.locale
        day = format_date(its_list.last_day, "long", locale if locale.language == language.folder else "en")
        subject = _("Please fill in “{title}”", title=form.title)
        opening = _("You are invited to fill in “{title}”.", title=form.title)
        if sender:
            opening = _("{organisation} invites you to fill in “{title}”.", organisation=sender, title=form.title)
        if delivery.event == REMINDED:
            subject = _("Reminder: please fill in “{title}”", title=form.title)
        paragraphs = (
            opening,
            _("You have made a start, and your answers are kept.") if person.progress == "started" else "",
            its_list.message or form.description,
            signer.link(address, "invite", person.id),
            _("This link is for you alone, so please don't pass it on. It works until {day}.", day=day),
            _("To get no more mail about this form:") + "\n" + stop_link,
        )
    return (subject, "\n\n".join(filter(None, paragraphs)) + "\n"), stop_link


def _about(connection: Connection, delivery: Delivery) -> tuple[Invitation, InvitationList] | None:
    person = invitations.get(connection, delivery.invitation_id or "")
    its_list = lists.get(connection, person.list_id) if person else None
    return (person, its_list) if person and its_list else None


def _takes_answers(site: Site, its_list: InvitationList, now: datetime) -> bool:
    return now < its_list.expires_at and its_list.form_id not in site.catalog.closed
