"""A list of people to invite: where their mail goes, in which language, and what is known of their answers."""

import hashlib
import json
from collections import Counter
from dataclasses import dataclass, replace
from email.utils import getaddresses

from email_validator import EmailNotValidError, validate_email

from formtalk.errors import InvalidValue
from formtalk.exchange.cells import heading_key
from formtalk.exchange.records_in.partial_rows import PartialRow, PartialRows, read_partial_rows
from formtalk.forms.context import Context
from formtalk.forms.definition import Form
from formtalk.forms.translations import language_for
from formtalk.text import counted, listing, quoted

MOST_PEOPLE = 10_000
_LINK, _OTHER_LINK = "link", "invitation link"
# Only headings that mean the person's own address: a column such as "Manager's email" must never get their link.
_ADDRESS = (
    *("email", "email address", "mail", "your email", "your email address", "work email", "contact email"),
    *("personal email", "email adresse", "correo", "correo electrónico", "courriel", "adresse email"),
)
_EXTRAS = {
    "send_to": ("send to",),
    "address": _ADDRESS,
    "language": ("language", "lang", "preferred language", "idioma", "langue", "sprache", "língua"),
    "name": ("name", "full name", "nombre", "nom", "nome"),
}


@dataclass(frozen=True)
class Invitee:
    row: PartialRow
    address: str | None
    language: str | None
    fingerprint: str
    """The same for two rows that say the same, in whatever order of columns."""


@dataclass(frozen=True)
class Invitees:
    file: PartialRows
    people: list[Invitee]


def read_invitees(form: Form, data: bytes, file_name: str, context: Context, *, locale_given: bool) -> Invitees:
    file = read_partial_rows(form, data, file_name, context, _EXTRAS, most=MOST_PEOPLE, locale_given=locale_given)
    own, to = link_heading(form), "send_to" if "send_to" in file.extra_columns else "address"
    # A file of links that is read again has the old ones, which must not be stored.
    kept = [at for at, heading in enumerate(file.headings) if heading_key(heading) != heading_key(own)]
    others = [at for at in kept if at not in (*file.columns.values(), file.extra_columns.get(to))]
    people = []
    for row in file.rows:
        try:
            address = _address(row.extras[to]) if to in row.extras else None
        except InvalidValue as refusal:
            file.refuse(row, to, str(refusal))
            continue
        said = [(address or "").casefold(), row.values, sorted(filter(None, (str(row.cells[at]) for at in others)))]
        fingerprint = hashlib.sha256(json.dumps(said, sort_keys=True).encode()).hexdigest()
        language = language_for(form, row.extras.get("language"))
        people.append(Invitee(replace(row, cells=[row.cells[at] for at in kept]), address, language, fingerprint))
    file.notes[:0] = _notes(form, file, people)
    return Invitees(replace(file, headings=[file.headings[at] for at in kept]), people)


def link_heading(form: Form) -> str:
    is_taken = any(_LINK in (heading_key(one.name), heading_key(one.label)) for one in form.fields)
    return _OTHER_LINK if is_taken else _LINK


def _address(text: str) -> str:
    """Also as a mail program copies it: Ada Lovelace <ada@example.org>."""
    found = getaddresses([text]) if text.endswith(">") else [("", text.removeprefix("mailto:"))]
    try:
        checked = validate_email(found[0][1], check_deliverability=False, test_environment=True, allow_smtputf8=False)
    except EmailNotValidError:
        checked = None
    if checked is None or len(found) > 1 or not checked.ascii_email:
        raise InvalidValue(f"{quoted(text)} isn't one email address that mail can be sent to, like name@example.org.")
    return checked.ascii_email


def _notes(form: Form, file: PartialRows, people: list[Invitee]) -> list[str]:
    notes = []
    if not file.extra_columns.keys() & {"send_to", "address"}:
        notes.append("No column is headed “email” or “send to”, so these links can be downloaded but not mailed.")
    elif without := [str(one.row.number) for one in people if not one.address]:
        notes.append(f"No address, so the link can be downloaded but not mailed: row {listing(without)}.")
    if lost := Counter(
        one.row.extras["language"] for one in people if "language" in one.row.extras and not one.language
    ):
        who = counted(lost.total(), "row")
        notes.append(f"The form can't be had in {listing(map(quoted, lost), 'or')}, so {who} will get {form.language}.")
    return notes
