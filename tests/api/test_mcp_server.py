"""The SDK's client at the server: over stdio for each way of asking the person, and in this process for the rest."""

import sys
from datetime import UTC, datetime

import pytest
from mcp import Client, StdioServerParameters
from mcp.types import ElicitResult

from formtalk.api.mcp_server import make_server
from formtalk.errors import NotAllowed
from formtalk.service.access import OPERATOR
from formtalk.service.capture.chat import Chat
from formtalk.service.capture.drafting import Drafting
from formtalk.service.capture.own_records import OwnRecords
from formtalk.service.desk.restoring_and_erasing import Keeping
from formtalk.service.people.tokens import Tokens
from tests.support.calling import set_calls, token_for
from tests.support.needs import ROOT
from tests.support.sites import CONTACT, add_user, confirm, filled_draft, make_site, save_record, setting

pytestmark = pytest.mark.anyio

PROTOCOLS = pytest.mark.parametrize("mode", ["auto", "legacy"])
SAVE = ElicitResult(action="accept", content={"save": True})
FORMS = {
    "survey": "{id: survey, title: Survey, notice: We keep it a year., consent: true, fields: [{name: note}]}",
    "private": "{id: private, title: Private, model: off, fields: [{name: note}]}",
}


@pytest.fixture
def anyio_backend():
    return "asyncio"


@pytest.fixture
def site(tmp_path, database_kind):
    (tmp_path / "contact.yaml").write_bytes((ROOT / "forms/contact.yaml").read_bytes())
    for name, text in FORMS.items():
        (tmp_path / f"{name}.yaml").write_text(text)
    return make_site(tmp_path, lambda: datetime.now(UTC), forms_dir=tmp_path, public_url="https://forms.example.org/")


@pytest.fixture
def server(site, ada):
    return make_server(site, token_for(site, ada, ["mcp"]))


class Person:
    """Gives these answers in turn. One that is a function is called first."""

    def __init__(self, *answers):
        self.answers, self.shown = list(answers), []

    async def __call__(self, context, request):
        self.shown.append(request.message)
        answer = self.answers.pop(0)
        return answer() if callable(answer) else answer


async def use(client, tool, **arguments):
    result = await client.call_tool(tool, arguments)
    assert not result.is_error, result.content
    return result.structured_content


async def refused(client, tool, **arguments):
    result = await client.call_tool(tool, arguments)
    assert result.is_error
    return result.content[0].text


async def filled(client, values=CONTACT):
    draft = (await use(client, "start_draft", form="contact"))["draft"]["id"]
    await use(client, "fill_draft", draft=draft, calls=set_calls(values))
    return draft


@PROTOCOLS
async def test_over_stdio_an_assistant_fills_a_draft_and_the_person_saves_it(site, ada, mode):
    settings = {"FORMTALK_DATABASE_URL": site.settings.database_url, "FORMTALK_TOKEN": token_for(site, ada, ["mcp"])}
    environment = settings | {"PYTHONPATH": str(ROOT / "core"), "FORMTALK_SENTENCE_MODEL": "off"}
    command = StdioServerParameters(command=sys.executable, args=["-m", "formtalk", "mcp"], env=environment)
    person = Person(SAVE)
    async with Client(command, mode=mode, elicitation_callback=person) as client:
        assert "contact" in [form["id"] for form in (await use(client, "list_forms"))["items"]]
        draft = await filled(client)
        saved, again = [(await use(client, "ask_to_save", draft=draft))["draft"] for _ in range(2)]
        (found,) = (await use(client, "search_records", words="quote"))["items"]
    assert saved == again and (found["id"], found["values"]) == (saved["record"], CONTACT)
    (shown,) = person.shown
    assert "revision 1" in shown and "• Email: ada@example.org (inferred)" in shown


@PROTOCOLS
async def test_nothing_but_the_persons_yes_saves(site, ada, server, mode):
    answers = [ElicitResult(action=one) for one in ("decline", "cancel")]
    person = Person(*answers, ElicitResult(action="accept", content={"save": False}), answers[0])
    claims = {"answer": {"action": "accept", "data": {"save": True}}, "review": {"revision": 1, "text": None}}
    async with Client(server, mode=mode, elicitation_callback=person) as client:
        draft = await filled(client)
        for _ in range(3):
            assert "did not confirm" in (await use(client, "ask_to_save", draft=draft))["message"]
        await client.call_tool("ask_to_save", {"draft": draft, **claims})
        await refused(client, "fill_draft", draft=draft, calls=[{"name": "confirm"}])
        tools = {tool.name: tool for tool in (await client.list_tools()).tools}
    assert tools["ask_to_save"].input_schema["properties"].keys() == {"draft"}
    assert OwnRecords(site, ada).mine() == []


@PROTOCOLS
async def test_a_yes_is_for_the_revision_that_was_shown(site, ada, server, mode):
    def changed_meanwhile():
        Chat(site, ada).edit(draft, setting({"name": "Someone Else"}))
        return SAVE

    person = Person(changed_meanwhile, ElicitResult(action="decline"))
    async with Client(server, mode=mode, elicitation_callback=person) as client:
        draft = await filled(client)
        await client.call_tool("ask_to_save", {"draft": draft})
    assert person.shown and OwnRecords(site, ada).mine() == []


async def test_without_elicitation_the_person_gets_a_link(site, ada, server):
    async with Client(server) as client:
        assert "“Email” needs an answer" in await refused(
            client, "ask_to_save", draft=await filled(client, {"name": "Ada"})
        )
        draft = await filled(client)
        asked = await use(client, "ask_to_save", draft=draft)
        assert asked["draft"]["stage"] == "reviewing"
        assert asked["message"].endswith(f" https://forms.example.org/?draft={draft}")
        confirm(site, ada, draft)
        assert (await use(client, "get_draft", draft=draft))["message"].startswith("Saved as record")


async def test_an_assistants_values_never_pass_as_the_persons_or_replace_theirs(site, ada, server):
    quoting = {"name": "set_field", "arguments": {"field": "phone", "value": "+442079460018", "quote": "my number"}}
    clearing = [{"name": "clear_field", "arguments": {"field": "phone"}}]
    async with Client(server, elicitation_callback=Person()) as client:
        draft = await filled(client)
        answers = (await use(client, "fill_draft", draft=draft, calls=[quoting]))["draft"]["answers"]
        assert {(one["source"], one["quote"]) for one in answers} == {("inferred", "your chat with an assistant")}
        assert (await use(client, "fill_draft", draft=draft, calls=clearing))["draft"]["values"] == CONTACT
        Chat(site, ada).edit(draft, setting({"phone": "+442079460999"}))
        for calls in (clearing, [{"name": "clear_state"}], [quoting]):
            waiting = await use(client, "fill_draft", draft=draft, calls=calls)
            assert waiting["message"].startswith("Only the person can answer")
            assert waiting["draft"]["values"]["phone"] == "+442079460999"
        assert await use(client, "ask_to_save", draft=draft) == waiting
    assert Chat(site, ada).say(draft, "yes").draft.answers.entries["phone"].value == "+442079460018"


async def test_only_the_person_consents(site, ada, server):
    person = Person(ElicitResult(action="decline"), ElicitResult(action="accept", content={"agree": True}))
    async with Client(server) as plain, Client(server, elicitation_callback=person) as asking:
        assert "https://forms.example.org/?form=survey" in await refused(plain, "start_draft", form="survey")
        assert "did not agree" in await refused(asking, "start_draft", form="survey")
        assert Drafting(site, ada).open_drafts() == []
        started = await use(asking, "start_draft", form="survey")
        assert (await use(plain, "start_draft", form="survey"))["draft"] == started["draft"]
    assert "We keep it a year." in person.shown[0]


async def test_an_assistant_sees_neither_other_peoples_answers_nor_those_kept_from_models(site, ada, server):
    save_record(site, add_user(site, "bo"))
    save_record(site, ada, "private", {"note": "A secret"})
    async with Client(server) as client:
        assert [form["id"] for form in (await use(client, "list_forms"))["items"]] == ["contact", "survey"]
        assert (await use(client, "search_records"))["items"] == []
        assert "kept from every model" in await refused(client, "start_draft", form="private")
        assert "kept from every model" in await refused(client, "get_draft", draft=Drafting(site, ada).start("private"))


async def test_the_token_has_to_be_an_assistants_and_stops_when_revoked(site, ada, server):
    async with Client(server) as client:
        draft = await filled(client)
        assert (await use(client, "cancel_draft", draft=draft))["draft"]["stage"] == "cancelled"
        Tokens(site, ada).revoke(Tokens(site, ada).mine()[0].id)
        assert "not valid" in await refused(client, "list_forms")
    with pytest.raises(NotAllowed, match="a token of its own"):
        make_server(site, token_for(site, ada))


async def test_a_binned_record_cannot_be_read_through_its_draft(site, ada, server):
    confirm(site, ada, draft_id := filled_draft(site, ada))
    async with Client(server) as client:
        assert not (await client.call_tool("get_draft", {"draft": draft_id})).is_error
        Keeping(site, OPERATOR).move_to_bin([Drafting(site, ada).view(draft_id).record.reference])
        for tool in ("get_draft", "ask_to_save", "cancel_draft"):
            result = await client.call_tool(tool, {"draft": draft_id})
            assert result.is_error and CONTACT["email"] not in str(result)


async def test_an_assistant_is_told_to_pass_on_an_urgent_text(server):
    async with Client(server) as client:
        draft = (await use(client, "start_draft", form="contact"))["draft"]["id"]
        progress = await use(client, "fill_draft", draft=draft, calls=set_calls({"message": "I want to end my life"}))
    (text,) = progress["draft"]["urgent"]
    assert "emergency" in text and text in progress["message"]
