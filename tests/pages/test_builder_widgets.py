"""Nobody needs the YAML tab: each key has a widget, and a widget changes nothing but its own key."""

import re
from typing import get_args

import pytest
from pydantic import BaseModel

from formtalk.forms.definition import Form, lineages
from formtalk.forms.urgent import is_said
from pages.admin.builder import translate
from tests.support.building import Editor, changes

EVERYTHING = """
id: booking
title: Booking
description: Book a room
locale: en-GB
date_order: day_first
notice: We keep this for a year.
consent: I agree.
instructions: Be brief.
knowledge: The hall holds 80.
max_rounds: 3
translations: {es: {title: Reserva}}
fields:
  - {name: building, type: choice, choices: [North, South], required: true, section: Where, answer_all: North}
  - name: room
    type: choice
    aliases: [space, "hall, room or studio"]
    was: place
    suggest: Attic
    translations: {es: {label: Sala}}
    choices:
      - {value: lib, label: Library, aliases: [reading room], was: [books], when: building == "North"}
      - {value: Hall, when: building == "South", translations: {es: {label: Salón}}}
      - Attic
  - {name: people, type: integer, min: 1, max: 80, unit: persons, rule: people != 13, message: Not 13.}
  - {name: steward, required_when: people > 30, pattern: "[A-Z].*", min_length: 2, max_length: 50, criteria: A name}
  - {name: day, type: date, tense: future, when: people > 0 and (building == "North" or people < 5)}
  - {name: last_day, type: date}
  - {name: needs, type: choices, choices: [Tea, Screen], default: [Tea]}
  - {name: paid, type: boolean, default: false}
  - {name: spot, type: location, default: {latitude: 51.5, longitude: -0.12, accuracy: 5}}
  - {name: plan, type: file, photo_size: 800}
  - {name: summary, type: long_text, compose: Sum it up.}
  - name: costs
    type: list
    item_label: Cost
    notes: [{text: That is one cost.}]
    fields: [{name: amount, type: money, currency: GBP}]
  - {name: total, type: money, compute: sum(costs.amount), hidden: true}
  - {name: outcome, staff: true}
checks: [{rule: people <= 70, message: Too many.}]
warn: [{rule: people <= 60, message: That is a lot.}]
notes: [{text: Now the size., before: people, when: building == "North"}, {text: Nearly done.}]
next: [{form: contact, when: people > 10}]
alerts:
  - {to: desk@example.org, when: people > 50, digest: weekly, hour: 9, weekday: friday, include: [room]}
assign: [{to: ana, due_days: 3, when: people > 20}]
urgent: [{say: Leave now., phrases: [fire, smoke], when: people > 79, to: duty@example.org}]
urgent_reply: Call 999.
"""
NOT_AN_AUTHORS = {"Form.python"}
RULES = ("when", "required_when", "rule")
TEXTS = ["7", "700", "people > 7", "seven@example.org", "https://example.org/", "seven", "Polish"]
ABOUT_SEVERAL_KEYS = {  # rules follow a new name or value
    "Choices, one on each line": {"Choice.value", "Choice.label", "Choice.when"},
    "How often": {"Alert.digest", "Alert.hour", "Alert.weekday"},
    "Answer": {"Field.type", "Field.choices", "Field.answer_all"},
    "Name": {"Field.name", "Choice.when", "Field.when", "Note.when"},
}
ABOUT_NO_KEY = ("View", "Position", "Translate into")


@pytest.fixture
def editor(site, monkeypatch):
    return Editor(site, monkeypatch, EVERYTHING)


def keys_of(model, seen=()):
    """A list of parts stands for the keys of those."""
    for key, about in model.model_fields.items():
        parts = [one for one in get_args(about.annotation) if isinstance(one, type) and issubclass(one, BaseModel)]
        if not parts:
            yield f"{model.__name__}.{key}"
        elif parts[0] not in (*seen, model):
            yield from keys_of(parts[0], (*seen, model))


def other_values(widget):
    if widget.kind == "checkbox":
        return [not widget.value]
    if widget.kind == "multiselect":
        return [[*widget.value, one] for one in widget.options if one not in widget.value][:1]
    if widget.options:
        return [one for one in widget.options if one != widget.value][:1]
    return [f"{widget.value}s"] if "\n" in widget.value else TEXTS


def try_each_widget(editor, address, tried):
    """Each that is unlike those already `tried`, with what using it changed."""
    start = editor.designing.view(editor.id).design
    for widget in list(editor.open(**address).show_everything().widgets):
        likeness = (re.sub("“.*”", "", widget.label), widget.kind, re.sub(r"\(.*\)|called \S+|\d", "", widget.name))
        if address["tab"] == "translate":
            likeness = re.findall(r"'(\w+)'", widget.name)[-1:] or widget.label
        if widget.label in ABOUT_NO_KEY or likeness in tried:
            continue
        tried.append(likeness)
        for value in other_values(widget):
            if changed := changes(start.form, editor.enter(widget, value).form):
                break
        else:
            pytest.fail(f"“{widget.label}” changes nothing")
        yield widget, changed
        editor.designing.restore(start)
        editor.app.query_params.update(address)
        editor.run()
        if not all(toggle.value for toggle in editor.app.toggle):
            editor.show_everything()


def test_every_key_of_a_definition_has_a_widget_that_changes_nothing_else(editor, monkeypatch):
    monkeypatch.setattr(translate, "_AT_A_TIME", 1_000)
    fields = [".".join(one.name for one in lineage) for lineage in lineages(editor.form)]
    addresses = [{"tab": "settings"}, {"tab": "translate"}, *({"tab": "questions", "field": one} for one in fields)]
    reached, picked, tried = set(), set(), []
    for address in addresses:
        for widget, changed in try_each_widget(editor, address, tried):
            if widget.label in ABOUT_SEVERAL_KEYS:
                assert set(changed) <= ABOUT_SEVERAL_KEYS[widget.label], widget.label
            else:
                assert len(changed) == 1, (widget.label, changed)
            reached.update(changed)
            picked.update(changed if widget.label == "As a rule" else ())
    wanted = set(keys_of(Form)) - NOT_AN_AUTHORS
    assert wanted - reached == set(), "Give these a widget, and EVERYTHING whatever makes it show"
    assert {key for key in wanted if key.partition(".")[2] in RULES} - picked == set(), "Use `condition.draw` for these"


def test_looking_at_the_whole_form_changes_nothing(editor):
    before = editor.form
    for name in before.by_name:
        editor.open(field=name).show_everything()
    assert editor.open("settings").show_everything().form == before


def after(editor, steps):
    """The form after those steps, and the keys that they changed."""
    before = editor.form
    for label, value, *place in steps:
        editor.set(label, value, *place)
    return editor.form, changes(before, editor.form)


def test_an_alias_with_a_comma_outlasts_a_change_to_its_neighbours(editor):
    box = editor.open(field="room").labelled("Other words for this question")[0]
    form, changed = after(editor, [(box.label, f"{box.value}, venue,, space")])
    assert (form.by_name["room"].aliases, changed) == (("space", "hall, room or studio", "venue"), ["Field.aliases"])


def test_choices_are_limited_by_picking_and_set_free_again(editor):
    steps = [("Choices to limit", ["Attic"]), ("Offer them only if", "building"), ("Test", "in")]
    steps += [("Values", ["North", "South"]), ("Limit these choices", True)]
    form, changed = after(editor.open(field="room"), steps)
    assert (form.by_name["room"].choices[2].when, changed) == ('building in ["North", "South"]', ["Choice.when"])
    assert "Offer them only if “Building” is one of North or South" in editor.words
    form, changed = after(editor, [("These choices", [], 0)])
    assert (form.by_name["room"].choices[0].when, changed) == (None, ["Choice.when"])


def test_a_question_is_made_required_by_picking(editor):
    steps = [("Required only if", "paid"), ("Value", False), ("Add the condition", True)]
    form, changed = after(editor.open(field="summary"), steps)
    assert (form.by_name["summary"].required_when, changed) == (
        "paid == false",
        ["Field.required_when"],
    )


@pytest.mark.parametrize(("other", "rule"), [("“Day”", "last_day >= day"), ("Today", "last_day >= today()")])
def test_a_check_is_picked_and_removed(editor, other, rule):
    before = editor.form
    assert "Say when the answers are fine first." in editor.open("settings").click("Add the check").words
    steps = [("The answers are fine if", "last_day"), ("Test", ">="), ("Compared with", other)]
    form, changed = after(editor, [*steps, ("What to say if they are not", "Too early.", 1), ("Add the check", True)])
    assert (form.checks[1].stored(), changed) == ({"rule": rule, "message": "Too early."}, ["Form.checks"])
    assert editor.click("Remove this check", 1).form == before


def test_a_next_form_is_added_moved_up_and_removed(editor):
    before = editor.form
    form, changed = after(editor.open("settings"), [("Add another form", "booking"), ("Move up", True)])
    assert (form.next[0].form, form.next[1:], changed) == ("booking", before.next, ["Form.next"])
    assert "One above this always applies" in editor.words
    assert editor.click("Remove this step").form == before


@pytest.mark.parametrize(
    ("address", "label", "note"),
    [
        ({"field": "paid"}, "A note to show first", {"text": "Hello.", "before": "paid"}),
        ({"tab": "settings"}, "Another note", {"text": "Hello."}),
    ],
)
def test_a_note_is_added_where_it_is_typed_and_removed(editor, address, label, note):
    before = editor.form
    form, changed = after(editor.open(**address), [(label, "Hello.")])
    assert (form.notes[-1].stored(), changed) == (note, ["Form.notes"])
    assert editor.click("Remove this note", -1).form == before


def test_a_record_is_assigned_by_a_picked_rule_but_not_by_half_of_one(editor):
    steps = [("Assign it to", "ana", 1), ("Use this rule only if", "building"), ("Add the rule", True)]
    assert after(editor.open("settings"), steps)[1] == []
    assert "Give the condition a value first." in editor.words
    form, changed = after(editor, [("Value", "South"), ("Add the rule", True)])
    assert (form.assign[1].stored(), changed) == ({"to": "ana", "when": 'building == "South"'}, ["Form.assign"])


def test_a_staff_field_is_offered_only_to_rules_that_may_name_it(editor):
    assert "Outcome" not in editor.open(field="paid").labelled("Ask only if")[0].options
    assert "Outcome" not in editor.open("settings").labelled("The answers are fine if")[0].options
    assert "Outcome" in editor.labelled("Use this rule only if")[0].options


def test_a_rule_that_the_picker_cannot_show_is_taken_out_whole(editor):
    form, changed = after(editor.open(field="day"), [("Take out", True)])
    assert (form.by_name["day"].when, changed) == (None, ["Field.when"])


def test_a_fault_is_told_in_the_words_of_the_widgets(editor):
    words = editor.open(field="steward").set("Required", True).words
    assert "“Required only if” cannot go with “Required” or a calculation." in words
    assert "The lower limit is more than the upper limit." in editor.open(field="people").set("At least", "99").words


def test_removing_a_choice_warns_wherever_a_condition_names_it(editor):
    editor.open(field="building").set("Choices, one on each line", "South")
    doubted = {(one.trail, one.key) for one in editor.designing.view(editor.id).findings if not one.blocks}
    assert doubted == {(("room",), "choices"), (("day",), "when"), ((), "notes")}


def test_a_calculation_is_picked(editor):
    steps = [("Work it out as", "The days between two dates"), ("From", "day"), ("To", "last_day")]
    form, changed = after(editor.open(field="total"), [*steps, ("Use this calculation", True)])
    assert (form.by_name["total"].compute, changed) == ("last_day - day", ["Field.compute"])


def test_emptying_the_words_of_consent_still_asks_for_it(editor):
    assert editor.open("settings").set("The words that they agree to", "").form.consent is True


@pytest.mark.parametrize("typed", ["fuego, humo negro", "fuego; humo negro", "fuego\nhumo negro", "fuego，humo negro"])
def test_an_urgent_entrys_words_and_phrases_are_translated(editor, monkeypatch, typed):
    monkeypatch.setattr(translate, "_AT_A_TIME", 1_000)
    steps = [("The form: urgent notice, Leave now.", "Salga ya.")]
    steps += [("The form: urgent phrases, with commas between, fire, smoke", typed)]
    form, changed = after(editor.open("translate"), steps)
    assert (form.urgent[0].translations["es"]["say"], changed) == ("Salga ya.", ["Urgent.translations"])
    assert [is_said(form.urgent[0], text, form) for text in ("hay humo negro", "hay fuego", "hola")] == [
        True,
        True,
        False,
    ]
