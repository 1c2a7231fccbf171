"""Explicit requests to start a form or to recall a record."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from formtalk.forms.definition import Form
from formtalk.forms.translations import in_language
from formtalk.languages.catalogue import spoken
from formtalk.languages.en import requests as english
from formtalk.languages.en import thesaurus
from formtalk.languages.en.vocabulary import NEGATIONS, SMALL_WORDS
from formtalk.languages.glossary import spoken_habits
from formtalk.languages.glossary import spoken_stem as stem
from formtalk.reading.matching.fields.profiles import label_stems
from formtalk.reading.message.utterance import Span, Utterance

_REFERENCE = re.compile(r"(?=.*\d|[A-Z-]+$)[A-Za-z0-9]{4}(?:-[A-Za-z0-9]{4}){2}")
_STOPS = frozenset(":.?\n")
_JOINS = _STOPS | english.GOING_ON
_IDLE = SMALL_WORDS | english.PADDING
_LONGEST_HEAD = 14


@dataclass(frozen=True)
class StartRequest:
    form_ids: tuple[str, ...]
    rest: str
    """What was said for the form itself."""
    firm: bool
    """Explicit enough to leave an open draft for."""
    switches: bool = False
    """It can't be an answer."""


@dataclass(frozen=True)
class RecallRequest:
    form_ids: tuple[str, ...]
    words: str
    firm: bool
    rest: str = ""
    """What was said for the record itself: "mark it as done"."""


def read_request(message: str, forms: Sequence[Form]) -> StartRequest | RecallRequest | None:
    utterance = _with_its_verb_first(Utterance(message))
    ends = (at for at, word in enumerate(utterance.words[:_LONGEST_HEAD]) if word in _STOPS and at > 1 - (word == ":"))
    head = Span(0, next(ends, min(len(utterance.words), _LONGEST_HEAD)))
    said = utterance.said(head)
    recall, start = english.RECALLS.match(said), english.STARTS.match(said)
    may_start = not recall or (start and not english.SAVED_ALREADY.search(said))
    started = _start(utterance, head, start, forms) if may_start else None
    if recall and not (started and not started.rest and started.firm):
        return _recall(utterance, Span(len(recall[0].split()), head.end), recall, forms) or started
    return started


def switches_form(message: str) -> bool:
    """Whether or not there is a form of that name."""
    utterance = _with_its_verb_first(Utterance(message))
    return bool(english.SWITCHES_FORM.fullmatch(utterance.spelled.text))


def _with_its_verb_first(utterance: Utterance) -> Utterance:
    """ "Ich möchte meinen Eintrag bearbeiten"."""
    found = english.VERB_LAST.fullmatch(utterance.spelled.text) if spoken_habits().puts_verbs_last else None
    if found is None:
        return utterance
    return Utterance(" ".join(utterance.quote(utterance.spelled.span(found, part)) for part in ("verb", "object")))


def _best(words: set[str], forms: Sequence[Form]) -> tuple[list[Form], frozenset[str]]:
    """The forms whose titles share most with these stems, and the stems of those titles."""
    words = words | {same for word in words for same in thesaurus.related(word)}
    titles = {form.id: _title(form, words) for form in forms}
    shares = {one: len(title & words) + (title <= words) for one, title in titles.items() if title & words}
    best = [form for form in forms if form.id in shares and shares[form.id] == max(shares.values())]
    return best, frozenset().union(*(titles[form.id] for form in best))


def _title(form: Form, words: set[str]) -> frozenset[str]:
    """As it is translated, or as it was written if the words have more of that."""
    both = (label_stems(one.title) - english.FORM for one in (in_language(form, spoken().code), form))
    return max(both, key=lambda title: len(title & words))


def _start(utterance: Utterance, head: Span, verb: re.Match[str] | None, forms: Sequence[Form]) -> StartRequest | None:
    words, stems = utterance.words, [stem(word) for word in utterance.words[: head.end]]
    begin = len(verb[0].split()) if verb else 0
    fitting, title = _best({stems[at] for at in head if words[at] not in english.NEVER_IN_A_TITLE}, forms)
    named = [at for at in head if stems[at] in title and at >= begin]
    if not named or NEGATIONS.intersection(words[: named[0]]):
        return None
    end = named[0] + 1
    for at in range(end, head.end):
        is_more = stems[at] in title and (at == end or stems[at] not in stems[named[0] : end])
        if is_more or (at == end and words[at] in english.AFTER_A_TITLE):
            end = at + 1
        elif words[at] not in english.INSIDE_A_TITLE:
            break
    ids, whole_title = tuple(form.id for form in fitting), title <= set(stems)
    if not (_IDLE.issuperset(words[begin : named[0]]) and (verb or end == head.end)):
        return StartRequest(ids, "", firm=False) if whole_title or verb else None
    rest = _from(utterance, end, _STOPS | english.BEFORE_THE_REST)
    labelled, switches = utterance.word(end) == ":", bool(verb and verb["switch"])
    explicit = verb is not None and (labelled or switches or not english.A_FRESH_FORM.isdisjoint(words[:end]))
    firm = explicit or (whole_title and ((labelled and len(title) > 1) or (verb is not None and not rest)))
    return StartRequest(ids, rest, firm, switches)


def _recall(utterance: Utterance, span: Span, verb: re.Match[str], forms: Sequence[Form]) -> RecallRequest | None:
    words = utterance.words
    if reference := next(filter(_REFERENCE.fullmatch, re.findall(r"[\w-]+", utterance.quote(span))), None):
        at = utterance.locate(reference) or span
        if (SMALL_WORDS | english.RECORD).issuperset(words[span.start : at.start]):
            rest = _change(utterance, verb, at.end)
            return RecallRequest((), reference, not (rest and english.RECORD.isdisjoint(words[: at.start])), rest)
    span = Span(span.start, _end_of_name(words, span, verb, forms))
    content = [at for at in span if words[at] not in _IDLE and utterance.is_word(at)]
    fitting, title = _best({stem(words[at]) for at in content}, forms)
    says_record = not english.RECORD.isdisjoint(words[span.start : span.end])
    if not (fitting or says_record):
        return None
    sought = [at for at in content if stem(words[at]) not in title and words[at] not in english.RECORD]
    fields = frozenset().union(*(label_stems(field.label) for form in fitting for field in form.for_respondent.fields))
    # In "change the priority of the report task to high", what comes before "of" is part of the change.
    field = Span(span.start, next((at for at in span if words[at] in english.BELONGING), span.start))
    what = utterance.quote(field) if utterance.word(span.end) in english.SETTING else ""
    what = what if label_stems(what) and label_stems(what) <= fields - title else ""
    sought = [at for at in sought if not what or at >= field.end]
    # "Change the task to …" and "change the task title" are about the draft that is open.
    about_a_field = any(words[at] in english.SETTING for at in span) or any(stem(words[at]) in fields for at in sought)
    firm = says_record or (not about_a_field and bool(sought and verb["loads"]))
    text = " ".join(utterance.quote(Span(at, at + 1)) for at in sought)
    return RecallRequest(tuple(form.id for form in fitting), text, firm, _change(utterance, verb, span.end, what))


def _end_of_name(words: Sequence[str], span: Span, verb: re.Match[str], forms: Sequence[Form]) -> int:
    """Where the record has been named: at "as", or after "the report task" if "to", "and" or the like follows."""
    kinds = frozenset(map(stem, english.RECORD)).union(*(label_stems(form.title) for form in forms))
    named = [
        at for at in span if stem(words[at - 1]) in kinds and not SMALL_WORDS.issuperset(words[span.start : at - 1])
    ]
    ends = [at for at in named if words[at] in english.SETTING | english.GOING_ON]
    ends += [at for at in span if words[at] in english.MARKING]
    return min(ends or (named[-1:] if verb["marks"] else ()), default=span.end)


def _change(utterance: Utterance, verb: re.Match[str], at: int, what: str = "") -> str:
    """It keeps its verb, since a bare "done" or "ok" would be a command."""
    rest = _from(utterance, at, _JOINS)
    if rest and utterance.word(at) not in _JOINS:
        return f"{verb['verb']} {what or english.THE_RECORD} {rest}"
    return "" if SMALL_WORDS.issuperset(utterance.words[at:]) else rest


def _from(utterance: Utterance, at: int, leading: frozenset[str]) -> str:
    rest = utterance.trimmed(Span(at, len(utterance.words)), leading)
    return utterance.message[utterance.tokens[rest.start].start :].strip() if rest else ""
