"""The chat, with the live draft beside it."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from formtalk import limits
from formtalk.dialogue.actions import Finish, Stay
from formtalk.dialogue.together import shortcuts
from formtalk.errors import FormtalkError, Stale, StoreUnavailable
from formtalk.languages.catalogue import _
from formtalk.service.capture.chat import Chat
from formtalk.service.capture.drafting import WITH_MODEL, Drafting, DraftView
from pages.capture import kiosk, languages, panel, place, taps
from pages.capture.filling.stored import card_of, filling_of
from pages.capture.message_box import box_extras, connection, uploads
from pages.widgets import markup, page, visit
from pages.widgets.language import speech

_STREAM = "aside_stream"
_NO_SHORTCUTS: dict[str, object] = {"wants_typing": False, "ahead": None, "can_finish": False}


def answer_what_was_sent() -> None:
    """Before anything is drawn, so that a message runs the page once. Meanwhile the last drawing is touched up."""
    here = place.current()
    with st.container(key="ft-touch-ups"), speech.as_drawn():
        view, here.sent = here.sent, None
        if view is None:
            return
        here.answering = True
        try:
            if view.reader in WITH_MODEL:
                log = f'div:has(> .ft-log[data-at="{view.stored.id}.{view.stored.sequence}"])'
                markup.touch_up(log, "capture/chat", view=view, taps=(), reply=None, card=None, **_NO_SHORTCUTS)
            with suppress(FormtalkError):  # the page finds the message still waiting, and says why
                _chat(partial(_show_aside, st.empty(), [])).answer(view.stored.id)
        finally:
            here.answering = False


def caught_up(draft_id: str) -> DraftView:
    """A message may be left from an earlier run. With no model its reply takes milliseconds, so it comes first."""
    view = visit.use(Drafting).view(draft_id)
    if (last := view.messages[-1]).is_held and view.stored.draft.is_open and not view.stored.conflicts:
        _chat().act(draft_id, Stay(last.text, ""))
        return visit.use(Drafting).view(draft_id)
    if view.waiting and view.reader not in WITH_MODEL:
        try:
            _chat().answer(draft_id)
        except StoreUnavailable as error:
            raise StoreUnavailable(_("{problem} Your message is kept.", problem=error)) from error
        return visit.use(Drafting).view(draft_id)
    return view


def draw(view: DraftView) -> None:
    stored = view.stored
    kiosk.watch_chat(view)
    with st.container(key="ft-top", horizontal=True, vertical_alignment="top"):
        markup.show("capture/top", view=view)
        languages.for_draft(view)
    talk, draft = st.columns([2, 3] if filling_of(view).opened_out else [3, 2], gap="medium")
    with talk, st.container(gap="xsmall"):
        reply = place.current().reply
        offers = [] if reply and not reply.text else taps.for_draft(view)
        if card := card_of(view):
            offers = [tap for tap in offers if tap.does == "example"]
        shown = {"view": view, "taps": offers, "reply": reply, "card": card, **_shortcuts(view)}
        markup.clickable("capture/chat", "chat", partial(_tapped, view), **shown)
        filling_of(view).draw_card(stored.draft, view.sheet, card)
        if view.waiting:
            place.current().awaited, st.session_state[_STREAM] = stored.id, st.empty()
        with st.container(key="ft-save", horizontal=True, vertical_alignment="bottom"):
            # Saving would drop an open offer, which the person may well take for a change that they have made.
            if stored.draft.stage == "reviewing" and not (
                stored.draft.question and stored.draft.question.kind == "offer"
            ):
                _save_button(view)
            elif shown["can_finish"]:
                key = f"finish_{stored.id}_{stored.draft.revision}"
                st.button(_("Save"), key=key, type="primary", on_click=_finish, args=(view,))
        options = {"max_chars": limits.MESSAGE_CHARACTERS, **box_extras.options(view)}
        connection.guard(stored.id)  # before the box, which can be typed in as soon as it is drawn
        place.refill(_box())
        st.chat_input(_("Type your answer"), key=_box(), on_submit=_send, args=(view,), **options)
        box_extras.explain(view)
    with draft:
        panel.draw(view)


def _shortcuts(view: DraftView) -> dict[str, object]:
    draft, filling = view.stored.draft, filling_of(view)
    if view.waiting or view.stored.conflicts or place.current().reply or filling.opened_out:
        return _NO_SHORTCUTS
    return {
        "wants_typing": shortcuts.wants_typing(draft, view.sheet) and not view.urgent,
        "ahead": taps.ahead_of(view),
        "can_finish": view.base is None and shortcuts.can_finish(draft, view.sheet) and not filling.mistyped(),
    }


def finish_turn() -> None:
    """Wait for the model once the whole page is drawn. If a click ends this run, the next one takes over."""
    here = place.current()
    draft_id, here.awaited = here.awaited, None
    if draft_id is None:
        return
    stream = st.session_state.pop(_STREAM)
    try:
        with speech.as_drawn():
            _chat(partial(_show_aside, st.container(key="ft-touch-ups-late").empty(), [])).answer(draft_id)
    except FormtalkError as error:
        with stream.container(), speech.as_drawn():
            markup.notice(_("{problem} Your message is kept.", problem=error), "bad")
            st.button(_("Try again"))
    else:
        st.rerun()


def _show_aside(slot: DeltaGenerator, pieces: list[str], piece: str) -> None:
    if piece:
        pieces.append(piece)
        with slot:
            markup.touch_up(".ft-thinking", "capture/aside", text="".join(pieces))


def _chat(on_aside: Callable[[str], None] | None = None) -> Chat:
    """For turns that may save."""
    return Chat(visit.site(), visit.actor(), on_aside=on_aside, on_commit=place.current().hear)


def _save_button(view: DraftView) -> None:
    stored = view.stored
    if stored.by_staff:
        st.text_input(
            _("Reason for the change"), stored.reason, key=f"reason_{stored.id}", on_change=_reason, args=(view,)
        )
    # The key names the revision, so a click meant for an earlier one is dropped before it gets here.
    st.button(_("Save"), key=f"save_{stored.id}_{stored.draft.revision}", type="primary", on_click=_save, args=(view,))


@page.reporting()
def _reason(view: DraftView) -> None:
    visit.use(Chat).give_reason(view.stored.id, st.session_state[f"reason_{view.stored.id}"])


@page.reporting()
def _save(view: DraftView) -> None:
    reason = st.session_state.get(f"reason_{view.stored.id}")
    _chat().confirm(view.stored.id, view.stored.draft.revision, reason)


@page.reporting()
def _finish(view: DraftView) -> None:
    with suppress(Stale):
        _chat().act(view.stored.id, Finish(view.stored.draft.revision), seen_sequence=view.stored.sequence)


@page.reporting()
def _send(view: DraftView) -> None:
    sent = st.session_state[_box()]
    text, files = (sent, []) if isinstance(sent, str) else (sent.text, sent.get("files") or [])
    recording, are_read = None if isinstance(sent, str) else sent.get("audio"), files and box_extras.reads(view)
    with connection.receiving(text):
        if files and not are_read:
            uploads.attach_several(view, files)
        if text or not (files or recording):
            place.send(text, view)
    if recording:
        box_extras.hear(view, recording)
    if are_read:  # last, so that a "yes" sent with them cannot agree to an offer that nobody has seen
        box_extras.read(view, files)


@page.reporting()
def _tapped(view: DraftView, click: markup.Click) -> None:
    chat, stored = _chat(), view.stored
    if click.get("action") == "pick":
        place.pick(click.get("number", ""), stored.id)
        return
    ahead = taps.ahead_of(view)
    offered = {tap.id: tap for tap in (*taps.for_draft(view), *(ahead.taps if ahead else ()))}
    if (tap := offered.get(click.get("tap", ""))) is None:
        return  # the second half of a double click: its question has been answered
    place.current().reply = None
    match tap.does:
        case "example":
            chat.post(stored.id, tap.text, stored.draft.revision)
            place.note_sent(tap.text, view)
        case "open":
            place.current().editing = tap.text
        case action:
            with suppress(Stale):
                chat.act(stored.id, action, tap.said or tap.label, stored.sequence)


def _box() -> str:
    """The message box is a new one for each person, so that words left unsent go with them."""
    return f"message_{place.current().serial}"
