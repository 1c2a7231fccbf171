"""Having a model write the first definition of a form."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace

from formtalk.dialogue.turn import Usage
from formtalk.errors import LimitReached, ModelFailed, NotAllowed
from formtalk.forms.versions.reshaping import SetKeys, edited
from formtalk.model import designer
from formtalk.model.assistant import Consultation, assistant_from
from formtalk.service.building.designing import DesignUseCases, DesignView, with_text
from formtalk.service.checked_text import checked_text
from formtalk.store.building.designs import Design
from formtalk.store.capture import model_days

_SECONDS = 180
_READ_IT = ("The whole form", "A model wrote this. Read every question, choice and condition before you publish.")


class Consulting(DesignUseCases):
    @contextmanager
    def _consulting(self, purpose: str) -> Iterator[tuple[Consultation, int]]:
        """The model, and how many calls it may still be asked today."""
        settings = self.site.settings
        with self._reading() as work:
            calls_left = settings.daily_model_calls - model_days.on(work.connection, work.now.date()).calls
        # A whole form takes far longer than a turn, and its failure must not pause the model for people who chat.
        assistant = assistant_from(settings.model_copy(update={"model_timeout": max(settings.model_timeout, _SECONDS)}))
        if assistant is None:
            raise NotAllowed(f"No model is set. Set OPENAI_API_KEY or OPENAI_BASE_URL to {purpose}.")
        if calls_left <= 0:
            raise LimitReached(f"Today's {settings.daily_model_calls:,} model calls are used up.")
        consultation = Consultation(assistant)
        yield consultation, calls_left
        with self._writing() as work:
            model_days.count(work.connection, work.now.date(), Usage(calls=consultation.calls))


class Describing(Consulting):
    def describe(self, text: str) -> str:
        """The id of a design. What the model could not mend is kept, for the admin to mend."""
        with self._reading() as work:
            work.require_admin()
        wanted = checked_text(text, "description")
        with self._consulting("describe a form") as (consultation, calls_left):
            proposal = designer.propose(consultation, wanted, min(designer.MOST_TRIES, calls_left))
        if proposal is None or not proposal.text.strip():
            raise ModelFailed(consultation.failure or "The model wrote nothing. Try again, or say more.")
        with self._admin(self._writing()) as work:
            design = with_text(Design(self._blank(work, "New form"), notes=(_READ_IT,)), proposal.text)
            if not DesignView(design).yaml_only:
                own_id = SetKeys((), {"id": self._fresh_id(work, design.form.id)})
                design = replace(design, form=edited(design.form, own_id), text=None)
            return self._create(work, design)
