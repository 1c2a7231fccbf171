"""Which language a conversation is in, and its form in that language. Names, values and rules stay as they are."""

from collections.abc import Iterator
from functools import lru_cache
from typing import TypeVar

from formtalk.errors import BadInput
from formtalk.forms.context import Context
from formtalk.forms.definition import Field, Form
from formtalk.forms.parts import Choice, Translatable, Urgent
from formtalk.forms.texts import inner_parts
from formtalk.forms.values import tense_of
from formtalk.languages.catalogue import speaking
from formtalk.languages.naming import SHIPPED, code_of, language_named
from formtalk.text import listing

_Part = TypeVar("_Part", bound=Translatable)


@lru_cache(maxsize=256)
def languages(form: Form) -> tuple[str, ...]:
    """The form's own language first."""
    return tuple(dict.fromkeys([form.language, *_translated_into(form)]))


def language_for(form: Form, wanted: str | None, browser: str | None = None) -> str | None:
    """What a draft keeps as its language: the one wanted, else the browser's if the form has it, else None for its own.

    A shipped language can be had without a translation: Formtalk's own words are then in it, and the form's stay.
    """
    name, code = translation_for(form, wanted), code_of(wanted or "")
    if name and not (code and "-" in code and code_of(name) == code.partition("-")[0]):
        return name
    if name or (code and code.partition("-")[0] in SHIPPED):
        return code  # with its region, which says how numbers are written
    return translation_for(form, browser)


def required_language(form: Form, wanted: str | None) -> str | None:
    """As `language_for`, for a caller who should hear that a language cannot be had."""
    language = language_for(form, wanted)
    if wanted is not None and language is None:
        raise no_such_language(form)
    return language


def no_such_language(form: Form) -> BadInput:
    return BadInput(f"This form is in {listing(languages(form))}.")


def translation_for(form: Form, wanted: str | None) -> str | None:
    """Which of `languages` a code or a name stands for: the one of its region, else one of no region, else any."""
    if not wanted or wanted in languages(form):
        return wanted or None
    if (code := code_of(wanted)) is None:
        return next((name for name in languages(form) if name.casefold() == wanted.casefold()), None)
    tags = code.split("-")
    own = {name: (code_of(name) or "").split("-") for name in languages(form)}
    alike = (name for name in own if own[name][0] == tags[0])
    return max(alike, key=lambda name: (len({*own[name]} & {*tags}), -len(own[name])), default=None)


def spoken_in(form: Form, language: str | None) -> str:
    """What `speaking` takes for a draft with that language."""
    return language or form.language


def context_in(context: Context, form: Form, language: str | None) -> Context:
    """Where neither the form nor a browser names a locale, what is typed is read as the language writes it."""
    spoken = language_named(spoken_in(form, language))
    return context.assuming(spoken.code if spoken.locale.language in SHIPPED and spoken.code != "en" else None)


@lru_cache(maxsize=256)
@speaking("en")
def in_language(form: Form, language: str | None) -> Form:
    """A text with no translation stays as it is."""
    name = translation_for(form, language)
    return _translated(form, name) if name and name != form.language else form


def _translated_into(part: Translatable) -> Iterator[str]:
    yield from part.translations
    for entries in inner_parts(part).values():
        for inner in entries:
            yield from _translated_into(inner)


def _translated(part: _Part, language: str) -> _Part:
    changes: dict[str, object] = dict(part.translations.get(language, {}))
    if isinstance(part, Choice) and changes:
        changes["aliases"] = (*part.aliases, part.label)
    if isinstance(part, Urgent):
        changes.pop("phrases", None)  # those of every language count, whichever is spoken
    if isinstance(part, Field) and changes:
        changes["tense"] = tense_of(part)  # the label that implies it is about to go
    for key, inner in inner_parts(part).items():
        changes[key] = tuple(_translated(one, language) for one in inner)
    return part.but(**changes) if changes else part
