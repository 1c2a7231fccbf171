"""Asking a form's class what it makes of the answers so far."""

import dis
import logging
import re
import traceback
from collections.abc import Iterator
from dataclasses import dataclass
from types import TracebackType
from typing import Any

from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

from formtalk.errors import InvalidRecord
from formtalk.forms.context import Context
from formtalk.forms.definition import Form, Values
from formtalk.forms.labels import answer_in_words
from formtalk.forms.python.class_lookup import class_of
from formtalk.forms.python.class_to_form import Member, PythonForm
from formtalk.forms.python.type_hints import in_words
from formtalk.languages.catalogue import N_, _, spoken
from formtalk.text import capitalised, quoted, sentence, storable

Position = tuple[str | int, ...]

_CRASHED = N_("This form's own check failed on these answers. If they are right, tell whoever runs the form.")
_log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Complaint:
    message: str
    about: tuple[Position, ...]
    """The answers that could mend it."""
    within: Position | None = None
    """The list item, or `()` for the form, that has to be filled in before it counts. None if it is about one value."""


def complaints(form: Form, values: Values, context: Context) -> list[Complaint]:
    """Nothing for a form with no class, or whose class is gone: its drafts and records still open."""
    python = class_of(form)
    return _Trial(python, form, context).run(values)[1] if python else []


def instance_of(form: Form, values: Values, context: Context) -> BaseModel:
    """What the class makes of a whole record. Raises `InvalidRecord` unless the class is there, and accepts it."""
    if (python := class_of(form)) is None:
        lost = _(
            "“{form}” is checked by the Python class {python}, which isn't loaded here.",
            form=form.title,
            python=form.python,
        )
        raise InvalidRecord([lost, _("Your answers are kept, and can be saved once it is back.")])
    instance, found = _Trial(python, form, context).run(values, final=True)
    if instance is None:
        changed = any(one.about and one.about[0][0] not in form.by_name for one in found)
        advice = [_("The form has changed since this was begun, so please start it again.")] if changed else []
        raise InvalidRecord([*dict.fromkeys(one.message for one in found), *advice])
    return instance


@dataclass(frozen=True)
class _Spot:
    member: Member
    within: Position
    given: bool


class _Trial:
    def __init__(self, python: PythonForm, form: Form, context: Context) -> None:
        self._python, self._form, self._context = python, form, context
        self._spots: dict[Position, _Spot] = {}
        """By the location that pydantic reports."""

    def run(self, values: Values, *, final: bool = False) -> tuple[BaseModel | None, list[Complaint]]:
        try:
            given = self._given(self._python.root, values, (), ()) or {}
            return self._python.model.model_validate(given, strict=False, by_alias=True, by_name=True), []
        except ValidationError as error:
            details = error.errors(include_url=False, include_input=False)
            return None, [self._complaint(detail) for detail in details if final or not self._is_asked_anyway(detail)]
        except Exception as error:
            # Most often a validator has reached for an answer that is still to come. Its text may quote an answer.
            trace = "".join(traceback.format_tb(error.__traceback__))
            level = logging.ERROR if final or self._is_filled_in() else logging.DEBUG
            _log.log(level, "A validator of %s raised %s\n%s", self._python.form.python, type(error).__name__, trace)
            return None, [Complaint(_(_CRASHED), _suspects(self._spots[()], "", error), ())]

    def _is_asked_anyway(self, detail: ErrorDetails) -> bool:
        """A long form lacks hundreds of answers for most of its life, and wording each would slow every turn."""
        spot = self._spots.get(detail["loc"]) if detail["type"] == "missing" else None
        field = self._form.by_name.get(spot.member.name) if spot and not spot.within else None
        return field is not None and field.required

    def _is_filled_in(self) -> bool:
        return all(spot.given or spot.member.nullable or not spot.member.required for spot in self._spots.values())

    def _given(self, member: Member, values: Values, loc: Position, within: Position) -> Any:
        """What the class is given for one attribute; None if nothing of it is answered."""
        self._spots[loc] = _Spot(member, within, given=False)
        if member.item:
            found: Any = [
                self._item(member.item, item, (*loc, index), (*within, member.name, index))
                for index, item in enumerate(values.get(member.name, []))
            ] or None
        elif member.convert:
            found = member.convert(values[member.name], self._context) if member.name in values else None
        else:
            found = self._attributes(member, values, loc, within)
        self._spots[loc] = _Spot(member, within, found is not None)
        return found

    def _item(self, member: Member, values: Values, loc: Position, within: Position) -> Any:
        found = self._given(member, values, loc, within)
        return {} if found is None and member.members else found

    def _attributes(self, member: Member, values: Values, loc: Position, within: Position) -> dict[str, Any] | None:
        found = {inner.key: self._given(inner, values, (*loc, inner.key), within) for inner in member.members}
        if member.attribute and all(value is None for value in found.values()):
            return _blank(member) if (member.required or member.prefilled) and not member.nullable else None
        return _blank(member) | {key: value for key, value in found.items() if value is not None}

    def _complaint(self, detail: ErrorDetails) -> Complaint:
        loc = detail["loc"]
        spot = next(self._spots[loc[:size]] for size in range(len(loc), -1, -1) if loc[:size] in self._spots)
        message, error = self._message(detail, spot), detail.get("ctx", {}).get("error")
        if spot.member.members:
            return Complaint(message, _suspects(spot, message, error), spot.within)
        own = (*spot.within, spot.member.name)
        items = [
            one for one in self._spots.values() if error and one.member is spot.member.item and one.within[:-1] == own
        ]
        about = tuple(position for item in items for position in _suspects(item, message, error)) or (own,)
        return Complaint(message, about, None if spot.given and spot.member.convert else spot.within)

    def _message(self, detail: ErrorDetails, spot: _Spot) -> str:
        owner: Any = self._python.form
        for name in (*spot.within, spot.member.name):
            owner = owner.by_name.get(name, owner)
        label = getattr(owner, "label", None) or in_words(spot.member.attribute) or "That"
        if detail["type"] == "missing":
            return _("{label} is needed too.", label=capitalised(answer_in_words(label)))
        own = detail.get("ctx", {}).get("error")
        text = str(own) if isinstance(own, Exception) else detail["msg"]
        if not isinstance(own, Exception):
            if spoken().folder != "en":  # pydantic has its reasons in English only
                return _("That isn't an answer that {label} allows.", label=quoted(label))
            text = re.sub(r"^(Decimal input|[A-Z]\w+) should", lambda found: f"{label} must", text)
        text = storable(text).strip() or f"{label} isn't accepted"
        return sentence(text[0].upper() + text[1:])


def _blank(member: Member) -> dict[str, Any]:
    """`int | None` with no default has to be given, if only as None. So has one whose default the person removed."""
    return {inner.key: None for inner in member.members if inner.nullable and (inner.required or inner.prefilled)}


def _suspects(spot: _Spot, message: str, error: object) -> tuple[Position, ...]:
    """A model validator names no field. Those meant are the ones that its message, or its last test, mentions."""
    leaves = list(_leaves(spot.member, ())) or [(spot.member, ())]
    last, anywhere = _names_used(error.__traceback__ if isinstance(error, Exception) else None)
    words = in_words(message).lower()
    said = {
        leaf.attribute for leaf, _ in leaves if re.search(rf"\b{re.escape(in_words(leaf.attribute).lower())}\b", words)
    }
    for names in (last | said, anywhere):
        exact = [leaf for leaf, outer in leaves if names >= {leaf.attribute, *outer} or leaf.key in names]
        if found := exact or [leaf for leaf, outer in leaves if names & {leaf.attribute, *outer}]:
            return tuple((*spot.within, leaf.name) for leaf in found)
    return tuple((*spot.within, leaf.name) for leaf, _ in leaves)


def _leaves(member: Member, outer: tuple[str, ...]) -> Iterator[tuple[Member, tuple[str, ...]]]:
    for inner in member.members:
        yield from _leaves(inner, (*outer, inner.attribute)) if inner.members else [(inner, outer)]


def _names_used(trace: TracebackType | None) -> tuple[set[str], set[str]]:
    """In the functions that raised: the names since the `raise` before, and all of them."""
    last: set[str] = set()
    anywhere: set[str] = set()
    while trace:
        recent: set[str] = set()
        for step in dis.get_instructions(trace.tb_frame.f_code) if trace.tb_frame.f_globals is not globals() else ():
            names = {step.argval} if isinstance(step.argval, str) else set(getattr(step.argval, "co_names", ()))
            anywhere |= names
            if step.offset < trace.tb_lasti:
                recent = set() if step.opname == "RAISE_VARARGS" else recent | names
        last, trace = last | recent, trace.tb_next
    return last, anywhere
