"""Neighbouring fields that are asked together: a `group`, or questions that share their choices."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache

from formtalk.forms.definition import Field, Form, Value
from formtalk.forms.rules.evaluation import parse_rule

MOST_IN_A_ROW = 12
_SHORTEST_GRID = 3


@dataclass(frozen=True)
class Run:
    fields: tuple[Field, ...]
    rows: tuple[Field, ...]
    """Those that share their choices, if that is what it is made of. The others then follow up on one of them."""

    @property
    def answer_all(self) -> tuple[Value, tuple[Field, ...]] | None:
        """The answer that the author lets one tap give, and the fields that it is for."""
        for field in self.fields:
            if (value := answer_for_all(field)) is not None:
                return value, tuple(one for one in self.fields if scale_of(one) == scale_of(field))
        return None


def scale_of(field: Field) -> tuple[tuple[Value, str], ...]:
    """The answers of a field that one tap fills, with the author's labels. Nothing for any other field."""
    if field.type == "boolean":
        return (True, ""), (False, "")
    if field.type == "rating":
        return tuple((point, "") for point in field.scale)
    fits = field.type == "choice" and len(field.choices) <= MOST_IN_A_ROW
    return tuple(field.choice_labels.items()) if fits else ()


def answer_for_all(field: Field) -> Value | None:
    """None where `answer_all` names none of the field's answers."""
    if field.answer_all is None or not scale_of(field):
        return None
    spellings: dict[str, Value] = {"yes": True, "true": True, "no": False, "false": False}
    return (spellings if field.type == "boolean" else field.choice_spellings).get(field.answer_all.casefold())


@lru_cache(maxsize=256)
def runs(owner: Form | Field) -> dict[str, Run]:
    """By the name of each field that is in one."""
    found = (run for stretch in _stretches(owner) for run in _runs_in(stretch))
    return {field.name: run for run in found for field in run.fields}


def starts_afresh(field: Field, owner: Form | Field) -> bool:
    """Whether something is said on the way to it, which nobody would see in the middle of a card."""
    return bool(field.section) or any(note.before == field.name for note in owner.notes)


def _stretches(owner: Form | Field) -> Iterator[list[Field]]:
    stretch: list[Field] = []
    for field in owner.fields:
        is_asked = not (field.compute or field.retired)
        regrouped = is_asked and stretch and field.group != stretch[0].group and not _follows_up(field, stretch)
        if field.is_list or regrouped or starts_afresh(field, owner):
            yield stretch
            stretch = []
        if is_asked and not field.is_list:
            stretch.append(field)
    yield stretch


def _runs_in(stretch: list[Field]) -> Iterator[Run]:
    if len(stretch) > 1 and stretch[0].group:
        fields, rows = _grid_from(stretch)
        yield Run(tuple(stretch), rows if len(fields) == len(stretch) and len(rows) > 1 else ())
        return
    while stretch:
        fields, rows = _grid_from(stretch)
        if is_a_grid := len(rows) >= _SHORTEST_GRID:
            yield Run(fields, rows)
        stretch = stretch[len(fields) if is_a_grid else 1 :]


def _grid_from(stretch: Sequence[Field]) -> tuple[tuple[Field, ...], tuple[Field, ...]]:
    """As much of its start as is rows and their follow-ups, and the rows alone."""
    fields: list[Field] = []
    scale = scale_of(stretch[0])
    for field in stretch if scale else ():
        if scale_of(field) != scale and not _follows_up(field, fields):
            break
        fields.append(field)
    return tuple(fields), tuple(field for field in fields if scale_of(field) == scale)


def _follows_up(field: Field, earlier: Sequence[Field]) -> bool:
    rules = (parse_rule(rule) for rule in (field.when, field.required_when) if rule)
    named = {reference[0] for rule in rules for reference in rule.references}
    return bool(named) and field.group in ("", earlier[0].group) and any(one.name in named for one in earlier)
