"""A record's answers, parted between the respondent and the staff, and put together again.

No draft holds a staff field or its answer, so nothing that reads a draft has to keep one back.
"""

from collections.abc import Mapping

from formtalk.drafts.answers import Answers, Entry, Evidence, Mark, field_at
from formtalk.drafts.carrying import to_version
from formtalk.drafts.sheet import Sheet, Slot
from formtalk.errors import InvalidValue, NotSaved
from formtalk.forms.context import Context
from formtalk.forms.definition import Form
from formtalk.forms.values import clean, clean_answer
from formtalk.frozen import Frozen
from formtalk.text import listing, quoted, sentence

_TYPED, _DEFAULT = Evidence(source="typed"), Evidence(source="default")


class Marked(Frozen):
    """In place of a value, for a field with `allow_unknown`."""

    mark: Mark


def without_staff(form: Form, answers: Answers) -> Answers:
    """What goes with `form.for_respondent`."""
    if not form.staff_fields:
        return answers
    return answers.but(entries={path: one for path, one in answers.entries.items() if not _is_staff(form, path)})


def rejoined(form: Form, confirmed: Answers, held: tuple[Form, Answers] | None, context: Context) -> Sheet:
    """A draft's answers with the staff answers that its record holds, or for a new record with their defaults.

    One that no longer applies is only set aside, so that no edit by the respondent can wipe it.
    """
    if held is None:
        defaults = (field for field in form.staff_fields if field.default is not None)
        theirs = {one.name: Entry(value=clean(one, one.default, context), evidence=_DEFAULT) for one in defaults}
    else:
        carried = to_version(*held, form, context)
        theirs = {path: one for path, one in carried.answers.entries.items() if _is_staff(carried.form, path)}
        if extra := [field for field in carried.form.staff_fields if field.name not in form.by_name]:
            form = form.but(fields=(*form.fields, *extra))
    kept = Sheet(form, confirmed.but(entries=confirmed.entries | theirs), context).kept_answers()
    return Sheet(form, kept.but(entries=theirs | kept.entries), context)


def to_keep(before: Sheet, after: Sheet) -> Answers:
    """What the staff's own change sets aside is dropped. What a respondent's edit set aside can still come back."""
    kept, applied = after.kept_answers(), before.kept_answers().entries
    aside = {
        path: one for path, one in after.answers.entries.items() if path not in applied and _is_staff(after.form, path)
    }
    return kept.but(entries=aside | kept.entries)


def staff_rows(sheet: Sheet) -> list[Slot]:
    return [row for row in sheet.rows.values() if row.field.staff]


def filled(sheet: Sheet, given: Mapping[str, object]) -> Sheet:
    """With these staff fields changed, or else none of them. None empties one."""
    entries, problems = dict(sheet.answers.entries), list[tuple[str | None, str]]()
    fields = {field.name: field for field in sheet.form.staff_fields if not field.compute}
    for name, value in given.items():
        try:
            if (field := fields.get(name)) is None:
                raise InvalidValue(f"{quoted(name)} is not a staff field. They are: {listing(fields) or 'none'}.")
            if value is None:
                entries.pop(name, None)
            elif isinstance(value, Marked) and field.allow_unknown:
                entries[name] = Entry(mark=value.mark, evidence=_TYPED)
            elif name not in entries or clean(field, value, sheet.context) != entries[name].value:
                entries[name] = Entry(value=clean_answer(field, value, sheet.context), evidence=_TYPED)
        except InvalidValue as refusal:
            problems.append((name, str(refusal)))
    after = Sheet(sheet.form, sheet.answers.but(entries=entries), sheet.context)
    # A rule that mentions today means the day on which its answer is given.
    today = Sheet(sheet.form, after.answers.but(as_of=None), sheet.context)
    for name in (name for name in given if entries.get(name) not in (None, sheet.answers.entries.get(name))):
        if (slot := after.slots.get(name)) is None or slot.entry is None:
            problems.append((name, f"That answer to {quoted(fields[name].label)} doesn't go with the other answers."))
        elif objection := today.objection(slot):
            problems.append((name, sentence(objection)))
    if problems:
        raise NotSaved(problems)
    return after


def _is_staff(form: Form, path: str) -> bool:
    return bool((field := field_at(form, path.partition("[")[0])) and field.staff)
