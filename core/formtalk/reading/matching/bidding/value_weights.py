"""What the shape of a date, a number, an address or a choice says for a field."""

import re
from itertools import islice

from formtalk.languages.en import glosses, lexicon, thesaurus, topics, vocabulary
from formtalk.languages.en.cues import correcting, counting, linking, not_meant, short_answers
from formtalk.languages.glossary import spoken_habits
from formtalk.reading.finders import quantities, times
from formtalk.reading.finders.candidates import Clock, Day, Moment, Option, Quantity, Written
from formtalk.reading.finders.typed_values import is_birth_date
from formtalk.reading.matching.bidding.bids import DOUBTFUL, ENOUGH, IF_ASKED, IF_CUED, NEVER, STRONG, Bid
from formtalk.reading.matching.fields.profiles import DESCRIBED
from formtalk.reading.matching.text import plausible_answers
from formtalk.reading.message.utterance import Span, Utterance

_DIGITS_OF_A_PHONE = 10
_LONG_AGO = 15  # years
_MOST_FIELDS_TO_GUESS_AMONG = 30


def of_written(written: Written, bid: Bid) -> float:
    if written.firm:
        return IF_CUED if written.type == "url" and bid.scene.story and not bid.is_bare else STRONG
    is_for_a_code = bid.mention.naming is not None or any(one.profile.is_code for one in bid.scene.asked_targets)
    is_a_whole_number = written.type == "phone" and len(written.text) >= _DIGITS_OF_A_PHONE and not is_for_a_code
    return ENOUGH if is_a_whole_number and bid.target.value is None else IF_ASKED


def of_day_or_time(bid: Bid) -> float:
    candidate, scene = bid.mention.candidate, bid.scene
    if not candidate.firm:
        return _vague_day_or_time(bid)
    if is_birth_date(bid.target.field):
        year = candidate.year if isinstance(candidate, Day) and candidate.day else None
        long_ago = year is not None and year < scene.context.today.year - 1
        only_answer = bid.target.asked and sum(isinstance(one, Day) and one.firm for one in scene.typed) == 1
        return STRONG if (long_ago or only_answer) and bid.is_bare else IF_CUED if bid.is_plain else NEVER
    if bid.is_plain:
        return STRONG
    if candidate.span in scene.choice_spans or _looks_like_a_birth(bid):
        return IF_ASKED  # a weekday is a choice on a form that offers weekdays
    alone = bid.is_bare and len(scene.targets) <= _MOST_FIELDS_TO_GUESS_AMONG
    alike = (one for one in scene.targets if one.field.type == bid.target.field.type and not is_birth_date(one.field))
    sole = len(list(islice(alike, 2))) == 1 and not scene.story
    unprompted = (sole or not scene.asked) and bid.target.field.required and bid.target.value is None
    is_general = bid.profile.is_general and not (scene.story and bid.profile.role and not bid.mention.role)
    return STRONG if is_general or alone else ENOUGH if unprompted else IF_CUED


def _looks_like_a_birth(bid: Bid) -> bool:
    day, scene = bid.mention.candidate, bid.scene
    long_ago = isinstance(day, Day) and 100 < (day.year or 0) < scene.context.today.year - _LONG_AGO
    return long_ago and any(is_birth_date(one.field) and one.value is None for one in scene.targets)


def _vague_day_or_time(bid: Bid) -> float:
    """A bare number, "now", "the evening"."""
    candidate = bid.mention.candidate
    clock = candidate.clock if isinstance(candidate, Moment) else candidate
    introduced = isinstance(clock, Clock) and clock.hour is not None and times.is_introduced(clock, bid.utterance)
    if introduced and bid.profile.is_general and not bid.scene.is_reviewing:
        return ENOUGH
    if isinstance(clock, Clock) and bid.target.asked and bid.utterance.is_glossed and bid.words[-1] == glosses.HOURS:
        return IF_ASKED
    if not_meant.NOW.fullmatch(bid.said) and not bid.scene.taken.isdisjoint(
        bid.mention.span.end + gap for gap in range(3)
    ):
        return NEVER  # "the start is now 1 May"
    complete = isinstance(candidate, Day) and bool(candidate.year and (candidate.day or bid.target.value))
    return IF_ASKED if bid.named or (bid.is_plain and (bid.is_bare or complete)) else NEVER


def of_quantity(quantity: Quantity, bid: Bid) -> float:
    field, scene = bid.target.field, bid.scene
    if counting.BY_SO_MUCH.search(bid.before):
        return NEVER
    is_a_weight = bid.profile.is_about(topics.WEIGHT) and not bid.profile.is_about(topics.CHANGES)
    if is_a_weight and counting.GAINED_OR_LOST.search(bid.before):
        return NEVER
    if quantity.currencies and (field.type == "money" or not quantity.unit):
        needs_a_sign = scene.story or (bid.profile.is_about(topics.INCOME) and not quantity.period)
        plain = not needs_a_sign or bid.is_plain or bid.is_bare
        return STRONG if field.type == "money" and plain else DOUBTFUL if field.type == "money" else IF_ASKED
    if quantity.unit:
        return _measure(quantity, bid)
    if quantity.firm and _is_in_its_own_unit(bid):
        return STRONG if bid.is_plain or not scene.story else IF_CUED
    noun = _counted_noun(bid)
    if bid.utterance.word(quantity.span.end) in counting.MORE_AFTER or bid.last_word in counting.MORE_BEFORE:
        return IF_ASKED if bid.target.new_in or counting.PARTS_OF_A_PARTY.search(bid.utterance.digits.text) else NEVER
    if any(bid.profile.cues.get(scene.stems[at], 0) >= DESCRIBED for at in noun):
        return IF_CUED + 1 if quantity.firm or bid.said == vocabulary.NO else NEVER
    if not quantity.firm:
        return NEVER
    if quantity.period and quantity.period == quantities.period_of(field):
        return ENOUGH if bid.is_bare or bid.is_plain or bid.target.path in scene.revealed else IF_CUED
    if bid.target.new_in and bid.target.asked and field.type == "integer":
        return IF_CUED  # the noun of "10 pens" is the item itself
    counts = bid.profile.is_about(topics.QUANTITY) or (field.type == "integer" and "." in bid.profile.key)
    if counts and any(span.start in noun for span in scene.choice_spans):
        return ENOUGH  # "2 projectors", where a projector is among the choices
    if noun and not bid.named:
        alone = len(bid.utterance.clause_at(quantity.span.start)) <= len(quantity.span) + len(noun) + 2
        of_others = field.type == "money" or any(
            scene.stems[at] in scene.index.cued_by and bid.utterance.words[at] not in counting.ANYONE for at in noun
        )
        return IF_ASKED if bid.expected and alone and not (of_others or quantities.unit_of(field)) else NEVER
    return _bare_number(quantity, bid)


def _is_in_its_own_unit(bid: Bid) -> bool:
    """A form may have a unit that nothing converts to: "72 bpm", "40 bales"."""
    unit = [lexicon.singular(word) for word in Utterance(bid.target.field.unit or "").words]
    end = bid.mention.span.end
    if bid.utterance.word(end) == counting.DEGREES and quantities.unit_of(bid.target.field) in counting.IN_DEGREES:
        return True
    return bool(unit) and [lexicon.singular(word) for word in bid.utterance.words[end : end + len(unit)]] == unit


def _bare_number(quantity: Quantity, bid: Bid) -> float:
    last, scene = bid.last_word, bid.scene
    if (last == counting.AT or last in counting.LABELS_A_NUMBER) and not (
        bid.named or (bid.expected and (last != counting.AT or bid.utterance.is_glossed))
    ):
        return IF_ASKED if bid.is_bare else NEVER
    if bid.said in counting.ALSO_A_PRONOUN and not (bid.is_bare or bid.named or last == linking.FOR):
        return DOUBTFUL
    is_a_party = last == linking.FOR and bid.profile.is_about(thesaurus.PARTY)
    if is_a_party or (bid.profile.is_about(topics.AGE) and _may_be_an_age(bid)):
        return ENOUGH
    only_wanted = bid.target.path in scene.revealed or (scene.is_correcting and not scene.asked_targets)
    if scene.item[1] is not None:
        only_wanted = "[" in bid.target.path and (only_wanted or bid.target.value is not None)
    is_a_price = quantity.span.start - 1 in scene.announced or quantity.parts[0][0].as_tuple().exponent == -2
    if bid.target.field.type == "money" and bid.target.new_in and is_a_price:
        return ENOUGH  # "taxi 20", "it was 23.10"
    if bid.is_bare and not bid.target.asked and only_wanted:
        return ENOUGH
    return IF_CUED / 2 if bid.is_plain else IF_ASKED


def _may_be_an_age(bid: Bid) -> bool:
    """ "She's 6", or a number alone straight after a name."""
    utterance, span = bid.utterance, bid.mention.span
    end = span.start - (utterance.word(span.start - 1) == ",")
    after_a_name = end >= 2 and plausible_answers.is_a_full_name(Span(end - 2, end), bid.scene)
    ends_its_clause = utterance.clause_at(span.start).end == span.end
    return bool(counting.BEFORE_AN_AGE.search(bid.before)) or (after_a_name and ends_its_clause)


def _measure(quantity: Quantity, bid: Bid) -> float:
    unit = quantities.unit_of(bid.target.field)
    if not (unit and quantities.converts(quantity.unit, unit)):
        return IF_ASKED if (bid.expected and bid.is_bare) or bid.named else NEVER
    if bid.last_word in vocabulary.ARTICLES and _counted_noun(bid) and not (bid.named or bid.expected):
        return NEVER  # "lifting a 30 kg bag"
    if bid.is_plain:
        return IF_CUED + (bid.named or bid.cued > 0 or bid.is_bare)
    same, follows = quantity.unit == unit, bid.target.path in bid.scene.revealed
    return ENOUGH + same if bid.is_bare or follows or (same and bid.profile.is_described_as(unit)) else IF_CUED


def _counted_noun(bid: Bid) -> list[int]:
    """The words that say what a number counts: "3 double rooms"."""
    utterance, scene = bid.utterance, bid.scene
    start = bid.mention.span.end + (utterance.word(bid.mention.span.end) == "-")
    if utterance.said(Span(start, start + 2)) == counting.OF_US:
        return [start + 1]
    found: list[int] = []
    for at in range(start, start + 3):
        usual = utterance.word(at) in vocabulary.REQUESTING and scene.stems[at] not in bid.profile.cues
        if not utterance.word(at).isalpha() or not scene.is_content(at) or usual:
            break
        if re.fullmatch(spoken_habits().participles, utterance.words[at]) and not utterance.is_capitalised(at):
            break
        if at in scene.taken or (found and at in scene.labelled):
            break
        found.append(at)
    return found


def of_option(option: Option, bid: Bid) -> float:
    scene, several = bid.scene, bid.target.field.type == "choices"
    if isinstance(option.values[0], bool) or option.values == ("",):
        return STRONG
    if not option.firm:
        return _part_of_an_option(option, bid)
    if bid.is_plain or (bid.target.new_in and scene.is_adding) or (bid.mention.is_negated and bid.target.value):
        return STRONG - _ends_a_name(option, bid)
    if several:
        return _one_of_several(bid)
    if bid.is_bare:
        return STRONG - _ends_a_name(option, bid)
    return IF_ASKED if scene.story or len(scene.targets) > _MOST_FIELDS_TO_GUESS_AMONG else STRONG


def _one_of_several(bid: Bid) -> float:
    """ "Add latex" is about a list of allergies, and "I take aspirin" is not."""
    scene, held = bid.scene, bool(bid.target.value)
    if scene.story and not (held and bid.is_bare):
        return IF_ASKED
    if held and any(one.key == bid.profile.key and _is_given_up(one, bid) for one in scene.options):
        return STRONG  # "vegan, not vegetarian"
    if bid.is_bare and (held or linking.LISTS_ON.issuperset(bid.before.split())):
        return STRONG
    if held:
        edits_the_list = scene.is_adding or scene.says(correcting.SWAPPING)
        return STRONG if edits_the_list and not scene.mentions_others else IF_ASKED
    is_own = not (bid.mention.owner in vocabulary.OTHER_PEOPLE or bid.profile.is_about(topics.TO_AVOID))
    return ENOUGH if is_own and len(scene.targets) <= _MOST_FIELDS_TO_GUESS_AMONG else IF_ASKED


def _is_given_up(other: Option, bid: Bid) -> bool:
    link = bid.utterance.said(Span(bid.mention.span.end, other.span.start))
    return link in correcting.GIVES_UP


def _ends_a_name(option: Option, bid: Bid) -> bool:
    """The "office" of "the London office" says less than one that stands alone."""
    utterance, at = bid.utterance, option.span.start
    word, lead = utterance.words[at - 1], bid.before.split()
    is_a_name = lexicon.is_proper(word) and not lexicon.is_everyday(word) and word not in vocabulary.SMALL_WORDS
    return len(lead) > 1 and is_a_name and not utterance.is_capitalised(at) and not any(map(str.isdigit, lead))


def _part_of_an_option(option: Option, bid: Bid) -> float:
    """One word of a choice's name, or a name as slight as "Other" or "2"."""
    if all(word in vocabulary.SMALL_WORDS or len(word) < 2 or word.isdigit() for word in bid.words):
        alone = len(bid.utterance.clause_at(option.span.start)) == len(option.span)
        is_a_side = bid.said == short_answers.ALSO_A_SIDE and short_answers.BEFORE_A_SIDE.search(bid.before)
        is_sign = is_a_side or bid.words[0] not in vocabulary.SMALL_WORDS
        is_last = option.span.end == len(bid.utterance.words) < 4 and len(bid.said) > 2 and bid.said.isalpha()
        alone = alone or (is_last and bid.utterance.is_glossed)  # "achei bom"
        return IF_ASKED if bid.named or (bid.expected and (alone or (bid.is_bare and is_sign))) else NEVER
    if bid.is_plain:
        return IF_CUED / 2
    as_a_name = bid.utterance.is_capitalised(option.span.start) and bool(bid.before)
    as_a_name = as_a_name and not spoken_habits().capitalises_nouns
    return ENOUGH if (as_a_name or (bid.scene.is_correcting and bid.target.value)) and not bid.scene.story else NEVER
