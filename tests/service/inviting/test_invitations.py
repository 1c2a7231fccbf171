"""An invitation's link, from the list to the one record that it makes, and to its erasure."""

import io
from concurrent.futures import ThreadPoolExecutor
from datetime import date

import pytest
from sqlalchemy import select

from formtalk.errors import BadInput, NotFound, SignInNeeded, Stale
from formtalk.service.access import OPERATOR, Actor
from formtalk.service.building.publishing import Publishing
from formtalk.service.capture.chat import Chat
from formtalk.service.capture.drafting import Drafting
from formtalk.service.delivery.sending import Sender
from formtalk.service.desk.restoring_and_erasing import Keeping
from formtalk.service.inviting.following_up import FollowingUp
from formtalk.service.inviting.invited import Invited
from formtalk.service.inviting.inviting import Inviting
from formtalk.service.operations.backup import Backups
from formtalk.service.people.audit_log import AuditLog
from formtalk.store.tables import metadata, records
from tests.support.inviting import PEOPLE, VISIT, finish, invite, key_in, opened, rows_of, start, with_forms
from tests.support.sites import confirm, make_site, setting


def progress(site, list_id):
    return [one.progress for one in FollowingUp(site, OPERATOR).roll(list_id).people]


def everything(site):
    with site.database.reading() as connection:
        return repr([list(map(list, connection.execute(select(table)))) for table in metadata.tables.values()])


def seen(site, key, **options):
    actor, draft_id = opened(site, key, **options)
    return Drafting(site, actor).view(draft_id)


def test_a_link_opens_its_persons_draft_of_a_form_that_guests_cannot_open(site):
    _, (ada, bo) = invite(site)
    with pytest.raises(SignInNeeded):
        Drafting(site, Actor(keys=frozenset({ada}))).start("visit")
    view = seen(site, ada)
    assert view.sheet.values == {"name": "Ada Lovelace", "day": "2026-07-14"}
    assert {entry.evidence.source for entry in view.stored.draft.answers.entries.values()} == {"invitation"}
    assert "From your invitation:\n• Name: Ada Lovelace\n• Day: 14 July 2026" in view.messages[0].text
    assert "De su invitación:" in seen(site, bo).messages[0].text
    with pytest.raises(NotFound):
        Drafting(site, Actor(keys=frozenset({bo}))).view(view.stored.id)


def test_a_scanners_visit_is_no_start_and_leaves_the_person_their_own_language(site):
    list_id, (ada, _) = invite(site)
    scanner, draft_id = opened(site, ada, language="de")
    assert opened(site, ada, language="fr")[1] == draft_id
    assert Drafting(site, scanner).view(draft_id).stored.language == "fr"
    Chat(site, scanner).choose_language(draft_id, "es")
    assert progress(site, list_id) == ["invited", "invited"]
    start(site, ada)
    assert progress(site, list_id) == ["started", "invited"]


def test_every_device_gets_the_same_draft_and_there_is_one_record(site):
    list_id, (ada, _) = invite(site)
    with ThreadPoolExecutor(4) as pool:
        devices = list(pool.map(lambda _: opened(site, ada), range(4)))
    assert len({draft_id for _, draft_id in devices}) == 1
    (phone, draft_id), (laptop, _) = devices[:2]
    Chat(site, phone).edit(draft_id, setting({"verdict": "Fine"}))
    assert seen(site, ada).sheet.values["verdict"] == "Fine"
    confirm(site, laptop, draft_id)
    with pytest.raises(NotFound):
        confirm(site, phone, draft_id)
    with pytest.raises(NotFound, match="have been saved"):
        opened(site, ada)
    with site.database.reading() as connection:
        assert len(connection.execute(select(records)).all()) == 1
    assert progress(site, list_id) == ["finished", "invited"]


def test_a_link_outlives_a_cancelled_draft_and_one_that_expired_unused(site):
    _, (ada, bo) = invite(site)
    actor, draft_id = start(site, ada)
    Chat(site, actor).cancel(draft_id)
    assert seen(site, ada).sheet.values == {"name": "Ada Lovelace", "day": "2026-07-14"}
    first = opened(site, bo)[1]
    site.now.advance(days=8)
    site.housekeeping.run_if_due()
    assert opened(site, bo)[1] != first
    finish(site, bo)


def test_a_link_expires_at_the_end_of_its_last_day_until_that_is_moved(site):
    list_id, (ada, _) = invite(site, last_day=date(2026, 7, 16))
    site.now.advance(days=1)
    actor, draft_id = start(site, ada)
    site.now.advance(days=1, hours=3)
    with pytest.raises(NotFound, match="expired"):
        opened(site, ada)
    with pytest.raises(NotFound):
        Chat(site, actor).say(draft_id, "done")
    with pytest.raises(BadInput, match="between today"):
        FollowingUp(site, OPERATOR).set_last_day(list_id, date(2026, 7, 1))
    FollowingUp(site, OPERATOR).set_last_day(list_id, date(2026, 8, 1))
    assert seen(site, ada).sheet.values["verdict"] == "Fine"


def test_no_key_is_stored_and_a_changed_one_opens_nothing(site, mailbox):
    _, (ada, bo) = invite(site, send=True)
    Sender(site).send_due()
    start(site, ada)
    assert ada not in everything(site) and bo not in everything(site)
    stop = key_in(next(mail.get_content() for mail in mailbox.mails if ada in mail.get_content()), "stop")
    for wrong in (ada[:-1], ada[:16] + bo[16:], stop, "", "é\0" * 24):
        with pytest.raises(NotFound, match="isn't complete"):
            opened(site, wrong)


def test_a_notice_is_agreed_to_once_and_before_any_draft(site, tmp_path):
    with_forms(tmp_path, VISIT + "consent: true\nnotice: We keep this.\n")
    _, (ada, _) = invite(site)
    with pytest.raises(BadInput, match="agreement"):
        opened(site, ada)
    assert Invited(site, Actor()).look(ada).draft_id is None
    opened(site, ada, consent=True)
    assert seen(site, ada).stored.consented_at


def test_a_closed_form_lets_only_those_who_have_started_finish(site):
    _, (ada, bo) = invite(site)
    start(site, ada)
    opened(site, bo)
    Publishing(site, OPERATOR).set_closed("visit", True)
    finish(site, ada)
    with pytest.raises(NotFound, match="closed"):
        opened(site, bo)


def test_known_answers_follow_a_renaming_and_one_that_no_longer_fits_is_asked(site, tmp_path):
    _, (ada,) = invite(site, "name,people,day\nAda Lovelace,12,2026-07-01\n")
    opened(site, ada)
    with_forms(tmp_path, VISIT.replace("max: 20", "max: 9").replace("name: day,", "name: visited_on, was: [day],"))
    view = seen(site, ada)
    assert view.sheet.values == {"name": "Ada Lovelace", "visited_on": "2026-07-01"}
    assert view.stored.draft.answers.entries.keys() == {"name", "visited_on"}


def test_the_same_list_again_invites_only_who_is_new_and_who_has_finished_only_if_asked(site):
    _, (ada, bo) = invite(site)
    finish(site, ada)
    more = PEOPLE + "Cy Young,cy@example.org,,,\nCy Young,CY@example.org,,,\nDi Young,cy@example.org,,,\n"
    notes = Inviting(site, OPERATOR).check("visit", more.encode(), "more.csv").file.notes
    assert notes[-3] == "Finished already, so they are not asked again: row 2."
    assert "keep the link that they have: row 3 and 5." in notes[-2] and "other details: row 4 and 6." in notes[-1]
    list_id, keys = invite(site, more)
    assert keys[0] == ada and keys[1] == bo and keys[2] == keys[3] != keys[4]
    assert len(progress(site, list_id)) == 2
    list_id, fresh = invite(site, more, again=True)
    assert fresh[0] != ada and fresh[1:] == keys[1:] and len(progress(site, list_id)) == 1
    assert invite(site, more) == (None, fresh)


def test_downloaded_links_are_the_same_rows_and_safe_in_a_spreadsheet(site):
    list_id, keys = invite(site)
    data = FollowingUp(site, OPERATOR).links_csv(list_id)
    link = f"https://forms.example.org/?invite={keys[0]}"
    ada = {"Name": "Ada Lovelace", "Email": "ada@example.org", "Day": "14/07/2026", "Language": "", "Badge": "'=1+1"}
    assert rows_of(data)[0] == ada | {"link": link}
    assert invite(site, data.decode()) == (None, keys)
    finish(site, keys[0])
    rest = FollowingUp(site, OPERATOR).links_csv(list_id, only_unfinished=True)
    assert [row["Name"] for row in rows_of(rest)] == ["Bo Peep"]


def test_a_checked_list_is_used_once_and_not_under_a_changed_form(site, tmp_path):
    inviting = Inviting(site, OPERATOR)
    first, second = (inviting.check("visit", b"name\nAda Lovelace\n", "one.csv") for _ in range(2))
    inviting.invite(first)
    with pytest.raises(Stale, match="already"):
        inviting.invite(first)
    with_forms(tmp_path, VISIT + "intro: Hello\n")
    with pytest.raises(Stale, match="changed"):
        inviting.invite(second)


def test_withdrawing_leaves_nothing_of_the_person_and_spares_one_who_finished(site, mailbox):
    list_id, (ada, bo) = invite(site, send=True)
    actor, draft_id = start(site, ada)
    finish(site, bo)
    following = FollowingUp(site, OPERATOR)
    first, second = following.roll(list_id).people
    following.withdraw(first.id)
    with pytest.raises(Stale, match="erase their record"):
        following.withdraw(second.id)
    with pytest.raises(NotFound, match="withdrawn"):
        opened(site, ada)
    with pytest.raises(NotFound):
        Chat(site, actor).say(draft_id, "done")
    assert "Lovelace" not in everything(site) and "ada@" not in everything(site)
    following.delete(list_id)
    assert "Bo Peep" in everything(site) and "bo@" not in everything(site)
    assert following.lists() == [] and Sender(site).send_due() == (0, 0)


def test_erasing_a_record_erases_its_invitation_and_its_logged_and_queued_mails(site, mailbox):
    list_id, (ada, _) = invite(site, send=True)
    Sender(site).send_due()
    FollowingUp(site, OPERATOR).remind(list_id)
    finish(site, ada)
    reference = FollowingUp(site, OPERATOR).roll(list_id).people[0].reference
    Keeping(site, OPERATOR).move_to_bin([reference])
    assert progress(site, list_id) == ["finished", "invited"]
    Keeping(site, OPERATOR).erase([reference])
    assert "Lovelace" not in everything(site) and "ada@" not in everything(site) and "bo@" in everything(site)
    with pytest.raises(NotFound, match="withdrawn"):
        opened(site, ada)


def test_erasing_a_record_erases_the_same_row_of_a_list_that_lapsed_but_not_of_a_later_one(site):
    first, (ada, _) = invite(site)
    start(site, ada)
    site.now.advance(days=40)
    second, (ada, _) = invite(site)
    finish(site, ada)
    third, _ = invite(site, again=True)
    following = FollowingUp(site, OPERATOR)
    reference = following.roll(second).people[0].reference
    Keeping(site, OPERATOR).move_to_bin([reference])
    Keeping(site, OPERATOR).erase([reference])
    left = [[one.address for one in following.roll(number).people] for number in (first, second, third)]
    assert left == [["bo@example.org"], ["bo@example.org"], ["ada@example.org"]]
    following.delete(third)
    assert "Lovelace" not in everything(site)


def test_withdrawing_and_deleting_leave_no_trace_in_the_files_of_the_database(site, tmp_path):
    def on_disk():
        return b"".join(file.read_bytes() for file in tmp_path.glob("test.db*"))

    list_id, (ada, _) = invite(site)
    start(site, ada)
    following = FollowingUp(site, OPERATOR)
    assert following.withdraw(following.roll(list_id).people[0].id)
    assert b"Lovelace" not in on_disk() and (b"Peep" in on_disk()) == site.database.is_sqlite
    assert following.delete(list_id)
    assert b"Peep" not in on_disk()


def test_a_backup_brings_back_the_links_and_the_mail_that_was_waiting(site, mailbox, tmp_path):
    list_id, (ada, bo) = invite(site, send=True)
    start(site, ada)
    Backups(site, OPERATOR).write(file := io.BytesIO())
    (tmp_path / "other").mkdir()
    other = make_site(tmp_path / "other", site.now, **site.settings.model_dump(exclude={"database_url"}))
    Backups(other, OPERATOR).restore(io.BytesIO(file.getvalue()))
    assert progress(other, list_id) == ["started", "invited"]
    assert seen(other, ada).sheet.values["verdict"] == "Fine"
    assert Sender(other).send_due() == (2, 0)
    assert {key_in(mail.get_content()) for mail in mailbox.mails} == {ada, bo}


def test_the_audit_log_tells_what_was_done_and_names_nobody(site, mailbox):
    list_id, _ = invite(site, send=True)
    following = FollowingUp(site, OPERATOR)
    following.links_csv(list_id)
    following.withdraw(following.roll(list_id).people[0].id)
    log = AuditLog(site, OPERATOR).page()
    assert [(one.action, log.subject(one), one.detail) for one in log.entries[::-1]] == [
        ("invitations_made", "Site visit", "list 1, 2 links until 2026-08-14"),
        ("invitations_mailed", "Site visit", "list 1, 2 by mail"),
        ("invitation_links_downloaded", "Site visit", "list 1, 2 of them"),
        ("invitation_withdrawn", "Site visit", "list 1, row 2"),
    ]


def test_a_column_for_a_staff_field_fills_in_nothing_and_the_person_never_sees_it(site, tmp_path):
    form = "id: graded\ntitle: Graded\nfields: [{name: verdict, required: true}, {name: grade, staff: true}]"
    site = make_site(tmp_path, forms_dir=with_forms(tmp_path, form))
    people = "email,grade\nada@example.org,xanthok\n"
    notes = Inviting(site, OPERATOR).check("graded", people.encode(), "people.csv").file.notes
    assert notes == ["Columns that fill in no field: “grade”."]
    _, (key,) = invite(site, people, "graded")
    actor, draft_id = opened(site, key)
    view = Drafting(site, actor).view(draft_id)
    assert not view.stored.draft.answers.entries and "xanthok" not in repr(view)
