import pytest

from formtalk.errors import FormtalkError
from formtalk.forms.runs import runs
from tests.support.form_files import redcap, xlsform
from tests.support.talk import form_of


def row(name, more=""):
    return f"name: {name}, type: choice, choices: [OK, Fault], {more}"


def cards(form):
    found = {id(run): run for run in runs(form).values()}.values()
    return [([one.name for one in run.fields], [one.name for one in run.rows]) for run in found]


def test_three_neighbours_with_the_same_choices_are_a_grid_and_two_are_not():
    form = form_of(row("a"), row("b"), "name: who", row("c"), row("d"), row("e"), "name: f, type: boolean")
    assert cards(form) == [(["c", "d", "e"], ["c", "d", "e"])]


def test_follow_ups_and_fields_that_are_never_asked_do_not_break_a_grid():
    photo, note = "name: photo, type: file, when: a == 'Fault'", "name: note, required_when: c == 'Fault'"
    form = form_of(row("a"), photo, row("b"), "name: sum, compute: '1'", row("c"), note, "name: who")
    assert cards(form) == [(["a", "photo", "b", "c", "note"], ["a", "b", "c"])]


def test_a_section_or_a_note_starts_a_new_card():
    rows = [row(name, "section: Outside" if name == "d" else "") for name in "abcdefghi"]
    form = form_of(*rows, rest="notes: [{text: Start the engine., before: g}]")
    assert ["".join(fields) for fields, _ in cards(form)] == ["abc", "def", "ghi"]


def test_a_group_holds_neighbours_of_any_type():
    form = form_of("name: who", "name: street, group: home", "name: floor, type: integer, group: home", "name: job")
    assert cards(form) == [(["street", "floor"], [])]


def test_the_answer_for_all_has_to_be_one_of_the_fields_own():
    form = form_of(row("a"), row("b", "answer_all: ok"), row("c"))
    assert runs(form)["a"].answer_all == ("OK", form.fields)
    with pytest.raises(FormtalkError, match="answer_all"):
        form_of(row("a", "answer_all: Good"))


def test_an_xlsforms_screens_are_asked_together():
    survey = """
        type             | name   | label   | appearance | relevant
        begin group      | home   |         | field-list |
        text             | street | Street  |            |
        text             | town   | Town    |            |
        end group        |        |         |            |
        begin group      | van    |         | table-list |
        select_one state | tyres  | Tyres   |            |
        image            | photo  | Photo   |            | ${tyres} = 'bad'
        select_one state | horn   | Horn    |            |
        end group        |        |         |            |
        text             | who    | Driver  |            |
    """
    imported = xlsform(survey, choices="list_name | name | label\nstate | ok | OK\nstate | bad | Fault")
    assert cards(imported.form) == [(["street", "town"], []), (["tyres", "photo", "horn"], ["tyres", "horn"])]
    assert not imported.notes


def test_each_redcap_matrix_is_a_grid_of_its_own():
    shared = {"type": "radio", "choices": "0, Never | 1, Often"}
    rows = [{"name": name, "matrix": "mood" if name < "c" else "sleep", **shared} for name in "abcd"]
    assert cards(redcap(*rows).form) == [(["a", "b"], ["a", "b"]), (["c", "d"], ["c", "d"])]
