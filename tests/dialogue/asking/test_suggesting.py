import pytest

from formtalk.dialogue.tapping.taps import for_question
from formtalk.errors import BrokenForm
from formtalk.exchange.form_files.importing import import_forms
from tests.support.form_files import redcap, schema, walk
from tests.support.needs import shared
from tests.support.talk import Talk, form_of

TOWN = "name: town, question: 'Which town?', suggest: Elmford, required: true"
LAST = "name: age, type: integer, required: true"


def taps(talk):
    return for_question(talk.draft.question, talk.engine.sheet(talk.draft))


def test_a_suggestion_comes_with_the_question_and_is_stored_on_a_yes():
    talk = Talk(form_of(TOWN, LAST))
    assert (talk.values, talk.reply.endswith("Which town?\nShall I put “Elmford”?")) == ({}, True)
    assert (talk.say("yes").values, talk.asked) == ({"town": "Elmford"}, ["age"])


@pytest.mark.parametrize("said", [["Oakley"], ["no", "Oakley"], ["No, Oakley"]])
def test_another_answer_is_taken_in_its_place(said):
    assert Talk(form_of(TOWN, LAST)).say(*said).values == {"town": "Oakley"}


def test_a_suggestion_that_got_a_no_is_not_made_again():
    talk = Talk(form_of(TOWN, LAST)).say("no", "skip", "40")
    assert (talk.asked, "Elmford" in talk.reply) == (["town"], False)


def test_a_suggestion_that_is_skipped_or_never_reached_is_not_saved():
    talk = Talk(form_of("name: town, suggest: Elmford", LAST, "name: size, type: integer, suggest: 3"))
    assert (talk.say("skip", "40", "done", "save").draft.stage, talk.values) == ("saved", {"age": 40})


def test_words_after_a_yes_cannot_take_a_suggestion_that_was_not_shown():
    talk = Talk(form_of(TOWN, "name: size, type: integer, suggest: 3")).say("Yes, that one. Okay")
    assert talk.values == {"town": "Elmford"}


@pytest.mark.parametrize(
    ("row", "said", "value"),
    [
        ({"type": "yesno"}, "yes", True),
        ({"type": "yesno"}, "no", False),
        ({"type": "radio", "choices": "0, No | 1, Yes"}, "yes", "1"),
        ({"type": "radio", "choices": "0, Never | 1, Weekly | 2, Daily"}, "yes", None),
        ({"validation": "integer"}, "yes", None),
    ],
)
def test_a_yes_or_no_answers_the_question_and_never_takes_the_suggestion(row, said, value):
    smokes = {"name": "smokes", "label": "Do you smoke?", "required": "y", "annotation": "@DEFAULT='0'"}
    talk = Talk(redcap(smokes | row).form)
    assert (talk.values, "Do you smoke?" in talk.reply, "Suggested: " in talk.reply) == ({}, True, True)
    assert talk.say(said).values.get("smokes") == value


def test_several_suggested_choices_are_one_tap():
    talk = Talk(form_of("name: pets, type: choices, choices: [Cat, Dog, Fish], suggest: [Cat, Fish]"))
    assert talk.edit(*taps(talk)[0].does.calls).values == {"pets": ["Cat", "Fish"]}


@pytest.mark.parametrize(
    "field",
    [
        "type: choice, choices: [Bus, {value: Car, when: age > 17}], suggest: Car",
        "type: integer, rule: way < age, suggest: 20",
        "type: date, tense: future, suggest: 2020-01-01",
    ],
)
def test_what_would_be_refused_is_not_suggested(field):
    talk = Talk(form_of(LAST, f"name: way, {field}")).say("12")
    assert (talk.asked, talk.draft.question.proposed) == (["way"], ())


def test_each_item_of_a_list_gets_the_suggestion():
    form = form_of("name: kids, type: list, fields: [{name: first, type: name}, {name: town, suggest: Elmford}]")
    talk = Talk(form).say("Ada", "yes", "yes", "Ben", "Oakley")
    assert [one["town"] for one in talk.values["kids"]] == ["Elmford", "Oakley"]


def test_a_default_still_fills_in_without_asking_and_cannot_go_with_a_suggestion():
    assert Talk(form_of("name: town, default: Elmford", LAST)).values == {"town": "Elmford"}
    with pytest.raises(BrokenForm, match="cannot go with default"):
        form_of(f"{TOWN}, default: Oakley")


def test_a_schemas_default_is_asked():
    talk = Talk(schema(properties={"size": {"type": "integer", "default": 3}}).form)
    assert (talk.values, talk.say("yes").values) == ({}, {"size": 3})


def test_a_published_form_with_defaults_reaches_its_follow_ups():
    path = shared("samples", "xlsform", "hot_waste_collection.xlsx")
    form = import_forms(path.name, path.read_bytes())[0].form
    suggested = {one.name for one in form.fields if one.suggest is not None}
    assert (len(suggested), suggested & Talk(form).values.keys()) == (12, set())
    asked = {path for seed in range(12) for path in walk(form, seed).values}
    assert {one.name for one in form.fields if any(name in suggested for name, *_ in one.needs)} <= asked
