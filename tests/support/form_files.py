"""Files of other form tools, made on the spot, and a respondent who answers whatever a form asks."""

import csv
import json
import random
from datetime import timedelta
from io import BytesIO, StringIO
from textwrap import dedent

import xlsxwriter

from formtalk.drafts.tools import AddItem, AttachFile, SetField
from formtalk.exchange.form_files.importing import import_forms
from formtalk.forms.rules.scope import Scope
from tests.support.talk import NOW, Talk

REDCAP_HEADINGS = {
    "name": "Variable / Field Name",
    "form": "Form Name",
    "section": "Section Header",
    "type": "Field Type",
    "label": "Field Label",
    "choices": "Choices, Calculations, OR Slider Labels",
    "note": "Field Note",
    "validation": "Text Validation Type OR Show Slider Number",
    "min": "Text Validation Min",
    "max": "Text Validation Max",
    "branching": "Branching Logic (Show field only if...)",
    "required": "Required Field?",
    "matrix": "Matrix Group Name",
    "annotation": "Field Annotation",
}
_TEXTS = ("Ada", "123456789", "12345", "2025550143", "202", "2", "12345678", "1234", "123-45-6789", "K1A 0B1", "04:30")
_ANSWERS = {
    "email": ["ada@example.org"],
    "url": ["https://example.org"],
    "phone": ["+12025550143"],
    "time": ["09:30"],
    "datetime": ["2026-07-15T09:30"],
    "date": [str(NOW.date() + timedelta(days)) for days in (-70, -7, 0, 7)],
}


def workbook(**sheets):
    """Each sheet is written as a table with | between its cells."""
    content = BytesIO()
    with xlsxwriter.Workbook(content, {"in_memory": True, "strings_to_numbers": True}) as book:
        for name, table in sheets.items():
            sheet = book.add_worksheet(name)
            for number, line in enumerate(dedent(table).strip("\n").splitlines()):
                sheet.write_row(number, 0, [cell.strip() for cell in line.split("|")])
    return content.getvalue()


def xlsform(survey, **sheets):
    (imported,) = import_forms("test.xlsx", workbook(survey=survey, **sheets))
    return imported


def dictionary(*rows, delimiter=","):
    text = StringIO()
    writer = csv.DictWriter(text, REDCAP_HEADINGS, delimiter=delimiter)
    writer.writerows(
        [REDCAP_HEADINGS, *({"form": "visit", "type": "text", "label": row["name"]} | row for row in rows)]
    )
    return text.getvalue().encode()


def redcap(*rows):
    return import_forms("project.csv", dictionary(*rows))[0]


def schema(**keywords):
    (imported,) = import_forms("test.json", json.dumps({"type": "object"} | keywords).encode())
    return imported


def kept(form, **answers):
    return Scope(form, answers, NOW.date()).kept()


def asks(form, name, /, **answers):
    return Scope(form, answers, NOW.date()).applies(form.by_name[name])


def notes_of(imported):
    return "\n".join(map(str, imported.notes))


def walk(form, seed=0):
    """Answer each question with the first of some likely values that is taken, and save."""
    talk, chance = Talk(form), random.Random(seed)
    for _ in range(3000):
        question = talk.draft.question
        if question.kind in ("review", "point"):
            if talk.say("save").draft.stage == "saved":
                return talk
        elif question.kind == "another_item":
            talk.say("no")
        else:
            _answer(talk, talk.engine.sheet(talk.draft).slots[talk.asked[-1]], chance)
    raise AssertionError(f"{form.id} is stuck at: {talk.reply}")


def _answer(talk, slot, chance):
    if slot.field.is_list:
        calls = [AddItem(field=slot.path)]
    elif slot.field.is_file:
        calls = [AttachFile(field=slot.path, value=f"{'a' * 32}/photo.png")]
    else:
        calls = [SetField(field=slot.path, value=value) for value in _likely(slot.field, chance)]
    if not any(talk.edit(call).turn.changes for call in calls):
        assert not slot.field.required, f"no answer fits {slot.path}: {talk.reply}"
        talk.say("skip")


def _likely(field, chance):
    values = chance.sample(list(field.choice_labels), len(field.choices))
    if field.type == "choices":
        return [values[: field.min_length or 1]]
    if field.type in ("integer", "number", "rating"):
        return [value for value in (2, field.min, field.max, 12, 250, 1, 0) if value is not None]
    if field.type == "location":
        return [{"latitude": 51.5, "longitude": -0.12, "accuracy": 3}]
    if field.type == "boolean":
        return chance.sample([True, False], 2)
    return values or _ANSWERS.get(field.type) or _TEXTS
