"""Reading a barcode field's answer from a picture, which is not kept."""

from formtalk.errors import BadInput, InvalidValue, NotFound
from formtalk.exchange.barcodes import codes_in
from formtalk.forms.values import clean
from formtalk.service.capture.drafting import DraftUseCases


class Scanning(DraftUseCases):
    def codes(self, draft_id: str, path: str, picture: bytes) -> list[str]:
        """Those that the field would take. If it would take none of them, its refusal is raised."""
        with self._reading() as work:
            stored = self._draft(work, draft_id)[0]
        sheet = self._sheet(stored)
        if (slot := sheet.slots.get(path)) is None or slot.field.type != "barcode":
            raise NotFound("There is no such barcode field.")
        taken, refusals = [], []
        for code in codes_in(picture):
            try:
                taken.append(str(clean(slot.field, code, sheet.context)))
            except InvalidValue as refusal:
                refusals.append(str(refusal))
        if refusals and not taken:
            raise BadInput(refusals[0])
        return taken
