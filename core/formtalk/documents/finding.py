"""The values that a document's lines hold for a form's fields. Only values come out, so no line can be a command."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass

import regex

from formtalk.documents import amounts, dates, totals
from formtalk.documents.lines import as_quote, has_phrase, plain, words_in
from formtalk.drafts.answers import without_ids
from formtalk.drafts.documents import Find
from formtalk.errors import InvalidValue
from formtalk.forms.context import Context
from formtalk.forms.definition import Field, Form, Value
from formtalk.forms.values import clean_answer, type_of
from formtalk.languages import receipts as words
from formtalk.reading.finders.typed_values import values_in

_HEADING_LINES = 3
_FREE_TEXT = ("text", "long_text", "name")
_FAMILIES = ("text", "number", "boolean", "date", "time", "datetime", "choice", "choices")


@dataclass(frozen=True)
class Found:
    finds: tuple[Find, ...] = ()
    foreign_total: str = ""
    """The words of a total that was left out, as it may not be in the field's currency."""


def receiving_list(form: Form) -> Field | None:
    """The list of which each document makes an item."""
    lists = (field for field in form.fields if field.is_list and not field.retired)
    return next((one for one in lists if file_field(one) or amount_field(one)), None)


def file_field(owner: Form | Field) -> Field | None:
    return next((one for one in owner.fields if one.type in ("file", "files") and not one.retired), None)


def comes_with_a_document(form: Form, path: str) -> bool:
    """Whether it is the field that an item's document is attached to, which need not be asked for item by item."""
    listed = receiving_list(form) if form.documents else None
    field = file_field(listed) if listed else None
    return bool(listed and field and without_ids(path) == f"{listed.name}.{field.name}")


def open_fields(owner: Form | Field) -> list[Field]:
    """Those that a document may fill."""
    plain_ones = (one for one in owner.fields if not (one.is_list or one.is_file or one.compute or one.retired))
    return [one for one in plain_ones if type_of(one).family in _FAMILIES]


def amount_field(owner: Form | Field) -> Field | None:
    """The one that takes a receipt's total."""
    money = [one for one in open_fields(owner) if one.type == "money" and words.NOT_A_TOTAL.isdisjoint(_words_of(one))]
    named = [one for one in money if not words.AMOUNT_FIELD.isdisjoint(_words_of(one))]
    fitting = named or (money if isinstance(owner, Field) else [])
    return fitting[0] if len(fitting) == 1 else None


def find_in(lines: Sequence[str], form: Form, context: Context) -> Found:
    """For an item of the receiving list if there is anything for one, and otherwise for the form's own fields."""
    item = receiving_list(form)
    found = _for(item, lines, context) if item else Found()
    return found if found.finds or found.foreign_total else _for(form, lines, context)


def readings(text: str, field: Field, lines: Sequence[str], context: Context) -> list[Value]:
    """What some words of the document can be read as, for a field that is not free text."""
    given: Sequence[object]
    if field.type == "date":
        given = [one for day in dates.days_in(text) if (one := dates.settled(day, lines, context))]
    elif field.type == "money":
        found = amounts.amounts_in(text) or amounts.amounts_in(f"{text.strip()} €")
        given = [one.value for one in found if not one.is_negative and amounts.may_be_in(field.currency, text, lines)]
    else:
        given = values_in(text, field, context)
    return [value for one in given if (value := fitting(one, field, context)) is not None]


def fitting(given: object, field: Field, context: Context) -> Value | None:
    with suppress(InvalidValue):
        return clean_answer(field, given, context)
    return None


def _for(owner: Form | Field, lines: Sequence[str], context: Context) -> Found:
    found: dict[Field, tuple[object, str] | None] = {}
    foreign = ""
    if (amount := amount_field(owner)) and totals.is_a_receipt(lines):
        total = totals.total_of(lines)
        foreign = total.quote if total and not amounts.may_be_in(amount.currency, total.quote, lines) else ""
        found = {amount: (total.value, total.quote) if total and not foreign else None}
        found |= _of_a_receipt(owner, lines, context)
    finds, within = [], owner.name if isinstance(owner, Field) else ""
    for field in open_fields(owner):
        is_receipts_own = field in found and field.type in ("money", "date")
        pair = found[field] if is_receipts_own else _labelled(field, lines, context) or found.get(field)
        if pair and (value := fitting(pair[0], field, context)) is not None:
            finds.append(Find(within=within, field=field.name, value=value, quote=pair[1]))
    return Found(tuple(finds), foreign)


def _of_a_receipt(
    owner: Form | Field, lines: Sequence[str], context: Context
) -> dict[Field, tuple[object, str] | None]:
    fields = open_fields(owner)
    days = [one for one in fields if one.type == "date" and words.OTHER_DATE.isdisjoint(_words_of(one))]
    found: dict[Field, tuple[object, str] | None] = {days[0]: dates.date_of(lines, context)} if len(days) == 1 else {}
    for field in fields:
        if field.type == "choice":
            found[field] = _kind(field, lines)
        elif field.type in ("text", "name") and not words.SELLER_FIELD.isdisjoint(_words_of(field)):
            found[field] = _seller(lines)
    return found


def _words_of(field: Field) -> list[str]:
    return words_in(f"{field.name} {field.label}")


def _kind(field: Field, lines: Sequence[str]) -> tuple[str, str] | None:
    """The heading outranks the rest, since a hotel's bill may list a breakfast and parking."""
    names = {one.value: {" ".join(words_in(name)) for name in (one.label, *one.aliases)} for one in field.choices}
    telling = {
        choice.value: {" ".join(words_in(alias)) for alias in choice.aliases}
        | {word for word, kind in words.KINDS.items() if names[choice.value] & set(kind.split())}
        for choice in field.choices
    }
    for some in (lines[:1], lines[:_HEADING_LINES], lines):
        hits = {value: line for line in reversed(some) for value, own in telling.items() if has_phrase(line, own)}
        if len(hits) == 1:
            return next((value, as_quote(line)) for value, line in hits.items())
    return None


def _seller(lines: Sequence[str]) -> tuple[str, str] | None:
    names = (line.split("\t")[0] for line in lines[:2])
    name = next((one for one in names if words_in(one) and words.HEADINGS.isdisjoint(words_in(one))), None)
    return (name, as_quote(name)) if name and not regex.search(r"[\d:?]", name) else None


def _labelled(field: Field, lines: Sequence[str], context: Context) -> tuple[Value, str] | None:
    """ "Policy number: AB-1234", or "your policy number is AB-1234". Two different values give none."""
    found: dict[str, tuple[Value, str]] = {}
    for rest, line, starts_a_column in _after_label(field, lines):
        values: list[Value]
        if field.type not in _FREE_TEXT:
            values = readings(rest, field, lines, context)
        elif starts_a_column:
            values = [rest]
        else:
            values = regex.findall(r"^(?=\S*\d)[\w/-]+", rest)
        found |= {repr(value): (value, as_quote(line)) for value in values}
    return next(iter(found.values())) if len(found) == 1 else None


def _after_label(field: Field, lines: Sequence[str]) -> Iterator[tuple[str, str, bool]]:
    translated = (texts.get("label", "") for texts in field.translations.values())
    names = {
        plain(one).strip(" :?") for one in (field.label, field.name.replace("_", " "), *field.aliases, *translated)
    }
    pattern = regex.compile(
        r"(?:(?P<start>^|\t)\L<names>(?: ?[:#] ?\t?|\t)|\b\L<names> \L<verbs>:? )(?P<rest>[^\t]+)",
        names=names - {""},
        verbs=words.IS,
    )
    for line in lines:
        for match in pattern.finditer(plain(line)):
            rest = line[slice(*match.span("rest"))].strip()
            if not rest.endswith(":") and "??" not in rest and any(map(str.isalnum, rest)):
                yield rest, line, match["start"] is not None
