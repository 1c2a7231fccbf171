"""Each field type in one place: how a value is parsed and checked, kept in JSON, shown, and seen by rules."""

from formtalk.forms.field_types.attachments import Attachment, Attachments, Signature
from formtalk.forms.field_types.base import Family, FieldType, check_length
from formtalk.forms.field_types.field_work import Barcode, Location, Rating
from formtalk.forms.field_types.moments import Date, DateTime, Time, date_in_words
from formtalk.forms.field_types.numbers import Integer, Money, Number
from formtalk.forms.field_types.options import Boolean, ManyChoices, OneChoice
from formtalk.forms.field_types.texts import Email, LongText, Name, Phone, Text, Url

__all__ = ["FIELD_TYPES", "Family", "FieldType", "check_length", "date_in_words"]

FIELD_TYPES: dict[str, FieldType] = {
    "text": Text(),
    "long_text": LongText(),
    "name": Name(),
    "email": Email(),
    "url": Url(),
    "phone": Phone(),
    "integer": Integer(),
    "number": Number(),
    "money": Money(),
    "boolean": Boolean(),
    "date": Date(),
    "time": Time(),
    "datetime": DateTime(),
    "choice": OneChoice(),
    "choices": ManyChoices(),
    "file": Attachment(),
    "files": Attachments(),
    "signature": Signature(),
    "rating": Rating(),
    "location": Location(),
    "barcode": Barcode(),
}
"""Every type but `list`, which holds fields and no value of its own."""
