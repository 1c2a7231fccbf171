"""Translating a design. What a model drafts stands among the design's notes until the admin has checked it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from formtalk.errors import BadInput, ModelFailed
from formtalk.forms.texts import Text, missing
from formtalk.forms.translations import languages
from formtalk.forms.versions.translating import RemoveLanguage, SetTranslations
from formtalk.languages.naming import own_name
from formtalk.model import translator
from formtalk.service.access import Work
from formtalk.service.building.describing import Consulting
from formtalk.store.building.designs import Design

_MOST_CALLS = 10


@dataclass(frozen=True)
class Drafted:
    before: Design
    count: int
    left: int
    failure: str


def is_unchecked(design: Design, language: str, text: Text) -> bool:
    return _note(language, text.translation(language)) in design.notes


class Translating(Consulting):
    def write(self, design_id: str, language: str, given: Sequence[tuple[Text, str]]) -> Design:
        """The admin's own words, or a model's that they have checked. Gives the design as it was."""

        def written(work: Work, design: Design) -> Design:
            checked = {_note(language, text.translation(language)) for text, _ in given}
            changed = self._edited(work, design, SetTranslations(language, given))
            return replace(changed, notes=tuple(note for note in design.notes if note not in checked))

        return self._change(design_id, written)

    def remove(self, design_id: str, language: str) -> Design:
        def removed(work: Work, design: Design) -> Design:
            notes = tuple(note for note in design.notes if note[0] != _place(language))
            return replace(self._edited(work, design, RemoveLanguage(language)), notes=notes)

        return self._change(design_id, removed)

    def draft(self, design_id: str, language: str) -> Drafted:
        """Fills in only what is missing, and is still missing once the model has answered."""
        with self._reading() as work:
            form = self._design(work, design_id).form
        if language not in languages(form)[1:] or not (wanted := missing(form, language)):
            raise BadInput("There is nothing to translate.")
        with self._consulting("draft a translation") as (consultation, calls_left):
            drafted = translator.translate(consultation, form, language, wanted, min(_MOST_CALLS, calls_left))
        if not drafted:
            raise ModelFailed(consultation.failure or "The model gave no translation that could be used. Try again.")
        taken: list[tuple[Text, str]] = []

        def filled_in(work: Work, design: Design) -> Design:
            still = {(text.way, text.key, text.original) for text in missing(design.form, language)}
            taken[:] = [(text, words) for text, words in drafted if (text.way, text.key, text.original) in still]
            changed = self._edited(work, design, SetTranslations(language, taken))
            notes = (_note(language, words) for _, words in taken)
            return replace(changed, notes=tuple(dict.fromkeys((*design.notes, *notes))))

        before = self._change(design_id, filled_in)
        return Drafted(before, len(taken), len(missing(before.form, language)) - len(taken), consultation.failure)


def _place(language: str) -> str:
    return f"{own_name(language)}, drafted by a model and not checked"


def _note(language: str, words: str) -> tuple[str, str]:
    return _place(language), f"“{words}”"
