"""A record under today's form, which is what says which staff fields it has and which of them closing needs."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime, time

from formtalk.drafts.carrying import to_version
from formtalk.drafts.sheet import Sheet
from formtalk.drafts.staff_answers import staff_rows
from formtalk.errors import BadInput
from formtalk.service.access import UseCases, Work
from formtalk.store.desk import records
from formtalk.store.desk.records import Record, Version
from formtalk.text import listing, quoted


def staff_sheet(cases: UseCases, version: Version) -> Sheet | None:
    """None if there are no staff fields. Its rules keep the day of saving, so the respondent's answers stand."""
    newest = cases.site.catalog.forms.get(version.form.id, version.form)
    if not (newest.staff_fields or version.form.staff_fields):
        return None
    day, context = version.answers.as_of or version.day, cases.context_for(newest)
    then = replace(context, now=datetime.combine(day, time(12), context.now.tzinfo))
    carried = to_version(version.form, version.answers, newest, then)
    return Sheet(carried.form, carried.answers.but(as_of=day, language=version.answers.language), context)


def still_needed(sheet: Sheet | None) -> list[str]:
    """The labels of the staff fields that keep a record from being closed."""
    return [row.label for row in staff_rows(sheet) if row.missing] if sheet else []


def require_staff_answers(work: Work, cases: UseCases, closing: Sequence[Record]) -> None:
    forms = cases.site.catalog.forms
    doubtful = [one.reference for one in closing if one.form_id not in forms or forms[one.form_id].staff_fields]
    found = records.with_newest_versions(work.connection, doubtful) if doubtful else []
    needs = {record.reference: still_needed(staff_sheet(cases, version)) for record, version in found}
    if lacking := sorted(filter(needs.get, needs)):
        labels = dict.fromkeys(quoted(label) for reference in lacking for label in needs[reference])
        raise BadInput(f"Nothing was changed. Fill in {listing(labels)} before closing {listing(lacking, most=5)}.")
