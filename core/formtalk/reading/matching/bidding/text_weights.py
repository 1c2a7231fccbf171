"""What a stretch of words, and the small words before it, say for a field that holds a name, a place or other text."""

from formtalk.languages.en import lexicon, thesaurus, topics, vocabulary
from formtalk.languages.en.cues import correcting, linking, not_meant, personal_names, place_names, prose
from formtalk.languages.glossary import spoken_habits
from formtalk.reading.finders.candidates import Phrase
from formtalk.reading.finders.people import is_foreign, is_mashed, is_name_like
from formtalk.reading.matching.bidding.bids import DOUBTFUL, ENOUGH, IF_ASKED, IF_CUED, NEVER, STRONG, Bid
from formtalk.reading.matching.fields.profiles import HINT
from formtalk.reading.matching.text import plausible_answers


def of_phrase(phrase: Phrase, bid: Bid) -> float:
    kind, scene = bid.profile.kind, bid.scene
    if bid.profile.is_code and not (phrase.stated or (bid.expected and bid.is_bare and not bid.target.field.pattern)):
        return NEVER
    if len(bid.words) == 1 and not phrase.stated and (is_foreign(bid.words) or is_mashed(bid.words)):
        return NEVER
    is_a_company = len(bid.words) > 1 and bid.words[-1] in thesaurus.COMPANY_ENDINGS
    if is_a_company and kind == "thing" and bid.profile.is_about(topics.COMPANY) and not (bid.named or phrase.stated):
        return STRONG
    if kind == "person":
        return _person(phrase, bid) if is_name_like(bid.utterance, phrase.span) else NEVER
    if not (phrase.firm or phrase.stated) and prose.BEFORE_A_VERB.search(bid.before):
        return NEVER
    if phrase.stated:
        return _statement(phrase, bid)
    if kind == "prose":
        replaces = bid.expected and not bid.target.asked and bid.is_bare and bid.target.field.type == "text"
        is_a_verb = bid.utterance.word(phrase.span.end) in prose.AFTER_A_VERB
        replaces = replaces and not (is_a_verb or scene.announced.issuperset(phrase.span))
        return IF_ASKED if replaces else NEVER
    if not any(map(scene.is_news, phrase.span)) or (not phrase.firm and scene.announced.issuperset(phrase.span)):
        return NEVER
    replaces_it = bid.target.value and not scene.asked and correcting.REPLACEMENT.search(bid.before)
    if phrase.firm and bid.is_bare and replaces_it:
        return ENOUGH
    is_a_choice = phrase.span in scene.choice_spans and not bid.named
    return (_place(phrase, bid) if kind == "place" else _thing(phrase, bid)) - ENOUGH * is_a_choice


def _statement(phrase: Phrase, bid: Bid) -> float:
    naming = bid.mention.naming
    exact = naming is not None and (naming.is_statement or bid.profile.key in naming.exact)
    if not (bid.named and (exact or _is_a_name(phrase, bid) or bid.target.asked)):
        return NEVER
    if not_meant.ON_SOMETHING.search(bid.before) and phrase.everyday and not (phrase.firm or bid.target.asked):
        return NEVER  # "I'm on holiday" names no medicine
    if bid.profile.kind == "thing" and bid.words[0] in vocabulary.PREPOSITIONS:
        return NEVER
    return IF_CUED + 1


def _is_a_name(phrase: Phrase, bid: Bid) -> bool:
    """Many everyday words are also someone's name, and few are a place's or a thing's."""
    is_someone = bid.profile.kind == "person" and all(map(lexicon.is_proper, bid.words))
    return phrase.firm or not phrase.everyday or is_someone


def _has_only_names(bid: Bid) -> bool:
    return all(lexicon.is_unusual(word) or lexicon.is_proper(word) for word in bid.words)


def _is_offered(bid: Bid) -> bool:
    """Everyday words are an answer in "try the canteen", and not in "give me their number"."""
    is_noun = "noun" in lexicon.parts_of_speech(bid.words[-1]) and not prose.ABOUT_THE_THING.issuperset(bid.words)
    is_verb = bid.last_word in vocabulary.SUBJECTS and "verb" in lexicon.parts_of_speech(bid.words[0])
    is_led_up_to = bid.is_bare and prose.OFFERS.issuperset(bid.before.split())
    acts_on_a_name = bid.mention.trail and bid.utterance.is_capitalised(bid.mention.span.end) and bid.target.value
    return bid.expected and is_led_up_to and is_noun and not (is_verb or acts_on_a_name) and len(bid.words) < 4


def _person(phrase: Phrase, bid: Bid) -> float:
    scene, target, naming, is_name = bid.scene, bid.target, bid.mention.naming, _is_a_name(phrase, bid)
    names_its_part = bool(naming and bid.profile.name_part and bid.profile.key in naming.exact and not target.parts)
    if target in scene.name_parts and not names_its_part:
        alone = bid.expected and is_name and not any(one.parts for one in scene.asked_targets)
        return IF_ASKED if alone else NEVER
    if _introduces_the_writer(phrase, bid) and not names_its_part:
        return STRONG + 1 if target is scene.writer else NEVER
    if not is_name and not (phrase.stated and bid.named and len(bid.words) < 4):
        return NEVER
    of_places = (place_names.WITHIN, place_names.NEAR, place_names.AT)
    if phrase.is_address or any(pattern.search(bid.before) for pattern in of_places):
        return NEVER
    if not bid.named and bid.utterance.word(phrase.span.end) == vocabulary.OWNING and bid.profile.role != "end":
        return NEVER
    if place_names.SOMETHING_CALLED.search(bid.before) and not bid.mention.owner:
        return NEVER
    if bid.named:
        return IF_ASKED
    if bid.expected:
        return _expected_person(phrase, bid)
    is_kin = personal_names.INTRODUCES_KIN.search(bid.before) and plausible_answers.is_a_full_name(phrase.span, scene)
    if is_kin and target is scene.subject:
        return ENOUGH
    if target is scene.writer:
        return ENOUGH if _may_be_the_writer(phrase, bid) else NEVER
    return _other_person(phrase, bid)


def _expected_person(phrase: Phrase, bid: Bid) -> float:
    after = bid.utterance.word(phrase.span.end)
    if (phrase.everyday or not phrase.firm) and bid.scene.announced.issuperset(phrase.span):
        return NEVER
    acts = after == personal_names.WHO or plausible_answers.is_in_the_past(after)
    if acts and bid.target is bid.scene.writer and phrase.span.end + 1 not in bid.scene.taken:
        return NEVER  # "Dr Smith sent me"
    if bid.mention.owner and bid.cued >= HINT and bid.last_word in linking.IS:
        return IF_ASKED  # "my daughter is …", for the child
    several = len(phrase.span) > 1
    is_first = personal_names.BEFORE_ONES_NAME.issuperset(bid.utterance.words[: min(phrase.span.start, 9)])
    opens = is_first and len(bid.words) == 2 and _has_only_names(bid) and not phrase.everyday
    if not several and bid.target is bid.scene.writer and bid.scene.is_crowded and _is_inside_a_story(phrase, bid):
        return NEVER
    fuller = len(phrase.span) / 100  # of "Ben, Ben Ortiz"
    return IF_ASKED + fuller if bid.is_bare or opens or (phrase.firm and (several or bid.before)) else NEVER


def _is_inside_a_story(phrase: Phrase, bid: Bid) -> bool:
    if phrase.firm:
        return bool(bid.before) and sum(map(bid.scene.is_news, bid.mention.trail)) > 2
    return bid.utterance.word(phrase.span.start - 1) in vocabulary.CONJUNCTIONS


def _other_person(phrase: Phrase, bid: Bid) -> float:
    after = bid.utterance.after(phrase.span, 3).split()
    is_object = personal_names.BEFORE_AN_OBJECT.search(bid.before)
    if is_object or not vocabulary.NEGATIONS.isdisjoint(after):  # "I saw Tom" and "Tom didn't see it" name no witness
        return NEVER
    return IF_CUED + 0.5 if phrase.firm else NEVER


def _introduces_the_writer(phrase: Phrase, bid: Bid) -> bool:
    if bid.mention.owner:
        return False
    if personal_names.MY_NAME.search(bid.before) or bid.utterance.after(phrase.span).startswith(
        personal_names.IS_MY_NAME
    ):
        return _is_a_name(phrase, bid) or topics.NAME in bid.before
    if personal_names.INTRODUCES_ONESELF.search(bid.before) and plausible_answers.is_a_full_name(
        phrase.span, bid.scene
    ):
        return not bid.scene.asked or bool(personal_names.I_AM.search(bid.before))
    return bool(personal_names.I_AM.search(bid.before)) and _is_someone(phrase, bid)


def _is_someone(phrase: Phrase, bid: Bid) -> bool:
    """After "I'm": not "I'm Irish", "I'm diabetic" or "I'm Tom's manager"."""
    first, single = bid.words[0], len(bid.words) == 1
    if bid.utterance.word(phrase.span.end) == vocabulary.OWNING:
        return False
    is_an_adjective = len(first) > 4 and first.endswith(personal_names.ADJECTIVE_ENDINGS)
    if single and (phrase.span.start in bid.scene.announced or is_an_adjective):
        return False
    is_a_name = phrase.firm and not spoken_habits().capitalises_nouns
    if single and not is_a_name and (bid.target.value or (bid.scene.asked and not bid.target.asked)):
        return False
    return phrase.firm or lexicon.is_unusual(first) or (not single and lexicon.is_proper(first))


def _may_be_the_writer(phrase: Phrase, bid: Bid) -> bool:
    """A full name that stands alone, or that something is "for", while the writer has none."""
    scene = bid.scene
    if bid.target.value:
        return False
    if not (scene.asked or bid.before) and scene.announced.isdisjoint(phrase.span) and _heads_or_signs(phrase, bid):
        return True
    is_one_of_two = personal_names.AND_SOMEONE.match(
        bid.utterance.message, bid.utterance.tokens[phrase.span.end - 1].end
    )
    is_full = phrase.firm and len(phrase.span) > 1 and not (phrase.everyday or is_one_of_two)
    wants_other_text = any(target.profile.kind for target in scene.asked_targets)
    is_unled = bid.is_bare and not (bid.mention.role or place_names.CALLED.search(bid.before))
    return is_full and not wants_other_text and (is_unled or bid.last_word == linking.FOR)


def _heads_or_signs(phrase: Phrase, bid: Bid) -> bool:
    """A full name that is a clause of its own, or that opens the message and is not said to do anything."""
    utterance, span = bid.utterance, phrase.span
    unusual = _has_only_names(bid)
    if not plausible_answers.is_a_full_name(span, bid.scene):
        return False
    if len(utterance.clause_at(span.start)) == len(span) or span.end in bid.scene.taken:
        return unusual or phrase.firm or span.end == utterance.all.end
    after = utterance.word(span.end)
    acts = after in vocabulary.AUXILIARIES or plausible_answers.is_in_the_past(after)
    return span.start == 0 and (unusual or (phrase.firm and not phrase.everyday)) and not acts


def _place(phrase: Phrase, bid: Bid) -> float:
    profile, before = bid.profile, bid.before
    wants_address = profile.is_about(topics.ADDRESS)
    is_anothers = any(one.profile.is_about(topics.ADDRESS) for one in bid.scene.asked_targets) and not wants_address
    if phrase.is_address and is_anothers:
        return NEVER
    if phrase.is_address:
        return STRONG + 1 if wants_address else IF_ASKED if profile.is_region and not profile.role else STRONG
    if not _is_a_name(phrase, bid):
        return _spot(bid)
    if wants_address and not (bid.expected or bid.named):
        return NEVER
    doubt = (not phrase.firm and phrase.everyday) + (not before and not bid.is_bare and phrase.everyday)
    return _named_place(phrase, bid) - doubt


def _named_place(phrase: Phrase, bid: Bid) -> float:
    profile, before, scene = bid.profile, bid.before, bid.scene
    if place_names.WITHIN.search(before) or place_names.NEAR.search(before):
        return STRONG if not profile.role or len(scene.places) == 1 else IF_CUED
    if place_names.AT.search(before) and profile.is_region:
        has_a_venue = any(one.profile.is_about(thesaurus.VENUES) for one in scene.things)
        return IF_ASKED if has_a_venue or len(scene.places) > 1 else ENOUGH
    if place_names.AT.search(before):
        return STRONG
    is_a_road = phrase.firm and bid.words[-1] in thesaurus.STREETS
    if is_a_road and place_names.BESIDE.search(before) and not profile.is_region:
        return ENOUGH
    if bid.mention.role and profile.role:
        return IF_CUED + 0.5
    is_the_only_place = len(scene.places) == 1 and not (scene.things or scene.story)
    return ENOUGH if is_the_only_place and phrase.firm and bid.last_word == linking.TO else _unled(phrase, bid)


def _unled(phrase: Phrase, bid: Bid) -> float:
    """With no telling word before it, a name needs the question or the field's own name."""
    if not (phrase.firm or bid.named or (bid.is_bare and prose.OFFERS.issuperset(bid.before.split()))):
        return DOUBTFUL - 0.5
    return IF_ASKED if bid.expected or bid.named else DOUBTFUL / 2


def _spot(bid: Bid) -> float:
    """A place in everyday words: "in the canteen", "by bay 4"."""
    profile, before = bid.profile, bid.before
    if not (thesaurus.SPOTS.isdisjoint(bid.words) or profile.is_region or profile.is_about(topics.ADDRESS)):
        if place_names.WITHIN.search(before) or place_names.AT.search(before):
            return STRONG
        if place_names.NEAR.search(before) or place_names.BESIDE.search(before):
            return ENOUGH
    return IF_ASKED if _is_offered(bid) and not bid.scene.is_crowded else NEVER


def _thing(phrase: Phrase, bid: Bid) -> float:
    profile, before = bid.profile, bid.before
    if not _is_a_name(phrase, bid):
        return NEVER
    has_a_town = any(one.profile.is_region for one in bid.scene.places)
    if bid.last_word == place_names.FROM and phrase.firm and profile.is_about(topics.SELLER) and not has_a_town:
        return ENOUGH
    if place_names.WITHIN.search(before) or phrase.is_address or bid.mention.role == "start":
        return IF_ASKED if bid.named else NEVER
    if place_names.CALLED.search(before):
        return ENOUGH if len(bid.scene.things) == 1 else IF_CUED
    if bid.last_word in personal_names.BEFORE_A_PERSON and not bid.named:
        return NEVER
    if place_names.AT.search(before) and profile.is_about(thesaurus.VENUES):
        return STRONG if phrase.firm else IF_CUED
    return _unled(phrase, bid)
