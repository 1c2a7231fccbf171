"""Whether a message answers the open draft, or asks to leave it for another form or a saved record."""

from collections.abc import Sequence
from typing import Literal

from formtalk.drafts.draft import Draft
from formtalk.drafts.sheet import Sheet, Slot
from formtalk.forms.definition import Form
from formtalk.reading.reader import read
from formtalk.reading.reading import Situation
from formtalk.reading.requests import RecallRequest, StartRequest, read_request, switches_form

Asked = StartRequest | RecallRequest
Meant = Literal["answer", "here", "leave", "unsure"]
"""With `here`, the request names the very draft that is open, and its `rest` is the answer."""


def request_in(text: str, forms: Sequence[Form], listed: Sequence[Form]) -> Asked | None:
    """A record of any form can be recalled, but only a listed one started. A switch may name no known form."""
    request = read_request(text, forms)
    if isinstance(request, StartRequest) and len(listed) != len(forms):
        request = read_request(text, listed)
    if not (request and request.firm) and switches_form(text):
        return StartRequest((), "", firm=True, switches=True)
    return request


def may_leave(request: Asked) -> bool:
    return request.firm or bool(isinstance(request, RecallRequest) and request.rest and request.words)


def weigh(text: str, request: Asked, draft: Draft, sheet: Sheet, leads_somewhere: bool, is_new: bool = True) -> Meant:
    """The open draft comes first. `is_new` is false for an edit of a record."""
    starts_this = isinstance(request, StartRequest) and request.form_ids == (sheet.form.id,)
    if starts_this and request.rest and is_new and not draft.revision:
        return "here"  # "Log task: oil the gate" is an answer either way
    if isinstance(request, StartRequest) and request.switches:
        return "leave"
    if not request.firm and (not leads_somewhere or _mentions(sheet, request)):
        return "answer"
    if unread_story(text, draft, sheet):
        return "unsure"
    if takes_a_sentence(draft, sheet):
        return "unsure" if leads_somewhere else "answer"
    if starts_this and not request.rest:
        return "answer"  # "submit the expense claim", at its review
    return "unsure" if isinstance(request, RecallRequest) and request.rest else "leave"


def takes_a_sentence(draft: Draft, sheet: Sheet) -> bool:
    """The open question does, or a story that is still to be told."""
    question = draft.question
    asked = [sheet.slots[path].field for path in (question.paths if question else ()) if path in sheet.slots]
    is_open_ended = any(field.is_list or field.type in ("text", "long_text") for field in asked)
    return is_open_ended or bool(question and question.is_query) or _story(sheet) is not None


def unread_story(text: str, draft: Draft, sheet: Sheet) -> Slot | None:
    """The story field, if it has not been asked for and the reader would make nothing of these words."""
    story, question = _story(sheet), draft.question
    if story is None or (question and story.path in question.paths):
        return None
    return None if read(text, Situation(sheet, question)).calls else story


def _story(sheet: Sheet) -> Slot | None:
    return next((slot for slot in sheet.slots.values() if slot.missing and slot.field.type == "long_text"), None)


def _mentions(sheet: Sheet, request: Asked) -> bool:
    """“Change the taxi expense to 40” is about the open draft if that has a taxi."""
    held = " ".join(str(slot.value) for slot in sheet.slots.values() if slot.entry).casefold()
    return isinstance(request, RecallRequest) and all(word in held for word in request.words.casefold().split())
