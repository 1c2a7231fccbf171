"""What a model is told about a form and its draft. However large they are, this stays small."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache

from formtalk.drafts.answers import item_of
from formtalk.drafts.draft import Message
from formtalk.drafts.sheet import Sheet
from formtalk.forms.definition import Field, Form, lineages
from formtalk.model.reader.quotes import words_of
from formtalk.text import shortened

_MOST_FIELDS = 40
_MOST_VALUES = 80
_MOST_CHOICES = 25
_STEM = 5
_TRANSCRIPT_CHARACTERS = 12_000

TRANSCRIPT_MESSAGES = 120


@dataclass(frozen=True)
class Briefing:
    standing: list[str]
    """A line for each field of a small form: the same on every turn."""
    in_play: list[str]
    """A line for each field of a large form that this turn may be about."""
    values: dict[str, object]


def brief(sheet: Sheet, about: Iterable[str], words: str, value_length: int) -> Briefing:
    """`about` holds the paths that are certainly in play; `words` may name more."""
    paths, large = list(about), is_large(sheet.form)
    fields = fields_for(sheet, paths, words)
    lines = [line for field in fields for line in _lines(field, "")]
    values = _values(sheet, {field.name for field in fields}, paths, value_length)
    return Briefing([], lines, values) if large else Briefing(lines, [], values)


def is_open_to_a_model(field: Field) -> bool:
    return not (field.compute or field.retired or field.is_file)


@lru_cache(maxsize=64)
def is_large(form: Form) -> bool:
    return sum(1 for _ in lineages(form)) > _MOST_FIELDS


def fields_for(sheet: Sheet, paths: Iterable[str], words: str) -> list[Field]:
    """Of a large form: the fields being talked about, those that the words name, and those that come next."""
    if not is_large(sheet.form):
        return list(filter(is_open_to_a_model, sheet.form.fields))
    certain, said, places = [_top(path) for path in paths], _stems(words), _named_by(sheet.form)
    score = dict.fromkeys(sheet.form.by_name, 0.0)
    for stem in said & places.keys():
        for name in places[stem]:
            score[name] += 1 / len(places[stem])
    named = sorted((name for name in score if score[name]), key=lambda name: -score[name])
    coming = [path for path, slot in sheet.slots.items() if not slot.answered and not slot.item_name]
    chosen = set([*dict.fromkeys([*certain, *named[: _MOST_FIELDS // 2], *coming[:10]])][:_MOST_FIELDS])
    return [field for field in sheet.form.fields if field.name in chosen and is_open_to_a_model(field)]


@lru_cache(maxsize=64)
def _named_by(form: Form) -> dict[str, set[str]]:
    places: dict[str, set[str]] = {}
    for lineage in lineages(form):
        field = lineage[-1]
        for stem in _stems(" ".join([field.label, field.description, *field.aliases, *field.choice_spellings])):
            places.setdefault(stem, set()).add(lineage[0].name)
    return places


def told(messages: Sequence[Message]) -> list[tuple[str, str]]:
    """What the person said, each behind the question that it answered. Of a long conversation, the end."""
    pairs, room = [], _TRANSCRIPT_CHARACTERS
    for place, message in reversed(list(enumerate(messages))):
        if message.role == "person" and room > 0:
            before = messages[place - 1] if place and messages[place - 1].role == "assistant" else None
            pairs.append((question_in(before, 80) if before else "", shortened(message.text, max(room, 200))))
            room -= sum(map(len, pairs[-1]))
    return pairs[::-1]


def question_in(reply: Message, length: int) -> str:
    """The rest of a reply only repeats the draft."""
    return shortened(reply.text.rpartition("\n")[2], length)


def _stems(text: str) -> set[str]:
    return {word.casefold()[:_STEM] for word in words_of(text)}


def _top(path: str) -> str:
    return path.partition("[")[0].partition(".")[0]


def described(field: Field, within: str) -> str:
    return "\n".join(_lines(field, within))


def _lines(field: Field, indent: str) -> Iterator[str]:
    label = "" if field.label.casefold() == field.name.replace("_", " ").casefold() else field.label
    options = [c.value if c.label == c.value else f"{c.value}={c.label}" for c in field.choices[:_MOST_CHOICES]]
    more = ["… (or as the person says it)"] if len(field.choices) > _MOST_CHOICES else []
    kind = ", ".join(filter(None, (field.type, _shape(field), field.unit, field.currency, field.tense)))
    notes = [label, field.description, " | ".join(options + more), field.when and f"only if {field.when}"]
    notes += ["written for them later, unless they word it themselves"] if field.compose else []
    yield f"{indent}{field.name} ({kind}) {'; '.join(shortened(note, 600) for note in notes if note)}".rstrip()
    for inner in filter(is_open_to_a_model, field.fields[:_MOST_FIELDS]):
        yield from _lines(inner, f"{indent}  ")


def _shape(field: Field) -> str:
    if field.type == "rating":
        return f"{field.scale[0]} to {field.scale[-1]}"
    return 'only as "latitude, longitude" in their own digits' if field.type == "location" else ""


def _values(sheet: Sheet, names: Collection[str], about: list[str], length: int) -> dict[str, object]:
    slots = [slot for slot in sheet.slots.values() if _top(slot.path) in names and is_open_to_a_model(slot.field)]
    filled = {slot.path: slot.entry for slot in slots if slot.entry}
    items = {item_of(path) for path in about}
    # Of a long list, the items being talked about and the newest.
    kept = set(sorted(filled, key=lambda path: not item_of(path) or item_of(path) in items)[-_MOST_VALUES:])
    shown = {path: f"({entry.mark})" if entry.mark else entry.value for path, entry in filled.items() if path in kept}
    return {path: shortened(value, length) if isinstance(value, str) else value for path, value in shown.items()}
