import pytest
from sqlalchemy import select

from formtalk.errors import Stale
from formtalk.service.access import OPERATOR, Actor
from formtalk.service.building.publishing import Publishing
from formtalk.service.capture.chat import Chat
from formtalk.service.capture.drafting import Drafting
from formtalk.service.capture.own_records import OwnRecords
from formtalk.service.capture.requests import Opened, Reply, Requests
from formtalk.store.desk import records
from formtalk.store.tables import audit_log
from tests.support.sites import add_user, filled_draft, save_record

MOVED = "Please update my records with my new address, 4 Mill Lane"


@pytest.fixture
def ann(site):
    return add_user(site, "ann")


def task(site, actor, title):
    return save_record(site, actor, "task_log", {"title": title, "priority": "Low", "status": "To do"})


def view(site, actor, opened):
    Chat(site, actor).answer(opened.draft_id)
    return Drafting(site, actor).view(opened.draft_id)


def test_a_request_starts_its_form_with_what_was_said(site, ann):
    opened = Requests(site, ann).handle("Log task: review the PR for auth")
    assert view(site, ann, opened).sheet.values == {"title": "review the PR for auth"}


def test_recalling_a_record_and_saving_updates_it_and_makes_no_copy(site, ann):
    task(site, ann, "Water the plants")
    record = task(site, ann, "review the PR for auth")
    opened = Requests(site, ann).handle("Edit the PR review task")
    for text in ("make the priority high", "save"):
        Chat(site, ann).say(opened.draft_id, text)
    newest, _ = [one.record for one in OwnRecords(site, ann).mine()]
    assert (newest.reference, newest.version, newest.values["priority"]) == (record.reference, 2, "High")


def test_several_matches_are_asked_about(site, ann):
    older = task(site, ann, "Review the PR for auth")
    task(site, ann, "Review the PR for billing")
    reply = Requests(site, ann).handle("Edit the PR review task")
    assert len(reply.options) == 2
    assert view(site, ann, Requests(site, ann).handle("the auth one", offered=reply.options)).record == older


def test_people_find_only_records_that_they_may_edit(site, ann):
    task(site, add_user(site, "bo"), "Review the PR for auth")
    approved = task(site, ann, "Review the PR for billing")
    with site.database.writing() as connection:
        records.set_status(connection, [approved.id], "approved", site.now())
    assert Requests(site, ann).handle("Edit the PR review task").options == ()
    assert Requests(site, Actor()).handle("Edit the PR review task") == Reply("You need to sign in for that.")


def test_an_open_draft_locks_the_intent_and_an_explicit_request_parks_it(site, ann):
    parked = filled_draft(site, ann)
    assert Requests(site, ann).handle("I have a question about my expense claim", parked) is None
    opened = Requests(site, ann).handle("switch to the expense claim form", parked)
    drafts = Drafting(site, ann).open_drafts()
    assert [one.id for one in drafts] == [opened.draft_id, parked]
    assert len({one.conversation_id for one in drafts}) == 1


@pytest.mark.parametrize(
    "withhold", [lambda it: it.set_listed("task_log", False), lambda it: it.set_closed("task_log", True)]
)
def test_a_form_that_is_not_listed_is_not_started_by_name_but_its_records_are_recalled(site, ann, withhold):
    record = task(site, ann, "review the PR for auth")
    withhold(Publishing(site, OPERATOR))
    assert Requests(site, ann).handle("Log task: water the plants") is None
    assert view(site, ann, Requests(site, ann).handle("Edit the PR review task")).record == record


def test_an_admin_who_recalls_someone_elses_record_is_logged_as_viewing_it(site, ann):
    record, admin = task(site, ann, "review the PR for auth"), add_user(site, "ada", "admin")
    for actor in (ann, admin):
        Requests(site, actor).handle("Edit the PR review task")
    with site.database.reading() as connection:
        views = connection.execute(select(audit_log).filter_by(action="record_viewed")).all()
    assert [(one.actor, one.subject) for one in views] == [("ada", record.reference)]


def at_question(site, actor, form_id, *said):
    draft_id = Drafting(site, actor).start(form_id)
    for text in said:
        Chat(site, actor).say(draft_id, text)
    return draft_id


def labels(reply):
    return [one.label for one in reply.options]


def test_a_request_that_comes_to_nothing_is_the_answer_where_a_sentence_is_wanted(site, ann):
    guest = Actor()
    contact = at_question(site, guest, "contact", "Ada Lovelace", "ada@example.org", "skip")
    for text in (MOVED, "Log task: call me back"):
        assert Requests(site, guest).handle(text, contact) is None
    assert Requests(site, ann).handle("Update the customer records", at_question(site, ann, "task_log")) is None


def test_a_request_that_comes_to_nothing_reaches_a_story_field_that_was_not_yet_asked_for(site):
    guest = Actor()
    requests, draft_id = Requests(site, guest), at_question(site, guest, "contact")
    if stayed := requests.handle(MOVED, draft_id):
        assert view(site, guest, stayed).messages[-1].text == f"Shall I put “{MOVED}” for the message?"
        Chat(site, guest).say(draft_id, "yes")
    else:
        Chat(site, guest).say(draft_id, MOVED)
    assert Drafting(site, guest).view(draft_id).sheet.values["message"] == MOVED


def test_a_word_of_a_records_name_that_is_also_in_another_forms_title_still_finds_it(site, ann):
    record, requests = task(site, ann, "Write the quarterly report"), Requests(site, ann)
    asked = requests.handle("mark the quarterly report as done")
    assert view(site, ann, requests.handle("1", offered=asked.options)).record == record


def test_a_request_that_comes_to_nothing_elsewhere_says_why_and_asks_again(site, ann):
    draft_id = at_question(site, ann, "task_log", "Oil the gate")
    after = view(site, ann, Requests(site, ann).handle("Edit the audit task", draft_id))
    assert after.sheet.values == {"title": "Oil the gate"}
    assert [one.text for one in after.messages[-2:]] == [
        "Edit the audit task",
        "I found no record like “audit” that you can edit.\n\nIs its priority low, medium or high?",
    ]


def test_a_yes_meant_for_an_earlier_offer_takes_no_later_one(site, ann):
    requests, draft_id = Requests(site, ann), at_question(site, ann, "task_log")
    asked = requests.handle("Submit expense claim", draft_id)
    requests.handle("switch to the holiday form", draft_id)
    with pytest.raises(Stale):
        requests.handle("1", draft_id, asked.options)


@pytest.mark.parametrize("reply", ["yes", "1", "my answer"])
def test_words_that_may_be_the_answer_or_a_request_are_asked_about_and_outlive_a_reload(site, ann, reply):
    draft_id = at_question(site, ann, "task_log")
    asked = Requests(site, ann).handle("Submit expense claim", draft_id)
    assert labels(asked) == ["Yes, it's my answer", "No, switch to Expense claim"]
    assert Requests(site, ann).ways_out(draft_id) == asked
    after = view(site, ann, Requests(site, ann).handle(reply, draft_id, asked.options))
    assert after.sheet.values == {"title": "Submit expense claim"}
    assert [one.text for one in after.messages if one.role == "person"] == ["Submit expense claim"]


@pytest.mark.parametrize("reply", ["no", "2", "no, switch", "the expense claim"])
def test_leaving_for_another_form_settles_the_question(site, ann, reply):
    requests, draft_id = Requests(site, ann), at_question(site, ann, "task_log")
    asked = requests.handle("Submit expense claim", draft_id)
    assert requests.handle(reply, draft_id, asked.options).form_id == "expense_claim"
    assert requests.ways_out(draft_id) is None
    assert Drafting(site, ann).view(draft_id).sheet.values == {}


def test_a_switch_to_a_form_that_is_not_there_is_not_taken_for_an_answer(site, ann):
    after = view(site, ann, Requests(site, ann).send("switch to the holiday form", at_question(site, ann, "task_log")))
    assert after.messages[-1].text.startswith("I found no form by that name.\n\nShall I put “switch to the holiday")
    assert after.sheet.values == {}


@pytest.mark.parametrize("text", ["switch to the expense claim", "Log task: oil the gate"])
def test_what_has_one_reading_is_not_asked_about(site, ann, text):
    assert isinstance(Requests(site, ann).handle(text, at_question(site, ann, "task_log")), Opened)


def test_a_recall_passes_its_change_on_and_saves_nothing(site, ann):
    record = task(site, ann, "Write the quarterly report")
    after = view(site, ann, Requests(site, ann).handle("mark the quarterly report task as done"))
    assert (after.record, after.sheet.values["status"], after.stored.draft.stage) == (record, "Done", "reviewing")


@pytest.mark.parametrize("from_a_draft", [False, True])
def test_a_recall_keeps_its_change_while_the_record_is_chosen(site, ann, from_a_draft):
    record = task(site, ann, "Write the quarterly report")
    task(site, ann, "Print the quarterly report")
    requests, within = Requests(site, ann), at_question(site, ann, "task_log") if from_a_draft else None
    asked = requests.handle("mark the quarterly report task as done", within)
    after = view(site, ann, requests.handle("the write one", within, asked.options))
    assert (after.record, after.sheet.values["status"]) == (record, "Done")


def test_a_change_to_what_the_open_draft_holds_stays_there(site, ann):
    task(site, ann, "Write the quarterly report")
    draft_id = at_question(site, ann, "task_log", "Print the quarterly report")
    assert Requests(site, ann).handle("mark the quarterly report task as done", draft_id) is None
