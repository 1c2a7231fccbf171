"""A form's values as its rules see them: which fields apply, and which checks fail."""

from collections.abc import Iterable, Iterator
from datetime import date, datetime, time
from functools import cache
from typing import Any

from formtalk.errors import InvalidValue
from formtalk.forms.context import Context
from formtalk.forms.definition import Field, Form, Value, Values
from formtalk.forms.parts import Check, Choice
from formtalk.forms.rules.evaluation import Reference, is_blank, parse_rule
from formtalk.forms.values import type_of
from formtalk.languages.catalogue import _
from formtalk.text import quoted


class Scope:
    """The values of a whole form, or of one list item inside `outer`."""

    def __init__(self, owner: Form | Field, values: Values, today: date, outer: "Scope | None" = None) -> None:
        self.owner, self.values, self.today, self._outer = owner, values, today, outer
        self._applies: dict[str, bool] = {}
        self._offered: dict[str, tuple[Choice, ...]] = {}
        self._worked_out: dict[str, Value | None] = {}
        self._items: dict[str, list[Scope]] = {}

    def applies(self, field: Field) -> bool:
        """A field with no choice on offer does not apply either: nobody could answer it."""
        if field.when is None and not field.has_dependent_choices:
            return True
        if field.name not in self._applies:
            holds = field.when is None or parse_rule(field.when).holds(self)
            self._applies[field.name] = holds and (not field.has_dependent_choices or bool(self.offered(field)))
        return self._applies[field.name]

    def requires(self, field: Field) -> bool:
        return field.required or bool(
            field.required_when and not field.retired and parse_rule(field.required_when).holds(self)
        )

    def items(self, field: Field) -> list["Scope"]:
        if field.name not in self._items:
            self._items[field.name] = [Scope(field, item, self.today, self) for item in self.values.get(field.name, [])]
        return self._items[field.name]

    def fields(self) -> Iterator[Field]:
        """The fields that apply. Going in order keeps a long chain of conditions from recursing."""
        return (field for field in self.owner.fields if self.applies(field))

    def offered(self, field: Field) -> tuple[Choice, ...]:
        if field.name not in self._offered:
            holds = cache(lambda when: when is None or parse_rule(when).holds(self))
            self._offered[field.name] = tuple(choice for choice in field.choices if holds(choice.when))
        return self._offered[field.name]

    def value(self, field: Field) -> Value | None:
        """Of a field that applies. An answer that is no longer on offer is set aside, as under a `when`."""
        if not (field.compute or field.has_dependent_choices):
            return self.values.get(field.name)
        if field.name not in self._worked_out:
            self._worked_out[field.name] = self._computed(field) if field.compute else self._still_offered(field)
        return self._worked_out[field.name]

    def kept(self) -> Values:
        """The values of the fields that apply, computed ones included."""
        found = (
            (field.name, ([item.kept() for item in self.items(field)] or None) if field.is_list else self.value(field))
            for field in self.fields()
        )
        return {name: value for name, value in found if value is not None}

    def holder(self, name: str) -> "Scope | None":
        """The scope that a rule here means by a name: this one, or the nearest around it."""
        return self if name in self.owner.by_name else self._outer.holder(name) if self._outer else None

    def look_up(self, reference: Reference) -> Any:
        field = self.owner.by_name.get(reference[0])
        if field is None:
            return self._outer.look_up(reference) if self._outer else None
        if not self.applies(field):
            return None
        if not field.is_list:
            return None if (value := self.value(field)) is None else type_of(field).native(value)
        if len(reference) == 1:
            return list(self.items(field))
        found = [item.look_up(reference[1:]) for item in self.items(field)]
        return [one for value in found for one in (value if isinstance(value, list) else [value]) if one is not None]

    def breaks_rule(self, field: Field) -> bool:
        return (
            field.rule is not None
            and self.look_up((field.name,)) not in (None, [])
            and not parse_rule(field.rule).holds(self)
        )

    def failing(self, checks: Iterable[Check]) -> list[Check]:
        """The checks that do not hold, of those whose fields all have values."""
        return [check for check in checks if self._fails(check)]

    def _fails(self, check: Check) -> bool:
        rule = parse_rule(check.rule)
        return all(self._answered(reference) for reference in rule.references) and not rule.holds(self)

    def _answered(self, reference: Reference) -> bool:
        value = self.look_up(reference)
        return not is_blank(value) if self.owner.by_name[reference[0]].is_list else value is not None

    def _computed(self, field: Field) -> Value | None:
        result, kind = parse_rule(field.compute or "").value(self), type_of(field)
        try:
            context = Context(datetime.combine(self.today, time()))
            return None if result in (None, "") else kind.parse(kind.from_rule(result, field), field, context)
        except InvalidValue:
            return None

    def _still_offered(self, field: Field) -> Value | None:
        given = self.values.get(field.name)
        picked = given if isinstance(given, list) else [given]
        fits = all(not one.when or parse_rule(one.when).holds(self) for one in field.choices if one.value in picked)
        return given if fits else None


def rule_refusal(field: Field) -> str:
    return field.message or _("That isn't an answer that {label} allows.", label=quoted(field.label))
