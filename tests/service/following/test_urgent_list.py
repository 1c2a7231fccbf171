import pytest

from formtalk.service.access import OPERATOR, Actor
from formtalk.service.capture.chat import Chat
from formtalk.service.capture.drafting import Drafting
from formtalk.service.desk.browsing import Browsing
from formtalk.service.desk.restoring_and_erasing import Keeping
from formtalk.service.desk.urgent_drafts import UrgentDrafts
from tests.support.following import ASKED, REPAIRS, with_form
from tests.support.sites import add_user, confirm, setting

URGENT = """urgent:
  - {say: Leave now., phrases: [smell gas], to: duty@example.org}
  - {say: Turn it off., phrases: [sparks], to: duty@example.org}
  - {say: Find a bucket., phrases: [dripping]}
"""


@pytest.fixture
def site(site, tmp_path):
    return with_form(site, tmp_path, REPAIRS + URGENT)


def saying(site, actor, text):
    Chat(site, actor).say(draft_id := Drafting(site, actor).start("repairs"), text)
    return draft_id


def listed(site, actor):
    return [(one.draft_id, one.read_by) for one, _title in UrgentDrafts(site, actor).latest()]


def test_the_unread_come_first_and_only_a_new_notice_makes_one_unread_again(site, gnu, ada):
    older, newer = saying(site, Actor(), "I smell gas"), saying(site, ada, "I smell gas")
    saying(site, Actor(), "It is dripping")
    assert listed(site, gnu) == [(newer, None), (older, None)]
    for reader in (gnu, OPERATOR):
        UrgentDrafts(site, reader).open(newer)
    Chat(site, ada).say(newer, "I still smell gas")
    assert listed(site, gnu) == [(older, None), (newer, "gnu")]
    assert [(one.urgent, one.urgent_unread) for one in Browsing(site, gnu).forms()] == [(2, 1)]
    Chat(site, ada).say(newer, "Now there are sparks")
    assert listed(site, gnu) == [(newer, None), (older, None)]
    assert listed(site, add_user(site, "otto", "reviewer", ["other"])) == []


def test_one_stays_listed_when_it_is_saved_and_goes_with_its_record(site, gnu, ada):
    draft_id = saying(site, ada, "I smell gas")
    UrgentDrafts(site, gnu).open(draft_id)
    Chat(site, ada).edit(draft_id, setting(ASKED))
    confirm(site, ada, draft_id)
    ((one, title),) = UrgentDrafts(site, gnu).latest()
    assert (one.stage, one.username, one.read_by, title) == ("saved", "ada", "gnu", "Repairs")
    Keeping(site, OPERATOR).move_to_bin([one.reference])
    assert listed(site, gnu) == []
