"""The rows of an export that has come back, as corrections to the records that they came from."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass

from formtalk.drafts.answers import Answers, differences, field_at, item_of
from formtalk.drafts.sheet import Sheet, entry_in_words
from formtalk.errors import InvalidRecord
from formtalk.exchange.records_in.cell_reading import is_filler
from formtalk.exchange.records_in.gathering import Gathered
from formtalk.exchange.records_in.row_changes import RowChanges
from formtalk.exchange.records_in.sheet_roles import Tables
from formtalk.exchange.records_in.vetting import not_applicable, not_on_offer, required
from formtalk.exchange.sheets import Row
from formtalk.forms.context import Context
from formtalk.forms.definition import Form, Values
from formtalk.forms.record_model import Position
from formtalk.text import listing, quoted

_Fault = tuple[Position, str]


@dataclass(frozen=True)
class Held:
    """A record as it is now."""

    version: int
    status: str
    in_bin: bool
    form: Form
    answers: Answers
    exported: tuple[Form, Answers] | None = None
    """The version that its row names, where that is an earlier one."""


Lookup = Callable[[Mapping[str, int | None]], Mapping[str, Held | None]]
"""Given the version that each row names by its reference, the records that are here, and None for each erased one."""


@dataclass(frozen=True, slots=True)
class Difference:
    label: str
    before: str
    after: str
    is_item: bool = False
    """Then `after` says whether it was added or removed."""

    def __str__(self) -> str:
        before, after = (f"“{text}”" if text else "empty" for text in (self.before, self.after))
        return f"{self.label}: {self.after}" if self.is_item else f"{self.label}: {before} → {after}"


@dataclass(frozen=True, slots=True)
class Correction:
    row: int
    reference: str
    version: int
    """The one that it replaces."""
    form: Form
    answers: Answers
    values: Values
    differences: list[Difference]


class Corrector:
    def __init__(self, tables: Tables, context: Context) -> None:
        self._tables, self._table, self._context = tables, tables.records, context
        self._uses = Counter(map(self._table.reference, self._table.rows))
        self._overtaken: list[str] = []
        self._other_status: list[str] = []

    def correction(self, row: Row, gathered: Gathered, held: Held | None) -> Correction | None:
        """None if it changes nothing, or is refused: then `gathered.faults` says why."""
        reference = self._table.reference(row)
        gathered.faults, correction = self._judged(row, reference, gathered, held)
        status = str(self._table.own_cell(row, "status"))
        if held and status and status.casefold().replace(" ", "_") != held.status and not gathered.faults:
            self._other_status.append(str(row.number))
        return correction

    def notes(self) -> Iterator[str]:
        if self._overtaken:
            yield f"Edited here since the export, and not in the file, so left as they are: {listing(self._overtaken)}."
        if self._other_status:
            yield f"An import changes no status. The file's is not the record's in row {listing(self._other_status)}."

    def _judged(
        self, row: Row, reference: str, gathered: Gathered, held: Held | None
    ) -> tuple[list[_Fault], Correction | None]:
        if held is None:
            return [((), f"Record {reference} has been erased. Remove its row.")], None
        if held.form.id != getattr(self._table.owner, "id", None):
            return [((), f"Record {reference} belongs to another form, {quoted(held.form.title)}.")], None
        compared = RowChanges(gathered, self._tables, held.form, held.answers, self._context)
        if not compared.found:
            return [], None
        if held.exported and not RowChanges(gathered, self._tables, *held.exported, self._context).found:
            self._overtaken.append(reference)
            return [], None
        if obstacle := self._obstacle(row, reference, held):
            return [((), obstacle)], None
        if compared.found.faults:
            return compared.found.faults, None
        form, carried = compared.carried.form, compared.carried.answers
        before = Sheet(form, carried.but(as_of=held.answers.as_of), self._context)
        after = Sheet(form, carried.changed(compared.found.changes), self._context)
        kept = after.kept_answers()
        faults = list(_set_aside(compared, after, kept))
        if not faults and not differences(carried, kept.reopened()):
            return [], None
        if faults := faults or list(_gaps(compared, after)):
            return faults, None
        try:
            values = after.validated()
        except InvalidRecord as refusal:
            return [((), problem) for problem in refusal.problems], None
        kept = kept.but(language=held.answers.language)
        return [], Correction(row.number, reference, held.version, form, kept, values, list(_in_words(before, after)))

    def _obstacle(self, row: Row, reference: str, held: Held) -> str | None:
        version = self._table.version(row)
        if self._uses[reference] > 1:
            return f"Another row has the id {reference} too. Remove one, or empty its id to make a new record of it."
        if held.in_bin:
            return f"Record {reference} is in the bin. Take it out to correct it."
        if version is None and held.version > 1:
            return (
                f"Record {reference} has been edited, and without its “version” this row may be older than that edit."
                " Export it again, and keep that column."
            )
        if version not in (None, held.version):
            return (
                f"Record {reference} has changed since the export: it is at version {held.version}, and this row is of"
                f" version {version}. Export it again."
            )
        return None


def _set_aside(compared: RowChanges, after: Sheet, kept: Answers) -> Iterator[_Fault]:
    """Values in the file that the record would lose, because their field does not apply."""
    lists = after.answers.items_by_list()
    for path, at in compared.found.places.items():
        entry, scope = after.answers.entries.get(path), after.scopes.get(item_of(path))
        given = path in lists or (entry and entry.value is not None and not is_filler(entry.value))
        if given and scope and (one := field_at(after.form, path)):
            if not scope.applies(one):
                yield at, not_applicable(one, scope.owner)
            elif not one.is_list and path not in kept.entries:
                yield at, not_on_offer(one)


def _gaps(compared: RowChanges, after: Sheet) -> Iterator[_Fault]:
    places, misfits = compared.found.places, {one.path: one.shown for one in compared.carried.misfits}
    for slot in after.missing:
        at = places.get(slot.path, places.get(item_of(slot.path), ()))
        if slot.path in misfits:
            yield at, f"{slot.label} is {quoted(misfits[slot.path])}, which no longer fits the form. Correct it too."
        else:
            yield at, required(slot.field, marked=slot.entry is not None)
    for failure in () if after.missing else after.failed_checks:
        yield next((places[path] for path in failure.paths if path in places), ()), failure.message


def _in_words(before: Sheet, after: Sheet) -> Iterator[Difference]:
    for change in differences(before.kept_answers(), after.kept_answers()):
        one, sheet = field_at(after.form, change.path), after if change.after else before
        if change.is_item:
            yield Difference(sheet.item_names[change.path], "", "added" if change.after else "removed", is_item=True)
        elif one:
            label = sheet.rows[change.path].label if change.path in sheet.rows else one.label
            old, new = (entry_in_words(one, entry, sheet.context) for entry in (change.before, change.after))
            yield Difference(label, old, new)
