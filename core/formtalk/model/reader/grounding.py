"""The witness for a model's calls: what is not borne out by the person's own words is refused, or only offered."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import date
from typing import Literal

import regex
from rapidfuzz import fuzz

from formtalk.drafts.answers import Evidence, Source, field_at
from formtalk.drafts.draft import Message
from formtalk.drafts.sheet import Sheet
from formtalk.drafts.tools import AddItem, SetField
from formtalk.drafts.verdicts import LIKELY, SURE, Grounds
from formtalk.drafts.vetting import Tool
from formtalk.errors import InvalidValue, Ungrounded
from formtalk.forms.definition import Field, Value
from formtalk.forms.values import type_of
from formtalk.languages.en.calendar import AROUND_A_PART
from formtalk.model.briefing import is_open_to_a_model
from formtalk.model.reader import quotes
from formtalk.model.reader.lookups import Lookups
from formtalk.reading.finders.typed_values import Anchors, find_typed, fits, utterance_of, values_in
from formtalk.text import listing, quoted, storable

_NEAR_DAYS = 14  # "yesterday" and "next Friday" need no digit, so a digit beside them is about something else
_MOSTLY_KEPT, _SPELLED_ALIKE = 50, 85

_Finding = Literal["said", "inferred", "disputed"]
"""Code reads the same in the words, or nothing there, or something else: then the model may know better."""


@dataclass(frozen=True)
class Grounding:
    sheet: Sheet
    messages: Sequence[Message]
    """What may be quoted, newest first."""
    begun: str = ""
    """The earlier half of an answer that is now being finished."""
    lookups: Lookups | None = None

    def for_value(self, field: Field, value: Value, quote: str) -> Grounds:
        if not is_open_to_a_model(field):
            raise Ungrounded(f"{field.name} cannot be set from a message. Leave it out.")
        if not (self.lookups and self.lookups.gave(field, value, self.sheet.context)):
            return self._from_words(field, value, quote)
        with suppress(Ungrounded):
            if (grounds := self._from_words(field, value, quote)).evidence.source == "said":
                return grounds
        return Grounds(Evidence(source="looked_up", quote=storable(self.heard(quote)), message_id=self.messages[0].id))

    def _from_words(self, field: Field, value: Value, quote: str) -> Grounds:
        words, message = self._found(quote)
        if type_of(field).family == "text":
            finding = self._of_text(field, str(value), words, message)
        elif field.type == "location":  # a model may know where a town is, but nobody could check it
            if value not in self._readings(field, words):
                raise Ungrounded(f"The quote for {field.name} does not give that latitude and longitude. Leave it out.")
            finding = "said"
        elif isinstance(value, list):
            finding = self._of_choices(field, value, words, message)
        else:
            finding = self._of_typed(field, value, words, message)
        source: Source = "said" if finding == "said" else "inferred"
        evidence = Evidence(source=source, quote=storable(words), message_id=message.id)
        return Grounds(evidence, LIKELY if finding == "disputed" else SURE)

    def for_removal(self, quote: str) -> Grounds:
        words, message = self._found(quote)
        return Grounds(Evidence(source="inferred", quote=storable(words), message_id=message.id))

    def has_heard(self, given: Value, quote: str) -> bool:
        words = self.heard(quote)
        return bool(words) and isinstance(given, str) and quotes.find(given, words) is not None

    def heard(self, quote: str) -> str:
        """The quote as the person spelled it; nothing if they did not say it."""
        return next(filter(None, (quotes.find(quote, message.text) for message in self.messages)), "")

    def respelled(self, call: Tool) -> Tool:
        """The call with its text in the person's own spelling, which models like to tidy."""
        match call:
            case SetField():
                quote = self._whole_story(call) or call.quote
                return call.but(value=self._spelling(call.field, call.value, quote), quote=quote)
            case AddItem():
                paths = [f"{call.field}.{one.field.rpartition('.')[2]}" for one in call.values]
                pairs = zip(paths, call.values, strict=True)
                return call.but(values=tuple(v.but(value=self._spelling(path, v.value, v.quote)) for path, v in pairs))
        return call

    def _whole_story(self, call: SetField) -> str:
        """A long text may be quoted by a few of its words, so that a model need not write it out twice."""
        field = field_at(self.sheet.form, call.field)
        is_story = field and field.type == "long_text" and quotes.find(call.quote, str(call.value))
        return self.heard(str(call.value)) if is_story else ""

    def _spelling(self, path: str, value: Value, quote: str) -> Value:
        field = field_at(self.sheet.form, path)
        if field and not field.is_list and type_of(field).family == "text" and not field.pattern:
            return quotes.find(str(value), self.heard(quote)) or value
        return value

    def _found(self, quote: str) -> tuple[str, Message]:
        for message in self.messages:
            if words := quotes.find(quote, message.text):
                return words, message
        raise Ungrounded(f"The quote {quoted(quote)} is not whole words copied from the person's message.")

    def _of_text(self, field: Field, value: str, words: str, message: Message) -> _Finding:
        if field.type == "phone":
            borne_out = value in self._readings(field, quotes.widened(words, message.text))
            borne_out = borne_out and value in self._readings(field, words)
        else:
            borne_out = bool(quotes.find(self._new_part(field, value), words)) or value in self._readings(field, words)
        if borne_out:
            return "said"
        if any(_mends(str(old), value, message.text) for old in self._current(field)) or _is_reworded(value, words):
            return "disputed"
        raise Ungrounded(f"The value for {field.name} is not in its quote. Copy the person's own words.")

    def _new_part(self, field: Field, value: str) -> str:
        """A long text may be what it was before, and more."""
        earlier = [str(old) for old in self._current(field) if field.type == "long_text"]
        return next((value.removeprefix(old) for old in earlier if value.startswith(old) and value != old), value)

    def _of_typed(self, field: Field, value: Value, words: str, message: Message) -> _Finding:
        readings = self._readings(field, words)
        if self.begun and value in self._finished(field, words):
            return "said"
        if any(self._readings(field, words, old) == [value] for old in self._current(field) if value not in readings):
            return "said"  # "the year should be 1952"
        if not readings:
            return self._of_unreadable(field, value, words)
        if value not in readings and self._says_more(field, words):
            return "disputed"
        _must_agree(field, value, readings)
        # "5" is not a fair quote from "5 lbs", nor "Friday" from "last Friday", nor "high" from "not high".
        around = quotes.widened(words, message.text)
        wider = self._readings(field, around)
        if field.type == "boolean":
            return "said" if readings == [value] and (not value) not in wider else "inferred"
        if field.choices and value not in wider:
            raise Ungrounded(f"{quoted(around)} does not choose {quoted(value)}.")
        if not wider:
            return self._of_unreadable(field, value, around)
        _must_agree(field, value, wider)
        near = (self._readings(field, words, old) for old in self._current(field))
        return "said" if len(readings) == 1 or [value] in near else "inferred"

    def _says_more(self, field: Field, words: str) -> bool:
        """Whether the words leave room for a sum or an inference, as a bare "41" does not."""
        if field.choices or field.type == "boolean":
            return len(quotes.words_of(words)) > 1 and words.casefold() not in field.choice_spellings
        parts = self._typed_parts(field, words)
        return len(parts) > 1 or not _is_all_of(parts, words)

    def _of_unreadable(self, field: Field, value: Value, words: str) -> _Finding:
        numbers = [int(digits) for digits in regex.findall(r"\d{1,18}", words)]
        parts = self._typed_parts(field, words)
        if parts and _is_all_of(parts, words):
            what = f"an amount in {field.unit or field.currency}" if field.unit or field.currency else "a whole value"
            raise Ungrounded(f"{quoted(words)} is not {what} for {field.name}. Leave it out.")
        if type_of(field).family == "number" and (numbers or parts):
            return "said" if numbers == [float(str(value))] and not parts else "disputed"
        is_dated = type_of(field).family in ("date", "datetime")
        if is_dated and not _fits_numbers(date.fromisoformat(str(value)[:10]), numbers, self.sheet.context.today):
            raise Ungrounded(f"The date for {field.name} does not fit the numbers in its quote.")
        return "inferred"

    def _typed_parts(self, field: Field, words: str) -> list[str]:
        """What code recognises as the right kind of thing, though it may be no value: "June", "31 February", "€40"."""
        utterance = utterance_of(words)
        return [utterance.quote(one.span) for one in find_typed(utterance, self.sheet.context) if fits(one, field)]

    def _of_choices(self, field: Field, value: list[str], words: str, message: Message) -> _Finding:
        named = self._named(field, words)
        before = {str(one) for old in self._current(field) for one in _each(old)}
        if denied := (named & set(value)) - before - self._named(field, quotes.widened(words, message.text)):
            raise Ungrounded(f"The words around the quote do not choose {listing(sorted(denied))}.")
        if named - set(value) - before and named.isdisjoint(value):
            if self._says_more(field, words):
                return "disputed"
            raise Ungrounded(f"The quote for {field.name} names {listing(sorted(named))}.")
        if value in self._readings(field, words) or (value and set(value) - before <= named and set(value) & named):
            return "said"
        return "inferred"

    def _named(self, field: Field, words: str) -> set[str]:
        return {str(one) for found in self._readings(field, words) for one in _each(found)}

    def _current(self, field: Field) -> list[Value]:
        return [slot.value for slot in self.sheet.slots.values() if slot.field is field and slot.value is not None]

    def _finished(self, field: Field, words: str) -> list[Value]:
        return [*self._readings(field, f"{self.begun} {words}"), *self._readings(field, f"{words} {self.begun}")]

    def _readings(self, field: Field, words: str, correcting: Value | None = None) -> list[Value]:
        found = values_in(words, field, self.sheet.context, Anchors(current=correcting))
        if not found and field.type == "phone":
            with suppress(InvalidValue):
                found = [type_of(field).parse(regex.sub(r"[^\d+]", "", words), field, self.sheet.context)]
        return [value for place, value in enumerate(found) if value not in found[:place]]


def _must_agree(field: Field, value: Value, readings: list[Value]) -> None:
    if value not in readings:
        raise Ungrounded(f"The words for {field.name} say {listing(map(str, readings), 'or')}, not {quoted(value)}.")


def _is_all_of(parts: list[str], words: str) -> bool:
    told = " ".join(parts)
    return all(word.casefold() in AROUND_A_PART or quotes.find(word, told) for word in quotes.words_of(words))


def _mends(old: str, new: str, text: str) -> bool:
    """Whether an answer keeps most of what it was, and what is new in it comes from the text: "24 not 22"."""
    kept, said = _pieces(old), "".join(_pieces(text))
    fresh = [piece for piece in _pieces(new) if piece not in kept]
    alike = fuzz.ratio(old.casefold(), new.casefold())
    return alike >= _SPELLED_ALIKE or (alike >= _MOSTLY_KEPT and all(piece in said for piece in fresh))


def _is_reworded(value: str, words: str) -> bool:
    """Whether each word of a value is one of the quote's, but for an ending: "jaylen greers" for Jaylen Greer."""
    said, given = _pieces(words), _pieces(value)
    same = "".join(said) == "".join(given)
    return bool(given) and (same or (len(given) > 1 and all(one in said or f"{one}s" in said for one in given)))


def _pieces(text: str) -> list[str]:
    return [word.casefold() for word in quotes.words_of(text)]


def _fits_numbers(day: date, numbers: list[int], today: date) -> bool:
    """In any language, the digits of a date are its year and its day, or a count of days, weeks, months or years."""
    if years := [number for number in numbers if 1900 <= number <= 2200]:
        return day.year in years and (day.day in numbers or len(years) == len(numbers))
    days, months = abs((day - today).days), abs(12 * (day.year - today.year) + day.month - today.month)
    counts = {days, round(days / 7), *((months, months / 12) if day.day == today.day else ())}
    return not numbers or days <= _NEAR_DAYS or day.day in numbers or not counts.isdisjoint(numbers)


def _each(value: Value) -> Sequence[Value]:
    return value if isinstance(value, list) else [value]
