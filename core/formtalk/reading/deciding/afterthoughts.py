"""Whole messages that make sense only beside the last answer or the open question."""

from formtalk.drafts.tools import ClearField, MarkField, SetField
from formtalk.languages.en.cues import short_answers
from formtalk.languages.en.remarks import asides, corrections, yes_and_no
from formtalk.languages.en.vocabulary import PUNCTUATION
from formtalk.reading.deciding.values import read_answer
from formtalk.reading.finders import polarity
from formtalk.reading.matching.message_on_form import Scene
from formtalk.reading.message.utterance import Span
from formtalk.reading.reading import Reading

_MAY_BE_LACKING = ("email", "phone", "url", "text", "long_text")


def read_afterthought(scene: Scene) -> Reading | None:
    return (_none_to_declare(scene) or _has_none(scene) or _moved(scene)) if len(scene.utterance.words) < 16 else None


def _none_to_declare(scene: Scene) -> Reading | None:
    """To a clinic, "no allergies" is an answer, and an empty field is not."""
    target, utterance = scene.story, scene.utterance
    if target is None or target.value is not None or not target.profile.is_about(yes_and_no.WORTH_A_NONE):
        return None
    said = utterance.trimmed(utterance.all, PUNCTUATION)
    names = [one.span for one in scene.namings if target.profile.key in one.keys and one.span.end == said.end]
    denies_it = len(utterance.clauses) == 1 and any(polarity.has_none_of(utterance, span) for span in names)
    says_none = polarity.says_none(utterance, utterance.all) and not yes_and_no.NO_THANKS.match(utterance.said(said))
    if not (denies_it or says_none):
        return None
    said = utterance.trimmed(said, asides.COURTESIES)
    return Reading((SetField(field=target.path, value=utterance.quote(said), quote=utterance.message),), whole=True)


def _has_none(scene: Scene) -> Reading | None:
    """ "She doesn't have a phone", where one is asked for and need not be given."""
    utterance, asked = scene.utterance, scene.asked_targets
    if len(asked) != 1 or asked[0].field.required or asked[0].field.type not in _MAY_BE_LACKING:
        return None
    said = utterance.trimmed(utterance.all, asides.COURTESIES)
    rest = utterance.said(Span(said.start, next((at for at in said if scene.stems[at] in asked[0].profile.own), 0)))
    is_named = all(scene.stems[at] in asked[0].profile.own for at in range(said.start + len(rest.split()), said.end))
    if not (is_named and rest and short_answers.HAS_NONE_OF.fullmatch(rest)):
        return None
    if asked[0].profile.kind == "prose":
        return Reading(act="skip", whole=True)
    return Reading((MarkField(field=asked[0].path, mark="not_applicable", quote=utterance.message),), whole=True)


def _moved(scene: Scene) -> Reading | None:
    """ "That's my staff number, not my phone" moves the last answer, and brings back what it replaced."""
    utterance, changes = scene.utterance, scene.situation.last_changes
    last = changes[0] if len(changes) == 1 else None
    naming = next((one for one in scene.namings if len(one.exact) == 1), None) if last else None
    if any(option.firm and option.key in scene.asked for option in scene.options):
        return None  # "it's the phone", where Phone is one of the choices that are asked about
    if not (last and last.after and last.after.evidence.quote and naming):
        return None
    before, after = Span(0, naming.span.start), Span(naming.span.end, len(utterance.words))
    (path,) = naming.exact
    if path == last.path or path not in scene.sheet.slots or not corrections.THAT_WAS.fullmatch(utterance.said(before)):
        return None
    if not corrections.NOT_THE_OTHER.fullmatch(utterance.said(after)):
        return None
    words, old = last.after.evidence.quote, last.before
    moved = read_answer(words, path, scene.situation)
    if not any(getattr(call, "field", "") == path for call in moved.calls):
        return None
    back = (
        SetField(field=last.path, value=old.value, quote=old.evidence.quote)
        if old and old.value is not None
        else ClearField(field=last.path, quote=utterance.message)
    )
    return Reading((back, *moved.calls), whole=True)
