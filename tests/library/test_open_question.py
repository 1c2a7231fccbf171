"""What a program needs to draw its own buttons."""

from typing import Literal

import pytest
from pydantic import create_model

from formtalk import Conversation

TRIP = """
id: trip
title: Trip
fields:
  - {name: abroad, type: boolean, required: true}
  - name: by
    type: choice
    required: true
    choices: [{value: r, label: Rail, translations: {Spanish: {label: Tren}}}, {value: a, label: Air, when: abroad}]
  - {name: comfort, type: rating, max: 3, required: true}
  - {name: seats, type: integer, required: true}
"""


@pytest.mark.parametrize(("language", "yes_no", "rail"), [(None, ("Yes", "No"), "Rail"), ("es", ("Sí", "No"), "Tren")])
def test_a_reply_has_the_open_questions_fields_and_the_choices_that_apply(tmp_path, language, yes_no, rail):
    (tmp_path / "trip.yaml").write_text(TRIP)
    chat, asked = Conversation(tmp_path / "trip.yaml", language=language), []
    while chat.reply.fields:
        asked.append((*chat.reply.fields, chat.reply.choices))
        chat.say(chat.reply.choices[-1] if chat.reply.choices else "2")
    assert asked == [("abroad", yes_no), ("by", (rail,)), ("comfort", ("1", "2", "3")), ("seats", ())]
    assert (chat.reply.values, chat.reply.choices) == ({"abroad": False, "by": "r", "comfort": 3, "seats": 2}, ())
    assert chat.say("cancel").choices == yes_no


@pytest.mark.parametrize(
    "labels", [("Cancel", "Skip", "Undo"), ("3", "1", "2"), ("None", "No", "I don't know", "Why?", "👍"), ("A", "A+")]
)
@pytest.mark.parametrize("several", [False, True])
def test_a_choice_said_as_it_stands_is_that_choice(labels, several):
    form = create_model("Pick", pick=(list[Literal[labels]] if several else Literal[labels], ...), count=(int, ...))
    assert Conversation(form).reply.choices == labels
    assert [Conversation(form).say(one).values["pick"] for one in labels] == [[n] if several else n for n in labels]
