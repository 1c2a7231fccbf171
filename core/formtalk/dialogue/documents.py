"""The one offer for all the documents that wait. It is made afresh each turn, so it outlasts other answers."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from formtalk.dialogue.asking import questions
from formtalk.documents.finding import amount_field, file_field, receiving_list
from formtalk.drafts.answers import Change, Evidence, item_of, path_in
from formtalk.drafts.dispatch import dispatch
from formtalk.drafts.documents import Document
from formtalk.drafts.draft import Draft, Question
from formtalk.drafts.sheet import Sheet, Slot
from formtalk.drafts.tools import AddItem, AttachFile, SetField
from formtalk.drafts.verdicts import LIKELY, Grounds
from formtalk.drafts.vetting import Tool
from formtalk.forms.definition import Field, Value
from formtalk.forms.field_types.attachments import attachments_in
from formtalk.languages.catalogue import _
from formtalk.text import shortened

_GO_FIRST = ("offer", "replace", "follow_up", "which_field", "cancel", "start_over")


@dataclass(frozen=True)
class _Witness:
    document: str

    def for_value(self, field: Field, value: Value, quote: str) -> Grounds:
        return self.for_removal(quote)

    def for_removal(self, quote: str) -> Grounds:
        return Grounds(Evidence(source="document", quote=quote, document=self.document), LIKELY)

    def has_heard(self, given: Value, quote: str) -> bool:
        return False


def with_offer(draft: Draft, sheet: Sheet, question: Question | None) -> tuple[Draft, Question | None]:
    """It goes before every question but one that the last message has raised."""
    if not draft.documents or (question and question.kind in _GO_FIRST and not question.is_of_documents):
        return draft, question
    changes: dict[str, Change] = {}
    parts = []
    for document in draft.documents:
        own, sheet = changes_for(document, sheet)
        changes |= {one.path: one.but(before=changes.get(one.path, one).before) for one in own}
        parts += [_in_words(document, own, sheet)] if own else []
    if not changes:
        return draft.but(documents=()), None if question and question.is_of_documents else question
    draft = draft.but(agenda=(question, *draft.agenda)) if question and question.is_query else draft
    text = "\n\n".join([*parts, _("Shall I put this in? You can change any of it afterwards.")])
    return draft, Question(kind="offer", text=text, proposed=tuple(changes.values()), options=questions.yes_or_no())


def held_back(draft: Draft) -> str:
    is_behind = draft.documents and draft.question and not draft.question.is_of_documents
    return _("I'll show you what I read once you have answered this.") if is_behind else ""


def received(draft: Draft, sheet: Sheet, new: Sequence[Document]) -> tuple[list[Tool], list[Document], list[str]]:
    """What is attached at once, which documents are to be offered, and a line on each that adds nothing."""
    asked = draft.question.paths if draft.question and draft.question.kind == "field" else ()
    slot = next((one for path in asked if (one := sheet.slots.get(path)) and _has_room(one)), None)
    calls: list[Tool] = []
    waiting, lines, later = list(draft.documents), list[str](), sheet
    for earlier in waiting:
        later = changes_for(earlier, later)[1]
    for document in new:
        attached = len(calls)
        is_answer = slot and (item_of(slot.path) or not any(find.within for find in document.finds))
        if slot and is_answer and document.file and (not calls or slot.field.type == "files"):
            calls.append(AttachFile(field=slot.path, value=document.file))
            document = document.but(file=None, item=item_of(slot.path))
        own, later = changes_for(document, later)
        if not any(document.file in attachments_in(one.after.value) for one in own if one.after):
            if document.file and file_field(sheet.form):
                lines.append(_("I haven't attached “{name}”. To do that, use “Edit” in the draft.", name=document.name))
            document = document.but(file=None)
        waiting += [document] if own else []
        lines += _differences(document, later)
        if not own and document.finds and len(calls) == attached:
            lines.append(_("“{name}” has nothing to add to your answers.", name=document.name))
    return calls, waiting, lines


def changes_for(document: Document, sheet: Sheet) -> tuple[list[Change], Sheet]:
    """What a yes would change, and the sheet after it."""
    changes: list[Change] = []

    def run(calls: Sequence[Tool]) -> None:
        nonlocal sheet
        outcome = dispatch(sheet, calls, _Witness(document.name))
        changes.extend(made := (*outcome.changes, *outcome.proposed))
        sheet = Sheet(sheet.form, sheet.answers.changed(made), sheet.context) if made else sheet

    item, listed = _item_for(document, sheet), receiving_list(sheet.form)
    if item is None and listed:
        item = f"{listed.name}[{sheet.answers.last_item_id + 1}]"
        run([AddItem(field=listed.name)])
    finds = ((find, path_in(item or "" if find.within else "", find.field)) for find in document.finds)
    run([SetField(field=path, value=one.value, quote=one.quote) for one, path in finds if item or not one.within])
    if document.file and (slot := _place_for_file(item or "", sheet)):
        run([AttachFile(field=slot.path, value=document.file)])
    return changes, sheet


def _item_for(document: Document, sheet: Sheet) -> str | None:
    """The item that it belongs to: nothing for none, and None for a new one."""
    listed = receiving_list(sheet.form)
    if listed is None or listed.name not in sheet.slots:
        return ""
    items = sheet.slots[listed.name].items
    if document.item in items:
        return document.item
    values = {find.field: find.value for find in document.finds if find.within}
    bare = [item for item in items if _lacks_its_file(item, listed, sheet)]
    if not values:
        if document.finds or not (document.file and file_field(listed)):
            return ""
        return bare[0] if len(bare) == 1 else "" if bare and _place_for_file("", sheet) else None
    amount = amount_field(listed)
    if amount is None or amount.name not in values:
        return None
    held = {item: {name: _value(sheet, item, name) for name in values} for item in bare}
    same = [item for item in bare if held[item][amount.name] == values[amount.name]]
    days = [name for name in values if name in listed.by_name and listed.by_name[name].type == "date"]
    return next((item for item in same if all(held[item][day] in (None, values[day]) for day in days)), None)


def _value(sheet: Sheet, item: str, name: str) -> Value | None:
    slot = sheet.slots.get(path_in(item, name))
    return slot.value if slot else None


def _lacks_its_file(item: str, listed: Field, sheet: Sheet) -> bool:
    """An item that the person typed, to which a receipt for the same amount and day belongs."""
    field = file_field(listed)
    is_theirs = sheet.answers.entries[item].evidence.source != "document"
    return is_theirs and (field is None or _value(sheet, item, field.name) is None)


def _has_room(slot: Slot) -> bool:
    return slot.field.type == "files" or (slot.field.type == "file" and slot.value is None)


def _place_for_file(item: str, sheet: Sheet) -> Slot | None:
    """Of several file fields, only the person knows which."""
    slots = [slot for slot in sheet.slots.values() if item_of(slot.path) == item and _has_room(slot)]
    return slots[0] if len(slots) == 1 or (slots and item) else None


def _differences(document: Document, sheet: Sheet) -> Iterator[str]:
    for find in document.finds:
        slot = sheet.slots.get(path_in(document.item if find.within else "", find.field))
        if slot and slot.value not in (None, find.value) and (document.item or not find.within):
            yield _(
                "“{name}” says “{words}”, but I've kept your answer for “{label}”.",
                name=document.name,
                words=find.quote,
                label=slot.label,
            )


def _in_words(document: Document, changes: Sequence[Change], after: Sheet) -> str:
    evidence = {one.path: one.after.evidence for one in changes if one.after}
    slots = [slot for path, slot in after.slots.items() if path in evidence and evidence[path].source == "document"]
    item = next((item_of(slot.path) for slot in slots if slot.item_name), "")
    lines = [
        _("{item}, from “{name}”:", item=after.item_names[item], name=document.name)
        if item
        else _("From “{name}”:", name=document.name)
    ]
    for slot in slots:
        quote = evidence[slot.path].quote
        line = f"• {slot.field.label.rstrip('?:')}: {shortened(after.shown(slot), 200)}"
        lines.append(f"{line} ({_('“{words}”', words=quote)})" if quote else line)
    return "\n".join([*lines, *_look_alikes(item, after)][: len(lines) + 1])


def _look_alikes(item: str, sheet: Sheet) -> Iterator[str]:
    """An invoice and its receipt are two files for one expense."""
    listed = receiving_list(sheet.form)
    if not (item and listed and (amount := amount_field(listed)) and _value(sheet, item, amount.name)):
        return
    names = [amount.name, *(field.name for field in listed.fields if field.type == "date")]
    for other in sheet.slots[listed.name].items:
        if other != item and all(_value(sheet, item, name) == _value(sheet, other, name) for name in names):
            yield _("This may be the same as “{item}”.", item=sheet.item_names[other])
