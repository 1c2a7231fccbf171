"""The choice of how a file writes dates and numbers."""

from datetime import date

import streamlit as st
from babel.dates import format_date
from babel.numbers import format_decimal

from formtalk.forms.context import find_locale

_LOCALES = (
    *("en-US", "en-GB", "en-AU", "en-CA", "en-IE", "en-IN", "en-KE", "en-NG", "en-NZ", "en-ZA", "de-DE", "de-AT"),
    *("de-CH", "es-ES", "es-MX", "fr-FR", "fr-CA", "it-IT", "nl-NL", "pl-PL", "pt-BR", "pt-PT", "sv-SE", "ja-JP"),
)


def locale_box() -> str | None:
    return st.selectbox(
        "Dates and numbers are written as in",
        _LOCALES,
        index=None,
        format_func=_locale_in_words,
        placeholder="Work it out from the file",
        accept_new_options=True,
    )


def _locale_in_words(tag: str) -> str:
    if (locale := find_locale(tag)) is None:
        return tag
    day, number = format_date(date(2026, 12, 31), "short", locale), format_decimal(12345.6, locale=locale)
    return f"{locale.english_name} · {day} · {number}"
