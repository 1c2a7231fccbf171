import pytest

from formtalk.dialogue.actions import AnswerAll, Fill, MoveOn, Write
from formtalk.dialogue.together.cards import card_for
from formtalk.drafts.tools import AddItem, SetField
from tests.support.talk import Talk, form_of

STATE = "type: choice, choices: [OK, Fault], required: true"


def van(more="answer_all: OK"):
    rows = [f"name: tyres, {STATE}, {more}", f"name: horn, {STATE}", "name: note, when: horn == 'Fault'"]
    return Talk(form_of(*rows, f"name: brakes, {STATE}", "name: driver, type: name, required: true"))


def card(talk):
    return card_for(talk.draft, talk.engine.sheet(talk.draft))


def fill(talk, *steps):
    return talk.act(Fill(steps))


def tap(path, value):
    return SetField(field=path, value=value)


def refused(talk):
    return {one.path: one.for_person for one in talk.turn.refusals}


def test_rows_are_answered_in_any_order_in_silence_and_summed_up_as_the_card_closes():
    talk = fill(van(), tap("brakes", "Fault"))
    assert (talk.reply, talk.asked, card(talk).paths) == ("", ["tyres"], ["tyres", "horn", "brakes"])
    fill(talk, tap("horn", "OK"), tap("tyres", "OK"))
    assert talk.reply.startswith("Got it:\n• Tyres and Horn: OK\n• Brakes: Fault\n\n")
    assert (card(talk), talk.asked) == (None, ["driver"])


def test_taps_that_arrive_together_are_undone_one_by_one():
    talk = fill(van(), tap("tyres", "OK"), tap("brakes", "OK")).say("undo")
    assert talk.values == {"tyres": "OK"}


def test_one_tap_answers_the_open_rows_as_one_undo_step_and_is_named_as_their_source():
    talk = fill(van(), tap("horn", "Fault"))
    assert card(talk).for_all.label == "The rest OK"
    fill(talk, AnswerAll(card(talk).paths))
    assert talk.values == {"tyres": "OK", "horn": "Fault", "brakes": "OK"}
    assert talk.draft.answers.entries["tyres"].evidence.quote == "The rest OK"
    assert talk.say("undo").values == {"horn": "Fault"}


def test_the_tap_for_all_replaces_no_answer_that_came_with_it_and_reaches_no_row_that_was_not_seen():
    talk = fill(van(), tap("tyres", "Fault"), AnswerAll(["tyres", "horn", "driver"]))
    assert talk.values == {"tyres": "Fault", "horn": "OK"}


def test_there_is_no_tap_for_all_unless_the_author_allows_it():
    talk = fill(van(""), AnswerAll(["tyres", "horn", "brakes"]))
    assert (card(talk).for_all, talk.values) == (None, {})


def test_the_words_of_the_button_do_what_it_does():
    assert van().say("all ok").values == {"tyres": "OK", "horn": "OK", "brakes": "OK"}
    assert van("").say("all ok").values == {"tyres": "OK"}


def test_a_rows_note_opens_under_it_and_is_not_skipped_before_it_is_seen():
    talk = van()
    seen = card(talk).paths
    fill(talk, tap("horn", "Fault"), AnswerAll(seen), MoveOn(seen))
    assert (talk.asked, card(talk).follow_ups) == (["note"], {"note"})
    assert fill(talk, MoveOn(card(talk).paths)).asked == ["driver"]


def test_going_on_names_the_required_rows_that_are_empty():
    talk = fill(van(), tap("tyres", "OK"), MoveOn(["tyres", "horn", "brakes"]))
    assert refused(talk) == {"horn": "This one is required.", "brakes": "This one is required."}


def extras():
    fields = ["name: phone, type: phone", "name: town, required: true", "name: diet", "name: seats, type: integer"]
    return Talk(form_of("name: who, required: true", *fields)).edit(tap("who", "Ada"), tap("town", "York"))


def test_the_remaining_optional_questions_come_in_one_step_and_one_tap_leaves_them():
    talk = fill(extras(), Write("seats", "2"))
    assert (card(talk).paths, talk.asked) == (["phone", "diet", "seats"], ["phone"])
    assert fill(talk, MoveOn(card(talk).paths)).draft.stage == "reviewing"


def test_an_optional_question_is_not_taken_out_of_its_place_behind_a_required_one_or_a_note():
    assert card(Talk(form_of("name: a", "name: b, required: true", "name: c"))) is None
    assert card(Talk(form_of("name: a", "name: b", rest="notes: [{text: Now sit down., before: b}]"))) is None


def test_nobody_goes_on_past_an_answer_that_has_just_been_refused():
    talk = fill(extras(), Write("seats", "lots"), MoveOn(["phone", "diet", "seats"]))
    assert (list(refused(talk)), talk.asked, talk.reply) == (["seats"], ["phone"], "")


def test_the_first_of_several_ticks_does_not_close_the_card():
    talk = Talk(form_of("name: a, group: g", "name: b, group: g, type: choices, choices: [X, Y]"))
    fill(fill(talk, Write("a", "one")), tap("b", ["X"]))
    assert card(talk).paths == ["a", "b"]
    assert fill(talk, tap("b", ["X", "Y"]), MoveOn(["a", "b"])).draft.stage == "reviewing"


def test_each_item_of_a_list_has_a_card_of_its_own():
    inner = ", ".join(f"{{name: {name}, type: boolean, required: true}}" for name in "abc")
    talk = fill(Talk(form_of(f"name: rooms, type: list, fields: [{inner}]")), AddItem(field="rooms"))
    assert card(talk).paths == ["rooms[1].a", "rooms[1].b", "rooms[1].c"]


@pytest.mark.parametrize(
    ("kind", "words", "value"),
    [
        ("text", "skip", "skip"),
        ("text", "no, my name is Ada", "no, my name is Ada"),
        ("date", "yesterday", "2026-07-14"),
        ("date", "not today", None),
        ("date", "31 Feb 2020", None),
        ("time", "7", None),
        ("money, currency: USD", "$1,200.50", "1200.50"),
        ("money, currency: USD", "12 euros", None),
        ("number, unit: kg", "11 stone", 69.85),
        ("integer", "2 or 3", None),
    ],
)
def test_a_box_takes_text_as_it_stands_and_reads_only_a_plain_date_or_amount(kind, words, value):
    talk = fill(Talk(form_of(f"name: it, type: {kind}")), Write("it", words))
    assert (talk.values.get("it"), bool(refused(talk))) == (value, value is None)


def test_the_bundled_checklist_takes_an_exception_in_words():
    values = Talk("equipment_inspection").say("Dana Cole, FL-204", "all ok except the brakes").values
    assert (values["brakes"], list(values.values()).count("OK")) == ("Fault", 28)
