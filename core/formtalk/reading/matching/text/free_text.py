"""Words that go into a field as they stand: the answer to an open question, a story, the items of a list."""

import re
from collections.abc import Iterator
from dataclasses import replace

from formtalk.languages.en import glosses, lexicon, topics, vocabulary
from formtalk.languages.en.cues import correcting, prose
from formtalk.languages.en.names import ON_THE_LINE
from formtalk.reading.finders.candidates import Option, Phrase
from formtalk.reading.matching.bidding.assignment import Placement
from formtalk.reading.matching.fields.profiles import stems_in
from formtalk.reading.matching.fields.targets import Target
from formtalk.reading.matching.message_on_form import Scene
from formtalk.reading.matching.text import plausible_answers
from formtalk.reading.message import commands
from formtalk.reading.message.utterance import Span, Utterance

_SHORTEST_LIKELY_STORY, _SHORTEST_STORY, _SURELY_A_STORY = 3, 5, 12  # words


def with_free_text(placed: list[Placement], scene: Scene) -> list[Placement]:
    asked = [target for target in scene.asked_targets if target.profile.kind]
    asked = [target for target in asked if target.parts] or asked
    if asked and asked[0].new_in:
        placed = _with_items(placed, asked[0], scene)
    elif len(asked) == 1:
        placed = _with_answer(placed, asked[0], scene)
    return _with_story(_with_details(placed, scene), scene)


def used_by(placed: list[Placement], scene: Scene) -> set[int]:
    """The values' own tokens, and the words beside them that name or hint at their fields."""
    used = set(scene.spent)
    for one in placed:
        used.update(one.span)
        if mention := one.mention:
            cues = one.target.profile.cues
            used.update(mention.span, mention.naming.span if mention.naming else ())
            used.update(at for at in (*mention.lead, *mention.trail) if scene.stems[at] in cues or not scene.stems[at])
    return used


def _free_clauses(placed: list[Placement], scene: Scene, with_questions: bool = False) -> list[Span]:
    """Those that say something which went into no field."""
    used, utterance = used_by(placed, scene), scene.utterance
    touched = {at for one in placed for at in one.span} | scene.spent

    def is_free(clause: Span) -> bool:
        if touched.isdisjoint(clause):
            return not commands.is_chatter(utterance, clause)
        return any(at not in used and scene.is_news(at) for at in clause)

    return [one for one in utterance.clauses if (with_questions or one.start not in scene.questions) and is_free(one)]


def _first_run(clauses: list[Span], utterance: Utterance) -> Span:
    """From the first of these clauses through those that follow it with no other between."""
    wanted, end = set(clauses), clauses[0].end
    for clause in utterance.clauses[utterance.clauses.index(clauses[0]) :]:
        if clause not in wanted:
            break
        end = clause.end
    return Span(clauses[0].start, end + (utterance.word(end) == ")"))


def _with_answer(placed: list[Placement], target: Target, scene: Scene) -> list[Placement]:
    """The asked field takes what the other fields leave, if that can be an answer to it."""
    others = [one for one in placed if one.target.path != target.path and one.target not in target.parts]
    own = next((one for one in placed if one not in others), None)
    if (own and _stands(own)) or _is_about_something_else(others, target, scene):
        return placed
    clauses = _free_clauses(others, scene, plausible_answers.takes_anything(target))
    wants_a_sentence = plausible_answers.asks_for_a_sentence(target)
    if not wants_a_sentence and (target.profile.kind != "prose" or len(clauses) > 1):
        touched = {at for one in others for at in one.span}
        clauses = [one for one in clauses if touched.isdisjoint(one) or (own and one.overlaps(own.span))]
    if not clauses:
        return placed
    if target.field.type == "long_text":
        idle = len(clauses) == 1 and plausible_answers.only_asks_for_the_form(clauses[0], scene)
        return placed if idle else [*others, _as_typed(target, scene.utterance.all, scene)]
    run = _second_thought(_first_run(clauses, scene.utterance), scene.utterance)
    runs_on = len(clauses) > 1 and run.holds(Span(clauses[0].start, clauses[1].end))
    if runs_on and not (wants_a_sentence or plausible_answers.is_fragment(clauses[1], scene)):
        run = clauses[0]  # "Acme, I'm a fitter there"
    span = _stripped(run, target, used_by(others, scene), scene)
    span = _past_the_question(span, target, scene) if scene.utterance.is_glossed and not wants_a_sentence else span
    if not span or not plausible_answers.may_answer(span, target, scene):
        return placed
    if target.profile.kind == "prose" and not (wants_a_sentence or plausible_answers.is_short_answer(span, scene)):
        guess = _as_typed(target, plausible_answers.name_within(span, scene), scene)
        return placed if own else [*others, replace(guess, likely=True)]
    return placed if own and not _improves_on(own, span, scene) else [*others, _as_typed(target, span, scene)]


def _past_the_question(span: Span, target: Target, scene: Scene) -> Span:
    """Without the question's verb, which a glossary seldom has: the "va al" of "va al Santa Ana"."""
    utterance, question = scene.utterance, Utterance(target.field.question)
    asked = stems_in(question)
    pairs = zip(("", *question.words), asked, strict=False)
    verbs = {one for before, one in pairs if before not in glosses.BEFORE_A_NOUN} - target.profile.own.keys()
    span = Span(span.start, span.end - (len(span) > 1 and _is_a_trailing_verb(span.end - 1, utterance)))
    roles = [at for at in span if utterance.words[at] == glosses.AS and at + 1 < span.end]
    if roles and target.profile.is_about(topics.JOB):
        return Span(roles[0] + 1, span.end)
    if len(span) == 2 and utterance.words[span.start] == glosses.THE and utterance.words[span.end - 1].isdigit():
        return Span(span.start + 1, span.end)
    echoed = {*asked, *target.profile.own}
    said = (at for at in span if utterance.words[at] not in vocabulary.FUNCTION_WORDS and scene.stems[at] not in echoed)
    name = next(said, span.start)
    is_led = not (vocabulary.PREPOSITIONS | {glosses.PARTICLE, glosses.THE}).isdisjoint(
        utterance.words[span.start : name]
    )
    if is_led and utterance.is_capitalised(name) and not any(map(utterance.is_capitalised, range(span.start, name))):
        return Span(name, span.end)  # "au départ de Morges"
    start = next((at for at in span if scene.is_content(at)), span.end)
    if start + 1 >= span.end or scene.stems[start] not in verbs:
        return span
    start = next((at for at in range(start + 1, span.end) if utterance.words[at] not in vocabulary.FUNCTION_WORDS), 0)
    return Span(start, span.end) if start else span


def _is_a_trailing_verb(at: int, utterance: Utterance) -> bool:
    return utterance.tokens[at].is_gloss and utterance.words[at] in glosses.AFTER_AN_ANSWER


def _is_about_something_else(others: list[Placement], target: Target, scene: Scene) -> bool:
    """A correction; "forgot one, lunch $12"; "no idea, the map is in the van"; "hang on"."""
    corrects = bool(others) and scene.is_correction and all(one.target.value is not None for one in others)
    adds = scene.is_adding and not target.field.required and any(one.target.takes_several for one in others)
    declines = target.profile.kind != "prose" and commands.has_a_mark(scene.utterance)
    return corrects or adds or declines or commands.asks_to_wait(scene.utterance, scene.utterance.all)


def _second_thought(span: Span, utterance: Utterance) -> Span:
    """The "b21" of "b12 sorry b21"."""
    match = correcting.RETYPED.fullmatch(utterance.said(span)) if len(span) < 16 else None
    return Span(span.end - len(match[match.lastindex or 0].split()), span.end) if match else span


def _stands(placement: Placement) -> bool:
    """It was named, corrected in mid-sentence, or may be another field's."""
    mention = placement.mention
    if mention is None or placement.rivals or mention.is_one_of_two:
        return True
    return mention.naming is not None or mention.span != placement.span or not isinstance(mention.candidate, Phrase)


def _improves_on(own: Placement, span: Span, scene: Scene) -> bool:
    """A town's name is better without the words around it, and a spot or a title with them."""
    mention, utterance = own.mention, scene.utterance
    if utterance.is_glossed and mention and isinstance(mention.candidate, Phrase) and mention.candidate.is_address:
        return False
    is_a_full_name = mention and mention.candidate.firm and own.target.profile.kind == "person" and len(own.span) > 1
    if is_a_full_name and utterance.is_glossed and not all(map(utterance.is_capitalised, (span.start, span.end - 1))):
        return False
    if not (mention and mention.candidate.firm and own.target.profile.kind == "place"):
        return span.overlaps(own.span)
    led = span.start < own.span.start and utterance.word(own.span.start - 1) in vocabulary.PREPOSITIONS
    titled = all(utterance.is_capitalised(at) for at in span if scene.is_content(at))
    return span.holds(own.span) and not led and (titled or not own.target.profile.is_region)


def _as_typed(target: Target, span: Span, scene: Scene) -> Placement:
    utterance = scene.utterance
    whole = span == utterance.all and target.field.type == "long_text"
    text = utterance.message.strip() if whole else utterance.quote(span)
    return Placement(target, span, re.sub(r",?\s*\n\s*", ", ", text) if target.profile.kind == "place" else text)


def _stripped(span: Span, target: Target, used: set[int], scene: Scene) -> Span:
    """Without its lead-in, its thanks, and other fields' values at its end."""
    utterance, start, end, edges = scene.utterance, span.start, span.end, prose.TRAILING
    edges |= ON_THE_LINE if target.profile.kind == "person" else frozenset()
    end -= 2 * (2 < len(span) < 8 and utterance.said(Span(end - 2, end)) in prose.AFTERTHOUGHTS)
    while end > start and (end - 1 in used or utterance.words[end - 1] in edges):
        end, edges = end - 1, prose.DANGLING if end - 1 in used else edges
    if target.profile.kind != "prose" and not used.isdisjoint(range(start, end)):
        return Span(start, start)
    own = prose.BEFORE_A_PLACE if target.profile.kind == "place" else None
    own = own or (prose.BEFORE_A_JOB if target.profile.is_about(topics.JOB) else None)
    for pattern in filter(None, (prose.LEAD_IN, own)):
        lead = pattern.match(f"{utterance.said(Span(start, min(end, start + 12)))} ")
        skipped = lead[0].count(" ") if lead else 0
        start += skipped if start + skipped < end else 0
    quoted = utterance.word(start) == '"' and utterance.word(end) == '"'
    closes = utterance.word(end) == '"' and not quoted and '"' in utterance.words[start:end]
    return Span(start + quoted, end + closes)


def _with_items(placed: list[Placement], target: Target, scene: Scene) -> list[Placement]:
    """Each clause of the answer names one item, in whatever words its other values leave."""
    others = [one for one in placed if one.target is not target]
    used, typed = used_by(others, scene), []
    for clause in _free_clauses(others, scene):
        span = scene.utterance.trimmed(_first_gap(clause, used, scene), prose.DANGLING | prose.BEFORE_AN_ITEM)
        span = _stripped(span, target, set(), scene)
        if span and plausible_answers.may_answer(span, target, scene) and plausible_answers.is_fragment(span, scene):
            typed.append(_as_typed(target, span, scene))
    covered = {at for one in typed for at in one.span}
    own = [one for one in placed if one.target is target and covered.isdisjoint(one.span)]
    return sorted([*others, *own, *typed], key=lambda one: one.span)


def _first_gap(clause: Span, used: set[int], scene: Scene) -> Span:
    cuts = [clause.start - 1, *(at for at in clause if at in used), clause.end]
    gaps = map(Span, (cut + 1 for cut in cuts), cuts[1:])
    return next((gap for gap in gaps if any(map(scene.is_content, gap))), clause)


def _with_details(placed: list[Placement], scene: Scene) -> list[Placement]:
    """A yes that opens a field for its details may come with them: "yes, Dave cut his hand"."""
    filled = {one.target.path for one in placed}
    opened = (one for one in scene.targets if one.path in scene.revealed and one.path not in filled)
    target = next((one for one in opened if one.profile.kind == "prose"), None)
    span = next(filter(None, _details(target, placed, scene)), None) if target else None
    return [*placed, _as_typed(target, span, scene)] if target and span else placed


def _details(target: Target, placed: list[Placement], scene: Scene) -> Iterator[Span]:
    utterance = scene.utterance
    answers = [one for one in placed if one.mention and isinstance(one.mention.candidate, Option)]
    clauses = _free_clauses([one for one in placed if one.mention], scene)
    for answer in answers:
        clause = utterance.clause_at(answer.span.start)
        if scene.stems[answer.span.start] in target.profile.own and clause in clauses:
            others = [one for one in placed if one.mention and one is not answer]
            yield _stripped(clause, target, used_by(others, scene), scene)
    if clauses and (asked := [one for one in answers if one.target.asked]):
        run, yes = _first_run(clauses, utterance), asked[0].span
        bare_yes = yes.start == run.start and yes.end < run.end and len(yes) == 1
        span = _stripped(Span(yes.end, run.end) if bare_yes else run, target, used_by(asked, scene), scene)
        echoed = {*asked[0].target.profile.cues, *map(lexicon.stem, vocabulary.AMOUNTS)}
        says_more = any(scene.is_news(at) and scene.stems[at] not in echoed for at in span)
        if says_more and not prose.SAID_BEFORE.search(utterance.said(span)):
            yield span


def _with_story(placed: list[Placement], scene: Scene) -> list[Placement]:
    """What is told before it is asked for goes to the form's first required narrative."""
    narratives = (t for t in scene.targets if t.field.type == "long_text" and t.field.required)
    target = next((t for t in narratives if not t.profile.is_about(topics.LOOKS_AHEAD)), None)
    if target is None or target.value or target.new_in or target.field.compose or scene.is_correction or scene.story:
        return placed
    if any(one.target is target for one in placed):
        return placed
    clauses = _free_clauses(placed, scene, plausible_answers.takes_anything(target) and bool(placed))
    asides = (prose.ABOUT_THE_FORM, prose.ABOUT_THE_ANSWER, vocabulary.FOR_ANOTHER)
    clauses = [one for one in clauses if not any(aside.search(scene.utterance.said(one)) for aside in asides)]
    used, touched = used_by(placed, scene), {at for one in placed for at in one.span}
    news = {clause: sum(at not in used and scene.is_news(at) for at in clause) for clause in clauses}
    told = [clause for clause in clauses if touched.isdisjoint(clause) or news[clause] > 2]
    length, is_opening = sum(map(len, told)), _is_opening(placed, scene)
    if length < (_SHORTEST_LIKELY_STORY if is_opening else _SURELY_A_STORY) or sum(news.values()) < 2:
        return placed
    end = clauses[-1].end
    story = _as_typed(target, Span(clauses[0].start, end + (scene.utterance.word(end) in (".", "?", "!", ")"))), scene)
    return [*placed, replace(story, likely=length < _SHORTEST_STORY)]


def _is_opening(placed: list[Placement], scene: Scene) -> bool:
    """Later on, a remark beside an answer, or in place of one, is usually about that question."""
    introduced = any(one.target is scene.writer or one.target in scene.name_parts for one in placed)
    first = not any(slot.value for slot in scene.sheet.slots.values()) and not any(one.target.asked for one in placed)
    return introduced or len(placed) > 2 or not scene.asked or (first and bool(placed))
