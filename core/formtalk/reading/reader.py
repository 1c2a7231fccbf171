"""Read one message: as the reply to a follow-up, a command, a paste, or words with values in them."""

from formtalk.drafts.tools import SetField
from formtalk.reading.deciding import follow_ups
from formtalk.reading.deciding.acts import read_command
from formtalk.reading.deciding.afterthoughts import read_afterthought
from formtalk.reading.deciding.field_work import read_shaped, with_shaped
from formtalk.reading.deciding.pastes import read_paste
from formtalk.reading.deciding.picking import agrees, pick_option
from formtalk.reading.deciding.values import read_answer, read_values
from formtalk.reading.finders.typed_values import utterance_of
from formtalk.reading.matching.message_on_form import Scene
from formtalk.reading.message.utterance import Utterance
from formtalk.reading.reading import Reading, Situation


def read(message: str, situation: Situation) -> Reading:
    if chosen := _own_label(message, situation):
        return chosen
    utterance = utterance_of(message)
    if not any(map(str.isalnum, message)) and (stars := read_shaped(message, situation)):
        return stars
    if not utterance.words:
        return Reading()
    return (
        _follow_up(utterance, situation)
        or read_afterthought(Scene(utterance, situation))
        or read_command(utterance, situation)
        or read_shaped(message, situation)
        or with_shaped(read_paste(message, situation) or read_values(Scene(utterance, situation)), message, situation)
    )


def _own_label(message: str, situation: Situation) -> Reading | None:
    """A choice of the field being asked, letter for letter, is that choice, whatever else its words could mean."""
    question, text = situation.question, message.strip()
    slot = situation.sheet.slots.get(question.paths[0]) if question and question.kind == "field" else None
    if slot is None or slot.value:
        return None
    values = [value for value, label in slot.field.choice_labels.items() if label == text]
    if len(values) != 1:
        return None
    value = values if slot.field.type == "choices" else values[0]
    return Reading((SetField(field=slot.path, value=value, quote=text),), whole=True)


def _follow_up(utterance: Utterance, situation: Situation) -> Reading | None:
    question = situation.question
    if question is None or question.kind not in ("follow_up", "which_field", "check"):
        return None
    if question.kind == "follow_up" and (done := follow_ups.completed(utterance, question, situation.sheet)):
        return done
    is_agreed = len(question.options) == 1 and agrees(utterance.message)
    picked = 0 if is_agreed else pick_option(utterance.message, question.options)
    if picked is None:
        return None
    has_a_number = any(map(str.isdigit, utterance.message))
    if question.kind == "check":  # a number is a new value, and no place
        return None if has_a_number else Reading(act="change", about=question.paths[picked], whole=True)
    if question.kind == "which_field":
        return read_answer(question.words, question.paths[picked], situation)
    if has_a_number and any(map(str.isdigit, question.options[picked])):
        return None  # beside the options "70" and "5 kg", a "2" is a new answer
    return read_answer(question.options[picked], question.paths[0], situation)
