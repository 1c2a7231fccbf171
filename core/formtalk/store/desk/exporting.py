"""A selection's records as a stream, oldest first."""

from collections.abc import Iterator, Sequence

from sqlalchemy import JSON, Connection, Text, case, cast, select, type_coerce

from formtalk.drafts.answers import Answers
from formtalk.exchange.records_out.exported import Exported, PastVersion
from formtalk.forms.definition import Form
from formtalk.store.building import form_versions
from formtalk.store.desk import browsing
from formtalk.store.desk.browsing import Selection
from formtalk.store.tables import record_versions, records

_BATCH = 500


def forms_in_use(connection: Connection, form_id: str) -> list[Form]:
    """The versions of a form that its records' newest versions follow, newest first."""
    used = set(connection.scalars(select(records.c.form_version_id).filter_by(form_id=form_id).distinct()))
    return [form_versions.get(connection, version_id) for version_id in sorted(used, reverse=True)]


def ids(connection: Connection, selection: Selection) -> list[int]:
    query = browsing.matching(connection, selection).with_only_columns(records.c.id)
    return list(connection.scalars(query.order_by(records.c.created_at, records.c.id)))


def stream(connection: Connection, selection: Selection, *, evidence: bool, history: bool) -> Iterator[Exported]:
    forms = form_versions.of_form(connection, selection.form_id)
    stored = record_versions.c.answers
    # Answers cost far more to read than values, and without evidence only their marks are of use.
    answers = stored if evidence else type_coerce(case((cast(stored, Text).like('%"mark"%'), stored)), JSON)
    newest = (record_versions.c.record_id == records.c.id) & (record_versions.c.number == records.c.version)
    query = browsing.matching(connection, selection).join(record_versions, newest).add_columns(answers.label("answers"))
    query = query.order_by(records.c.created_at, records.c.id).execution_options(yield_per=_BATCH)
    for rows in connection.execute(query).partitions():
        histories = _histories(connection, [row.id for row in rows], forms) if history else {}
        for row in rows:
            yield Exported(
                reference=row.reference,
                version=row.version,
                status=row.status,
                created_at=row.created_at,
                updated_at=row.updated_at,
                form=forms[row.form_version_id],
                values=row.content,
                answers=None if row.answers is None else Answers.model_validate(row.answers),
                history=histories.get(row.id, ()),
                assignee=row.assignee,
                due_on=row.due_on,
            )


def _histories(connection: Connection, ids: Sequence[int], forms: dict[int, Form]) -> dict[int, list[PastVersion]]:
    histories: dict[int, list[PastVersion]] = {}
    query = select(record_versions).where(record_versions.c.record_id.in_(ids)).order_by("record_id", "number")
    for row in connection.execute(query):
        form, answers = forms[row.form_version_id], Answers.model_validate(row.answers)
        version = PastVersion(row.number, form, answers, row.author, row.reason, row.created_at)
        histories.setdefault(row.record_id, []).append(version)
    return histories
