"""How a record comes to be someone's, or nobody's. Each change is in its activity and in the audit log."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date, timedelta

from formtalk.forms.definition import Form
from formtalk.forms.rules.evaluation import parse_rule
from formtalk.forms.versions.scopes import scope_in
from formtalk.service.access import Work
from formtalk.service.people.credentials import folded
from formtalk.store.building import form_versions
from formtalk.store.delivery import outbox
from formtalk.store.desk import assignments, comments
from formtalk.store.desk.records import Record, Version
from formtalk.store.people import audit, users
from formtalk.store.people.users import User
from formtalk.text import counted, quoted

EVENT = "record.assigned"
_BY_RULE = "(the form's rule)"
_MOST_LINKS = 25


def hand(work: Work, record: Record, assignee: str | None, due_on: date | None, by: str) -> Record:
    told = []
    if assignee != record.assignee:
        told.append(f"Assigned to {assignee}." if assignee else f"No longer assigned to {record.assignee}.")
    if due_on != record.due_on:
        told.append(f"Due on {due_on}." if due_on else "No due date.")
    if told:
        assignments.write(work.connection, record.id, assignee, due_on)
        _note(work, record, by, " ".join(told))
    return replace(record, assignee=assignee, due_on=due_on)


def tell(work: Work, user: User, title: str, given: Sequence[Record]) -> None:
    """One mail for records of one form. It holds no answer."""
    if given and user.address:
        listed = [{"id": one.reference, "due": one.due_on and one.due_on.isoformat()} for one in given[:_MOST_LINKS]]
        data = {"title": title, "count": len(given), "records": listed}
        outbox.add(work.connection, [user.address], None if given[1:] else given[0].id, EVENT, data, work.now)


def by_rule(work: Work, record: Record, first: Version, today: Form) -> None:
    """A rule that names someone who can't review the form still sets the due date, and never stops the saving."""
    scope = scope_in(today, first.form, record.values, first.day)
    rule = next((one for one in today.assign if one.when is None or parse_rule(one.when).holds(scope)), None)
    if rule is None:
        return
    user = reviewer_named(work, rule.to, record.form_id) if rule.to else None
    due_on = None if rule.due_days is None else first.day + timedelta(days=rule.due_days)
    handed = hand(work, record, user.username if user else None, due_on, _BY_RULE)
    if user:
        tell(work, user, today.title, [handed])
    elif rule.to:
        _note(work, record, _BY_RULE, f"Not assigned: {quoted(rule.to)} is not a reviewer of this form.")


def release(work: Work, user: User) -> None:
    """After a change to their rights: what they can no longer open becomes unassigned, and keeps its due date."""
    lost = [form_id for form_id in form_versions.form_ids(work.connection) if not user.reviews(form_id)]
    if ids := assignments.release(work.connection, user.username, lost):
        text = f"No longer assigned to {user.username}, who can't review this form now."
        comments.add(work.connection, ids, "assignment", work.name, text, work.now)
        work.audit("assignments_released", user.username, counted(len(ids), "record"))


def on_reopening(work: Work, record: Record) -> None:
    """A closed record keeps its assignee, who may have left since."""
    if record.assignee and not reviewer_named(work, record.assignee, record.form_id):
        hand(work, record, None, record.due_on, work.name)


def reviewer_named(work: Work, username: str, form_id: str) -> User | None:
    """Locked, so that nobody is given a record while they lose the right to it."""
    user = users.one(work.connection, username=folded(username), lock=True)
    return user if user and user.reviews(form_id) else None


def _note(work: Work, record: Record, by: str, text: str) -> None:
    comments.add(work.connection, [record.id], "assignment", by, text, work.now)
    audit.add(work.connection, work.now, by, "record_assigned", record.reference, text)
