"""Gathered values held to their form, as a confirmed draft's are. `tense` does not apply: these are old answers."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Any

from formtalk import limits
from formtalk.drafts.answers import COMPUTED, Answers, Change, Entry, Evidence, Mark, path_in
from formtalk.drafts.sheet import Sheet
from formtalk.errors import InvalidRecord, InvalidValue
from formtalk.exchange.records_in.cell_reading import is_filler
from formtalk.exchange.records_in.gathering import Gathered
from formtalk.forms.context import Context
from formtalk.forms.definition import Field, Form, Values, lineages
from formtalk.forms.field_types import check_length
from formtalk.forms.record_model import Position, validate_record
from formtalk.forms.rules.conditions import read_condition
from formtalk.forms.rules.evaluation import parse_rule
from formtalk.forms.rules.scope import Scope, rule_refusal
from formtalk.forms.values import clean
from formtalk.text import listing, quoted

_IMPORTED, _DEFAULT = Evidence(source="imported"), Evidence(source="default")
_Fault = tuple[Position, str]


@dataclass(frozen=True, slots=True)
class Accepted:
    row: int
    values: Values
    marks: dict[Position, Mark]
    defaulted: list[Position]

    def answers(self, form: Form, context: Context) -> Answers:
        answers = Answers.from_values(form, self.values, _IMPORTED).but(as_of=context.today)
        if not self.marks and not self.defaulted:
            return answers
        items = answers.items_by_list()
        entries = {_path(at, items): Entry(mark=mark, evidence=_IMPORTED) for at, mark in self.marks.items()}
        for path in (_path(at, items) for at in self.defaulted):
            entries[path] = answers.entries[path].but(evidence=_DEFAULT)
        answers = answers.changed(Change(path=path, after=entry) for path, entry in entries.items())
        # A mark may stand where its field does not apply, and a record keeps none such.
        return Sheet(form, answers, context).kept_answers() if self.marks else answers


def stored_forms(records: Iterable[Accepted], form: Form, context: Context) -> Iterator[tuple[dict[str, Any], Values]]:
    """Each record's `answers().stored()`, with its values. A flat record, the usual kind, needs no model built."""
    rest, lists = Answers(as_of=context.today).stored(), {one.name for one in form.fields if one.is_list}
    evidence = {one.name: (COMPUTED if one.compute else _IMPORTED).stored() for one in form.fields}
    for record in records:
        if record.marks or record.defaulted or not record.values or not lists.isdisjoint(record.values):
            yield record.answers(form, context).stored(), record.values
        else:
            entries = {name: {"value": value, "evidence": evidence[name]} for name, value in record.values.items()}
            yield {"entries": entries, **rest}, record.values


class Vetter:
    def __init__(self, form: Form, context: Context) -> None:
        self._form, self._context = form, context
        self._has_defaults = any(lineage[-1].default is not None for lineage in lineages(form))
        self._has_conditions = any(lineage[-1].when for lineage in lineages(form))

    def vet(self, gathered: Gathered) -> Accepted | None:
        """None if it is refused, and then `gathered.faults` says why."""
        defaulted = self._fill_defaults(gathered) if self._has_defaults else []
        if self._has_conditions and _holds_filler(self._form, gathered.values):
            _drop_fillers(self._scope(gathered.values, []), gathered.values)
        problems: tuple[str, ...] = ()
        if not gathered.faults:
            try:
                values = validate_record(self._form, gathered.values, self._context, gathered.marks)
                return Accepted(gathered.origins[()][1].number, values, gathered.marks, defaulted)
            except InvalidRecord as refusal:
                problems = refusal.problems
        self._explain(gathered)
        gathered.faults = gathered.faults or [((), problem) for problem in problems]
        return None

    def _fill_defaults(self, gathered: Gathered) -> list[Position]:
        """For a field with no column, and for a required one with an empty cell. Other empty cells stay empty."""
        faulty = {position for position, _ in gathered.faults}
        filled = []
        for one, values, at in list(_unanswered(self._form, gathered.values, ())):
            table, _, rest = gathered.origin(at)
            wanted = one.required or (len(rest) == 1 and one.name not in table.columns and not one.retired)
            if wanted and at not in gathered.marks and at not in faulty:
                values[one.name] = one.default
                if one.when or one.has_dependent_choices:
                    scope = _scope_at(self._scope(gathered.values, []), at[:-1])
                    if not scope.applies(one) or scope.value(one) is None:
                        del values[one.name]
                        continue
                filled.append(at)
        return filled

    def _explain(self, gathered: Gathered) -> None:
        """The form's model says that a record fails; this says in which columns."""
        scope = self._scope(gathered.values, gathered.faults)
        faulty = {position for position, _ in gathered.faults}
        gathered.faults += [fault for fault in _gaps(scope, (), gathered, sure=not faulty) if fault[0] not in faulty]
        for check in () if faulty else scope.failing(self._form.checks):
            names = list(dict.fromkeys(reference[0] for reference in parse_rule(check.rule).references))
            others = listing(quoted(self._form.by_name[name].label) for name in names[1:])
            gathered.faults.append((tuple(names[:1]), check.message + (f" See also {others}." if others else "")))

    def _scope(self, values: Values, faults: list[_Fault]) -> Scope:
        return Scope(self._form, self._cleaned(self._form, values, (), faults), self._context.today)

    def _cleaned(self, owner: Form | Field, values: Values, at: Position, faults: list[_Fault]) -> Values:
        cleaned: Values = {}
        for name, given in values.items():
            one, here = owner.by_name[name], (*at, name)
            try:
                if not one.is_list:
                    cleaned[name] = clean(one, given, self._context)
                    continue
                cleaned[name] = [self._cleaned(one, item, (*here, n), faults) for n, item in enumerate(given)]
                if len(given) > limits.LIST_ITEMS:
                    raise InvalidValue(f"{one.label} has more than the limit of {limits.LIST_ITEMS} items.")
                if given:
                    check_length(len(given), "item", one)
            except InvalidValue as refusal:
                faults.append((here, str(refusal)))
        return cleaned


def _unanswered(owner: Form | Field, values: Values, at: Position) -> Iterator[tuple[Field, Values, Position]]:
    """The fields that have a default and no value."""
    for one in owner.fields:
        if one.default is not None and one.name not in values:
            yield one, values, (*at, one.name)
        for index, item in enumerate(values.get(one.name, ()) if one.fields else ()):
            yield from _unanswered(one, item, (*at, one.name, index))


def _holds_filler(owner: Form | Field, values: Values) -> bool:
    given = ((owner.by_name[name], value) for name, value in values.items())
    return any(
        any(_holds_filler(one, item) for item in value) if one.is_list else one.when and is_filler(value)
        for one, value in given
    )


def _drop_fillers(scope: Scope, values: Values) -> None:
    """A dash or "n/a" under a question that was not asked is an empty cell."""
    for one in (one for one in scope.owner.fields if one.name in values):
        if one.is_list:
            for inner, item in zip(scope.items(one), values[one.name], strict=False):
                _drop_fillers(inner, item)
        elif is_filler(values[one.name]) and not scope.applies(one):
            del values[one.name]


def _condition(one: Field, owner: Form | Field) -> str:
    if one.when is None:
        return "one of its choices is on offer"
    condition = read_condition(one.when, owner.by_name)
    return condition.in_words(owner.by_name) if condition else one.when


def _gaps(scope: Scope, at: Position, gathered: Gathered, *, sure: bool) -> Iterator[_Fault]:
    """Unless `sure` of every value, only what no other answer bears on."""
    for one in scope.owner.fields:
        here, given = (*at, one.name), bool(scope.items(one)) if one.is_list else one.name in scope.values
        if sure and scope.breaks_rule(one):
            yield here, rule_refusal(one)
        if one.compute or (one.when and not sure):
            continue
        if not scope.applies(one):
            if given:
                yield here, not_applicable(one, scope.owner)
        elif not (given or one.staff) and one.required and not (one.allow_unknown and here in gathered.marks):
            yield here, required(one, marked=here in gathered.marks)
        elif one.is_list:
            for index, item in enumerate(scope.items(one)):
                yield from _gaps(item, (*here, index), gathered, sure=sure)
        elif given and sure and scope.value(one) is None:
            yield here, not_on_offer(one)


def not_applicable(one: Field, owner: Form | Field) -> str:
    return f"{one.label} has a value, but applies only when {_condition(one, owner)}."


def not_on_offer(one: Field) -> str:
    return f"That choice of {one.label} isn't on offer, given the other answers."


def required(one: Field, *, marked: bool) -> str:
    if one.is_file:
        return f"{one.label} is required, and a file can only be uploaded, not imported."
    return f"{one.label} is required{', and needs a value' if marked else ''}."


def _scope_at(scope: Scope, item: Position) -> Scope:
    for name, index in zip(item[::2], item[1::2], strict=True):
        scope = scope.items(scope.owner.by_name[str(name)])[int(index)]
    return scope


def _path(position: Position, items: dict[str, list[str]]) -> str:
    path = ""
    for step in position:
        path = items[path][step] if isinstance(step, int) else path_in(path, step)
    return path
