"""A button does what its words would, and no word of it goes to a reader or a model."""

import pytest

from formtalk.dialogue.actions import Cancel, Enter, Pick, Stay
from formtalk.dialogue.tapping.taps import for_question
from tests.support.talk import Talk, form_of

LAST = "name: age, type: integer, required: true"
PEOPLE = ("Sam Okoro", "sam@example.org", "my manager is sam@example.org")
KIDS = form_of("name: kids, type: list, fields: [{name: first, type: name}]", LAST)


@pytest.mark.parametrize(
    ("kind", "form", "said"),
    [
        ("offer", form_of("name: town, suggest: Elmford, required: true", LAST), ()),
        ("cancel", "contact", ("Ada Lovelace", "cancel")),
        ("start_over", "contact", ("Ada Lovelace", "start over")),
        ("another_item", KIDS, ("Ada",)),
        ("point", form_of(LAST, rest="warn: [{rule: age < 100, message: That is old}]"), ("104",)),
        ("check", "employee_onboarding", PEOPLE),
        ("which_field", "employee_onboarding", (*PEOPLE, "Engineering, next Monday, remote", "x@y.org")),
        ("follow_up", form_of("name: at, type: time, required: true", LAST), ("at 7",)),
        ("field", form_of(f"{LAST}, allow_unknown: true", "name: town"), ()),
    ],
)
def test_a_tap_ends_as_its_label_does_when_typed(kind, form, said):
    talk = Talk(form).say(*said)
    taps = for_question(talk.draft.question, talk.engine.sheet(talk.draft))
    assert talk.draft.question.kind == kind and taps
    for tap in taps:
        assert isinstance(tap.does, Pick | Enter)
        tapped, typed = talk.engine.act(talk.draft, tap.does), Talk(form).say(*said, tap.label)
        assert (tapped.reply, tapped.draft.stage) == (typed.reply, typed.draft.stage)
        assert talk.engine.sheet(tapped.draft).values == typed.values


def test_a_cancel_button_does_not_ask_and_a_second_changes_nothing():
    talk = Talk("contact").say("Ada Lovelace")
    draft = talk.engine.act(talk.draft, Cancel()).draft
    assert (draft.stage, draft.question) == ("cancelled", None)
    assert talk.engine.act(draft, Cancel()).draft == draft


def test_a_request_that_fits_no_field_leaves_the_question_as_it_was():
    talk = Talk(form_of(LAST))
    turn = talk.engine.act(talk.draft, Stay("switch to the expense claim form"))
    assert turn.draft == talk.draft and turn.reply.startswith("I can't switch")
