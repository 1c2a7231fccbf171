"""What would let a respondent learn or set a staff field, and what the desk could not fill in."""

from collections.abc import Iterator

from formtalk.forms.definition import Field, Form, lineages
from formtalk.forms.parts import Alert, Assign, Note
from formtalk.forms.rules.references import parts_of, references_of, target_of
from formtalk.forms.yaml_tree import Location
from formtalk.text import quoted

_ONLY_FOR_RESPONDENTS = ("prefill", "remember", "suggest", "compose")


def staff_flaws(form: Form) -> Iterator[tuple[Location, str]]:
    for index, entry in enumerate(form.assign):
        if entry.to is None and entry.due_days is None:
            yield ("assign", index), "needs `to`, `due_days` or both"
    if not any(field.staff for *_, field in lineages(form)):
        return
    if all(field.staff for field in form.fields):
        yield ("fields",), "needs at least one field that is not for staff"
    for at, part, owners, holder in parts_of((form,), ()):
        if isinstance(part, Field) and part.staff:
            yield from (((*at, key), text) for key, text in _key_flaws(part, in_list=len(owners) > 1))
        if isinstance(part, Note) and (before := owners[-1].by_name.get(part.before or "")) and before.staff:
            yield (*at, "before"), f"{quoted(before.name)} is for staff, so nobody would be shown this note"
        if isinstance(part, Alert | Assign) or (isinstance(holder, Field) and holder.staff):
            continue
        for key, reference in references_of(part):
            if secret := next((one for one in target_of(reference, owners) or () if one.staff), None):
                yield (*at, key), f"names the staff field {quoted(secret.name)}, and would give it away to respondents"


def _key_flaws(field: Field, *, in_list: bool) -> Iterator[tuple[str, str]]:
    if in_list:
        yield "staff", "does not apply inside a list"
    elif field.is_list or field.is_file:
        yield "staff", f"does not apply to a field of type {field.type}"
    for key in _ONLY_FOR_RESPONDENTS:
        if getattr(field, key) != Field.model_fields[key].default:
            yield key, "cannot go with staff"
