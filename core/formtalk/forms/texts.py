"""Every text of a form that can be translated. A new part or key is found by its `Translatable.TEXT_KEYS` alone."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

from formtalk.forms.definition import QUOTED_ANSWER, Field, Form
from formtalk.forms.parts import Choice, Translatable, Urgent
from formtalk.text import listing

Way = tuple[tuple[str, int], ...]
"""From the form to one of its parts: each step is a key, and a place among that key's entries."""

_KEPT_AS_IT_IS = re.compile(rf"{QUOTED_ANSWER.pattern}|https?://[!-~]*[\w/]|[\w.+-]+@[\w-]+(?:\.[\w-]+)+", re.ASCII)


@dataclass(frozen=True)
class Text:
    way: Way
    key: str
    part: Translatable
    owner: str
    """The labels of the fields that hold it; empty for the form's own."""

    @property
    def original(self) -> str:
        """Empty where a key such as `consent` holds something other than words."""
        value = getattr(self.part, self.key)
        return ", ".join(value) if isinstance(value, tuple) else value if isinstance(value, str) else ""

    @property
    def role(self) -> str:
        """What it is for, such as "question" or "check message"."""
        if isinstance(self.part, Choice):
            return "choice"
        if isinstance(self.part, Urgent):
            return "urgent phrases, with commas between" if self.key == "phrases" else "urgent notice"
        kind = "" if isinstance(self.part, Form | Field) else type(self.part).__name__.lower()
        return f"{kind} {self.key.replace('_', ' ')}".strip()

    def translation(self, language: str) -> str:
        return self.part.translations.get(language, {}).get(self.key, "")


def inner_parts(part: Translatable) -> dict[str, tuple[Translatable, ...]]:
    held = ((key, getattr(part, key)) for key in type(part).model_fields)
    return {
        key: value for key, value in held if isinstance(value, tuple) and value and isinstance(value[0], Translatable)
    }


@lru_cache(maxsize=8)
def texts(form: Form) -> tuple[Text, ...]:
    """Those that have words in any language, each part's own before those of its parts."""
    return tuple(_texts(form, (), ""))


def _texts(part: Translatable, way: Way, owner: str) -> Iterator[Text]:
    if isinstance(part, Field):
        owner = f"{owner} › {part.label}" if owner else part.label
    for key in part.TEXT_KEYS:
        text = Text(way, key, part, owner)
        if text.original or any(key in translated for translated in part.translations.values()):
            yield text
    for key, entries in inner_parts(part).items():
        for place, inner in enumerate(entries):
            yield from _texts(inner, (*way, (key, place)), owner)


def missing(form: Form, language: str) -> list[Text]:
    return [text for text in texts(form) if text.original and not text.translation(language)]


def mismatch(original: str, translation: str) -> str:
    """How a translation differs in what has to stay as it is: quoted answers, links and email addresses."""
    had, has = (Counter({found[0] for found in _KEPT_AS_IT_IS.finditer(text)}) for text in (original, translation))
    if had - has:
        return f"It leaves out {listing(had - has)}."
    return f"It adds {listing(has - had)}." if has - had else ""


def left_behind(earlier: Form, form: Form, language: str) -> set[tuple[Way, str]]:
    """The texts that have been reworded since `earlier` while their translation has not."""
    before = {(text.key, text.translation(language), text.original) for text in texts(earlier)}
    translated = {(key, translation) for key, translation, _ in before if translation}
    return {
        (text.way, text.key)
        for text in texts(form)
        if (text.key, text.translation(language)) in translated
        and (text.key, text.translation(language), text.original) not in before
    }
