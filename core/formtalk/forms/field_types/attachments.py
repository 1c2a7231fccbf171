"""Photos, PDFs and signatures. A value names the stored bytes, and only an upload can set it."""

from typing import Any, ClassVar

import regex

from formtalk.errors import InvalidValue
from formtalk.forms.context import Context
from formtalk.forms.definition import Field, Value
from formtalk.forms.field_types.base import LENGTH_KEYS, Family, FieldType
from formtalk.languages.catalogue import _, ngettext
from formtalk.text import storable

_VALUE = regex.compile(r"[0-9a-f]{32}/[^/]+")
_TYPED = "0" * 32
"""The token of a typed signature, which has no bytes: the value's name is all of it, so it needs no database."""
_LONGEST_NAME = 100


class Attachment(FieldType):
    family: ClassVar[Family] = "text"
    keys = frozenset({"photo_size"})

    def parse(self, given: object, field: Field, context: Context) -> Value:
        if not is_attachment_value(given):
            raise InvalidValue(needs_upload(field))
        return str(given)

    def display(self, value: Any, field: Field, context: Context) -> str:
        return ", ".join(map(attachment_name, attachments_in(value)))


class Signature(Attachment):
    keys = frozenset()

    def display(self, value: str, field: Field, context: Context) -> str:
        return _("{name} (typed)", name=name) if (name := typed_name(value)) else _("Signed")


class Attachments(Attachment):
    family = "files"
    keys = Attachment.keys | LENGTH_KEYS

    def parse(self, given: object, field: Field, context: Context) -> list[str]:
        if not (isinstance(given, list | tuple) and given and all(map(is_attachment_value, given))):
            raise InvalidValue(needs_upload(field))
        return list(dict.fromkeys(given))

    def check(self, value: list[str], field: Field, context: Context) -> None:
        if len(value) < (least := field.min_length or 0):
            one = ngettext(
                "“{label}” needs at least {count} file.",
                "“{label}” needs at least {count} files.",
                least,
                label=field.label,
            )
            raise InvalidValue(one)
        if len(value) > field.most_files:
            raise InvalidValue(too_many_files(field))


def attachment_value(token: str, name: str) -> str:
    return f"{token}/{name}"


def is_attachment_value(value: object) -> bool:
    return isinstance(value, str) and bool(_VALUE.fullmatch(value))


def attachments_in(value: object) -> list[str]:
    """Each file that an answer holds, whether its field takes one or several."""
    return [str(one) for one in (value if isinstance(value, list) else [value]) if is_attachment_value(one)]


def attachment_token(value: object) -> str:
    return str(value).partition("/")[0]


def attachment_name(value: str) -> str:
    return f"{name} (typed)" if (name := typed_name(value)) else value.partition("/")[2]


def typed_signature(name: str) -> str:
    name = " ".join(storable(name).split())
    if "/" in name or len(name) > _LONGEST_NAME or not any(map(str.isalpha, name)):
        raise InvalidValue(_("To sign, type your full name."))
    return attachment_value(_TYPED, name)


def typed_name(value: str) -> str:
    """Of a signature that was typed; nothing for any other file."""
    token, name = value.partition("/")[::2]
    return name if token == _TYPED else ""


def needs_upload(field: Field) -> str:
    if field.type == "signature":
        return _("“{label}” takes a signature, which only the person who signs can draw or type.", label=field.label)
    return _("{label} takes a photo or a PDF, which has to be attached.", label=field.subject)


def too_many_files(field: Field) -> str:
    return ngettext(
        "“{label}” can have at most {count} file.",
        "“{label}” can have at most {count} files.",
        field.most_files,
        label=field.label,
    )
