"""Yes, no and not: whether words affirm something or deny it."""

from formtalk.forms.definition import Field
from formtalk.languages.en import lexicon
from formtalk.languages.en.remarks import yes_and_no as english
from formtalk.languages.en.thesaurus import related
from formtalk.languages.en.vocabulary import FUNCTION_WORDS, NEGATIONS
from formtalk.languages.glossary import cached_by_language, spoken_glossary
from formtalk.reading.finders.candidates import Option
from formtalk.reading.matching.fields.profiles import label_stems, stems_in
from formtalk.reading.message.utterance import Span, Utterance, in_english


def yes_or_no(utterance: Utterance, span: Span) -> Option | None:
    """The yes or no that some words open with."""
    said = utterance.said(Span(span.start, min(span.end, span.start + 16)))
    for pattern, value in ((english.NO, False), (english.YES, True)):
        if (match := pattern.match(said)) and not english.UNSURE.search(utterance.said(span)[: match.end() + 16]):
            return Option(Span(span.start, span.start + match[0].count(" ") + 1), values=(value,))
    return None


def says_none(utterance: Utterance, span: Span) -> bool:
    return len(span) < 14 and bool(english.NONE.fullmatch(utterance.said(span)))


def is_negated(utterance: Utterance, span: Span) -> bool:
    """ "Not Friday", "instead of Friday", "no nuts or latex"; but "no, Friday" affirms it."""
    before = utterance.before(span.start)
    if english.NO_THE.search(f"{before} {utterance.word(span.start)}"):
        return False
    if english.ALSO.search(before):
        return bool(
            english.DENIAL.search(utterance.said(Span(utterance.clause_at(span.start).start, span.start))[-80:])
        )
    return bool(english.NOT_THIS.search(before) or english.DENIED_AFTER.match(utterance.after(span)))


def is_unsure(utterance: Utterance) -> bool:
    return bool(english.UNSURE.search(utterance.spelled.text) or english.SECOND_HAND.search(utterance.spelled.text))


def denies(utterance: Utterance, span: Span) -> bool:
    return bool(english.DENIAL.search(utterance.said(span)))


def has_none_of(utterance: Utterance, naming: Span) -> bool:
    """ "No allergies", "I don't have any allergies", "allergies: none"."""
    before, after = utterance.before(naming.start), utterance.after(naming)
    if english.ANYTHING.match(after):
        return bool(english.NOT.search(before))
    return bool(english.HAS_NONE.search(before) or english.NONE_AFTER.match(after))


def is_catch_all(field: Field, value: str) -> bool:
    return bool(english.CATCH_ALL.match(f"{in_english(field.choice_labels[value])} "))


def sides_of(field: Field) -> dict[bool, str]:
    """The choices that stand for yes and for no, if the field has both."""
    spellings = field.choice_spellings
    if spoken_glossary():
        spellings = {**spellings, **{in_english(label): value for value, label in field.choice_labels.items()}}
    both = field.type == "choice" and all(word in spellings for word in english.SIDES.values())
    return {side: spellings[word] for side, word in english.SIDES.items()} if both else {}


@cached_by_language(4096)
def _topic_of(name: str) -> tuple[frozenset[str], ...]:
    """What a yes/no field is about: each telling word of a name for it, with the words that say the same."""
    if NEGATIONS.intersection(Utterance(name).words):
        return ()
    stems = sorted(label_stems(name))
    unspecific = lexicon.stems(english.UNSPECIFIC)
    return tuple(frozenset({stem, *related(stem)}) for stem in stems if stem not in unspecific)


def stance_on(utterance: Utterance, field: Field) -> Option | None:
    stems = stems_in(utterance)
    return next(filter(None, (stance_in(utterance, stems, clause, field) for clause in utterance.clauses)), None)


def stance_in(utterance: Utterance, stems: list[str], clause: Span, field: Field) -> Option | None:
    """What a clause says of a field's topic, if it names it: "I don't smoke", "with wifi", "nobody was hurt"."""
    topics = (_topic_of(name) for name in (field.label, *field.aliases, *_spoken_name(field)))
    span = next(filter(None, (_where_named(stems, clause, topic) for topic in topics)), None)
    if span is None or english.DOUBTING.search(utterance.said(clause)):
        return None
    before, after = utterance.said(Span(max(clause.start, span.start - 9), span.end)), utterance.after(span, 6)
    if english.UNSURE.search(before) or english.INDIFFERENT.search(f"{before} {after}"):
        return None
    denied = english.DENIAL.search(english.NO_OF_ITS_OWN.sub("", before)) or english.NO_AFTER.match(after)
    if spoken_glossary():  # "ich rauche schon lange nicht mehr"
        denied = denied or english.DENIAL.search(utterance.said(Span(span.end, clause.end)))
    return Option(span, values=(not denied,))


def _spoken_name(field: Field) -> list[str]:
    """A label may say more than people do. Its field's name has the gist: `diabetes`, `needs_parking`."""
    words = [word for word in field.name.lower().split("_") if word not in FUNCTION_WORDS - NEGATIONS]
    return [" ".join(words)] if len(field.label.split()) > 1 and all(map(lexicon.is_everyday, words)) else []


def _where_named(stems: list[str], clause: Span, topic: tuple[frozenset[str], ...]) -> Span | None:
    places = [next((at for at in clause if stems[at] in words), None) for words in topic]
    named = sorted(at for at in places if at is not None)
    return Span(named[0], named[-1] + 1) if named and 3 * len(named) >= 2 * len(topic) else None
