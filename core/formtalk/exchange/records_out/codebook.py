"""What each column of an export means."""

from zoneinfo import ZoneInfo

from formtalk.exchange.cells import Cell
from formtalk.forms.definition import Field
from formtalk.text import listing

HEADINGS = ("table", "column", "label", "type", "required", "choices", "unit", "limits", "asked when", "notes")

_OWN_COLUMNS = {
    "id": ("Reference", "text", "The record's reference."),
    "version": ("Version", "integer", "Starts at 1, and grows with each edit."),
    "status": ("Status", "text", "One of submitted, needs_changes, approved and rejected."),
    "created_at": ("First saved", "datetime", "In {zone}."),
    "updated_at": ("Last saved", "datetime", "In {zone}."),
    "form_version": ("Form version", "text", "The number that it was published under, or else a code for its file."),
    "assignee": ("Assignee", "text", "The username of the reviewer who has the record."),
    "due_on": ("Due", "date", "The last day before it is overdue."),
    "item": ("Item", "integer", "The item's place in its list, from 1."),
}
_SHAPES = {
    "location": "Latitude, longitude in degrees (WGS 84), then the accuracy in metres if a device gave one.",
    "files": "The files' names, with semicolons between them.",
    "signature": "The name of the picture, or the name that was typed.",
}
_LIMIT_KEYS = ("min", "max", "min_length", "max_length", "pattern")


def own_row(table: str, heading: str, meaning: str, zone: ZoneInfo | None) -> list[Cell]:
    label, kind, note = _OWN_COLUMNS[meaning]
    return [table, heading, label, kind, "", "", "", "", "", note.format(zone=zone or "UTC")]


def field_row(table: str, heading: str, versions: list[Field], present: bool) -> list[Cell]:
    """From a field's definitions, newest first."""
    field, notes = versions[0], [versions[0].description]
    if field.staff:
        notes.append("Filled in by staff, and never shown to the respondent.")
    if not present:
        notes.append("No longer in the form.")
    if names := dict.fromkeys(name for old in versions for name in old.was):
        notes.append(f"Earlier versions of the form call it {listing(names, 'or')}.")
    if earlier := dict.fromkeys(old.type for old in versions if old.type != field.type):
        notes.append(f"Earlier records hold it as {listing(earlier, 'or')}.")
    if units := dict.fromkeys(_unit(old) for old in versions if _unit(old) not in ("", _unit(field))):
        notes.append(f"Earlier records give it in {listing(units, 'or')}.")
    if field.allow_unknown:
        notes.append("May be [unknown], [declined] or [not applicable].")
    notes += [_SHAPES[field.type]] if field.type in _SHAPES else []
    if field.type == "rating":
        field = field.but(min=field.scale[0], max=field.scale[-1])
    limits = "; ".join(f"{key} {getattr(field, key)}" for key in _LIMIT_KEYS if getattr(field, key) is not None)
    required, note = "yes" if field.required else "no", " ".join(notes).strip()
    described = [field.type, required, _choices(versions), _unit(field), limits, field.when or "", note]
    return [table, heading, field.label, *described]


def _unit(field: Field) -> str:
    return field.unit or field.currency or ""


def _choices(versions: list[Field]) -> str:
    labels: dict[str, str] = {}
    for field in versions:
        labels |= {value: label for value, label in field.choice_labels.items() if value not in labels}
    return "; ".join(value if label == value else f"{value} = {label}" for value, label in labels.items())
