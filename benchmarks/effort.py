"""The taps and keystrokes that each bundled form takes on a phone, in the chat and as a plain form.

    python -m benchmarks.effort

The chat is played through the engine, with the buttons and cards that the page would draw, until it saves. The plain
form is counted by the rules in `_plain`. Both get the same answers, from effort_answers.yaml.
"""

from dataclasses import dataclass
from datetime import date, datetime
from pathlib import Path
from typing import Any

import yaml

from formtalk.dialogue.actions import Action, AnswerAll, Confirm, Enter, Fill, Finish, MoveOn, Pick, Write
from formtalk.dialogue.offers import proposed
from formtalk.dialogue.tapping.likely_days import likely_days
from formtalk.dialogue.tapping.taps import for_question
from formtalk.dialogue.together.cards import Card, card_for
from formtalk.dialogue.together.shortcuts import can_finish, question_ahead, wants_typing
from formtalk.drafts.draft import Message
from formtalk.drafts.sheet import Sheet, Slot
from formtalk.drafts.tools import AddItem, AttachFile, SetField
from formtalk.forms.definition import Field, Form
from formtalk.forms.field_types.attachments import attachment_value
from formtalk.forms.runs import scale_of
from formtalk.service.capture.engines import engine_for
from formtalk.service.catalog import read_catalog

ROOT = Path(__file__).parents[1]
NOW = datetime(2026, 7, 15, 10, 0)
FILE = attachment_value("a" * 32, "photo.jpg")
Given = dict[str, Any]


@dataclass
class Effort:
    taps: int = 0
    keys: int = 0

    @property
    def total(self) -> int:
        return self.taps + self.keys

    def add(self, taps: int, typed: str = "") -> None:
        self.taps, self.keys = self.taps + taps, self.keys + len(typed)

    def __str__(self) -> str:
        return f"{self.taps} + {self.keys} = {self.total}"


def _plain(slot: Slot, words: Any, effort: Effort) -> None:
    """The kindest plain form: one page, every choice in view, the best control for each type and no review."""
    kind = slot.field.type
    if scale_of(slot.field) or kind in ("signature", "location"):
        effort.add(1)
    elif kind == "choices":
        effort.add(len(words))
    elif slot.field.is_file:
        effort.add(2)  # the button, then the photo
    elif kind == "date" and abs((date.fromisoformat(str(slot.value)) - NOW.date()).days) < 14:
        effort.add(2)  # the calendar, then the day
    else:
        effort.add(1, {"date": "MMDDYYYY", "time": "HHMM"}.get(kind, words))


class Person:
    """Answers only what is asked: by a button where there is one, and else in the words of the plain form."""

    def __init__(self, form: Form, given: Given) -> None:
        self.engine, self.given = engine_for(form, form.context(NOW)), given
        self.draft, self.effort = self.engine.start().draft, Effort()
        self.is_typing = wants_typing(self.draft, self.sheet)

    @property
    def sheet(self) -> Sheet:
        return self.engine.sheet(self.draft)

    def words(self, slot: Slot) -> Any:
        found: Any = self.given
        for part in slot.position:
            found = found and (found[part] if isinstance(part, int) else found.get(part))
        return found

    def _value(self, slot: Slot) -> Any:
        """What their words for it come to."""
        tried = self.engine.act(self.draft, Fill([Write(slot.path, self.words(slot))])).draft
        return self.engine.sheet(tried).slots[slot.path].value

    def act(self, action: Action, taps: int = 1) -> None:
        self.effort.add(taps)
        self.draft = self.engine.act(self.draft, action).draft

    def tap(self, action: Action) -> None:
        """A button in the chat. The page then gives the box the focus, if the next question wants words."""
        self.act(action)
        self.is_typing = self.is_typing or wants_typing(self.draft, self.sheet)

    def say(self, text: str) -> None:
        self.effort.add(1 if self.is_typing else 2, text)  # Send, after a tap into the box
        self.draft, self.is_typing = self.engine.say(self.draft, Message(role="person", text=text)).draft, True

    def enter(self, slot: Slot) -> None:
        """In its row."""
        words, field = self.words(slot), slot.field
        self.is_typing = False
        if field.is_file:
            self.act(Fill([AttachFile(field=slot.path, value=FILE)]), 3 if field.type == "signature" else 2)
        elif scale_of(field) or field.type == "choices":
            self.act(Fill([SetField(field=slot.path, value=words)]), len(words) if field.type == "choices" else 1)
        elif field.type == "date" and (day := self._value(slot)) in likely_days(field, self.sheet.context):
            self.act(Fill([SetField(field=slot.path, value=day)]))
        else:
            self.effort.add(0, "" if field.type == "location" else words)
            self.act(Fill([Write(slot.path, words)]))

    def fill_in_as_a_form(self) -> Effort:
        """Leaves the draft with the values that the chat has to reach, and counts the plain form on the way."""
        plain = Effort(taps=1)  # Submit
        while slot := next(filter(self._is_due, self.sheet.slots.values()), None):
            if slot.field.is_list:
                plain.add(1 if slot.items else 0)
                self.act(Fill([AddItem(field=slot.path)]))
                continue
            self.enter(slot)
            assert self.sheet.slots[slot.path].answered, f"{slot.path} was refused"
            _plain(self.sheet.slots[slot.path], self.words(slot), plain)
        return plain

    def _is_due(self, slot: Slot) -> bool:
        words = self.words(slot)
        return words is not None and (len(slot.items) < len(words) if slot.field.is_list else not slot.answered)

    def chat(self, wanted: Sheet) -> Effort:
        for _ in range(200):
            question = self.draft.question
            if question is None:
                assert wanted.values.items() <= self.sheet.values.items(), self.sheet.values
                return self.effort
            if question.kind == "review":
                self.act(Confirm(self.draft.revision))
            elif question.kind == "offer":
                offered = proposed(self.draft, self.sheet)
                self.tap(Pick(0 if offered.items() <= wanted.values.items() else 1))
            elif can_finish(self.draft, self.sheet) and not any(map(self._is_due, self.sheet.slots.values())):
                self.act(Finish(self.draft.revision))
            elif card := card_for(self.draft, self.sheet):
                self._on_card(card)
            else:
                self._answer(self.sheet.slots[question.paths[0]])
        raise AssertionError(f"Stuck at: {self.draft.question}")

    def _on_card(self, card: Card) -> None:
        due, for_all = [slot for slot in card.slots if self._is_due(slot)], card.for_all
        own = [
            slot for slot in due if not (for_all and slot.path in for_all.paths and self.words(slot) == for_all.value)
        ]
        if own:
            keys = self.effort.keys
            self.enter(own[0])
            self.effort.add(self.effort.keys > keys and card_for(self.draft, self.sheet) is None)  # Enter, after a box
        else:
            self.is_typing = False
            self.act(Fill([AnswerAll(card.paths) if due else MoveOn(card.paths)]))

    def _answer(self, slot: Slot) -> None:
        words, field = self.words(slot), slot.field
        if not self._is_due(slot):
            self.tap(self._answer_ahead() or ("no" if slot.items else "skip"))
        elif field.is_list:
            item = words[len(slot.items)]
            self.say(next(item[one.name] for one in field.fields if _is_typed(one) and one.name in item))
        elif field.is_file:
            self.is_typing = False
            self.act(Enter([AttachFile(field=slot.path, value=FILE)]), 3)  # open, draw or pick, and send
        else:
            tap = Enter([SetField(field=slot.path, value=words if isinstance(words, list) else self._value(slot))])
            is_offered = any(one.does == tap for one in for_question(self.draft.question, self.sheet))
            self.tap(tap) if is_offered else self.say(words)

    def _answer_ahead(self) -> Action | None:
        """The button of the next question that gives their answer to it, if that is on the screen."""
        ahead = question_ahead(self.draft, self.sheet)
        due = next(filter(self._is_due, self.sheet.slots.values()), None)
        if not (ahead and due and scale_of(due.field)):
            return None
        wanted = Enter([SetField(field=due.path, value=self._value(due))])
        return wanted if any(tap.does == wanted for tap in ahead.taps) else None


def _is_typed(field: Field) -> bool:
    return not (scale_of(field) or field.is_file or field.type == "date")


def _as_given(owner: Form | Field, given: Given, only_required: bool) -> Given:
    """`*` stands for each required field that is not named, and `always` names optional ones to keep."""
    kept: Given = {}
    for field in owner.fields:
        words = given.get(field.name, given.get("*") if field.required else None)
        if words is not None and (field.required or not only_required or field.name in given.get("always", ())):
            kept[field.name] = [_as_given(field, one, only_required) for one in words] if field.is_list else words
    return kept


def measure(form: Form, only_required: bool) -> tuple[Effort, Effort]:
    """The chat's, and the plain form's."""
    answers = yaml.load(Path(__file__).with_name("effort_answers.yaml").read_text(encoding="utf-8"), yaml.BaseLoader)
    given = _as_given(form, answers[form.id], only_required)
    by_hand = Person(form, given)
    plain = by_hand.fill_in_as_a_form()
    return Person(form, given).chat(by_hand.sheet), plain


def main() -> None:
    print("| Form | Answered | Chat | Plain form | Difference |\n|---|---|---|---|---|")
    for form in read_catalog(ROOT / "forms").forms.values():
        for only_required in (False, True):
            chat, plain = measure(form, only_required)
            answered = "required" if only_required else "all"
            difference = f"{chat.total - plain.total:+}".replace("-", "−").replace("+0", "0")
            print(f"| {form.title} | {answered} | {chat} | {plain} | {difference} |")


if __name__ == "__main__":
    main()
