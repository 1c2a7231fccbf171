"""The preview chat. It lives in this visit alone."""

from dataclasses import dataclass, replace
from functools import partial

import streamlit as st

from formtalk import limits
from formtalk.dialogue.actions import Action, Confirm
from formtalk.dialogue.tapping.taps import Tap, for_question
from formtalk.dialogue.together.cards import card_for
from formtalk.dialogue.turn import Turn
from formtalk.drafts.sheet import Sheet
from formtalk.errors import BadInput
from formtalk.forms.definition import Form
from formtalk.forms.translations import languages
from formtalk.languages.catalogue import _, speaking
from formtalk.languages.naming import own_name
from formtalk.service.access import new_key
from formtalk.service.building.designing import DesignView
from formtalk.service.building.previewing import Preview, Previewing
from pages.admin.builder.open_design import Bench, bench_for
from pages.admin.builder.publish import show_faults
from pages.capture.filling.filling import Filling
from pages.capture.filling.rows import Sent
from pages.widgets import markup, page, visit

_ROWS = "preview_rows"


@dataclass(kw_only=True)
class _Rows(Filling):
    bench: Bench

    def sheet(self) -> Sheet:
        assert self.bench.preview
        return self.bench.preview.sheet

    def act(self, action: Action) -> Turn:
        assert self.bench.preview
        self.bench.preview = visit.use(Previewing).act(self.bench.preview, action, "")
        return self.bench.preview.talk.last

    def use_device(self, sent: Sent) -> None:
        raise BadInput("A preview takes no file, and opens no pad or camera.")


def draw(view: DesignView) -> None:
    if not view.sound:
        show_faults(view)
        return
    bench = bench_for(view)
    language = _language(bench, view.form)
    started = bench.preview and (bench.preview.digest, bench.preview.language)
    if bench.preview is None or started != (view.form.digest, language):
        bench.preview = visit.use(Previewing).start(view.design.id, language)
        st.session_state.pop(_ROWS, None)
    preview = bench.preview
    talk, answers = st.columns([3, 2], gap="medium")
    if preview.needs_consent:
        with talk:
            markup.show("builder/consent", form=preview.sheet.form)
            st.button("I agree, start", type="primary", on_click=_agree, args=(bench,))
        return
    with talk, st.container(gap="xsmall"):
        with speaking(preview.spoken):
            card = card_for(preview.talk.last.draft, preview.sheet)
            shown = {"preview": preview, "taps": [] if card else list(_taps(preview)), "card": card}
            markup.clickable("builder/preview", "builder_preview", partial(_tapped, bench), **shown)
            _rows(bench).draw_card(preview.talk.last.draft, preview.sheet, card)
        box = partial(st.chat_input, key="preview_message", max_chars=limits.MESSAGE_CHARACTERS)
        box("Type your answer", on_submit=_send, args=(bench,), disabled=not preview.talk.last.draft.is_open)
    with answers, speaking(preview.spoken):
        markup.show("builder/answers", sheet=preview.sheet)
        st.button("Start again", icon=":material/restart_alt:", type="tertiary", on_click=_forget, args=(bench,))


def _language(bench: Bench, form: Form) -> str | None:
    """The translation to try, which is the one that the Translate tab is on."""
    offered, asked = languages(form), st.query_params.get("into")
    language = asked if asked in offered else form.language
    if len(offered) > 1:
        more = {"options": list(offered), "format_func": own_name, "width": 200, "label_visibility": "collapsed"}
        bench.bound(st.selectbox, "Language", f"try {offered}", language, _try_in, **more)
    return None if language == form.language else language


def _try_in(language: str) -> None:
    st.query_params["into"] = language


def _rows(bench: Bench) -> Filling:
    rows: _Rows | None = st.session_state.get(_ROWS)
    if rows is None or rows.bench is not bench:
        rows = st.session_state[_ROWS] = _Rows(new_key(), bench=bench)
    return rows


def _taps(preview: Preview) -> dict[str, Tap]:
    """By label. A preview has no widgets to open."""
    draft = preview.talk.last.draft
    with speaking(preview.spoken):
        found = for_question(draft.question, preview.sheet)
        if draft.question and draft.question.kind == "review":
            found.append(Tap(_("Save"), Confirm(draft.revision)))
    return {tap.label: tap for tap in found if tap.does != "open"}


@page.reporting()
def _send(bench: Bench) -> None:
    if bench.preview:
        bench.preview = visit.use(Previewing).say(bench.preview, st.session_state["preview_message"])


@page.reporting()
def _tapped(bench: Bench, click: markup.Click) -> None:
    preview, label = bench.preview, click.get("label", "")
    if preview and click.get("turn") == str(len(preview.talk.lines)) and (tap := _taps(preview).get(label)):
        assert tap.does != "open" and tap.does != "example"
        bench.preview = visit.use(Previewing).act(preview, tap.does, label)


def _agree(bench: Bench) -> None:
    bench.preview = bench.preview and replace(bench.preview, agreed=True)


def _forget(bench: Bench) -> None:
    bench.preview = None
