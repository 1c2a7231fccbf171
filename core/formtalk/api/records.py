"""The routes of records and their files."""

from typing import Annotated
from urllib.parse import quote

from fastapi import APIRouter, Query, Response

from formtalk.api import bodies, shapes
from formtalk.api.callers import Caller, Once, Reader, needing
from formtalk.api.following import parted
from formtalk.api.paging import Moment, page_of_records
from formtalk.api.patching import calls_to_update
from formtalk.service.capture.attachments import EXTENSIONS, Attachments
from formtalk.service.capture.program_drafts import Driving
from formtalk.service.copies.printing import MEDIA_TYPE, Printing
from formtalk.service.desk.program_records import Fetching
from formtalk.service.following.staff_fields import StaffFields
from formtalk.service.people.credentials import folded
from formtalk.store.desk.assignments import Worklist
from formtalk.store.desk.record_pages import Wanted
from formtalk.store.desk.records import Status
from formtalk.text import storable

router = APIRouter(tags=["records"])

Words = Annotated[str, Query(max_length=200, description="Words that a record has to have.")]


@router.get("/records")
def list_records(
    caller: Reader,
    form: str | None = None,
    status: Status | None = None,
    q: Words = "",
    updated_since: Annotated[Moment | None, Query(description="Only those with a version saved since.")] = None,
    assignee: Annotated[str | None, Query(max_length=100, description="Only this user's open records.")] = None,
    overdue: Annotated[bool, Query(description="Only open records that are past their due date.")] = False,
    cursor: str = "",
    limit: Annotated[int, Query(ge=1, le=200)] = 50,
) -> shapes.Records:
    """The user's own records and those that they review, newest first."""
    fetching = caller.use(Fetching)
    worklist = Worklist(
        folded(storable(assignee)) if assignee else None, due_before=fetching.today if overdue else None
    )
    wanted = Wanted(form, status, q, updated_since, worklist=worklist if assignee or overdue else None)
    return page_of_records(fetching, wanted, cursor, limit)


@router.get("/records/{record_id}")
def get_record(caller: Reader, record_id: str) -> shapes.Record:
    return shapes.Record.in_full(*caller.use(Fetching).one(record_id))


@router.get("/records/{record_id}/pdf", response_class=Response, responses={200: {"content": {MEDIA_TYPE: {}}}})
def download_record(
    caller: Reader,
    record_id: str,
    language: Annotated[str | None, Query(max_length=100, description="A code such as `es`.")] = None,
) -> Response:
    """The record as a PDF. A reviewer gets the desk's copy, and a respondent their own."""
    made = caller.use(Printing).for_program(record_id, language)
    return download(made.content, made.name, MEDIA_TYPE)


@router.patch("/records/{record_id}", response_model=shapes.UpdatedRecord)
def update_record(
    caller: Annotated[Caller, needing("read", "fill", "confirm")], record_id: str, body: bodies.RecordUpdate, once: Once
) -> Response:
    """Save a new version with these values changed. If any is refused, nothing is saved."""

    def update() -> tuple[str, shapes.Record]:
        staff, values = parted(caller, record_id, body.version, body.values)
        if body.values and not values:
            caller.use(StaffFields).fill(record_id, body.version, staff, body.reason)
            return "", get_record(caller, record_id)
        draft_id = caller.use(Driving).update(
            record_id, body.version, lambda sheet: calls_to_update(sheet, values), body.reason
        )
        urgent = list(caller.use(Driving).view(draft_id).urgent)
        return draft_id, shapes.UpdatedRecord(**dict(get_record(caller, record_id)), urgent=urgent)

    return once.response(body, update)


@router.get(
    "/files/{file_id}/{name}", response_class=Response, responses={200: {"content": {kind: {} for kind in EXTENSIONS}}}
)
def download_file(caller: Reader, file_id: str, name: str) -> Response:
    """The path is `/v1/files/` and then the value of a file field."""
    file = caller.use(Attachments).open(f"{file_id}/{name}")
    return download(file.content, file.name, file.media_type)


def download(content: bytes, name: str, media_type: str) -> Response:
    disposition = f"attachment; filename*=UTF-8''{quote(name, safe='')}"
    return Response(content, media_type=media_type, headers={"Content-Disposition": disposition})
