"""What each release stored still opens whole, and what it offered is still there."""

import gzip
import json
from pathlib import Path

import pytest

from formtalk.forms.loading import parse_form
from formtalk.service.access import OPERATOR, Actor
from formtalk.service.capture.attachments import Attachments
from formtalk.service.capture.chat import Chat
from formtalk.service.capture.drafting import Drafting
from formtalk.service.copies.printing import Printing
from formtalk.service.delivery.webhooks import Webhooks
from formtalk.service.following.assigning import Assigning
from formtalk.service.operations.backup import Backups
from formtalk.service.people.accounts import Accounts
from formtalk.service.people.tokens import Tokens
from formtalk.store.desk import comments, records
from tests.released.freeze import PDF, exported
from tests.released.surface import public_surface
from tests.support.following import fill, held
from tests.support.inviting import invite, opened
from tests.support.printing import text_of
from tests.support.sites import PASSWORD, confirm, make_site, publish

pytestmark = pytest.mark.parametrize(
    "release", sorted(file.parent for file in Path(__file__).parent.glob("*/contents.json")), ids=lambda one: one.name
)


def holds(now, then):
    """Later releases may add keys."""
    if isinstance(then, dict):
        return all(key in now and holds(now[key], value) for key, value in then.items())
    return len(now) == len(then) and all(map(holds, now, then)) if isinstance(then, list) else now == then


def assert_whole(site, release):
    contents = json.loads((release / "contents.json").read_text())
    assert holds(exported(site), contents["records"])
    assert site.catalog.form("site_visit") == parse_form((release / "form.yaml").read_text())
    with site.database.reading() as connection:
        (record,) = records.newest(connection, 5, "zurich")
        assert [query.text for query in comments.open_queries(connection, record.id)] == ["Which depot?"]
    admin = Actor(sign_in=Accounts(site, Actor()).sign_in("admin", PASSWORD))
    assert Attachments(site, admin).open(record.values["photo"]).content == PDF
    assert Tokens(site, OPERATOR).bearer_of(contents["token"])
    assert Webhooks(site, admin).overview().webhooks[1].url == "https://receiver.invalid/formtalk"
    Chat(site, admin).say(contents["draft"], "Day: 3 July 2026\nPhone: +44 20 7946 0958")
    confirm(site, admin, contents["draft"])
    assert Drafting(site, admin).view(contents["draft"]).record.values["site"] == "North yard"


def assert_can_be_followed_up(site, release):
    with site.database.reading() as connection:
        (before,) = records.newest(connection, 5, "zurich")
    publish(site, (release / "form.yaml").read_text() + "  - {name: outcome, staff: true, required: true}\n")
    fill(site, before.reference, {"outcome": "Mended"})
    Assigning(site, OPERATOR).assign([before.reference], assignee="admin")
    after = held(site, before.reference)
    assert (after.values, after.assignee) == (before.values | {"outcome": "Mended"}, "admin")
    filed = text_of(Printing(site, OPERATOR).desk_copy(before.reference).content)
    assert before.values["site"] in filed and "Outcome Mended" in filed
    _, (key,) = invite(site, "site\nSouth yard\n", "site_visit")
    guest, draft_id = opened(site, key)
    assert Drafting(site, guest).view(draft_id).sheet.values["site"] == "South yard"


def test_its_database_opens_whole(release, tmp_path):
    (tmp_path / "test.db").write_bytes(gzip.decompress((release / "sqlite.gz").read_bytes()))
    assert_whole(site := make_site(tmp_path), release)
    assert_can_be_followed_up(site, release)


@pytest.mark.parametrize("database_kind", ["sqlite", "postgresql"], indirect=True)
def test_its_backup_restores_whole(release, site):
    with (release / "backup.gz").open("rb") as backup:
        Backups(site, OPERATOR).restore(backup)
    assert_whole(site, release)
    assert_can_be_followed_up(site, release)


def test_its_names_commands_and_routes_are_all_still_there(release, site):
    assert set((release / "surface.txt").read_text().splitlines()) - public_surface(site) == set()
