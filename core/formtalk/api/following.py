"""What only a record's reviewers change: its staff fields, its assignee and its due date."""

from datetime import date
from typing import Annotated, Self

from fastapi import APIRouter
from pydantic import BeforeValidator, Field, model_validator

from formtalk.api import bodies, shapes
from formtalk.api.callers import Caller, needing
from formtalk.api.patching import is_same
from formtalk.errors import BadInput, NotFound
from formtalk.forms.definition import Values
from formtalk.service.following.assigning import Assigning, Assignment
from formtalk.service.following.staff_fields import StaffFields

router = APIRouter(tags=["records"])


def _day(given: object) -> date:
    """Pydantic would take a number as seconds since 1970."""
    try:
        return date.fromisoformat(given if isinstance(given, str) else "")
    except ValueError:
        raise ValueError("Give a date, such as 2026-07-15") from None


class NewAssignment(bodies.Body):
    records: list[Annotated[str, Field(max_length=50)]] = Field(min_length=1, max_length=200)
    assignee: Annotated[str, Field(max_length=100)] | None = None
    """The username of a reviewer or an admin. Null takes it away, and leaving the key out keeps it."""
    due: Annotated[date, BeforeValidator(_day)] | None = None
    """Likewise."""

    @model_validator(mode="after")
    def _something(self) -> Self:
        if self.model_fields_set == {"records"}:
            raise ValueError("Give `assignee`, `due` or both")
        return self


class Assigned(shapes.Shape):
    id: str
    assignee: str | None
    due: date | None


class Assignments(shapes.Shape):
    items: list[Assigned]


@router.post("/assignments")
def assign_records(caller: Annotated[Caller, needing("read", "fill", "confirm")], body: NewAssignment) -> Assignments:
    """Give all of these records an assignee or a due date, or none of them. Sending it again changes nothing."""
    wanted = Assignment()
    if "assignee" in body.model_fields_set:
        wanted["assignee"] = body.assignee
    if "due" in body.model_fields_set:
        wanted["due_on"] = body.due
    done = caller.use(Assigning).assign(body.records, **wanted)
    return Assignments(items=[Assigned(id=one.reference, assignee=one.assignee, due=one.due_on) for one in done])


def parted(caller: Caller, reference: str, version: int, values: Values) -> tuple[Values, Values]:
    """An update's changes to staff fields, and its other values. To all but reviewers, there are no staff fields."""
    try:
        sheet = caller.use(StaffFields).sheet(reference, version)
    except NotFound:
        sheet = None
    if sheet is None:
        return {}, values
    fields, staff = sheet.form.by_name, {field.name for field in sheet.form.staff_fields}
    given = (name for name in values if not (name in fields and fields[name].compute))
    changed = {name for name in given if not is_same(values[name], sheet.values.get(name))}
    if changed & staff and (others := changed - staff):
        raise BadInput(f"Change staff fields in a request of their own. “{min(others)}” is not one.")
    if changed <= staff and values.keys() & staff:
        return {name: value for name, value in values.items() if name in changed}, {}
    return {}, {name: value for name, value in values.items() if name not in staff}
