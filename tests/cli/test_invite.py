"""`formtalk invite`"""

from pathlib import Path

import pytest
from typer.testing import CliRunner

from formtalk.cli.main import app
from formtalk.cli.opening import open_site
from formtalk.service.capture.chat import Chat
from tests.support.inviting import MAIL, key_in, opened, rows_of
from tests.support.receivers import MailServer
from tests.support.sites import confirm, setting


def run(*arguments):
    return CliRunner().invoke(app, ["invite", "contact", "people.csv", *arguments])


@pytest.fixture(autouse=True)
def people(_no_outside_settings):
    Path("people.csv").write_text("name,email,team\nAda Lovelace,ada@example.org,@home\nBo Peep,bo@example.org,B\n")


def test_the_links_are_written_beside_the_same_rows_and_are_the_same_the_next_time():
    assert run("--dry-run").stdout == "Would make 2 invitations to contact.\n"
    done = run("--out", "links.csv")
    assert done.exit_code == 0 and "Made 2 invitations" in done.stdout and "FORMTALK_PUBLIC_URL" in done.stderr
    ada, bo = rows_of(Path("links.csv").read_bytes())
    assert list(ada) == ["name", "email", "team", "link"] and ada["team"] == "'@home"
    assert ada["link"].startswith("http://localhost:8501/?invite=") and ada["link"] != bo["link"]
    assert Path("links.csv").stat().st_mode & 0o077 == 0
    assert "Made 0 invitations" in run("--out", "again.csv").stdout
    assert Path("again.csv").read_bytes() == Path("links.csv").read_bytes()


def test_a_refused_row_stops_everyone_unless_it_is_skipped():
    Path("people.csv").write_text("name,email\nAda Lovelace,ada@\nBo Peep,bo@example.org\n")
    done = run("--out", "links.csv")
    assert done.exit_code == 1 and "Row 2, column “email”" in done.stderr and not Path("links.csv").exists()
    assert run("--out", "links.csv", "--skip-refused").exit_code == 0
    assert [row["name"] for row in rows_of(Path("links.csv").read_bytes())] == ["Bo Peep"]


@pytest.mark.parametrize("arguments", [(), ("--out", "no/links.csv"), ("--out", "people.csv"), ("--send",)])
def test_nobody_is_invited_whose_link_could_go_nowhere(arguments):
    assert run(*arguments).exit_code != 0
    assert "Would make 2" in run("--dry-run").stdout


def test_it_mails_the_links(monkeypatch):
    with MailServer() as mailbox:
        for name, value in (MAIL | {"smtp_port": mailbox.port}).items():
            monkeypatch.setenv(f"FORMTALK_{name.upper()}", str(value))
        assert run("--send", "--remind-every", "7").exit_code == 0
    assert sorted(mailbox.recipients) == ["ada@example.org", "bo@example.org"]


def test_links_are_made_then_mailed_and_the_list_is_followed_up(monkeypatch):
    def follow(*arguments):
        return CliRunner().invoke(app, ["invitations", *arguments]).output

    assert "Nobody is invited yet" in follow("list")
    with MailServer() as mailbox:
        for name, value in (MAIL | {"smtp_port": mailbox.port}).items():
            monkeypatch.setenv(f"FORMTALK_{name.upper()}", str(value))
        assert "as list 1." in run("--out", "links.csv").stdout
        sent = run("--send", "--remind-every", "7")
        assert "sent 2 from here" in sent.stdout and "keep their own schedule" in sent.stderr
        site, key = open_site(), key_in(rows_of(Path("links.csv").read_bytes())[0]["link"])
        ada, draft_id = opened(site, key)
        Chat(site, ada).edit(draft_id, setting({"message": "A quote for twenty licences, please."}))
        assert "1 started, 0 finished" in follow("list")
        Chat(site, ada).act(draft_id, "done")
        confirm(site, ada, draft_id)
        assert "sent 1 from here" in follow("remind", "1")
        assert mailbox.recipients[2:] == ["bo@example.org"]
        mailbox.refusal = "451 Later"
        assert "1 failed" in follow("remind", "1")
    first, second = follow("show", "1").splitlines()
    assert first.startswith("2  finished  ada@example.org  ")
    assert second.startswith("3  invited   bo@example.org  2 mails, one waits: ") and "451" in second
    assert "scheduled" in follow("remind", "1", "--every", "5") and "next reminder" in follow("list")
    assert "Taken back: 1 mail." in follow("stop", "1") and "next reminder" not in follow("list")
    assert "no such list" in follow("show", "2")
    assert "Would make 0" in run("--dry-run").stdout and "Would make 1" in run("--dry-run", "--again").stdout
