from io import StringIO

import pytest

from formtalk import Conversation
from formtalk.cli.terminal import Terminal
from formtalk.service.access import Actor
from tests.support.needs import ROOT
from tests.support.papers import pdf
from tests.support.sites import make_site


@pytest.fixture
def receipt(tmp_path):
    (path := tmp_path / "my taxi.pdf").write_bytes(pdf("Harbor Cab\n2024-05-06\nTotal\t$32.50"))
    return path


@pytest.mark.parametrize("stored", [False, True])
def test_a_conversation_offers_what_a_document_says(tmp_path, receipt, stored):
    database = f"sqlite:///{tmp_path}/own.db" if stored else None
    chat = Conversation(ROOT / "forms/expense_claim.yaml", provider=None, database=database)
    assert chat.read_document(receipt).proposed["total"] == "32.50"
    (item,) = chat.say("yes").values["items"]
    assert (item["date"], item["amount"], "receipt" in item) == ("2024-05-06", "32.50", stored)


def test_the_terminal_reads_a_file_that_is_named_at_any_question(tmp_path, receipt, capsys):
    lines = StringIO(f"{receipt}\nyes\nLena Fischer\ndone\nsave\n")
    Terminal(make_site(tmp_path), Actor(operator=True), lines).run("expense_claim")
    shown = capsys.readouterr().out
    assert "Amount: $32.50 (“Total $32.50”)" in shown and "gone to Finance" in shown
