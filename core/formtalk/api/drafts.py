"""The routes of a draft."""

from collections.abc import Callable
from dataclasses import replace
from typing import Annotated

from fastapi import APIRouter, Depends, Query, Request, Response
from fastapi.sse import EventSourceResponse

from formtalk.api import bodies, shapes, streaming
from formtalk.api.callers import Caller, Filler, Once, needing
from formtalk.api.paging import cursor_at, place_of
from formtalk.service.capture.attachments import EXTENSIONS, Attachments
from formtalk.service.capture.chat import Chat
from formtalk.service.capture.program_drafts import Driven, Driving
from formtalk.service.capture.uploads.documents import Documents
from formtalk.service.capture.uploads.recordings import Recordings
from formtalk.service.people.token_holders import require_scope

router = APIRouter(prefix="/drafts", tags=["drafts"])

_ALL_MESSAGES = 2**31 - 1
_A_FILE = {
    "required": True,
    "content": {kind: {"schema": {"type": "string", "format": "binary"}} for kind in EXTENSIONS},
}
_A_RECORDING = {
    "required": True,
    "content": {"application/octet-stream": {"schema": {"type": "string", "format": "binary"}}},
}


@router.post("", status_code=201, response_model=shapes.Turn)
def start_draft(caller: Filler, body: bodies.NewDraft, once: Once) -> Response:
    """Start a form, or an edit of a record. An edit also needs the scope `read`."""
    driving = caller.use(Driving)

    def start() -> Driven:
        if body.record is None:
            return driving.start(body.form or "", consent=body.consent, language=body.language)
        require_scope(caller.bearer, "read")
        return Driven.latest(driving.view(driving.edit_record(body.record)))

    return once.response(body, lambda: _turn(start()), 201)


@router.get("/{draft_id}")
def get_draft(caller: Filler, draft_id: str) -> shapes.Draft:
    return shapes.Draft.of(caller.use(Driving).view(draft_id))


@router.get("/{draft_id}/messages")
def list_messages(
    caller: Filler, draft_id: str, cursor: str = "", limit: Annotated[int, Query(ge=1, le=200)] = 50
) -> shapes.Messages:
    """The transcript, oldest first."""
    after, view = place_of(cursor), caller.use(Driving).view(draft_id, _ALL_MESSAGES)
    rest = [message for message in view.messages if after is None or message.id > after[1]]
    place = (rest[limit - 1].created_at, rest[limit - 1].id) if len(rest) > limit else None
    return shapes.Messages(items=[*map(shapes.Message.model_validate, rest[:limit])], next_cursor=cursor_at(place))


@router.post(
    "/{draft_id}/messages", response_model=shapes.Turn, responses={200: {"content": {"text/event-stream": {}}}}
)
def send_message(caller: Filler, draft_id: str, body: bodies.NewMessage, once: Once, request: Request) -> Response:
    """Send what the person said. With `Accept: text/event-stream`, the answer comes as events."""

    def say(stored: Callable[[], None] | None = None, aside: Callable[[str], None] | None = None) -> Driven:
        return caller.use(Driving).say(draft_id, body.text, body.revision, stored, aside)

    if "text/event-stream" not in request.headers.get("Accept", "").lower():
        return once.response(body, lambda: _turn(say()))
    events = streaming.events(lambda stored, aside: once.text(body, lambda: _turn(say(stored, aside))))
    return EventSourceResponse(events, headers=once.headers | {"X-Accel-Buffering": "no"})


@router.post("/{draft_id}/calls", response_model=shapes.Turn)
def call_tools(caller: Filler, draft_id: str, body: bodies.NewCalls, once: Once) -> Response:
    """Call tools, as one step. A value that does not fit is left out, and listed under `refusals`."""
    calls = [call.raw for call in body.calls]
    return once.response(body, lambda: _turn(caller.use(Driving).call(draft_id, calls, body.revision)))


async def _content(request: Request) -> bytes:
    return await request.body()


@router.put("/{draft_id}/files/{field}", response_model=shapes.Turn, openapi_extra={"requestBody": _A_FILE})
def upload_file(
    caller: Filler,
    draft_id: str,
    field: str,
    once: Once,
    content: Annotated[bytes, Depends(_content)],
    name: Annotated[str, Query(max_length=255)] = "file",
) -> Response:
    """Attach a photo or a PDF to a file field. The body is the file itself."""

    def attach() -> Driven:
        turn = caller.use(Attachments).attach(draft_id, field, name, content)
        return Driven(caller.use(Driving).view(draft_id), turn)

    return once.response(content, lambda: _turn(attach()))


@router.post("/{draft_id}/documents", response_model=shapes.Turn, openapi_extra={"requestBody": _A_FILE})
def read_document(
    caller: Filler,
    draft_id: str,
    once: Once,
    content: Annotated[bytes, Depends(_content)],
    name: Annotated[str, Query(max_length=255)] = "document",
) -> Response:
    """Fill in from a photo or a PDF, on a form with `documents`. Its values come under `proposed`, for a yes."""

    def read() -> Driven:
        caller.use(Driving).view(draft_id)
        turn = caller.use(Documents).read(draft_id, [(name, content)])
        return Driven(caller.use(Driving).view(draft_id), turn)

    return once.response(content, lambda: _turn(read()))


@router.post("/{draft_id}/recordings", response_model=shapes.Turn, openapi_extra={"requestBody": _A_RECORDING})
def send_recording(caller: Filler, draft_id: str, once: Once, content: Annotated[bytes, Depends(_content)]) -> Response:
    """Send what the person said as a WAV file. The words that were heard are in the transcript."""

    def hear() -> Driven:
        driving = caller.use(Driving)
        driving.view(draft_id)
        with driving.site.turn_locks[draft_id]:
            failed = caller.use(Recordings).hear(draft_id, content)
            turn = failed or next(reversed(caller.use(Chat).answer(draft_id)), None)
        if turn is None:  # another process got to it first
            return Driven.latest(driving.view(draft_id))
        return Driven(driving.view(draft_id), replace(turn, refusals=tuple(r for r in turn.refusals if r.for_person)))

    return once.response(content, lambda: _turn(hear()))


@router.post("/{draft_id}/confirm", response_model=shapes.Turn)
def confirm_draft(
    caller: Annotated[Caller, needing("fill", "confirm")], draft_id: str, body: bodies.Confirmation, once: Once
) -> Response:
    """Save one revision. Confirming it again makes no second record."""
    return once.response(body, lambda: _turn(caller.use(Driving).confirm(draft_id, body.revision, body.reason)))


@router.post("/{draft_id}/cancel", response_model=shapes.Turn)
def cancel_draft(caller: Filler, draft_id: str, once: Once) -> Response:
    return once.response(b"", lambda: _turn(caller.use(Driving).cancel(draft_id)))


def _turn(driven: Driven) -> tuple[str, shapes.Turn]:
    return driven.view.stored.id, shapes.Turn.of(driven)
