"""What follows the question for a rating, a signature, a position, a code or several files."""

from formtalk.drafts.sheet import Slot
from formtalk.forms.field_types.attachments import attachments_in
from formtalk.languages.catalogue import _, ngettext

TYPES = ("rating", "signature", "location", "barcode", "files")


def how_to_answer(slot: Slot) -> str:
    """In words that hold at every door, with or without a camera."""
    field = slot.field
    match field.type:
        case "rating":
            return _("({low} to {high})", low=field.scale[0], high=field.scale[-1])
        case "signature":
            return _("Please sign, or type your full name.")
        case "location":
            return _("Share your position, or type its latitude and longitude.")
        case "barcode":
            return _("Scan the code, or type it.")
    wanted = (field.min_length or 0) - len(attachments_in(slot.value))
    if slot.value and wanted > 0:
        return ngettext("Please attach {count} more file.", "Please attach {count} more files.", wanted)
    if wanted > 1:
        return ngettext("Please attach at least {count} file.", "Please attach at least {count} files.", wanted)
    return _("Please attach photos or PDFs.")
