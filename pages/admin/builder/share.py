"""One form on offer: its links, whether it is listed or closed, its files and its versions."""

import json
from functools import partial
from io import BytesIO

import segno
import streamlit as st

from formtalk.exchange.form_files.json_schema.exporter import form_as_json_schema
from formtalk.forms.definition import Form
from formtalk.forms.loading import form_as_yaml
from formtalk.service.building.designing import Designing
from formtalk.service.building.publishing import Publishing
from formtalk.service.catalog import Catalog
from formtalk.service.operations.hosting import is_local
from pages.admin.builder import code_sheet
from pages.widgets import markup, navigation, page, visit


def draw(form: Form, catalog: Catalog) -> None:
    markup.show("builder/title", form=form, catalog=catalog)
    with st.container(horizontal=True):
        if not form.python:
            st.button("Edit", type="primary", icon=":material/edit:", on_click=_revise, args=(form.id,))
            st.button("Make a copy", on_click=_duplicate, args=(form.id,))
            st.download_button("YAML", partial(form_as_yaml, form), f"{form.id}.yaml", icon=":material/download:")
        schema = partial(_schema_text, form)
        st.download_button("JSON Schema", schema, f"{form.id}.schema.json", icon=":material/download:")
        if form.id not in catalog.closed and st.button("Invite people", icon=":material/mail:"):
            st.switch_page(navigation.INVITATIONS, query_params={"new": form.id})
    sharing, rest = st.columns(2, gap="medium")
    with sharing, st.container(border=True):
        _links(form)
    with rest:
        with st.container(border=True):
            _offer(form, catalog)
        if form.id not in catalog.published and (alike := visit.use(Publishing).look_alikes(form.id)):
            markup.show("builder/look_alikes", alike=alike)
        history = visit.use(Publishing).history(form.id)
        shown = {"history": history, "form": form, "catalog": catalog}
        markup.clickable("builder/history", "builder_history", partial(_from_version, form.id), **shown)
    with st.container(border=True), page.reporting_here():
        code_sheet.draw(form)


def _links(form: Form) -> None:
    link = visit.link(form=form.id)
    markup.show("builder/part", title="Link", note="Send this to whoever should fill in the form.")
    st.code(link, language=None, wrap_lines=True)
    if is_local(link):
        markup.notice(
            "This link and its QR code work only on the computer that runs Formtalk. "
            "Set FORMTALK_PUBLIC_URL to the address that other people use.",
            "warn",
        )
    code = segno.make(link, error="m", micro=False)
    with st.container(horizontal=True, vertical_alignment="center"):
        with st.container(width=168):
            markup.show("builder/code", image=code.png_data_uri(scale=8))
        st.download_button("QR code", _png(code), f"{form.id}.png", "image/png", icon=":material/download:")
    if form.access == "public":
        note = "For a shared tablet. It hides the menu, and starts afresh for the next person."
        markup.show("builder/part", title="Kiosk link", note=note)
        st.code(visit.link(form=form.id, kiosk="1"), language=None, wrap_lines=True)
        markup.show("builder/part", title="In your own site", note="Paste this into the HTML of one of your pages.")
        address = visit.link(form=form.id, embed="true", embed_options="light_theme")
        st.code(markup.render("builder/frame", address=address, form=form), language="html", wrap_lines=True)


def _offer(form: Form, catalog: Catalog) -> None:
    closed, listed = form.id in catalog.closed, form.id not in catalog.unlisted
    note = "Nobody can start it. Its records are untouched." if closed else "It takes new answers."
    if not closed:
        note += " It is on the home page." if listed else " Only people with its link find it."
    markup.show("builder/part", title="Closed" if closed else "Open", note=note)
    with st.container(horizontal=True):
        st.button("Reopen" if closed else "Close the form", on_click=_set_closed, args=(form.id, not closed))
        if not closed:
            label = "Take off the home page" if listed else "Show on the home page"
            st.button(label, on_click=_set_listed, args=(form.id, not listed))
    if form.id in catalog.published and form.id in catalog.files:
        markup.notice(f"The published version is used in place of the file {catalog.files[form.id]}.")
        st.button("Use the file again", on_click=_use_file, args=(form.id,))


def _png(code: segno.QRCode) -> bytes:
    code.save(image := BytesIO(), kind="png", scale=20)
    return image.getvalue()


def _schema_text(form: Form) -> str:
    return json.dumps(form_as_json_schema(form), indent=2, ensure_ascii=False)


@page.reporting()
def _revise(form_id: str, number: int | None = None) -> None:
    st.query_params.from_dict({"design": visit.use(Designing).revise(form_id, number)})


def _from_version(form_id: str, click: markup.Click) -> None:
    if (number := click.get("number", "")).isdecimal():
        _revise(form_id, int(number))


@page.reporting()
def _duplicate(form_id: str) -> None:
    st.query_params.from_dict({"design": visit.use(Designing).duplicate(form_id)})


@page.reporting()
def _set_closed(form_id: str, closed: bool) -> None:
    visit.use(Publishing).set_closed(form_id, closed)


@page.reporting()
def _set_listed(form_id: str, listed: bool) -> None:
    visit.use(Publishing).set_listed(form_id, listed)


@page.reporting()
def _use_file(form_id: str) -> None:
    visit.use(Publishing).use_file(form_id)
