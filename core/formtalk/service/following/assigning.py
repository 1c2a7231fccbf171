"""A reviewer gives records to a colleague, and says when they are due."""

from collections.abc import Collection
from datetime import date
from typing import TypedDict, Unpack

from formtalk.errors import BadInput, NotAllowed
from formtalk.service.access import UseCases, Work
from formtalk.service.following import handing
from formtalk.service.form_titles import titles_of_forms
from formtalk.service.people.token_holders import require_scope
from formtalk.store.desk.records import Record
from formtalk.store.people import users
from formtalk.store.people.users import User
from formtalk.text import listing, quoted, storable

DUE_DAYS = date(2000, 1, 1), date(2200, 12, 31)


class Assignment(TypedDict, total=False):
    """What is left out stays as it is, and None takes it away."""

    assignee: str | None
    due_on: date | None


class Assigning(UseCases):
    def candidates(self, form_id: str) -> list[str]:
        """The usernames of those who can be given a record of this form."""
        with self._glancing() as work:
            work.require_reviewer(form_id)
            return [user.username for user in users.staff(work.connection) if user.reviews(form_id)]

    def assign(self, references: Collection[str], **wanted: Unpack[Assignment]) -> list[Record]:
        """All of these records or none. Whoever is newly given some by someone else is mailed."""
        require_scope(self.actor, "confirm")
        with self._writing() as work:
            before = _locked(work, references)
            if (day := wanted.get("due_on")) and not DUE_DAYS[0] <= day <= DUE_DAYS[1]:
                raise BadInput(f"A due date is from {DUE_DAYS[0]} to {DUE_DAYS[1]}.")
            form_ids, named = sorted({one.form_id for one in before}), wanted.get("assignee")
            user = None if named is None else _reviewer(work, named, form_ids)
            after = [
                handing.hand(
                    work,
                    one,
                    user.username if user else wanted.get("assignee", one.assignee),
                    wanted.get("due_on", one.due_on),
                    work.name,
                )
                for one in before
            ]
            if user and user.id != work.user_id:
                given = [new for old, new in zip(before, after, strict=True) if old.assignee != new.assignee]
                titles = titles_of_forms(work, self.site.catalog)
                for form_id in form_ids:
                    handing.tell(work, user, titles[form_id], [one for one in given if one.form_id == form_id])
            return after


def _locked(work: Work, references: Collection[str]) -> list[Record]:
    found = (work.reviewed_record(reference, lock=True) for reference in sorted(references))
    distinct = list({record.id: record for record in found}.values())
    if not distinct:
        raise BadInput("Choose at least one record.")
    if binned := [record.reference for record in distinct if record.deleted_at]:
        raise NotAllowed(f"Nothing was changed: {listing(binned)} {'is' if len(binned) == 1 else 'are'} in the bin.")
    return distinct


def _reviewer(work: Work, username: str, form_ids: list[str]) -> User:
    user = handing.reviewer_named(work, storable(username), form_ids[0])
    if user is None or not all(map(user.reviews, form_ids)):
        raise BadInput(f"Nothing was changed: {quoted(storable(username))} can't review {listing(form_ids)}.")
    return user
