"""What exports and imports agree on: how a mark, several choices and risky text stand in a cell."""

import json
import re
import unicodedata
from collections import Counter
from datetime import date, datetime, time, timedelta
from decimal import Decimal
from zoneinfo import ZoneInfo

import regex

from formtalk.drafts.answers import Mark
from formtalk.forms.definition import Field
from formtalk.text import shortened

Cell = str | bool | int | float | Decimal | date | datetime | time | timedelta
"""An empty cell is the empty string."""

MARK_CELLS: dict[Mark, str] = {"unknown": "[unknown]", "declined": "[declined]", "not_applicable": "[not applicable]"}
NO_CHOICE = "[none]"
CHOICE_SEPARATOR = "; "
_YES = "yes y true t 1 x ✓ ✔ on checked ja wahr oui vrai sí si sì sim verdadero vero verdadeiro waar"
_NO = "no n false f 0 off unchecked nein falsch non faux não falso nee onwaar"
BOOLEANS = dict.fromkeys(_YES.split(), True) | dict.fromkeys(_NO.split(), False)

RECORD_COLUMNS = ("id", "version", "status", "created_at", "updated_at")
FORM_VERSION = "form_version"
"""One more of the record's own columns, which follows the fields."""
FOLLOW_UP_COLUMNS = ("assignee", "due_on")
"""These follow too, if any record of the form has one."""
TIME_COLUMNS = ("created_at", "updated_at")
ZONE_SUFFIX = re.compile(r" \([\w/+-]+\)\Z")
"""`created_at (Europe/Paris)` names the zone of its times."""
OWN_PREFIX = "record."
"""Goes before one of the record's own columns where a field has taken its name. No field's name has a dot."""
ITEM_SUFFIX = " #"
"""`items #` numbers the items of the list `items`."""

RECORDS, CODEBOOK, EVIDENCE, HISTORY = "Records", "Codebook", "Evidence", "Versions"  # Excel reserves "History"

_LONGEST_LABEL = 200
_REFERENCE = re.compile(r"(?=.*[A-Z])" + "-".join(["[2-9A-HJKMNP-TV-Z]{4}"] * 3))
_RESERVED = "|".join(map(re.escape, (*MARK_CELLS.values(), NO_CHOICE)))
_LIKE_A_MARK = re.compile(rf"'*(?:{_RESERVED})\Z", re.IGNORECASE)
_LIKE_A_FORMULA = re.compile(r"'*[=+\-@＝＋－＠]")
_NOT_IN_A_WORD = regex.compile(r"[^\p{L}\p{N}\p{M}]")


def mark_guarded(text: str) -> str:
    """Text that reads like a mark gains an apostrophe. So does such text behind apostrophes, so none is lost."""
    return f"'{text}" if _LIKE_A_MARK.match(text) else text


def formula_guarded(text: str) -> str:
    """The same for text that a spreadsheet would run, which only CSV needs."""
    return f"'{text}" if _LIKE_A_FORMULA.match(text) else text


def mark_unguarded(text: str) -> str:
    return text[1:] if text[:1] == "'" and _LIKE_A_MARK.match(text) else text


def formula_unguarded(text: str) -> str:
    return text[1:] if text[:1] == "'" and _LIKE_A_FORMULA.match(text) else text


def choices_cell(chosen: list[str], field: Field) -> str:
    if not chosen:
        return NO_CHOICE
    if any(";" in spelling for spelling in field.choice_spellings):
        return json.dumps(chosen, ensure_ascii=False)
    return mark_guarded(CHOICE_SEPARATOR.join(chosen))


def reference_in(cell: Cell) -> str:
    """Empty unless it has the shape of a record's reference."""
    return text if _REFERENCE.fullmatch(text := str(cell).upper()) else ""


def heading_key(heading: str) -> str:
    """The same for "Date of birth", "DATE_OF_BIRTH" and "dateOfBirth:"."""
    return _NOT_IN_A_WORD.sub("", unicodedata.normalize("NFKC", heading).casefold())


def label_and_name(field: Field) -> str:
    return f"{shortened(field.label, _LONGEST_LABEL)} [{field.name}]"


def label_headings(fields: list[Field]) -> list[str]:
    """Their labels, each with the field's name where an import could take it for another column."""
    uses = Counter(key for field in fields for key in {heading_key(field.name), heading_key(field.label)})

    def heading(field: Field) -> str:
        label = shortened(field.label, _LONGEST_LABEL)
        whole, key = label == " ".join(field.label.split()), heading_key(label)
        reserved = label.casefold().startswith(OWN_PREFIX) or label.endswith((ITEM_SUFFIX, "]"))
        return label if whole and key and uses[key] == 1 and not reserved else label_and_name(field)

    return list(map(heading, fields))


def own_heading(name: str, fields: list[Field], zone: ZoneInfo | None = None) -> str:
    """The heading for one of RECORD_COLUMNS beside these fields."""
    heading = f"{name} ({zone.key})" if zone and name in TIME_COLUMNS else name
    taken = {heading_key(spelling) for field in fields for spelling in (field.name, field.label)}
    return OWN_PREFIX + heading if taken & {heading_key(name), heading_key(heading)} else heading
