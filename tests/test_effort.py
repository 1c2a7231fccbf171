import pytest

from benchmarks.effort import ROOT, main, measure
from formtalk.service.catalog import read_catalog

FORMS = read_catalog(ROOT / "forms").forms
SHORT = {"clinic_intake", "contact", "customer_onboarding", "employee_onboarding", "order", "task_log"}
STILL_WORSE = pytest.mark.xfail(strict=True, reason="The first tap into the message box is extra, and so is each Skip")


def extra(form_id):
    pairs = (measure(FORMS[form_id], only_required) for only_required in (False, True))
    return max(chat.total - plain.total for chat, plain in pairs)


@pytest.mark.parametrize("form_id", [pytest.param(one, marks=[STILL_WORSE] * (one in SHORT)) for one in FORMS])
def test_no_bundled_form_takes_more_effort_in_the_chat_than_as_a_plain_form(form_id):
    assert extra(form_id) <= 0


@pytest.mark.parametrize("form_id", sorted(SHORT))
def test_a_short_form_takes_at_most_three_presses_more(form_id):
    assert extra(form_id) <= 3


def test_the_manual_has_the_table_of_a_fresh_run(capsys):
    main()
    assert f"\n\n{capsys.readouterr().out}\n" in (ROOT / "docs/benchmarks/effort.md").read_text(encoding="utf-8")
