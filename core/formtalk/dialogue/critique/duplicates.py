"""Whether a draft says what one of the person's own records says already."""

import re
from collections.abc import Iterable

from rapidfuzz import fuzz, utils

from formtalk.forms.definition import Field, Form, Values

_ALIKE = 88
_LOOSE_TEXT = ("text", "long_text", "name")
_FEW_VALUES = ("choice", "choices", "boolean", "rating")
_NEVER_THE_SAME = ("signature", "files", "location")
_ENOUGH_BESIDE_A_STORY = 3


def near_duplicate(form: Form, values: Values, records: Iterable[tuple[str, Values]]) -> str | None:
    """The reference of the first such record."""
    return next((reference for reference, other in records if _is_the_same_thing(form, values, other)), None)


def _is_the_same_thing(form: Form, mine: Values, other: Values) -> bool:
    """Another date, amount or title makes another thing. Another status, or the same day's story retold, does not."""
    fields = [
        field
        for field in form.fields
        if not (field.compose or field.type in _NEVER_THE_SAME) and (field.name in mine or field.name in other)
    ]
    shared = [field for field in fields if field.name in mine and field.name in other]
    unlike = [field for field in shared if not _alike(field, mine[field.name], other[field.name])]
    telling = [field for field in shared if field not in unlike and field.type not in _FEW_VALUES]
    if not telling or len(unlike) > 1 or 2 * len(shared) < len(fields):
        return False
    dated = len(telling) > _ENOUGH_BESIDE_A_STORY and any(field.type in ("time", "datetime") for field in telling)
    return all(field.type in _FEW_VALUES or (field.type == "long_text" and dated) for field in unlike)


def _alike(field: Field, mine: object, other: object) -> bool:
    if field.is_list and isinstance(mine, list) and isinstance(other, list):
        return sorted(_item_key(item) for item in mine) == sorted(_item_key(item) for item in other)
    if not (isinstance(mine, str) and isinstance(other, str)):
        return mine == other
    if field.type not in _LOOSE_TEXT or field.pattern:
        return mine.casefold() == other.casefold()
    same_numbers = re.findall(r"\d+", mine) == re.findall(r"\d+", other)
    return same_numbers and fuzz.token_sort_ratio(mine, other, processor=utils.default_process) >= _ALIKE


def _item_key(item: object) -> str:
    return str(sorted(item.items()) if isinstance(item, dict) else item).casefold()
