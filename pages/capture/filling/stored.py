"""The rows of a draft that is kept in the database."""

import streamlit as st

from formtalk.dialogue.actions import Action
from formtalk.dialogue.together.cards import Card, card_for
from formtalk.dialogue.turn import Turn
from formtalk.drafts.sheet import Sheet
from formtalk.service.capture.attachments import Attachments
from formtalk.service.capture.chat import Chat
from formtalk.service.capture.drafting import Drafting, DraftView
from pages.capture import place
from pages.capture.filling.filling import Filling
from pages.capture.filling.rows import Sent
from pages.widgets import visit


class _Stored(Filling):
    def sheet(self) -> Sheet:
        return visit.use(Drafting).view(self.draft_id, last_messages=1).sheet

    def act(self, action: Action) -> Turn:
        return visit.use(Chat).act(self.draft_id, action)

    def use_device(self, sent: Sent) -> None:
        if sent.does == "open":
            place.current().editing = sent.path
        else:
            visit.use(Attachments).attach(self.draft_id, sent.path, sent.text, sent.content, in_a_row=True)


def filling_of(view: DraftView) -> Filling:
    found: Filling | None = st.session_state.get("filling")
    if found is None or found.draft_id != view.stored.id:
        found = st.session_state["filling"] = _Stored(view.stored.id)
    return found


def card_of(view: DraftView) -> Card | None:
    return None if place.current().reply or view.stored.conflicts else card_for(view.stored.draft, view.sheet)
