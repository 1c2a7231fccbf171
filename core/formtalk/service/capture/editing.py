"""Who may re-edit a record, and how an edit of one begins."""

from collections.abc import Iterator, Sequence

from formtalk.dialogue import queries
from formtalk.dialogue.asking import questions
from formtalk.dialogue.engine import Engine
from formtalk.dialogue.turn import Turn
from formtalk.drafts.answers import field_at
from formtalk.drafts.carrying import Misfit, to_version
from formtalk.drafts.draft import Draft, Question
from formtalk.drafts.sheet import Sheet
from formtalk.drafts.staff_answers import without_staff
from formtalk.errors import NotAllowed
from formtalk.forms.context import Context
from formtalk.forms.definition import Form
from formtalk.forms.labels import answer_in_words
from formtalk.forms.translations import language_for, spoken_in
from formtalk.forms.versions.identity import path_today, renaming
from formtalk.languages.catalogue import _, speaking
from formtalk.service.access import Work, no_such_record
from formtalk.service.capture.engines import engine_for
from formtalk.service.catalog import Catalog
from formtalk.store.building import form_versions
from formtalk.store.capture.drafts import StoredDraft
from formtalk.store.desk import comments
from formtalk.store.desk.comments import Comment
from formtalk.store.desk.records import Record, Version
from formtalk.text import capitalised, in_quotes, quoted


def why_not_editable(work: Work, record: Record, catalog: Catalog) -> str | None:
    """What keeps a respondent from editing their record. A reviewer who sends it back lifts the form's ban."""
    form = catalog.forms.get(record.form_id) or form_versions.get(work.connection, record.form_version_id)
    if record.status == "approved":
        return _("This record has been approved, so it can no longer be changed.")
    if not form.respondent_edits and record.status != "needs_changes":
        return _("Answers to this form can't be changed once they are saved.")
    return None


def require_editor(work: Work, record: Record | None, catalog: Catalog, *, by_staff: bool) -> Record:
    if by_staff:
        work.require_admin()
    if record is None or not (by_staff or work.is_respondent(record)):
        raise no_such_record()
    if record.deleted_at:
        raise NotAllowed(_("This record is in the bin. Take it out to edit it."))
    if not by_staff and (reason := why_not_editable(work, record, catalog)):
        raise NotAllowed(reason)
    return record


def opening(
    work: Work, newest: Form, context: Context, record: Record, version: Version, *, by_staff: bool
) -> tuple[Form, Turn]:
    """An edit is made under the newest version of the form, widened to hold whatever the record has."""
    carried = to_version(version.form, version.answers, newest, context)
    engine = engine_for(carried.form, context)
    language = None if by_staff else language_for(carried.form, version.answers.language)
    answers = without_staff(carried.form, carried.answers)
    draft = Draft(answers=answers, stage="reviewing", finishing=True, language=language)
    sheet = engine.sheet(draft)
    requests = [] if by_staff else comments.open_requests(work.connection, record)
    draft, asked = draft.but(heard=_newest(requests)), _queries(requests, sheet)
    saved_under = renaming(version.form, newest).form
    with speaking(spoken_in(carried.form, language)):
        agenda = (*asked, *_about_misfits(carried.misfits, sheet), *_about_new_fields(saved_under, sheet))
        note = _("Here is record {reference}, version {version}.", reference=record.reference, version=version.number)
        if carried.form.for_respondent != version.form.for_respondent:
            note += " " + _("The form has changed since it was saved; every answer is kept.")
    return carried.form, engine.resume(draft.but(agenda=agenda), note)


def late_requests(work: Work, record: Record, stored: StoredDraft, engine: Engine) -> Turn | None:
    """The turn that puts what a reviewer has asked since a respondent's edit began, which saving would close unread."""
    draft, requests = stored.draft, comments.open_requests(work.connection, record)
    late = [one for one in requests if one.id > draft.heard]
    if not late:
        return None
    sheet = engine.sheet(draft)
    told = [in_quotes(one.text) for one in late if len(late) > 1 or one.path not in sheet.slots]
    # A new revision, so that a second tap on Save is no answer to it.
    draft = draft.but(agenda=(*_queries(late, sheet), *draft.agenda), heard=_newest(late), revision=draft.revision + 1)
    return engine.resume(draft, "\n".join([_("Not saved yet: a reviewer has written since you began."), *told]))


def _newest(requests: Sequence[Comment]) -> int:
    return max((one.id for one in requests), default=0)


def _about_misfits(misfits: Sequence[Misfit], sheet: Sheet) -> Iterator[Question]:
    for misfit in misfits:
        if slot := sheet.slots.get(misfit.path):
            question = questions.ask_for(slot)
            noun = capitalised(answer_in_words(slot.label))
            trouble = _("{label} was {shown}, which no longer fits the form.", label=noun, shown=quoted(misfit.shown))
            yield question.but(text=f"{trouble} {question.text}")


def _about_new_fields(old: Form, sheet: Sheet) -> Iterator[Question]:
    for slot in sheet.slots.values():
        if not slot.answered and field_at(old, slot.path) is None and not slot.missing:
            question = questions.ask_for(slot)
            yield question.but(text=" ".join([_("This question is new."), question.text]))


def _queries(requests: Sequence[Comment], sheet: Sheet) -> Iterator[Question]:
    for query in requests:
        if slot := sheet.slots.get(path_today(sheet.form, query.path or "")):
            yield queries.ask(slot, sheet, query.text)
