"""Finds the stretches of a message that may be free text: names, places and addresses."""

import re
from collections.abc import Iterator

from formtalk.languages.en import glosses, lexicon, thesaurus, topics, vocabulary
from formtalk.languages.en.cues import counting, personal_names, place_names, prose
from formtalk.languages.en.names import ON_THE_LINE, PARTICLES
from formtalk.languages.en.vocabulary import (
    DETERMINERS,
    FUNCTION_WORDS,
    PUNCTUATION,
    REQUESTING,
    SMALL_WORDS,
    TITLES,
)
from formtalk.languages.glossary import spoken_habits
from formtalk.reading.finders.candidates import Day, Phrase, Written
from formtalk.reading.matching.fields.targets import Target
from formtalk.reading.matching.message_on_form import Scene
from formtalk.reading.matching.text import plausible_answers
from formtalk.reading.message.commands import is_chatter
from formtalk.reading.message.utterance import Span, Utterance

_INSIDE_A_NAME = PARTICLES | place_names.INSIDE_A_NAME
_QUOTED = re.compile(r'"[^"\n]{1,300}"|(?<!\w)\'[^\'\n]{2,100}\'(?!\w)')


def find_phrases(scene: Scene, codes: set[int]) -> list[Phrase]:
    utterance = scene.utterance
    found = [*_quoted(utterance), *_addresses(scene, codes)]
    used = {at for phrase in found for at in phrase.span} | scene.not_text | codes
    used.update(
        at
        for clause in utterance.clauses
        if is_chatter(utterance, clause) and _is_remark(clause, scene)
        for at in clause
    )
    for find in (_capitalised, _uncapitalised):
        for phrase in find(scene, used):
            found += [] if _is_no_name(phrase, found, utterance) else [phrase]
            used.update(phrase.span)
    return found


def _is_no_name(phrase: Phrase, found: list[Phrase], utterance: Utterance) -> bool:
    """In another language, an unknown word with no capital is no name beside a pronoun, or a name with one."""
    if phrase.firm or not utterance.is_glossed:
        return False
    clause, word = utterance.clause_at(phrase.span.start), utterance.word
    if word(phrase.span.start - 1) in glosses.BEFORE_A_VERB or word(phrase.span.end) in glosses.AFTER_A_VERB:
        return True
    names = (one.span for one in found if one.firm and clause.holds(one.span))
    return any(len(span) > 1 or span.start > phrase.span.end for span in names)


def _is_remark(clause: Span, scene: Scene) -> bool:
    """ "Sounds good." has a capital, and names nothing."""
    return not any(scene.utterance.is_capitalised(at) for at in range(clause.start + 1, clause.end))


def phrase_at(span: Span, utterance: Utterance, firm: bool, **more: bool) -> Phrase:
    words = [word for word in utterance.words[span.start : span.end] if word not in SMALL_WORDS]
    return Phrase(span, firm, everyday=not any(map(lexicon.is_unusual, words)), **more)


def _quoted(utterance: Utterance) -> Iterator[Phrase]:
    for match in _QUOTED.finditer(utterance.plain):
        if span := utterance.covering(match.start() + 1, match.end() - 1):
            yield Phrase(span)


def _addresses(scene: Scene, codes: set[int]) -> Iterator[Phrase]:
    utterance = scene.utterance
    if utterance.is_glossed and (asked_for := _asked_address(scene, codes)):
        yield Phrase(asked_for, is_address=True)
        return
    wants_one = any(one.profile.is_about(topics.ADDRESS) for one in scene.places)
    for match in place_names.HOUSE_AND_NAME.finditer(utterance.plain) if wants_one else ():
        span = utterance.covering(*match.span())
        if scene.not_text.isdisjoint(span) and not place_names.ADDRESS.match(
            utterance.said(Span(span.start, span.end + 2))
        ):
            yield Phrase(Span(span.start, _end_of_place(span.end, scene, codes)), is_address=True)
    for _, span in utterance.spelled.find(place_names.ADDRESS):
        if span.start not in scene.not_text or utterance.word(span.start + 1) in place_names.LIKE_A_UNIT:
            yield Phrase(Span(span.start, _end_of_place(span.end, scene, codes)), is_address=True)


def _asked_address(scene: Scene, codes: set[int]) -> Span | None:
    """Each country writes its own way, so all that follows the lead-in is the address, up to a remark or a value."""
    utterance = scene.utterance
    if scene.questions or not any(one.asked and one.profile.is_about(topics.ADDRESS) for one in scene.places):
        return None
    start = _start_of_address(utterance)
    others = {at for one in scene.typed if one.firm and isinstance(one, Written | Day) for at in one.span} | codes
    has_a_town, end = any(_is_its_town(one) for one in scene.places), start
    for clause in (Span(max(start, one.start), one.end) for one in utterance.clauses if one.end > start):
        words = utterance.words[clause.start : clause.end]
        has_its_number = any(map(str.isdigit, utterance.said(Span(start, end))))
        is_a_town = has_a_town and has_its_number and words[-1].isalpha() and len(words[-1]) > 2
        is_a_remark = is_chatter(utterance, clause) or any(
            utterance.words[at] in prose.OF_A_SENTENCE and utterance.tokens[at].is_gloss for at in clause
        )
        if is_a_town or is_a_remark or not others.isdisjoint(clause):
            break
        end = clause.end
    said = utterance.said(Span(start, end))
    return Span(start, end) if re.search(r"\d", said) and re.search(r"[^\W\d]{3}", said) else None


def _start_of_address(utterance: Utterance) -> int:
    """Past "mi dirección es" or "livrez au", but not past the capital of "Los Aromos 57" or "Im Winkel 6"."""
    words, leads = utterance.words, place_names.BEFORE_AN_ADDRESS
    anchor = next((at for at, word in enumerate(words) if word == glosses.STREET or word[0].isdigit()), 0)
    clause = utterance.clause_at(anchor)
    links = [at for at in range(clause.start, anchor) if words[at] in place_names.TO_AN_ADDRESS]
    links = [] if any(map(utterance.is_capitalised, range(1, clause.start))) else links
    is_after_a_remark = anchor > clause.start and glosses.AT_HOME in " ".join(words[: clause.start])
    begin = links[0] if links else clause.start * is_after_a_remark
    if (
        utterance.word(anchor - 1) in FUNCTION_WORDS
        and anchor + 1 in clause
        and not glosses.BEFORE_A_VERB.isdisjoint(words[:anchor])
    ):
        return anchor  # "on part du 17 allée des Pins"
    start = next((at for at in range(begin, len(words)) if words[at] not in leads), 0)
    streets = spoken_habits().streets
    if streets and links and links[0] < start and not re.search(streets, utterance.quote(Span(start, anchor + 1))):
        return links[0]  # "An der Alten Schule 4"
    first = utterance.tokens[start - 1].start
    is_titled = start and utterance.message[first].isupper() and utterance.is_capitalised(start)
    if is_titled and (first or words[start - 1] in glosses.OPENS_A_NAME | {vocabulary.THE}):
        return next(at for at in utterance.all if utterance.tokens[at].start == first)
    return start


def _is_its_town(target: Target) -> bool:
    return target.profile.is_region and not (target.asked or target.profile.role or target.value)


def _end_of_place(end: int, scene: Scene, codes: set[int]) -> int:
    """An address runs on through its town, and through its postcode unless that has a field of its own."""
    utterance, blocked = scene.utterance, scene.not_text | codes
    for at in range(end, min(end + 12, len(utterance.words))):
        word = utterance.words[at]
        previous = utterance.word(at - 1 - utterance.is_joined(at))
        if previous in place_names.PART_OF_A_BUILDING and word.isalnum() and len(word) < 5:
            end = at + 1  # the "2c" of a flat is no temperature
            continue
        if word == ",":
            continue
        fits = utterance.is_capitalised(at) or not word.isalpha() or lexicon.is_unusual(word) or lexicon.is_proper(word)
        fits = fits or word in place_names.PART_OF_A_BUILDING
        is_small = word in PUNCTUATION or word in FUNCTION_WORDS - place_names.ALSO_STATES
        if not fits or is_small or at in blocked or at in scene.labelled:
            break
        if word in place_names.ALSO_STATES and not utterance.is_capitalised(at):
            break
        end = at + 1
    return end


def _capitalised(scene: Scene, used: set[int]) -> Iterator[Phrase]:
    utterance, at = scene.utterance, 0
    while at < len(utterance.words):
        end = _end_of_run(at, utterance, used) if _starts_a_name(at, scene, used) else at
        span = Span(at, _with_its_state(Span(at, end), scene, used) if end > at else end)
        end = span.end
        if any(utterance.words[one] not in (SMALL_WORDS | TITLES) - personal_names.NAMES_TOO for one in span):
            yield phrase_at(span, utterance, firm=True)
        at = max(end, at + 1)


def _with_its_state(span: Span, scene: Scene, used: set[int]) -> int:
    """A town keeps its state."""
    utterance, end = scene.utterance, span.end
    before = utterance.before(span.start, 2)
    if utterance.word(end) == "," and _has_capital(end + 1, utterance, used) and end + 1 not in scene.announced:
        region = Span(end + 1, _end_of_run(end + 1, utterance, used))
        short = len(region) == 1 and utterance.quote(region).isupper() and len(utterance.quote(region)) < 4
        led = place_names.BEFORE_A_TOWN.search(before) and len(region) < 3
        ends = not utterance.word(region.end).isalpha() or utterance.word(region.end) in place_names.AFTER_A_TOWN
        if scene.places and (short or (led and ends and utterance.word(region.start) not in SMALL_WORDS)):
            end = region.end
    return end


def _has_capital(at: int, utterance: Utterance, used: set[int]) -> bool:
    if at in used or not utterance.word(at)[:1].isalpha() or utterance.words[at] == vocabulary.ALWAYS_CAPITAL:
        return False
    spelled_out = at > 0 and utterance.tokens[at - 1].start == utterance.tokens[at].start
    caseless = utterance.words[at].upper() == utterance.words[at]
    return not spelled_out and (utterance.is_capitalised(at) or caseless)


def _starts_a_name(at: int, scene: Scene, used: set[int]) -> bool:
    """The first word of a sentence has its capital anyway."""
    utterance, word = scene.utterance, scene.utterance.words[at]
    if not _has_capital(at, utterance, used):
        return False
    goes_on = _has_capital(at + 1, utterance, used) and utterance.word(at + 1) not in FUNCTION_WORDS
    if word in SMALL_WORDS:
        ends_an_answer = _wants_a_name(scene) and at > 0 and utterance.clause_at(at).end == at + 1
        if word in personal_names.NAMES_TOO:
            return ends_an_answer or goes_on
        return goes_on and word == vocabulary.THE and utterance.sentence_at(at).start != at
    if utterance.sentence_at(at).start != at or not lexicon.is_everyday(word) or word in TITLES:
        return True
    if goes_on and word not in REQUESTING and place_names.NAME_GOES_ON.match(utterance.after(Span(at, at + 1))):
        return True
    if lexicon.is_proper(word) and word not in REQUESTING:
        return goes_on or "verb" not in lexicon.parts_of_speech(word) or len(utterance.clause_at(at)) == 1
    return goes_on and "verb" not in lexicon.parts_of_speech(word)


def _wants_a_name(scene: Scene) -> bool:
    return any(target.profile.kind == "person" for target in scene.asked_targets)


def _end_of_run(start: int, utterance: Utterance, used: set[int]) -> int:
    end = at = start + 1
    while at < len(utterance.words) and at not in used and at - end < 3:
        word = utterance.words[at]
        trails = at == end and lexicon.is_unusual(word) and word not in SMALL_WORDS and lexicon.is_proper(word)
        is_attached = (utterance.is_joined(at) and word.isalnum()) or _is_its_number(at, utterance, used)
        if trails or (at == end and is_attached) or _has_capital(at, utterance, used):
            if word in FUNCTION_WORDS - personal_names.NAMES_TOO and not _has_capital(at + 1, utterance, used):
                break
            end = at + 1
        elif word not in _INSIDE_A_NAME and utterance.quote(Span(at, at + 1)) != "&":
            break
        at += 1
    after = utterance.word(end + 1)
    return end + (utterance.word(end) == vocabulary.OWNING and (not after.isalpha() or after in FUNCTION_WORDS))


def _is_its_number(at: int, utterance: Utterance, used: set[int]) -> bool:
    """As in "Terminal 5", unless it counts what follows."""
    before, after = utterance.word(at - 1), utterance.word(at + 1)
    is_a_noun = (
        after.isalpha() and after not in SMALL_WORDS and at + 1 not in used and not utterance.is_capitalised(at + 1)
    )
    return utterance.words[at].isdigit() and not is_a_noun and before != counting.TIMES and lexicon.is_everyday(before)


def _uncapitalised(scene: Scene, used: set[int]) -> Iterator[Phrase]:
    """Runs of content words, cut at a verb or at the name of a field."""
    utterance, start = scene.utterance, None
    labels = {at for naming in scene.namings if naming.exact or naming.span.end in scene.taken for at in naming.span}
    for at in range(len(utterance.words) + 1):
        word = utterance.word(at)
        inside = bool(word) and at not in used and scene.is_content(at) and word not in place_names.NO_PART_OF_A_NAME
        inside = inside and (at not in labels or word in thesaurus.SPOTS) and not _leads_to_a_name(at, utterance)
        if start is not None and (
            not inside
            or (at == start + 2 and _ends_a_name(start, scene))
            or (_is_a_verb(word) and not _is_a_surname(start, at, utterance))
            or (word.isdigit() and not _is_its_number(at, utterance, used))
        ):
            yield phrase_at(Span(start, at), utterance, firm=False)
            start = None
        elif start is None and inside and word[0].isalpha():
            start = None if _is_a_verb(word) and utterance.word(at - 1) not in DETERMINERS else at


def _leads_to_a_name(at: int, utterance: Utterance) -> bool:
    """ "My daughter imani brooks"."""
    after = utterance.word(at + 1)
    may_be_one = lexicon.is_unusual(after) or lexicon.is_proper(after)
    return may_be_one and utterance.words[at] in personal_names.NO_PART_OF_A_NAME


def _ends_a_name(start: int, scene: Scene) -> bool:
    """With no capital or comma to tell, a name is two words, unless a third is no everyday one."""
    utterance, before = scene.utterance, scene.utterance.before(start)
    is_led = (
        personal_names.INTRODUCES_ONESELF.search(before) or personal_names.INTRODUCES_KIN.search(before) or not before
    )
    is_a_name = scene.has_people and plausible_answers.is_a_full_name(Span(start, start + 2), scene)
    return bool(is_led) and is_a_name and utterance.is_everyday(start + 2)


def _is_a_surname(start: int, at: int, utterance: Utterance) -> bool:
    """As in "im jo fielding, …", and not in "im jo calling about…" or "this is jo speaking"."""
    ends = utterance.clause_at(at).end == at + 1 == start + 2 and utterance.words[at] not in ON_THE_LINE
    first = utterance.words[start]
    is_proper = lexicon.is_proper(first) and "adv" not in lexicon.parts_of_speech(first)
    is_name = is_proper or not lexicon.is_everyday(first)
    return ends and is_name and bool(personal_names.I_AM_CALLED.search(utterance.before(start)))


def _is_a_verb(word: str) -> bool:
    return word in prose.ENDS_A_NAME or (lexicon.is_inflected_verb(word) and not lexicon.is_proper(word))
