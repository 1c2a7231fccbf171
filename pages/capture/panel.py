"""The live draft, and the buttons under it."""

from functools import partial

import streamlit as st

from formtalk.dialogue.tapping.taps import OPENERS
from formtalk.drafts.tools import AddItem, RemoveItem
from formtalk.drawing.panel import panel_values
from formtalk.languages.catalogue import N_, _, ngettext
from formtalk.service.capture.chat import Chat
from formtalk.service.capture.drafting import HANDOVER_HOURS, Drafting, DraftView
from pages.capture import editor, place
from pages.capture.field_work import controls
from pages.capture.filling.stored import filling_of
from pages.widgets import markup, page, visit


def draw(view: DraftView) -> None:
    stored, draft = view.stored, view.stored.draft
    shown = panel_values(draft, view.sheet)
    if filling_of(view).opened_out:
        filling_of(view).draw_form(draft, view.sheet, by_item=shown["by_item"], texts=view.urgent)
    else:
        markup.clickable("capture/panel", "panel", partial(_clicked, view), opens_out=True, **shown)
    with st.container(horizontal=True, gap="small"):
        st.button(
            _("Undo"), icon=":material/undo:", type="tertiary", disabled=not draft.steps, on_click=_undo, args=(view,)
        )
        can_move = not visit.is_kiosk() and view.base is None
        move = can_move and st.button(_("Continue on another device"), icon=":material/devices:", type="tertiary")
        cancel = st.button(_("Cancel"), icon=":material/close:", type="tertiary")
    if move and view.key in visit.current().link_keys:
        _open_invitation(visit.link(invite=view.key))
    elif move:
        key = visit.use(Drafting).handover_key(stored.id)
        _hand_over(visit.link(form=stored.form.id, **({"continue": key} if key else {})), private=key is not None)
    elif cancel:
        _confirm_cancel(stored.id)
    elif slot := view.sheet.slots.get(place.current().editing or ""):
        (controls.open_dialog if slot.field.type in OPENERS else editor.dialog)(view, slot)


@page.reporting()
def _clicked(view: DraftView, click: markup.Click) -> None:
    path = click.get("path", "")
    match click.get("action"):
        case "open-out":
            filling_of(view).opened_out = True
        case "edit":
            place.current().editing = path
        case "remove":
            visit.use(Chat).edit(view.stored.id, [RemoveItem(item=path)])
        case "add":
            visit.use(Chat).edit(view.stored.id, [AddItem(field=path)])


@page.reporting()
def _undo(view: DraftView) -> None:
    visit.use(Chat).act(view.stored.id, "undo")


@page.dialog(N_("Continue on another device"))
def _hand_over(link: str, private: bool) -> None:
    if private:
        st.text(
            ngettext(
                "Open this link there within {count} hour. Anyone who has it can see your answers.",
                "Open this link there within {count} hours. Anyone who has it can see your answers.",
                HANDOVER_HOURS,
            )
        )
    else:
        st.text(_("Open this link there and sign in. Your draft will be waiting."))
    st.code(link, language=None, wrap_lines=True)


@page.dialog(N_("Continue on another device"))
def _open_invitation(link: str) -> None:
    st.text(_("Open your invitation's link there. Anyone who has it can see your answers."))
    st.code(link, language=None, wrap_lines=True)


@page.dialog(N_("Cancel this form?"))
def _confirm_cancel(draft_id: str) -> None:
    st.text(_("Nothing will be saved."))
    with st.container(horizontal=True):
        if st.button(_("Yes, cancel"), type="primary"):
            with page.reporting():
                visit.use(Chat).cancel(draft_id)
            st.rerun()
        if st.button(_("Carry on")):
            st.rerun()
