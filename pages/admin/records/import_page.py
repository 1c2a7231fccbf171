"""Records in from a spreadsheet: choose a file, see what would happen, import."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from io import BytesIO

import streamlit as st
from streamlit.typing import UploadedFile

from formtalk.errors import Stale
from formtalk.exchange.sheets import FILE_BYTES, TEXT_ENDINGS, WORKBOOK_ENDINGS
from formtalk.forms.definition import Form
from formtalk.service.desk.importing import Importing, Preview
from formtalk.text import counted
from pages.admin.records.locale_box import locale_box
from pages.widgets import markup, page, visit
from pages.widgets.downloads import download

_CHECKED, _ROUND = "import_checked", "import_round"
_RECORDS_SHOWN, _REFUSALS_SHOWN, _CORRECTIONS_SHOWN = 5, 50, 200
_WAYS = {"update": "Update those that differ", "skip": "Skip them", "copy": "Import them as copies"}


def draw() -> None:
    forms = {form.id: form for form in visit.use(Importing).forms()}
    markup.heading("Import records", "From a CSV file or a workbook. Nothing is saved until you have seen the preview.")
    if not forms:
        markup.notice("There are no forms to import into.")
        return
    left, right = st.columns(2)
    form = forms[left.selectbox("Form", list(forms), format_func=lambda one: forms[one].title, key="import_form")]
    with right:
        locale = locale_box()
    file = st.file_uploader(
        "File",
        type=[*TEXT_ENDINGS, *WORKBOOK_ENDINGS],
        max_upload_size=FILE_BYTES // 10**6,
        key=f"import_file_{st.session_state.get(_ROUND, 0)}",
    )
    if file is None:
        st.session_state.pop(_CHECKED, None)
        markup.show("records/importing_columns", form=form)
    else:
        _show(partial(_checked, form, file, locale), file.file_id)


def _checked(form: Form, file: UploadedFile, locale: str | None, *, update: bool) -> Preview:
    """Checked once for each form, file and locale, not on every click."""
    wanted = (form.digest, file.file_id, locale)
    if st.session_state.get(_CHECKED, (None,))[0] != wanted:
        st.session_state[_CHECKED] = wanted, {}
    previews: dict[bool, Preview] = st.session_state[_CHECKED][1]
    if update not in previews:
        with _bar("Checking") as progress:
            previews[update] = visit.use(Importing).check(
                form.id, file.getvalue(), file.name, locale=locale, update=update, progress=progress
            )
    return previews[update]


def _show(checked: Callable[..., Preview], file_id: str) -> None:
    preview, way = checked(update=True), "update"
    if known := preview.incoming.compared:
        label = f"{counted(known, 'row')} came from records here"
        way = st.radio(label, list(_WAYS), format_func=_WAYS.__getitem__, key=f"import_way_{file_id}", horizontal=True)
        preview = checked(update=way == "update")
    if preview.saved is not None:
        _finish(preview, preview.saved)
    incoming, skip_existing = preview.incoming, way == "skip"
    new, corrected = len(preview.to_save(skip_existing)), len(incoming.corrections)
    markup.show(
        "records/importing_preview",
        it=incoming,
        form=preview.form,
        count=new,
        sample=preview.sample(_RECORDS_SHOWN, skip_existing),
        refusals=incoming.refusals[:_REFUSALS_SHOWN],
        corrections=incoming.corrections[:_CORRECTIONS_SHOWN],
        counted=counted,
    )
    skip = bool(incoming.refusals and (new or corrected)) and st.checkbox(
        f"Skip {counted(incoming.refused_rows, 'refused row')} and import the rest", key=f"import_skip_{id(preview)}"
    )
    reason = st.text_input("Reason for the corrections", key=f"import_reason_{file_id}") if corrected else ""
    with st.container(horizontal=True):
        ready = bool(new or corrected) and (skip or not incoming.refusals)
        go = st.button(_deeds("Update", corrected, "Import", new), type="primary", disabled=not ready)
        if corrected and st.button("Download the differences"):
            download.start(BytesIO(preview.differences_csv()), "differences.csv")
        if incoming.refusals and st.button("Download the refusals"):
            download.start(BytesIO(preview.refusals_csv()), "refusals.csv")
    download.carry_on()
    if go:
        _save(preview, skip, skip_existing, reason)


def _save(preview: Preview, skip_refused: bool, skip_existing: bool, reason: str) -> None:
    try:
        with _bar("Saving") as progress:
            saved = visit.use(Importing).save(
                preview, skip_refused=skip_refused, skip_existing=skip_existing, reason=reason, progress=progress
            )
    except Stale as error:
        if preview.saved is None:
            page.flash(f"{error} Here is a fresh check.", "bad")
            del st.session_state[_CHECKED]
        st.rerun()
    _finish(preview, saved)


def _finish(preview: Preview, saved: int) -> None:
    left_out = preview.left_out(saved)
    skipped = f", and skipped {counted(left_out, 'row')}" if left_out else ""
    done = _deeds("Updated", len(preview.incoming.corrections), "Imported", saved)
    page.flash(f"{done} {'into' if saved else 'of'} {preview.form.title}{skipped}.")
    st.session_state[_ROUND] = st.session_state.get(_ROUND, 0) + 1
    st.rerun()


def _deeds(update: str, corrected: int, add: str, new: int) -> str:
    if not corrected:
        return f"{add} {counted(new, 'record')}"
    return f"{update} {counted(corrected, 'record')}" + (f" and {add.lower()} {new:,}" if new else "")


@contextmanager
def _bar(doing: str) -> Iterator[Callable[[int, int], None]]:
    bar = st.progress(0.0, f"{doing}…")

    def advance(done: int, total: int) -> None:
        bar.progress(done / total, f"{doing}: {done:,} of {counted(total, 'row')}")

    try:
        yield advance
    finally:
        bar.empty()


page.run(draw)
