from datetime import date

import pytest

from formtalk.forms.rules.calculations import CALCULATIONS, calculations_for
from formtalk.forms.rules.evaluation import parse_rule
from formtalk.forms.rules.scope import Scope
from tests.support.talk import form_of

FORM = form_of(
    "name: fee, type: money",
    "name: from, type: integer",
    "name: born, type: date",
    "name: left, type: date",
    "name: costs, type: list, fields: [{name: in, type: number}, {name: what}]",
)
VALUES = {"fee": "9.00", "from": 3, "born": "2000-06-02", "left": "2000-07-01", "costs": [{"in": 1}, {"in": 5}]}
RESULTS = {
    "The total of numbers": 18,
    "The average of numbers": 4.5,
    "One number minus another": 6,
    "One number times another": 27,
    "One number divided by another": 3,
    "The number of entries in a list": 2,
    "The days between two dates": 29,
    "The whole years since a date": 25,
}


@pytest.mark.parametrize("calculation", CALCULATIONS, ids=lambda one: one.words)
def test_a_picked_calculation_gives_what_it_says(calculation):
    rule = calculation.source(list(calculation.candidates(FORM.by_name)))
    assert parse_rule(rule).value(Scope(FORM, VALUES, date(2026, 6, 1))) == RESULTS[calculation.words]


def test_only_a_number_is_offered_calculations_and_only_those_that_there_are_answers_for():
    born = {"born": FORM.by_name["born"]}
    assert [one.words for one in calculations_for(FORM.by_name["fee"], born)] == ["The whole years since a date"]
    assert calculations_for(FORM.by_name["left"], FORM.by_name) == []
