"""Changes to a definition's translations."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from formtalk.errors import BadInput, Stale
from formtalk.forms.definition import Form
from formtalk.forms.texts import Text, texts
from formtalk.forms.translations import languages
from formtalk.languages.naming import code_of, own_name

_Data = dict[str, Any]
_NAME_CHARACTERS = 60


def key_for(name: str) -> str:
    """What a language is kept under: its code, if it has one."""
    return code_of(name) or " ".join(name.split())


@dataclass(frozen=True)
class AddLanguage:
    name: str

    def apply(self, definition: _Data) -> None:
        definition.setdefault("translations", {})[_new(self.name, languages(Form.model_validate(definition)))] = {}


@dataclass(frozen=True)
class SetOwnLanguage:
    """Say what the form's own texts are written in."""

    name: str

    def apply(self, definition: _Data) -> None:
        definition["language"] = _new(self.name, languages(Form.model_validate(definition))[1:])


@dataclass(frozen=True)
class RemoveLanguage:
    language: str

    def apply(self, definition: _Data) -> None:
        for translations in _translations_in(definition):
            translations.pop(self.language, None)


@dataclass(frozen=True)
class SetTranslations:
    """Empty words take a translation away. The texts are as they were shown, so none lands on another."""

    language: str
    given: Sequence[tuple[Text, str]]

    def apply(self, definition: _Data) -> None:
        form = Form.model_validate(definition)
        now = {(text.way, text.key, text.original) for text in texts(form)}
        if self.language not in languages(form)[1:]:
            raise Stale("That language is no longer in the form.")
        for text, words in self.given:
            if (text.way, text.key, text.original) not in now:
                raise Stale("That text has changed since it was shown. Look at it again.")
            part = definition
            for key, place in text.way:
                part = part[key][place]
            translations = part.setdefault("translations", {})
            wanted = translations.get(self.language, {}) | {text.key: words.strip()}
            translations[self.language] = {key: wanted[key] for key in text.part.TEXT_KEYS if wanted.get(key)}
            if not translations[self.language]:
                del translations[self.language]
                definition.setdefault("translations", {}).setdefault(self.language, {})  # the language itself stays


def _new(name: str, others: Sequence[str]) -> str:
    key = key_for(name)
    if not 0 < len(key) <= _NAME_CHARACTERS:
        raise BadInput("Give the language by its name or its code, such as Polish or pl.")
    if any(key_for(other).casefold() == key.casefold() for other in others):
        raise BadInput(f"The form already has {own_name(key)}.")
    return key


def _translations_in(data: object) -> Iterator[_Data]:
    if isinstance(data, dict) and "translations" in data:
        yield data["translations"]
    for inner in data.values() if isinstance(data, dict) else data if isinstance(data, list) else ():
        yield from _translations_in(inner)
