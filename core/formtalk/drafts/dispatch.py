"""The one way a draft changes: each call is vetted, then stored, offered or left. What is stored is one undo step."""

from collections.abc import Collection, Iterable, Sequence

from formtalk import limits
from formtalk.drafts.answers import Answers, Change, Entry, Evidence, field_at, item_of, path_in
from formtalk.drafts.outcomes import Call, Outcome, Refusal, Result, Witness, Witnessed
from formtalk.drafts.pending_answers import PendingAnswers
from formtalk.drafts.sheet import Sheet, Slot
from formtalk.drafts.tools import (
    DRAFT_TOOLS,
    AddItem,
    AttachFile,
    ClearField,
    ClearState,
    GetState,
    MarkField,
    RemoveItem,
    SetField,
    ValidateState,
)
from formtalk.drafts.verdicts import Grounds, Verdict, agreed, as_heard, decide, is_given
from formtalk.drafts.vetting import RawCall, Tool, vet_call
from formtalk.errors import InvalidValue, ToolRefused, Ungrounded
from formtalk.forms.context import Context
from formtalk.forms.definition import Field, Form, Value
from formtalk.forms.field_types.attachments import attachments_in, needs_upload, too_many_files
from formtalk.forms.values import clean, clean_answer, type_of
from formtalk.languages.catalogue import _, ngettext
from formtalk.text import listing, mid_sentence, quoted


def dispatch(
    sheet: Sheet,
    calls: Iterable[Call | Witnessed],
    witness: Witness,
    declined: Collection[Change] = (),
    heard: bool = False,
) -> Outcome:
    """Work out what the calls change. `Draft.changed` applies the outcome's changes. `heard` is for a recording."""
    witnessed = [call if isinstance(call, Witnessed) else Witnessed(call, witness) for call in calls]
    return _Batch(sheet, witness, declined, heard).run(witnessed)


def defaults(owner: Form | Field, context: Context, item: str = "") -> list[Change]:
    """What a new draft, or a new list item, starts with."""
    evidence = Evidence(source="default")
    return [
        Change(path=path_in(item, f.name), after=Entry(value=clean(f, f.default, context), evidence=evidence))
        for f in owner.fields
        if f.default is not None
    ]


def fresh_answers(form: Form, context: Context) -> Answers:
    return Answers().changed(defaults(form, context))


class _Refused(Exception):
    def __init__(self, problem: str, path: str | None = None, *, tell_person: bool = False) -> None:
        self.problem, self.path, self.tell_person = problem, path, tell_person


class _NotYet(_Refused):
    """The other answers stand in the way, though a later call of the same batch may change that."""


class _NotStored(Exception):
    def __init__(self, verdict: Verdict) -> None:
        self.verdict = verdict


class _Batch:
    """The calls that are stored run first. Those on offer then run as if after a yes, with any that waited for them."""

    def __init__(self, sheet: Sheet, witness: Witness, declined: Collection[Change], heard: bool) -> None:
        self._first, self._witness, self._answers = sheet, witness, PendingAnswers(sheet)
        self._declined, self._heard, self._after_a_yes = declined, heard, False
        self._results: dict[int, Result] = {}
        self._repeated: list[str] = []
        self._start_over = False

    @property
    def sheet(self) -> Sheet:
        return self._answers.sheet()

    def run(self, calls: Sequence[Witnessed]) -> Outcome:
        waiting = self._run_all(dict(enumerate(calls)))
        stored, self._after_a_yes = dict(self._answers.entries), True
        self._run_all(waiting)
        changes = _changes(self._first.answers.entries, stored)
        proposed = tuple(map(agreed, _changes(stored, self._answers.entries)))
        return Outcome(changes, tuple(self._results.values()), proposed, tuple(self._repeated), self._start_over)

    def _run_all(self, calls: dict[int, Witnessed]) -> dict[int, Witnessed]:
        """Gives back those that may yet apply."""
        while calls:
            tried = {index: self._attempt(call) for index, call in calls.items()}
            self._results |= {index: result for index, (result, _) in tried.items()}
            again = {index: calls[index] for index, (_, may_apply_later) in tried.items() if may_apply_later}
            if len(again) == len(calls):
                break
            calls = again
        return calls

    def _attempt(self, witnessed: Witnessed) -> tuple[Result, bool]:
        call, self._witness = witnessed.call, witnessed.witness
        try:
            return self._run(call, vet_call(call, DRAFT_TOOLS) if isinstance(call, RawCall) else call), False
        except _NotStored as held:
            return Result(call), held.verdict == "offer"
        except ToolRefused as error:
            return Result(call, (Refusal(error),)), False
        except Ungrounded as error:
            return Result(call, (_refusal(call, _Refused(str(error))),)), False
        except _Refused as refused:
            return Result(call, (_refusal(call, refused),)), isinstance(refused, _NotYet)

    def _run(self, call: Call, tool: Tool) -> Result:
        match tool:
            case SetField():
                self._set(self._steady_slot(tool.field), tool)
            case AttachFile():
                self._attach(self._slot(tool.field), tool)
            case MarkField():
                self._mark(self._slot(tool.field), tool)
            case ClearField():
                self._remove(self._slot(tool.field).path, tool.quote)
            case AddItem():
                return Result(call, tuple(_refusal(call, refused) for refused in self._add(tool)))
            case RemoveItem():
                if tool.item not in self._answers.sheet(tool.item).item_names:
                    raise _Refused(f"There is no item {quoted(tool.item)}. Items: {listing(self.sheet.item_names)}.")
                self._remove(tool.item, tool.quote)
            case ClearState():
                self._witness.for_removal(tool.quote)
                self._start_over = True
            case GetState():
                filled = [slot for slot in self.sheet.rows.values() if slot.entry]
                return Result(call, output={s.path: s.entry.mark or s.value for s in filled if s.entry})
            case ValidateState():
                missing, failed = [slot.path for slot in self.sheet.missing], self.sheet.failed_checks
                return Result(call, output={"missing": missing, "failed_checks": [check.message for check in failed]})
            case _:
                raise _Refused(f"{tool.name} does not work on a draft.")
        return Result(call)

    def _steady_slot(self, path: str) -> Slot:
        """With no new sheet where other answers cannot alter the field. Its entry and items may be out of date."""
        field = self._first.form.by_name.get(path)
        steady = field and not (field.when or field.needs or field.retired or field.quoting_keys)
        return (self._first.slots.get(path) if steady else None) or self._slot(path)

    def _slot(self, path: str) -> Slot:
        """A list's comes without its items, where they have no say in it."""
        if slot := self._answers.sheet(path).slots.get(path):
            return slot
        field, item = field_at(self._first.form, path), item_of(path)
        if field and field.compute:
            raise _Refused(
                _("{label} is worked out from the other answers.", label=field.label), path, tell_person=True
            )
        if (
            field
            and (field.when or field.needs)
            and not path.endswith("]")
            and (not item or item in self._answers.entries)
        ):
            raise _NotYet(
                _("{label} doesn't apply, given the other answers.", label=field.label), path, tell_person=True
            )
        raise _Refused(f"There is no field {quoted(path)}. The fields are {listing(self.sheet.slots, most=40)}.")

    def _attach(self, slot: Slot, call: AttachFile) -> None:
        if not slot.field.is_file:
            raise _Refused(_("{label} doesn't take a file.", label=slot.label), slot.path, tell_person=True)
        several, grounds = [*attachments_in(slot.value), call.value], self._witness.for_removal(call.quote)
        if slot.field.type == "files" and len(several) > slot.field.most_files:
            raise _Refused(too_many_files(slot.field), slot.path, tell_person=True)
        value = several if slot.field.type == "files" else call.value
        self._put(slot.path, Entry(value=value, evidence=grounds.evidence), grounds)

    def _set(self, slot: Slot, call: SetField) -> None:
        before = self._answers.entries.get(slot.path)
        if slot.field.type == "files" and call.value == []:
            self._remove(slot.path, call.quote)
            return
        self._put(slot.path, *self._entry(slot.field, slot.path, call.value, call.quote))
        if self._answers.entries.get(slot.path) is not before and (refused := self._objection(slot.path)):
            self._answers.apply([Change(path=slot.path, after=before)])
            raise refused

    def _objection(self, path: str) -> _Refused | None:
        """What the other answers have against a value that has just been put in."""
        field = field_at(self._first.form, path)
        if not (self._first.form.python or (field and (field.rule or field.has_dependent_choices))):
            return None
        sheet = self.sheet if self._first.form.python else self._answers.sheet(path)
        if (slot := sheet.slots.get(path)) is None:
            return None
        options = listing(slot.field.choice_labels.values(), "or")
        trouble = (
            sheet.objection(slot)
            if slot.entry
            else _("{label} has to be {options} here.", label=slot.label, options=options)
        )
        return _NotYet(trouble, path, tell_person=True) if trouble else None

    def _entry(self, field: Field, path: str, given: Value, quote: str) -> tuple[Entry, Grounds]:
        if field.is_list:
            raise _Refused(f"{path} is a list: use add_item, or set a field of one of its items.", path)
        context, current = self._first.context, self._answers.entries.get(path)
        if field.is_file:  # of several, some can be removed by naming those that stay
            if not (
                current and isinstance(given, list) and isinstance(current.value, list) and {*given} <= {*current.value}
            ):
                raise _Refused(needs_upload(field), path, tell_person=True)
            grounds = self._witness.for_value(field, given, quote)
            return Entry(value=list(dict.fromkeys(given)), evidence=grounds.evidence), grounds
        try:
            value = type_of(field).parse(given, field, context)
        except InvalidValue as error:
            kind = _NotYet if field.has_dependent_choices else _Refused
            raise kind(str(error), path, tell_person=self._witness.has_heard(given, quote)) from None
        try:
            grounds = self._witness.for_value(field, value, quote)
            clean(field, value, context)
            if not (current and current.value == value):
                clean_answer(field, value, context)
        except InvalidValue as error:
            raise _Refused(str(error), path, tell_person=grounds.support.sure) from None
        except Ungrounded as error:
            raise _Refused(str(error), path) from None
        return Entry(value=value, evidence=grounds.evidence), as_heard(
            grounds, field, value
        ) if self._heard else grounds

    def _decide(self, changes: Sequence[Change], *grounds: Grounds) -> None:
        verdict = decide(changes, grounds, self._declined)
        if verdict == "leave" or (verdict == "offer" and not self._after_a_yes):
            raise _NotStored(verdict)

    def _put(self, path: str, entry: Entry, grounds: Grounds) -> None:
        change = Change(path=path, before=self._answers.entries.get(path), after=entry)
        if entry.says_the_same(change.before) and (is_given(change) or not grounds.support.sure):
            self._repeated += [path] if grounds.support.sure else []
        else:
            self._decide([change], grounds)
            self._answers.apply([change])

    def _mark(self, slot: Slot, call: MarkField) -> None:
        grounds = self._witness.for_removal(call.quote)
        if slot.field.required and not slot.field.allow_unknown:
            raise _Refused(
                _("This form can't be saved without an answer for {label}.", label=quoted(slot.label)),
                slot.path,
                tell_person=True,
            )
        if items := self._answers.items[slot.path]:
            full = ngettext(
                "{label} already has {count} item.", "{label} already has {count} items.", len(items), label=slot.label
            )
            raise _Refused(full, slot.path, tell_person=True)
        self._put(slot.path, Entry(mark=call.mark, evidence=grounds.evidence), grounds)

    def _remove(self, outer: str, quote: str) -> None:
        changes = [Change(path=path, before=self._answers.entries[path]) for path in self._answers.inside(outer)]
        self._decide(changes, self._witness.for_removal(quote))
        self._answers.apply(changes)

    def _add(self, call: AddItem) -> list[_Refused]:
        slot = self._steady_slot(call.field)
        if not slot.field.is_list:
            raise _Refused(f"{slot.path} is not a list: use set_field.", slot.path)
        most = min(limits.LIST_ITEMS, slot.field.max_length or limits.LIST_ITEMS)
        if len(self._answers.items[slot.path]) >= most:
            full = ngettext(
                "The list of {label} can have at most {count} item.",
                "The list of {label} can have at most {count} items.",
                most,
                label=mid_sentence(slot.label),
            )
            raise _Refused(full, slot.path, tell_person=True)
        item = f"{slot.path}[{self._answers.last_item_id + 1}]"
        entries, grounds, refused = {}, {}, []
        for given in call.values:
            try:
                name = given.field.rpartition(".")[2]
                if name not in slot.field.by_name or slot.field.by_name[name].compute:
                    raise _Refused(f"Its items have no field {quoted(name)}, only {listing(slot.field.by_name)}.")
                path = path_in(item, name)
                entries[path], grounds[path] = self._entry(slot.field.by_name[name], path, given.value, given.quote)
            except _Refused as error:
                refused.append(error)
        if entries or not call.values:
            first = next(iter(entries.values()), None)
            evidence = first.evidence.but(quote="") if first else self._witness.for_removal("").evidence
            opening = [Change(path=slot.path), Change(path=item, after=Entry(evidence=evidence))]
            given_values = [Change(path=path, after=entry) for path, entry in entries.items()]
            self._decide(given_values, *grounds.values())
            self._answers.apply([*opening, *defaults(slot.field, self._first.context, item), *given_values])
        for path in entries:
            if objection := self._objection(path):
                self._answers.apply([Change(path=path)])
                refused.append(objection)
        return refused


def _changes(old: dict[str, Entry], new: dict[str, Entry]) -> tuple[Change, ...]:
    touched = (path for path in old | new if old.get(path) is not new.get(path) and old.get(path) != new.get(path))
    return tuple(Change(path=path, before=old.get(path), after=new.get(path)) for path in touched)


def _refusal(call: Call, refused: _Refused) -> Refusal:
    arguments = call.arguments if isinstance(call, RawCall) else call.model_dump()
    error = ToolRefused(call.name, [refused.problem], arguments)
    return Refusal(error, refused.path, refused.problem if refused.tell_person else None)
