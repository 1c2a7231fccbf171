"""How strongly a message speaks for putting one value in one field.

The weight adds up the open question, the field's name beside the value, the words around it, and the value's own shape.
"""

from rapidfuzz import fuzz

from formtalk.languages.en import glosses, topics, vocabulary
from formtalk.languages.en.cues import not_meant, personal_names, place_names
from formtalk.languages.en.lexicon import stem
from formtalk.reading.finders.candidates import Candidate, Clock, Day, Moment, Option, Phrase, Quantity, Written
from formtalk.reading.finders.typed_values import is_birth_date
from formtalk.reading.matching.bidding import text_weights, value_weights
from formtalk.reading.matching.bidding.bids import ENOUGH, NEVER, Bid
from formtalk.reading.matching.fields.profiles import DESCRIBED
from formtalk.reading.matching.fields.targets import Target
from formtalk.reading.matching.mentioned.mentions import Mention, suits
from formtalk.reading.matching.message_on_form import Scene
from formtalk.reading.message.utterance import Utterance, in_english

_ASKED, _NAMED, _PARTLY_NAMED, _ROLE, _REPLACES, _MOST_FROM_CUES, _NUDGE = ENOUGH, 6.0, 4.0, 2.5, 9.0, 4.0, 1.0
_MUCH_ALIKE = 65


def bid_for(mention: Mention, target: Target, scene: Scene, replaced: frozenset[str]) -> Bid:
    """`replaced` are the fields whose old value the message points at."""
    pointed_at = _REPLACES * (target.path in replaced) + _taken_back(mention, target, scene)
    pointed_at += _ASKED * _comes_with_a_yes(mention, target, scene)
    return Bid(mention, target, scene, _named(mention, target), _cued(mention, target, scene), pointed_at)


def weigh(bid: Bid) -> float:
    mention, target, scene = bid.mention, bid.target, bid.scene
    total = _shape(bid) + max(bid.named, bid.cued) + min(bid.named, bid.cued) / 4 + bid.pointed_at
    total += (_ASKED + 1.5 * _NUDGE * mention.is_bare) * target.asked
    total -= 1.5 * _NUDGE * bool(not_meant.DISMISSED.match(scene.utterance.after(mention.span)))
    total += 0 if bid.pointed_at >= _REPLACES else _role(mention, target)
    return total - _reluctance(bid)


def _shape(bid: Bid) -> float:
    match candidate := bid.mention.candidate:
        case Phrase():
            return text_weights.of_phrase(candidate, bid)
        case Quantity():
            return value_weights.of_quantity(candidate, bid)
        case Option():
            return value_weights.of_option(candidate, bid)
        case Written():
            return value_weights.of_written(candidate, bid)
    return value_weights.of_day_or_time(bid)


def is_ruled_out(mention: Mention, target: Target, scene: Scene) -> bool:
    if mention.is_negated and target.field.type != "choices":
        return True
    if _is_disowned(mention, target, scene.utterance):
        return True
    if mention.naming and target.profile.key not in mention.naming.keys and not target.parts:
        named = (scene.index.profiles[key] for key in mention.naming.exact)
        if any(profile.field.type == target.field.type for profile in named):
            return True
    if _is_the_writers_own(mention, target, scene.utterance) or _is_part_of_a_contact(mention, target, scene):
        return True
    if mention.candidate.span.start in scene.questions and not _may_be_in_a_question(mention, target, scene):
        return True
    return _is_someone_elses(mention, target, scene)


def _is_part_of_a_contact(mention: Mention, target: Target, scene: Scene) -> bool:
    """Asked who else to ring, people give that person's number."""
    is_asked = any(one.profile.of_another and one.field.type in ("text", "name") for one in scene.asked_targets)
    is_own = mention.naming is not None or personal_names.ONES_OWN.search(mention.before)
    return is_asked and isinstance(mention.candidate, Written) and not (target.profile.of_another or is_own)


def _is_the_writers_own(mention: Mention, target: Target, utterance: Utterance) -> bool:
    """ "My email" is not the manager's, though theirs is asked for."""
    naming = mention.naming
    if naming is None or not naming.exact or target.profile.key in naming.exact:
        return False
    return target.profile.of_another and utterance.word(naming.span.start - 1) == vocabulary.MY


def _is_disowned(mention: Mention, target: Target, utterance: Utterance) -> bool:
    candidate, profile, before = mention.candidate, target.profile, mention.before
    if mention.is_former and (profile.role or not profile.is_described_as(topics.THE_PAST)):
        return True
    if isinstance(candidate, Option):
        after, field = utterance.after(mention.span), target.field
        asks_for_things = field.type == "choices" and topics.ASKS_FOR_THINGS.search(
            in_english(f"{field.label} {field.question}")
        )
        is_had = asks_for_things and not_meant.HAD_ALREADY.search(before)
        is_harmless = profile.is_about(topics.ALLERGY) and not_meant.HARMLESS.match(after)
        falls_short = field.choices and not_meant.PARTLY.search(before)
        is_elsewhere = not_meant.ON_THE_WAY.search(before) or not_meant.NOT_ME.match(after)
        return bool(is_had or is_harmless or falls_short or is_elsewhere)
    if isinstance(candidate, Written):
        return not (candidate.key or profile.of_another) and bool(not_meant.TRIED.search(before))
    is_busy = profile.is_about(topics.MEETINGS) and not_meant.BUSY.search(before)
    return isinstance(candidate, Day | Clock | Moment) and bool(is_busy or not_meant.PUT_OFF.search(before))


def _may_be_in_a_question(mention: Mention, target: Target, scene: Scene) -> bool:
    """ "What's on in Leeds on Friday?" gives a place and a day, where those are what is wanted."""
    candidate = mention.candidate
    if not candidate.firm or target.value is not None or scene.is_reviewing or (scene.asked and not target.asked):
        return False
    if isinstance(candidate, Phrase):
        return target.profile.kind == "place" and bool(place_names.WITHIN.search(mention.before))
    if isinstance(candidate, Option):
        return scene.utterance.word(candidate.span.start - 1) == vocabulary.MY and not mention.is_one_of_two
    return isinstance(candidate, Day | Clock | Moment) and not_meant.OPENING_HOURS.isdisjoint(mention.before.split())


def _is_someone_elses(mention: Mention, target: Target, scene: Scene) -> bool:
    """ "My wife's number" is not the writer's. "Her number" may be, on a form that is filled in for her."""
    profile, owner = target.profile, mention.owner
    if not owner or not _is_personal(mention, target) or profile.is_described_as(owner):
        return False
    is_the_child = owner in personal_names.CHILDREN and profile.is_described_as(topics.CHILD)
    asks_who = target.asked and profile.kind == "person" and scene.utterance.is_glossed
    if asks_who and glosses.WHO in Utterance(target.field.question).words:
        return False
    if is_the_child or target is scene.subject or _is_the_forms_subject(mention, target, scene):
        return False
    if owner not in vocabulary.OTHER_PEOPLE:
        return scene.mentions_others and not (profile.of_another or target.asked)
    return not (profile.of_another and (target.asked or not profile.is_about(topics.RELATIONS)))


def _is_the_forms_subject(mention: Mention, target: Target, scene: Scene) -> bool:
    """On a form about a pet or a child, or one filled in for someone, "she weighs 9 kg" is just what is wanted."""
    if scene.says(vocabulary.FOR_ANOTHER) and not (target.profile.of_another or isinstance(mention.candidate, Written)):
        return mention.owner not in vocabulary.OTHER_PEOPLE and not isinstance(mention.candidate, Phrase)
    others = vocabulary.OTHER_PEOPLE.intersection(scene.utterance.words)
    known = all(word in personal_names.DEPENDANTS and stem(word) in scene.index.cued_by for word in others)
    return known and isinstance(mention.candidate, Quantity) and bool(others) and not target.profile.of_another


def _is_personal(mention: Mention, target: Target) -> bool:
    candidate, profile = mention.candidate, target.profile
    if isinstance(candidate, Option) and isinstance(candidate.values[0], bool):
        return not topics.ASKS_ABOUT_ANYONE.search(in_english(target.field.label))
    return (
        profile.kind == "person"
        or isinstance(candidate, Written)
        or is_birth_date(target.field)
        or profile.is_about(topics.PERSONAL)
        or (profile.is_region and not profile.role and bool(place_names.LIVES_IN.search(mention.before)))
    )


def _named(mention: Mention, target: Target) -> float:
    naming, key = mention.naming, target.profile.key
    if naming is None or key not in naming.keys or (target.parts and naming.exact):
        return 0
    return _NAMED if key in naming.exact else _PARTLY_NAMED


def _cued(mention: Mention, target: Target, scene: Scene) -> float:
    """Nearer words count for more, and those before a value for more than those after it."""
    cues, stems, found = target.profile.cues, scene.stems, dict[str, float]()
    counted = isinstance(mention.candidate, Quantity)
    for distance, at in enumerate(reversed(range(mention.lead.start, mention.lead.end))):
        found.setdefault(stems[at], cues.get(stems[at], 0) * (1 if distance < 3 else 0.8 if distance < 6 else 0.6))
    for distance, at in enumerate(mention.trail):
        share = 1 if distance < 1 + counted else 0.6 if distance < 3 else 0.3
        found[stems[at]] = max(found.get(stems[at], 0), cues.get(stems[at], 0) * share)
    weights = sorted(found.values(), reverse=True)
    return min(_MOST_FROM_CUES, sum(weights[:1]) + sum(weights[1:3]) / 3)


def _role(mention: Mention, target: Target) -> float:
    """With no "from" or "to", a period's start is given before its end."""
    role = target.profile.role
    if not mention.role:
        return _NUDGE * (role == "start" and target.value is None and not target.profile.kind)
    if not role:
        return _NUDGE * (mention.role == "start" and bool(target.field.choices))
    return _ROLE if mention.role == role else -_ROLE - _NUDGE


def _taken_back(mention: Mention, target: Target, scene: Scene) -> float:
    """ "Sorry, I meant…" is about the last answer, even while the next question is open."""
    if target.path not in scene.just_changed or mention.is_negated:
        return _NAMED * (scene.is_correction and _is_nearly_the_answer(mention, target, scene))
    if not scene.is_correction:
        return _NAMED * _is_typed_again(mention, target, scene)
    if any(one.firm and one.span.end <= mention.span.start and _is_wanted(one, scene) for one in scene.typed):
        return 0  # in "5 people, no wait, 6", it is the 5 that is taken back
    wanted = _is_wanted(mention.candidate, scene)
    misplaced = bool(scene.asked_targets) and not wanted
    return _NAMED if mention.is_bare and (scene.takes_back or misplaced) else 1.5 * _NUDGE


def _is_wanted(candidate: Candidate, scene: Scene) -> bool:
    return any(suits(candidate, one.profile) and not one.field.pattern for one in scene.asked_targets)


def _is_nearly_the_answer(mention: Mention, target: Target, scene: Scene) -> bool:
    """ "Wrong, it was Gate 14", where the draft has Gate 41."""
    phrase, held = mention.candidate, str(target.value or "").lower().split()
    if not (isinstance(phrase, Phrase) and phrase.firm and mention.is_bare and target.field.type == "text"):
        return False
    said = scene.utterance.words[phrase.span.start : phrase.span.end]
    return len(said) == len(held) == 2 and said[0] == held[0] and said[1].isdigit() and not target.asked


def _is_typed_again(mention: Mention, target: Target, scene: Scene) -> bool:
    """A number or an address alone, much like the one before, where nothing of its kind is asked for."""
    written, entry = mention.candidate, scene.sheet.answers.entries.get(target.path)
    if not (isinstance(written, Written) and entry and written.span == scene.utterance.all):
        return False
    wanted = any(one.field.type == written.type or one.profile.is_code for one in scene.asked_targets)
    return not wanted and fuzz.ratio(written.text, entry.evidence.quote) > _MUCH_ALIKE


def _comes_with_a_yes(mention: Mention, target: Target, scene: Scene) -> bool:
    """ "Yes, Dave Kim" answers the question that the yes opens."""
    candidate, kind = mention.candidate, target.profile.kind
    sure = candidate.firm and (isinstance(candidate, Day) or (kind == "person" and len(candidate.span) > 1))
    opened = scene.revealed == {target.path} and (sure or (mention.is_bare and kind in ("person", "place", "thing")))
    return opened and any(one.field.type == "boolean" for one in scene.asked_targets)


def _reluctance(bid: Bid) -> float:
    """An answer is replaced only on clearer signs than it took to give it. Another person's field needs some sign."""
    target, scene = bid.target, bid.scene
    doubt = 0.0
    if target.value is not None and _is_only_told_of(bid):
        return -NEVER
    if target.profile.of_another and not (bid.expected or bid.cued >= DESCRIBED):
        doubt = -_NUDGE if any(one.profile.of_another for one in scene.asked_targets) else _NUDGE
    if target.value is None or bid.named or bid.expected or target.field.type == "choices" or scene.is_correcting:
        return doubt
    if isinstance(bid.mention.candidate, Phrase | Written) and not bid.mention.role:
        return doubt + ENOUGH
    in_passing = scene.is_crowded and not (bid.is_bare or bid.is_plain)
    return doubt + _NUDGE + in_passing


def _is_only_told_of(bid: Bid) -> bool:
    """The answer to another question has many a date and address in it that correct nothing."""
    scene, mention = bid.scene, bid.mention
    is_theirs = mention.owner in vocabulary.OTHER_PEOPLE and mention.before.startswith(
        f"{vocabulary.MY} {mention.owner} "
    )
    if is_theirs and not (scene.is_correction or bid.named or bid.expected or bid.profile.of_another):
        return True
    if not scene.asked or bid.target.asked or scene.is_correcting or bid.target.field.type == "choices":
        return False
    if scene.story:
        stands_alone = mention.candidate.firm and mention.is_bare and not scene.is_crowded
        return not (stands_alone or (mention.naming and mention.is_bare))
    return not bid.is_plain and bid.before.partition(" ")[0] in vocabulary.POSSESSIVES and " " in bid.before
