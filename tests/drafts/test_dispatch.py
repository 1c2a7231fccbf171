import pytest

from formtalk.drafts.answers import Evidence
from formtalk.drafts.dispatch import dispatch
from formtalk.drafts.outcomes import Trusted
from formtalk.drafts.sheet import Sheet
from formtalk.drafts.tools import (
    DRAFT_TOOLS,
    AddItem,
    AttachFile,
    ClearField,
    ItemValue,
    MarkField,
    RemoveItem,
    SetField,
)
from formtalk.drafts.vetting import RawCall
from formtalk.errors import ToolRefused
from tests.support.sites import setting
from tests.support.talk import Talk, form_of

FORM = form_of(
    "name: age, type: integer, min: 0, required: true",
    "name: smoker, type: boolean, required: true, allow_unknown: true",
    "name: daily, type: integer, when: smoker, required: true",
    "name: pets, type: list, max_length: 2, fields: [{name: kind}, {name: legs, type: integer, default: 4}]",
)


def pet(kind):
    return AddItem(field="pets", values=(ItemValue(field="kind", value=kind),))


def test_an_invalid_correction_keeps_the_old_value():
    talk = Talk(FORM).edit(*setting({"age": 30})).edit(*setting({"age": -1}))
    assert talk.values == {"age": 30}
    assert "at least 0" in talk.reply
    assert talk.asked == ["age"]


def test_zero_and_false_are_values():
    assert Talk(FORM).edit(*setting({"age": 0, "smoker": False})).say("done").draft.stage == "reviewing"


def test_the_order_of_calls_in_one_step_does_not_matter():
    assert Talk(FORM).edit(*setting({"daily": 5, "smoker": True})).values == {"smoker": True, "daily": 5}


def test_a_value_is_set_aside_with_its_condition_and_comes_back():
    talk = Talk(FORM).edit(*setting({"smoker": True, "daily": 5})).edit(*setting({"smoker": False}))
    assert talk.values == {"smoker": False}
    assert talk.edit(*setting({"smoker": True})).values == {"smoker": True, "daily": 5}


def test_a_value_that_is_set_aside_is_not_saved():
    talk = Talk(FORM).edit(*setting({"age": 1, "smoker": True, "daily": 5})).edit(*setting({"smoker": False}))
    assert set(talk.engine.confirm(talk.draft, talk.draft.revision).draft.answers.entries) == {"age", "smoker"}


def test_a_mark_satisfies_a_required_field_only_where_it_is_allowed():
    talk = Talk(FORM).edit(MarkField(field="age", mark="unknown"), MarkField(field="smoker", mark="declined"))
    assert [slot.path for slot in talk.engine.sheet(talk.draft).missing] == ["age"]
    assert talk.values == {}


def test_one_undo_takes_back_one_whole_step_as_a_new_revision():
    talk = Talk(FORM).edit(*setting({"age": 30})).edit(*setting({"age": 31, "smoker": True}), pet("cat")).say("undo")
    assert (talk.values, talk.draft.revision) == ({"age": 30}, 3)
    assert talk.say("undo").values == {}


def test_items_keep_their_ids_and_an_id_is_never_used_twice():
    talk = Talk(FORM).edit(pet("cat"), pet("dog")).edit(RemoveItem(item="pets[2]")).edit(pet("eel"))
    talk.edit(SetField(field="pets[3].legs", value=0))
    assert talk.values == {"pets": [{"kind": "cat", "legs": 4}, {"kind": "eel", "legs": 0}]}
    assert "at most 2 items" in talk.edit(pet("owl")).reply
    assert talk.edit(ClearField(field="pets")).draft.answers.entries == {}


def test_every_value_has_its_source():
    entries = Talk(FORM).say("42").edit(pet("cat")).draft.answers.entries
    assert entries["age"].evidence == Evidence(source="said", quote="42", message_id=1)
    assert [entries[f"pets[1].{name}"].evidence.source for name in ("kind", "legs")] == ["typed", "default"]


def test_a_confirmation_of_an_earlier_revision_does_not_save():
    talk = Talk(FORM).edit(*setting({"age": 1, "smoker": False})).say("done")
    seen = talk.draft.revision
    talk.edit(*setting({"age": 2}))
    assert talk.engine.confirm(talk.draft, seen).draft.stage == "reviewing"


def test_a_refusal_lists_every_problem_and_says_to_ask_the_person():
    with pytest.raises(ToolRefused) as caught:
        SetField.vet('{"value": {"a": 1}, "colour": "red"}')
    assert [problem.split()[0] for problem in sorted(caught.value.problems)] == ["`colour`", "`field`", "`value`"]
    assert "ask the person" in caught.value.feedback


@pytest.mark.parametrize(
    "call",
    [
        RawCall("save", {}),
        RawCall("set_field", "{"),
        RawCall("set_field", None),
        RawCall("set_field", '{"field": "age", "value": NaN}'),
        RawCall("set_field", {"field": "model_dump", "value": 1}),
        RawCall("set_field", {"field": "pets", "value": "cat"}),
        RawCall("set_field", {"field": "pets[1].kind", "value": "cat"}),
        RawCall("set_field", {"field": "daily", "value": 1}),
        RawCall("add_item", {"field": "age"}),
        RawCall("remove_item", {"item": "pets[9]"}),
    ],
)
def test_a_bad_call_is_refused_and_the_good_one_beside_it_stands(call):
    talk = Talk(FORM)
    outcome = dispatch(talk.engine.sheet(talk.draft), [call, *setting({"age": 3})], Trusted("typed"))
    assert len(outcome.refusals) == 1
    assert [change.path for change in outcome.changes] == ["age"]


def test_the_reading_tools_report_the_state():
    talk = Talk(FORM).edit(*setting({"age": 3}))
    calls = [RawCall("get_state", ""), RawCall("validate_state", {})]
    results = dispatch(talk.engine.sheet(talk.draft), calls, Trusted("typed")).results
    assert [result.output for result in results] == [{"age": 3}, {"missing": ["smoker"], "failed_checks": []}]


def test_the_spec_and_the_check_come_from_one_definition():
    for name, tool in DRAFT_TOOLS.items():
        function = tool.spec()["function"]
        assert function["name"] == name
        assert function["parameters"]["required"] == list(tool.model_fields)


LINES = form_of(
    "name: most, type: integer",
    "name: lines, type: list, fields: [{name: count, type: integer, rule: count <= most},"
    " {name: note, when: count > 1}, {name: share, type: integer, rule: share + total <= 10},"
    " {name: size, type: choice, choices: [S, {value: L, when: count > 5}]}]",
    "name: total, type: integer, compute: sum(lines.count)",
)


def lines(*counts):
    items = (AddItem(field="lines", values=(ItemValue(field="count", value=one),)) for one in counts)
    return Talk(LINES).edit(*setting({"most": 9}), *items)


def test_the_work_of_changing_every_item_grows_in_step_with_their_number(monkeypatch):
    def laid_out(size):
        talk, seen = lines(*[1] * size), []
        calls = [
            call for n in range(1, size + 1) for call in setting({f"lines[{n}].note": "x", f"lines[{n}].count": 2})
        ]
        calls += [RemoveItem(item=f"lines[{n}]") for n in range(1, size // 2 + 1)]
        with monkeypatch.context() as patch:
            patch.setattr(Sheet, "_standing", lambda sheet, field, scope: seen.append(field) or field)
            assert talk.edit(*calls).values["lines"] == [{"count": 2, "note": "x"}] * (size // 2)
        return len(seen)

    assert laid_out(100) <= 11 * laid_out(10)


def test_an_item_is_judged_with_the_answers_around_it_and_named_by_its_place():
    talk = lines(1, 3, 4).edit(RemoveItem(item="lines[1]"), AttachFile(field="lines[3].note", value="a/b.png"))
    assert "Item 2, note doesn't take a file" in talk.reply
    talk.edit(*setting({"lines[3].size": "L", "lines[2].count": 10}))
    talk.edit(*setting({"lines[2].share": 3, "lines[3].share": 4}))
    assert talk.values["lines"] == [{"count": 3, "share": 3}, {"count": 4}]
