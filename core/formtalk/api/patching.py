"""From a record's values, read, changed and sent back, to the calls that make the change."""

from collections.abc import Iterator

from pydantic import ValidationError

from formtalk.drafts.answers import field_at
from formtalk.drafts.outcomes import Call
from formtalk.drafts.sheet import Sheet
from formtalk.drafts.tools import AddItem, AttachFile, ClearField, RemoveItem, SetField
from formtalk.errors import NotSaved
from formtalk.forms.definition import Field, Form, Values
from formtalk.forms.field_types.attachments import attachments_in
from formtalk.text import listing, quoted


def calls_to_update(sheet: Sheet, values: Values) -> list[Call]:
    """What is sent back as it was is left alone, and keeps its source."""
    return list(_Patch(sheet).calls(sheet.form, values, sheet.values, ""))


class _Patch:
    def __init__(self, sheet: Sheet) -> None:
        self._last_item, self._items = sheet.answers.last_item_id, sheet.answers.items_by_list()
        fields = {path: field_at(sheet.form, path) for path in sheet.answers.entries}
        self._files = [
            (one.type, value)
            for path, one in fields.items()
            if one and one.is_file
            for value in attachments_in(sheet.answers.entries[path].value)
        ]

    def calls(self, owner: Form | Field, values: Values, held: Values, prefix: str) -> Iterator[Call]:
        for name, value in values.items():
            field, path = owner.by_name.get(name), prefix + name
            if field is None:
                names = listing((one.name for one in owner.fields if not one.hidden), most=40)
                raise NotSaved([(path, f"There is no field {quoted(name)}. The fields are {names}.")])
            if field.compute or is_same(value, held.get(name)):
                continue
            if value is None:
                yield ClearField(field=path)
            elif field.is_list:
                yield from self._list(field, path, value, held.get(name, []))
            elif self._are_held(field, value):
                yield from [ClearField(field=path)] if field.type == "files" else []
                yield from (AttachFile(field=path, value=one) for one in dict.fromkeys(attachments_in(value)))
            else:
                yield _setting(field, path, value)

    def _are_held(self, field: Field, value: object) -> bool:
        """The record's own files can move between fields of one type."""
        given = value if isinstance(value, list) and field.type == "files" else [value]
        return all((field.type, one) in self._files for one in given)

    def _list(self, field: Field, path: str, items: object, held: list[Values]) -> Iterator[Call]:
        """A list of the same length is changed in place. Of another, the items that come back in their turn stay."""
        if not isinstance(items, list) or not all(isinstance(item, dict) for item in items):
            raise NotSaved([(path, f"{field.label} takes a list of objects.")])
        olds, kept = list(zip(self._items.get(path, ()), held, strict=False)), 0
        if len(items) == len(olds):
            for item, (inner, old) in zip(items, olds, strict=True):
                yield from self.calls(field, dict.fromkeys(old) | item, old, f"{inner}.")
            return
        for inner, old in olds:
            if kept < len(items) and is_same(_given(field, items[kept]), _given(field, old)):
                kept += 1
            else:
                yield RemoveItem(item=inner)
        for item in items[kept:]:
            self._last_item += 1
            yield AddItem(field=path)
            yield from self.calls(field, item, {}, f"{path}[{self._last_item}].")


def _given(field: Field, item: Values) -> Values:
    return {name: value for name, value in item.items() if name not in field.by_name or not field.by_name[name].compute}


def is_same(one: object, other: object) -> bool:
    return one == other and isinstance(one, bool) == isinstance(other, bool)


def _setting(field: Field, path: str, value: object) -> SetField:
    try:
        return SetField.model_validate({"field": path, "value": value})
    except ValidationError:
        problem = f"{field.label} must be text, a finite number, true, false or a list of text."
        raise NotSaved([(path, problem)]) from None
