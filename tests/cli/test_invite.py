"""`formtalk invite`"""

from pathlib import Path

import pytest
from typer.testing import CliRunner

from formtalk.cli.main import app
from tests.support.inviting import MAIL, rows_of
from tests.support.receivers import MailServer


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
