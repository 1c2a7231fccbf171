"""A real installation in a temporary folder, with a clock that tests can move."""

from datetime import UTC, datetime, timedelta
from functools import cache

import bcrypt

from formtalk.drafts.tools import SetField
from formtalk.forms.loading import parse_form
from formtalk.service.access import OPERATOR, Actor, SignIn
from formtalk.service.building.designing import Designing
from formtalk.service.building.publishing import Publishing
from formtalk.service.capture.chat import Chat
from formtalk.service.capture.drafting import Drafting
from formtalk.service.site import Site
from formtalk.settings import Settings
from formtalk.store.people import users

PASSWORD = "correct horse battery"
CONTACT = {"name": "Ada Lovelace", "email": "ada@example.org", "message": "Please send a quote."}


class Clock:
    def __init__(self):
        self.now = datetime(2026, 7, 15, 10, 0, tzinfo=UTC)

    def __call__(self):
        self.now += timedelta(milliseconds=1)
        return self.now

    def advance(self, **time):
        self.now += timedelta(**time)


def make_site(folder, clock=None, **settings):
    """`site.now` is the Clock, unless another is given."""
    site = Site(Settings(**{"database_url": _url_of(str(folder)), **settings}), clock or Clock())
    _on_open(site)
    return site


def _url_of(folder):
    return f"sqlite:///{folder}/test.db"


def _on_open(site):
    """The `database_kind` fixture replaces this, to close the site, and `_url_of`."""


@cache
def _quick_hash():
    return bcrypt.hashpw(PASSWORD.encode(), bcrypt.gensalt(4)).decode()


def add_user(site, username, role="respondent", review_forms=()):
    """A new user with the password PASSWORD, as a signed-in actor."""
    with site.database.writing() as connection:
        user = users.create(connection, username, _quick_hash(), role, site.now())
        users.change(connection, user.id, review_forms=list(review_forms))
    return Actor(sign_in=SignIn(user.id, site.now()))


def publish(site, text):
    designing, publishing = Designing(site, OPERATOR), Publishing(site, OPERATOR)
    (design_id,) = designing.import_file("form.yaml", text.encode())
    if parse_form(text).id in site.catalog.forms:
        designing.settle_id(design_id, new_version=True)
    publishing.publish(design_id, publishing.review(design_id).token)


def setting(values):
    return [SetField(field=path, value=value) for path, value in values.items()]


def filled_draft(site, actor, form_id="contact", values=CONTACT, calls=()):
    draft_id = Drafting(site, actor).start(form_id, consent=True)
    Chat(site, actor).edit(draft_id, [*setting(values), *calls])
    Chat(site, actor).act(draft_id, "done")
    return draft_id


def confirm(site, actor, draft_id, reason=None):
    revision = Drafting(site, actor).view(draft_id).stored.draft.revision
    return Chat(site, actor).confirm(draft_id, revision, reason)


def save_record(site, actor=None, form_id="contact", values=CONTACT, calls=()):
    """A record made through the real engine."""
    actor = actor or Actor()
    draft_id = filled_draft(site, actor, form_id, values, calls)
    turn = confirm(site, actor, draft_id)
    assert turn.draft.stage == "saved", turn.reply
    return Drafting(site, actor).view(draft_id).record


def edit_record(site, admin, reference, values, reason="A typing mistake"):
    draft_id = Drafting(site, admin).edit_record(reference, by_staff=True)
    Chat(site, admin).edit(draft_id, setting(values))
    return confirm(site, admin, draft_id, reason)
