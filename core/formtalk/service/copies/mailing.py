"""A respondent's copy by mail.

Anyone can fill in a public form and type any address. So the copy itself goes only to an address that an admin gave.
Any other gets fixed words and a link, and nothing that the respondent wrote.
"""

import hashlib
from dataclasses import dataclass
from datetime import datetime, timedelta

from email_validator import EmailNotValidError, validate_email

from formtalk import limits
from formtalk.errors import BadInput, LimitReached, NotAllowed, NotDelivered, NotFound
from formtalk.exchange.records_out.pdf.contents import written_at
from formtalk.forms.definition import Form
from formtalk.forms.translations import in_language, language_for, spoken_in
from formtalk.languages.catalogue import _, speaking
from formtalk.service.access import Actor, Work
from formtalk.service.copies.printing import Copy, Pdf, Printer, own_record
from formtalk.service.delivery.links import web_address
from formtalk.service.site import Site
from formtalk.store.building import form_versions
from formtalk.store.delivery import copy_mails, outbox
from formtalk.store.delivery.copy_mails import ATTACHED, LINKED
from formtalk.store.delivery.outbox import Delivery
from formtalk.store.desk import records
from formtalk.store.desk.records import Record

LINK_LASTS = timedelta(days=7)
_DAY = timedelta(days=1)
_ASKED_TWICE = timedelta(minutes=5)


@dataclass(frozen=True)
class Queued:
    address: str
    is_attached: bool


@dataclass(frozen=True)
class Waiting:
    """What a mailed link shows before anything is downloaded."""

    title: str
    reference: str
    language: str


class Mailing(Printer):
    def suggested_address(self, reference: str) -> str | None:
        """What to start the box with, which may be nothing. None if this record's copy cannot be mailed."""
        if not self.site.settings.smtp_host:
            return None
        with self._reading() as work:
            record = own_record(work, reference)
            form = form_versions.get(work.connection, record.form_version_id).for_respondent
            if not self._may_mail(form):
                return None
            answered = (record.values.get(one.name) for one in form.fields if one.type == "email" and not one.hidden)
            return next(filter(None, [*_vouched_for(work, record), *answered]), "")

    def send(self, reference: str, address: str, language: str | None = None) -> Queued:
        with self._writing() as work:
            record = own_record(work, reference, lock=True)
            form = form_versions.get(work.connection, record.form_version_id)
            if not self._may_mail(form):
                raise NotAllowed(_("This form doesn't send copies by mail."))
            address = _checked(address)
            vouched = [one for one in _vouched_for(work, record) if one.lower() == address.lower()]
            copy_mails.take_turn(work.connection)
            data = {"version": record.version, "language": language_for(form, language), "sender": _sender(work)}
            data |= {"locale": self.actor.locale, "timezone": self.actor.timezone}
            today = copy_mails.since(work.connection, work.now - _DAY)
            alike = (one for one in today if (one.record_id, one.recipient, one.data) == (record.id, address, data))
            if not any(work.now - one.created_at < _ASKED_TWICE for one in alike):
                self._require_allowance(work, today, record, address, bool(vouched))
                outbox.add(work.connection, [address], record.id, ATTACHED if vouched else LINKED, data, work.now)
                work.audit("copy_mailed", record.reference, f"version {record.version}")
        return Queued(address, bool(vouched))

    def look(self, key: str) -> Waiting:
        with self._reading() as work:
            copy = _linked(work, key)[1]
            return _waiting(work, copy)

    def fetch(self, key: str) -> Pdf:
        """The version that the respondent asked to have sent, and no later one."""
        with self._reading() as work:
            delivery = _linked(work, key)[0]
        return _as_asked(self.site, delivery)._pdf(lambda work: _linked(work, key)[1])

    def _may_mail(self, form: Form) -> bool:
        """Today's form decides, so that an author can turn it off for the records that are already there."""
        return bool(self.site.settings.smtp_host) and self.site.catalog.forms.get(form.id, form).mail_copy

    def _require_allowance(
        self, work: Work, today: list[Delivery], record: Record, address: str, vouched: bool
    ) -> None:
        links, sender = [one for one in today if one.event == LINKED], _sender(work)
        to_it = [one for one in links if _mailbox(one.recipient or "") == _mailbox(address)]
        used = [
            (sum(one.record_id == record.id for one in today), limits.COPIES_OF_A_RECORD),
            (sum(one.data["sender"] == sender for one in today), limits.COPIES_FROM_A_SENDER),
        ]
        if not vouched:  # strangers must not use up what a person may send to their own address
            used += [(len(to_it), limits.LINKS_TO_AN_ADDRESS), (len(links), self.site.settings.daily_copy_links)]
        if any(count >= most for count, most in used):
            raise LimitReached(_("No more copies can be mailed today. You can still download the PDF."))


def letter(site: Site, delivery: Delivery) -> tuple[tuple[str, str], Pdf | None]:
    """Subject, text and attachment. They are made on sending, so the outbox holds no link and no answer."""
    printer = _as_asked(site, delivery)
    try:
        with printer._reading() as work:
            about, key = _waiting(work, _copy_for(work, delivery)), copy_mails.key_for(work.connection, delivery.id)
        attachment = printer._pdf(lambda work: _copy_for(work, delivery)) if delivery.event == ATTACHED else None
    except NotFound:
        raise NotDelivered("The copy was asked for too long ago, or its record is in the bin.") from None
    with speaking(about.language):
        paragraphs = [_("Your answers to “{title}” are attached, as you asked.", title=about.title)]
        if not attachment:
            paragraphs = [
                _("Someone who filled in “{title}” asked for a copy to be sent to this address.", title=about.title),
                _("If that was you, download it here:") + f"\n{web_address(site)}/my-records?copy={key}",
                _("The link works until {when}.", when=written_at(_expiry(delivery), printer.actor.zone)),
                _("If it wasn't you, please ignore this mail and don't open the link."),
            ]
        paragraphs += [_("{label}: {value}", label=_("Reference"), value=about.reference), site.settings.organisation]
        subject = _("Your copy of “{title}”", title=about.title)
    return (subject, "\n\n".join(filter(None, paragraphs)) + "\n"), attachment


def _as_asked(site: Site, delivery: Delivery) -> Printer:
    """With the dates and the paper of the person who asked."""
    return Printer(site, Actor(locale=delivery.data["locale"], timezone=delivery.data["timezone"]))


def _expiry(delivery: Delivery) -> datetime:
    return delivery.created_at + LINK_LASTS


def _linked(work: Work, key: str) -> tuple[Delivery, Copy]:
    if (delivery := copy_mails.behind(work.connection, key)) is None or delivery.event != LINKED:
        raise _gone()
    return delivery, _copy_for(work, delivery)


def _copy_for(work: Work, delivery: Delivery) -> Copy:
    record = records.get(work.connection, delivery.record_id or 0)
    if record is None or record.deleted_at or work.now >= _expiry(delivery):
        raise _gone()
    return Copy(record, False, delivery.data["language"], delivery.data["version"])


def _gone() -> NotFound:
    return NotFound(_("That link has expired, or its record is gone."))


def _waiting(work: Work, copy: Copy) -> Waiting:
    form = records.version(work.connection, copy.record.id, copy.version or copy.record.version).form
    return Waiting(in_language(form, copy.language).title, copy.record.reference, spoken_in(form, copy.language))


def _vouched_for(work: Work, record: Record) -> list[str]:
    """An invitation's address, and a username that is an address. A provider's usernames are only labels."""
    name = work.user.username if work.user and work.user.id == record.owner_id else ""
    own = [name] if "@" in name and ":" not in name else []
    return [one for one in (copy_mails.invited_address(work.connection, record.id), *own) if one]


def _checked(address: str) -> str:
    try:
        valid = validate_email(address.strip(), check_deliverability=False, allow_smtputf8=False)
    except EmailNotValidError:
        raise BadInput(_("Please give one email address, such as name@example.org.")) from None
    return valid.ascii_email or valid.normalized


def _mailbox(address: str) -> str:
    """Spellings that most servers deliver to one person count as one."""
    name, _at, domain = address.lower().rpartition("@")
    return f"{name.partition('+')[0].replace('.', '')}@{domain}"


def _sender(work: Work) -> str:
    return f"user {work.user_id}" if work.user else hashlib.sha256(work.actor.secret.encode()).hexdigest()[:16]
