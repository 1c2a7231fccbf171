"""Having a model write the first definition of a form."""

from dataclasses import replace

from formtalk.dialogue.turn import Usage
from formtalk.errors import LimitReached, ModelFailed, NotAllowed
from formtalk.forms.versions.reshaping import SetKeys, edited
from formtalk.model import designer
from formtalk.model.assistant import Consultation, assistant_from
from formtalk.service.building.designing import DesignUseCases, DesignView, with_text
from formtalk.service.capture.chat import checked_text
from formtalk.store.building.designs import Design
from formtalk.store.capture import model_days

_SECONDS = 180
_READ_IT = ("The whole form", "A model wrote this. Read every question, choice and condition before you publish.")


class Describing(DesignUseCases):
    def describe(self, text: str) -> str:
        """The id of a design. What the model could not mend is kept, for the admin to mend."""
        settings = self.site.settings
        with self._admin(self._reading()) as work:
            calls_left = settings.daily_model_calls - model_days.on(work.connection, work.now.date()).calls
        wanted = checked_text(text, "description")
        # A whole form takes far longer than a turn, and its failure must not pause the model for people who chat.
        assistant = assistant_from(settings.model_copy(update={"model_timeout": max(settings.model_timeout, _SECONDS)}))
        if assistant is None:
            raise NotAllowed("No model is set. Set OPENAI_API_KEY or OPENAI_BASE_URL to describe a form.")
        if calls_left <= 0:
            raise LimitReached(f"Today's {settings.daily_model_calls:,} model calls are used up.")
        consultation = Consultation(assistant)
        proposal = designer.propose(consultation, wanted, min(designer.MOST_TRIES, calls_left))
        with self._writing() as work:
            model_days.count(work.connection, work.now.date(), Usage(calls=consultation.calls))
        if proposal is None or not proposal.text.strip():
            raise ModelFailed(consultation.failure or "The model wrote nothing. Try again, or say more.")
        with self._admin(self._writing()) as work:
            design = with_text(Design(self._blank(work, "New form"), notes=(_READ_IT,)), proposal.text)
            if not DesignView(design).yaml_only:
                own_id = SetKeys((), {"id": self._fresh_id(work, design.form.id)})
                design = replace(design, form=edited(design.form, own_id), text=None)
            return self._create(work, design)
