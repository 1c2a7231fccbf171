"""The one-tap answers of a stored draft, each tied to the turn that offered it."""

from collections.abc import Sequence
from dataclasses import replace

from formtalk.dialogue.tapping.taps import Tap, for_question
from formtalk.dialogue.together.shortcuts import Ahead, question_ahead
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
    return _tied(found, view, "")


def ahead_of(view: DraftView) -> Ahead | None:
    ahead = None if view.waiting else question_ahead(view.stored.draft, view.sheet)
    return ahead and replace(ahead, taps=tuple(_tied(ahead.taps, view, "ahead")))


def _tied(taps: Sequence[Tap], view: DraftView, row: str) -> list[Tap]:
    return [replace(tap, id=f"{view.stored.id}.{view.stored.sequence}.{row}{at}") for at, tap in enumerate(taps)]
