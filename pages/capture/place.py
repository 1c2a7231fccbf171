"""Which draft this tab is on, and moving between drafts."""

from dataclasses import dataclass, field, replace

import streamlit as st

from formtalk.dialogue.offers import open_offer
from formtalk.dialogue.turn import Turn
from formtalk.drafts.known_answers import LINK_PREFIX, Settings
from formtalk.errors import NotFound
from formtalk.forms.definition import Form
from formtalk.service.access import new_key
from formtalk.service.capture.chat import Chat
from formtalk.service.capture.drafting import Drafting, DraftView
from formtalk.service.capture.requests import Opened, Option, Reply, Requests
from formtalk.store.capture.messages import StoredMessage
from pages.widgets import visit
from pages.widgets.language import speech

_KIOSK_HOME, _ALL_FORMS = "back", "."  # in the address, so that a reload keeps it


@dataclass
class Place:
    serial: str = field(default_factory=new_key)
    showing: str | None = None
    reply: Reply | None = None
    """The answer to a request for another form or a record. It is worked out again after a reload."""
    first_message: str = ""
    """Said before a form's notice was agreed to, and held back until then."""
    unsent: str = ""
    """A message that could not be stored, until the box is drawn with it."""
    received: list[tuple[str, str]] = field(default_factory=list)
    """The last few messages that reached the server, each under a key, for the browser to tick off."""
    after: str | None = None
    """The saved draft whose answers the form about to start takes over."""
    invitation: str | None = None
    """The key in the address, once it has opened the draft on show."""
    editing: str | None = None
    """The path whose widget is open."""
    sent: DraftView | None = None
    """The draft as it was drawn, with the message that has just been stored and is to be answered first."""
    answering: bool = False
    awaited: str | None = None
    """The draft whose message a model is still to answer in this run."""
    filling_in: str | None = None
    """The draft that this tab last saw open and has not saved. If that is saved, another device did it."""
    just_saved: bool = False
    """This tab has saved the draft on show, and has not been reloaded since."""
    asked_to_start_over_at: int | None = None
    """The draft's revision, while that question is open."""

    def hear(self, turn: Turn) -> None:
        if turn.draft.stage == "saved":
            self.filling_in, self.just_saved = None, True


def current() -> Place:
    found: Place = st.session_state.setdefault("place", Place())
    return found


def resume() -> None:
    """After a reload, go back to the draft or receipt that this tab was on."""
    now, here = visit.current(), current()
    if now.bookmark and not here.showing:
        here.showing = now.bookmark.draft_id
        now.link_keys |= {now.bookmark.receipt_key} - {""}


def arrive(view: DraftView) -> None:
    """Have the browser hold a guest's key while the draft is open, and not a moment longer."""
    now, draft_id = visit.current(), view.stored.id
    here = current()
    here.showing, now.bookmark = draft_id, _bookmark(view)
    if view.stored.draft.is_open:
        here.filling_in = draft_id
    if (offer := open_offer(view.stored.draft)) and offer.words and not (here.reply or visit.is_kiosk()):
        here.reply = visit.use(Requests).ways_out(draft_id)
    if view.key and view.stored.draft.is_open:
        if view.key not in now.link_keys:  # an invitation's is in the address, and nowhere else
            now.kept.setdefault(draft_id, [view.key, *(now.link_keys if view.base else ())])
    elif view.key:
        now.link_keys = {view.key}
        now.drop(draft_id)


def _bookmark(view: DraftView) -> visit.Bookmark | None:
    """None for a draft that was never used, which gives way to a newer version of its form."""
    stored = view.stored
    if visit.is_kiosk() or stored.draft.stage == "cancelled" or not (stored.sequence or stored.draft.revision):
        return None
    return visit.Bookmark(stored.id, "" if stored.draft.is_open else view.key or "")


def link_settings() -> Settings:
    """They stay in the address, for a reload and for the next person at a kiosk."""
    names = (name for name in st.query_params if name.startswith(LINK_PREFIX))
    return {name.removeprefix(LINK_PREFIX): st.query_params.get_all(name) for name in names}


def start(form: Form, consent: bool = False) -> str:
    here = current()
    after, here.after = here.after, None
    drafting, link = visit.use(Drafting), link_settings()
    here.showing = drafting.start(form.id, consent=consent, after=after, language=speech.for_draft(form), link=link)
    if here.first_message:
        here.unsent, here.first_message = here.first_message, ""
        visit.use(Chat).post(here.showing, here.unsent)
        here.unsent = ""
    return here.showing


def refill(box: str) -> None:
    """Put back a message that was not sent. Call it just before the box is drawn."""
    if unsent := current().unsent:
        st.session_state[box], current().unsent = unsent, ""


def leave() -> None:
    """Forget the draft on show, and with it the way back to its receipt."""
    now = visit.current()
    now.secret, now.link_keys = new_key(), set()
    if visit.is_kiosk():
        now.chosen_language = None
    _move(Place())


def _move(to: Place) -> None:
    st.session_state["place"], visit.current().bookmark = to, None


def walk_away(draft_id: str) -> None:
    """A kiosk's person has gone: nobody can open their draft again."""
    try:
        visit.use(Drafting).abandon(draft_id)
    except NotFound:
        pass
    finally:
        visit.current().drop(draft_id)
        start_again()


def start_again() -> None:
    """With the same form, except that a kiosk goes back to where it was set up, and never to an invitation."""
    leave()
    if visit.is_kiosk():
        st.query_params.pop("invite", None)
    if home := st.query_params.pop(_KIOSK_HOME, None):
        st.query_params.pop("form", None)
        st.query_params.update({} if home == _ALL_FORMS else {"form": home})


def has_left_kiosk_home() -> bool:
    return _KIOSK_HOME in st.query_params


def _show_form(form_id: str) -> None:
    if visit.is_kiosk() and not has_left_kiosk_home():
        st.query_params[_KIOSK_HOME] = st.query_params.get("form") or _ALL_FORMS
    st.query_params["form"] = form_id


def go_home() -> None:
    leave()
    st.query_params.from_dict(({"kiosk": "1"} if visit.is_kiosk() else {}) | speech.in_address())


def go_to(opened: Opened) -> None:
    old = current()
    _move(Place(old.serial, opened.draft_id, first_message=opened.message, received=old.received))
    if visit.is_kiosk():
        _show_form(opened.form_id)
    else:
        to = {"draft": opened.draft_id or ""} if opened.edits_record else {"form": opened.form_id}
        st.query_params.from_dict(to | speech.in_address())


def go_on(form_id: str, after: str) -> None:
    _move(Place(current().serial, after=after))
    if not visit.is_kiosk():  # an invitation and a prefilled link are for the form before
        st.query_params.from_dict(speech.in_address())
    _show_form(form_id)


def route(text: str) -> bool:
    """On the home page, act on a request for a form or a saved record. False if the text is no such request."""
    return not visit.is_kiosk() and _follow(visit.use(Requests).handle(text, offered=_take_options()), None)


def send(text: str, view: DraftView) -> None:
    """A kiosk stays on its form."""
    requests = Requests(visit.site(), visit.actor(), on_commit=current().hear, stays=visit.is_kiosk())
    if not _follow(requests.send(text, view.stored.id, view.stored.draft.revision, _take_options()), view.stored.id):
        note_sent(text, view)


def note_sent(text: str, view: DraftView) -> None:
    here, message = current(), StoredMessage("person", text, visit.site().now(), waiting=True)
    behind = here.sent or here.answering  # then the view lacks a message, and the page has to be drawn to show both
    here.sent = None if behind else replace(view, messages=[*view.messages, message])


def _take_options() -> tuple[Option, ...]:
    reply, current().reply = current().reply, None
    return reply.options if reply else ()


def pick(number: str, within: str | None = None) -> None:
    options = {str(number): one for number, one in enumerate(_take_options())}
    if number in options:
        _follow(visit.use(Requests).run(options[number].call, within), within)


def _follow(routed: Opened | Reply | None, within: str | None) -> bool:
    if not isinstance(routed, Opened):
        current().reply = routed
    elif within is None or routed.draft_id != within:
        go_to(routed)
    return routed is not None
