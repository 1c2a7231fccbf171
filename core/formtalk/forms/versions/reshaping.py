"""Changes to a definition, one at a time. Each leaves every key that it is not about as it was."""

import re
import unicodedata
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass
from typing import Any, Protocol

from pydantic import ValidationError

from formtalk.errors import BadInput, Stale
from formtalk.forms.definition import Field, Form
from formtalk.forms.field_types import FIELD_TYPES
from formtalk.forms.loading import form_from_data
from formtalk.forms.parts import Choice
from formtalk.forms.rules.references import followed
from formtalk.forms.soundness import TYPED_KEYS, keys_of_type
from formtalk.forms.versions.look_alikes import rewordings
from formtalk.text import quoted

Trail = tuple[str, ...]
"""A field's name behind those of the lists that hold it. Empty, it stands for the form."""

_Data = dict[str, Any]
_NAME_LENGTH = 40
_BOUNDS = ("min", "max", "min_length", "max_length")
_STARTERS: _Data = {"choices": ["First choice", "Second choice"], "fields": [{"name": "description"}]}


class Edit(Protocol):
    def apply(self, definition: _Data) -> None: ...


def edited(form: Form, edit: Edit) -> Form:
    definition = form.stored()
    edit.apply(definition)
    return shaped(definition)


def shaped(definition: object) -> Form:
    """A form of the right shape, or `BrokenForm`. It may be unsound, as a form half built often is."""
    try:
        return followed(Form.model_validate(definition))
    except ValidationError:
        return form_from_data(definition)


@dataclass(frozen=True)
class SetKeys:
    """None or empty text takes a key away."""

    trail: Trail
    keys: Mapping[str, object]

    def apply(self, definition: _Data) -> None:
        part = _part(definition, self.trail)
        for key, value in self.keys.items():
            if value is None or value == "":
                part.pop(key, None)
            else:
                part[key] = value


@dataclass(frozen=True)
class SetType:
    trail: Trail
    type: str

    def apply(self, definition: _Data) -> None:
        field = _part(definition, self.trail)
        alike = _family(field.get("type", "text")) == _family(self.type) and self.type != "rating"
        answers = {"default", "suggest", "answer_all", *(() if alike else _BOUNDS)}
        for key in (TYPED_KEYS - keys_of_type(self.type)) | answers:
            field.pop(key, None)
        field["type"] = self.type
        for key in _STARTERS.keys() & keys_of_type(self.type):
            field.setdefault(key, _STARTERS[key])


@dataclass(frozen=True)
class SetChoices:
    """From lines as `choice_lines` writes them. A choice that stays, or is reworded, keeps its other keys."""

    trail: Trail
    lines: str

    def apply(self, definition: _Data) -> None:
        field = _part(definition, self.trail)
        known = {choice["value"]: choice for choice in field.get("choices", ())}
        untouched = {_line(choice["value"], choice["label"]): choice for choice in known.values()}
        field["choices"] = []
        for line in filter(None, map(str.strip, self.lines.splitlines())):
            value, _, label = map(str.strip, line.partition("|"))
            typed = known.get(value, {}) | {"value": value or label, "label": label or value}
            field["choices"].append(untouched.get(line, typed))
        typed_out = {choice["value"]: choice for choice in field["choices"]}
        for choice in typed_out.values():
            choice["was"] = [value for value in choice.get("was", ()) if value not in typed_out]
        before, after = ([Choice(**one) for one in side.values() if one["value"]] for side in (known, typed_out))
        for old, new in rewordings(before, after):
            was = [value for value in (*old.was, old.value) if value not in typed_out]
            typed_out[new.value] |= known[old.value] | {"value": new.value, "label": new.label, "was": was}


@dataclass(frozen=True)
class SetChoiceKeys:
    """By a choice's value, the keys that it is given."""

    trail: Trail
    keys: Mapping[str, Mapping[str, object]]

    def apply(self, definition: _Data) -> None:
        choices = {choice["value"]: choice for choice in _part(definition, self.trail).get("choices", ())}
        if self.keys.keys() - choices.keys():
            raise Stale("That choice is no longer in the form.")
        for value, keys in self.keys.items():
            choices[value] |= keys


@dataclass(frozen=True)
class Rename:
    """It stays the same field, so whatever names it follows."""

    trail: Trail
    name: str

    def apply(self, definition: _Data) -> None:
        owner, field = _part(definition, self.trail[:-1]), _part(definition, self.trail)
        if any(self.name in _names(other) for other in owner["fields"] if other is not field):
            raise BadInput(f"Another field is, or was, called {quoted(self.name)}.")
        field["was"] = [name for name in (*field.get("was", ()), field["name"]) if name != self.name]
        field["name"] = self.name


@dataclass(frozen=True)
class SetFormerNames:
    """Say what a field, or with `choice` one of its choices, was in earlier versions."""

    trail: Trail
    choice: str | None
    was: tuple[str, ...]

    def apply(self, definition: _Data) -> None:
        field = _part(definition, self.trail)
        parts = [field] if self.choice is None else [c for c in field.get("choices", ()) if c["value"] == self.choice]
        if not parts:
            raise Stale("That choice is no longer in the form.")
        parts[0]["was"] = list(self.was)


@dataclass(frozen=True)
class AddField:
    owner: Trail
    name: str
    label: str
    type: str = "text"
    after: str | None = None

    def apply(self, definition: _Data) -> None:
        owner = _part(definition, self.owner)
        fields = owner.setdefault("fields", [])
        if any(field["name"] == self.name for field in fields):
            raise Stale(f"There is already a field called {quoted(self.name)}.")
        place = _index(owner, self.after) + 1 if self.after else len(fields)
        fields.insert(place, {"name": self.name, "label": self.label})
        SetType((*self.owner, self.name), self.type).apply(definition)


@dataclass(frozen=True)
class RemoveField:
    trail: Trail

    def apply(self, definition: _Data) -> None:
        owner = _part(definition, self.trail[:-1])
        place, fields = _index(owner, self.trail[-1]), owner["fields"]
        if len(fields) == 1:
            raise BadInput("This is the only question here. Add another before you remove it.")
        gone = fields.pop(place)
        following = fields[place] if place < len(fields) else {}
        _hand_on_section(gone, following)
        _hand_on_notes(owner, gone["name"], following.get("name"))


@dataclass(frozen=True)
class MoveField:
    """A section's title stays where it is, unless the field is all that the section has."""

    trail: Trail
    place: int

    def apply(self, definition: _Data) -> None:
        owner = _part(definition, self.trail[:-1])
        start, fields = _index(owner, self.trail[-1]), owner["fields"]
        place = max(0, min(self.place, len(fields) - 1))
        if place == start:
            return
        moved = fields.pop(start)
        if start < len(fields):
            _hand_on_section(moved, fields[start])
        if place < start:
            _hand_on_section(fields[place], moved)
        fields.insert(place, moved)


@dataclass(frozen=True)
class SetEntry:
    """Change an entry of a list such as `notes`, `checks` or `alerts`. No `index` adds, and no `keys` removes."""

    owner: Trail
    key: str
    index: int | None
    keys: Mapping[str, object] | None

    def apply(self, definition: _Data) -> None:
        entries = _part(definition, self.owner).setdefault(self.key, [])
        if self.index is None:
            entries.append(dict(self.keys or {}))
        elif self.index >= len(entries):
            raise Stale("That is no longer in the form.")
        elif self.keys is None:
            del entries[self.index]
        else:
            entries[self.index] |= self.keys


@dataclass(frozen=True)
class RaiseEntry:
    """Put one of the form's entries before its neighbour, where the first that holds decides."""

    key: str
    index: int

    def apply(self, definition: _Data) -> None:
        entries = definition.get(self.key, [])
        if not 0 < self.index < len(entries):
            raise Stale("That is no longer in the form.")
        entries.insert(self.index - 1, entries.pop(self.index))


def part_at(form: Form, trail: Trail) -> Form | Field | None:
    part: Form | Field | None = form
    for name in trail:
        part = part and part.by_name.get(name)
    return part


def fields_in_reach(form: Form, trail: Trail) -> dict[str, Field]:
    """By name, the other fields that a rule of this one can name outright; a list's own come first.

    Those of the staff are in reach only of each other.
    """
    is_staff = bool(trail) and getattr(part_at(form, trail[:1]), "staff", False)
    owners = [part_at(form, trail[:depth]) for depth in range(max(len(trail), 1))]
    reached = {name: field for owner in owners if owner for name, field in owner.by_name.items()}
    return {name: field for name, field in reached.items() if name not in trail and (is_staff or not field.staff)}


def choice_lines(choices: Iterable[Choice]) -> str:
    return "\n".join(_line(choice.value, choice.label) for choice in choices)


def fresh_name(words: str, taken: Collection[str], otherwise: str) -> str:
    """ "Date de naissance" gives date_de_naissance, or date_de_naissance_2 if that is taken."""
    plain = unicodedata.normalize("NFKD", words.casefold()).encode("ascii", "ignore").decode().replace("'", "")
    stem = "_".join(re.findall(r"[a-z0-9]+", plain))
    if len(stem) > _NAME_LENGTH:
        stem = stem[: _NAME_LENGTH + 1].rpartition("_")[0]
    stem = stem if stem[:1].isalpha() else f"{otherwise}_{stem}".rstrip("_")
    names = [stem, *(f"{stem}_{number}" for number in range(2, len(taken) + 2))]
    return next(name for name in names if name not in taken)


def _names(field: _Data) -> list[str]:
    return [field["name"], *field.get("was", ())]


def _family(name: str) -> str:
    return FIELD_TYPES[name].family if name in FIELD_TYPES else name


def _line(value: str, label: str) -> str:
    return " ".join((value if value == label else f"{value} | {label}").split())


def _part(definition: _Data, trail: Trail) -> _Data:
    for name in trail:
        definition = definition["fields"][_index(definition, name)]
    return definition


def _index(owner: _Data, name: str) -> int:
    for index, field in enumerate(owner.get("fields", ())):
        if field["name"] == name:
            return index
    raise Stale(f"The field {quoted(name)} is no longer in the form.")


def _hand_on_section(giver: _Data, taker: _Data) -> None:
    if "section" not in giver or "section" in taker:
        return
    taker["section"] = giver.pop("section")
    for language, texts in giver.get("translations", {}).items():
        if "section" in texts:
            taker.setdefault("translations", {}).setdefault(language, {})["section"] = texts.pop("section")


def _hand_on_notes(owner: _Data, name: str, new_name: str | None) -> None:
    for note in owner.get("notes", ()):
        if note.get("before") == name:
            note["before"] = new_name
