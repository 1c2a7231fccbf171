"""Words that a person sends, held to their limits."""

from formtalk import limits
from formtalk.errors import BadInput, LimitReached
from formtalk.languages.catalogue import _, spoken
from formtalk.text import storable


def checked_text(text: str, noun: str) -> str:
    """Only a message comes from a respondent. The other nouns are for admins, in English."""
    if len(text) > limits.MESSAGE_CHARACTERS:
        most, given = spoken().number(limits.MESSAGE_CHARACTERS), spoken().number(len(text))
        if noun == "message":
            raise LimitReached(
                _("A message can have at most {most} characters; that has {given}.", most=most, given=given)
            )
        raise LimitReached(f"A {noun} can have at most {most} characters; that has {given}.")
    if not (kept := storable(text).strip()):
        raise BadInput(_("The message is empty.") if noun == "message" else f"The {noun} is empty.")
    return kept
