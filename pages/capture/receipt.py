"""What follows a draft: its receipt, or word that it was cancelled."""

import streamlit as st

from formtalk.forms.definition import Form
from formtalk.forms.translations import in_language
from formtalk.languages.catalogue import _, ngettext
from formtalk.service.capture.drafting import DraftView
from formtalk.service.capture.saving import RECEIPT_DAYS
from pages.capture import kiosk, place
from pages.capture.redirect import redirect
from pages.widgets import markup, navigation, visit
from pages.widgets.downloads import copies, files


def draw(view: DraftView) -> None:
    shared, saved = visit.is_kiosk(), view.stored.draft.stage == "saved"
    following = _next_form(view) if saved and view.base is None else None
    kiosk.watch_receipt(view, leads_on=following is not None)
    with st.container(key="ft-narrow"):
        if view.urgent:
            markup.show("capture/urgent", texts=view.urgent)
        if saved and place.current().filling_in == view.stored.id:
            _say_saved_elsewhere(with_receipt=True)
        if view.redirect and not shared:
            redirect.draw(view, by_itself=place.current().just_saved and not (following or view.urgent))
        if saved and view.key and view.base is None and not shared:
            with st.container(gap="xsmall"):
                st.caption(
                    ngettext(
                        "Keep this private link to see or change your answers. It works for {count} day.",
                        "Keep this private link to see or change your answers. It works for {count} days.",
                        RECEIPT_DAYS,
                    )
                )
                st.code(visit.link("my-records", key=view.key, **_language(view)), language=None, wrap_lines=True)
        if saved:
            markup.clickable("capture/receipt", "receipt", view=view, kiosk=shared)
        else:
            markup.heading(_("Cancelled"), _("Nothing was saved."))
        if saved and not shared:
            if view.record and not (view.stored.by_staff or view.record.deleted_at):
                copies.draw(view.record.reference, view.key)
            files.draw_files(view.sheet)
        with st.container(horizontal=True):
            _onward(view, following)
            if not (shared or visit.current().framed):
                st.button(_("All forms"), on_click=place.go_home)


def draw_without_key() -> None:
    """A guest's receipt belongs to the device that saved."""
    with st.container(key="ft-narrow"):
        _say_saved_elsewhere(with_receipt=False)
        with st.container(horizontal=True):
            if "invite" not in st.query_params:
                st.button(_("Start another"), type="primary", on_click=place.leave)
            if not visit.current().framed:
                st.button(_("All forms"), on_click=place.go_home)


def _language(view: DraftView) -> dict[str, str]:
    language = view.stored.draft.language
    return {"language": language} if language and language != view.stored.form.language else {}


def _say_saved_elsewhere(with_receipt: bool) -> None:
    visit.current().flash.clear()  # the refusal of whatever found this out, in vaguer words
    markup.clickable("capture/saved_elsewhere", "elsewhere", with_receipt=with_receipt, unsent=place.current().unsent)


def _next_form(view: DraftView) -> Form | None:
    catalog, form_id = visit.site().catalog, view.sheet.next_form or ""
    return None if form_id in catalog.closed else catalog.forms.get(form_id)


def _onward(view: DraftView, following: Form | None) -> None:
    if following:
        label = markup.literal(_("Next: {title}", title=in_language(following, view.stored.language).title))
        st.button(label, type="primary", on_click=place.go_on, args=(following.id, view.stored.id))
    if "invite" in st.query_params and view.record:  # an invitation makes one record
        return
    if view.base is None or view.record is None:
        st.button(_("Start another"), type="secondary" if following else "primary", on_click=place.start_again)
    elif st.button(_("Back to the record"), type="primary"):
        script = navigation.RECORDS if view.stored.by_staff else navigation.MY_RECORDS
        st.switch_page(script, query_params={"key": view.key} if view.key else {"record": view.record.reference})
