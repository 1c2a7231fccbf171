"""A document for a conversation that has no database: its values are offered, and the file is not kept."""

from formtalk.dialogue.actions import Hand
from formtalk.dialogue.engine import usage_of
from formtalk.dialogue.turn import Usage
from formtalk.drafts.documents import Document
from formtalk.drafts.sheet import Sheet
from formtalk.errors import BadInput
from formtalk.model.assistant import Assistant, Consultation
from formtalk.service.capture.attachments import media_type_of
from formtalk.service.capture.uploads.document_reading import DocumentReader
from formtalk.settings import load_settings

_MOST_CALLS = 2


def handed(name: str, content: bytes, sheet: Sheet, assistant: Assistant | None) -> tuple[Hand, Usage]:
    if not sheet.form.documents:
        raise BadInput("This form isn't filled in from documents.")
    consultation = Consultation(assistant) if assistant and sheet.form.model else None
    recogniser = load_settings().text_recognition if sheet.form.model else "off"
    reader = DocumentReader(sheet.form, sheet.context, consultation, _MOST_CALLS, recogniser)
    document = Document(name=name, finds=reader.read(name, content, media_type_of(name, content)))
    return Hand([document], "\n".join(reader.notes)), usage_of(consultation)
