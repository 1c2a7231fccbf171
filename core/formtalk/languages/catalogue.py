"""What Formtalk says, in the language that is being spoken. Each language's folder has a gettext `messages.po`."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from gettext import GNUTranslations, NullTranslations
from io import BytesIO

from formtalk.languages.naming import ENGLISH, FOLDERS, Language, language_named

_spoken: ContextVar[Language] = ContextVar("spoken", default=ENGLISH)


def spoken() -> Language:
    return _spoken.get()


@contextmanager
def speaking(name: str | None) -> Iterator[Language]:
    """Within this, Formtalk says and reads the language of that code or name. A new thread starts in English."""
    token = _spoken.set(language_named(name) if name else ENGLISH)
    try:
        yield spoken()
    finally:
        _spoken.reset(token)


def _(message: str, /, **values: object) -> str:
    """The message as the spoken language has it, with its {placeholders} filled in."""
    return _filled(_catalogue(spoken().folder).gettext(message), values)


def pgettext(context: str, message: str, /, **values: object) -> str:
    """For English words that are translated differently in different places."""
    return _filled(_catalogue(spoken().folder).pgettext(context, message), values)


def ngettext(one: str, many: str, count: int, /, **values: object) -> str:
    """{count} stands for the number, as the language writes it."""
    message = _catalogue(spoken().folder).ngettext(one, many, count)
    return _filled(message, {"count": spoken().number(count), **values})


def N_(message: str) -> str:
    """Marks a constant for translators. It is passed to `_` when it is shown."""
    return message


def _filled(message: str, values: dict[str, object]) -> str:
    return message.format_map(values) if values else message


@cache
def _catalogue(folder: str) -> NullTranslations:
    """Compiled at first use, so that a translator's file is all there is to ship."""
    if folder == ENGLISH.folder:
        return NullTranslations()
    from babel.messages.mofile import write_mo
    from babel.messages.pofile import read_po

    with (FOLDERS / folder / "messages.po").open("rb") as source:
        write_mo(compiled := BytesIO(), read_po(source))
    return GNUTranslations(BytesIO(compiled.getvalue()))
