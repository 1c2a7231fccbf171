import pytest

from formtalk.errors import BrokenForm
from formtalk.forms.loading import form_as_yaml, parse_form
from tests.support.following import REPAIRS, leaks

HEAD = "id: a\ntitle: A\nfields:\n  - {name: asked}\n  - {name: score, type: integer, staff: true}\n"
GIVEN_AWAY = "names the staff field “score”"


@pytest.mark.parametrize(
    ("more", "fault"),
    [
        ("  - {name: b, when: score > 1}", GIVEN_AWAY),
        ("  - {name: b, required_when: score > 1}", GIVEN_AWAY),
        ("  - {name: b, type: integer, rule: b > score}", GIVEN_AWAY),
        ("  - {name: b, type: integer, compute: score + 1, hidden: true}", GIVEN_AWAY),
        ("  - {name: b, question: 'Why ${score}?'}", GIVEN_AWAY),
        ("  - {name: b, type: choice, choices: [x, {value: y, when: score > 1}]}", GIVEN_AWAY),
        ("  - {name: b, type: list, fields: [{name: c, when: score > 1}]}", GIVEN_AWAY),
        ("checks: [{rule: score > 1, message: Low}]", GIVEN_AWAY),
        ("warn: [{rule: score > 1, message: Low}]", GIVEN_AWAY),
        ("notes: [{text: 'You got ${score}'}]", GIVEN_AWAY),
        ("next: [{form: b, when: score > 1}]", GIVEN_AWAY),
        ("urgent: [{say: Go, when: score > 1}]", GIVEN_AWAY),
        ("notes: [{text: Hello, before: score}]", "nobody would be shown"),
        ("  - {name: b, staff: true, prefill: true}", "cannot go with staff"),
        ("  - {name: b, staff: true, remember: true}", "cannot go with staff"),
        ("  - {name: b, staff: true, type: file}", "does not apply"),
        ("  - {name: b, staff: true, type: signature}", "does not apply"),
        ("  - {name: b, type: list, fields: [{name: c, staff: true}]}", "inside a list"),
        ("assign: [{when: score > 1}]", "needs `to`, `due_days` or both"),
        ("assign: [{to: sam, when: nothing}]", "nothing"),
        ("assign: [{due_days: -1}]", "due_days"),
    ],
)
def test_a_form_that_would_give_a_staff_field_away_or_cannot_work_is_refused(more, fault):
    with pytest.raises(BrokenForm, match=fault):
        parse_form(HEAD + more)


def test_a_form_needs_a_field_for_its_respondent():
    with pytest.raises(BrokenForm, match="not for staff"):
        parse_form(HEAD.replace("  - {name: asked}\n", ""))


@pytest.mark.parametrize("text", [REPAIRS, "{id: a, title: A, fields: [{name: b}], assign: sam}"])
def test_a_form_is_written_back_whole_and_compares_equal_once_it_has_been_used(text):
    form = parse_form(text)
    again = parse_form(form_as_yaml(form))
    assert form.for_respondent == again.for_respondent and form == again and form.assign
    assert not leaks(form.for_respondent) and form.question_count == len(form.for_respondent.fields)
