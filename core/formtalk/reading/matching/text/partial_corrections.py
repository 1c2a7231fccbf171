"""Corrections to a part of an answer: "24 not 22" inside an address, a name spelled again, more of a story."""

import re
from collections.abc import Iterator

from rapidfuzz import fuzz

from formtalk.drafts.sheet import Slot
from formtalk.languages.en import lexicon, vocabulary
from formtalk.languages.en.cues import correcting
from formtalk.languages.patterns import unaccented
from formtalk.reading.finders.typed_values import is_valid
from formtalk.reading.matching.bidding.assignment import Placement
from formtalk.reading.matching.fields.targets import target_for
from formtalk.reading.matching.message_on_form import Scene
from formtalk.reading.message.utterance import Span, Utterance
from formtalk.text import capitalised, sentence

_NEARLY = 70
_SHORT, _LONGEST = 7, 24  # words
_HOLD_TEXT = ("name", "text", "email", "phone")


def mended(scene: Scene) -> list[Placement]:
    """At most one. Its words are spent."""
    is_short = len(scene.utterance.words) < _LONGEST
    parts = [*_replaced_words(scene), *_respelled(scene), *_retyped(scene)] if is_short else []
    found = [*_added_to_a_story(scene), *parts][:1]
    scene.spent.update(at for one in found for at in one.span)
    scene.keep_to([target for target in scene.targets if all(target.path != one.target.path for one in found)])
    return found


def _placement(slot: Slot, span: Span, text: str, scene: Scene, likely: bool = False) -> Placement:
    return Placement(target_for(slot, scene.index), span, text, likely=likely, named=True)


def _replaced_words(scene: Scene) -> Iterator[Placement]:
    """The old words must stand in just one answer, and not be all of it."""
    utterance = scene.utterance
    texts = [slot for slot in scene.sheet.slots.values() if slot.field.type in _HOLD_TEXT and slot.value]
    for pattern in correcting.REPLACING_A_PART:
        for match, span in utterance.spelled.find(pattern):
            old, new = (utterance.spelled.span(match, part) for part in ("old", "new"))
            if not (scene.is_content(new.start) and scene.is_content(old.start)):
                continue
            was, now = utterance.quote(old), utterance.quote(new)
            edge = (
                ""
                if was.isdigit() and len(was) == len(now) > 1 and scene.says(correcting.ENDING_IN)
                else r"(?<![^\W_])"
            )
            inside = re.compile(rf"{edge}{re.escape(was)}(?![^\W_])", re.IGNORECASE)
            held = [slot for slot in texts if inside.search(str(slot.value))]
            is_a_suffix = utterance.word(old.start - 1) == "."
            held = [slot for slot in held if (slot.field.type == "email") == is_a_suffix]
            if len(held) == 1 and was.isdigit() == now.isdigit() and not _is_another_answer(was, scene):
                slot, text = held[0], str(held[0].value)
                kept = inside.sub("", text, count=1)
                led = new.start > 0 and utterance.words[new.start - 1] in kept.lower().split()
                span = Span(span.start - led, span.end)
                changed = inside.sub(now.replace("\\", ""), text, count=1)
                is_retyped = now.lower() in kept.lower().split()  # "Mill Road instead of Elm Road"
                if kept.strip() and not is_retyped and is_valid(changed, slot.field, scene.context):
                    yield _placement(slot, span, changed, scene)


def _is_another_answer(words: str, scene: Scene) -> bool:
    return any(str(slot.value).casefold() == words.casefold() for slot in scene.sheet.slots.values())


def _respelled(scene: Scene) -> Iterator[Placement]:
    """A word that is nearly one of a name's, in a message that corrects something."""
    utterance = scene.utterance
    if not (scene.is_correction or scene.intent["correction"] > 0.3):
        return
    names = [slot for slot in scene.sheet.slots.values() if slot.field.type == "name" and slot.value]
    said = [at for at in utterance.all if scene.is_content(at) and utterance.words[at].isalpha()]
    may_be_any_word = utterance.is_glossed and len(utterance.words) > _SHORT
    unusual = (at for at in said if not (may_be_any_word or lexicon.is_everyday(utterance.words[at])))
    said = sorted({*unusual, *filter(utterance.is_capitalised, said)})
    said = [at for at in said if utterance.word(at - 1) not in vocabulary.NEGATIONS]
    held = ((slot, word) for slot in names for word in str(slot.value).split())
    typed = {at: utterance.quote(Span(at, at + 1)) for at in said}
    near = [(slot, word, at) for slot, word in held for at in said if _respells(typed[at], word, slot)]
    if len(near) == 1 and not scene.is_foreign:
        ((slot, old, at),) = near
        words = [utterance.quote(Span(at, at + 1)) if word == old else word for word in str(slot.value).split()]
        others = {form for word in words for form in (word.lower(), unaccented(word.lower()))}
        span = Span(at - (utterance.word(at - 1) in others), at + 1 + (utterance.word(at + 1) in others))
        alone = not any(map(scene.is_content, (span.start - 1, span.end) if span.end in utterance.all else ()))
        is_plain = alone or len(span) > 1 or scene.says(correcting.SPELLING)
        span = utterance.all if scene.says(correcting.SPELLING) and len(utterance.clauses) == 1 else span
        is_sure = is_plain and (scene.is_correction or len(span) > 1)
        yield _placement(slot, span, " ".join(words), scene, likely=not is_sure)


def _respells(new: str, old: str, slot: Slot) -> bool:
    is_there = new.lower() in str(slot.value).lower().split()
    return fuzz.ratio(unaccented(old.lower()), unaccented(new.lower())) >= _NEARLY and not is_there


def _retyped(scene: Scene) -> Iterator[Placement]:
    """A few words that are nearly the whole of an answer: "that should say 15 Quarry Bank"."""
    utterance = scene.utterance
    for slot in scene.sheet.slots.values() if scene.corrects > 0.3 else ():
        held = Utterance(str(slot.value)).words if slot.field.type in ("name", "text") and slot.value else []
        spans = (Span(at, at + len(held)) for at in range(utterance.all.end - len(held) + 1) if len(held) > 1)
        alike = [(fuzz.ratio(utterance.said(span), " ".join(held)), span) for span in spans]
        best, span = max(alike, default=(0, utterance.all))
        is_named = any(slot.path in naming.exact for naming in scene.namings)
        if _NEARLY < best < 100 and scene.is_content(span.start) and scene.is_content(span.end - 1) and not is_named:
            yield _placement(slot, span, utterance.quote(span), scene, likely=not scene.is_correction)


def _added_to_a_story(scene: Scene) -> Iterator[Placement]:
    """ "Add that it also happens at home" goes on the end of the story that was told."""
    utterance = scene.utterance
    lead = correcting.ADDS_TO_A_STORY.match(utterance.said(Span(0, 10)))
    told = (s for s in scene.sheet.slots.values() if s.field.type == "long_text" and s.value and not s.field.compose)
    story, rest = next(told, None) if lead else None, Span(len(lead[0].split()) if lead else 0, utterance.all.end)
    if story and rest and story.path not in scene.asked:
        text = f"{sentence(str(story.value))} {capitalised(utterance.quote(rest))}"
        yield _placement(story, utterance.all, text, scene)
