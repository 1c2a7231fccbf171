"""What a form's `urgent` entries make of a message, and of the answers."""

import hashlib
from collections.abc import Iterator

from formtalk.forms.definition import Form
from formtalk.forms.parts import Urgent, phrases_in
from formtalk.forms.rules.evaluation import parse_rule
from formtalk.forms.rules.references import spelled
from formtalk.forms.rules.scope import Scope
from formtalk.languages.urgent_words import has_phrase, plain_words_in


def keyed(form: Form) -> dict[str, Urgent]:
    """A key is the same in every language. In another version of the form, it never stands for another entry."""
    cues = (repr((one.phrases, one.when, one.plain_words, one.to)).encode() for one in form.urgent)
    keys = (f"{place}.{hashlib.sha256(cue).hexdigest()[:8]}" for place, cue in enumerate(cues))
    return dict(zip(keys, form.urgent, strict=True))


def is_said(entry: Urgent, text: str, form: Form) -> bool:
    by_phrase = any(has_phrase(text, phrase, language) for phrase, language in _phrases(entry, form))
    return by_phrase or (entry.plain_words and bool(plain_words_in(text)))


def holds(entry: Urgent, scope: Scope) -> bool:
    """Only once something that it names is answered: `not breathing` holds on an empty form too."""
    if entry.when is None:
        return False
    rule = parse_rule(entry.when)
    named = (parse_rule(spelled(reference[:1])).value(scope) for reference in rule.references)
    return rule.holds(scope) and any(value not in (None, [], ()) for value in named)


def _phrases(entry: Urgent, form: Form) -> Iterator[tuple[str, str]]:
    yield from ((phrase, form.language) for phrase in entry.phrases)
    for language, texts in entry.translations.items():
        yield from ((phrase, language) for phrase in phrases_in(texts.get("phrases", "")))
