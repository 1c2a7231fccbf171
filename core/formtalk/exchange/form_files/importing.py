"""The one way in for a form that was made in another tool."""

from pathlib import PurePath

from formtalk import limits
from formtalk.errors import BadFile
from formtalk.exchange.form_files.assembly import ImportedForm
from formtalk.exchange.form_files.json_schema.importer import import_schema
from formtalk.exchange.form_files.redcap import importer
from formtalk.exchange.form_files.xlsform.book import read_book
from formtalk.exchange.form_files.xlsform.importer import import_book
from formtalk.exchange.sheets import TEXT_ENDINGS, WORKBOOK_ENDINGS, Worksheet, read_sheets
from formtalk.text import quoted

SUFFIXES = (".xlsx", ".xls", ".csv", ".json")


def import_forms(name: str, content: bytes) -> list[ImportedForm]:
    """The forms in an XLSForm workbook, a REDCap data dictionary or a JSON Schema. A wrong file raises `BadFile`."""
    suffix = PurePath(name).suffix.lower()
    if suffix not in (*TEXT_ENDINGS, *WORKBOOK_ENDINGS, ".json"):
        raise BadFile(f"{name} is not an XLSForm (.xlsx, .xls), a REDCap dictionary (.csv) or a JSON Schema (.json).")
    if len(content) > limits.FORM_FILE_BYTES:
        raise BadFile(f"{name} is too large: a form file can be at most {limits.FORM_FILE_BYTES // 1_000_000} MB.")
    if suffix == ".json":
        return [import_schema(name, content)]
    sheets = read_sheets(content, name, lambda heading: bool(importer.column(heading)))
    if book := read_book(name, sheets):
        return [import_book(book)]
    if dictionary := importer.find_dictionary(name, sheets):
        return importer.import_dictionary(name, dictionary)
    raise _unrecognised(name, sheets)


def _unrecognised(name: str, sheets: list[Worksheet]) -> BadFile:
    first = next((sheet for sheet in sheets if sheet.rows), None)
    if first is None:
        return BadFile(f"{name} is empty.")
    place = f"{'' if first.separator else f'sheet {quoted(first.name)}, '}row {first.rows[0].number}"
    return BadFile(
        f"{name}, {place}: this is neither an XLSForm, which needs a sheet named “survey”, nor a REDCap data "
        "dictionary, which needs the columns “Variable / Field Name”, “Form Name” and “Field Type”."
    )
