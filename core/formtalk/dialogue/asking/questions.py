"""Which question comes next, and its words."""

import re
from dataclasses import replace

from formtalk.dialogue.asking import field_work
from formtalk.documents.finding import comes_with_a_document
from formtalk.drafts.answers import is_inside
from formtalk.drafts.draft import Draft, Question
from formtalk.drafts.sheet import Sheet, Slot
from formtalk.forms.definition import Field
from formtalk.forms.labels import field_in_words, is_a_noun, is_an_instruction, labelled
from formtalk.languages.catalogue import _, spoken
from formtalk.languages.en import labels as english
from formtalk.languages.en import lexicon
from formtalk.languages.en.vocabulary import FUNCTION_WORDS
from formtalk.languages.writing import is_english
from formtalk.text import listing, mid_sentence, sentence

MOST_CHOICES_LISTED = 12


def yes_or_no() -> tuple[str, str]:
    return _("Yes"), _("No")


def review() -> Question:
    return Question(kind="review", text=_("Check it over, then say “save”, or tell me what to change."))


def cancel() -> Question:
    return Question(kind="cancel", text=_("Cancel this form? Nothing will be saved."), options=yes_or_no())


def start_over() -> Question:
    return Question(kind="start_over", text=_("Clear every answer and start again?"), options=yes_or_no())


def next_question(draft: Draft, sheet: Sheet) -> Question | None:
    """None when nothing is left to ask."""
    for check in sheet.failed_checks:
        slots = [sheet.slots[path] for path in check.paths]
        if len(slots) == 1 and not slots[0].answered:
            asked = ask_for(replace(slots[0], field=slots[0].field.but(required=True)))
            return asked.but(text=f"{sentence(check.message)} {asked.text}")
        labels = listing((slot.in_words for slot in slots), "or")
        if len(slots) != 1:
            ask = _("Would you like to change {label}?", label=labels) if slots else _("What should it be instead?")
        elif slots[0].items:
            ask = _("What would you like to change in {label}?", label=labels)
        else:
            ask = _("What should {label} be instead?", label=labels)
        paths, options = tuple(s.path for s in slots), tuple(s.label for s in slots if len(slots) > 1)
        return Question(kind="check", text=f"{sentence(check.message)} {ask}", paths=paths, options=options)
    slot = next(iter(still_to_ask(draft, sheet)), None)
    if slot is None:
        return None
    if slot.items and not slot.missing:
        text = _("Is there another {item} to add?", item=mid_sentence(slot.field.item_noun))
        text = text if slot.field.item_label else _("Anything to add to {label}?", label=slot.in_words)
        return Question(kind="another_item", text=text, paths=(slot.path,), options=yes_or_no())
    return ask_for(slot)


def still_to_ask(draft: Draft, sheet: Sheet) -> list[Slot]:
    due = [slot for slot in _in_asking_order(sheet) if slot.missing or _worth_asking(slot, draft)]
    due = [slot for slot in due if slot.missing or not comes_with_a_document(sheet.form, slot.path)]
    later = {path: place for place, path in enumerate(draft.postponed, 1)}
    return sorted(due, key=lambda slot: later.get(slot.path, 0))


def ask_for(slot: Slot) -> Question:
    field, item = slot.field, mid_sentence(slot.field.item_noun)
    if slot.items and len(field.fields) == 1:
        text = _("What's the next {item}?", item=item) if field.item_label else _("What's the next one?")
    elif slot.items:
        wanted = listing(mid_sentence(inner.label) for inner in field.fields if inner.required and not inner.when)
        text = (
            _("Tell me about the next {item}: {wanted}.", item=item, wanted=wanted)
            if wanted
            else _("Tell me about the next {item}.", item=item)
        )
    else:
        text = field.question or _plain_question(field)
        text = labelled(slot.item_name, text) if slot.item_name else text
    if len(field.choices) > MOST_CHOICES_LISTED:
        text += " " + _(
            "There are {number} options: type yours, or choose from the list.",
            number=spoken().number(len(field.choices)),
        )
    elif field.choices and not _names_its_choices(field):
        text += f" ({listing(field.choice_labels.values(), 'or')})"
    if field.type == "choices" and not (field.question or field.label.endswith("?")):
        text += " " + _("Choose all that apply.")
    if field.type in field_work.TYPES:
        text += f" {field_work.how_to_answer(slot)}"
    if not field.required and not slot.answered:
        text += " " + _("You can skip this one.")
    return Question(kind="field", text=text, paths=(slot.path,))


def _in_asking_order(sheet: Sheet) -> list[Slot]:
    """As on the sheet, but a list comes after its items: each is finished before another is asked for."""
    ordered: list[Slot] = []
    lists: list[Slot] = []
    for slot in sheet.slots.values():
        while lists and not is_inside(slot.path, lists[-1].path):
            ordered.append(lists.pop())
        (lists if slot.items else ordered).append(slot)
    return ordered + lists[::-1]


def _worth_asking(slot: Slot, draft: Draft) -> bool:
    if draft.finishing or slot.field.retired or slot.path in draft.passed:
        return False
    return len(slot.items) != slot.field.max_length if slot.items else not slot.answered


def _plain_question(field: Field) -> str:
    """A label is made into a question only where that cannot go wrong. Any other is shown as it is, as a prompt."""
    if field.label.endswith(("?", "？")):
        return field.label
    label = field.label.rstrip(":.： \u00a0") or field.label
    if field.type in field_work.TYPES:
        return _("{label}?", label=label) if field.type == "rating" else f"{label}."
    if field.is_file:
        return _("{label}: please attach a photo or a PDF.", label=label)
    if field.is_list:
        return _asking_for_items(label, field)
    natural = _english_question(label, field) if is_english() else None
    words = _("{label}, in {unit}", label=natural or label, unit=field.unit) if field.unit else natural or label
    if natural:
        return f"{words}?"
    is_a_statement = is_an_instruction(label) or (field.label.endswith(".") and not is_a_noun(label))
    prompt = f"{words}." if is_a_statement else _("{label}?", label=words)
    if field.type == "boolean":
        return f"{prompt} ({listing(yes_or_no(), 'or')})"
    is_bare = field.type in ("integer", "number") and is_a_noun(label) and not field.unit
    return _("{question} (a number)", question=prompt) if is_bare else prompt


def _asking_for_items(label: str, field: Field) -> str:
    if len(field.fields) == 1:
        return _("{label}: what shall I list? You can give several at once.", label=label)
    asked = (inner for inner in field.fields if not (inner.compute or inner.retired or inner.when))
    wanted = listing((mid_sentence(inner.label) for inner in asked), most=6)
    noun = field_in_words(label)
    return (
        _("Tell me about {label}: {wanted}.", label=noun, wanted=wanted)
        if wanted
        else _("Tell me about {label}.", label=noun)
    )


def _english_question(label: str, field: Field) -> str | None:
    """Not for choices, which may be verdicts on the thing named: "Price" can be Good or Poor."""
    if field.choices or field.type == "boolean" or not is_a_noun(label):
        return None
    counts = field.type == "integer" and not field.unit
    if count_of := english.COUNT_OF.match(label.lower()):
        return f"How many {label[count_of.end() :]}" if counts else None
    parts = [part.split() for part in english.OF_SOMETHING.split(english.OWNED.sub("", label.lower()))]
    words = [word for part in parts for word in part]
    if not all(parts) or not FUNCTION_WORDS.isdisjoint(words):
        return None
    noun, head = field_in_words(label), parts[0][-1]
    if head in english.NAMES_A_VALUE:
        return f"What's {noun}"
    if field.type == "phone" and head in english.NAMES_A_PHONE and len(parts) == 1:
        return f"What's {noun} number"
    is_plural = lexicon.singular(head) != head
    if field.type == "name" and "noun" in lexicon.parts_of_speech(head) and not is_plural and "name" not in words:
        return f"What's the name of {noun}"
    is_counted = counts and is_plural and label.lower() == head and not english.NOT_COUNTED.search(head)
    return f"How many {head}" if is_counted else None


def _names_its_choices(field: Field) -> bool:
    asked, labels = field.question or field.label, map(re.escape, field.choice_labels.values())
    return all(re.search(rf"(?<!\w){label}(?!\w)", asked, re.IGNORECASE) for label in labels)
