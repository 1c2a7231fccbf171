import json
import threading

import httpx
import pytest

from formtalk.service.capture.chat import Chat
from formtalk.service.capture.drafting import Drafting
from tests.support.calling import Program, refusal, serving, set_calls, token_for
from tests.support.model_server import ModelServer, after, calls, command, says, set_field
from tests.support.rights import PDF, REPORT
from tests.support.sites import CONTACT, add_user, make_site

EVENTS = {"Accept": "text/event-stream"}


def events_of(lines):
    fields = [line.partition(": ")[2] for line in lines if line]
    return [(name, json.loads(data)) for name, data in zip(fields[::2], fields[1::2], strict=True)]


def test_a_form_is_filled_in_by_messages_and_saved_by_a_yes(api):
    assert "contact" in [form["id"] for form in api.get("/forms").json()["items"]]
    draft = api.start()
    turn = api.submit(f"{draft}/messages", text="I'm Ada Lovelace, ada@example.org").json()
    assert {"field": "email", "old": None, "new": "ada@example.org", "source": "said"} in turn["changes"]
    assert turn["draft"]["missing"] == ["message"]
    assert [turn["draft"]["answers"][0][key] for key in ("value", "source")] == ["Ada Lovelace", "said"]
    for text in ("message: Please send a quote.", "done", "yes"):
        turn = api.submit(f"{draft}/messages", text=text).json()
    assert api.get(f"/records/{turn['draft']['record']}").json()["values"] == CONTACT


def test_an_invalid_value_is_refused_and_the_rest_are_taken(api):
    reading = [{"name": "get_state"}, {"name": "validate_state"}]
    turn = api.submit(
        f"{api.start()}/calls", calls=[*reading, *set_calls({"name": "Ada", "email": "no", "x": 1})]
    ).json()
    assert [one["field"] for one in turn["refusals"]] == ["email", None]
    assert turn["outputs"]["get_state"] == turn["draft"]["values"] == {"name": "Ada"}
    assert turn["outputs"]["validate_state"]["missing"] == ["email", "message"]


@pytest.mark.parametrize("call", [{"name": "attach_file"}, {"name": "set_field", "arguments": {"field": "email"}}])
def test_a_malformed_call_refuses_its_whole_batch(api, call):
    draft = api.start()
    assert refusal(api.submit(f"{draft}/calls", calls=[*set_calls({"name": "Ada"}), call])) == (422, "invalid")
    assert api.get(draft).json()["values"] == {}


def test_a_stale_revision_changes_and_saves_nothing(api):
    draft = api.start(values=CONTACT)
    api.submit(f"{draft}/calls", calls=set_calls({"name": "Ada King"}), revision=1)
    before = api.get(draft).json()
    for route, body in {"confirm": {}, "messages": {"text": "save"}, "calls": {"calls": set_calls(CONTACT)}}.items():
        assert refusal(api.submit(f"{draft}/{route}", revision=1, **body)) == (409, "stale")
    assert api.get(draft).json() == before


def test_confirming_twice_makes_one_record_and_a_closed_draft_takes_nothing_more(api):
    draft = api.start(values=CONTACT)
    first, second = (api.confirm(draft).json()["draft"] for _ in range(2))
    assert first == second and first["stage"] == "saved"
    assert len(api.get("/records").json()["items"]) == 1
    late = {
        "confirm": {"revision": 7},
        "messages": {"text": "hi"},
        "calls": {"calls": set_calls(CONTACT)},
        "cancel": {},
    }
    assert {refusal(api.submit(f"{draft}/{route}", **body)) for route, body in late.items()} == {(409, "stale")}


def test_an_incomplete_or_cancelled_draft_is_not_saved(api):
    draft = api.start(values={"name": "Ada"})
    refused = api.confirm(draft)
    assert refusal(refused) == (422, "not_saved")
    assert [one["field"] for one in refused.json()["error"]["problems"]] == ["email", "message"]
    draft = api.start(values=CONTACT)
    assert api.submit(f"{draft}/cancel").json()["draft"]["stage"] == "cancelled"
    assert refusal(api.confirm(draft)) == (409, "stale")


def test_a_token_that_cannot_confirm_saves_by_no_road(site, ada, api):
    filler, record = Program(site, ada, ["read", "fill"]), api.save("incident_report", REPORT)
    draft = filler.start(values=CONTACT)
    assert filler.submit(f"{draft}/messages", text="done").json()["draft"]["stage"] == "reviewing"
    for text in ("yes", "save"):
        assert "can't confirm" in filler.submit(f"{draft}/messages", text=text).json()["reply"]
    assert refusal(filler.confirm(draft)) == (403, "forbidden")
    assert refusal(filler.patch(record, json={"version": 1, "values": {"reporter": "Bo"}})) == (403, "forbidden")
    assert [one["version"] for one in api.get("/records").json()["items"]] == [1]


def test_a_message_left_waiting_is_answered_when_the_draft_is_read(site, ada, api):
    draft_id = Drafting(site, ada).start("contact")
    Chat(site, ada).post(draft_id, "Ada Lovelace")
    assert api.get(f"/drafts/{draft_id}").json()["values"] == {"name": "Ada Lovelace"}


def test_consent_comes_before_a_draft(site, ada, api):
    assert api.get("/forms/clinic_intake").json()["consent"].startswith("I agree")
    assert refusal(api.submit("/drafts", form="clinic_intake")) == (422, "invalid")
    assert refusal(api.submit("/drafts", form="clinic_intake", consent="yes")) == (422, "invalid")
    assert Drafting(site, ada).view(api.start("clinic_intake").rpartition("/")[2]).stored.consented_at


def test_the_transcript_comes_in_pages(api):
    draft, texts, cursor = api.start(), [], ""
    for text in ("Ada Lovelace", "ada@example.org"):
        api.submit(f"{draft}/messages", text=text)
    while cursor is not None:
        page = api.get(f"{draft}/messages", params={"limit": 2, "cursor": cursor}).json()
        texts, cursor = [*texts, *(one["text"] for one in page["items"])], page["next_cursor"]
    assert len(texts) == 5 and texts[1::2] == ["Ada Lovelace", "ada@example.org"]


def test_the_61st_message_in_a_minute_is_refused_whichever_token_sends_it(site, ada, api):
    draft = api.start()
    for _ in range(59):
        site.message_rate.admit(str(ada.sign_in.user_id), site.now())
    assert api.submit(f"{draft}/messages", text="help").status_code == 200
    refused = Program(site, ada).submit(f"{draft}/messages", text="help")
    assert (refusal(refused), refused.headers["Retry-After"]) == ((429, "too_many_requests"), "60")
    site.now.advance(seconds=60)
    assert api.submit(f"{draft}/messages", text="help").status_code == 200


def test_dates_are_read_in_the_persons_zone_and_order(site, api):
    site.now.advance(hours=3)

    def day(text, **headers):
        turn = api.post(f"{api.start('incident_report')}/messages", json={"text": text}, headers=headers).json()
        return turn["draft"]["values"]["occurred_on"]

    assert day("occurred on: yesterday", **{"Time-Zone": "Pacific/Auckland"}) == "2026-07-15"
    assert day("occurred on: yesterday", **{"Time-Zone": "Europe/London"}) == "2026-07-14"
    assert day("occurred on: 3/4/2026", **{"Accept-Language": "en-GB,en;q=0.8"}) == "2026-04-03"
    assert day("occurred on: 3/4/2026", **{"Accept-Language": "*"}) == "2026-03-04"
    assert refusal(api.get("/forms", headers={"Time-Zone": "Mars/Olympus"})) == (422, "invalid")


def test_a_file_goes_up_and_comes_down_for_those_who_may_see_it(site, api, admin):
    draft = api.start("incident_report", REPORT)
    assert refusal(api.put(f"{draft}/files/photo", content=b"<svg/>")) == (422, "invalid")
    assert refusal(api.put(f"{draft}/files/photo", content=PDF + bytes(20_000_000))) == (413, "too_large")
    content = PDF + bytes(3_000_000)
    turn = api.put(f"{draft}/files/photo", params={"name": 'a "é"\r\n.pdf'}, content=content).json()
    file = f"/files/{turn['draft']['values']['photo']}"
    assert refusal(admin.get(file)) == (404, "not_found")
    api.confirm(draft)
    got = admin.get(file)
    assert (got.content, got.headers["Content-Type"]) == (content, "application/pdf")
    assert got.headers["Content-Disposition"] == "attachment; filename*=UTF-8''a%20%22%C3%A9%22.pdf"
    assert refusal(Program(site, add_user(site, "bo")).get(file)) == (404, "not_found")


def test_a_refused_stream_has_its_status_and_a_replayed_one_its_turn(api):
    route, keyed = f"{api.start()}/messages", EVENTS | {"Idempotency-Key": "one"}
    assert refusal(api.post(route, json={"text": " "}, headers=EVENTS)) == (422, "invalid")
    first, again = (api.post(route, json={"text": "message: a\u2028b"}, headers=keyed) for _ in range(2))
    assert [name for name, _ in events_of(first.text.splitlines())] == ["turn"]
    assert (again.text, again.headers["Idempotent-Replayed"]) == (first.text, "true")


def test_what_a_model_makes_up_is_not_handed_on(tmp_path):
    with ModelServer() as model:
        site = make_site(tmp_path, openai_base_url=model.url)
        api = Program(site, add_user(site, "ada"))
        model.on_read(calls(set_field("email", "made.up@example.org")))
        turn = api.submit(f"{api.start()}/messages", text="Who reads this form?")
        assert model.requests and turn.json()["refusals"] == [] and "made.up" not in turn.text
    site.database.close()


def test_an_aside_streams_and_a_turn_ends_though_its_listener_hangs_up(tmp_path):
    question, gate = "Who reads this form?", threading.Event()
    with ModelServer() as model:
        site = make_site(tmp_path, openai_base_url=model.url)
        token = {"Authorization": f"Bearer {token_for(site, add_user(site, 'ada'))}"}
        with serving(site) as url, httpx.Client(base_url=url, headers=token, trust_env=False, timeout=60) as http:
            route = f"/v1/drafts/{http.post('/v1/drafts', json={'form': 'contact'}).json()['draft']['id']}/messages"
            model.on_read(calls(command("question", question)))
            model.on_aside(says("The people who reply. ", "Nobody else."))
            with http.stream("POST", route, json={"text": question}, headers=EVENTS) as stream:
                *asides, (last, turn) = events_of(stream.iter_lines())
            assert [name for name, _ in asides] == ["aside", "aside"] and last == "turn"
            assert "".join(data["text"] for _, data in asides) == turn["aside"] == "The people who reply. Nobody else."

            model.on_read(after(gate, calls(command("none", ""))))
            with http.stream("POST", route, json={"text": question}, headers=EVENTS) as stream:
                assert stream.status_code == 200  # while the model is still held up
            gate.set()
            assert [one["role"] for one in http.get(route).json()["items"][-2:]] == ["person", "assistant"]
    site.database.close()


def test_a_program_is_offered_the_persons_language_and_the_record_notes_it(api):
    draft = api.start()
    turn = api.submit(f"{draft}/messages", text="hola, me llamo Ana Ruiz").json()
    assert (turn["draft"]["language"], turn["draft"]["question"]["options"][0]) == ("en", "Sí, en español")
    for text in ("sí", "ana@example.org", "mensaje: Quiero un presupuesto.", "guardar"):
        turn = api.submit(f"{draft}/messages", text=text).json()
    record = api.get(f"/records/{turn['draft']['record']}").json()
    assert (turn["draft"]["language"], record["language"], record["values"]["name"]) == ("es", "es", "Ana Ruiz")


def test_the_open_question_has_its_fields_and_their_choices(api):
    draft = api.start()
    question = api.submit(f"{draft}/messages", text="cancel").json()["draft"]["question"]
    assert question["choices"] == question["options"] == ["Yes", "No"]
    draft = api.start("employee_onboarding")
    asked = api.submit(f"{draft}/messages", text="I'm Ada Lovelace, ada@example.org").json()["draft"]["question"]
    assert (asked["fields"], asked["options"]) == (["department"], [])
    turn = api.submit(f"{draft}/messages", text=asked["choices"][1]).json()
    assert turn["draft"]["values"]["department"] == asked["choices"][1]
