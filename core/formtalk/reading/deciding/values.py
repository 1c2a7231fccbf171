"""Reads the values in a message, step by step: repairs, candidates, assignment, free text, calls."""

from collections.abc import Iterable
from dataclasses import replace

from formtalk.drafts.answers import Mark, item_of
from formtalk.drafts.dispatch import dispatch
from formtalk.drafts.outcomes import Trusted
from formtalk.drafts.sheet import Sheet, Slot
from formtalk.drafts.tools import AddItem, MarkField, SetField
from formtalk.drafts.vetting import Tool
from formtalk.reading.deciding import calls, corrections, leftovers, support
from formtalk.reading.finders.candidates import Unclear
from formtalk.reading.finders.typed_values import is_valid, utterance_of
from formtalk.reading.matching.bidding.assignment import Placement, assign
from formtalk.reading.matching.many_at_once import read_run
from formtalk.reading.matching.mentioned.mentions import Mention, mentions_in
from formtalk.reading.matching.message_on_form import Scene
from formtalk.reading.matching.offering.likely_choices import with_likely_choices
from formtalk.reading.matching.offering.likely_values import with_likely_values
from formtalk.reading.matching.text import partial_corrections, unlisted_choices
from formtalk.reading.matching.text.free_text import with_free_text
from formtalk.reading.message import commands
from formtalk.reading.reading import Act, Reading, Situation, target_of

_MOST_PASSES = 3
_MOST_NEW_ITEMS = 200
_LONGEST_BAD_ANSWER, _LONGEST_GUESSED_AT = 5, 80  # words


def read_values(scene: Scene, only_asked: bool = False) -> Reading:
    """An answer may open further fields, for which the same words are read again."""
    sheet, reading = scene.sheet, _read_scene(scene, only_asked)
    for _ in range(_MOST_PASSES):
        if not (opened := _opened(reading, scene, sheet)):
            break
        scene, earlier = scene.with_slots(opened), reading
        reading = _read_scene(scene, only_asked)
        given = set(map(target_of, reading.calls))
        # In "the London office", the word that opened the field for London then seems only to name it.
        lost = [call for call in earlier.calls if target_of(call) in scene.index.deciding - given]
        if lost:
            reading = replace(reading, calls=(*lost, *reading.calls), support={**earlier.support, **reading.support})
    return reading


def read_answer(words: str, path: str, situation: Situation) -> Reading:
    """Earlier words, read again as the answer to one field."""
    return read_values(Scene(utterance_of(words), situation.asking(path)), only_asked=True)


def sheet_after(made: Iterable[Tool], sheet: Sheet) -> Sheet:
    changes = dispatch(sheet, made, Trusted("said")).changes
    return Sheet(sheet.form, sheet.answers.changed(changes), sheet.context)


def _opened(reading: Reading, scene: Scene, sheet: Sheet) -> list[Slot]:
    """The fields that come to apply, or to offer other choices, once the reading's calls are made."""
    deciding = [call for call in reading.calls if getattr(call, "field", "") in scene.index.deciding]
    after = sheet_after(deciding, sheet).slots.values() if deciding else ()
    return [slot for slot in after if not item_of(slot.path) and _differs(slot, scene.sheet.slots.get(slot.path))]


def _differs(slot: Slot, known: Slot | None) -> bool:
    return known is None or (known.field is not slot.field and known.field.choices != slot.field.choices)


def _read_scene(scene: Scene, only_asked: bool) -> Reading:
    repaired = corrections.find_repairs(scene)
    scene.spent.update(scene.item[1] or ())
    if only_asked:
        scene.keep_to(scene.asked_targets)
    first = [*partial_corrections.mended(scene), *read_run(scene)]
    mentions = mentions_in(scene)
    old = corrections.old_values(mentions, scene)
    scene.spent.update(at for mention in old for at in mention.span)
    scene.open_up(old.values())
    meant = [one for one in mentions if scene.spent.isdisjoint(one.candidate.span)]
    placed = [*first, *assign(meant, scene, frozenset(old.values()))]
    if repaired.act != "why" or repaired.about not in scene.asked:  # whoever asks what it means has not answered it
        placed = with_free_text(unlisted_choices.with_others(placed, meant, scene), scene)
        if len(scene.utterance.words) <= _LONGEST_GUESSED_AT:
            placed = with_likely_choices(with_likely_values(placed, meant, scene), scene)
        placed = sorted(placed, key=lambda one: one.span)
    placed = calls.with_names_split(support.judged(calls.with_single_items(placed, scene), mentions, scene), scene)
    if reading := _reading(calls.with_articles(placed, scene), repaired, meant, scene):
        return reading
    return Reading(act="change", about=next(iter(old.values()))) if old else _no_value(scene)


def _reading(
    placed: list[Placement], repaired: corrections.Repairs, mentions: list[Mention], scene: Scene
) -> Reading | None:
    doubt, question = calls.question_about(placed, scene) or (None, None)
    kept = [one for one in placed if calls.is_settled(one) or one is doubt]
    placed = calls.with_likely_readings(placed)
    made = (*repaired.calls, *calls.calls_for(placed, scene), *_marks(kept, scene))
    if sum(isinstance(call, AddItem) for call in made) > _MOST_NEW_ITEMS:
        return Reading(act="too_much")
    act, about = repaired.act, repaired.about
    if any(one.target.path == about or (act == "change" and about is None) for one in kept):
        act, about = None, None  # "the date is wrong, it's the 5th" leaves nothing to ask
    if not (made or question or act):
        return None
    unclear = doubt.value if doubt else None
    is_a_sum = isinstance(unclear, Unclear) and unclear.likely is not None and not unclear.readings
    unused = () if is_a_sum else leftovers.unused_parts(kept, mentions, scene)
    whole = not unused and not any(one.likely for one in kept) and leftovers.is_whole(kept, scene)
    act = act or _closing_act(kept, scene)
    return Reading(made, act, about, question, unused, whole, support.support_for(placed, scene))


def _asides(placed: list[Placement], scene: Scene) -> set[str]:
    """What the clauses that hold no value say."""
    used = {at for one in placed for at in one.span} | scene.spent
    free = (clause for clause in scene.utterance.clauses if used.isdisjoint(clause))
    return {meaning for clause in free for meaning in commands.meanings(scene.utterance, clause) or ()}


def _marks(placed: list[Placement], scene: Scene) -> list[Tool]:
    mark: Mark | None = commands.mark_meant(_asides(placed, scene))
    if mark is None or len(scene.asked) != 1 or any(one.target.asked for one in placed):
        return []
    return [MarkField(field=scene.asked[0], mark=mark, quote=scene.utterance.message)]


def _closing_act(placed: list[Placement], scene: Scene) -> Act | None:
    said, told = _asides(placed, scene), {at for one in placed for at in one.span}
    if said & {"done", "save"}:
        return "done"
    if "skip" in said and not any(one.target.asked for one in placed):
        return "skip"
    return "side_question" if scene.questions - scene.spent and scene.questions.isdisjoint(told) else None


def _no_value(scene: Scene) -> Reading:
    """A short answer that is no value goes to the field all the same, whose refusal says what is wrong with it."""
    utterance, said = scene.utterance, _asides([], scene)
    if scene.is_a_dump:
        return Reading(act="too_much")
    likeliest = max(scene.intent, key=scene.intent.__getitem__) if scene.is_aside > 0.7 else ""
    if scene.questions or utterance.words[-1] == "?" or likeliest == "question":
        return Reading(act="side_question")
    asked = scene.asked_targets[0] if len(scene.asked_targets) == 1 else None
    if asked and not asked.new_in and len(utterance.words) <= _LONGEST_BAD_ANSWER and not said:
        text, field = utterance.message.strip(), asked.field
        offered = any(option.firm and option.key == asked.profile.key for option in scene.options)
        explains = (field.choices and not offered) or field.type in ("email", "phone", "url")
        if field.pattern or (explains and not is_valid(text, field, scene.context)):
            return Reading((SetField(field=asked.path, value=text, quote=text),))
    if "complaint" in said:
        return Reading(act="complaint")
    if "hold" in said or likeliest == "pause":
        return Reading(act="hold")
    act: Act | None = "change" if scene.is_reviewing and said & {"no", "change"} else None
    return Reading(act=act)
