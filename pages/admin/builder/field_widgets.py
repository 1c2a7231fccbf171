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
    SetEntry,
    SetKeys,
    SetType,
    choice_lines,
    part_at,
)
from formtalk.service.building.designing import Designing
from pages.admin.builder import condition, sameness, together
from pages.admin.builder.open_design import LINE, Keys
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
_LIMITS: tuple[str, ...] = (
    "min",
    "max",
    "min_length",
    "max_length",
    "pattern",
    "rule",
    "suggest",
    "default",
    "unit",
    "currency",
)
_LIMITS += ("photo_size",)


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
    with st.expander("When to ask", expanded=field.when is not None):
        condition.draw(keys, field)
    with st.expander("Wording, section and notes", expanded=keys.has_fault("question", "help", "section")):
        _wording(keys, field)
    if not field.is_list:
        with st.expander("Asking together", expanded=keys.has_fault("group", "answer_all")):
            together.draw(keys, field)
    with st.expander("Limits", expanded=keys.has_fault(*_LIMITS)):
        _limits(keys, field, allowed)
    with st.expander(
        "Name and calculation", expanded=keys.has_fault("name", "prefill", "compute", "hidden", "retired")
    ):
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
    keys.text("question", "The exact words to ask", placeholder="Made from the label if left empty")
    keys.text("help", "The answer to “why do you ask?”")
    keys.text("section", "Start a new section here, called")
    bench, owner = keys.bench, keys.trail[:-1]

    def store(index: int | None, text: str) -> None:
        if text.strip() or index is not None:
            bench.do(SetEntry(owner, "notes", index, {"text": text, "before": field.name} if text.strip() else None))

    notes = (part_at(keys.view.form, owner) or keys.view.form).notes
    own: dict[int | None, str] = {index: note.text for index, note in enumerate(notes) if note.before == field.name}
    for number, (index, text) in enumerate((own or {None: ""}).items()):
        key = f"{keys.trail} note {number}"
        bench.bound(st.text_area, "A note to show first", key, text, partial(store, index), height=90)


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
    keys.text("rule", "A rule that the answer has to meet", placeholder=f"{field.name} != blank")
    keys.text("message", "What to say when an answer is refused")
    if "default" in allowed and field.type != "choices":
        keys.text("suggest", "Default answer, offered as one tap")
        keys.text("default", "Or an answer to fill in without asking")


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
    keys.text("description", "What it means, for a model that reads the answers")
    if "compute" in allowed:
        keys.text("compute", "Work it out instead of asking", placeholder="sum(items.amount)")
        if field.compute or field.hidden:
            keys.tick("hidden", "Hide the result from the person")
    if "remember" in allowed and len(trail) == 1:
        keys.tick("remember", "Offer a signed-in person their last answer")
        keys.tick("prefill", "A link may fill it in, as a QR code on a door does")
    keys.tick("retired", "No longer ask it, but keep its column")
