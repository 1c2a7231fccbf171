import pytest

from formtalk.dialogue.actions import Finish
from formtalk.dialogue.together.shortcuts import can_finish, question_ahead, wants_typing
from formtalk.dialogue.wording import cut_at_news
from formtalk.forms.field_types import FIELD_TYPES
from formtalk.languages.catalogue import _, speaking
from formtalk.languages.naming import SHIPPED
from tests.support.talk import Talk, form_of

AGE, PET = "name: age, type: integer, required: true", "name: pet"
SMOKER = "name: smoker, type: boolean, required: true"


def shown(shortcut, talk):
    return shortcut(talk.draft, talk.engine.sheet(talk.draft))


@pytest.mark.parametrize(
    ("fields", "wanted"),
    [
        ([AGE], True),
        ([f"{AGE}, allow_unknown: true"], True),
        (["name: kids, type: list, fields: [{name: first}]"], True),
        ([SMOKER], False),
        (["name: day, type: date, tense: future"], False),
        (["name: photo, type: file"], False),
        ([PET, "name: town"], False),
    ],
)
def test_the_box_is_wanted_only_where_no_button_or_card_answers(fields, wanted):
    assert shown(wants_typing, Talk(form_of(*fields))) is wanted


@pytest.mark.parametrize("kind", [*FIELD_TYPES, "list"])
def test_a_question_of_any_type_can_be_open_or_next(kind):
    parts = {"list": "fields: [{name: first}]", "choice": "choices: [S, M]", "choices": "choices: [S, M]"}
    field = f"name: it, type: {kind}, {parts.get(kind, '')}"
    assert shown(wants_typing, talk := Talk(form_of(AGE, field)).say("40")) in (True, False)
    assert (shown(question_ahead, talk), shown(can_finish, talk)) == (None, True)
    ahead = shown(question_ahead, Talk(form_of(PET, f"required: true, {field}")))
    assert bool(ahead) is (kind in ("boolean", "choice", "rating"))


def test_a_tap_on_the_question_ahead_answers_it_and_leaves_the_optional_one_empty():
    talk = Talk(form_of(PET, SMOKER, AGE))
    _yes, no = shown(question_ahead, talk).taps
    assert no.said == "Smoker: No"
    assert (talk.act(no.does).values["smoker"], talk.values.get("pet"), talk.asked) == (False, None, ["age"])


@pytest.mark.parametrize(
    "fields",
    [
        (AGE, SMOKER),
        (PET, AGE),
        ("name: pet, type: boolean", "name: size, type: choice, choices: [S, M], required: true"),
        (PET, "name: days, type: choices, choices: [Mon, Tue], required: true"),
        (PET, f"{SMOKER}, section: Habits"),
        (PET,),
    ],
)
def test_no_question_is_shown_ahead_where_a_tap_could_be_misplaced_or_skip_something(fields):
    assert shown(question_ahead, Talk(form_of(*fields))) is None


def test_save_is_shown_only_beside_the_last_optional_step_of_a_begun_form():
    assert not shown(can_finish, Talk(form_of(PET)))
    assert not shown(can_finish, Talk(form_of(AGE, PET, SMOKER)).say("40"))
    assert not shown(can_finish, Talk(form_of(AGE, PET, "name: town, section: Home")).say("40"))
    assert not shown(can_finish, Talk(form_of(PET, "name: town")).say("Rex"))
    assert shown(can_finish, Talk(form_of(AGE, PET, "name: town")).say("40"))


def test_finishing_saves_the_revision_that_was_seen_and_no_other():
    talk = Talk(form_of(AGE, PET)).say("40")
    assert "has changed" in talk.act(Finish(talk.draft.revision - 1)).reply
    assert talk.draft.is_open
    assert (talk.act(Finish(talk.draft.revision)).draft.stage, talk.values["age"]) == ("saved", 40)


def test_finishing_stops_at_a_warning():
    talk = Talk(form_of(AGE, PET, rest="warn: [{rule: age < 100, message: That is old}]")).say("104")
    assert "That is old" in talk.act(Finish(talk.draft.revision)).reply
    assert talk.draft.stage == "reviewing"


def test_finishing_stops_at_a_note_that_has_not_been_read():
    talk = Talk(form_of(AGE, PET, rest="notes: [{text: Bring your card.}]")).say("40")
    assert "Bring your card." in talk.act(Finish(talk.draft.revision)).reply
    assert talk.draft.stage == "reviewing"


def test_a_typed_save_at_an_optional_question_still_leads_to_the_review():
    assert Talk(form_of(AGE, PET)).say("40", "save").draft.stage == "reviewing"


@pytest.mark.parametrize("code", SHIPPED)
def test_only_what_a_review_repeats_is_cut_from_a_reply(code):
    with speaking(code):
        several, one = _("Got it:") + "\n• A: 1\n• B: 2\n", _("Got it. {answer}", answer="A: 1") + "\n\n"
        arrival = _("That's everything I need.")
        assert cut_at_news(f"{several}Trouble\n\n{arrival}", True) == (several, f"Trouble\n\n{arrival}")
        assert cut_at_news(one + arrival, True) == (one, arrival)
        assert cut_at_news(f"{one}Save?", True) == ("", f"{one}Save?")
