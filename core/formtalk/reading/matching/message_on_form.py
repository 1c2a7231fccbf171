"""One message beside the draft that it is meant for: all that the later steps of the reader look at."""

import re
from collections import defaultdict
from collections.abc import Iterable
from copy import copy
from dataclasses import replace
from functools import cached_property
from itertools import accumulate

from formtalk.drafts.answers import item_of, list_of, without_ids
from formtalk.drafts.sheet import Slot
from formtalk.languages.en import lexicon, signs, topics, vocabulary
from formtalk.languages.en.cues import correcting, linking
from formtalk.languages.en.vocabulary import SMALL_WORDS
from formtalk.languages.glossary import spoken_glossary
from formtalk.reading.finders.candidates import Candidate, Day, Option, Quantity
from formtalk.reading.finders.people import has_a_day_for_a_name
from formtalk.reading.finders.typed_values import find_typed
from formtalk.reading.matching.fields.namings import Naming, find_namings
from formtalk.reading.matching.fields.profiles import index_of, stems_in
from formtalk.reading.matching.fields.targets import Target, asked_paths, item_named, target_for, targets_of
from formtalk.reading.matching.offering.meaning import Meaning
from formtalk.reading.message.classifiers import classifier
from formtalk.reading.message.questions import questions_in
from formtalk.reading.message.utterance import Span, Utterance
from formtalk.reading.reading import Situation

_MOST_NUMBERS = 1500
_MAY_ASK = 0.1


class Scene:
    def __init__(self, utterance: Utterance, situation: Situation, revealed: frozenset[str] = frozenset()) -> None:
        self.utterance, self.situation, self.sheet = utterance, situation, situation.sheet
        self.context, self.index = situation.sheet.context, index_of(situation.sheet.form)
        self.revealed = revealed
        """The fields that apply only because of this very message."""
        self.asked = asked_paths(situation)
        self.spent: set[int] = set()
        """Tokens that a command has taken."""

    def with_slots(self, opened: list[Slot]) -> "Scene":
        """The same message before a sheet that has these slots too, each with the answer that it had before."""
        sheet, held = copy(self.sheet), self.sheet.answers.entries
        sheet.slots = sheet.slots | {slot.path: replace(slot, entry=held.get(slot.path)) for slot in opened}
        wider = Scene(
            self.utterance, replace(self.situation, sheet=sheet), self.revealed | {slot.path for slot in opened}
        )
        wider.typed, wider.meaning = self.typed, self.meaning
        return wider

    @cached_property
    def stems(self) -> list[str]:
        return stems_in(self.utterance)

    @cached_property
    def meaning(self) -> Meaning | None:
        """The sentence model knows only English."""
        model = self.situation.sentences
        return Meaning(model, self.utterance) if model and not spoken_glossary() else None

    @cached_property
    def intent(self) -> dict[str, float]:
        """The odds that it is an answer, a correction, a question, a pause or a remark, by its words alone."""
        return classifier("intent").odds(self.utterance.words)

    @cached_property
    def is_aside(self) -> float:
        """The odds that it gives nothing."""
        odds = 1 - self.intent["answer"] - self.intent["correction"]
        return (1 + odds) / 2 if self.says(signs.PAUSING) and not self.is_correction else odds

    @cached_property
    def corrects(self) -> float:
        """The odds that it is about an earlier answer."""
        return max(self.intent["correction"], 0.6 * self.is_correcting) if self.sheet.values else 0

    @cached_property
    def is_foreign(self) -> bool:
        """In an English conversation, most of its words are in no English dictionary."""
        words = [word for word in self.utterance.words if word.isalpha()]
        strange = [word for word in words if lexicon.is_unusual(word) and word not in SMALL_WORDS]
        return len(strange) > 2 and 2 * len(strange) > len(words) and not spoken_glossary()

    @cached_property
    def is_reviewing(self) -> bool:
        return self.situation.question is not None and self.situation.question.kind in ("review", "point", "check")

    @cached_property
    def is_correcting(self) -> bool:
        return self.is_reviewing or self.is_correction or self.item[1] is not None

    @cached_property
    def is_correction(self) -> bool:
        """The "not" of the choice "Not at all" corrects nothing."""
        chosen = {at for one in self.index.choices.find(self.utterance, self.taken) if one.firm for at in one.span}
        return any(chosen.isdisjoint(span) for _, span in self.utterance.spelled.find(vocabulary.CORRECTING))

    @cached_property
    def takes_back(self) -> bool:
        return self.says(vocabulary.TAKING_BACK)

    @cached_property
    def story(self) -> Target | None:
        """The asked field, when it takes whatever is said. Values in such words need plainer signs."""
        asked = self.asked_targets
        return asked[0] if len(asked) == 1 and asked[0].profile.kind == "prose" and not asked[0].new_in else None

    @cached_property
    def things(self) -> list[Target]:
        return [target for target in self.targets if target.profile.kind == "thing"]

    @cached_property
    def has_people(self) -> bool:
        return any(target.profile.kind == "person" for target in self.targets)

    @cached_property
    def name_parts(self) -> set[Target]:
        return {part for target in self.targets for part in target.parts}

    @cached_property
    def mentions_others(self) -> bool:
        return not vocabulary.OTHER_PEOPLE.isdisjoint(self.utterance.words)

    @cached_property
    def is_crowded(self) -> bool:
        """There is more to the message than one answer and its lead-in."""
        return len(self.utterance.clauses) > 1 and sum(map(self.is_news, self.utterance.all)) > 3

    @cached_property
    def places(self) -> list[Target]:
        return [target for target in self.targets if target.profile.kind == "place"]

    @cached_property
    def is_adding(self) -> bool:
        return self.says(vocabulary.ADDING)

    @cached_property
    def just_changed(self) -> frozenset[str]:
        return frozenset(change.path for change in self.situation.last_changes if change.after)

    def says(self, pattern: re.Pattern[str]) -> bool:
        return bool(pattern.search(self.utterance.spelled.text))

    @cached_property
    def item(self) -> tuple[str, Span | None]:
        """The list item that the message is about, if it is about one that exists, and the words that name it."""
        named = None if self.is_adding else item_named(self.utterance, self.sheet, self.spent)
        if named and self._points_at(*named):
            return named
        recent = {item_of(path) for path in self.just_changed} - {""}
        if len(recent) == 1 and self.says(vocabulary.CORRECTING) and not self.is_adding:
            return recent.pop(), None
        return next((item_of(path) for path in self.asked), ""), None

    def _points_at(self, item: str, words: Span) -> bool:
        """In a list of things and how many of each, a thing that is named again is no new item."""
        slot = self.sheet.slots[list_of(item)]
        is_a_tally = sorted(field.type for field in slot.field.fields) == ["choice", "integer"]
        is_definite = (
            self.utterance.word(words.start - 1) == vocabulary.THE or self.utterance.word(words.end - 1).isdigit()
        )
        corrects = self.says(correcting.CHANGES_AN_ITEM) or self.intent["correction"] > 0.5
        return is_definite or corrects or (is_a_tally and slot.path not in self.asked)

    @cached_property
    def targets(self) -> list[Target]:
        item, named = self.item
        asked = tuple(path for path in self.asked if not (item and item.startswith(f"{path}[")))
        return targets_of(self.sheet, self.index, () if named else asked, item)

    def keep_to(self, targets: list[Target]) -> None:
        self.targets = targets
        self.__dict__.pop("by_key", None)

    def open_up(self, paths: Iterable[str]) -> None:
        """Let in the fields of items that the message points at by their values."""
        known = {target.path for target in self.targets}
        if more := [target_for(self.sheet.slots[path], self.index) for path in paths if path not in known]:
            self.keep_to([*(target for target in self.targets if not target.new_in), *more])

    @cached_property
    def by_key(self) -> dict[str, list[Target]]:
        grouped = defaultdict(list)
        for target in self.targets:
            grouped[target.profile.key].append(target)
        return dict(grouped)

    @cached_property
    def asked_targets(self) -> list[Target]:
        return [target for target in self.targets if target.asked]

    @cached_property
    def writer(self) -> Target | None:
        """Where the person's own name goes."""
        own = [t for t in self.targets if t.profile.kind == "person" and not t.profile.of_another]
        own = [t for t in own if t.field.type == "name" or t.profile.is_about(topics.OWN_NAME)]
        return self._parent() or next((t for t in own if t.parts), next(iter(own), None))

    @cached_property
    def subject(self) -> Target | None:
        """Whom the form is about, where that is not its writer."""
        first = next((t for t in self.targets if t.profile.kind == "person" and not t.new_in), None)
        return None if first is self.writer or first in self.name_parts else first

    def _parent(self) -> Target | None:
        """A form that names a child and one parent is filled in by that parent."""
        people = [t for t in self.targets if t.profile.kind == "person" and not t.new_in]
        parents = [t for t in people if t.profile.is_about(topics.PARENT)]
        return parents[0] if len(parents) == 1 and any(t.profile.is_about(topics.CHILD) for t in people) else None

    @cached_property
    def namings(self) -> list[Naming]:
        keys = {*self.by_key, *(without_ids(path) for path in self.sheet.slots if not item_of(path))}
        found = find_namings(self.utterance, self.stems, self.index, keys)
        is_any_name = self.utterance.is_glossed and [self.utterance.said(one.span) for one in found] == [topics.NAME]
        wants_a_part = is_any_name and any(one.profile.name_part for one in self.asked_targets)
        return [] if wants_a_part else found  # "il s'appelle Gabriel" is no surname, though that is labelled "Nom"

    @cached_property
    def typed(self) -> list[Candidate]:
        found = [] if self.is_a_dump else find_typed(self.utterance, self.context)
        wants_a_name = any(self.sheet.slots[path].field.type == "name" for path in self.asked)
        return [] if wants_a_name and has_a_day_for_a_name(self.utterance, found) else found

    @cached_property
    def is_a_dump(self) -> bool:
        """A pasted log or table, whose numbers are nobody's answers and would take seconds to weigh."""
        return sum(word[0].isdigit() for word in self.utterance.words) > _MOST_NUMBERS

    @cached_property
    def taken(self) -> set[int]:
        """The tokens of values whose shape leaves no doubt."""
        return {at for candidate in self.typed if candidate.firm for at in candidate.span}

    @cached_property
    def not_text(self) -> set[int]:
        """As `taken`, but a lone month may be a name, and a lone number part of one."""
        months = (
            one for one in self.typed if isinstance(one, Day) and one.month and len(one.span) == 1 and not one.day
        )
        numbers = (one for one in self.typed if isinstance(one, Quantity) and not (one.unit or one.currencies))
        return self.taken - {at for one in (*months, *numbers) for at in one.span}

    @cached_property
    def options(self) -> list[Option]:
        found = []
        for option in self.index.choices.find(self.utterance, self.taken):
            for target in self.by_key.get(option.key, ())[:1]:
                offered = tuple(value for value in option.values if value in target.field.choice_labels)
                found += [Option(option.span, option.firm, option.key, offered)] if offered else []
        return found

    @cached_property
    def choice_spans(self) -> set[Span]:
        return {option.span for option in self.options if option.firm}

    @cached_property
    def announced(self) -> set[int]:
        """The tokens that plainly belong to some field: its name, one of its choices, or a value with a shape."""
        spans = [*(one.span for one in self.namings if one.exact), *self.choice_spans]
        return self.taken | {at for span in spans for at in span}

    @cached_property
    def labelled(self) -> set[int]:
        """Where a field's name starts a new statement, with or without a comma before it."""
        word = self.utterance.word
        whole = (one for one in self.namings if one.exact)
        linked = (one for one in whole if word(one.span.end) in linking.IS or one.span.end in self.taken)
        return {one.span.start - (word(one.span.start - 1) in linking.BEFORE_A_LABEL) for one in linked}

    @cached_property
    def questions(self) -> set[int]:
        """Words that only look like one, as "did my rounds" does, have no question mark and do not sound like one."""
        found = questions_in(self.utterance)
        is_one = not found or "?" in self.utterance.words or self.intent["question"] + self.intent["pause"] > _MAY_ASK
        return {at for span in found if is_one for at in span}

    def is_content(self, at: int) -> bool:
        return self.utterance.words[at] not in SMALL_WORDS and self.utterance.is_word(at)

    def is_news(self, at: int) -> bool:
        """Whether a word says more than that the person wants what the form is for."""
        usual = self.utterance.words[at] in vocabulary.REQUESTING or self.stems[at] in self.index.subject
        return self.is_content(at) and not usual

    def counter(self, covered: set[int]) -> list[int]:
        """How many content words outside `covered` come before each token."""
        return list(accumulate((at not in covered and self.is_content(at) for at in self.utterance.all), initial=0))
