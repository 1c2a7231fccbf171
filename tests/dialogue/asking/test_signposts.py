from formtalk.drafts.tools import SetField
from tests.support.talk import Talk, form_of

FORM = form_of(
    "name: age, type: integer, required: true, section: About you",
    "name: height, type: integer, required: true",
    "name: smoker, type: boolean, required: true, section: Habits",
    rest="""
    notes:
      - {text: Take off your shoes., before: height}
      - {text: "At ${age}, a parent has to sign.", before: smoker, when: age < 18}
      - {text: That was the last question.}
    """,
)


def test_a_section_is_announced_when_it_starts():
    talk = Talk(FORM)
    assert "Part 1 of 2: About you" in talk.reply
    assert "Part" not in talk.say("40").reply
    assert "Part 2 of 2: Habits" in talk.say("170").reply


def test_a_note_is_shown_once_on_the_way_to_its_field():
    talk = Talk(FORM)
    assert "shoes" not in talk.reply
    assert "Take off your shoes." in talk.say("40").reply
    assert "shoes" not in talk.say("hello").reply
    assert "parent" not in talk.say("170").reply
    assert "That was the last question." in talk.say("no").reply


def test_a_note_is_shown_even_when_its_field_was_answered_ahead():
    talk = Talk(FORM).edit(SetField(field="age", value=12), SetField(field="height", value=140))
    assert "Take off your shoes.\n\nAt 12, a parent has to sign." in talk.reply


def test_a_long_list_of_choices_is_not_recited():
    form = form_of(f"name: town, type: choice, required: true, choices: {[f'Town {n}' for n in range(300)]}")
    assert Talk(form).reply.endswith("There are 300 options: type yours, or choose from the list.")
