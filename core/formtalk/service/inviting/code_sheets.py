"""Prefilled links for a list of rooms, machines or whatever else a form's `prefill` fields name."""

from dataclasses import dataclass
from pathlib import PurePath

from formtalk.drafts.known_answers import LINK_PREFIX, can_be_known, vetted
from formtalk.errors import BadInput, LimitReached
from formtalk.exchange.records_in.partial_rows import read_partial_rows
from formtalk.forms.context import Context
from formtalk.forms.definition import Field, Form, Values
from formtalk.forms.values import display
from formtalk.service.access import UseCases
from formtalk.text import listing, quoted, storable

MOST_CODES = 500
_LONGEST = 600  # a code that holds more is too fine to scan from paper


@dataclass(frozen=True)
class Code:
    parameters: list[tuple[str, str]]
    shown: list[tuple[str, str]]
    """Each field's label, with its value in words."""
    caption: str = ""


@dataclass(frozen=True)
class CodeSheet:
    codes: list[Code]
    refusals: list[str]
    notes: list[str]


def prefill_fields(form: Form) -> list[Field]:
    return [one for one in form.fields if one.prefill and can_be_known(one)]


class CodeSheets(UseCases):
    def from_lines(self, form_id: str, name: str, text: str) -> CodeSheet:
        """A code for each line, which is a value of one field."""
        form = self._form(form_id)
        if name not in (one.name for one in prefill_fields(form)):
            raise BadInput(f"A link can't fill in {quoted(name)}.")
        lines = {number: line.strip() for number, line in enumerate(storable(text).splitlines(), 1) if line.strip()}
        if len(lines) > MOST_CODES:
            raise LimitReached(f"A sheet can have at most {MOST_CODES} codes.")
        sheet, context = CodeSheet([], [], []), self.context_for(form)
        for number, line in lines.items():
            values, faults = vetted(form, {name: line}, context)
            _add(sheet, f"Line {number}", _code(form, values, context), faults.get(name))
        return sheet

    def from_file(self, form_id: str, data: bytes, file_name: str) -> CodeSheet:
        """A code for each row. A column headed “caption” is printed under it."""
        form, name = self._form(form_id), storable(PurePath(file_name).name)
        context, allowed = self.context_for(form), [one.name for one in prefill_fields(form)]
        file = read_partial_rows(
            form, data, name, context, {"caption": ["caption"]}, most=MOST_CODES, locale_given=False
        )
        if not file.columns.keys() & set(allowed):
            raise BadInput(f"{name} has no column for a field that a link can fill in: {listing(allowed, 'or')}.")
        sheet = CodeSheet([], list(map(str, file.refusals)), file.notes)
        if others := [quoted(file.headings[column]) for one, column in file.columns.items() if one not in allowed]:
            sheet.notes.append(f"Left out, because a link can't fill them in: {listing(others)}.")
        for row in file.rows:
            values = {one: row.values[one] for one in allowed if one in row.values}
            _add(sheet, f"Row {row.number}", _code(form, values, context, row.extras.get("caption", "")))
        return sheet

    def _form(self, form_id: str) -> Form:
        self._require_admin()
        return self.site.catalog.named(form_id)


def _code(form: Form, values: Values, context: Context, caption: str = "") -> Code:
    each = [(name, one) for name, value in values.items() for one in (value if isinstance(value, list) else [value])]
    parameters = [(LINK_PREFIX + name, _in_a_link(one)) for name, one in each]
    fields = [form.by_name[name] for name in values]
    return Code(parameters, [(one.label, display(one, values[one.name], context)) for one in fields], caption)


def _in_a_link(value: object) -> str:
    if isinstance(value, dict):
        return f"{value['latitude']:f}, {value['longitude']:f}"
    return str(value).lower() if isinstance(value, bool) else str(value)


def _add(sheet: CodeSheet, where: str, code: Code, fault: str | None = None) -> None:
    if fault or not code.parameters:
        sheet.refusals.append(f"{where}: {fault or 'It gives a link nothing to fill in.'}")
    elif sum(len((name + text).encode()) for name, text in code.parameters) > _LONGEST:
        sheet.refusals.append(f"{where}: That is too long for a QR code.")
    else:
        sheet.codes.append(code)
