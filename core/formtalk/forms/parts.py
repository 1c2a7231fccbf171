"""The small parts of a form file: a choice, a check, a note, an alert and the like."""

import re
from typing import Annotated, Any, ClassVar, Literal, Self

import pydantic
from pydantic import (
    AfterValidator,
    BeforeValidator,
    ConfigDict,
    StringConstraints,
    field_validator,
    model_validator,
)

from formtalk.forms.alerts.recipients import Recipients
from formtalk.forms.rules.evaluation import parse_rule
from formtalk.frozen import Frozen


def _rule(source: str) -> str:
    parse_rule(source)
    return source


def one_or_many(given: object) -> object:
    return [given] if isinstance(given, str | dict) else given


Words = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1)]

RuleSource = Annotated[Words, AfterValidator(_rule)]

Aliases = Annotated[tuple[Words, ...], BeforeValidator(one_or_many)]


class Part(Frozen):
    model_config = ConfigDict(coerce_numbers_to_str=True)

    def but(self, **changes: Any) -> Self:
        """Built afresh, since a plain copy would carry the cached look-ups of the original."""
        return self.model_validate({name: getattr(self, name) for name in self.model_fields_set} | changes)


class Translatable(Part):
    TEXT_KEYS: ClassVar[tuple[str, ...]]

    translations: dict[Words, dict[str, Words]] = {}  # noqa: RUF012
    """By language, the translated value of some of the part's own `TEXT_KEYS`."""

    @field_validator("translations")
    @classmethod
    def _only_texts(cls, translations: dict[str, dict[str, str]]) -> dict[str, dict[str, str]]:
        for language, texts in translations.items():
            if strange := texts.keys() - set(cls.TEXT_KEYS):
                raise ValueError(f"{language} has “{min(strange)}”, but can have only {', '.join(cls.TEXT_KEYS)}")
        return translations


class Choice(Translatable):
    TEXT_KEYS = ("label",)

    value: Words
    label: Words
    aliases: Aliases = ()
    when: RuleSource | None = None
    was: Aliases = ()
    """Its values in earlier versions of the form, oldest first."""

    def __hash__(self) -> int:
        return hash(self.value)

    @property
    def names(self) -> tuple[str, ...]:
        return (self.value, *self.was)

    @model_validator(mode="before")
    @classmethod
    def _from_plain_text(cls, given: Any) -> Any:
        keys = given if isinstance(given, dict) else {"value": given}
        return {"label": keys.get("value"), "value": keys.get("label")} | keys


class Check(Translatable):
    TEXT_KEYS = ("message",)

    rule: RuleSource
    message: Words

    def __hash__(self) -> int:
        return hash(self.rule)


class Note(Translatable):
    """Words that are shown once, on the way to the field `before`, or else after the last field."""

    TEXT_KEYS = ("text",)

    text: Words
    before: str | None = None
    when: RuleSource | None = None


class Next(Part):
    form: Words
    when: RuleSource | None = None

    @model_validator(mode="before")
    @classmethod
    def _from_plain_text(cls, given: Any) -> Any:
        return {"form": given} if isinstance(given, str) else given


class Assign(Part):
    """Who is given a new record for which `when` holds, and in how many days it is due."""

    to: Annotated[Words, StringConstraints(max_length=254)] | None = None
    due_days: Annotated[int, pydantic.Field(ge=0, le=3_650)] | None = None
    when: RuleSource | None = None

    @model_validator(mode="before")
    @classmethod
    def _from_plain_text(cls, given: Any) -> Any:
        return {"to": given} if isinstance(given, str) else given


def phrases_in(text: str) -> list[str]:
    return [one for one in re.split(r"[,;\n，、،]", text) if one.strip()]


def _commas(given: object) -> object:
    return phrases_in(given) if isinstance(given, str) else given


def _lower(given: object) -> object:
    return given.lower() if isinstance(given, str) else given


Included = Annotated[tuple[Words, ...], BeforeValidator(_commas), pydantic.Field(max_length=20)]
"""The fields whose answers an alert carries."""

Weekday = Literal["monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"]


class Alert(Part):
    """Who is told when a record is saved with `when` holding, or is changed so that it holds."""

    to: Annotated[Recipients, pydantic.Field(min_length=1, max_length=50)]
    when: RuleSource | None = None
    include: Included = ()
    digest: Annotated[Literal["daily", "weekly"] | None, BeforeValidator(_lower)] = None
    """One message for a day's or a week's records, in place of one for each."""
    hour: Annotated[int, pydantic.Field(ge=0, le=23)] = 8
    weekday: Annotated[Weekday, BeforeValidator(_lower)] = "monday"
    timezone: Words = "UTC"

    @model_validator(mode="before")
    @classmethod
    def _from_plain_text(cls, given: Any) -> Any:
        return {"to": given} if isinstance(given, str) else given


class Urgent(Translatable):
    """What is shown at once, and who is told, when a phrase is said or `when` comes to hold."""

    TEXT_KEYS = ("say", "phrases")

    say: Words
    phrases: Annotated[tuple[Words, ...], BeforeValidator(_commas), pydantic.Field(max_length=200)] = ()
    when: RuleSource | None = None
    plain_words: bool = False
    """The words of self-harm and of a medical emergency that Formtalk knows count as its phrases."""
    to: Annotated[Recipients, pydantic.Field(max_length=50)] = ()
    include: Included = ()

    @field_validator("translations", mode="before")
    @classmethod
    def _phrases_as_one_text(cls, given: Any) -> Any:
        def joined(texts: Any) -> Any:
            is_list = isinstance(texts, dict) and isinstance(texts.get("phrases"), list)
            return texts | {"phrases": ", ".join(map(str, texts["phrases"]))} if is_list else texts

        return {language: joined(texts) for language, texts in given.items()} if isinstance(given, dict) else given
