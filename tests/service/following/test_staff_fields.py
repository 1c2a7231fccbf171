"""Reviewers fill in staff fields, and find them wherever a record's other answers go."""

import io
import json

import pytest

from formtalk.drafts.staff_answers import Marked
from formtalk.errors import BadInput, NotAllowed, NotSaved, Stale
from formtalk.service.access import OPERATOR, Actor
from formtalk.service.capture.chat import Chat
from formtalk.service.capture.drafting import Drafting
from formtalk.service.copies.printing import Printing
from formtalk.service.delivery.sending import Sender
from formtalk.service.desk.browsing import Browsing
from formtalk.service.desk.exporting import Exporting
from formtalk.service.desk.importing import Importing
from formtalk.service.desk.record_details import Inspecting
from formtalk.service.desk.restoring_and_erasing import Keeping
from formtalk.service.desk.reviewing import Reviewing
from formtalk.service.following.staff_fields import StaffFields
from formtalk.service.operations.backup import Backups
from formtalk.store.desk.browsing import Selection
from formtalk.store.tables import metadata
from tests.support.calling import Program, refusal
from tests.support.following import ASKED, DEFAULTS, REPAIRS, STAFF, WHOLE, fill, held, repair, with_form, worked
from tests.support.inviting import MAIL, rows_of
from tests.support.printing import text_of
from tests.support.sites import add_user, confirm, edit_record, make_site, setting

ALL = Selection("repairs")


def close(site, *references, status="approved"):
    Reviewing(site, OPERATOR).decide({one: held(site, one).version for one in references}, status)


def test_filling_makes_one_version_in_the_reviewers_name_and_keeps_the_status(site, gnu):
    reference = repair(site)
    assert [fill(site, reference, actor=gnu) for _ in range(2)] == [2, 2]
    dossier = Inspecting(site, gnu).open(reference)
    assert (dossier.record.values, dossier.record.status) == (WHOLE, "submitted")
    assert dossier.current.version.author == "gnu"
    fill(site, reference, {"zebra_hours": None})
    assert held(site, reference).values.keys() == WHOLE.keys() - {"zebra_hours", "zebra_cost"}


@pytest.mark.parametrize(
    "wrong",
    [
        {"zebra_hours": 0},
        {"problem": "Mine"},
        {"zebra_cost": 1},
        {"zebra_part": "Valve"},
        {"zebra_hours": Marked(mark="unknown")},
    ],
)
@pytest.mark.sqlite
def test_one_wrong_value_saves_nothing(site, wrong):
    with pytest.raises(NotSaved) as refused:
        fill(site, reference := repair(site), {"zebra_note": "Fine", **wrong})
    assert [path for path, _ in refused.value.problems] == list(wrong) and held(site, reference).version == 1


def test_a_colleagues_save_or_the_bin_is_not_written_over(site, gnu):
    reference = worked(site)
    with pytest.raises(Stale):
        StaffFields(site, gnu).fill(reference, 1, {"zebra_note": "Late"})
    Keeping(site, OPERATOR).move_to_bin([reference])
    with pytest.raises(NotAllowed):
        fill(site, reference, {"zebra_note": "Late"})
    assert held(site, reference).values == WHOLE


@pytest.mark.parametrize("status", ["approved", "rejected"])
def test_closing_needs_the_required_ones_that_apply_and_they_then_stay(site, status):
    done, reference = worked(site), repair(site)
    with pytest.raises(BadInput, match=f"Fill in “Zebra outcome” before closing {reference}"):
        close(site, done, reference, status=status)
    assert held(site, done).status == "submitted"
    fill(site, reference, {"zebra_outcome": "Okapi replaced"})
    with pytest.raises(BadInput, match="Zebra part"):
        close(site, reference, status=status)
    fill(site, reference, {"zebra_part": "Valve"})
    close(site, done, reference, status=status)
    with pytest.raises(NotSaved, match="Reopen it first"):
        fill(site, reference, {"zebra_part": None})
    assert fill(site, reference, {"zebra_note": "Afterwards"}) == 4 and held(site, reference).status == status


def test_a_staff_field_added_later_is_filled_in_on_earlier_records_and_its_alert_goes_out(site, tmp_path, mailbox):
    reference = repair(site)
    later = REPAIRS.replace("assign:", "  - {name: recall, type: boolean, staff: true}\nassign:")
    later += "alerts: [{to: safety@example.org, when: recall, include: [zebra_note]}]"
    site = with_form(site, tmp_path, later, **MAIL, smtp_port=mailbox.port)
    fill(site, reference, {"recall": True, "zebra_note": "Faulty batch"})
    Sender(site).send_due()
    assert mailbox.recipients == ["safety@example.org"] and "Faulty batch" in mailbox.mails[0].get_content()


def test_an_admins_correction_keeps_them(site):
    edit_record(site, OPERATOR, reference := worked(site), {"problem": "It drips"})
    assert held(site, reference).values == WHOLE | {"problem": "It drips"}


def test_the_desk_searches_them(site, gnu):
    worked(site), repair(site)
    found = [
        Browsing(site, gnu).table(Selection("repairs", words=words)).total
        for words in ("boiler rude", "東京", "fixing", "boiler")
    ]
    assert found == [1, 1, 1, 2]


def test_a_reviewers_program_reads_and_fills_them(site, gnu):
    api, path = Program(site, gnu), f"/records/{repair(site)}"
    assert [one["name"] for one in api.get("/forms/repairs").json()["fields"] if not one["staff"]] == list(ASKED)
    saved = api.patch(path, json={"version": 1, "values": api.get(path).json()["values"] | STAFF}).json()
    assert (saved["values"], saved["version"], saved["assignee"], saved["due"]) == (WHOLE, 2, "gnu", "2026-07-16")
    assert api.patch(path, json={"version": 2, "values": WHOLE}).json()["version"] == 2
    for version, values, status in [(1, STAFF, 409), (2, {"zebra_hours": 0}, 422), (2, {"problem": "x"}, 404)]:
        assert refusal(api.patch(path, json={"version": version, "values": values}))[0] == status
    mixed = api.patch(path, json={"version": 2, "values": {"zebra_hours": 5, "problem": "x"}})
    assert "a request of their own" in mixed.text and api.get(path).json()["values"] == WHOLE
    assert [len(api.get(f"/records?q=rude{more}").json()["items"]) for more in ("", "&form=repairs")] == [1, 1]


@pytest.mark.parametrize("ending", ["csv", "xlsx"])
def test_an_export_is_imported_whole_but_assigns_nobody(site, ending):
    worked(site), repair(site)
    importing, data = Importing(site, OPERATOR), Exporting(site, OPERATOR).download(ALL, ending)
    assert importing.save(importing.check("repairs", data, f"repairs.{ending}")) == 2
    made = [row.record for row in Browsing(site, OPERATOR).table(ALL).rows[:2]]
    assert sorted((one.values for one in made), key=len) == [ASKED | DEFAULTS, WHOLE]
    assert [(one.assignee, one.due_on) for one in made] == [(None, None)] * 2


def test_exports_have_the_assignee_and_an_import_corrects_a_staff_field(site):
    reference, exporting, importing = worked(site), Exporting(site, OPERATOR), Importing(site, OPERATOR)
    data = exporting.download(ALL, "csv")
    for row in (*rows_of(data), json.loads(exporting.download(ALL, "jsonl"))):
        assert (row["assignee"], row["due_on"]) == ("gnu", "2026-07-16")
    importing.save(importing.check("repairs", data.replace(b"rude", b"kind"), "a.csv", update=True), reason="Fairer")
    assert held(site, reference).values == WHOLE | {"zebra_note": "Okapi was kind 東京"}


def test_an_import_needs_no_column_for_a_required_one(site):
    importing = Importing(site, OPERATOR)
    assert importing.save(importing.check("repairs", b"problem,heating_off\nDamp,no\n", "a.csv")) == 1


def test_a_backup_holds_them_with_the_assignee_and_the_activity(site, ada, tmp_path):
    reference = worked(site, ada)
    Backups(site, OPERATOR).write(out := io.BytesIO())
    other = make_site(tmp_path, database_url="sqlite:///other.db", forms_dir=site.settings.forms_dir)
    Backups(other, OPERATOR).restore(io.BytesIO(out.getvalue()))
    before, after = (Inspecting(one, OPERATOR).open(reference) for one in (site, other))
    assert (after.record, after.comments) == (before.record, before.comments) and after.record.assignee == "gnu"
    assert Browsing(other, OPERATOR).table(Selection("repairs", words="rude")).total == 1


def test_erasing_leaves_no_staff_answer_in_any_table(site):
    def traces():
        with site.database.reading() as connection:
            return [
                one.name for one in metadata.sorted_tables if "rude" in repr(connection.execute(one.select()).all())
            ]

    reference, keeping = worked(site), Keeping(site, OPERATOR)
    assert traces() == ["records", "record_versions"]
    keeping.move_to_bin([reference])
    keeping.erase([reference])
    assert traces() == []


def test_no_change_by_staff_loses_the_language_or_the_consent_that_a_record_was_given_with(site, tmp_path):
    site, guest = with_form(site, tmp_path, REPAIRS + "consent: true"), Actor()
    draft_id = Drafting(site, guest).start("repairs", consent=True, language="es")
    Chat(site, guest).edit(draft_id, setting(ASKED))
    confirm(site, guest, draft_id)
    reference, importing = Drafting(site, guest).view(draft_id).record.reference, Importing(site, OPERATOR)
    row = f"id,version,problem\n{reference},2,The tap drips\n".encode()
    changes = (
        lambda: fill(site, reference),
        lambda: importing.save(importing.check("repairs", row, "in.csv", update=True), reason="Phoned"),
        lambda: edit_record(site, add_user(site, "root", "admin"), reference, {"problem": "The pipe bursts"}),
    )
    for version, change in enumerate(changes, 2):
        change()
        dossier = Inspecting(site, OPERATOR).open(reference)
        assert (dossier.record.version, dossier.language) == (version, "Spanish")
        assert "Consent given 15 Jul 2026" in text_of(Printing(site, OPERATOR).desk_copy(reference).content)
