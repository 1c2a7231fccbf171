"""Which language a code or a name stands for, and which languages have a folder."""

import re
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING

import regex

from formtalk.languages.patterns import unaccented

if TYPE_CHECKING:  # Babel is imported late, so that a program which only vets tool calls never loads it
    from babel import Locale

FOLDERS = Path(__file__).parent
SHIPPED = ("en", *sorted(catalogue.parent.name for catalogue in FOLDERS.glob("*/messages.po")))

_CODE = re.compile(r"[a-z]{2,3}(?:[-_](?:[a-z]{4}|[a-z]{2}|\d{3})){0,2}", re.IGNORECASE)
_NAMES_AND_ADDRESSES = regex.compile(
    r"\S*[@/]\S*|(?<=\w,? )\p{Lu}\w+(?:(?: \p{Ll}{1,3}){0,2} \p{Lu}\w+)*"
    r"|^\p{Lu}\w+(?:(?: \p{Ll}{1,3}){0,2} \p{Lu}\w+){2,}"
)
_BRACKETED = re.compile(r"(.*?)\s*\(([^()]*)\)")


@dataclass(frozen=True)
class Language:
    code: str | None
    """Such as `es` or `pt-BR`; None for a name that stands for no known language."""

    @cached_property
    def locale(self) -> "Locale":
        """How it writes dates, numbers and lists."""
        return _locale(self.code or "en")

    @property
    def folder(self) -> str:
        """Where Formtalk's own words come from: English, for a language that has no folder."""
        language = (self.code or "en").partition("-")[0]
        return language if language in SHIPPED else "en"

    @property
    def direction(self) -> str:
        return self.locale.text_direction

    def number(self, number: int) -> str:
        from babel.numbers import format_decimal

        return format_decimal(number, locale=self.locale)


ENGLISH = Language("en")


@lru_cache(maxsize=256)
def language_named(name: str) -> Language:
    return Language(code_of(name))


def _locale(code: str) -> "Locale":
    from babel import Locale

    return Locale.parse(code, sep="-")


@lru_cache(maxsize=256)
def code_of(name: str) -> str | None:
    """`es` for "es", "Español", "spanish" and "Spanish (es)"; `es-MX` for "es_mx"."""
    if not (name := name.strip()):
        return None
    if bracketed := _BRACKETED.fullmatch(name):
        return _as_code(bracketed[2]) or code_of(bracketed[1])
    plain = unaccented(name.casefold())
    return _as_code(name) or _shipped_names().get(plain) or _all_names().get(plain)


def own_name(name: str) -> str:
    """What a language calls itself. One that the author has already named so keeps the author's spelling."""
    language = language_named(name)
    own = language.locale.display_name if language.code else None
    if not own or (_BRACKETED.fullmatch(name) and name.casefold().startswith(own.casefold()) and not _is_coded(name)):
        return name
    return own[:1].upper() + own[1:]


def _is_coded(name: str) -> bool:
    return bool(_as_code(name.rpartition("(")[2].rstrip(")")))


def written_in(text: str) -> str | None:
    """The shipped language that a message is plainly in, by words that no other of them has. None if unsure."""
    own = set(regex.findall(r"\p{L}+|[¿¡]", unaccented(_NAMES_AND_ADDRESSES.sub(" ", text).lower())))
    (most, code), (second, _), *_rest = sorted(((len(own & _telling(code)), code) for code in SHIPPED), reverse=True)
    return code if most >= 2 and most > 2 * second else None


def _telling(code: str) -> frozenset[str]:
    words: frozenset[str] = import_module(f"{__package__}.{code}").TELLING
    return words


def _as_code(text: str) -> str | None:
    from babel import Locale, UnknownLocaleError

    if not _CODE.fullmatch(text):
        return None
    for tag in (text.replace("_", "-"), re.split("[-_]", text)[0]):
        try:
            return str(Locale.parse(tag, sep="-", resolve_likely_subtags=False)).replace("_", "-")
        except (UnknownLocaleError, ValueError):
            continue
    return None


@cache
def _shipped_names() -> dict[str, str]:
    return {unaccented(_locale(own).languages[code].casefold()): code for code in SHIPPED for own in ("en", code)}


@cache
def _all_names() -> dict[str, str]:
    """Every language by its English name and its own. This loads much of Babel's data, so it comes last."""
    from babel import Locale
    from babel.localedata import locale_identifiers

    codes = [code for code in locale_identifiers() if len(code) == 2]
    names = {Locale(code).languages.get(code, ""): code for code in codes}
    names |= {name: code for code, name in ENGLISH.locale.languages.items() if _as_code(code)}
    return {unaccented(name.casefold()): code.replace("_", "-") for name, code in names.items() if name}
