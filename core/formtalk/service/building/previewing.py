"""Trying a design in a chat. The caller holds the conversation: no draft, message or record is stored."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import TypeVar

from formtalk.dialogue.actions import Action
from formtalk.dialogue.engine import Engine
from formtalk.drafts.sheet import Sheet
from formtalk.forms.definition import Field, Form
from formtalk.forms.translations import in_language, language_for, spoken_in
from formtalk.languages.catalogue import N_, _, speaking
from formtalk.service.building.designing import DesignUseCases
from formtalk.service.capture.engines import engine_for
from formtalk.service.capture.unstored_chat import Unstored
from formtalk.service.checked_text import checked_text
from formtalk.service.desk.meaning_search import ranker_for
from formtalk.store.capture import model_days

_Owner = TypeVar("_Owner", Form, Field)
_THE_END = N_("That's the end of the preview. Nothing was saved.")


@dataclass(frozen=True)
class Preview:
    digest: str
    """Of the form that it tries."""
    form: Form
    """As it is written; the sheet has it in the preview's language."""
    talk: Unstored
    sheet: Sheet
    agreed: bool = False
    language: str | None = None
    """The one that it was started in."""

    @property
    def spoken(self) -> str:
        return spoken_in(self.form, self.talk.last.draft.language)

    @property
    def needs_consent(self) -> bool:
        return bool(self.sheet.form.consent) and not self.agreed


class Previewing(DesignUseCases):
    def start(self, design_id: str, language: str | None = None) -> Preview:
        with self._reading() as work:
            form = self._sound_form(self._design(work, design_id))
        engine = engine_for(_files_optional(form), self.context_for(form))
        turn = engine.start(language=language_for(form, language))
        return Preview(form.digest, engine.form, Unstored(turn), engine.sheet(turn.draft), language=language)

    def say(self, preview: Preview, text: str) -> Preview:
        text, forms = checked_text(text, "message"), list(self.site.catalog.listed.values())
        return self._turn(preview, lambda engine: preview.talk.say(engine, text, forms))

    def act(self, preview: Preview, action: Action, label: str) -> Preview:
        return self._turn(preview, lambda engine: preview.talk.act(engine, action, label))

    def _turn(self, preview: Preview, step: Callable[[Engine], Unstored]) -> Preview:
        with self._admin(self._reading()) as work:
            spent = model_days.on(work.connection, work.now.date()).calls >= self.site.settings.daily_model_calls
        site, form = self.site, preview.form
        assistant, ranker = None if spent else site.assistant, ranker_for(site, form)
        engine = engine_for(form, self.context_for(form), loader=site.sentences, assistant=assistant, ranker=ranker)
        turn = (talk := step(engine)).last
        if turn.usage.calls:
            with self._writing() as work:
                model_days.count(work.connection, work.now.date(), turn.usage)
        if turn.draft.stage == "saved":
            with speaking(spoken_in(form, turn.draft.language)):
                ending = (in_language(form, turn.draft.language).after_save, _(_THE_END))
            talk = replace(talk, last=replace(turn, reply="\n\n".join(filter(None, ending))))
        return replace(preview, talk=talk, sheet=engine.sheet(turn.draft))


def _files_optional(owner: _Owner) -> _Owner:
    """A preview has nowhere to keep a file, so one that was needed would stop it short of the end."""
    fields = tuple(
        field.but(required=False) if field.type in ("file", "files") else _files_optional(field)
        for field in owner.fields
    )
    return owner if fields == owner.fields else owner.but(fields=fields)
