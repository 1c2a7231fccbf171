"""Where and when a person is, as far as values depend on it."""

from dataclasses import dataclass, replace
from datetime import date, datetime
from functools import lru_cache
from typing import Literal
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

from babel import Locale, UnknownLocaleError
from babel.core import get_global, parse_locale
from babel.localedata import exists

from formtalk.languages.catalogue import spoken
from formtalk.languages.writing import is_english

DEFAULT_LOCALE = "en-US"

DateOrder = Literal["day_first", "month_first"]


@lru_cache(maxsize=256)
def find_locale(tag: str) -> Locale | None:
    try:
        return Locale.parse(tag.replace("_", "-"), sep="-")
    except (UnknownLocaleError, ValueError):
        return None


def find_zone(name: str | None) -> ZoneInfo | None:
    try:
        return ZoneInfo(name) if name else None
    except (ZoneInfoNotFoundError, ValueError, OSError):
        return None


@dataclass(frozen=True)
class Context:
    now: datetime
    """The person's own wall clock."""
    locale: str = DEFAULT_LOCALE
    date_order: DateOrder | None = None
    """A form's own, which outranks the locale's."""
    locale_is_assumed: bool = False
    """Neither the form nor the person's browser names one."""

    def assuming(self, locale: str | None) -> "Context":
        """With this locale, or else the default, in place of one that is only assumed."""
        return replace(self, locale=locale or DEFAULT_LOCALE) if self.locale_is_assumed else self

    @property
    def today(self) -> date:
        return self.now.date()

    @property
    def conventions(self) -> Locale:
        return find_locale(self.locale) or Locale("en", "US")

    @property
    def written_as(self) -> Locale:
        """How values are shown: as the spoken language writes them, in the locale's country if it is used there."""
        own, given = spoken().locale, self.conventions
        if is_english() or own.language == given.language:
            return given
        return own if own.territory else Locale.parse(local) if exists(local := f"{own}_{given.territory}") else own

    @property
    def day_first(self) -> bool:
        if self.date_order:
            return self.date_order == "day_first"
        pattern: str = self.conventions.date_formats["short"].pattern
        return pattern.find("d") < pattern.find("M")

    @property
    def decimal_mark(self) -> str:
        mark: str = self.conventions.number_symbols["latn"]["decimal"]
        return mark

    @property
    def region(self) -> str:
        """The country whose phone numbers need no prefix."""
        locale = self.conventions
        return locale.territory or parse_locale(get_global("likely_subtags").get(locale.language, "en_US"))[1] or "US"
