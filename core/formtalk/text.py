"""Small pieces of the spoken language, and the one rule on which characters are kept."""

import re
from collections.abc import Iterable

from formtalk.languages.catalogue import _, ngettext, spoken
from formtalk.languages.writing import is_english, listed

_UNSTORABLE = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f\ud800-\udfff]")
# Word's line break, a PDF's page break, and the four separators: each stands between two words.
_BREAKS = re.compile("[\v\f\x1c-\x1f]")
_TITLED_NOUN = re.compile(r"(?<= )(?:Name|Number|Date|Time|Address|Code|Type|Title|Of|Birth)\b")


def storable(text: str) -> str:
    """Text that databases, spreadsheets and terminals can hold, with its words still apart."""
    return without_controls(_BREAKS.sub(" ", text))


def without_controls(text: str) -> str:
    """Drop control characters and lone surrogates."""
    return _UNSTORABLE.sub("", text.replace("\r\n", "\n"))


def listing(words: Iterable[str], last: str = "and", most: int = 12) -> str:
    """'a, b and c', cut short with a count when there are many."""
    items = list(words)
    if len(items) > most:
        items = [*items[: most - 1], ngettext("{count} more", "{count} more", len(items) - most + 1)]
    if spoken().folder != "en":
        return listed(items, "or" if last == "or" else "standard")
    return f"{', '.join(items[:-1])} {last} {items[-1]}" if len(items) > 1 else "".join(items)


def counted(number: int, noun: str) -> str:
    """For admins, in English. What a respondent reads is counted by `ngettext`."""
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def shortened(text: str, length: int = 60) -> str:
    line = " ".join(text.split())
    return line if len(line) <= length else line[: length - 1].rstrip() + "…"


def quoted(value: object) -> str:
    return in_quotes(shortened(str(value)))


def in_quotes(words: str) -> str:
    return _("“{words}”", words=words)


def mid_sentence(label: str) -> str:
    """A label as it reads inside a sentence: 'Date of birth' loses its capital, 'NHS number' keeps it."""
    if not is_english():
        return label
    first = label.split(" ", 1)[0]
    label = _TITLED_NOUN.sub(lambda noun: noun[0].lower(), label)
    return label[0].lower() + label[1:] if first[1:].islower() else label


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def sentence(text: str) -> str:
    return text if text.endswith((".", "?", "!", "…")) else text + "."
