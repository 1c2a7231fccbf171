"""Reads "Label: value" lines, as people paste them from a signature, an email or another form."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from formtalk.drafts.sheet import Sheet
from formtalk.drafts.tools import SetField
from formtalk.drafts.vetting import Tool
from formtalk.reading.deciding.acts import read_command
from formtalk.reading.deciding.field_work import read_shaped
from formtalk.reading.deciding.values import read_values, sheet_after
from formtalk.reading.finders.typed_values import utterance_of
from formtalk.reading.matching.fields.profiles import index_of, label_stems
from formtalk.reading.matching.message_on_form import Scene
from formtalk.reading.message import commands
from formtalk.reading.message.utterance import Utterance
from formtalk.reading.reading import Reading, Situation

_LINE = re.compile(
    r"[\s*•>-]{0,8}(?:\d{1,3}[.)] )?(?P<label>[^:=\t]{1,200}?)[\s*]{0,4}(?::(?!//)|=|\t|：|"
    r" [-–] )[\s*]{0,8}(?P<value>.*)"
)
_NEXT_LABEL = re.compile(r"[;,|] +(?=[^\W\d][^:;,|\n]{0,40}: )")
_ANY_LABEL = re.compile(r"[^\W\d][^:]{0,30}: ")
_LONGEST_HEADING, _LONGEST_NAME = 5, 4  # words


@dataclass(frozen=True)
class _Line:
    path: str | None
    """None for a line that names no field."""
    text: str


def read_paste(message: str, situation: Situation) -> Reading | None:
    lines = _labelled_lines(message, situation.sheet)
    if not lines or (_opens_with_prose(lines) and Scene(Utterance(""), situation).story):
        return None
    readings = list(_readings(lines, situation))
    if len(lines) == 1 and readings == [Reading(unused=(lines[0].text,))]:
        return None
    return Reading(
        tuple(call for one in readings for call in one.calls),
        follow_up=next(filter(None, (one.follow_up for one in readings)), None),
        unused=tuple(part for one in readings for part in one.unused),
        whole=bool(readings) and all(one.whole for one in readings),
        support={path: support for one in readings for path, support in one.support.items()},
    )


def _opens_with_prose(lines: list[_Line]) -> bool:
    return lines[0].path is None and len(lines[0].text.split()) > _LONGEST_HEADING


def _readings(lines: list[_Line], situation: Situation) -> Iterator[Reading]:
    sheet, question, made = situation.sheet, situation.question, list[Tool]()
    if question and any(line.path in question.paths for line in lines):
        question = None
    for line in lines:
        if line.path and line.path not in sheet.slots and made:
            sheet, made = sheet_after(made, sheet), []
        if line.text:
            here = Situation(sheet, question)
            reading = _labelled(line.path, line.text, here.asking(line.path)) if line.path else _loose(line.text, here)
            made += reading.calls
            yield reading


def _loose(text: str, situation: Situation) -> Reading:
    """A line whose label names no field holds some other form's answer."""
    utterance = utterance_of(text)
    if commands.command_in(utterance):
        return Reading(whole=True)
    reading = Reading() if _ANY_LABEL.match(text) else read_values(Scene(utterance, situation))
    return reading if reading.calls or reading.follow_up else Reading(unused=(text,))


def _labelled(path: str, text: str, situation: Situation) -> Reading:
    slot, utterance = situation.sheet.slots.get(path), utterance_of(text)
    if shaped := read_shaped(text, situation):
        return shaped
    if slot is None or slot.field.is_file:
        return Reading(unused=(text,))
    command = read_command(utterance, situation)
    if command and (command.calls or not any(map(utterance.is_word, utterance.all))):
        return Reading(command.calls, whole=True)
    kind = slot.field.type
    reading = read_values(Scene(utterance, situation)) if kind != "long_text" else Reading()
    says_more = len(reading.calls) > 1 and any(getattr(call, "field", "") == path for call in reading.calls)
    as_typed = kind in ("text", "long_text") or (kind == "name" and len(utterance.words) <= _LONGEST_NAME)
    if as_typed and not says_more:
        return Reading((SetField(field=path, value=text, quote=text),), whole=len(utterance.clauses) < 2)
    return reading if reading.calls or reading.follow_up else Reading(unused=(text,))


def _labelled_lines(message: str, sheet: Sheet) -> list[_Line]:
    """Nothing, unless some line starts with the name of a field. A narrative runs on to the next label."""
    if not re.search(r"[:=\t：]| [-–] ", message):
        return []
    lines: list[_Line] = []
    for text in (part for line in message.splitlines() for part in _parts(line, sheet)):
        match = _LINE.fullmatch(text)
        path = _path_labelled(match["label"], sheet) if match else None
        last = sheet.slots.get(lines[-1].path or "") if lines else None
        if match and path:
            lines.append(_Line(path, match["value"].strip()))
        elif last and (not lines[-1].text or (last.field.type == "long_text" and not match)):
            lines[-1] = _Line(last.path, f"{lines[-1].text}\n{text}".strip())
        elif text.strip():
            lines.append(_Line(None, text.strip()))
    return lines if any(line.path for line in lines) else []


def _parts(line: str, sheet: Sheet) -> list[str]:
    """Several labels may share a line."""
    cuts = [
        m for m in _NEXT_LABEL.finditer(line) if _path_labelled(line[m.end() : m.end() + 42].partition(":")[0], sheet)
    ]
    starts, ends = [0, *(cut.end() for cut in cuts)], [*(cut.start() for cut in cuts), len(line)]
    return [line[start:end] for start, end in zip(starts, ends, strict=True)]


def _path_labelled(label: str, sheet: Sheet) -> str | None:
    """Fields that do not apply yet count too, since an earlier line may open them."""
    plain, index = label.strip().rstrip("?").casefold(), index_of(sheet.form)
    for slot in sheet.slots.values() if sheet.item_names else ():
        if slot.item_name and plain == slot.label.rstrip("?").casefold():
            return slot.path
    if key := index.labelled.get(plain):
        return key
    said = label_stems(re.sub(r"\(.*?\)", "", label))
    keys = set.intersection(*(index.named_by.get(word, set()) for word in said)) if said else set()
    profiles = [index.profiles[key] for key in keys if "." not in key]
    exact = [one for one in profiles if any(name <= {one.own[word] for word in said} for name in one.names)]
    fitting = exact or [one for one in profiles if not one.of_another]
    return fitting[0].key if len(fitting) == 1 and len(label.split()) <= len(said) + 3 else None
