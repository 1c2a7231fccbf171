"""What may be kept of a message with urgent words. They belong in a story, and are no answer to a short question."""

from formtalk.dialogue.urgent import notices
from formtalk.drafts.answers import field_at
from formtalk.drafts.draft import Question
from formtalk.drafts.sheet import Sheet, Slot
from formtalk.drafts.tools import SetField
from formtalk.forms.definition import Form
from formtalk.languages.urgent_words import flattened, sentences
from formtalk.reading.reader import read
from formtalk.reading.reading import Reading, Situation

_TELLS_WHO = ("name", "email", "phone")
_YES_OR_NO = ("boolean", "choice", "choices", "rating")
"""Types whose answers a person in distress may say in passing, and mean something else by."""


def asked_slot(sheet: Sheet, question: Question | None) -> Slot | None:
    """Of several that are asked together, the story."""
    asked = [sheet.slots[path] for path in (question.paths if question else ()) if path in sheet.slots]
    return max(asked, key=lambda slot: slot.field.type == "long_text", default=None)


def names_a_choice(text: str, slot: Slot | None, form: Form) -> bool:
    """Whether the urgent words are just a choice of the open question, as "chest pain" is among symptoms."""
    rest = flat = f" {flattened(text)} "
    for choice in slot.field.choices if slot else ():
        for name in (choice.label, *choice.aliases):
            if " " in name or notices.in_message(name, form):  # one ordinary word, such as "Myself", is a coincidence
                rest = rest.replace(f" {flattened(name)} ", " , ")
    return rest != flat and not notices.in_message(rest, form)


def reading_of(text: str, sheet: Sheet, question: Question | None) -> Reading:
    """The story whole, if one was asked for, and what is beyond doubt in the message's other sentences."""
    asked = asked_slot(sheet, question)
    story = asked if asked and asked.field.type == "long_text" else None
    calm = [one for one in sentences(text) if not notices.in_message(one, sheet.form)]
    calls = [SetField(field=story.path, value=text, quote=text)] if story else []
    # With no question open, since the reader takes almost any words for the answer to one.
    for call in read(" ".join(calm) if story else text, Situation(sheet, None)).sure_calls:
        if isinstance(call, SetField) and _may_keep(call, sheet, beside_a_story=story is not None):
            calls.append(call)
    return Reading(tuple(calls), act=None if calls else "repeat")


def _may_keep(call: SetField, sheet: Sheet, beside_a_story: bool) -> bool:
    field, slot = field_at(sheet.form, call.field), sheet.slots.get(call.field)
    if field is None or slot is None or slot.answered or notices.in_message(call.quote, sheet.form):
        return False
    return field.type not in (*_YES_OR_NO, "long_text") if beside_a_story else field.type in _TELLS_WHO
