"""The widgets of one field."""

from functools import partial

import streamlit as st

from formtalk import limits
from formtalk.forms.definition import Field
from formtalk.forms.field_types import FIELD_TYPES
from formtalk.forms.soundness import keys_of_type
from formtalk.forms.versions.reshaping import (
    Rename,
    SetChoices,
    SetKeys,
    SetType,
    choice_lines,
    fields_in_reach,
    part_at,
)
from formtalk.service.building.designing import Designing
from pages.admin.builder import first_answer, sameness, together
from pages.admin.builder.entries import choices, notes
from pages.admin.builder.open_design import LINE, Keys
from pages.admin.builder.rules import calculation, condition
from pages.widgets import visit

TYPE_WORDS = {
    "text": "Short text",
    "long_text": "Long text",
    "choice": "One choice",
    "choices": "Several choices",
    "boolean": "Yes or no",
    "integer": "Whole number",
    "number": "Number",
    "money": "Amount of money",
    "date": "Date",
    "time": "Time",
    "datetime": "Date and time",
    "name": "Person's name",
    "email": "Email address",
    "phone": "Phone number",
    "url": "Web address",
    "file": "Photo or PDF",
    "files": "Several photos or PDFs",
    "rating": "Rating",
    "signature": "Signature",
    "location": "Position (GPS)",
    "barcode": "Barcode or QR code",
    "list": "List that repeats",
}
TYPE_WORDS |= {name: name for name in FIELD_TYPES if name not in TYPE_WORDS}

_EXAMPLES = {"date": "2026-01-31", "time": "09:30", "datetime": "2026-01-31 09:30"}
_SCALE = {"min": "Lowest rating, if not 1", "max": "Highest rating, if not 5"}
_TENSES = {"": "Any day", "past": "Today or earlier", "future": "Today or later"}
_LIMITS = ("min", "max", "min_length", "max_length", "pattern", "rule", "message", "unit", "currency", "photo_size")
_QUOTING = "To quote an earlier answer, write its name like this: ${name}"


def draw(keys: Keys, field: Field) -> None:
    allowed, trail = keys_of_type(field.type), keys.trail
    unplaced = st.container()
    label = st.text_area if "\n" in field.label else LINE
    keys.bench.bound(label, "Label", f"{trail} label", field.label, partial(_relabel, keys))
    keys.faults("label")
    kinds = TYPE_WORDS | {field.type: TYPE_WORDS.get(field.type, field.type)}
    more = {"options": list(kinds), "format_func": kinds.__getitem__}
    keys.widget(st.selectbox, "type", "Answer", field.type, partial(SetType, trail), **more)
    if "choices" in allowed:
        note = "To store a code, write it first: 1 | Yes"
        lines, edit = choice_lines(field.choices), partial(SetChoices, trail)
        keys.widget(st.text_area, "choices", "Choices, one on each line", lines, edit, height=130, help=note)
        sameness.draw(keys.view, (one for one in keys.view.successions if one.of_choice and one.trail == trail))
    if field.is_list:
        keys.text("item_label", "What one entry is called", placeholder="Medicine")
    with st.container(horizontal=True):
        keys.tick("required", "Required")
        keys.tick("allow_unknown", "“I don't know” is an answer")
        if field.staff or not (field.is_list or field.is_file or len(trail) > 1):
            note = "Reviewers fill it in on the saved record. If it is required, the record can't be closed without it."
            keys.tick("staff", "For staff only", help=note)
    with keys.fold("When to ask", "when", "required_when", unfolded=bool(field.when or field.required_when)):
        condition.draw(keys, "when", "Ask only if")
        if field.required_when or not (field.required or field.compute):
            condition.draw(keys, "required_when", "Required only if")
    if "choices" in allowed:
        with keys.fold("Choices that depend on other answers", count=sum(bool(one.when) for one in field.choices)):
            choices.draw_conditions(keys, field)
    with keys.fold("Wording, section and notes", "question", "help", "section", "notes"):
        _wording(keys, field)
    with keys.fold("Limits and default answer" if "default" in allowed else "Limits", *_LIMITS, "suggest", "default"):
        _limits(keys, field, allowed)
    with keys.fold("Understanding the answer", "aliases", "description", "criteria", "compose"):
        _understanding(keys, field, allowed)
    if not field.is_list:
        with keys.fold("Asking together", "group", "answer_all"):
            together.draw(keys, field)
    with keys.fold("Name and calculation", "name", "was", "remember", "prefill", "compute", "hidden", "retired"):
        _advanced(keys, field, allowed)
    with unplaced:
        keys.other_faults()


def _relabel(keys: Keys, label: str) -> None:
    """The question that a form or a list starts with takes its name from its first label."""
    bench, trail = keys.bench, keys.trail
    bench.do(SetKeys(trail, {"label": label.strip()}))
    before, after = bench.undo[-1].form, visit.use(Designing).view(bench.design_id).form
    had, has = ((part_at(form, trail[:-1]) or form).by_name.keys() for form in (before, after))
    for name in has - had:
        bench.follow(trail, (*trail[:-1], name))


def _wording(keys: Keys, field: Field) -> None:
    keys.text("question", "The exact words to ask", placeholder="Made from the label if left empty", help=_QUOTING)
    keys.text("help", "The answer to “why do you ask?”")
    keys.text("section", "Start a new section here, called")
    notes.draw(keys.view, keys.trail[:-1], field.name, "A note to show first")
    if field.is_list:
        keys.faults("notes")
        notes.draw(keys.view, keys.trail, None, "A note to show at the end of an entry")


def _understanding(keys: Keys, field: Field, allowed: frozenset[str]) -> None:
    st.caption("Other words that people may use, with commas between. They help a typed answer find its place.")
    keys.words("aliases", "Other words for this question")
    choices.draw_words(keys, field, "aliases", "Other words for “{}”")
    keys.text("description", "What it means")
    if not field.is_list:
        note = "A model, if one is set, asks for more when the answer falls short of this."
        keys.text("criteria", "What a good answer includes, for a model", help=note)
    if "compose" in allowed:
        example = "A summary of what happened, in two sentences"
        keys.text("compose", "Have a model write it from the other answers, as", long=True, placeholder=example)


def _limits(keys: Keys, field: Field, allowed: frozenset[str]) -> None:
    if "min" in allowed:
        example = _EXAMPLES.get(field.type, "")
        words = {"min": "Earliest", "max": "Latest"} if example else {"min": "At least", "max": "At most"}
        _pair(keys, _SCALE if field.type == "rating" else words, example)
    if "min_length" in allowed:
        noun = {"list": "entries", "choices": "choices", "files": "files"}.get(field.type, "characters")
        _pair(keys, {"min_length": f"Fewest {noun}", "max_length": f"Most {noun}"})
    if "photo_size" in allowed:
        keys.text(
            "photo_size", "Shrink photos to this many pixels on the longer side", placeholder=str(limits.PHOTO_SIDE)
        )
    if "tense" in allowed:
        keys.pick("tense", "Which days", _TENSES)
    if "unit" in allowed:
        keys.text("unit", "Unit", placeholder="kg")
    if "currency" in allowed:
        keys.text("currency", "Currency code", placeholder="EUR")
    if "pattern" in allowed:
        keys.text("pattern", "Pattern, as a regular expression", placeholder=r"[A-Z]{2}\d{6}")
    fields = {field.name: field} | fields_in_reach(keys.view.form, keys.trail)
    condition.draw(keys, "rule", "Accept the answer only if", fields)
    keys.text("message", "What to say when an answer is refused")
    if "default" in allowed:
        first_answer.draw(keys, field, _EXAMPLES.get(field.type, ""))


def _pair(keys: Keys, labels: dict[str, str], example: str = "") -> None:
    for column, (key, label) in zip(st.columns(2), labels.items(), strict=True):
        with column:
            keys.text(key, label, placeholder=example)


def _advanced(keys: Keys, field: Field, allowed: frozenset[str]) -> None:
    bench, trail = keys.bench, keys.trail

    def rename(name: str) -> None:
        bench.do(Rename(trail, name.strip()))
        bench.follow(trail, (*trail[:-1], name.strip()))

    note = "Rules and exports use it. If you change it, they follow, and so do saved records."
    bench.bound(LINE, "Name", f"{trail} name", field.name, rename, help=note)
    keys.faults("name")
    if "compute" in allowed:
        calculation.draw(keys, field)
    if "remember" in allowed and len(trail) == 1:
        keys.tick("remember", "Offer a signed-in person their last answer")
        keys.tick("prefill", "A link may fill it in, as a QR code on a door does")
    keys.tick("retired", "No longer ask it, but keep its column")
    if keys.has_fault("was") or st.toggle("Show its earlier names", key=f"was {keys.view.design.id} {trail}"):
        st.caption("Saved records that have one of these are shown under today's. Oldest first, with commas between.")
        keys.words("was", "Earlier names")
        choices.draw_words(keys, field, "was", "Earlier values of “{}”")
