"""Yes or no, one choice, and several."""

from typing import ClassVar

from formtalk.errors import InvalidValue
from formtalk.forms.context import Context
from formtalk.forms.definition import Field, Value
from formtalk.forms.field_types.base import LENGTH_KEYS, Family, FieldType, check_length
from formtalk.forms.labels import bare
from formtalk.languages.catalogue import _, pgettext
from formtalk.text import listing, quoted


class Boolean(FieldType):
    family = "boolean"
    _SPELLINGS: ClassVar = {"true": True, "yes": True, "false": False, "no": False}

    def parse(self, given: object, field: Field, context: Context) -> bool:
        value = (self._SPELLINGS | {_("Yes").casefold(): True, _("No").casefold(): False}).get(
            str(given).strip().casefold()
        )
        if value is None:
            raise InvalidValue(_("{label} takes a yes or a no.", label=field.subject))
        return value

    def display(self, value: bool, field: Field, context: Context) -> str:
        return _("Yes") if value else _("No")


class OneChoice(FieldType):
    family: ClassVar[Family] = "choice"
    keys = frozenset({"choices"})

    def parse(self, given: object, field: Field, context: Context) -> Value:
        return _chosen(given, field)

    def display(self, value: str, field: Field, context: Context) -> str:
        return field.choice_labels.get(value, value)


class ManyChoices(FieldType):
    """An empty list is an answer: none of them."""

    family = "choices"
    keys = LENGTH_KEYS | {"choices"}

    def parse(self, given: object, field: Field, context: Context) -> list[str]:
        picked = {_chosen(one, field) for one in (given if isinstance(given, list | tuple) else [given])}
        return [choice.value for choice in field.choices if choice.value in picked]

    def check(self, value: list[str], field: Field, context: Context) -> None:
        check_length(len(value), "choice", field)

    def display(self, value: list[str], field: Field, context: Context) -> str:
        return ", ".join(field.choice_labels.get(one, one) for one in value) or pgettext("no choice made", "None")


def _chosen(given: object, field: Field) -> str:
    text = str(given).strip()
    value = text if text in field.choice_labels else field.choice_spellings.get(text.casefold())
    if value is None:
        options = listing(field.choice_labels.values(), "or")
        raise InvalidValue(
            _(
                "{given} isn't one of the options for {label}: {options}.",
                given=quoted(given),
                label=bare(field.label),
                options=options,
            )
        )
    return value
