"""The one-tap answers of a stored draft, each tied to the turn that offered it."""

from dataclasses import replace

from formtalk.dialogue.tapping.taps import Tap, for_question
from formtalk.languages.catalogue import _
from formtalk.service.capture.drafting import DraftView
from pages.widgets import visit


def for_draft(view: DraftView) -> list[Tap]:
    stored, example = view.stored, view.sheet.form.example
    if view.waiting:
        return []
    found = for_question(stored.draft.question, view.sheet)
    if stored.sequence == 0 and example and view.base is None and not visit.is_kiosk():
        found.append(Tap(_("Try an example: “{example}”", example=example), "example", example))
    return [replace(tap, id=f"{stored.id}.{stored.sequence}.{number}") for number, tap in enumerate(found)]
