import json
import os
import subprocess
import sys

import pytest
from typer.testing import CliRunner

from formtalk.cli.main import app
from formtalk.service.capture.drafting import Drafting
from formtalk.store.capture import drafts, messages
from tests.support.needs import ROOT
from tests.support.sites import CONTACT, add_user

CONTACT_LINES = "Ada Lovelace\n\nada@example.org\nskip\nPlease send a quote.\n"


def run(*arguments, typed=None):
    return CliRunner().invoke(app, [str(one) for one in arguments], input=typed)


def exported():
    assert run("export", "contact", "--out", "out.jsonl").exit_code == 0
    with open("out.jsonl", encoding="utf-8") as lines:  # noqa: PTH123
        return [json.loads(line) for line in lines]


def test_a_chat_in_the_terminal_shows_the_review_and_saves():
    result = run("chat", "contact", typed=CONTACT_LINES + "yes\n")
    assert "• Email: ada@example.org" in result.output
    (record,) = exported()
    assert (record["values"], record["version"]) == (CONTACT, 1)
    assert record["id"] in result.output


def test_the_terminal_prints_the_page_to_go_on_to_with_the_reference(tmp_path, monkeypatch):
    keys = "id: contact, title: C, redirect: 'https://example.org/{reference}'"
    (tmp_path / "contact.yaml").write_text(f"{{{keys}, fields: [{{name: seats, type: integer, required: true}}]}}")
    monkeypatch.setenv("FORMTALK_FORMS_DIR", str(tmp_path))
    output = run("chat", "contact", typed="2\nsave\n").output
    assert output.count("example.org") == 1 and f"Continue to https://example.org/{exported()[0]['id']}" in output


def test_the_terminal_asks_whether_a_request_is_the_answer_and_again_on_coming_back(site, monkeypatch):
    monkeypatch.setenv("FORMTALK_DATABASE_URL", site.settings.database_url)
    add_user(site, "ann")
    asked = run("chat", "task_log", "--user", "ann", typed="Submit expense claim\n").output
    assert "1. Yes, it's my answer\n2. No, switch to Expense claim" in asked
    assert "Title: Submit expense claim" in run("chat", "task_log", "--user", "ann", typed="yes\n").output


def test_a_message_that_an_earlier_release_held_is_put_on_offer(site, monkeypatch):
    monkeypatch.setenv("FORMTALK_DATABASE_URL", site.settings.database_url)
    draft_id = Drafting(site, add_user(site, "ann")).start("task_log")
    with site.database.writing() as connection:
        held = messages.StoredMessage("person", "Submit expense claim", site.now())
        messages.add(connection, drafts.get(connection, draft_id), held)
    assert "Title: Submit expense claim" in run("chat", "task_log", "--user", "ann", typed="yes\n").output


def test_input_that_ends_before_a_yes_saves_nothing_and_the_next_chat_is_a_new_guest():
    assert "Not saved" in run("chat", "contact", typed=CONTACT_LINES).output
    assert "Lovelace" not in run("chat", "contact", typed="yes\n").output
    assert exported() == []


def test_a_named_user_carries_on_with_their_draft(site, monkeypatch):
    monkeypatch.setenv("FORMTALK_DATABASE_URL", site.settings.database_url)
    add_user(site, "ann")
    run("chat", "contact", "--user", "Ann", typed=CONTACT_LINES)
    assert "Saved." in run("chat", "contact", "--user", "ann", typed="yes\n").output


def test_consent_comes_before_the_first_message():
    assert "Nothing was stored" in run("chat", "clinic_intake", typed="no\n").output
    assert "full name" in run("chat", "clinic_intake", typed="yes\n").output


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["chat", "nope"], "The forms are: clinic_intake"),
        (["chat", "contact", "--user", "nobody"], "no user called nobody"),
        (["replay", "nope.jsonl"], "cannot be read"),
    ],
)
def test_a_command_that_cannot_go_on_says_why(arguments, words):
    result = run(*arguments)
    assert (result.exit_code, words in result.stderr) == (2, True)


@pytest.mark.parametrize(
    ("case", "status"),
    [
        ({}, 0),
        ({"expect": {"name": "ada lovelace"}}, 0),
        ({"expect": {"name": "Bo"}, "also_accept": {"name": ["Ada Lovelace"]}}, 0),
        ({"expect": {}}, 1),
        ({"expect": {"email": "bo@example.org"}, "ignore": ["name", "email"]}, 0),
        ({"expect": {}, "ignore": ["email"]}, 1),
        ({"expect": {"name": "Ada Lovelace"}, "expect_stage": "saved"}, 1),
        ({"form": "nope"}, 2),
        ({"say": "hello"}, 2),
        ({"draft": {"email": "nope"}}, 2),
        ({"asked": ["nope"]}, 2),
        ({"timezone": "Mars/Olympus"}, 2),
    ],
)
def test_replay_exits_by_the_outcome_and_touches_no_database(tmp_path, case, status):
    (tmp_path / "cases.jsonl").write_text(json.dumps({"id": "a", "form": "contact", "say": ["Ada Lovelace"], **case}))
    assert run("replay", "cases.jsonl", "--forms", ROOT / "forms", "--out", "out.jsonl").exit_code == status
    assert not list(tmp_path.glob("*.db"))
    if status < 2:
        result = json.loads((tmp_path / "out.jsonl").read_text())
        assert list(result) == ["id", "values", "stage", "asked", "replies", "model_calls", "proposed"]


def test_forms_check_names_the_fault(tmp_path):
    (tmp_path / "bad.yaml").write_text("id: bad\ntitle: Bad\nfields: [{name: a, type: colour}]")
    result = run("forms", "check", tmp_path)
    assert (result.exit_code, "bad.yaml: line 3: field “a”" in result.stderr) == (1, True)
    assert run("forms", "check", ROOT / "forms").exit_code == 0


@pytest.mark.parametrize(
    ("terminal", "shown"),
    [({"LC_ALL": "C", "PYTHONUTF8": "0"}, "“save”".encode()), ({"PYTHONIOENCODING": "latin-1"}, b"?save?")],
)
def test_a_chat_runs_in_a_terminal_that_has_no_curly_quotation_marks(terminal, shown):
    command = [sys.executable, "-m", "formtalk", "chat", "contact"]
    environment = os.environ | terminal | {"PYTHONPATH": str(ROOT / "core")}
    done = subprocess.run(command, env=environment, input=CONTACT_LINES.encode(), capture_output=True, check=False)
    assert (shown in done.stdout, b"Ada Lovelace" in done.stdout, b"Traceback" in done.stderr) == (True, True, False)


def test_help_imports_nothing_heavy():
    command = [sys.executable, "-X", "importtime", "-m", "formtalk", "--help"]
    imports = subprocess.run(command, cwd=ROOT / "core", capture_output=True, text=True, check=True).stderr
    assert "typer" in imports
    assert not any(name in imports for name in ("streamlit", "pandas", "openai", "sqlalchemy"))


@pytest.mark.parametrize(
    ("when", "warning"),
    [
        ('ill == "yes"', "“Ill” is true or false"),
        ('ward in ["A", "Z"]', "“Z” is not one of the choices"),
        ("ward == 1", "put 1 in quotes"),
        ('"18" < age', "“Age” is a number"),
        ('ill and ward != "" and ward == "A" and age > 18', None),
    ],
)
def test_forms_check_warns_of_a_comparison_that_never_holds(tmp_path, when, warning):
    fields = [{"name": "ill", "type": "boolean"}, {"name": "age", "type": "integer"}, {"name": "more", "when": when}]
    fields.append({"name": "ward", "type": "choice", "choices": ["A", "1"]})
    (tmp_path / "visit.yaml").write_text(json.dumps({"id": "visit", "title": "Visit", "fields": fields}))
    result = run("forms", "check", tmp_path / "visit.yaml")
    assert result.exit_code == 0
    assert warning in result.output if warning else "warning" not in result.output


def test_an_export_from_the_wrong_folder_makes_no_empty_database(tmp_path):
    assert "There is no database" in run("export", "contact", "--out", "out.csv").output
    assert not list(tmp_path.glob("*.db"))
