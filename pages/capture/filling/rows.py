"""A field as a row to fill in: which control it gets, and what a use of that control asks of the engine."""

from dataclasses import dataclass
from typing import Literal

from pydantic import Base64Bytes, BaseModel

from formtalk.dialogue.actions import AnswerAll, MoveOn, RowStep, Write
from formtalk.dialogue.tapping.likely_days import likely_days
from formtalk.dialogue.tapping.taps import OPENERS
from formtalk.drafts.sheet import Sheet, Slot
from formtalk.drafts.tools import AddItem, ClearField, MarkField, RemoveItem, SetField
from formtalk.forms.runs import MOST_IN_A_ROW
from formtalk.forms.values import type_of
from formtalk.languages.catalogue import _

Control = Literal["one", "several", "list", "box", "lines", "file", "dialog"]
_KEYBOARDS = {"email": "email", "phone": "tel", "url": "url"}


class Sent(BaseModel):
    """One use of a control. It comes from the browser, so nothing trusts it."""

    id: str
    draft: str
    does: Literal[
        "pick", "tick", "write", "clear", "unknown", "add", "remove", "all", "on", "attach", "open", "done", "close"
    ]
    path: str = ""
    text: str = ""
    """What was typed or picked, or a file's name."""
    many: list[str] = []
    """The choices that are ticked, or the paths that were on the screen."""
    content: Base64Bytes = b""

    @property
    def step(self) -> RowStep | None:
        """None for what is no change to a row."""
        path = self.path
        steps: dict[str, RowStep] = {
            "pick": SetField(field=path, value=self.text),
            "tick": SetField(field=path, value=self.many),
            "write": Write(path, self.text),
            "clear": ClearField(field=path),
            "unknown": MarkField(field=path, mark="unknown"),
            "add": AddItem(field=path),
            "remove": RemoveItem(item=path),
            "all": AnswerAll(self.many),
            "on": MoveOn(self.many),
        }
        return steps.get(self.does)


@dataclass(frozen=True)
class Trouble:
    why: str
    held: str
    """What the row held. Once it holds something else, the trouble is over."""
    typed: str | None = None


@dataclass(frozen=True)
class Option:
    value: str
    label: str
    chosen: bool


@dataclass(frozen=True)
class Row:
    slot: Slot
    control: Control
    options: list[Option]
    text: str
    trouble: str

    @property
    def prompt(self) -> str:
        field = self.slot.field
        measure = field.unit or field.currency
        return field.question or (f"{field.label} ({measure})" if measure else field.label)

    @property
    def device(self) -> str:
        """The words of the button that opens a pad, a camera or the like."""
        kind = self.slot.field.type
        return _(OPENERS[kind]) if kind in ("signature", "location", "barcode") else ""

    @property
    def keyboard(self) -> str:
        return _KEYBOARDS.get(self.slot.field.type, "text")


def holding(slot: Slot | None) -> str:
    return repr(slot and slot.entry and (slot.entry.value, slot.entry.mark)) + repr(slot and slot.items)


def why_refused(slot: Slot, troubles: dict[str, Trouble]) -> str:
    return found.why if (found := troubles.get(slot.path)) and found.held == holding(slot) else ""


def row_of(slot: Slot, sheet: Sheet, troubles: dict[str, Trouble]) -> Row:
    why = why_refused(slot, troubles)
    trouble = troubles[slot.path] if why else None
    text = "" if slot.value is None else sheet.shown(slot)
    typed = text if trouble is None or trouble.typed is None else trouble.typed
    if text and typed != text:
        why += " " + _("It still says “{answer}”.", answer=text)
    return Row(slot, _control(slot), _options(slot, sheet), typed, why)


def _control(slot: Slot) -> Control:
    field = slot.field
    if field.is_file:
        return "dialog" if field.type == "signature" else "file"
    if field.type == "rating":
        return "one"
    match type_of(field).family:
        case "boolean" | "choice":
            return "one" if len(field.choices) <= MOST_IN_A_ROW else "list"
        case "choices":
            return "several"
    return "lines" if field.type == "long_text" else "box"


def _options(slot: Slot, sheet: Sheet) -> list[Option]:
    if slot.field.type == "boolean":
        return [Option("yes", _("Yes"), slot.value is True), Option("no", _("No"), slot.value is False)]
    if slot.field.type == "rating":
        return [Option(str(point), str(point), point == slot.value) for point in slot.field.scale]
    chosen = slot.value if isinstance(slot.value, list) else [slot.value]
    labels = slot.field.choice_labels or likely_days(slot.field, sheet.context)
    return [Option(value, label, value in chosen) for value, label in labels.items()]
