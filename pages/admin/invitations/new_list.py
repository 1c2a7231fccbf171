"""Inviting the people of a file: choose it, see what would happen, invite."""

from datetime import timedelta

import streamlit as st
from streamlit.typing import UploadedFile

from formtalk.drafts.known_answers import can_be_known
from formtalk.errors import Stale
from formtalk.exchange.sheets import FILE_BYTES, TEXT_ENDINGS, WORKBOOK_ENDINGS
from formtalk.forms.definition import Form
from formtalk.service.inviting.inviting import USUAL_DAYS, Checked, Inviting, Reminders
from formtalk.text import counted
from pages.admin.invitations import terms
from pages.admin.records.locale_box import locale_box
from pages.widgets import markup, page, visit

_CHECKED, _AGAIN = "invitations_checked", "invitations_again"
_PEOPLE_SHOWN, _REFUSALS_SHOWN = 5, 50


def draw(form_id: str) -> None:
    forms = visit.use(Inviting).forms()
    markup.heading("Invite people", "From a CSV file or a workbook. Nothing happens until you have seen the preview.")
    if not forms:
        markup.notice("There is no open form to invite people to.")
        return
    left, right = st.columns(2)
    place = next((at for at, form in enumerate(forms.values()) if form.id == form_id), 0)
    form = forms[left.selectbox("Form", list(forms), place)]
    with right:
        locale = locale_box()
    file = st.file_uploader("List", type=[*TEXT_ENDINGS, *WORKBOOK_ENDINGS], max_upload_size=FILE_BYTES // 10**6)
    if file is None:
        st.session_state.pop(_CHECKED, None)
        markup.show("invitations/columns", fields=list(filter(can_be_known, form.fields)))
        return
    again = st.session_state.get(f"{_AGAIN} {file.file_id}", False)
    checked = _checked(form, file, locale, again)
    if again or any(one.progress == "finished" for one in checked.earlier):
        st.checkbox("Give a new link to those who have finished", key=f"{_AGAIN} {file.file_id}")
    shown = {"people": checked.new[:_PEOPLE_SHOWN], "refusals": checked.file.refusals[:_REFUSALS_SHOWN]}
    markup.show("invitations/preview", it=checked, counted=counted, **shown)
    if checked.new:
        _terms(checked)


def _checked(form: Form, file: UploadedFile, locale: str | None, again: bool) -> Checked:
    """Checked once for each form, file and locale, not on every click."""
    wanted = (form.digest, file.file_id, locale, again)
    if st.session_state.get(_CHECKED, (None,))[0] != wanted:
        st.session_state[_CHECKED] = (
            wanted,
            visit.use(Inviting).check(form.id, file.getvalue(), file.name, locale=locale, again=again),
        )
    checked: Checked = st.session_state[_CHECKED][1]
    return checked


def _terms(checked: Checked) -> None:
    refused, addresses = checked.file.refused_rows, checked.mails
    with st.container(border=True):
        day = terms.last_day(terms.today() + timedelta(days=USUAL_DAYS))
        can_mail = bool(addresses) and terms.can_mail()
        send = can_mail and st.checkbox(f"Send {counted(addresses, 'mail')} now", value=True)
        message = ""
        reminders: Reminders | None = None
        if send:
            message = terms.message()
            reminders = terms.reminders() if st.checkbox("Remind those who have not finished") else None
    terms.warn_of_local_links()
    skip = bool(refused) and st.checkbox(f"Skip {counted(refused, 'refused row')} and invite the rest")
    label = f"Invite {terms.people(len(checked.new))}" if send else f"Make {counted(len(checked.new), 'link')}"
    if st.button(label, type="primary", disabled=bool(refused) and not skip):
        with page.reporting():
            try:
                invited = visit.use(Inviting).invite(
                    checked, last_day=day, send=send, message=message, reminders=reminders, skip_refused=skip
                )
            except Stale:
                del st.session_state[_CHECKED]
                raise
            onward = f"{counted(invited.mails, 'mail')} will go out now." if send else "Download them to pass them on."
            page.flash(f"Made {counted(invited.new, 'link')}. {onward}")
            st.query_params.from_dict({"list": str(invited.list_id)} if invited.list_id else {})
        st.rerun()
