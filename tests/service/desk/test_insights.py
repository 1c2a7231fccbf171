from dataclasses import replace
from datetime import UTC, date

import pytest
from sqlalchemy import select

from formtalk.drafts.tools import AddItem
from formtalk.errors import BadInput
from formtalk.service.access import OPERATOR, Actor
from formtalk.service.capture.chat import Chat
from formtalk.service.capture.drafting import Drafting
from formtalk.service.desk import charts
from formtalk.service.desk.insights import Insights
from formtalk.service.desk.restoring_and_erasing import Keeping
from formtalk.service.operations.system import System
from formtalk.service.operations.web_start import keep_counting
from formtalk.store import tables
from formtalk.store.desk import day_tallies
from formtalk.store.desk.day_tallies import Tallies
from tests.support.model_server import ModelServer, fails
from tests.support.sites import add_user, confirm, edit_record, filled_draft, make_site, save_record, setting

SURVEY = """
id: survey
title: Survey
locale: en_GB
fields:
  - {name: from, type: choice, label: Size, choices: [{value: s, label: Small}, {value: l, label: Large}, "10"]}
  - {name: tags, type: choices, choices: [a, b, c]}
  - {name: agreed, type: boolean}
  - {name: count, type: integer}
  - {name: weight, type: number, unit: kg}
  - {name: day, type: date}
  - {name: at, type: time}
  - {name: note, type: text}
  - {name: items, type: list, fields: [{name: cost, type: money, currency: GBP}]}
"""
IN_UTC = replace(OPERATOR, timezone="UTC")


def counts(bars):
    return {bar.label: bar.count for bar in bars if bar.count}


def talk(site, *texts, seconds=30):
    guest = Actor()
    draft_id = Drafting(site, guest).start("contact")
    for text in texts:
        site.now.advance(seconds=seconds)
        Chat(site, guest).say(draft_id, text)
    return guest, draft_id


@pytest.fixture
def survey(tmp_path, database_kind):
    (tmp_path / "survey.yaml").write_text(SURVEY)
    return make_site(tmp_path, forms_dir=tmp_path)


def test_the_overview_counts_who_finished_and_where_the_others_stumbled(site):
    talk(site)
    talk(site, "Ada Lovelace", "ada@", "still@")
    guest, draft_id = talk(site, "Bo Peep")
    Chat(site, guest).cancel(draft_id)
    site.now.advance(days=1)
    guest, draft_id = talk(site, "Cy Young", "cy@example.org", "skip", "Please send a quote.", seconds=50)
    Chat(site, guest).edit(draft_id, setting({"name": "Cyril Young"}))
    confirm(site, guest, draft_id)
    reference = Drafting(site, guest).view(draft_id).record.reference
    edit_record(site, add_user(site, "root", "admin"), reference, {"message": "A re-edit counts for nothing."})
    talk(site, "Di Busy")
    overview = Insights(site, IN_UTC).overview("contact")
    assert [(one.first_day.day, one.started, one.saved) for one in overview.timeline] == [(15, 2, 0), (16, 2, 1)]
    assert (overview.finished, overview.median_turns, overview.median_seconds) == (1, 6, 150)
    assert counts(overview.drop_offs) == {"Email": 2}
    assert (counts(overview.refused), counts(overview.corrected)) == ({"Email": 1}, {"Name": 1})
    assert (counts(overview.durations), overview.model_calls) == ({"2 to 5 min": 1}, [])
    assert Insights(site, IN_UTC).overview("contact", 1).started == 2


@pytest.mark.parametrize(
    ("tally", "middle"), [({3: 1, 7: 1}, 5), ({4: 1, 3: 1}, 3.5), ({3: 2, 7: 1}, 3), ({1: 1, 7: 3}, 7), ({}, None)]
)
def test_the_median_of_an_even_count_is_halfway_between_the_middle_two(tally, middle):
    assert charts.median(tally) == middle


def test_a_record_in_the_bin_counts_in_no_figure_until_it_is_taken_out(site):
    insights, keeping = Insights(site, IN_UTC), Keeping(site, OPERATOR)
    guest, draft_id = talk(site, "Cy Young", "cy@", "cy@example.org", "skip", "Please send a quote.")
    Chat(site, guest).edit(draft_id, setting({"name": "Cyril Young"}))
    confirm(site, guest, draft_id)
    reference = Drafting(site, guest).view(draft_id).record.reference
    site.now.advance(days=1)
    save_record(site)
    talk(site, "Di Busy")
    before = insights.overview("contact")
    assert (before.started, before.finished, before.saved, len(before.refused), len(before.corrected)) == (
        3,
        2,
        2,
        1,
        1,
    )
    keeping.move_to_bin([reference])
    binned = insights.overview("contact")
    assert (binned.started, binned.finished, binned.saved, binned.refused, binned.corrected) == (2, 1, 1, [], [])
    keeping.take_out_of_bin([reference])
    assert insights.overview("contact") == before
    keeping.move_to_bin([reference])
    keeping.erase([reference])
    assert insights.overview("contact") == binned


def test_the_busiest_form_comes_first(site):
    save_record(site)
    assert [form.id for form in Insights(site, IN_UTC).forms()][:2] == ["contact", "clinic_intake"]


def test_days_are_the_readers_own_and_a_long_period_takes_longer_steps(site):
    save_record(site)  # at 10:00 UTC, which is already tomorrow on Kiritimati
    far_east = Insights(site, replace(OPERATOR, timezone="Pacific/Kiritimati"))
    assert [point.first_day for point in far_east.overview("contact").timeline] == [date(2026, 7, 16)]
    overviews = [far_east.overview("contact", days) for days in (30, 90, 730)]
    assert [(one.step, one.saved) for one in overviews] == [("day", 1), ("week", 1), ("month", 1)]


def test_model_use_is_counted_for_each_record_and_the_latest_failure_is_kept(site, tmp_path):
    save_record(site)
    with ModelServer() as model:
        aided = make_site(tmp_path, site.now, openai_base_url=model.url, openai_model="scripted")
        guest, draft_id = talk(aided, "Bonjour, je suis Ada et je voudrais un devis pour demain")
        Chat(aided, guest).edit(draft_id, setting({"name": "Ada", "email": "ada@example.org", "message": "Un devis"}))
        Chat(aided, guest).act(draft_id, "done")
        assert confirm(aided, guest, draft_id).draft.stage == "saved"
        made = len(model.requests)
        assert System(aided, OPERATOR).status().failure is None
        model.on_read(fails(401))
        talk(aided, "Bonjour, je suis Ada et je voudrais un devis pour demain")
    overview = Insights(site, IN_UTC).overview("contact")
    assert made
    assert (overview.total_calls, overview.total_tokens) == (made, made * 110)
    assert counts(overview.model_calls) == {"0": 1, str(made): 1}
    assert "key" in System(aided, OPERATOR).status().failure.cause.lower()


@pytest.mark.parametrize("busy", [10_000, 1])
def test_each_kind_of_answer_has_its_spread(survey, monkeypatch, busy):
    monkeypatch.setattr(day_tallies, "_BUSY", busy)
    first = {"from": "s", "tags": ["a", "c"], "agreed": False, "count": 0, "weight": 0.3, "day": "2026-01-31"}
    second = {"from": "10", "tags": ["c"], "agreed": True, "count": 25, "weight": 0.9, "at": "23:59"}
    items = [AddItem(field="items", values=[{"field": "cost", "value": cost}]) for cost in ("10.00", "30.50")]
    save_record(survey, form_id="survey", values=first, calls=items)
    save_record(survey, form_id="survey", values=second)
    save_record(survey, form_id="survey", values={"note": "Nothing else"})
    expected = {
        "from": {"Small": 1, "10": 1},
        "tags": {"a": 1, "c": 2},
        "agreed": {"Yes": 1, "No": 1},
        "count": {"0 to 4": 1, "25 to 29": 1},
        "weight": {"0.3 kg to under 0.4 kg": 1, "0.9 kg to under 1 kg": 1},
        "day": {"31 January 2026": 1},
        "at": {"21:00 to 23:59": 1},
        "items.cost": {"£10.00 to under £15.00": 1, "£30.00 to under £35.00": 1},
    }
    insights = Insights(survey, IN_UTC)
    survey.now.advance(days=1)
    for _ in ("counted", "kept"):
        assert {path: counts(insights.spread("survey", path).bars) for path in expected} == expected
    assert [insights.spread("survey", path).mean for path in ("count", "items.cost")] == ["12.5", "£20.25"]
    with pytest.raises(BadInput, match="can be charted"):
        insights.spread("survey", "note")


def test_answers_from_when_a_field_meant_something_else_are_left_out(survey, tmp_path):
    save_record(survey, form_id="survey", values={"note": "about nine", "weight": 70})
    changed = SURVEY.replace("note, type: text", "note, type: integer").replace("unit: kg", "unit: lb")
    (tmp_path / "survey.yaml").write_text(changed)
    save_record(survey, form_id="survey", values={"note": 9})
    insights = Insights(survey, IN_UTC)
    assert (counts(insights.spread("survey", "note").bars), insights.spread("survey", "weight").bars) == ({"9": 1}, [])


def test_kept_days_give_what_counting_afresh_does_whatever_happens_to_them(survey, tmp_path, monkeypatch):
    insights, keeping = Insights(survey, replace(OPERATOR, timezone="Asia/Kolkata")), Keeping(survey, OPERATOR)
    seen, guest = [], Actor()

    def figures(busy):
        monkeypatch.setattr(day_tallies, "_BUSY", busy)
        return [(insights.overview("survey", days), insights.spread("survey", "count", days)) for days in (None, 3, 9)]

    def check():
        assert figures(1) == figures(10_000) not in seen[-1:]
        with monkeypatch.context() as patch:
            patch.delattr(Tallies, "_by_day")
            seen.append(figures(1))
        assert seen[-1] == figures(10_000)

    survey.now.advance(days=-1)
    first = save_record(survey, form_id="survey", values={"count": 1})
    survey.now.advance(days=1)
    late = filled_draft(survey, guest, "survey", {"count": 987_654})
    survey.now.advance(days=2)
    check()
    Chat(survey, guest).edit(late, setting({"count": "many"}))
    confirm(survey, guest, late)
    reference = Drafting(survey, guest).view(late).record.reference
    survey.now.advance(days=1)
    check()
    edit_record(survey, add_user(survey, "root", "admin"), first.reference, {"count": 5})
    check()
    keeping.move_to_bin([reference])
    check()
    keeping.take_out_of_bin([reference])
    check()
    keeping.move_to_bin([reference])
    keeping.erase([reference])
    with survey.database.reading() as connection:
        kept = connection.scalars(select(tables.day_tallies.c.tally)).all()
    assert [[5], [1]] in kept and "987654" not in str(kept)
    check()
    (tmp_path / "survey.yaml").write_text(SURVEY.replace("count, type: integer", "count, type: integer, unit: kg"))
    check()


def test_the_web_app_counts_a_busy_form_at_its_start_and_each_midnight_so_that_no_look_has_to(survey, monkeypatch):
    monkeypatch.setattr(day_tallies, "_BUSY", 1)
    save_record(survey, form_id="survey", values={"count": 7})
    survey.now.advance(days=1)
    in_tokyo, totals = Insights(survey, replace(OPERATOR, timezone="Asia/Tokyo")), []

    def sleep(seconds):
        with monkeypatch.context() as patch:
            patch.delattr(Tallies, "_by_day")
            totals.append((in_tokyo.overview("survey").saved, in_tokyo.spread("survey", "count").mean))
        if len(totals) == 2:
            raise SystemExit
        save_record(survey, form_id="survey", values={"count": 9})
        survey.now.advance(seconds=seconds)
        assert f"{survey.now().astimezone(UTC):%H:%M:%S}" == "00:00:00"

    with pytest.raises(SystemExit):
        keep_counting(survey, sleep)
    assert totals == [(1, "7"), (2, "8")]


def test_a_quiet_form_is_not_counted_ahead(survey, monkeypatch):
    save_record(survey, form_id="survey", values={"count": 7})
    survey.now.advance(days=1)
    monkeypatch.setattr(Tallies, "of", lambda *arguments: pytest.fail("It was counted."))
    Insights(survey, OPERATOR).count_ahead()


def test_a_day_that_changes_while_it_is_counted_is_not_kept(survey, monkeypatch):
    monkeypatch.setattr(day_tallies, "_BUSY", 1)
    records = [save_record(survey, form_id="survey", values={"count": count}) for count in (1, 2)]
    survey.now.advance(days=1)

    def overtaken(*arguments, count=Tallies._by_day):
        counted = count(*arguments)
        Keeping(survey, OPERATOR).move_to_bin([records[0].reference])
        return counted

    with monkeypatch.context() as patch:
        patch.setattr(Tallies, "_by_day", overtaken)
        assert Insights(survey, IN_UTC).spread("survey", "count").mean == "1.5"
    assert Insights(survey, IN_UTC).spread("survey", "count").mean == "2"


def test_a_long_tail_becomes_one_bar_and_nothing_is_lost():
    bars = charts.ranked((f"Field {number}", number) for number in range(1, 31))
    assert (len(bars), bars[0].count, bars[-1]) == (12, 30, charts.Bar("19 others", sum(range(20))))
