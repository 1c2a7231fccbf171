"""Ratings, codes, positions and typed signatures, which have shapes of their own."""

import re
from dataclasses import replace

import regex

from formtalk.drafts.sheet import Slot
from formtalk.drafts.tools import AttachFile, SetField
from formtalk.drafts.verdicts import LIKELY, SURE
from formtalk.drafts.vetting import Tool
from formtalk.forms.field_types.attachments import typed_signature
from formtalk.forms.positions import positions_in
from formtalk.languages.en.vocabulary import FUNCTION_WORDS
from formtalk.reading.matching.fields.targets import asked_paths
from formtalk.reading.reading import Reading, Situation, target_of

_OUT_OF = re.compile(r"(?<![\d/.,-])(\d{1,3}) ?(?:/|out of|of|de|sobre|sur|von|em) ?(\d{1,3})(?![\d/])", re.I)
_STARS = re.compile(r"(\d{1,2}) ?(?:stars?|estrel+as?|étoiles?|sterne?|[★⭐*]\ufe0f?)|((?:[★⭐]\ufe0f? ?)+)☆*", re.I)
_AFTER_A_RATING = r"(?:stars?|out of|of \d|because|and|but|for|please|thanks)"
_CODE = re.compile(r"(?=.*(?:\d|\w[_:/]+\w))\S*[^\s.,!?]")
_NAME = regex.compile(r"\p{L}[\p{L}\p{M}.'’-]{0,19}(?: \p{L}[\p{L}\p{M}.'’-]{0,19}){0,4}")
_UNMISTAKABLE = re.compile(r"\d[.,]\d{4}|°")


def read_shaped(message: str, situation: Situation) -> Reading | None:
    """A message that is nothing but the answer to the open question."""
    text, asked = message.strip(), _asked(situation)
    slot = asked[0] if len(asked) == 1 else None
    match slot and slot.field.type:
        case "rating" if slot:
            return _rating(text, slot)
        case "barcode" if slot and _CODE.fullmatch(text):
            return Reading((SetField(field=slot.path, value=text, quote=text),), whole=True)
        case "location" if slot and [words for _, words in positions_in(text)] == [text.rstrip(".")]:
            return Reading((SetField(field=slot.path, value=text, quote=text),), whole=True)
        case "signature" if slot and _is_a_name(text):
            signing = AttachFile(field=slot.path, value=typed_signature(text), quote=text)
            return Reading((signing,), whole=True, support={slot.path: LIKELY})
    return None


def with_shaped(reading: Reading, message: str, situation: Situation) -> Reading:
    """Adds a position among other words, and doubts what was taken for a rating or a code."""
    slots = situation.sheet.slots
    reading = _with_score(_with_position(reading, message, situation), message, situation)
    scales = {int(found[2]) for found in _OUT_OF.finditer(message)}
    doubted = [
        call.field
        for call in reading.calls
        if isinstance(call, SetField) and (slot := slots.get(call.field))
        if (slot.field.type == "barcode" and not _CODE.fullmatch(str(call.value)))
        or (slot.field.type == "rating" and (scales - {slot.field.scale[-1]} or _counts(call.quote, message)))
    ]
    return (
        replace(reading, whole=False, support={**reading.support, **dict.fromkeys(doubted, LIKELY)})
        if doubted
        else reading
    )


def _counts(number: str, message: str) -> bool:
    """As in “4 of them are broken”."""
    return bool(re.search(rf"(?<!\w){re.escape(number)} (?!{_AFTER_A_RATING})[^\W\d]", message, re.I))


def _with_score(reading: Reading, message: str, situation: Situation) -> Reading:
    """“2/5” just after a rating's name is no day in May."""
    for slot in situation.sheet.slots.values():
        if slot.field.type != "rating" or any(target_of(call) == slot.path for call in reading.calls):
            continue
        found = re.search(rf"\b{re.escape(slot.field.label)}(?: \w+)? {_OUT_OF.pattern}", message, re.I)
        if found and int(found[2]) == slot.field.scale[-1]:
            words = message[found.start(1) : found.end()]
            others = (call for call in reading.calls if getattr(call, "quote", "") != words)
            reading = replace(
                reading,
                calls=(*others, SetField(field=slot.path, value=int(found[1]), quote=words)),
                act=None,
                unused=tuple(part for part in reading.unused if words not in part),
                whole=False,
                support={**reading.support, slot.path: LIKELY},
            )
    return reading


def _asked(situation: Situation) -> list[Slot]:
    return [situation.sheet.slots[path] for path in asked_paths(situation)]


def _rating(text: str, slot: Slot) -> Reading | None:
    """“8/10” is no answer on a scale of five: it goes to the field as it is, whose refusal names the scale."""
    value: int | str
    if found := _OUT_OF.fullmatch(text.rstrip(".!")):
        value = int(found[1]) if int(found[2]) == slot.field.scale[-1] else text
    elif found := _STARS.fullmatch(text.rstrip(".!")):
        value = int(found[1]) if found[1] else len(re.findall("[★⭐]", text))
    else:
        return None
    return Reading((SetField(field=slot.path, value=value, quote=text),), whole=True)


def _is_a_name(text: str) -> bool:
    first = text.partition(" ")[0]
    is_a_sentence = first == "I" or not FUNCTION_WORDS.isdisjoint(text.split())
    return bool(_NAME.fullmatch(text)) and len(text) <= 100 and not is_a_sentence


def _with_position(reading: Reading, message: str, situation: Situation) -> Reading:
    slots = situation.sheet.slots
    places = [slot for slot in slots.values() if slot.field.type == "location"]
    asked = [slot for slot in _asked(situation) if slot.field.type == "location"]
    found = [words for _, words in positions_in(message) if asked or _UNMISTAKABLE.search(words)] if places else []
    if not found or any(target_of(call) == slot.path for call in reading.calls for slot in places):
        return reading

    def is_its_digits(words: str) -> bool:
        return any(number in one for one in found for number in re.findall(r"\d+[.,]\d+|\d+ ?°", words))

    def is_misread(call: Tool) -> bool:
        slot = slots.get(target_of(call))
        is_prose = slot is not None and slot.field.type == "long_text"
        return isinstance(call, SetField) and (call.quote in found or (not is_prose and is_its_digits(call.quote)))

    named = [slot for slot in places if slot.field.label.rstrip("?:").casefold() in message.casefold()]
    meant = named or asked or [slot for slot in places if not slot.answered] or places
    is_misheard = reading.follow_up and is_its_digits(reading.follow_up.words)
    rest = replace(
        reading,
        calls=tuple(call for call in reading.calls if not is_misread(call)),
        unused=tuple(part for part in reading.unused if not is_its_digits(part)),
        follow_up=None if is_misheard else reading.follow_up,
        whole=False,
    )
    if len(found) > 1 or len(meant) > 1:
        return replace(rest, unused=(*rest.unused, *found))
    is_all = message.strip(" .") == found[0] and not meant[0].answered
    call, support = SetField(field=meant[0].path, value=found[0], quote=found[0]), SURE if is_all else LIKELY
    return replace(rest, calls=(*rest.calls, call), act=None, support={**rest.support, call.field: support})
