"""Finds email addresses, web addresses and phone numbers, typed or spoken."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass

from formtalk.errors import InvalidValue
from formtalk.forms.context import Context
from formtalk.forms.field_types.texts import Phone
from formtalk.languages.en import contacts, lexicon
from formtalk.languages.en.vocabulary import FILLER, FUNCTION_WORDS, SMALL_WORDS
from formtalk.languages.patterns import unaccented
from formtalk.reading.finders.candidates import Written
from formtalk.reading.message.utterance import Span, Utterance

_TYPED_PHONE = re.compile(
    r"(?<![\w/$£€])(?<![\d$£€][.,:-])(?<![A-Z]-)(?:\+ ?)?\(?"
    r"(?:\d{3}\)?(?: - \d{3,4}){2}|0\d{2,5} ?/ ?\d(?:[ -]?\d){4,9}|\d(?:[ .-]?\(?\d\)?|\) ?\d){5,16})"
    rf"(?:(?={contacts.EXTENSION})|(?![\w/]|[.,:]\d))"
)
_NO_PHONE = re.compile(r"(?<!\d)(?:\d{4}-\d\d?-\d\d?|\d\d?([.-])\d\d?\1(?:19|20)\d\d)(?!\d)|^[1-9]\d*00-[1-9]\d*00$")
"""A date, or a range of round numbers."""
_STRAY_DIGITS = re.compile(r"(?P<before>\d{1,3} (?=[0(]|\d{3}[.-]\d{3}[.-]))?(?P<phone>.{9,}?)(?P<after> \d{1,2})?")
_SURELY_A_PHONE = 9  # digits; fewer may as well be a date or an amount
_HEAD = re.compile(r"(?<![\w@.+-])(?P<head>[^\W\d_][\w.+-]{0,40}?)(?P<mark>[._-]?) $")
_TAIL = re.compile(
    r"(?:[.,] ?| \.? ?)((?:com|org|net|edu|gov|co|ac)(?:\. ?(?:uk|au|nz|za))?|uk|au|ca|de|fr|io)\b(?![@.-]\w)"
)
_WHOLE_HOST = re.compile(r"\.(?:com|org|net|edu|gov|uk|au|ca|de|fr|io)$", re.IGNORECASE)


@dataclass(frozen=True)
class Broken(Written):
    """An email address that may, or may not, start before a stray space."""

    readings: tuple[str, ...] = ()


def find_addresses(utterance: Utterance) -> list[Written]:
    found = list(_spoken_emails(utterance))
    used = {at for email in found for at in email.span}
    for at, token in enumerate(utterance.tokens):
        if token.is_address and at not in used:
            text = utterance.quote(Span(at, at + 1)).strip("'")
            is_email = "@" in text and "://" not in text
            written = Written(Span(at, at + 1), type="email" if is_email else "url", text=text)
            found.append(_with_its_head(_with_its_tail(written, utterance), utterance) if is_email else written)
            used.update(found[-1].span)
    for match, span in utterance.spelled.find(contacts.URL) if contacts.DOT in utterance.words else ():
        if used.isdisjoint(span):
            found.append(Written(span, type="url", text=_joined(match[0])))
    return found


def _with_its_tail(email: Written, utterance: Utterance) -> Written:
    """ "ann@example. org". After a host that is whole already, only a country at the end of a clause is more of it."""
    start, end = utterance.tokens[email.span.start].start, utterance.tokens[email.span.start].end
    if (tail := _TAIL.match(utterance.plain, end)) is None:
        return email
    span = utterance.covering(start, tail.end())
    if _WHOLE_HOST.search(email.text) and (len(tail[1]) > 2 or utterance.is_word(span.end)):
        return email
    return Written(span, type="email", text=f"{email.text}.{tail[1].replace(' ', '')}")


def _with_its_head(email: Written, utterance: Utterance) -> Written:
    """ "ann. roe@example.org" is one address, or a name and an address. "Thanks. ann@example.org" is no such case."""
    start, local = utterance.tokens[email.span.start].start, email.text.partition("@")[0].lower()
    if (lead := _HEAD.search(utterance.plain, max(0, start - 44), start)) is None:
        return email
    head, mark, span = lead["head"], lead["mark"], Span(utterance.covering(*lead.span()).start, email.span.end)
    word = utterance.word(span.start)
    is_initial = len(head) == 1 and mark == "."
    if email.text.startswith(".") or mark == "_":
        return Written(span, type="email", text=f"{head}{mark}{email.text}")
    is_a_name = lexicon.is_unusual(word) or (bool(mark) and (head.islower() or lexicon.is_proper(word)))
    is_apart = (
        word in SMALL_WORDS or word in contacts.NAMES_OF_AN_EMAIL or word in local or not (mark or head.islower())
    )
    if not (is_initial or (is_a_name and not is_apart)) or not contacts.BEFORE_AN_EMAIL.search(
        utterance.before(span.start)
    ):
        return email
    joined = [f"{head}{one}{email.text}" for one in ([mark] if mark else [".", ""])]
    return Broken(span, type="email", text=joined[0], readings=(*joined, email.text))


def _spoken_emails(utterance: Utterance) -> Iterator[Written]:
    for match, span in utterance.spelled.find(contacts.EMAIL) if contacts.AT.intersection(utterance.words) else ():
        typed = utterance.quote(utterance.spelled.span(match, "host"))
        if ". " in typed or match["local"].split()[0] in FUNCTION_WORDS:
            continue
        local = re.sub(r"^.*\. ", "", utterance.quote(utterance.spelled.span(match, "local")))
        start = utterance.covering(utterance.message.rfind(local, 0, utterance.tokens[span.end - 1].end), 0).start
        parts = (Span(start, utterance.spelled.span(match, "local").end), utterance.spelled.span(match, "host"))
        spoken = not match["plain_word"] or contacts.DOT in match[0].split()
        yield Written(
            Span(start, span.end), spoken, "email", "@".join(_joined(utterance.in_english(part)) for part in parts)
        )


def _joined(spoken: str) -> str:
    words = re.split(r"[\s()\[\]]+", unaccented(spoken))
    return "".join(contacts.SIGNS.get(word.lower(), word) for word in words)


def find_phones(utterance: Utterance, context: Context, taken: set[int]) -> list[Written]:
    found = []
    for match in _TYPED_PHONE.finditer(utterance.plain):
        start, end = _without_its_neighbours(match, utterance, context)
        span, text = utterance.covering(start, end), utterance.plain[start:end]
        if taken.isdisjoint(span) and not _NO_PHONE.search(text):
            shaped = not text.isdigit() or text.startswith("0")
            firm = text.startswith("+") or (sum(map(str.isdigit, text)) >= _SURELY_A_PHONE and shaped)
            found.append(Written(span, firm, "phone", text))
    for match, span in utterance.spelled.find(contacts.PHONE):
        found.append(Written(span, type="phone", text=_dialled(match[0].split())))
    return found


def _without_its_neighbours(match: re.Match[str], utterance: Utterance, context: Context) -> tuple[int, int]:
    """The 12 of "room 12 202-555-0100" and the 2 of "202 555 0100 2 kids" belong to the words beside them."""
    parts, span = _STRAY_DIGITS.fullmatch(match[0]), utterance.covering(*match.span())
    if not parts or parts["phone"] == match[0] or _is_a_phone(match[0], context):
        return match.span()
    leads = not parts["before"] or utterance.is_word(span.start - 1)
    follows = not parts["after"] or (utterance.is_word(span.end) and utterance.word(span.end) not in FILLER)
    if leads and follows and _is_a_phone(parts["phone"], context):
        return match.start() + parts.start("phone"), match.start() + parts.end("phone")
    return match.span()


def _is_a_phone(text: str, context: Context) -> bool:
    with suppress(InvalidValue):
        return bool(Phone().normalise(text, context))
    return False


def _dialled(words: list[str]) -> str:
    times, keys = [contacts.REPEATS.get(word, 1) for word in ["", *words]], contacts.DIGITS | contacts.SIGNS
    return "".join(keys.get(word, "") * count for word, count in zip(words, times, strict=False))
