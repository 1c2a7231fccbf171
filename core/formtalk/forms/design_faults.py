"""What is wrong or doubtful in a form that is being built, each by the field and key where it can be mended."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import lru_cache

from formtalk.forms.definition import Field, Form
from formtalk.forms.rules.evaluation import comparisons
from formtalk.forms.rules.reachability import never_asked
from formtalk.forms.rules.references import parts_of, target_of
from formtalk.forms.soundness import flaws
from formtalk.forms.versions.reshaping import Trail
from formtalk.forms.yaml_tree import Location
from formtalk.text import quoted, sentence

_KEY_WORDS = {
    "when": "the condition",
    "required_when": "“Required only if”",
    "required": "“Required”",
    "rule": "the condition on the answer",
    "compute": "a calculation",
    "compose": "having a model write it",
    "default": "an answer that is filled in",
    "suggest": "a default answer",
    "prefill": "filling in from a link",
    "remember": "offering the last answer",
    "retired": "no longer asking it",
    "staff": "“For staff only”",
    "min": "the lower limit",
    "max": "the upper limit",
    "min_length": "the fewest",
    "max_length": "the most",
    "was": "earlier names",
    "warn": "warnings",
    "next": "the next form",
    "assign": "assigning",
}
_ABOUT_KEYS = ("cannot go with ", "is more than ")


@dataclass(frozen=True)
class Finding:
    trail: Trail
    key: str
    text: str
    blocks: bool = True
    """False for what is allowed, but is seldom meant."""

    @property
    def in_words(self) -> str:
        """For someone who knows the builder's widgets, and not the keys behind them."""
        key = _KEY_WORDS.get(self.key, self.key.replace("_", " "))
        if self.text.startswith(_ABOUT_KEYS):
            text = f"{key} " + re.sub(r"\w+", lambda word: _KEY_WORDS.get(word[0], word[0]), self.text)
        else:
            text = f"{key}: {self.text}"
        return sentence(text[:1].upper() + text[1:])


@lru_cache(maxsize=32)
def findings(form: Form) -> tuple[Finding, ...]:
    faults = [_placed(form, at, text) for at, text in flaws(form)]
    return (*(faults or unfit_to_publish(form)), *doubts(form))


def unfit_to_publish(form: Form) -> Iterator[Finding]:
    """Of a form without flaws. A form file that has these still loads."""
    if form.consent is True and not form.notice.strip():
        yield Finding((), "consent", "there is no notice to agree to; write one, or don't ask for agreement")
    for lineage in never_asked(form):
        text = "no answers can lead to this question, so it would never be asked; change that, or remove or retire it"
        yield Finding(tuple(one.name for one in lineage), "when" if lineage[-1].when else "choices", text)


def _placed(form: Form, at: Location, text: str) -> Finding:
    part: Form | Field = form
    trail: Trail = ()
    while len(at) > 1 and at[0] == "fields":
        part = part.fields[int(at[1])]
        trail, at = (*trail, part.name), at[2:]
    return Finding(trail, str(at[0]) if at else "", text)


def doubts(form: Form) -> Iterator[Finding]:
    """Comparisons that are valid but never met, as with a choice that has been removed."""
    found = (
        replace(_placed(form, (*at, key), text), blocks=False)
        for at, part, owners, _ in parts_of((form,), ())
        for key in ("when", "required_when", "rule", "compute")
        if (rule := getattr(part, key, None))
        for reference, value in comparisons(rule)
        if (passed := target_of(reference, owners)) and value not in (None, "")
        if (text := _mismatch(passed[-1], value))
    )
    yield from dict.fromkeys(found)


def _mismatch(field: Field, value: object) -> str | None:
    given, label = quoted(str(value)), quoted(field.label)
    if field.choices and not isinstance(value, str):
        return f"the choices of {label} are text, so put {value} in quotes"
    if field.choices and value not in field.choice_labels:
        return f"{given} is not one of the choices of {label}"
    if field.type == "boolean" and isinstance(value, str):
        return f"{label} is true or false, and never the text {given}"
    if field.type in ("integer", "number", "money") and isinstance(value, str):
        return f"{label} is a number, and never the text {given}"
    return None
