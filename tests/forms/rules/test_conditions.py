from datetime import date

import pytest

from formtalk.forms.rules.conditions import Answer, Clause, Condition, Today, read_condition
from formtalk.forms.rules.evaluation import parse_rule
from formtalk.forms.rules.scope import Scope
from tests.support.talk import form_of

FORM = form_of(
    "name: from",
    "name: blank",
    "name: age, type: number",
    "name: smoker, type: boolean",
    "name: day, type: date",
    "name: until, type: date",
    "name: room, type: choice, choices: [Hall, {value: 2, label: Attic}, Yard]",
    "name: signs, type: choices, choices: [{value: 1, label: Cough}, Fever]",
)
AWKWARD = 'a "b" \\ é'


@pytest.mark.parametrize(
    ("clause", "holds", "fails"),
    [
        (Clause("from", "==", AWKWARD), AWKWARD, "a"),
        (Clause("blank", "answered"), "x", None),
        (Clause("age", ">=", -1.5), 0, -2),
        (Clause("age", "answered"), 0, None),
        (Clause("age", "blank"), None, 0),
        (Clause("smoker", "==", False), False, None),
        (Clause("day", "<", "2026-02-01"), "2026-01-31", "2026-02-01"),
        (Clause("day", ">=", Today()), "2026-01-01", "2025-12-31"),
        (Clause("day", "<", Answer("until")), "2026-02-28", "2026-03-01"),
        (Clause("room", "in", ("Hall", "2")), "2", "Yard"),
        (Clause("room", "not in", ("Hall",)), "2", "Hall"),
        (Clause("signs", "includes", "1"), ["1"], ["Fever"]),
        (Clause("signs", "lacks", "1"), ["Fever"], ["1", "Fever"]),
    ],
)
def test_a_picked_clause_means_what_it_says_and_is_read_back(clause, holds, fails):
    def result(value):
        values = {"until": "2026-03-01"} | ({} if value is None else {clause.name: value})
        return parse_rule(clause.source).holds(Scope(FORM, values, date(2026, 1, 1)))

    assert (result(holds), result(fails)) == (True, False)
    assert read_condition(clause.source, FORM.by_name) == Condition((clause,))


def test_a_condition_is_put_in_the_words_of_its_labels():
    condition = read_condition("smoker or '1' in signs or age > 65", FORM.by_name)
    assert condition.in_words(FORM.by_name) == "“Smoker” is Yes or “Signs” includes Cough or “Age” is more than 65"


@pytest.mark.parametrize(
    "rule",
    [
        "smoker and (age > 1 or age < 0)",
        "1 < age < 5",
        "not smoker",
        "age + 1 > 2",
        "gone == 1",
        "age == day",
        "age > today()",
        "day < gone",
        "room in [2]",
        "room in []",
        "age in ['1']",
    ],
)
def test_a_rule_that_says_more_is_not_taken_apart(rule):
    assert read_condition(rule, FORM.by_name) is None
