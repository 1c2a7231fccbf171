"""Answers to a field that name none of its values: a yes or a no, a remark on its topic, "none", "the second one"."""

from collections.abc import Iterator
from dataclasses import replace
from decimal import Decimal

from formtalk.languages.en import clock, glosses, lexicon, signs, thesaurus, topics, vocabulary
from formtalk.languages.en.cues import correcting, short_answers
from formtalk.languages.glossary import spoken_habits, spoken_stem
from formtalk.reading.finders import polarity, quantities
from formtalk.reading.finders.candidates import Candidate, Clock, Day, Option, Quantity
from formtalk.reading.finders.typed_values import find_typed, fits
from formtalk.reading.matching.fields.targets import Target
from formtalk.reading.matching.mentioned.indirect_choices import indirect_choices, is_their_number
from formtalk.reading.matching.message_on_form import Scene
from formtalk.reading.message import commands
from formtalk.reading.message.utterance import Span, Utterance, in_english


def find_stances(scene: Scene) -> Iterator[Candidate]:
    utterance = scene.utterance
    answered = set()
    for target in scene.asked_targets[:1] if len(scene.asked_targets) == 1 else _two_sided(scene.asked_targets)[:1]:
        for candidate in _direct_answer(target, scene):
            answered.add(target.profile.key)
            yield candidate
    for clause in utterance.clauses:
        keys = {key for at in clause for key in scene.index.named_by.get(scene.stems[at], ())} - answered
        for target in _two_sided([one for key in sorted(keys) for one in scene.by_key.get(key, ())]):
            if stance := polarity.stance_in(utterance, scene.stems, clause, target.field):
                yield Option(stance.span, True, target.profile.key, stance.values)
    yield from _none_of_a_kind(scene)
    yield from _change_of_mind(scene)


def _change_of_mind(scene: Scene) -> Iterator[Option]:
    """ "Oh wait, yes I am" is about the last yes or no, though another question is open."""
    utterance = scene.utterance
    lead = correcting.ON_REFLECTION.match(utterance.said(Span(0, 8)))
    if lead is None or _two_sided(scene.asked_targets):
        return
    answer = polarity.yes_or_no(utterance, Span(len(lead[0].split()), utterance.all.end))
    last = _two_sided([one for one in scene.targets if one.path in scene.just_changed])
    if answer and len(last) == 1:
        yield Option(answer.span, True, last[0].profile.key, answer.values)


def _two_sided(targets: list[Target]) -> list[Target]:
    return [target for target in targets if target.field.type == "boolean" or polarity.sides_of(target.field)]


def _direct_answer(target: Target, scene: Scene) -> Iterator[Candidate]:
    utterance, field, key = scene.utterance, target.field, target.profile.key
    span = utterance.trimmed(utterance.all, short_answers.EDGES)
    if _two_sided([target]) and not correcting.TAKES_BACK_A_YES_OR_NO.match(utterance.spelled.text):
        answer = polarity.yes_or_no(utterance, utterance.all) or _roundabout_answer(target, utterance)
        if answer and _only_stalls(answer, utterance):
            return
        if answer and (_denies_another(answer, key, scene) or _mends_the_last(answer, scene)):
            return
        if answer and not any(one.firm and one.key == key for one in scene.options):
            yield Option(answer.span, True, key, answer.values)
            return
    named = [one for one in scene.options if one.key == key]
    if polarity.says_none(utterance, utterance.clause_at(span.start)) and not any(one.firm for one in named):
        if field.type == "choices" and not named:
            yield Option(utterance.clause_at(span.start), True, key, ("",))
        elif field.type in ("integer", "number", "money") and utterance.said(span) not in short_answers.BARE_NO:
            yield from [Quantity(span, parts=((Decimal(0), ""),))] if len(utterance.clauses) == 1 else []
    elif field.choices and not any(one.span == span for one in named):
        values = list(field.choice_labels)
        place = None if is_their_number(field, utterance.said(span)) else place_named(utterance, len(values))
        if place is not None and not _has_numbers(target, utterance):
            yield Option(span, True, key, (values[place],))
        else:
            yield from indirect_choices(field, key, named, span, scene)
    elif field.type == "date" and field.tense != "future":
        yield from _since(span, scene)
    elif field.type == "number" and utterance.is_glossed:
        yield from _no_times_of_day(quantities.unit_of(field), scene)
    elif field.type == "integer" and _is_just_one(first := utterance.sentence_at(span.start), target, utterance):
        yield Quantity(first, parts=((Decimal(1), ""),))
    elif field.type == "integer" and (count := _none_or_one(span, target, scene)) is not None:
        yield Quantity(span, parts=((Decimal(count), ""),))
    elif field.type == "integer" and (target.profile.is_about(topics.RANK) or (utterance.is_glossed and len(span) < 4)):
        yield from (
            Quantity(at, parts=((Decimal(match[1]), ""),)) for match, at in utterance.digits.find(short_answers.RANK)
        )


def _denies_another(answer: Option, key: str, scene: Scene) -> bool:
    """The "no" of "no bleeding" answers the field about bleeding, whichever is asked."""
    utterance, at = scene.utterance, answer.span.end
    if utterance.word(at - 1) != vocabulary.NO or at not in utterance.clause_at(at - 1):
        return False
    named = scene.index.named_by.get(scene.stems[at], ())
    return key not in named and any(_two_sided(scene.by_key.get(other, [])) for other in named)


def _mends_the_last(answer: Option, scene: Scene) -> bool:
    """Straight after a date, the "no" of "no the 28th" is about that date."""
    given = [one for one in scene.typed if one.firm and one.span.start == answer.span.end]
    last = (one.field for one in scene.targets if one.path in scene.just_changed)
    return answer.values == (False,) and any(fits(one, field) for field in last for one in given)


def _is_just_one(span: Span, target: Target, utterance: Utterance) -> bool:
    said = utterance.said(utterance.trimmed(span, short_answers.EDGES))
    counts_people = target.profile.is_about(thesaurus.PARTY)
    return bool(short_answers.ONLY_ONE.fullmatch(said) or (counts_people and short_answers.ONLY_ME.search(said)))


def _since(span: Span, scene: Scene) -> Iterator[Candidate]:
    """Asked when something began, "for four days now" is four days ago."""
    if found := short_answers.SO_FAR.fullmatch(scene.utterance.said(span)):
        earlier = Utterance(found.expand(short_answers.AGO), is_english=True)
        yield from (replace(one, span=span) for one in find_typed(earlier, scene.context) if isinstance(one, Day))


def _no_times_of_day(unit: str, scene: Scene) -> Iterator[Quantity]:
    """Asked for hours, "2h30" is a length of time. Asked for any number, so is "dos y media" one."""
    for one in scene.typed:
        if isinstance(one, Clock) and one.firm and one.hour and one.minute and one.minute % 3 == 0:
            is_a_half = one.minute == 30 and not any(map(str.isdigit, scene.utterance.quote(one.span)))
            amount = one.hour + Decimal(one.minute) / 60
            yield from [Quantity(one.span, parts=((amount, ""),))] if unit == clock.HOUR or is_a_half else []


def _none_or_one(span: Span, target: Target, scene: Scene) -> int | None:
    """ "There weren't any witnesses" and "a witness", where witnesses are counted."""
    lead = scene.utterance.said(Span(span.start, span.end - 1))
    if not span or scene.stems[span.end - 1] not in target.profile.cues or target.field.unit:
        return None
    return 0 if short_answers.HAS_NONE_OF.fullmatch(lead) else 1 if short_answers.HAS_ONE.fullmatch(lead) else None


def _only_stalls(answer: Option, utterance: Utterance) -> bool:
    """The "right" of "right, let me check" agrees to nothing."""
    later = (commands.meanings(utterance, clause) or () for clause in utterance.clauses[1:3])
    return utterance.word(answer.span.end - 1) in short_answers.STALLING and any("hold" in one for one in later)


def _roundabout_answer(target: Target, utterance: Utterance) -> Option | None:
    """A yes that comes last; "no problem", when leave is asked for."""
    last = utterance.clauses[-1] if utterance.clauses else utterance.all
    said = [at for at in utterance.sentence_at(0) if utterance.words[at] in signs.A_PLAIN_YES]
    if said and not utterance.word(said[0] + 1).isalpha() and not polarity.is_unsure(utterance):
        return Option(Span(0, said[0] + 1), values=(True,))  # "all done yep"
    first = utterance.clause_at(0)
    if utterance.is_glossed and not (polarity.is_unsure(utterance) or "?" in utterance.words):
        if _ends_in_a_no(first, utterance) or _denies_the_question(target, first, utterance):
            return Option(first, values=(False,))
        if _echoes(target, first, utterance):
            return Option(first, values=(True,))
    if target.profile.is_about(topics.INJURY) and short_answers.ALL_IS_WELL.match(utterance.spelled.text):
        return Option(utterance.clauses[0], values=(False,))
    only = short_answers.ONLY_THIS.fullmatch(utterance.said(utterance.trimmed(utterance.all, short_answers.EDGES)))
    if only and target.profile.is_about(topics.MEDICINES) and lexicon.is_unusual(only["word"]):
        return Option(Span(0, 1), values=(True,))  # "just ibuprofen"
    asks_leave = topics.ASKS_LEAVE.match(in_english(target.field.question or target.field.label))
    if asks_leave and len(utterance.clauses) == 1 and utterance.said(last) in short_answers.GIVES_LEAVE:
        return Option(last, values=(True,))
    return None


def _ends_in_a_no(clause: Span, utterance: Utterance) -> bool:
    """ "Malheureusement non", "ahora mismo no"."""
    found = glosses.ENDS_IN_A_NO.fullmatch(utterance.said(clause))
    return found is not None and not (found["not"] and spoken_habits().denies_after_verbs)


def _denies_the_question(target: Target, clause: Span, utterance: Utterance) -> bool:
    """ "On ne les a pas appelés" has only a denial and the question's words. "Ça ne me gêne pas" has one more."""
    asked = Utterance(f"{target.field.question} {target.field.label}").words
    said = [word for word in utterance.words[clause.start : clause.end] if word not in glosses.AROUND_A_DENIAL]
    others = {spoken_stem(word) for word in said if word not in glosses.DENIALS}
    is_denied = not glosses.DENIALS.isdisjoint(said) and glosses.DENIALS.isdisjoint(asked)
    return is_denied and others <= set(map(spoken_stem, asked))


def _echoes(target: Target, clause: Span, utterance: Utterance) -> bool:
    """Portuguese, above all, says yes with the question's own verb: "Pode vir?" "Posso"."""
    asked = Utterance(target.field.question or target.field.label).words
    words = [utterance.words[at] for at in clause if utterance.words[at] not in glosses.AROUND_AN_ECHO]
    said = set(map(spoken_stem, words[-1:] if words[:1] == [glosses.IS] and len(words) == 2 else words))
    is_plain = len(said) == len(utterance.clauses) == 1 and vocabulary.NEGATIONS.isdisjoint(asked)
    return is_plain and said <= {spoken_stem(word) for word in asked if word not in glosses.NO_ECHO}


def _has_numbers(target: Target, utterance: Utterance) -> bool:
    """Beside "1-5" and "6-10", a "2" is no place in the list."""
    numbered = any(character.isdigit() for label in target.field.choice_labels.values() for character in label)
    return numbered and not short_answers.NAMES_AN_OPTION.intersection(utterance.words[1:])


def place_named(utterance: Utterance, count: int) -> int | None:
    """Which of so many options "2" or "the last one" is, counting from 0."""
    said = " ".join(piece for piece in utterance.digits.pieces[:12] if piece not in short_answers.EDGES)
    match = short_answers.PLACE_IN_A_LIST.fullmatch(said) if len(utterance.words) < 12 else None
    if match is None:
        return None
    if match["word"]:
        return short_answers.PLACES[match["word"]] % count if short_answers.PLACES[match["word"]] < count else None
    return int(match["number"]) - 1 if 0 < int(match["number"]) <= count else None


def _none_of_a_kind(scene: Scene) -> Iterator[Option]:
    """ "No allergies" answers a field of many choices with none of them."""
    clause_at = scene.utterance.clause_at
    chosen = {(option.key, clause_at(option.span.start)) for option in scene.options if option.firm}
    for naming in scene.namings:
        for key in (key for key in naming.exact if (key, clause_at(naming.span.start)) not in chosen):
            if scene.index.profiles[key].field.type == "choices" and polarity.has_none_of(scene.utterance, naming.span):
                yield Option(Span(naming.span.start, naming.span.end), True, key, ("",))
