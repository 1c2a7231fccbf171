"""What a draft or a version of a record holds, flat, by path.

A path is a field's name, or `items[3].amount` inside a list. The number is the item's id, not its position:
it is never used twice, so evidence, diffs and merges keep pointing at the same item.
"""

import re
from collections.abc import Iterable
from datetime import date
from typing import Literal

from formtalk.forms.definition import Field, Form, Value, Values
from formtalk.frozen import Frozen
from formtalk.languages.catalogue import N_

Source = Literal[
    "said", "inferred", "confirmed", "typed", "default", "computed", "composed", "carried_over", "looked_up",
    "imported", "document", "link", "invitation",
]  # fmt: skip
Mark = Literal["unknown", "declined", "not_applicable"]

MARK_WORDS: dict[Mark, str] = {
    "unknown": N_("Not known"),
    "declined": N_("Declined"),
    "not_applicable": N_("Not applicable"),
}
_ITEM_ID = re.compile(r"\[\d+\]")


class Evidence(Frozen):
    source: Source
    quote: str = ""
    message_id: int | None = None
    document: str = ""
    """The name of the file that the quote is from."""


COMPUTED = Evidence(source="computed")


class Entry(Frozen):
    """A value, or the mark that stands in for one, with where it came from. An item's own entry has neither."""

    value: Value | None = None
    mark: Mark | None = None
    evidence: Evidence

    def says_the_same(self, other: "Entry | None") -> bool:
        return other is not None and (self.value, self.mark) == (other.value, other.mark)


class Change(Frozen):
    path: str
    before: Entry | None = None
    after: Entry | None = None

    @property
    def is_item(self) -> bool:
        """Whether a whole list item came or went."""
        return self.path.endswith("]")

    def reversed(self) -> "Change":
        return Change(path=self.path, before=self.after, after=self.before)


class Answers(Frozen):
    entries: dict[str, Entry] = {}  # noqa: RUF012
    """Includes values set aside while their field's `when` does not hold."""
    last_item_id: int = 0
    as_of: date | None = None
    """The day of saving, which is what `today()` means to a record's rules ever after."""
    language: str | None = None
    """For a record, the code of the language that its respondent answered in, or its name if it has no code."""

    def reopened(self) -> "Answers":
        """A record's answers as a draft holds them: its computed values are worked out again."""
        given = {path: entry for path, entry in self.entries.items() if entry.evidence.source != "computed"}
        return self.but(entries=given, as_of=None, language=None)

    def changed(self, changes: Iterable[Change]) -> "Answers":
        entries, last = dict(self.entries), self.last_item_id
        for change in changes:
            if change.after is None:
                entries.pop(change.path, None)
            else:
                entries[change.path] = change.after
                last = max(last, item_id(change.path)) if change.is_item else last
        return self.but(entries=entries, last_item_id=last)

    def items_by_list(self) -> dict[str, list[str]]:
        """The paths of each list's items, oldest first."""
        lists: dict[str, list[str]] = {}
        for path in sorted((path for path in self.entries if path.endswith("]")), key=item_id):
            lists.setdefault(list_of(path), []).append(path)
        return lists

    @classmethod
    def from_values(cls, form: Form, values: Values, evidence: Evidence) -> "Answers":
        """Answers for values that are already in their JSON form."""
        entries: dict[str, Entry] = {}
        last = 0

        def enter(owner: Form | Field, given: Values, item: str) -> None:
            nonlocal last
            for name, value in given.items():
                path, field = path_in(item, name), owner.by_name[name]
                if not field.is_list:
                    entries[path] = Entry(value=value, evidence=COMPUTED if field.compute else evidence)
                    continue
                for inner in value:
                    last += 1
                    entries[f"{path}[{last}]"] = Entry(evidence=evidence)
                    enter(field, inner, f"{path}[{last}]")

        enter(form, values, "")
        return cls(entries=entries, last_item_id=last)


def differences(before: Answers, after: Answers) -> list[Change]:
    """What says something else now; a change of evidence alone is none."""
    pairs = ((path, before.entries.get(path), after.entries.get(path)) for path in before.entries | after.entries)
    return [
        Change(path=path, before=old, after=new) for path, old, new in pairs if not (old and old.says_the_same(new))
    ]


def path_in(item: str, name: str) -> str:
    return f"{item}.{name}" if item else name


def item_of(path: str) -> str:
    """The item that holds a field: `items[3]` for `items[3].amount`, and nothing at the top."""
    return path.rpartition(".")[0]


def list_of(item: str) -> str:
    return item.rpartition("[")[0]


def item_id(item: str) -> int:
    return int(item.rpartition("[")[2][:-1])


def is_inside(path: str, outer: str) -> bool:
    return path == outer or path.startswith((f"{outer}.", f"{outer}["))


def without_ids(path: str) -> str:
    return _ITEM_ID.sub("", path)


def field_at(form: Form, path: str) -> Field | None:
    """The field that a path names, whether or not it applies; for an item, its list."""
    owner: Form | Field | None = form
    for name in without_ids(path).split("."):
        owner = owner.by_name.get(name) if owner else None
    return owner if isinstance(owner, Field) else None
