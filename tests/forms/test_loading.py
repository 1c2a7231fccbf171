import pytest

from formtalk.errors import BrokenForm
from formtalk.forms.definition import Form, lineages
from formtalk.forms.loading import parse_form
from formtalk.service.catalog import read_catalog
from tests.support.needs import ROOT, shared
from tests.support.talk import form_of


def fault(*fields, rest=""):
    with pytest.raises(BrokenForm) as caught:
        form_of(*fields, rest=rest)
    return str(caught.value)


def test_scalars_keep_their_spelling_where_text_is_expected():
    form = form_of("name: a, type: choice, label: No, choices: [Yes, No, 010, 12:30, null, 1.50]")
    assert [choice.value for choice in form.fields[0].choices] == ["Yes", "No", "010", "12:30", "null", "1.50"]
    assert form.fields[0].label == "No"


def test_an_unknown_key_names_the_file_the_line_the_field_and_the_key():
    text = "id: a\ntitle: A\nfields:\n  - name: age\n    requird: true\n"
    with pytest.raises(BrokenForm) as caught:
        parse_form(text, "a.yaml")
    assert (
        str(caught.value) == "a.yaml: line 5: field “age”, key “requird”: is not a known key; did you mean “required”?"
    )


@pytest.mark.parametrize(
    ("fields", "words"),
    [
        (["name: a, type: colour"], "“colour” is not a type"),
        (["name: a, type: choice"], "key “choices”: is needed"),
        (["name: a, type: list"], "key “fields”: is needed"),
        (["name: a, type: text, min: 3"], "key “min”: does not apply"),
        (["name: a, type: integer, min: 5, max: 2"], "is more than max"),
        (["name: a, type: integer, max: lots"], "key “max”: “lots” isn't a number"),
        (["name: a, type: integer, max: 2, default: 3"], "key “default”"),
        (["name: a, type: money, currency: dollars"], "not a currency code"),
        (["name: a, type: choice, choices: [x, x]"], "listed twice"),
        (["name: a, pattern: '('"], "not a regular expression"),
        (["name: a, pattern: '((a{900}){900}){900}'"], "spells out more than"),
        (["name: a", "name: a"], "another field has this name"),
        (["name: 1a"], "must be letters"),
        (["name: a, required: perhaps"], "must be true or false"),
        (["name: a, when: b == 1"], "no field named “b”"),
        (["name: a, when: b", "name: b, when: a"], "go round in a circle"),
        (["name: a", "name: b, when: a.__class__"], "no field named “a.__class__”"),
        (["name: a", "name: b, when: a = 1"], "is not a valid rule"),
    ],
)
def test_a_fault_is_named(fields, words):
    assert words in fault(*fields)


def test_every_fault_is_listed_at_once():
    assert fault("name: a, type: colour", "name: b, when: c", rest="locale: zz-ZZ").count("\n") == 2


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("", "needs the keys"),
        ("id: a\nid: b", "line 2: the key “id” is given twice"),
        ("id: a\n\ttitle: b", "line 2: this is not valid YAML: indent with spaces"),
        ("```yaml\nid: a\n```", "line 1: this is not valid YAML: take out the lines of backticks"),
        ("id: a\n---\nid: b", "one form"),
        ("id: " + "[" * 100 + "]" * 100, "nests more than"),
        ("a0: &a0 [x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(40)), "expands to more"),
    ],
    ids=range(7),
)
def test_a_file_that_is_no_form_is_refused_with_its_cause(text, words):
    with pytest.raises(BrokenForm, match=words):
        parse_form(text)


def test_the_limits_are_named():
    assert "2,000 fields" in fault(*(f"name: f{n}" for n in range(2001)))
    deep = "name: a"
    for _ in range(4):
        deep = f"name: a, type: list, fields: [{{{deep}}}]"
    assert "at most 3 deep" in fault(deep)


def test_anchors_and_empty_keys_work_as_yaml_users_expect():
    form = parse_form("id: a\ntitle: A\nfields:\n  - &one {name: a, required: yes, help: }\n  - {<<: *one, name: b}\n")
    assert [(field.name, field.required) for field in form.fields] == [("a", True), ("b", True)]


def test_a_broken_file_does_not_keep_the_others_from_loading(tmp_path):
    good = "id: good\r\ntitle: Café\r\nfields: [{name: a}]\r\n"
    (tmp_path / "good.YML").write_bytes(good.encode("utf-8-sig"))
    (tmp_path / "twin.yaml").write_bytes(good.encode())
    (tmp_path / "latin.yaml").write_bytes(good.encode("cp1252"))
    (tmp_path / "bad.yaml").write_text("id: bad\ntitle: Bad\n")
    catalog = read_catalog(tmp_path)
    assert catalog.form("good").title == "Café"
    assert [str(error) for error in catalog.broken] == [
        "bad.yaml: key “fields”: is missing",
        "latin.yaml: the file is not UTF-8 text; save it again as UTF-8",
        "twin.yaml: good.YML already has the id “good”",
    ]


def test_the_bundled_forms_load_guide_the_person_and_survive_storage():
    catalog = read_catalog(ROOT / "forms")
    assert not catalog.broken
    assert len(catalog.forms) >= 7
    for form in catalog.forms.values():
        assert form.example
        assert all(field.question or field.compute for *_, field in lineages(form))
        assert Form.model_validate(form.stored()).digest == form.digest


def test_the_shared_forms_load():
    catalog = read_catalog(shared("cases", "forms"))
    assert catalog.forms
    assert not catalog.broken


def test_only_the_operator_is_told_what_is_wrong_with_a_broken_file(tmp_path):
    (tmp_path / "bad.yaml").write_text("id: bad\ntitle: Bad\n")
    catalog = read_catalog(tmp_path)
    with pytest.raises(BrokenForm, match=r"^This form is unavailable just now\. Please try again later\.$"):
        catalog.form("bad")
    with pytest.raises(BrokenForm, match="key “fields”: is missing"):
        catalog.named("bad")


def test_a_question_that_waits_on_an_answer_is_not_among_the_usual_ones():
    form = form_of("name: hurt, type: boolean", "name: how, when: hurt", "name: place")
    assert (form.question_count, form.usual_question_count) == (3, 2)
