"""What is listed beside a field's choices, and is none of them, goes to its "Other" and the text behind that."""

from formtalk.languages.en import lexicon, signs
from formtalk.languages.en.cues import short_answers
from formtalk.reading.finders.candidates import Phrase
from formtalk.reading.matching.bidding.assignment import Placement
from formtalk.reading.matching.fields.targets import Target
from formtalk.reading.matching.mentioned.mentions import Mention, sort_of
from formtalk.reading.matching.message_on_form import Scene
from formtalk.reading.message.utterance import Span, in_english

_LONGEST_ITEM = 2  # words


def with_others(placed: list[Placement], mentions: list[Mention], scene: Scene) -> list[Placement]:
    for target in scene.targets:
        labels = target.field.choice_labels if target.field.type == "choices" and not target.new_in else {}
        other = next(
            (value for value, label in labels.items() if short_answers.OTHER.fullmatch(in_english(label))), None
        )
        if other and (items := _unlisted(target, placed, mentions, scene)):
            placed = _with(target, other, items, placed, scene)
    return placed


def _unlisted(target: Target, placed: list[Placement], mentions: list[Mention], scene: Scene) -> list[Span]:
    """Short clauses that go on a list of its choices; or, in answer to its question, words that no dictionary has."""
    utterance = scene.utterance
    own = [one for one in placed if one.target is target and one.mention and one.value]
    taken = {
        at for one in placed if one.mention and one.value and not _is_its_text(one.target, target) for at in one.span
    }
    names = [one for one in mentions if sort_of(one.candidate) == Phrase.__name__ and not one.is_negated]
    items: list[Span] = []
    for span in (one.candidate.span for one in names if taken.isdisjoint(one.span) and len(one.span) <= _LONGEST_ITEM):
        clause, is_a_name = utterance.clause_at(span.start), lexicon.is_unusual(utterance.words[span.end - 1])
        if not (is_a_name or "noun" in lexicon.parts_of_speech(utterance.words[span.end - 1])):
            continue
        is_all = not any(scene.is_content(at) for at in clause if at not in span)
        ends = [*(one.span.end for one in own), *(one.end for one in items)]
        gaps = (utterance.words[end : span.start] for end in ends)
        follows = any(0 < len(gap) < 3 and signs.LIST_LINKS.issuperset(gap) for gap in gaps)
        leads = any(one.span.start - span.end == 1 and utterance.words[span.end] in signs.LIST_LINKS for one in own)
        if (is_all and follows and clause == span) or (is_a_name and (leads or (is_all and target.asked))):
            items.append(span)
    return items


def _is_its_text(text: Target, target: Target) -> bool:
    return any(need[0] == target.field.name for need in text.field.needs)


def _with(target: Target, other: str, items: list[Span], placed: list[Placement], scene: Scene) -> list[Placement]:
    """The text has its field once "Other" has opened that, when the message is read again."""
    utterance, span = scene.utterance, Span(items[0].start, items[-1].end)
    is_listed = any(one.target is target and one.mention and one.value and not one.likely for one in placed)
    is_joined = any(utterance.word(item.start - 1) in signs.LIST_LINKS - {","} for item in (items[0], items[-1]))
    likely = not (is_listed and is_joined and all(len(item) == 1 for item in items))
    found = [Placement(target, span, other, likely=likely, named=True)]
    for text in scene.targets:
        if text.profile.kind and text.value is None and _is_its_text(text, target):
            found.append(Placement(text, span, ", ".join(map(utterance.quote, items)), likely=likely, named=True))
    is_replaced = {one.target for one in found[1:]}
    kept = (one for one in placed if one.target not in is_replaced and not (one.target is target and one.value == ""))
    return [*(one for one in kept if one.mention is None or not one.span.overlaps(span)), *found[:2]]
