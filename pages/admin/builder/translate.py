"""The form's texts beside their translations."""

from dataclasses import dataclass
from functools import partial

import streamlit as st

from formtalk.errors import FormtalkError
from formtalk.forms.texts import Text, left_behind, mismatch, missing, texts
from formtalk.forms.translations import languages
from formtalk.forms.versions.translating import AddLanguage, SetOwnLanguage, key_for
from formtalk.languages.naming import ENGLISH, SHIPPED, language_named, own_name
from formtalk.service.building.designing import DesignView
from formtalk.service.building.translating import Translating, is_unchecked
from formtalk.text import counted
from pages.admin.builder.open_design import LINE, Bench, bench_for
from pages.widgets import markup, page, visit

_AT_A_TIME = 15
_LINE_CHARACTERS = 60
_SHOWING = {"all": "All", "missing": "Missing", "doubtful": "To check"}
_NEW, _LISTED = "new_language", "texts_listed"


@dataclass(frozen=True)
class _Row:
    text: Text
    words: str
    unchecked: bool
    warning: str

    def is_among(self, showing: str) -> bool:
        return {"missing": not self.words, "doubtful": self.unchecked or bool(self.warning)}.get(showing, True)


def draw(view: DesignView) -> None:
    bench, others = bench_for(view), languages(view.form)[1:]
    language = asked if (asked := st.query_params.get("into")) in others else next(iter(others), None)
    with st.container(horizontal=True, vertical_alignment="bottom"):
        own = partial(_set_own, bench)
        with st.container(width=170):
            bench.bound(LINE, "Written in", "own language", own_name(view.form.language), own)
        if language:
            more = {"options": list(others), "format_func": own_name, "width": 170}
            bench.bound(st.selectbox, "Translate into", f"into {others}", language, _show, **more)
        _adding(bench, view)
    if language is None:
        markup.notice("Add a language to translate the form. Answers are stored the same way in every language.")
        return
    rows = _rows(view, language)
    _about(bench, view, language, rows)
    _side_by_side(bench, language, rows)


def _adding(bench: Bench, view: DesignView) -> None:
    taken = {key_for(name) for name in languages(view.form)}
    names = [str(ENGLISH.locale.languages[code]) for code in SHIPPED if code not in taken]
    more = {"placeholder": "Pick or type any", "accept_new_options": True, "width": 170}
    st.selectbox("Add a language", names, None, key=_NEW, on_change=_add, args=(bench,), **more)  # type: ignore[call-overload]


def _rows(view: DesignView, language: str) -> list[_Row]:
    behind = left_behind(view.design.base, view.form, language) if view.design.base else set()

    def row(text: Text) -> _Row:
        words = text.translation(language)
        warning = mismatch(text.original, words) if words and text.original else ""
        if not warning and (text.way, text.key) in behind:
            warning = "The original has changed since this was published."
        return _Row(text, words, is_unchecked(view.design, language, text), warning)

    return [row(text) for text in texts(view.form) if text.original or text.translation(language)]


def _about(bench: Bench, view: DesignView, language: str, rows: list[_Row]) -> None:
    lacking, has_model = len(missing(view.form, language)), visit.site().settings.has_model
    spoken = language_named(language)
    facts = {"name": own_name(language), "rows": rows, "lacking": lacking, "has_model": has_model}
    markup.show("builder/translation", shipped=spoken.code and spoken.locale.language in SHIPPED, **facts)
    with st.container(horizontal=True, vertical_alignment="center"):
        drafting = has_model and lacking and st.button("Draft what is missing", icon=":material/translate:")
        st.button("Try it", on_click=st.query_params.update, kwargs={"tab": "preview", "into": language}, key="try")
        removal = markup.literal(f"Remove {own_name(language)}")
        st.button(removal, type="tertiary", icon=":material/delete:", on_click=_remove, args=(bench, language))
    if drafting:
        _draft(bench, language)


def _draft(bench: Bench, language: str) -> None:
    try:
        with st.spinner("Translating…"):
            drafted = visit.use(Translating).draft(bench.design_id, language)
            bench.undo.append(drafted.before)
    except FormtalkError as error:
        markup.notice(str(error), "bad")
        return
    left = f" Still missing: {drafted.left}. {drafted.failure}" if drafted.left else ""
    page.flash(f"The model drafted {counted(drafted.count, 'text')}. Check each one.{left}", "warn" if left else "good")
    st.rerun()


def _side_by_side(bench: Bench, language: str, rows: list[_Row]) -> None:
    showing = st.segmented_control(
        "Show", _SHOWING, default="all", format_func=_SHOWING.__getitem__, required=True, label_visibility="collapsed"
    )
    listed = _listed(rows, (bench.design_id, language, showing))
    if not listed:
        markup.notice("There are none.", "good")
        return
    table, pages = st.container(key="ft-translating", gap="xsmall"), -(-len(listed) // _AT_A_TIME)
    number = st.pagination(pages, key=f"texts {language} {showing} {pages}") if pages > 1 else 1
    shown = listed[(number - 1) * _AT_A_TIME :][:_AT_A_TIME]
    with table:
        for row in shown:
            _one(bench, language, row)
        if unchecked := [(row.text, row.words) for row in shown if row.unchecked]:
            confirm = page.reporting()(_write)
            st.button("I have checked these", type="primary", on_click=confirm, args=(bench, language, unchecked))


def _listed(rows: list[_Row], choice: tuple[str, str, str]) -> list[_Row]:
    """A row stays in the list once it is done, so that the next box does not move while it is being typed in."""
    last_choice, places = st.session_state.get(_LISTED, (None, set()))
    places = places if last_choice == choice else set()
    places |= {(row.text.way, row.text.key) for row in rows if row.is_among(choice[-1])}
    st.session_state[_LISTED] = (choice, places)
    return [row for row in rows if (row.text.way, row.text.key) in places]


def _one(bench: Bench, language: str, row: _Row) -> None:
    text = row.text
    original, translation = st.columns(2, gap="xsmall", vertical_alignment="bottom")
    with original:
        markup.show("builder/original", row=row)
    long = len(text.original or row.words) > _LINE_CHARACTERS or "\n" in text.original + row.words
    box = partial(st.text_area, height="content") if long else LINE
    label = markup.literal(f"{text.owner or 'The form'}: {text.role}, {text.original[:_LINE_CHARACTERS]}")

    def store(words: str) -> None:
        _write(bench, language, [(text, words)])

    with translation:
        bench.bound(box, label, f"{language} {text.way} {text.key}", row.words, store, label_visibility="collapsed")


def _write(bench: Bench, language: str, given: list[tuple[Text, str]]) -> None:
    bench.undo.append(visit.use(Translating).write(bench.design_id, language, given))


def _show(language: str) -> None:
    st.query_params["into"] = language


def _set_own(bench: Bench, name: str) -> None:
    bench.do(SetOwnLanguage(name))


@page.reporting()
def _add(bench: Bench) -> None:
    name, st.session_state[_NEW] = st.session_state[_NEW], None
    if name:
        bench.do(AddLanguage(name))
        _show(key_for(name))


@page.reporting()
def _remove(bench: Bench, language: str) -> None:
    bench.undo.append(visit.use(Translating).remove(bench.design_id, language))
    page.flash(f"{own_name(language)} is removed. Undo brings it back.", "info")
