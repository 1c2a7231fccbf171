"""Free text, and text with a shape."""

from functools import lru_cache
from typing import Any
from urllib.parse import urlsplit

import phonenumbers
import regex
from email_validator import EmailNotValidError, validate_email

from formtalk import limits
from formtalk.errors import InvalidValue
from formtalk.forms.context import Context
from formtalk.forms.definition import Field
from formtalk.forms.field_types.base import LENGTH_KEYS, FieldType, check_length
from formtalk.forms.pattern_examples import example_of
from formtalk.forms.patterns import matches_pattern
from formtalk.languages.catalogue import _, spoken
from formtalk.text import quoted, storable

_PLAIN_ADDRESS = regex.compile(r"(?=.{1,64}@)[A-Za-z0-9_+-]+(?:\.[A-Za-z0-9_+-]+)*(@[A-Za-z0-9.-]{1,180})")


class Text(FieldType):
    family = "text"
    keys = LENGTH_KEYS | {"pattern"}

    def parse(self, given: object, field: Field, context: Context) -> str:
        if isinstance(given, bool) or not isinstance(given, str | int):
            raise InvalidValue(_("{label} takes text.", label=field.subject))
        text = storable(str(given)).strip()
        if not text:
            raise InvalidValue(_("{label} can't be empty.", label=field.subject))
        if len(text) > limits.MESSAGE_CHARACTERS:
            most = spoken().number(limits.MESSAGE_CHARACTERS)
            raise InvalidValue(_("{label} can have at most {most} characters.", label=field.subject, most=most))
        return self.normalise(text, context)

    def normalise(self, text: str, context: Context) -> str:
        return " ".join(text.split())

    def from_rule(self, result: Any, field: Field) -> object:
        return str(super().from_rule(result, field))

    def check(self, value: str, field: Field, context: Context) -> None:
        check_length(len(value), "character", field)
        if field.pattern and not matches_pattern(field.pattern, value):
            example = example_of(field.pattern)
            refusal = _(
                "{given} isn't in the format that {label} needs.", given=quoted(value), label=quoted(field.label)
            )
            if example and self._takes(example, field, context):
                refusal += " " + _("It should look like {example}.", example=quoted(example))
            raise InvalidValue(refusal)

    def _takes(self, example: str, field: Field, context: Context) -> bool:
        try:
            check_length(len(example), "character", field)
            return self.parse(example, field, context) == example
        except InvalidValue:
            return False


class LongText(Text):
    keys = Text.keys | {"compose"}

    def normalise(self, text: str, context: Context) -> str:
        return text


class Name(Text):
    def normalise(self, text: str, context: Context) -> str:
        if "@" in text or not any(character.isalpha() for character in text):
            raise InvalidValue(_("{given} doesn't look like a name.", given=quoted(text)))
        return super().normalise(text, context)


class Email(Text):
    def normalise(self, text: str, context: Context) -> str:
        plain = _PLAIN_ADDRESS.fullmatch(text)
        if not (_is_domain(plain[1]) if plain else _is_address(text)):
            raise InvalidValue(_("{given} isn't a complete email address, like name@example.org.", given=quoted(text)))
        return text


def _is_address(text: str) -> bool:
    try:
        validate_email(text, check_deliverability=False, test_environment=True)
    except EmailNotValidError:
        return False
    return "." in text.rpartition("@")[2]


@lru_cache(maxsize=4096)
def _is_domain(at_domain: str) -> bool:
    """The domain is nearly all the cost of a check, and an import has the same few over and over."""
    return _is_address(f"a{at_domain}")


class Url(Text):
    def normalise(self, text: str, context: Context) -> str:
        try:
            parts = urlsplit(text if "://" in text else f"https://{text}")
            valid = parts.scheme in ("http", "https") and parts.port != 0 and parts.username is None
            valid = valid and bool(regex.fullmatch(r"[\w-]+(\.[\w-]+)+", parts.hostname or ""))
        except ValueError:
            valid = False
        if not valid or len(text.split()) > 1:
            raise InvalidValue(_("{given} isn't a web address, like https://example.org.", given=quoted(text)))
        return text


class Phone(Text):
    def normalise(self, text: str, context: Context) -> str:
        # Length is checked, not allocation: new ranges come into use faster than an installation is upgraded.
        try:
            number = phonenumbers.parse(text, context.region)
            verdict = phonenumbers.is_possible_number_with_reason(number)
        except phonenumbers.NumberParseException:
            raise InvalidValue(_("{given} isn't a phone number.", given=quoted(text))) from None
        if verdict != phonenumbers.ValidationResult.IS_POSSIBLE or not _plausible(number):
            raise InvalidValue(
                _("{given} isn't a full phone number. Add the country code, like +44, if needed.", given=quoted(text))
            )
        return phonenumbers.format_number(number, phonenumbers.PhoneNumberFormat.E164)

    def display(self, value: str, field: Field, context: Context) -> str:
        return phonenumbers.format_number(phonenumbers.parse(value), phonenumbers.PhoneNumberFormat.INTERNATIONAL)


def _plausible(number: phonenumbers.PhoneNumber) -> bool:
    """A number outside the known ranges must be as long as a mobile's or a usual landline's, with no trunk zero."""
    if phonenumbers.is_valid_number(number):
        return True
    landline = phonenumbers.example_number(phonenumbers.region_code_for_country_code(number.country_code or 0))
    as_long = landline is not None and len(str(landline.national_number)) == len(str(number.national_number))
    as_mobile = phonenumbers.is_possible_number_for_type_with_reason(number, phonenumbers.PhoneNumberType.MOBILE)
    return not number.italian_leading_zero and (as_long or as_mobile == phonenumbers.ValidationResult.IS_POSSIBLE)
