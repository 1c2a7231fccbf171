"""What differs between two versions of a form, and two people's changes to one version put together."""

import json
from collections.abc import Iterator
from dataclasses import dataclass
from difflib import SequenceMatcher
from typing import Any, Literal

from formtalk.forms.definition import Field, Form
from formtalk.forms.parts import Alert, Choice, Translatable
from formtalk.forms.versions.identity import renaming
from formtalk.forms.versions.look_alikes import successions
from formtalk.forms.versions.reshaping import part_at, shaped
from formtalk.languages.naming import own_name
from formtalk.text import listing, shortened

_FORM = "The form"
_KEY_WORDS = {"when": "condition", "min": "minimum", "max": "maximum", "warn": "warnings", "compute": "calculation"}
_LIMITS = {"min", "max", "min_length", "max_length", "pattern", "rule"}
_ASKED_AGAIN = "If a record is edited, an answer that no longer fits is asked about."
_NOW_NEEDED = "If an earlier record is edited, this has to be answered."
_NEEDED_TO_CLOSE = "No open record can be closed until staff have answered this."
_NOW_STAFF = "Respondents still see what they answered themselves, until their record is next saved."
_NO_LONGER_STAFF = "What staff have already written stays hidden from respondents."
_FOLLOWS = "Rules, saved records, filters and exports follow."
_KEPT = "Saved records keep their answers to it."


@dataclass(frozen=True)
class Difference:
    kind: Literal["added", "removed", "changed", "moved"]
    subject: str
    what: str = ""
    before: str = ""
    after: str = ""
    effect: str = ""
    """What it means for records that are already saved."""


def differences(old: Form, new: Form) -> list[Difference]:
    renamed = renaming(old, new).form
    return [*_key_differences(renamed, new, _FORM), *_renames(old, new), *_field_differences(renamed, new, "")]


def _renames(old: Form, new: Form) -> Iterator[Difference]:
    for one in successions(old, new):
        if one.same:
            trails = (one.trail[: depth + 1] for depth in range(len(one.trail)))
            subject = " › ".join(getattr(part_at(new, trail), "label", "") for trail in trails)
            what = "choice" if one.of_choice else "name"
            yield Difference("changed", subject, what, one.old.names[0], one.new.names[0], _FOLLOWS)


def _field_differences(old: Form | Field, new: Form | Field, outer: str) -> Iterator[Difference]:
    for field in old.fields:
        if field.name not in new.by_name:
            yield Difference("removed", outer + field.label, effect=_KEPT)
    moved = _moved(old, new)
    for number, field in enumerate(new.fields, 1):
        subject, was = outer + field.label, old.by_name.get(field.name)
        if was is None:
            yield Difference(
                "added", subject, effect=(_NEEDED_TO_CLOSE if field.staff else _NOW_NEEDED) * field.required
            )
            continue
        if field.name in moved:
            yield Difference("moved", subject, f"now number {number}")
        yield from _key_differences(was, field, subject)
        yield from _choice_differences(was, field, subject)
        yield from _field_differences(was, field, f"{subject} › ")


def _moved(old: Form | Field, new: Form | Field) -> set[str]:
    before = [name for name in old.by_name if name in new.by_name]
    after = [name for name in new.by_name if name in old.by_name]
    blocks = SequenceMatcher(None, before, after, autojunk=False).get_matching_blocks()
    return set(after).difference(*(after[start : start + size] for _, start, size in blocks))


def _key_differences(old: Form | Field, new: Form | Field, subject: str) -> Iterator[Difference]:
    for key in type(new).model_fields:
        before, after = getattr(old, key), getattr(new, key)
        if before == after or key in ("fields", "choices", "was"):
            continue
        if key == "translations":
            yield from _translation_differences(old, new, subject)
            continue
        refits = key in ("type", "unit", "currency") or (key in _LIMITS and after is not None)
        effect = _ASKED_AGAIN if refits else _NOW_NEEDED if key == "required" and after else ""
        if key == "staff":
            effect = _NOW_STAFF if after else _NO_LONGER_STAFF
        elif effect and isinstance(new, Field) and new.staff:
            effect = _NEEDED_TO_CLOSE if key == "required" else _KEPT
        what = _KEY_WORDS.get(key, key.replace("_", " "))
        yield Difference("changed", subject, what, _shown(before, after), _shown(after, before), effect)


def _choice_differences(old: Field, new: Field, subject: str) -> Iterator[Difference]:
    before, after = ({choice.value: choice for choice in field.choices} for field in (old, new))
    if gone := [choice.label for value, choice in before.items() if value not in after]:
        yield Difference("changed", subject, f"choices removed: {listing(gone)}", effect=_ASKED_AGAIN)
    if added := [choice.label for value, choice in after.items() if value not in before]:
        yield Difference("changed", subject, f"choices added: {listing(added)}")
    kept = [value for value in after if value in before]
    if kept != [value for value in before if value in after]:
        yield Difference("changed", subject, "order of the choices")
    for value in kept:
        for key in Choice.model_fields:
            was, now = getattr(before[value], key), getattr(after[value], key)
            told = key == "was" or (key == "label" and now == value and was in before[value].was)
            if key == "translations":
                yield from _translation_differences(before[value], after[value], subject, f" of the choice {value}")
            elif was != now and not told:
                what = f"{_KEY_WORDS.get(key, key)} of the choice {value}"
                yield Difference("changed", subject, what, _shown(was, now), _shown(now, was))


def _translation_differences(old: Translatable, new: Translatable, subject: str, of: str = "") -> Iterator[Difference]:
    for language in old.translations | new.translations:
        before, after, name = old.translations.get(language), new.translations.get(language), own_name(language)
        if not (before or after) and before != after:
            yield Difference("changed", subject, f"{name} {'removed' if after is None else 'added'}")
        for key in new.TEXT_KEYS:
            if (was := (before or {}).get(key)) != (now := (after or {}).get(key)):
                yield Difference("changed", subject, f"{key.replace('_', ' ')}{of} in {name}", _shown(was), _shown(now))


def _shown(value: Any, other: Any = ()) -> str:
    """Of several entries, those that the other version lacks."""
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, tuple):
        only_reordered = len(value) == len(other) and all(one in other for one in value)
        return "; ".join(_shown(one) for one in value if only_reordered or one not in other)
    if isinstance(value, Alert):
        return _alert_in_words(value)
    if hasattr(value, "stored"):
        return " · ".join(_shown(one) for one in value.stored().values())
    text = json.dumps(value, ensure_ascii=False) if value and isinstance(value, dict | list) else value
    return "" if text in (None, {}) else shortened(str(text), 2_000)


def _alert_in_words(alert: Alert) -> str:
    day = f" on {alert.weekday.title()}" if alert.digest == "weekly" else ""
    parts = (
        f"to {', '.join(alert.to)}",
        alert.when and f"if {alert.when}",
        f"{alert.digest}{day} at {alert.hour:02}:00 {alert.timezone}" if alert.digest else "at once",
        f"with the answers to {', '.join(alert.include)}" if alert.include else "with no answers",
    )
    return " · ".join(filter(None, parts))


def merged(base: Form, mine: Form, theirs: Form) -> Form:
    """Both sets of changes to `base`. Where both changed the same key, mine stands."""
    definition = _merge(base.stored(), mine.stored(), theirs.stored())
    return shaped(definition) if definition["fields"] else mine


def _merge(base: Any, mine: Any, theirs: Any, key: str = "") -> Any:
    if mine == base:
        return theirs
    if theirs in (base, mine) or type(mine) is not type(theirs):
        return mine
    if isinstance(mine, dict):
        base = base or {}
        both = {name: _merge(base.get(name), mine.get(name), theirs.get(name), name) for name in mine | theirs}
        return {name: value for name, value in both.items() if value is not None}
    if isinstance(mine, list) and key not in ("default", "suggest"):
        return _merge_entries(*(_by_identity(entries or [], key) for entries in (base, mine, theirs)))
    return mine


def _by_identity(entries: list[Any], key: str) -> dict[str, Any]:
    """A field or a choice goes by its first name, so that one side's renaming meets the other's changes."""
    name = {"fields": "name", "choices": "value"}.get(key)
    return {one.get("was", [one[name]])[0] if name else json.dumps(one, sort_keys=True): one for one in entries}


def _merge_entries(base: dict[str, Any], mine: dict[str, Any], theirs: dict[str, Any]) -> list[Any]:
    i_reordered = [name for name in mine if name in base] != [name for name in base if name in mine]
    order, other = (list(mine), list(theirs)) if i_reordered else (list(theirs), list(mine))
    for previous, name in zip([None, *other], other, strict=False):
        if name not in order:
            order.insert(order.index(previous) + 1 if previous else 0, name)
    entries = _merge(base, mine, theirs)
    return [entries[name] for name in order if name in entries]
