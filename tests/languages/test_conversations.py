import ast
import re

import pytest

from fitting import messages
from formtalk.dialogue.actions import Confirm, Enter
from formtalk.dialogue.engine import Engine
from formtalk.drafts.tools import AddItem, ClearField, ItemValue, MarkField, SetField
from formtalk.forms.values import display
from formtalk.languages.catalogue import speaking
from formtalk.languages.naming import SHIPPED
from formtalk.text import listing
from tests.support.needs import ROOT
from tests.support.talk import NOW, Talk, form_of

FIELDS = (
    "name: a, label: Aa, type: name, required: true, section: S1",
    "name: b, label: Bb, type: date, tense: past, required: true, allow_unknown: true",
    "name: c, label: Cc, type: money, currency: EUR, max: 5000, section: S2",
    "name: d, label: Dd, type: boolean, required: true",
    "name: e, label: Ee, type: choices, choices: [X, Y, Z], max_length: 2",
    "name: f, label: Ff, type: list, fields: [{name: g, label: Gg, type: integer}, {name: h, label: Hh, type: time}]",
)
ACTS = ("help", "why", "hold", "show", "whats_left", "complaint", "greeting", "thanks", "side_question", "done", "skip")
WRONG = {"a": "1@", "b": "2030-01-01", "c": "9000", "d": "?", "e": ["X", "Y", "Z"]}
RIGHT = {"a": "Ana", "b": "1980-03-04", "c": "1234.5", "d": True, "e": ["X"]}


def played(language):
    """Every reply of one conversation, and the values that it saves."""
    form = form_of(*FIELDS, rest=f"language: {language}")
    engine = Engine(form, form.context(NOW))
    entered = [
        *(SetField(field=name, value=value) for values in (WRONG, RIGHT) for name, value in values.items()),
        AddItem(field="f", values=(ItemValue(field="g", value=2), ItemValue(field="h", value="16:30"))),
        SetField(field="a", value="Eva"),
        MarkField(field="b", mark="unknown"),
        ClearField(field="e"),
    ]
    turns = [engine.start()]
    for action in (*ACTS, *(Enter([call]) for call in entered), "undo", "cancel", "no", "start_over", "no", *ACTS):
        turns.append(engine.act(turns[-1].draft, action))
    turns.append(engine.act(turns[-1].draft, Confirm(turns[-1].draft.revision)))
    assert turns[-1].draft.stage == "saved"
    options = (option for turn in turns if turn.draft.question for option in turn.draft.question.options)
    return "\n".join([*(turn.reply for turn in turns), *options]), engine.sheet(turns[-1].draft).values


@pytest.mark.parametrize("code", SHIPPED[1:])
def test_a_conversation_has_no_word_but_its_languages_and_saves_the_same_values(code):
    def words(text):
        return set(re.findall(r"[^\W\d]+", re.sub(r"\{\w+\}", "", text).lower()))

    (said, values), (in_english, english_values) = played(code), played("en")
    translated = (one.string for one in messages.catalogue_of(code) if one.id)
    own = words(" ".join(one if isinstance(one, str) else " ".join(one) for one in translated))
    given = words("Test Aa Bb Cc Dd Ee Ff Gg Hh S X Y Z Ana Eva")
    assert words(said) & words(in_english) - own - given == set()
    assert set(said.splitlines()) & set(in_english.splitlines()) <= {
        line for line in said.splitlines() if words(line) <= given | {"no", "item", "test"}
    }
    assert values == english_values


@pytest.mark.parametrize(
    ("language", "field", "value", "shown"),
    [
        ("es", "type: date", "1980-03-04", "4 de marzo de 1980"),
        ("de", "type: datetime", "1980-03-04T16:30", "4. März 1980, 16:30"),
        ("it", "type: date", "1980-03-04", "4 marzo 1980"),
        ("de", "type: money, currency: EUR", "1234.50", "1.234,50\u00a0€"),
        ("es", "type: number", 12345.5, "12,345.5"),  # as Spanish is written in the browser's country
        ("pt", "type: number", 12345.5, "12.345,5"),
        ("fr", "type: boolean", True, "Oui"),
    ],
)
def test_a_value_is_shown_as_the_language_writes_it(language, field, value, shown):
    form = form_of(f"name: it, {field}")
    with speaking(language):
        assert display(form.fields[0], value, form.context(NOW, "en-US")) == shown


@pytest.mark.parametrize(
    ("language", "last", "listed"),
    [("es", "or", "Casa, Piso u Otro"), ("es", "and", "Casa, Piso y Otro"), ("de", "or", "Casa, Piso oder Otro")],
)
def test_a_list_is_joined_as_the_language_joins_it(language, last, listed):
    with speaking(language):
        assert listing(["Casa", "Piso", "Otro"], last) == listed


@pytest.mark.parametrize(
    ("language", "label", "question"),
    [
        ("es", "Nombre completo", "¿Nombre completo?"),
        ("es", "Describa lo ocurrido", "Describa lo ocurrido."),
        ("fr", "Décrivez les faits", "Décrivez les faits."),
        ("de", "Name", "Name?"),
        ("de", "Beschreiben Sie den Vorfall", "Beschreiben Sie den Vorfall."),
    ],
)
def test_a_label_becomes_a_question_without_english_grammar(language, label, question):
    form = form_of(f"name: it, label: {label}, required: true", rest=f"language: {language}")
    assert Talk(form).draft.question.text == question


def test_a_german_noun_keeps_its_capital():
    talk = Talk(form_of("name: ort, label: Ort", rest="language: de"))
    talk.edit(SetField(field="ort", value="Ulm")).edit(ClearField(field="ort"))
    assert talk.reply.startswith("Ich habe „Ort“ geleert.")


@pytest.mark.parametrize(
    "field", ["label: Fecha de nacimiento", "label: Date of birth, translations: {es: {label: Nacido el}}"]
)
def test_a_birth_is_in_the_past_in_any_language(field):
    form = form_of(f"name: it, type: date, {field}")
    engine = Engine(form, form.context(NOW))
    turn = engine.edit(engine.start(language="es").draft, [SetField(field="it", value="2030-01-01")])
    assert turn.reply.startswith("El 1 de enero de 2030 es una fecha futura")


MARKERS = ("_", "N_", "ngettext", "pgettext")


def unmarked(node):
    is_a_docstring = isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)
    if is_a_docstring or (isinstance(node, ast.Call) and ast.unparse(node.func) in MARKERS):
        return
    if isinstance(node, ast.Constant) and re.search(r"[A-Za-z]{2}.*[.?!]$|[A-Za-z] [a-z]+ ", str(node.value)):
        yield node.value
    for child in ast.iter_child_nodes(node):
        yield from unmarked(child)


def test_no_sentence_of_the_dialogue_or_a_field_type_is_left_unmarked():
    files = [*ROOT.glob("core/formtalk/dialogue/**/*.py"), *ROOT.glob("core/formtalk/forms/field_types/*.py")]
    found = {text for file in files for text in unmarked(ast.parse(file.read_text(encoding="utf-8")))}
    assert found == {"How many ", "What's the name of "}  # English grammar, which no other language reaches


def test_no_function_hides_the_catalogue_behind_an_unused_variable():
    hidden = []
    for file in [*ROOT.glob("core/**/*.py"), *ROOT.glob("pages/**/*.py")]:
        source = file.read_text(encoding="utf-8")
        for function in ast.walk(ast.parse(source)) if "languages.catalogue" in source else ():
            names = ast.walk(function) if isinstance(function, ast.FunctionDef) else ()
            if {type(one.ctx) for one in names if isinstance(one, ast.Name) and one.id == "_"} == {ast.Load, ast.Store}:
                hidden.append((file.name, function.name))
    assert hidden == []
