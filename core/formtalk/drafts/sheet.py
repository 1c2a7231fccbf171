"""Answers laid out on their form: the fields that apply just now, what is missing, and what fails."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property

from formtalk.drafts.answers import COMPUTED, MARK_WORDS, Answers, Entry, field_at, item_of, path_in
from formtalk.forms.context import Context
from formtalk.forms.definition import Field, Form, Value, Values
from formtalk.forms.labels import field_in_words
from formtalk.forms.parts import Check
from formtalk.forms.python.class_checks import Complaint, complaints
from formtalk.forms.quoted_answers import as_it_stands, fill_in
from formtalk.forms.record_model import Position, validate_record
from formtalk.forms.rules.evaluation import parse_rule
from formtalk.forms.rules.scope import Scope, rule_refusal
from formtalk.forms.values import display
from formtalk.languages.catalogue import _, ngettext
from formtalk.text import mid_sentence


@dataclass(frozen=True)
class Slot:
    """One place that takes an answer: a field, or a field of one list item."""

    path: str
    field: Field
    entry: Entry | None
    position: Position
    item_name: str = ""
    """'Expense 2', for a slot inside a list item."""
    items: tuple[str, ...] = ()
    """For a list, the paths of its items."""
    section: str = ""

    @property
    def label(self) -> str:
        return f"{self.item_name}, {mid_sentence(self.field.label)}" if self.item_name else self.field.label

    @property
    def in_words(self) -> str:
        """Its label as it reads inside a sentence."""
        own = field_in_words(self.field.label)
        return _("{label} of {item}", label=own, item=mid_sentence(self.item_name)) if self.item_name else own

    @property
    def value(self) -> Value | None:
        return self.entry.value if self.entry else None

    @property
    def answered(self) -> bool:
        return self.entry is not None or bool(self.items)

    @property
    def missing(self) -> bool:
        if self.items:
            return len(self.items) < (self.field.min_length or 0)
        if self.field.type == "files" and isinstance(self.value, list):
            return len(self.value) < (self.field.min_length or 0)
        return self.field.required and self.value is None and not (self.entry and self.field.allow_unknown)


@dataclass(frozen=True)
class Failure:
    """A check, or a field's own rule, that does not hold."""

    message: str
    paths: tuple[str, ...]
    """The answers that the person could change to mend it."""


class Sheet:
    def __init__(self, form: Form, answers: Answers, context: Context, items_before: int = 0) -> None:
        """`items_before` is for answers that hold just one item of a longer list, which keeps its number."""
        self.form, self.answers, self.context, self._items_before = form, answers, context, items_before
        self._items = answers.items_by_list()
        self.scope = Scope(form, self._nested(form, ""), answers.as_of or context.today)
        self.scopes: dict[str, Scope] = {"": self.scope}
        """The whole form's, and each list item's by its path."""
        self.item_names: dict[str, str] = {}
        self._all = list(self._slots(self.scope, "", (), ""))
        self.rows: dict[str, Slot] = {slot.path: slot for slot in self._all if not slot.field.hidden}
        """What is shown, in order: each list is followed by the rows of its items."""
        self.slots: dict[str, Slot] = {path: slot for path, slot in self.rows.items() if not slot.field.compute}
        """The rows that take an answer."""

    @cached_property
    def values(self) -> Values:
        return self.scope.kept()

    @cached_property
    def missing(self) -> list[Slot]:
        """What keeps it from being saved. A staff field only keeps a record from being closed."""
        return [slot for slot in self.slots.values() if slot.missing and not slot.field.staff]

    @cached_property
    def failed_checks(self) -> list[Failure]:
        broken = (slot for slot in self._all if slot.field.rule and self.objection(slot))
        own = [Failure(self.objection(slot) or "", self._inputs(slot.path)) for slot in broken]
        return [*own, *self.failures(self.form.checks), *self._refused_by_class()]

    def failures(self, checks: Iterable[Check]) -> list[Failure]:
        return [
            Failure(fill_in(check.message, self.scope, self.context), self._inputs(*_names(check.rule)))
            for check in self.scope.failing(checks)
        ]

    def objection(self, slot: Slot) -> str | None:
        """What the other answers have against this one."""
        if self.scopes[item_of(slot.path)].breaks_rule(slot.field):
            return rule_refusal(slot.field)
        own = (one for one in self._complaints if one.within is None and slot.position in one.about)
        return next((one.message for one in own), None)

    @property
    def complete(self) -> bool:
        return not self.missing and not self.failed_checks

    @property
    def progress(self) -> tuple[int, int]:
        """How many of the required slots are filled, and how many there are."""
        return _progress(self.slots.values())

    @property
    def sections(self) -> dict[str, tuple[int, int]]:
        """The progress of each section that applies; nothing if the form has none."""
        grouped: dict[str, list[Slot]] = {}
        for slot in self.rows.values():
            grouped.setdefault(slot.section, []).append(slot)
        return {title: _progress(slots) for title, slots in grouped.items()} if any(grouped) else {}

    @property
    def next_form(self) -> str | None:
        """The id of the form that these answers lead on to."""
        holding = (one for one in self.form.next if one.when is None or parse_rule(one.when).holds(self.scope))
        return next((one.form for one in holding), None)

    def needs(self, slot: Slot) -> bool:
        """Whether it is missing, or empty where a failed check wants an answer."""
        return slot.missing or (not slot.answered and any(one.paths == (slot.path,) for one in self.failed_checks))

    def shown(self, slot: Slot) -> str:
        if slot.items:
            return ngettext("{count} item", "{count} items", len(slot.items))
        return entry_in_words(slot.field, slot.entry, self.context)

    def kept_answers(self) -> Answers:
        """The answers without those that are set aside: what a record keeps."""
        items = {path: self.answers.entries[path] for path in self.item_names}
        entries = {slot.path: slot.entry for slot in self._all if slot.entry}
        return self.answers.but(entries=items | entries, as_of=self.scope.today)

    def validated(self) -> Values:
        """The values, once they have passed the form's pydantic model."""
        excused = {slot.position for slot in self.slots.values() if slot.entry and slot.entry.mark}
        return validate_record(self.form, self.values, self.context, excused)

    @cached_property
    def _complaints(self) -> list[Complaint]:
        return complaints(self.form, self.values, self.context) if self.form.python else []

    def _refused_by_class(self) -> Iterator[Failure]:
        paths = {slot.position: slot.path for slot in self._all} if self._complaints else {}
        for one in self._complaints:
            if one.within is not None and any(s.position[: len(one.within)] == one.within for s in self.missing):
                continue
            inputs = self._inputs(*(paths[position] for position in one.about if position in paths))
            if inputs:
                unanswered = tuple(path for path in inputs if not self.slots[path].answered)
                yield Failure(one.message, unanswered or inputs)

    def _nested(self, owner: Form | Field, item: str) -> Values:
        values: Values = {}
        for field in owner.fields:
            path = path_in(item, field.name)
            if field.is_list and path in self._items:
                values[field.name] = [self._nested(field, inner) for inner in self._items[path]]
            elif (entry := self.answers.entries.get(path)) and entry.value is not None:
                values[field.name] = entry.value
        return values

    def _slots(self, scope: Scope, item: str, at: Position, section: str) -> Iterator[Slot]:
        outer = self.item_names.get(item, "")
        for field in scope.owner.fields:
            section = fill_in(field.section, scope, self.context) if field.section else section
            if not scope.applies(field):
                continue
            path, here = path_in(item, field.name), (*at, field.name)
            entry, items = self._entry(scope, field, path), tuple(self._items.get(path, ()) if field.is_list else ())
            if entry or items or not field.retired:
                yield Slot(path, self._standing(field, scope), entry, here, outer, items, section)
            for index, inner in enumerate(items):
                noun = f"{outer}, {mid_sentence(field.item_noun)}" if outer else field.item_noun
                number = index + 1 + (0 if item else self._items_before)
                self.item_names[inner], self.scopes[inner] = f"{noun} {number}", scope.items(field)[index]
                yield from self._slots(self.scopes[inner], inner, (*here, index), section)

    def _standing(self, field: Field, scope: Scope) -> Field:
        needed = field.required_when and scope.requires(field)
        return as_it_stands(field.but(required=True) if needed else field, scope, self.context)

    def _entry(self, scope: Scope, field: Field, path: str) -> Entry | None:
        entry = self.answers.entries.get(path)
        if field.is_list or (entry and entry.mark):
            return entry
        value = scope.value(field)
        return None if value is None else Entry(value=value, evidence=COMPUTED) if field.compute else entry

    def _inputs(self, *paths: str) -> tuple[str, ...]:
        """These answers, with each computed one traced back to what it is computed from."""
        found, seen = list(paths), set(paths)
        for path in found:
            item, field = item_of(path), field_at(self.form, path)
            for name, *_inner in field.needs if field and field.compute else ():
                holder = self.scopes[item].holder(name)
                source = next(path_in(at, name) for at, scope in self.scopes.items() if scope is holder)
                found += [] if source in seen else [source]
                seen.add(source)
        return tuple(path for path in found if path in self.slots)


def _names(rule: str) -> list[str]:
    return list(dict.fromkeys(reference[0] for reference in parse_rule(rule).references))


def _progress(slots: Iterable[Slot]) -> tuple[int, int]:
    needed = [slot for slot in slots if slot.missing or (slot.field.required and not slot.items)]
    return sum(not slot.missing for slot in needed), len(needed)


def entry_in_words(field: Field, entry: Entry | None, context: Context) -> str:
    if entry and entry.mark:
        return _(MARK_WORDS[entry.mark])
    return display(field, entry.value, context) if entry and entry.value is not None else ""
