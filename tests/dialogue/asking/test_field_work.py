"""Ratings, codes, positions and signatures, by typing."""

import pytest

from formtalk.drafts.tools import SetField
from formtalk.errors import FormtalkError
from tests.support.talk import Talk, form_of

BIG_BEN = {"latitude": 51.5007, "longitude": -0.1246, "accuracy": None}
VISIT = (
    "name: asset_tag, type: barcode, required: true",
    "name: position, type: location, required: true",
    "name: condition, type: rating, required: true",
    "name: depth, type: number, required: true",
    "name: remarks, required: true",
)


def asked(field, text):
    return Talk(form_of(f"name: it, label: Answer, required: true, {field}", "name: other, type: boolean")).say(text)


@pytest.mark.parametrize("text", ["4", "four", "4/5", "4 out of 5", "4 stars", "★★★★☆", "I'd say 4", "4 sur 5"])
def test_a_rating_is_typed_as_people_write_one(text):
    assert asked("type: rating", text).values == {"it": 4}


@pytest.mark.parametrize("text", ["7", "0", "4/10", "3.5", "8 out of 10"])
def test_a_rating_off_the_scale_is_asked_for_again(text):
    talk = asked("type: rating", text)
    assert (talk.values, talk.proposed, talk.asked) == ({}, {}, ["it"])
    assert talk.reply.count("from 1 to 5") == 1


def test_a_rating_on_another_scale_is_never_stored_from_a_sentence():
    assert "condition" not in Talk(form_of(*VISIT)).say("the condition is 4 out of 10").values


@pytest.mark.parametrize("bounds", ["min: 5", "max: 100", "min: 3, max: 2", "max: 4.5", "max: many"])
def test_a_scale_that_cannot_be_tapped_is_a_fault_of_the_form(bounds):
    with pytest.raises(FormtalkError, match=r"m(in|ax)"):
        form_of(f"name: it, type: rating, {bounds}")


@pytest.mark.parametrize("code", ["0012345678905", "P-0042", "https://example.org/a?b=1", "2026-01-05", "12/A"])
def test_a_typed_code_is_kept_as_it_is(code):
    assert asked("type: barcode", code).values == {"it": code}


@pytest.mark.parametrize("text", ["it's scratched off", "the label is missing", "can't read it"])
def test_words_about_a_code_are_not_stored_as_one(text):
    assert asked("type: barcode", text).values == {}


@pytest.mark.parametrize(
    "text",
    [
        "51.5007, -0.1246",
        "51.5007 -0.1246",
        "51,5007; -0,1246",
        "51.5007° N, 0.1246° W",
        "51°30'2.52\"N 0°7'28.56\"W",
        "lat 51.5007 lon -0.1246",
        "Answer: 51.5007, -0.1246",
    ],
)
def test_a_position_is_typed_as_maps_and_receivers_write_one(text):
    assert asked("type: location", text).values == {"it": BIG_BEN}


@pytest.mark.parametrize("text", ["London", "51,5", "151.5, 10.2", "51.5007", "near 12 High Street"])
def test_what_is_no_position_is_not_taken_for_one(text):
    talk = asked("type: location", text)
    assert (talk.values, talk.proposed) == ({}, {})


@pytest.mark.parametrize("text", ["we are at 51.5007, -0.1246", "https://maps.example.org/@51.5007,-0.1246,17z"])
def test_a_position_among_other_words_is_offered_and_its_digits_go_nowhere_else(text):
    talk = Talk(form_of(*VISIT)).say("P-1", text)
    assert (talk.values, talk.proposed) == ({"asset_tag": "P-1"}, {"position": BIG_BEN})


def test_all_of_them_come_in_one_message_and_can_be_corrected():
    talk = Talk(form_of(*VISIT)).say("Asset tag: 007\nPosition: 51.5007, -0.1246\nCondition: 4/5")
    assert talk.values == {"asset_tag": "007", "position": BIG_BEN, "condition": 4}
    assert talk.say("change the condition to 2").values["condition"] == 2
    assert "position" not in talk.say("clear the position").values
    talk = Talk(form_of(*VISIT)).say("asset tag P-0042, condition 3, depth 12.5")
    assert talk.values == {"asset_tag": "P-0042", "condition": 3, "depth": 12.5}


def test_a_typed_name_signs_only_after_a_yes():
    talk = asked("type: signature", "Zoë O'Neill")
    assert talk.values == {} and "with the name Zoë O'Neill?" in talk.reply
    assert talk.say("yes").values == {"it": f"{'0' * 32}/Zoë O'Neill"}
    assert "Zoë O'Neill (typed)" in talk.reply


@pytest.mark.parametrize("text", ["I can't sign", "why do you need it?", "yes", "ok", "not now"])
def test_other_words_do_not_sign(text):
    talk = asked("type: signature", text)
    assert (talk.values, talk.proposed) == ({}, {})


def test_rules_see_a_rating_as_a_number_and_measure_from_a_position():
    talk = Talk(
        form_of(
            *VISIT,
            "name: away, type: integer, compute: 'metres_between(position, \"51.5007, -0.1146\")'",
            "name: north, type: number, compute: latitude(position)",
            "name: poor, type: boolean, compute: 'condition < 3 and accuracy(position) > 20'",
        )
    ).edit(SetField(field="position", value=BIG_BEN | {"accuracy": 25}), SetField(field="condition", value=2))
    assert [talk.values[name] for name in ("away", "north", "poor")] == [692, 51.5007, True]


def test_a_count_is_not_stored_as_a_rating():
    assert asked("type: rating", "4 of them are broken").values == {}
    assert asked("type: rating", "4 because it was slow").values == {"it": 4}


def test_a_score_after_its_name_is_no_date():
    talk = Talk(form_of(*VISIT, "name: day, type: date")).say("the condition is 2/5")
    assert talk.values | talk.proposed == {"condition": 2}
