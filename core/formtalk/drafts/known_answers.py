"""Answers that are known before a draft begins: from a prefilled link, or from an invitation's list."""

import hashlib
import json
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from formtalk import limits
from formtalk.drafts.answers import Answers, Change, Entry, Evidence, field_at
from formtalk.drafts.carrying import to_version
from formtalk.drafts.sheet import Sheet
from formtalk.errors import InvalidValue
from formtalk.forms.context import Context
from formtalk.forms.definition import Field, Form, Values
from formtalk.forms.rules.evaluation import parse_rule
from formtalk.forms.rules.scope import rule_refusal
from formtalk.forms.values import clean_answer, type_of
from formtalk.text import counted, storable

LINK_PREFIX = "set."
Settings = Mapping[str, Sequence[str]]
"""What a link gives for each name behind `set.`. A name may stand in it more than once."""

_LINK, _INVITATION = Evidence(source="link"), Evidence(source="invitation")


@dataclass(frozen=True)
class Known:
    """They are there from revision 0, as defaults are: a draft that has only these was not used yet."""

    changes: tuple[Change, ...] = ()
    dropped: tuple[str, ...] = ()
    """The fields for which a link gave a value that does not fit."""
    link: str = ""
    leaves_another: bool = False
    """The person has begun a draft of this form that is not this link's."""


NOTHING_KNOWN = Known()


def from_link(form: Form, settings: Settings, context: Context) -> Known:
    given = _for_prefill(form, settings)
    several = {name for name in given if type_of(form.by_name[name]).family == "choices"}
    plain = {name: texts if name in several else texts[0] for name, texts in given.items()}
    values, _ = vetted(form, {name: plain[name] for name in given if name in several or not given[name][1:]}, context)
    changes = _changes(Answers.from_values(form, values, _LINK).entries)
    return Known(changes, tuple(name for name in given if name not in values), link_mark(form, settings))


def link_mark(form: Form, settings: Settings) -> str:
    """The same for two links exactly when they give the form the same, and empty if they give it nothing."""
    given = _for_prefill(form, settings)
    return hashlib.sha256(json.dumps(given, sort_keys=True).encode()).hexdigest()[:16] if given else ""


def from_invitation(form: Form, listed_under: Form, values: Values, context: Context) -> Known:
    """An answer that no longer fits, since the form has changed, is left out and asked for."""
    answers = Answers.from_values(listed_under, values, _INVITATION)
    if form != listed_under:
        answers = to_version(listed_under, answers, form, context).answers
    fields = {path: field_at(form, path) for path in answers.entries}
    return Known(_changes({path: answers.entries[path] for path, one in fields.items() if one and can_be_known(one)}))


def can_be_known(field: Field) -> bool:
    return not (field.compute or field.retired or field.is_file or field.staff)


def vetted(form: Form, given: Values, context: Context) -> tuple[Values, dict[str, str]]:
    """The values that pass, and by field name why the others do not. Nothing is required."""
    values: Values = {}
    faults: dict[str, str] = {}
    for name, value in given.items():
        try:
            values[name] = _cleaned(form.by_name[name], value, context)
        except InvalidValue as refusal:
            faults[name] = str(refusal)
    while values and (found := dict(_contradictions(form, values, context))):
        faults |= found
        values = {name: value for name, value in values.items() if name not in found}
    return values, faults


def _cleaned(field: Field, given: object, context: Context) -> object:
    if not field.is_list:
        return clean_answer(field, given, context)
    assert isinstance(given, list)
    if len(given) > (most := min(limits.LIST_ITEMS, field.max_length or limits.LIST_ITEMS)):
        raise InvalidValue(f"{field.label} can have at most {counted(most, 'item')}.")
    inner = {name: one for name, one in field.by_name.items() if can_be_known(one)}
    return [{name: _cleaned(inner[name], item[name], context) for name in item if name in inner} for item in given]


def _contradictions(form: Form, values: Values, context: Context) -> Iterator[tuple[str, str]]:
    """A value that hangs on an answer which is still to come waits for it, set aside, and is judged in the chat."""
    sheet = Sheet(form, Answers.from_values(form, values, _LINK), context)
    for name in values:
        field, slot = form.by_name[name], sheet.slots.get(name)
        if not (slot and slot.answered):
            if field.needs and all(reference[0] in values for reference in field.needs):
                yield name, f"{field.label} can't have that value, given the other answers."
        elif field.rule and sheet.scope.breaks_rule(field):
            if all(reference[0] in values for reference in parse_rule(field.rule).references):
                yield name, rule_refusal(field)
        elif objection := sheet.objection(slot):
            yield name, objection
    for failure in sheet.failures(form.checks):
        yield from ((path, failure.message) for path in failure.paths[:1] if path in values)


def _for_prefill(form: Form, settings: Settings) -> dict[str, list[str]]:
    """A field is found by its earlier names too, since a printed code outlives a renaming."""
    found: dict[str, set[str]] = {}
    for name, texts in settings.items():
        if (field := form.by_any_name.get(name)) and field.prefill and can_be_known(field):
            found.setdefault(field.name, set()).update(filter(None, (storable(text).strip() for text in texts)))
    return {name: sorted(texts) for name, texts in found.items() if texts}


def _changes(entries: Mapping[str, Entry]) -> tuple[Change, ...]:
    return tuple(Change(path=path, after=entry) for path, entry in entries.items())
