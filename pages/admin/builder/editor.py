"""The editor of one design, and its YAML view."""

from functools import partial

import streamlit as st

from formtalk.forms.definition import Form
from formtalk.service.building.designing import MEND_THE_YAML, Designing, DesignView
from pages.admin.builder import preview, publish, questions, settings, translate
from pages.admin.builder.open_design import Bench, bench_for
from pages.widgets import markup, page, visit

_TABS = {
    "questions": "Questions",
    "settings": "Settings",
    "translate": "Translate",
    "yaml": "YAML",
    "preview": "Try it",
    "publish": "Publish",
}


def draw(view: DesignView) -> None:
    bench = bench_for(view)
    bench.renamed.clear()
    tab = st.query_params.get("tab", "")
    tab = tab if tab in _TABS else "yaml" if view.yaml_only else "questions"
    markup.show("builder/top", view=view)
    with st.container(horizontal=True, vertical_alignment="center", gap="small", key="ft-builder-tabs"):
        more = {"options": list(_TABS), "format_func": _TABS.__getitem__, "label_visibility": "collapsed"}
        bench.bound(st.segmented_control, "View", "tab", tab, _show, required=True, **more)
        st.space("stretch")
        undo = partial(_undo, bench)
        st.button("Undo", icon=":material/undo:", type="tertiary", disabled=not bench.undo, on_click=undo)
        if st.button("Discard", icon=":material/delete:", type="tertiary"):
            _confirm_discard(view)
    if view.rival and not view.yaml_only:
        _ask_about_id(view, view.rival, bench)
        if tab == "publish":
            return
    if tab == "yaml":
        _yaml(view, bench)
    elif view.yaml_only:
        markup.notice(MEND_THE_YAML, "bad")
        st.button("Open the YAML", on_click=_show, args=("yaml",))
    else:
        parts = {"questions": questions, "settings": settings, "translate": translate, "preview": preview}
        parts.get(tab, publish).draw(view)


def _ask_about_id(view: DesignView, rival: Form, bench: Bench) -> None:
    with st.container(border=True):
        markup.show("builder/taken", form=view.form, other=rival)
        with st.container(horizontal=True):
            st.button("A new form", type="primary", on_click=_settle_id, args=(bench, False))
            st.button("A new version", disabled=bool(rival.python), on_click=_settle_id, args=(bench, True))


@page.reporting()
def _settle_id(bench: Bench, new_version: bool) -> None:
    bench.undo.append(visit.use(Designing).settle_id(bench.design_id, new_version=new_version))


def _yaml(view: DesignView, bench: Bench) -> None:
    def store(text: str) -> None:
        bench.undo.append(visit.use(Designing).write_yaml(bench.design_id, text))

    text, faults = st.columns([3, 2], gap="medium")
    with text, st.container(key="ft-builder-yaml"):
        bench.bound(st.text_area, "YAML", "yaml", view.yaml, store, height=480, label_visibility="collapsed")
    with faults:
        with st.container(horizontal=True):
            st.button("Check", type="primary")  # leaving the box is what stores it
            st.download_button("Download", view.yaml, f"{view.form.id}.yaml", icon=":material/download:")
        markup.show("builder/yaml", faults=view.yaml_faults, lines=view.yaml.split("\n"))


def _show(tab: str) -> None:
    st.query_params["tab"] = tab


@page.reporting()
def _undo(bench: Bench) -> None:
    if bench.undo:
        visit.use(Designing).restore(bench.undo.pop())


@st.dialog("Discard this work?")
def _confirm_discard(view: DesignView) -> None:
    st.text("The form that is on offer stays as it is." if view.design.base else "The form was never published.")
    with st.container(horizontal=True):
        if st.button("Yes, discard", type="primary"):
            with page.reporting():
                visit.use(Designing).discard(view.design.id)
            st.query_params.clear()
            st.rerun()
        if st.button("Keep it"):
            st.rerun()
