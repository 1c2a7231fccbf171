"""What REST and MCP answer with. These shapes are public: they may gain keys, and never lose or change one."""

from datetime import date, datetime
from typing import Any, Self

from pydantic import BaseModel, ConfigDict, Field

from formtalk.dialogue.offers import proposed
from formtalk.dialogue.tapping.taps import choices_for
from formtalk.drafts.answers import Mark, Source
from formtalk.drafts.draft import Question as Asked
from formtalk.drafts.draft import Stage
from formtalk.drafts.sheet import Sheet, Slot
from formtalk.forms import definition
from formtalk.forms.translations import languages
from formtalk.languages.catalogue import speaking, spoken
from formtalk.service.capture.drafting import DraftView
from formtalk.service.capture.program_drafts import Driven
from formtalk.store.desk import records
from formtalk.text import storable


class Shape(BaseModel):
    model_config = ConfigDict(frozen=True, from_attributes=True, use_attribute_docstrings=True)


class Problem(Shape):
    field: str | None
    message: str

    @classmethod
    def of(cls, field: str | None, message: str) -> Self:
        """Either may quote a request, which can hold what UTF-8 cannot."""
        return cls(field=field and storable(field), message=storable(message))


class Choice(Shape):
    value: str
    label: str


class FormField(Shape):
    name: str
    type: str
    label: str
    description: str
    help: str
    """The answer to "why do you ask?"."""
    required: bool
    computed: bool
    staff: bool
    """Only reviewers and admins are told of such a field. No draft has it: set it on the saved record."""
    when: str | None
    """The rule under which it applies."""
    unit: str | None
    currency: str | None
    choices: list[Choice]
    fields: list["FormField"]
    """Those of a list's items."""

    @classmethod
    def all_of(cls, owner: definition.Form | definition.Field) -> list["FormField"]:
        return [
            cls(
                **{key: getattr(one, key) for key in ("name", "type", "label", "required", "when", "unit", "currency")},
                description=one.description,
                help=one.help,
                computed=bool(one.compute),
                staff=one.staff,
                choices=[Choice(value=value, label=label) for value, label in one.choice_labels.items()],
                fields=cls.all_of(one),
            )
            for one in owner.fields
            if not (one.hidden or one.retired)
        ]


class FormSummary(Shape):
    id: str
    title: str
    description: str


class Forms(Shape):
    items: list[FormSummary]

    @classmethod
    def of(cls, forms: list[definition.Form]) -> Self:
        return cls(items=[FormSummary.model_validate(one) for one in forms])


class Form(FormSummary):
    notice: str
    consent: str | None
    """What the person has to agree to before a draft starts."""
    languages: list[str]
    fields: list[FormField]

    @classmethod
    def of(cls, form: definition.Form) -> Self:
        return cls(
            **{key: getattr(form, key) for key in ("id", "title", "description", "notice")},
            consent=form.consent_words if form.consent else None,
            languages=list(languages(form)),
            fields=FormField.all_of(form),
        )


class Answer(Shape):
    field: str
    """A name, or a path such as `items[3].amount`. The number is the item's id, not its position."""
    label: str
    value: Any
    mark: Mark | None
    source: Source | None
    quote: str

    @classmethod
    def of(cls, slot: Slot) -> Self:
        entry = slot.entry
        return cls(
            field=slot.path,
            label=slot.label,
            value=slot.value,
            mark=entry.mark if entry else None,
            source=entry.evidence.source if entry else None,
            quote=entry.evidence.quote if entry else "",
        )


class Question(Shape):
    text: str
    fields: list[str]
    options: list[str]
    """Answers to offer, each to be sent as a message."""
    choices: list[str]
    """`options`, or else the field's own choices that apply now, a yes and a no, or the points of a rating."""

    @classmethod
    def of(cls, asked: Asked, sheet: Sheet) -> Self:
        choices = list(choices_for(asked, sheet))
        return cls(text=asked.text, fields=list(asked.paths), options=list(asked.options), choices=choices)


class Draft(Shape):
    id: str
    form: str
    stage: Stage
    revision: int
    values: dict[str, Any]
    answers: list[Answer]
    """Every field that applies, filled in or not, with the source of its value."""
    missing: list[str]
    problems: list[Problem]
    """The checks that fail. They keep the draft from being saved."""
    warnings: list[Problem]
    """The critique's open points. They don't."""
    question: Question | None
    record: str | None
    """The id of the record that it edits, or was saved as."""
    urgent: list[str]
    """Texts to show the person at once, and to keep in view."""
    language: str
    """The code of the conversation's language, or its name if it has no code."""

    @classmethod
    def of(cls, view: DraftView) -> Self:
        with speaking(view.stored.language):
            return cls._worded(view)

    @classmethod
    def _worded(cls, view: DraftView) -> Self:
        draft, sheet, asked = view.stored.draft, view.sheet, view.stored.draft.question
        points = draft.critique.open_points if draft.critique else ()
        return cls(
            id=view.stored.id,
            form=view.stored.form.id,
            stage=draft.stage,
            revision=draft.revision,
            values=_shown(sheet.form, sheet.values),
            answers=_answers(sheet),
            missing=[slot.path for slot in sheet.missing],
            problems=[Problem.of(next(iter(one.paths), None), one.message) for one in sheet.failed_checks],
            warnings=[Problem.of(point.path, point.text) for point in points],
            question=Question.of(asked, sheet) if asked else None,
            record=view.record.reference if view.record else None,
            urgent=list(view.urgent),
            language=spoken().code or view.stored.language,
        )


class Change(Shape):
    field: str
    old: Any
    new: Any
    source: Source | None


class Turn(Shape):
    reply: str
    """Written by code, as plain text."""
    aside: str
    """A model's own answer to a side question."""
    changes: list[Change]
    refusals: list[Problem]
    """What was not taken, and why."""
    proposed: dict[str, Any]
    """By field, what a yes to the open offer would leave there: a list whole, and null to empty it."""
    outputs: dict[str, Any]
    """By tool, what `get_state` and `validate_state` returned."""
    draft: Draft

    @classmethod
    def of(cls, driven: Driven) -> Self:
        turn, sheet = driven.turn, driven.view.sheet
        return cls(
            reply=storable(turn.reply) if turn else "",
            aside=storable(turn.aside) if turn else "",
            changes=[
                Change(
                    field=one.path,
                    old=one.before and one.before.value,
                    new=one.after and one.after.value,
                    source=one.after.evidence.source if one.after else None,
                )
                for one in (turn.changes if turn else ())
                if not one.is_item
            ],
            refusals=[
                Problem.of(one.path, text) for one in (turn.refusals if turn else ()) for text in one.error.problems
            ],
            proposed=_shown(sheet.form, proposed(driven.view.stored.draft, sheet)),
            outputs=driven.outputs,
            draft=Draft.of(driven.view),
        )


class Message(Shape):
    role: str = Field(examples=["person", "assistant"])
    text: str
    aside: str
    created_at: datetime


class Messages(Shape):
    items: list[Message]
    next_cursor: str | None


class RecordSummary(Shape):
    id: str
    form: str
    version: int
    status: records.Status
    created_at: datetime
    updated_at: datetime
    values: dict[str, Any]
    assignee: str | None = Field(None, exclude_if=lambda given: given is None)
    due: date | None = Field(None, exclude_if=lambda given: given is None)
    """With `assignee`, for the form's reviewers. Each is left out if there is none."""

    @classmethod
    def of(cls, record: records.Record, form: definition.Form) -> "RecordSummary":
        same = {key: getattr(record, key) for key in ("version", "status", "created_at", "updated_at", "assignee")}
        same["due"] = record.due_on
        return RecordSummary(id=record.reference, form=record.form_id, values=_shown(form, record.values), **same)


class Records(Shape):
    items: list[RecordSummary]
    next_cursor: str | None


class Record(RecordSummary):
    answers: list[Answer]
    language: str | None
    """The code of the language that it was answered in. None for an imported record."""

    @classmethod
    def in_full(cls, record: records.Record, sheet: Sheet) -> Self:
        return cls(
            **dict(RecordSummary.of(record, sheet.form)), answers=_answers(sheet), language=sheet.answers.language
        )


class UpdatedRecord(Record):
    urgent: list[str] = Field([], exclude_if=lambda texts: not texts)
    """The texts that this change raised, to show at once. Left out if there are none."""


def _answers(sheet: Sheet) -> list[Answer]:
    return [Answer.of(slot) for slot in sheet.rows.values()]


def _shown(owner: definition.Form | definition.Field, values: definition.Values) -> definition.Values:
    """Hidden fields are for rules and exports."""
    pairs = ((owner.by_name[name], value) for name, value in values.items())
    return {
        field.name: [_shown(field, item) for item in value] if field.is_list and value else value
        for field, value in pairs
        if not field.hidden
    }
