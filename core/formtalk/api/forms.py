"""The routes of a form."""

from typing import Annotated, Literal

from fastapi import APIRouter, Query, Response

from formtalk.api import shapes
from formtalk.api.callers import Anyone, Caller, needing
from formtalk.api.records import Words, download
from formtalk.service.capture.drafting import Drafting
from formtalk.service.desk.exporting import Exporting
from formtalk.store.desk.browsing import Selection
from formtalk.store.desk.records import Status

router = APIRouter(prefix="/forms", tags=["forms"])

_MEDIA_TYPES = {
    "csv": "text/csv",
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
    "jsonl": "application/jsonl",
    "zip": "application/zip",
    "pdf": "application/pdf",
}


@router.get("")
def list_forms(caller: Anyone) -> shapes.Forms:
    return shapes.Forms.of(caller.use(Drafting).forms())


@router.get("/{form_id}")
def get_form(caller: Anyone, form_id: str) -> shapes.Form:
    return shapes.Form.of(caller.use(Drafting).form(form_id, to_review=True))


@router.get(
    "/{form_id}/export",
    response_class=Response,
    responses={200: {"content": {kind: {} for kind in _MEDIA_TYPES.values()}}},
)
def export_records(
    caller: Annotated[Caller, needing("export")],
    form_id: str,
    ending: Annotated[Literal["csv", "xlsx", "jsonl", "zip", "pdf"], Query(alias="format")] = "csv",
    status: Status | None = None,
    q: Words = "",
    evidence: bool = False,
    history: bool = False,
) -> Response:
    """A form's records, for its reviewers and for admins. `csv` is the records alone, and `zip` every CSV table."""
    selection = Selection(form_id, (status,) if status else (), words=q)
    content = caller.use(Exporting).download(selection, ending, evidence=evidence, history=history)
    return download(content, f"{form_id}.{ending}", _MEDIA_TYPES[ending])
