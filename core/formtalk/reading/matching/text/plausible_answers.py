"""Whether some words, taken as they stand, can be the answer to a field that takes text."""

from formtalk.languages.en import lexicon, signs, topics, vocabulary
from formtalk.languages.en.cues import linking, personal_names, prose
from formtalk.languages.en.names import ALSO_NAMES, PARTICLES
from formtalk.languages.en.vocabulary import (
    ARTICLES,
    AUXILIARIES,
    DETERMINERS,
    FILLER,
    FUNCTION_WORDS,
    PRONOUNS,
    TITLES,
)
from formtalk.reading.finders import people, polarity
from formtalk.reading.finders.candidates import Written
from formtalk.reading.finders.typed_values import is_valid
from formtalk.reading.matching.fields.targets import Target
from formtalk.reading.matching.message_on_form import Scene
from formtalk.reading.message.utterance import Span, in_english

_LONGEST_PET_NAME = 5
_LONGEST_LABEL = 4


def may_answer(span: Span, target: Target, scene: Scene) -> bool:
    """After one refusal, a person who says the same kind of thing again is taken more at their word."""
    utterance, kind = scene.utterance, target.profile.kind
    words = utterance.words[span.start : span.end]
    insists = scene.situation.question is not None and scene.situation.question.tries > 0
    if target.field.pattern:
        return is_valid(utterance.quote(span), target.field, scene.context)
    if not any(map(utterance.is_word, span)) or people.is_mashed(words):
        return False
    if target.profile.is_region and all(word.isdigit() for word in words) and utterance.tokens[span.start].is_gloss:
        return False
    if kind == "prose":
        return not (only_asks_for_the_form(span, scene) or (len(words) == 1 and people.is_foreign(words)))
    if people.is_foreign(words) or polarity.is_negated(utterance, span):
        return False
    if kind == "person" and target.field.type == "text" and target.profile.of_another and _has_a_contact(span, scene):
        return is_short_answer(span, scene)
    if kind == "person":
        return _may_be_a_person(span, scene, insists) and not (target.parts and "," in words)
    return is_fragment(span, scene) or (insists and span == utterance.all and _is_titled(span, scene))


def asks_for_a_sentence(target: Target) -> bool:
    """As "Reason" and "How did it start?" do, and "Job title" does not."""
    field = target.field
    asks_openly = topics.ASKS_OPENLY.search(in_english(f"{field.label} {field.question}"))
    is_told = target.profile.is_about(topics.TOLD) and not target.profile.is_about(topics.JOB)
    is_open = len(field.label.split()) > _LONGEST_LABEL or bool(asks_openly) or is_told
    return field.type == "long_text" or (target.profile.kind == "prose" and is_open)


def takes_anything(target: Target) -> bool:
    """A message to someone may well be a question."""
    return target.profile.kind == "prose" and target.profile.is_about(topics.TAKES_QUESTIONS)


def is_short_answer(span: Span, scene: Scene) -> bool:
    """A few words that name something, and are no remark about the writer or the chat."""
    utterance = scene.utterance
    words = utterance.words[span.start : span.end]
    if len(span) == 1 or (_is_titled(span, scene) and words[0] not in PRONOUNS):
        return not scene.says(signs.PAUSING)
    is_a_state = (
        personal_names.I_AM_CALLED.search(utterance.before(span.start)) and words[0] in FUNCTION_WORDS - ARTICLES
    )
    is_a_sentence = not prose.OF_A_SENTENCE.isdisjoint(words) or any(_takes_an_object(at, scene) for at in span)
    may_correct = scene.intent["correction"] > 0.5 and bool(scene.sheet.values)
    is_a_remark = (scene.is_aside > 0.5 or may_correct) and len(utterance.words) > 3
    return not (is_a_sentence or is_a_state or is_a_remark or prose.POINTS_ELSEWHERE.match(utterance.said(span)))


def name_within(span: Span, scene: Scene) -> Span:
    """The one run of capitalised words in a sentence, if it has one: "it says Bechstein on the lid"."""
    utterance = scene.utterance
    capitals = [at for at in span if at > span.start and utterance.is_capitalised(at) and scene.is_content(at)]
    is_one_run = capitals and capitals[-1] - capitals[0] == len(capitals) - 1
    return Span(capitals[0], capitals[-1] + 1) if is_one_run else span


def is_a_full_name(span: Span, scene: Scene) -> bool:
    words = scene.utterance.words[span.start : span.end]
    known = sum(lexicon.is_unusual(word) or lexicon.is_proper(word) for word in words)
    plain = not (scene.is_foreign or (lexicon.is_everyday(words[0]) and not lexicon.is_proper(words[0])))
    plain = plain or _is_titled(span, scene)
    return 1 < len(words) < 4 and plain and known >= len(words) - 1 and people.is_name_like(scene.utterance, span)


def _has_a_contact(span: Span, scene: Scene) -> bool:
    """As "Mum, 020 7946 0000" has, where the form has no field for that person's number."""
    return any(isinstance(one, Written) and span.holds(one.span) for one in scene.typed)


def _may_be_a_person(span: Span, scene: Scene, insists: bool) -> bool:
    utterance = scene.utterance
    comma = next((at for at in span if utterance.words[at] == ","), None)
    if comma is not None:  # "Baker, Tom"
        parts = (Span(span.start, comma), Span(comma + 1, span.end))
        return len(span) == 3 and all(people.is_name_like(utterance, one) and _is_titled(one, scene) for one in parts)
    if not people.is_name_like(utterance, span):
        return False
    words = utterance.words[span.start : span.end]
    everyday = (utterance.words[at] for at in span if utterance.is_everyday(at))
    plain = [w for w in everyday if not lexicon.is_proper(w) and w not in TITLES and len(w) > 1]
    if insists or not plain or (len(words) > 1 and _is_titled(span, scene)):
        return True
    if len(words) == 1:  # "sue", "Hope"
        kinds = lexicon.parts_of_speech(words[0])
        short = len(words[0]) <= _LONGEST_PET_NAME and not lexicon.is_inflected_verb(words[0])
        if _is_titled(span, scene) and short and (words[0] in ALSO_NAMES or scene.is_news(span.start)):
            return "noun" in kinds or "verb" in kinds
        return kinds.isdisjoint({"adj", "adv"}) and (short or _is_titled(span, scene)) and scene.is_news(span.start)
    return len(words) == 2 and len(plain) == 1


def is_all_plain_words(span: Span, scene: Scene) -> bool:
    """Several everyday words with no capitals, which are seldom a name."""
    words = scene.utterance.words[span.start : span.end]
    is_plain = all(lexicon.is_everyday(word) and not lexicon.is_proper(word) for word in words)
    return len(words) > 1 and is_plain and not _is_titled(span, scene)


def _is_titled(span: Span, scene: Scene) -> bool:
    """With capitals as a name or a title has them."""
    utterance = scene.utterance
    small = (FUNCTION_WORDS | PARTICLES) - personal_names.NAMES_TOO
    said = [at for at in span if utterance.words[at].isalpha() and utterance.words[at] not in small]
    return bool(said) and all(map(utterance.is_capitalised, said))


def only_asks_for_the_form(span: Span, scene: Scene) -> bool:
    """ "I want to report an incident" is not yet what happened."""
    words = scene.utterance.words[span.start : span.end]
    first = next((word for word in words if word not in FILLER), "")
    of_the_form = prose.REPORTING in words or any(scene.stems[at] in scene.index.subject for at in span)
    wishes = linking.TO in words and first in vocabulary.SPEAKERS and of_the_form
    return wishes and not any(map(scene.is_news, span))


def is_in_the_past(word: str) -> bool:
    return lexicon.is_inflected_verb(word) and not word.endswith(vocabulary.ONGOING)


def _takes_an_object(at: int, scene: Scene) -> bool:
    """As the verb of "my kid grabbed the phone" does."""
    utterance, word = scene.utterance, scene.utterance.words[at]
    is_past = is_in_the_past(word) and not utterance.is_capitalised(at)
    return is_past and utterance.word(at + 1) in DETERMINERS


def is_fragment(span: Span, scene: Scene) -> bool:
    """Words that name something, as against a sentence about it."""
    utterance = scene.utterance
    words = utterance.words[span.start : span.end]
    if len(words) > 2 and all(utterance.is_capitalised(at) or not utterance.is_word(at) for at in span):
        return words[0] != vocabulary.ALWAYS_CAPITAL or words[1] not in AUXILIARIES
    if (
        not prose.OF_A_SENTENCE.isdisjoint(words)
        or not any(map(scene.is_news, span))
        or prose.ABOUT_THE_THING.issuperset(words)
    ):
        return False
    if any(_takes_an_object(at, scene) for at in range(span.start, span.end - 1)):
        return False
    if words[0] in prose.AS_BEFORE and not _is_titled(span, scene):
        return False
    first, kinds = words[0], lexicon.parts_of_speech(words[0])
    if first in prose.STARTS_NO_NAME:
        return False
    if utterance.is_glossed and not utterance.tokens[span.start].is_gloss:
        return True  # "parking" only looks like an English verb
    if len(words) == 1:
        return not kinds or "noun" in kinds or lexicon.is_proper(first) or utterance.is_capitalised(span.start)
    return not ("verb" in kinds and "noun" not in kinds and words[1] in FUNCTION_WORDS)
