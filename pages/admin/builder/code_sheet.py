"""A sheet of QR codes to print, each a link that fills in where it hangs."""

from functools import lru_cache
from urllib.parse import urlencode

import segno
import streamlit as st

from formtalk.exchange.sheets import TEXT_ENDINGS, WORKBOOK_ENDINGS
from formtalk.forms.definition import Form
from formtalk.service.inviting.code_sheets import MOST_CODES, CodeSheet, CodeSheets, prefill_fields
from formtalk.text import counted
from pages.widgets import markup, visit


def draw(form: Form) -> None:
    fields = {one.name: one for one in prefill_fields(form)}
    note = "A code on a door or a machine opens the form with that place filled in."
    if not fields:
        note += " First tick “A link may fill it in”, under a question's “Name and calculation”."
    markup.show("builder/part", title="QR codes that fill in an answer", note=note)
    if not fields:
        return
    left, right = st.columns(2, gap="medium")
    file = right.file_uploader(
        "Or a file with a row for each code",
        type=[*TEXT_ENDINGS, *WORKBOOK_ENDINGS],
        max_upload_size=5,
        help="Head each column with a field's name or label. A column headed “caption” is printed under the code.",
        key=f"codes {form.id} file",
    )
    name = left.selectbox("Field", list(fields), format_func=lambda one: fields[one].label, disabled=bool(file))
    choices = "\n".join(one.label for one in fields[name].choices[:MOST_CODES])
    lines = left.text_area("Values, one on each line", choices, key=f"codes {form.id} {name}", disabled=bool(file))
    sheets = visit.use(CodeSheets)
    _show(
        form, sheets.from_file(form.id, file.getvalue(), file.name) if file else sheets.from_lines(form.id, name, lines)
    )


def _show(form: Form, sheet: CodeSheet) -> None:
    links = [f"{visit.link(form=form.id)}&{urlencode(code.parameters)}" for code in sheet.codes]
    codes = list(zip(sheet.codes, links, map(_picture, links), strict=True))
    markup.clickable("builder/code_sheet", "code_sheet", form=form, sheet=sheet, codes=codes, counted=counted)


@lru_cache(maxsize=2 * MOST_CODES)
def _picture(link: str) -> str:
    return str(segno.make(link, error="m", micro=False).svg_data_uri(omitsize=True, light="#fff"))
