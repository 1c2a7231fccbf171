import pytest

from benchmarks.effort import ROOT, main, measure
from formtalk.service.catalog import read_catalog

FORMS = read_catalog(ROOT / "forms").forms
ROWS = [(form_id, only_required) for form_id in FORMS for only_required in (False, True)]
WORSE_BY = {("contact", True): 1, ("customer_onboarding", False): 1, ("customer_onboarding", True): 2}
STILL_WORSE = pytest.mark.xfail(strict=True, reason="A Skip before a typed question, or the slashes of a date")


def extra(form_id, only_required):
    chat, plain = measure(FORMS[form_id], only_required)
    return chat.total - plain.total


@pytest.mark.parametrize("row", [pytest.param(row, marks=[STILL_WORSE] * (row in WORSE_BY)) for row in ROWS], ids=str)
def test_no_bundled_form_takes_more_effort_in_the_chat_than_as_a_plain_form(row):
    assert extra(*row) <= 0


@pytest.mark.parametrize("row", WORSE_BY, ids=str)
def test_a_form_that_takes_more_gets_no_worse(row):
    assert extra(*row) <= WORSE_BY[row]


def test_the_manual_has_the_table_of_a_fresh_run(capsys):
    main()
    assert f"\n\n{capsys.readouterr().out}\n" in (ROOT / "docs/benchmarks/effort.md").read_text(encoding="utf-8")
