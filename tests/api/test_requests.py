"""What holds for every route: tokens, scopes, limits, errors and idempotency keys."""

import re

import pytest

from formtalk.errors import StoreUnavailable
from formtalk.service.access import OPERATOR
from formtalk.service.desk.restoring_and_erasing import Keeping
from tests.support.calling import EVERY_SCOPE, Program, refusal
from tests.support.sites import CONTACT, make_site

SCOPES = {
    "list_forms": set(),
    "get_form": set(),
    "export_records": {"export"},
    "confirm_draft": {"fill", "confirm"},
    **{name: {"read", "fill", "confirm"} for name in ("update_record", "assign_records")},
    **{name: {"read"} for name in ("list_records", "get_record", "download_file", "download_record")},
    **{f"{name}_draft": {"fill"} for name in ("start", "get", "cancel")},
    **{name: {"fill"} for name in ("list_messages", "send_message", "call_tools", "upload_file")},
    **{name: {"fill"} for name in ("read_document", "send_recording")},
}


def routes(api):
    for path, methods in api.get("http://testserver/openapi.json").json()["paths"].items():
        for method, operation in methods.items():
            yield operation["operationId"], method, re.sub(r"{\w+}", "x", path).removeprefix("/v1")


def test_every_route_needs_a_token_before_anything_else(api):
    for _, method, path in list(routes(api)):
        for header in ("", "Bearer", f"Basic {api.token}", f"Bearer {api.token[:-1]}", "Bearer é".encode()):
            refused = api.request(method, path, headers={"Authorization": header}, content=b"{")
            assert (refusal(refused), refused.headers["WWW-Authenticate"]) == ((401, "unauthorized"), "Bearer")


@pytest.mark.parametrize("scopes", [*(set(EVERY_SCOPE) - {one} for one in EVERY_SCOPE), {"mcp"}])
def test_every_route_needs_its_scopes(site, ada, scopes):
    api = Program(site, ada, list(scopes))
    refused = {name for name, method, path in routes(api) if "lacks the scope" in api.request(method, path).text}
    assert refused == {name for name, needed in SCOPES.items() if needed - scopes}


def test_loading_a_record_into_a_draft_needs_the_scope_to_read_it(site, ada, api):
    record = api.save().rpartition("/")[2]
    assert refusal(Program(site, ada, ["fill"]).submit("/drafts", record=record)) == (403, "forbidden")


def test_a_draft_is_its_users_alone(api, admin):
    assert refusal(admin.get(api.start())) == (404, "not_found")


def test_every_error_has_the_one_format(api):
    draft, as_json = api.start(), {"Content-Type": "application/json"}
    assert refusal(api.get("/nothing")) == refusal(api.get("http://testserver/")) == (404, "not_found")
    assert refusal(api.get("/records", params={"cursor": "é"})) == (422, "invalid")
    assert refusal(api.submit(f"{draft}/messages", text="a" * 20_001)) == (413, "too_large")
    assert refusal(api.post("/drafts", content=iter([b" " * 1_500_000] * 2), headers=as_json)) == (413, "too_large")
    for body in (b"", b"{", b"[]", b"\xff", b"[" * 100_000, b'{"form": 1}', b'{"form": "contact", "\\ud800": NaN}'):
        assert refusal(api.post("/drafts", content=body, headers=as_json)) == (422, "invalid")
    assert "Content-Type" in api.post("/drafts", data={"form": "contact"}).json()["error"]["message"]
    wrong = api.delete(f"{draft}/messages")
    assert (refusal(wrong), wrong.headers["Allow"]) == ((405, "method_not_allowed"), "GET, POST")


def test_what_utf8_cannot_hold_is_dropped_wherever_it_is_sent(api):
    record, draft, as_json = api.save(), api.start(), {"Content-Type": "application/json"}
    odd, email = '"a\\ud800\\u0000b"', '"email"'
    call = f'{{"name": "set_field", "arguments": {{"field": %s, "value": {odd}, "quote": {odd}}}}}'
    sent = {
        ("POST", "/drafts"): f'{{"form": {odd}}}',
        ("POST", f"{draft}/messages"): f'{{"text": {odd}}}',
        ("POST", f"{draft}/calls"): f'{{"calls": [{call % odd}, {call % email}]}}',
        ("PATCH", record): f'{{"version": 1, "values": {{"message": {odd}, "email": {odd}}}, "reason": {odd}}}',
    }
    statuses = [api.request(*route, content=body, headers=as_json).status_code for route, body in sent.items()]
    assert statuses == [404, 200, 200, 422]


def test_a_fault_in_the_server_gives_nothing_away(api, monkeypatch, caplog):
    secret = CONTACT["email"]

    def fail(*arguments):
        raise KeyError(secret)

    monkeypatch.setattr("formtalk.service.capture.drafting.Drafting.forms", fail)
    failed = api.get("/forms")
    assert refusal(failed) == (500, "internal")
    assert "KeyError" in caplog.text and secret not in caplog.text + failed.text


def test_a_key_replays_the_first_response_in_any_process(tmp_path, site, ada, api):
    draft, elsewhere = api.start(), Program(make_site(tmp_path, site.now), ada)
    elsewhere.headers = api.headers
    first = api.submit(f"{draft}/messages", "one", text="Ada Lovelace", revision=0)
    api.submit(f"{draft}/messages", text="ada@example.org")
    again = elsewhere.submit(f"{draft}/messages", "one", revision=0, text="Ada Lovelace")
    assert (again.text, again.headers["Idempotent-Replayed"]) == (first.text, "true")
    assert len(api.get(f"{draft}/messages").json()["items"]) == 5


def test_a_key_is_for_one_request_of_one_token_and_lasts_a_day(site, ada, api):
    first = api.submit("/drafts", "one", form="contact")
    again = api.submit("/drafts", "one", form="contact")
    assert (again.status_code, again.text) == (201, first.text)
    assert refusal(api.submit("/drafts", "one", form="task_log")) == (422, "idempotency_key_reused")
    assert Program(site, ada).submit("/drafts", "one", form="contact").text != first.text
    assert api.submit(f"{api.start()}/cancel", "two").status_code == 200
    assert refusal(api.submit(f"{api.start()}/cancel", "two")) == (422, "idempotency_key_reused")
    site.now.advance(hours=24)
    assert api.submit("/drafts", "one", form="task_log").status_code == 201


def test_a_refusal_frees_its_key_and_a_request_cut_short_is_never_done_twice(api, monkeypatch):
    route = f"{api.start()}/messages"
    assert api.submit(route, "one", text=" ").status_code == 422

    def fail(*arguments):
        raise StoreUnavailable("Gone.")

    with monkeypatch.context() as patched:
        patched.setattr("formtalk.service.capture.chat.Chat.answer", fail)
        assert refusal(api.submit(route, "one", text="Ada Lovelace")) == (503, "unavailable")
    assert refusal(api.submit(route, "one", text="Ada Lovelace")) == (409, "idempotency_key_in_use")
    assert [one["role"] for one in api.get(route).json()["items"]] == ["assistant", "person", "assistant"]


def test_erasing_a_record_erases_the_responses_that_were_kept(tmp_path, site, api):
    draft = api.start(values=CONTACT | {"message": "About the walrus"})
    record = api.confirm(draft, key="one").json()["draft"]["record"]
    update = {"json": {"version": 1, "values": {"name": "Ada King"}}, "headers": {"Idempotency-Key": "two"}}
    assert [api.patch(f"/records/{record}", **update).json()["version"] for _ in range(2)] == [2, 2]
    Keeping(site, OPERATOR).move_to_bin([record])
    Keeping(site, OPERATOR).erase([record])
    assert [file.name for file in tmp_path.glob("test.db*") if b"walrus" in file.read_bytes()] == []
    assert refusal(api.patch(f"/records/{record}", **update)) == (404, "not_found")
