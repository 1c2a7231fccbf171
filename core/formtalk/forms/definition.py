"""The shape of a form file. What must hold between its parts is in `soundness`."""

import hashlib
import json
import re
from collections.abc import Iterator
from datetime import datetime
from functools import cached_property
from typing import Annotated, Any, Literal

import pydantic
from pydantic import (
    AfterValidator,
    BeforeValidator,
    NonNegativeInt,
    StringConstraints,
    model_validator,
)

from formtalk import limits
from formtalk.forms.context import DEFAULT_LOCALE, Context, DateOrder
from formtalk.forms.labels import field_in_words
from formtalk.forms.parts import (
    Alert,
    Aliases,
    Assign,
    Check,
    Choice,
    Next,
    Note,
    RuleSource,
    Translatable,
    Urgent,
    Words,
    one_or_many,
)
from formtalk.forms.redirect import checked as _web_address
from formtalk.forms.rules.evaluation import Reference, parse_rule
from formtalk.languages.catalogue import _
from formtalk.languages.writing import is_english

Value = str | bool | int | float | list[str] | dict[str, float | None]
"""One answer in its JSON form."""

Values = dict[str, Any]
"""A record's answers by field name; a list field holds a list of these."""

QUOTED_ANSWER = re.compile(r"\$\{([\w.]+)\}")
"""`${name}` in a label, question, help or note stands for that field's answer."""


def _identifier(name: str) -> str:
    if not name.isidentifier():
        raise ValueError("must be letters, digits and underscores, not starting with a digit")
    return name


class Field(Translatable):
    TEXT_KEYS = ("label", "description", "question", "help", "message", "section", "item_label")

    name: Annotated[str, AfterValidator(_identifier)]
    type: str = "text"
    label: Words
    required: bool = False
    required_when: RuleSource | None = None
    """Optional, except while this holds."""
    allow_unknown: bool = False
    description: str = ""
    question: str = ""
    help: str = ""
    aliases: Aliases = ()
    when: RuleSource | None = None
    min: str | None = None
    max: str | None = None
    min_length: NonNegativeInt | None = None
    max_length: NonNegativeInt | None = None
    pattern: str | None = None
    message: str = ""
    default: Value | None = None
    """Filled in without asking."""
    suggest: Value | None = None
    """Offered with the question, and stored only if the person takes it."""
    choices: tuple[Choice, ...] = ()
    tense: Literal["past", "future"] | None = None
    unit: str | None = None
    currency: str | None = None
    photo_size: Annotated[int, pydantic.Field(ge=100, le=10_000)] | None = None
    """The pixels on a photo's longer side, past which it is shrunk."""
    criteria: str = ""
    compose: str = ""
    remember: bool = False
    """A signed-in person is offered the answer from their last record."""
    prefill: bool = False
    """A link may fill it in."""
    staff: bool = False
    """Only reviewers and admins see it and fill it in."""
    item_label: str = ""
    fields: tuple["Field", ...] = ()
    notes: tuple[Note, ...] = ()
    section: str = ""
    """The title of the section that starts at this field."""
    group: str = ""
    """Neighbours that have the same one are asked together. It is never shown."""
    answer_all: Words | None = None
    """The choice that one tap may give to every open row of this field's grid."""
    rule: RuleSource | None = None
    """What must hold whenever this field has a value; `message` words the refusal."""
    compute: RuleSource | None = None
    hidden: bool = False
    """A computed field that only rules and exports see."""
    retired: bool = False
    """Kept for the answers that records already have, and never asked."""
    was: Aliases = ()
    """Its names in earlier versions of the form, oldest first."""

    def __hash__(self) -> int:
        return hash((self.name, self.label))

    @model_validator(mode="before")
    @classmethod
    def _label_from_name(cls, given: Any) -> Any:
        if not isinstance(given, dict):
            return given
        return {"label": str(given.get("name", "")).replace("_", " ").strip().capitalize() or "Field"} | given

    @property
    def names(self) -> tuple[str, ...]:
        return (self.name, *self.was)

    @property
    def is_list(self) -> bool:
        return self.type == "list"

    @property
    def is_file(self) -> bool:
        """Whether its answer is attached: one file, a signature, or a list of files. See `attachments_in`."""
        return self.type in ("file", "signature", "files")

    @property
    def most_files(self) -> int:
        return min(self.max_length or limits.FILES_A_FIELD, limits.FILES_A_FIELD) if self.type == "files" else 1

    @property
    def scale(self) -> range:
        """The points of a rating."""
        return range(int(float(self.min or 1)), int(float(self.max or 5)) + 1)

    @property
    def subject(self) -> str:
        """How a sentence about it starts. An imported label is often a whole question, which cannot start one."""
        if self.label.endswith(("?", ".")) or len(self.label) > 50:
            return _("The answer")
        return self.label.rstrip(":") if is_english() else field_in_words(self.label)

    @property
    def item_noun(self) -> str:
        return self.item_label or _("Item")

    @cached_property
    def by_name(self) -> dict[str, "Field"]:
        return {field.name: field for field in self.fields}

    @cached_property
    def by_any_name(self) -> dict[str, "Field"]:
        return _by_any_name(self)

    @cached_property
    def has_dependent_choices(self) -> bool:
        return any(choice.when for choice in self.choices)

    @cached_property
    def quoting_keys(self) -> tuple[str, ...]:
        return tuple(key for key in self.TEXT_KEYS if QUOTED_ANSWER.search(getattr(self, key)))

    @cached_property
    def needs(self) -> tuple[Reference, ...]:
        """What has to be known to tell whether this field applies and what its value is."""
        rules = filter(None, (self.when, self.compute, *(choice.when for choice in self.choices)))
        return tuple(dict.fromkeys(reference for rule in rules for reference in parse_rule(rule).references))

    @cached_property
    def choice_labels(self) -> dict[str, str]:
        return {choice.value: choice.label for choice in self.choices}

    @cached_property
    def former_values(self) -> dict[str, str]:
        """Each choice's value, under those that it used to have."""
        return {old: one.value for one in self.choices for old in one.was if old not in self.choice_labels}

    @cached_property
    def choice_spellings(self) -> dict[str, str]:
        """Each choice's value under every name that it has, case folded. Values outrank labels, and labels aliases."""
        aliases = {alias.casefold(): choice.value for choice in self.choices for alias in choice.aliases}
        labels = {choice.label.casefold(): choice.value for choice in self.choices}
        former = {old.casefold(): value for old, value in self.former_values.items()}
        return former | aliases | labels | {choice.value.casefold(): choice.value for choice in self.choices}


class Form(Translatable):
    TEXT_KEYS = (
        "title",
        "description",
        "intro",
        "example",
        "after_save",
        "notice",
        "consent",
        "knowledge",
        "urgent_reply",
    )

    id: Annotated[str, StringConstraints(pattern=r"^[A-Za-z0-9][A-Za-z0-9_-]*$", max_length=100)]
    title: Words
    description: str = ""
    locale: str | None = None
    date_order: DateOrder | None = None
    intro: str = ""
    example: str = ""
    after_save: str = ""
    redirect: Annotated[str, StringConstraints(strip_whitespace=True), AfterValidator(_web_address)] = ""
    """The page that the receipt leads on to."""
    notice: str = ""
    consent: Annotated[bool | Words, pydantic.Field(union_mode="left_to_right")] = False
    """True, or the words that the person agrees to."""
    model: bool = True
    documents: bool = False
    """A photo or a PDF that is dropped into the chat is read, and its values are offered."""
    instructions: str = ""
    knowledge: str = ""
    """A policy or an FAQ, from which side questions are answered."""
    max_rounds: Annotated[int, pydantic.Field(ge=0, le=10)] = 2
    access: Literal["public", "signed_in"] = "public"
    respondent_edits: bool = True
    mail_copy: bool = False
    """The respondent can have their copy sent by mail."""
    fields: Annotated[tuple[Field, ...], pydantic.Field(min_length=1)]
    checks: tuple[Check, ...] = ()
    warn: tuple[Check, ...] = ()
    notes: tuple[Note, ...] = ()
    next: Annotated[tuple[Next, ...], BeforeValidator(one_or_many)] = ()
    """The first of these that holds is offered on the receipt."""
    alerts: Annotated[tuple[Alert, ...], BeforeValidator(one_or_many)] = ()
    assign: Annotated[tuple[Assign, ...], BeforeValidator(one_or_many)] = ()
    """The first of these that holds decides."""
    urgent: Annotated[tuple[Urgent, ...], BeforeValidator(one_or_many)] = ()
    urgent_reply: Annotated[bool | Words, pydantic.Field(union_mode="left_to_right")] = True
    """To plain words of self-harm or of a medical emergency: Formtalk's own, none, or these words."""
    language: Words = "English"
    """What the form's own texts are written in."""
    python: str = ""
    """The name of the class that it was made from, for people to read. No code is ever found by it."""

    @cached_property
    def by_name(self) -> dict[str, Field]:
        return {field.name: field for field in self.fields}

    @cached_property
    def by_any_name(self) -> dict[str, Field]:
        return _by_any_name(self)

    @cached_property
    def staff_fields(self) -> tuple[Field, ...]:
        return tuple(field for field in self.fields if field.staff)

    @property
    def for_respondent(self) -> "Form":
        """Without the staff fields, and the only other parts that may name one. Every draft follows this."""
        return self._without_staff if self.staff_fields else self

    @cached_property
    def _without_staff(self) -> "Form":  # a form that cached itself could not be compared with another
        return self.but(fields=tuple(field for field in self.fields if not field.staff), alerts=(), assign=())

    @cached_property
    def digest(self) -> str:
        """The same for two definitions exactly when they say the same."""
        return hashlib.sha256(json.dumps(self.stored(), sort_keys=True).encode()).hexdigest()

    def __hash__(self) -> int:
        return hash(self.digest)

    @property
    def question_count(self) -> int:
        """A list counts as one."""
        return len(self._questions())

    @property
    def usual_question_count(self) -> int:
        """Without those that only some answer leads to, such as the note on each fault of a checklist."""
        return sum(field.when is None for field in self._questions())

    def _questions(self) -> list[Field]:
        return [field for field in self.fields if not (field.compute or field.hidden or field.retired or field.staff)]

    @property
    def consent_words(self) -> str:
        return self.consent if isinstance(self.consent, str) else _("I have read this notice and agree to it.")

    def locale_for(self, browser: str | None) -> str:
        return self.locale or browser or DEFAULT_LOCALE

    def context(self, now: datetime, browser: str | None = None) -> Context:
        return Context(now, self.locale_for(browser), self.date_order, not (self.locale or browser))


def _by_any_name(owner: Form | Field) -> dict[str, Field]:
    return {name: field for field in owner.fields for name in field.was} | owner.by_name


def lineages(owner: Form | Field, outer: tuple[Field, ...] = ()) -> Iterator[tuple[Field, ...]]:
    """Every field at any depth, in order, each behind the lists that hold it."""
    for field in owner.fields:
        yield (*outer, field)
        yield from lineages(field, (*outer, field))
