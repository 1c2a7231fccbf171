"""An edit to a form that may have earlier versions: only the names that records can hold are worth remembering."""

from collections.abc import Iterator, Sequence
from typing import TypeVar

from formtalk.errors import BadInput
from formtalk.forms.definition import Field, Form, lineages
from formtalk.forms.parts import Choice
from formtalk.forms.rules.references import dependents
from formtalk.forms.versions.identity import counterparts
from formtalk.forms.versions.reshaping import Edit, Rename, SetChoices, SetKeys, Trail, edited, fresh_name, part_at
from formtalk.text import quoted

_Part = TypeVar("_Part", Field, Choice)
_STAND_INS = {("name", "Your name", False), ("name", "Name", False), ("description", "Description", True)}
"""The first question of a new form, and of a new list."""


def edited_after(earlier: Sequence[Form], form: Form, edit: Edit) -> Form:
    changed = edited(form, edit)
    if not (isinstance(edit, Rename | SetChoices | SetKeys) and isinstance(field := part_at(form, edit.trail), Field)):
        return changed
    match edit:
        case Rename(trail=trail, name=name) if name != field.name:
            owners, selves = _earlier(earlier, form, trail)
            if selves and name not in _names(selves) and any(name in owner.by_name for owner in owners):
                raise BadInput(f"Saved records may have another field called {quoted(name)}. Choose another name.")
            _refuse_shadowing(form, trail, field, name)
            was = [one for one in field.was if one != name] + [field.name] * (field.name in _names(selves))
            return edited(changed, SetKeys((*trail[:-1], name), {"was": was}))
        case SetChoices(trail=trail):
            held = _names([choice for one in _earlier(earlier, form, trail)[1] for choice in one.choices])
            held |= {value for choice in field.choices for value in choice.was}
            choices = getattr(part_at(changed, trail), "choices", ())
            kept = [one.stored() | {"was": [value for value in one.was if value in held]} for one in choices]
            return edited(changed, SetKeys(trail, {"choices": kept}))
        case SetKeys(trail=trail, keys={"label": str(label)}) if label and _is_stand_in(earlier, form, trail, field):
            name = fresh_name(label, field_names([form, *earlier]) - {field.name}, "field")
            return edited_after(earlier, changed, Rename(trail, name))
    return changed


def field_names(forms: Sequence[Form]) -> set[str]:
    return _names([lineage[-1] for form in forms for lineage in lineages(form)])


def _names(parts: Sequence[_Part]) -> set[str]:
    return {name for part in parts for name in part.names}


def _earlier(earlier: Sequence[Form], form: Form, trail: Trail) -> tuple[list[Form | Field], list[Field]]:
    """What holds a field, and the field itself, in each earlier version that has them."""
    owners: list[Form | Field] = [*(_earlier(earlier, form, trail[:-1])[1] if trail[1:] else earlier)]
    siblings = (part_at(form, trail[:-1]) or form).fields

    def selves() -> Iterator[Field]:
        for owner in owners:
            found = counterparts(owner.fields, siblings)
            yield from (owner.by_name[name] for name, now in found.items() if now.name == trail[-1])

    return owners, list(selves())


def _is_stand_in(earlier: Sequence[Form], form: Form, trail: Trail, field: Field) -> bool:
    return (field.name, field.label, len(trail) > 1) in _STAND_INS and not _earlier(earlier, form, trail)[1]


def _refuse_shadowing(form: Form, trail: Trail, field: Field, name: str) -> None:
    """Inside a list, the list's own field hides another of its name from the rules."""
    for *lists, other in lineages(form):
        at = tuple(one.name for one in lists)
        nested = all(a == b for a, b in zip(at, trail[:-1], strict=False))
        if nested and other is not field and name in other.names and dependents(form, field) + dependents(form, other):
            raise BadInput(f"Rules could not tell this from the other field called {quoted(name)}.")
