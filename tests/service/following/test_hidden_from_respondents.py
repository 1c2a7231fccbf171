"""At no door is a respondent shown a staff field, asked for one or able to set one."""

import io
import json

import anyio
import pytest
from mcp import Client
from pydantic import BaseModel, Field

from formtalk import Conversation, records_frame
from formtalk.api.mcp_server import make_server
from formtalk.cli.terminal import Terminal
from formtalk.errors import BadInput
from formtalk.service.access import OPERATOR, Actor
from formtalk.service.building.designing import Designing
from formtalk.service.building.previewing import Previewing
from formtalk.service.capture.chat import Chat
from formtalk.service.capture.drafting import Drafting
from formtalk.service.capture.own_records import OwnRecords
from formtalk.service.capture.replay import Case, run_case
from formtalk.service.capture.requests import Requests, SearchRecords
from formtalk.service.capture.uploads.documents import Documents
from formtalk.service.copies.mailing import Mailing
from formtalk.service.copies.printing import Printing
from formtalk.service.delivery.sending import Sender
from formtalk.service.desk.browsing import Browsing
from formtalk.service.desk.reviewing import Reviewing
from formtalk.store.desk.browsing import Selection
from tests.support.calling import Program, refusal, set_calls, token_for
from tests.support.following import ASKED, DEFAULTS, REPAIRS, WHOLE, fill, held, leaks, repair, with_form, worked
from tests.support.inviting import invite, key_in, opened
from tests.support.model_server import ModelServer, calls, set_field
from tests.support.papers import pdf
from tests.support.printing import text_of
from tests.support.sites import add_user, confirm, filled_draft, setting

SAID = ["The boiler leaks", "yes", "help", "show my answers", "save"]
TRIED = {"zebra_outcome": "Okapi replaced"}


def seen(site, actor, draft_id):
    """All that a page is given to draw a draft or its receipt from."""
    view = Drafting(site, actor).view(draft_id)
    base = view.base and (view.base.form, view.base.answers)
    return view.sheet.form, view.stored.draft, view.stored.conflicts, view.messages, view.record, base


def only_record(site):
    (row,) = Browsing(site, OPERATOR).table(Selection("repairs")).rows
    return row.record


def test_the_search_for_leaks_finds_what_a_reviewer_sees(site):
    assert leaks(held(site, worked(site))) and leaks(site.catalog.form("repairs"))


def test_a_chat_saves_without_a_required_staff_field_and_its_receipt_has_none(site):
    guest = Actor()
    draft_id = Drafting(site, guest).start("repairs")
    for text in SAID:
        Chat(site, guest).say(draft_id, text)
    assert only_record(site).values == ASKED | DEFAULTS
    fill(site, only_record(site).reference)
    assert not leaks(seen(site, guest, draft_id), Drafting(site, guest).forms(), Drafting(site, guest).form("repairs"))


def test_neither_words_nor_a_widget_set_one(site, ada):
    draft_id = filled_draft(site, ada, "repairs", ASKED)
    Chat(site, ada).say(draft_id, "Zebra outcome: Okapi replaced")
    assert not Chat(site, ada).edit(draft_id, setting(TRIED)).changes
    confirm(site, ada, draft_id)
    assert only_record(site).values == ASKED | DEFAULTS


@pytest.mark.sqlite
def test_the_terminal(site, ada, capsys):
    Terminal(site, ada, io.StringIO("\n".join(SAID))).run("repairs")
    printed = capsys.readouterr().out
    assert only_record(site).reference in printed and not leaks(printed)


@pytest.mark.sqlite
@pytest.mark.parametrize("stored", [False, True])
def test_the_library(site, tmp_path, stored):
    chat = Conversation(tmp_path / "forms/repairs.yaml", database=site.settings.database_url if stored else None)
    with pytest.raises(BadInput, match="The fields are problem and heating_off"):
        chat.set(TRIED)
    assert not leaks(chat.reply, [chat.say(text) for text in SAID]) and chat.result == ASKED
    if stored:
        frame = records_frame("repairs", database=site.settings.database_url)
        assert frame.loc[0, ["zebra_stage", "assignee"]].tolist() == ["Okapi triage", "gnu"]


class Repair(BaseModel):
    problem: str
    zebra_note: str | None = Field(None, json_schema_extra={"formtalk": {"staff": True}})


@pytest.mark.sqlite
@pytest.mark.parametrize("stored", [False, True])
def test_a_class_as_the_form(site, stored):
    chat = Conversation(Repair, database=site.settings.database_url if stored else None)
    with pytest.raises(BadInput, match="There is no field"):
        chat.set({"zebra_note": "Okapi"})
    assert not leaks(chat.say("The boiler leaks"), chat.confirm())
    assert chat.result == Repair(problem="The boiler leaks")


@pytest.mark.sqlite
def test_replay_and_the_preview(site):
    result = run_case(Case(id=1, form="repairs", say=SAID), site.catalog.form("repairs"))
    previewing = Previewing(site, OPERATOR)
    preview = previewing.start(Designing(site, OPERATOR).revise("repairs"))
    for text in SAID:
        preview = previewing.say(preview, text)
    assert result.values == preview.sheet.values == ASKED
    assert result.stage == preview.talk.last.draft.stage == "saved"
    assert not leaks(result, preview.talk, preview.sheet.form)


def test_rest(site, ada):
    api, path = Program(site, ada), f"/records/{(reference := worked(site, ada))}"
    draft = f"/drafts/{api.submit('/drafts', record=reference).json()['draft']['id']}"
    paths = ("/forms", "/forms/repairs", "/records", "/records?form=repairs", path, draft, f"{draft}/messages")
    answers = [api.get(one).raise_for_status().json() for one in paths]
    assert not leaks(answers) and answers[4]["values"] == ASKED and "due" not in answers[4]
    assert api.submit(f"{draft}/calls", calls=set_calls(TRIED)).json()["changes"] == []
    for query in ("q=okapi", "q=東京", "q=okapi&form=repairs", "assignee=gnu"):
        assert api.get(f"/records?{query}").json()["items"] == []
    assert refusal(api.submit("/assignments", records=[reference], assignee=None))[0] in (403, 404)
    assert refusal(api.get("/forms/repairs/export?format=jsonl"))[0] == 403
    assert held(site, reference).values == WHOLE


def test_a_respondents_patch_treats_a_staff_field_as_one_that_does_not_exist(site, ada):
    api, path = Program(site, ada), f"/records/{(reference := worked(site, ada))}"
    right, wrong, unknown = (
        api.patch(path, json={"version": 2, "values": {name: value}}).text.replace(name, "x")
        for name, value in [("zebra_hours", 2), ("zebra_hours", 3), ("other", 2)]
    )
    assert right == wrong == unknown and not leaks(right)
    saved = api.patch(path, json={"version": 2, "values": {"problem": "It drips"}}).raise_for_status().json()
    assert not leaks(saved) and held(site, reference).values == WHOLE | {"problem": "It drips"}


def test_a_reviewer_of_another_form_is_a_respondent_of_this_one(site):
    api = Program(site, otto := add_user(site, "otto", "reviewer", ["other"]))
    reference = worked(site, otto)
    assert not leaks([api.get(one).json() for one in ("/records", f"/records/{reference}", "/forms/repairs")])
    assert api.get("/records?q=okapi").json()["items"] == api.get("/records?assignee=gnu").json()["items"] == []


@pytest.mark.sqlite
def test_mcp(site, ada):
    worked(site, ada)

    async def assist():
        async with Client(make_server(site, token_for(site, ada, ["mcp"]))) as client:

            async def use(tool, **arguments):
                return (await client.call_tool(tool, arguments)).structured_content

            started, found = await use("start_draft", form="repairs"), await use("search_records", words="boiler")
            assert not leaks(started, found, await use("get_form", form="repairs")) and len(found["items"]) == 1
            assert (await use("search_records", words="okapi"))["items"] == []
            tried = await use("fill_draft", draft=started["draft"]["id"], calls=set_calls(ASKED | TRIED))
            assert tried["draft"]["values"] == ASKED and len(tried["refusals"]) == 1

    anyio.run(assist)


def test_a_link_and_an_invitation_fill_in_none(site):
    guest, link = Actor(), {"problem": ["Damp"], "zebra_note": ["Okapi"]}
    linked = Drafting(site, guest).start("repairs", link=link)
    _, (key,) = invite(site, "Email,Problem,Zebra note\nada@example.org,Damp,Okapi\n", "repairs")
    for actor, draft_id in ((guest, linked), opened(site, key)):
        assert Drafting(site, actor).view(draft_id).sheet.values == {"problem": "Damp"}
        assert not leaks(seen(site, actor, draft_id))


@pytest.mark.sqlite
def test_a_document_offers_none(site, ada):
    draft_id, paper = Drafting(site, ada).start("repairs"), pdf("Problem: Damp wall\nZebra note: Okapi\nZebra hours: 3")
    Documents(site, ada).read(draft_id, [("letter.pdf", paper)])
    Chat(site, ada).say(draft_id, "yes")
    assert Drafting(site, ada).view(draft_id).sheet.values == {"problem": "Damp wall"}


@pytest.mark.sqlite
@pytest.mark.parametrize(
    "later",
    [
        REPAIRS,
        REPAIRS.replace("zebra_note, label: Zebra note, type: long_text, staff: true", "note, was: [zebra_note]"),
    ],
)
def test_no_model_is_told_of_one_or_can_set_one(site, ada, tmp_path, later):
    reference = worked(site, ada)
    with ModelServer() as model:
        site = with_form(site, tmp_path, later, **{name.lower(): value for name, value in model.env.items()})
        for draft_id in (filled_draft(site, ada, "repairs", ASKED), Drafting(site, ada).edit_record(reference)):
            for text in ("Écrivez-moi plutôt par la poste", "What happens to my answers afterwards?"):
                Chat(site, ada).say(draft_id, text)
        assert "read" in model.jobs and not leaks(json.dumps(model.requests, ensure_ascii=False))
        model.on_read(calls(set_field("zebra_hours", 7, "7")))
        Chat(site, ada).say(draft_id, "Il a fallu 7 heures, vraiment trop")
    assert Drafting(site, ada).view(draft_id).sheet.values == ASKED


def test_my_records_and_its_searches(site, ada):
    own, reference = OwnRecords(site, ada), worked(site, ada)
    record = own.open(reference)
    assert not leaks(own.mine(), record.record, record.sheet.form, record.sheet.answers, record.queries)
    assert [len(own.mine(words)) for words in ("boiler", "okapi", "oka", "rude", "東京", "80")] == [1, 0, 0, 0, 0, 0]
    assert not hasattr(Requests(site, ada).run(SearchRecords(words="okapi"), None), "draft_id")
    assert Requests(site, ada).run(SearchRecords(words="boiler"), None).draft_id


def test_a_reworded_staff_choice_is_not_found_by_its_new_words(site, ada, tmp_path):
    worked(site, ada)
    site = with_form(site, tmp_path, REPAIRS.replace("[Okapi fixed,", "[{value: Okapi fixed, label: Mended},"))
    assert OwnRecords(site, ada).mine("mended") == []
    assert len(Browsing(site, OPERATOR).table(Selection("repairs", words="mended")).rows) == 1


def test_the_respondents_pdf_has_none_and_the_desks_marks_them(site, ada, gnu):
    reference = worked(site, ada)
    for copy in (Printing(site, ada).own_copy, Printing(site, ada).for_program):
        assert "The boiler leaks" in (text := text_of(copy(reference).content)) and not leaks(text)
        assert "2026-07-16" not in text
    text = text_of(Printing(site, gnu).desk_copy(reference).content)
    assert all(one in text for one in ("For staff Zebra note", "Okapi fixed", "Assignee gnu", "Due date 2026-07-16"))


@pytest.mark.sqlite
def test_a_mailed_copy_has_none_whether_attached_or_linked(site, mailbox):
    mailing = Mailing(site, add_user(site, "ada@example.org"))
    reference, guest = worked(site, mailing.actor), Actor()
    mailing.send(reference, "ada@example.org")
    mailing.send(reference, "other@example.org")
    Sender(site).send_due()
    linked, attached = sorted(mailbox.mails, key=lambda mail: mail.is_multipart())
    copies = next(attached.iter_attachments()).get_content()
    copies = [copies, Mailing(site, guest).fetch(key_in(linked.get_content(), "copy")).content]
    texts = [*map(text_of, copies), linked.get_content(), attached.get_body().get_content()]
    assert all("The boiler leaks" in text for text in texts[:2]) and not leaks(texts)


def test_a_staff_address_is_not_suggested_for_the_copy(site, ada, mailbox):
    assert Mailing(site, ada).suggested_address(worked(site, ada)) == ""


def test_nobody_can_be_queried_about_one(site, gnu):
    with pytest.raises(BadInput, match="is for staff"):
        Reviewing(site, gnu).query(worked(site), 2, "zebra_note", "Why?")


def test_an_edit_by_the_respondent_keeps_what_staff_wrote_before_and_meanwhile(site, ada):
    draft_id = Drafting(site, ada).edit_record(reference := worked(site, ada))
    Chat(site, ada).edit(draft_id, setting({"problem": "It drips"}))
    fill(site, reference, {"zebra_hours": 3})
    assert confirm(site, ada, draft_id).draft.stage == "saved" and not leaks(seen(site, ada, draft_id))
    assert held(site, reference).values == WHOLE | {"problem": "It drips", "zebra_hours": 3, "zebra_cost": 120}


def test_a_staff_answer_that_an_edit_sets_aside_comes_back(site, ada, tmp_path):
    site = with_form(site, tmp_path, REPAIRS.replace("type: long_text,", "when: heating_off,"))
    reference = worked(site, ada)
    for off in (False, True):
        draft_id = Drafting(site, ada).edit_record(reference)
        Chat(site, ada).edit(draft_id, setting({"heating_off": off}))
        confirm(site, ada, draft_id)
        assert ("zebra_note" in held(site, reference).values) == off and not leaks(seen(site, ada, draft_id))
        fill(site, reference, {"zebra_stage": f"Okapi {off}"})


NOTE = "{name: zebra_note, label: Zebra note, type: long_text, staff: true}"
CHANGES = {
    "removed": REPAIRS.replace(f"  - {NOTE}\n", ""),
    "renamed": REPAIRS.replace("name: zebra_note,", "name: zebra_memo, was: [zebra_note],"),
    "retyped": REPAIRS.replace("type: long_text", "type: date"),
    "opened": REPAIRS.replace(NOTE, "{name: zebra_note, label: Note}"),
    "opened and renamed": REPAIRS.replace(NOTE, "{name: note, was: [zebra_note]}"),
    "all gone": "id: repairs\ntitle: Repairs\nfields: [{name: problem}, {name: heating_off, type: boolean}]",
}


@pytest.mark.sqlite
@pytest.mark.parametrize("under_way", [False, True])
@pytest.mark.parametrize("change", CHANGES)
def test_what_staff_wrote_is_kept_and_stays_hidden_when_the_form_changes(site, ada, tmp_path, change, under_way):
    reference = worked(site, ada)
    if under_way:
        Chat(site, ada).edit(Drafting(site, ada).edit_record(reference), setting({"problem": "Drips"}))
    site = with_form(site, tmp_path, CHANGES[change])
    draft_id = Drafting(site, ada).edit_record(reference)
    Chat(site, ada).edit(draft_id, setting({"problem": "It drips"}))
    shown = [seen(site, ada, draft_id)]
    if under_way:
        fill(site, reference, {"zebra_hours": 3})
    stages = [confirm(site, ada, draft_id).draft.stage]
    stages += [confirm(site, ada, draft_id).draft.stage] if stages != ["saved"] else []
    own = OwnRecords(site, ada)
    shown += [seen(site, ada, draft_id), own.open(reference).sheet.answers, own.mine()]
    assert stages[-1] == "saved" and not leaks(repr(shown).replace("'zebra_note'", "")) and not own.mine("rude")
    assert {"It drips", WHOLE["zebra_note"]} <= set(held(site, reference).values.values())


def test_a_field_that_becomes_staff_is_hidden_once_staff_write_in_it(site, ada, tmp_path):
    site = with_form(site, tmp_path, CHANGES["opened"])
    reference = repair(site, ada, ASKED | {"zebra_note": "Mine"})
    draft_id = Drafting(site, ada).edit_record(reference)
    Chat(site, ada).edit(draft_id, setting({"zebra_note": "Still mine"}))
    site = with_form(site, tmp_path)
    fill(site, reference, {"zebra_note": "Okapi"})
    shown = [seen(site, ada, draft_id)]
    while confirm(site, ada, draft_id).draft.stage != "saved":
        shown.append(seen(site, ada, draft_id))
        assert len(shown) < 3
    assert "Okapi" not in repr([shown, seen(site, ada, draft_id), OwnRecords(site, ada).mine()])
    assert held(site, reference).values["zebra_note"] == "Okapi"
