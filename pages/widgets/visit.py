"""One browser tab's visit: who it is, which keys it holds, and the way into the service layer."""

from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import datetime
from typing import Literal, NamedTuple, TypeVar
from urllib.parse import urlencode, urlsplit

import streamlit as st
from babel.dates import format_datetime

from formtalk.languages.catalogue import _, spoken
from formtalk.service.access import Actor, SignIn, new_key
from formtalk.service.operations.web_start import open_site
from formtalk.service.people.accounts import Accounts
from formtalk.service.site import Site
from formtalk.settings import load_settings
from formtalk.store.people.users import User

T = TypeVar("T")
Tone = Literal["info", "good", "warn", "bad"]


class Bookmark(NamedTuple):
    """The draft that a tab is on, which the browser keeps for that tab alone."""

    draft_id: str
    receipt_key: str = ""


@dataclass
class Visit:
    browser_heard: bool = False
    framed: bool = False
    """Inside a page of another origin, which could cover it up and steer clicks. So nobody is signed in there."""
    page_path: str = ""
    sign_in: SignIn | None = None
    cookie_for: str | None = None
    """The username whose cookie is still to be written."""
    signed_out: bool = False
    secret: str = field(default_factory=new_key)
    kept: dict[str, list[str]] = field(default_factory=dict)
    """By draft, the keys that the browser stores, so that a reload finds them."""
    dropped: set[str] = field(default_factory=set)
    """Drafts whose keys the browser is to forget."""
    link_keys: set[str] = field(default_factory=set)
    """From a private link in the address bar. They are not stored."""
    bookmark: Bookmark | None = None
    chosen_language: str | None = None
    language: str | None = None
    """What the page was last drawn in."""
    flash: list[tuple[str, Tone]] = field(default_factory=list)
    shown: list[tuple[str, Tone]] = field(default_factory=list)
    """The notices that the last run drew."""

    def keep_notices(self) -> None:
        """For a run that the browser asked for by itself: the person has not moved on, and may still be reading."""
        self.flash = self.flash or list(self.shown)

    def drop(self, draft_id: str) -> None:
        self.kept.pop(draft_id, None)
        self.dropped.add(draft_id)


@st.cache_resource(show_spinner=False)
def site() -> Site:
    st.secrets.load_if_toml_exists()  # which copies top-level secrets into the environment
    return open_site(load_settings(), st.get_option("server.port"))


def current() -> Visit:
    found: Visit = st.session_state.setdefault("visit", Visit())
    return found


def is_kiosk() -> bool:
    return st.query_params.get("kiosk") not in (None, "", "0")


def actor() -> Actor:
    """A kiosk or a frame is always a guest, even in a browser where someone is signed in."""
    visit = current()
    return Actor(
        sign_in=None if is_kiosk() or visit.framed else visit.sign_in,
        keys=frozenset(visit.link_keys.union(*visit.kept.values())),
        secret=visit.secret,
        paced=True,
        locale=st.context.locale,
        timezone=st.context.timezone,
    )


def use(use_cases: Callable[[Site, Actor], T]) -> T:
    """A group of use cases, as this visitor: `use(Drafting).forms()`."""
    return use_cases(site(), actor())


def user() -> User | None:
    return use(Accounts).me() if current().sign_in else None


def when(moment: datetime) -> str:
    # Translators: a date and time, as a Unicode date pattern.
    pattern = _("d MMM y, HH:mm")
    return format_datetime(moment, pattern, actor().zone, spoken().locale)


def link(page: str = "", /, **parameters: str) -> str:
    """A full address to hand to someone, for the page with this URL path."""
    address = urlsplit(st.context.url or "")
    own_page = current().page_path
    root = address._replace(path=address.path.rstrip("/").removesuffix(f"/{own_page}" if own_page else "")).geturl()
    return f"{site().settings.public_url or root}/{page}?{urlencode(parameters)}".removesuffix("?")


def own_link() -> str:
    return link(current().page_path, **st.query_params.to_dict())


def map_link(position: dict[str, float]) -> str:
    """Nothing, unless the operator has named a map."""
    link = site().settings.map_url or ""
    for part in ("latitude", "longitude"):
        link = link.replace(f"{{{part}}}", f"{position[part]:.7f}")
    return link
