"""Reads a message that is nothing but a command, given the question that is open."""

from formtalk.drafts.tools import MarkField
from formtalk.languages.en import glosses
from formtalk.languages.en.remarks import asides, yes_and_no
from formtalk.languages.en.remarks.commands import CARRY_ON
from formtalk.reading.finders import polarity
from formtalk.reading.matching.message_on_form import Scene
from formtalk.reading.matching.offering.meaning import points_of
from formtalk.reading.message import commands
from formtalk.reading.message.utterance import Utterance
from formtalk.reading.reading import Act, Reading, Situation


def read_command(utterance: Utterance, situation: Situation) -> Reading | None:
    kind = situation.question.kind if situation.question else None
    if kind in ("cancel", "start_over") and CARRY_ON.fullmatch(utterance.spelled.text):
        return Reading(act="no", whole=True)
    found = commands.command_in(utterance)
    if found is None and kind == "review" and _saves_with_a_cheer(Scene(utterance, situation)):
        return Reading(act="save", whole=True)
    if found is None:
        return Reading(act="hold") if _only_pauses(Scene(utterance, situation)) else None
    (act, mark), scene = found, Scene(utterance, situation)
    if _answers_the_question(act, scene):
        return None
    if mark and scene.asked and kind in ("field", "follow_up"):
        return Reading((MarkField(field=scene.asked[0], mark=mark, quote=utterance.message),), whole=True)
    if mark:
        return Reading(act="skip" if kind in ("another_item", "point") else "repeat", whole=True)
    if act == "change" and kind == "field" and len(scene.just_changed) == 1:  # "that's wrong"
        return Reading(act=act, about=min(scene.just_changed), whole=True)
    if (
        act == "done"
        and kind == "review"
        and any("yes" in (commands.meanings(utterance, c) or ()) for c in utterance.clauses)
    ):
        return Reading(act="yes", whole=True)  # "yes, that's all"
    if act == kind:  # "yes, cancel"
        return Reading(act="yes", whole=True)
    return Reading(act=act, whole=act == "yes" or any(map(utterance.is_word, utterance.all)))


def _saves_with_a_cheer(scene: Scene) -> bool:
    """ "Joya, guardalo": no glossary has every region's word for "great"."""
    utterance = scene.utterance
    if not utterance.is_glossed or len(utterance.clauses) != 2 or "?" in utterance.words:
        return False
    cheer, order = utterance.clauses
    is_unknown = len(cheer) == 1 and utterance.said(cheer).isalpha() and not utterance.tokens[cheer.start].is_gloss
    return is_unknown and not scene.options and commands.meanings(utterance, order) == frozenset({"save"})


def _only_pauses(scene: Scene) -> bool:
    """ "Attends, je recompte": with no dictionary to tell, unknown words after a pause are its reason and no name."""
    utterance = scene.utterance
    if not (utterance.is_glossed and glosses.PAUSES.match(utterance.spelled.text)) or len(utterance.words) > 12:
        return False
    has_a_name = any(utterance.is_capitalised(at) and not utterance.tokens[at].is_gloss for at in utterance.all)
    has_a_value = scene.options or scene.taken or any(map(str.isdigit, utterance.message))
    return not (has_a_name or has_a_value or scene.takes_back or scene.says(glosses.ASKS_FOR_A_CHANGE))


def split_reply(message: str) -> tuple[Act | None, str]:
    """The yes or no that a reply to an offer opens with, and the rest of it. A "yes, but" agrees to nothing."""
    utterance = Utterance(message)
    act, _ = commands.command_in(utterance) or (None, None)
    if act in ("yes", "no"):
        return act, ""
    first, *others = utterance.clauses or [utterance.all]
    meant = set(commands.meanings(utterance, first) or ()) if others else None
    act = "yes" if meant == {"yes"} else "no" if meant == {"no"} else None
    if act is None or (act == "yes" and yes_and_no.TAKES_IT_BACK.search(utterance.spelled.text)):
        return None, message
    return act, message[utterance.tokens[others[0].start].start :]


def _answers_the_question(act: Act | None, scene: Scene) -> bool:
    """ "Done" may be a status, "no" the answer to a yes/no field, and "none" a number."""
    question, utterance = scene.situation.question, scene.utterance
    if question is None or question.kind not in ("field", "follow_up", "check") or not scene.asked_targets:
        return False
    target = scene.asked_targets[0]
    field, said = target.field, utterance.trimmed(utterance.all, asides.COURTESIES)
    if target.new_in:
        return False
    own = [option for option in scene.options if option.key == target.profile.key]
    if any(option.span.holds(said) or (act is None and option.firm) for option in own):
        return True
    if act == "yes" and "good" in points_of(field):
        return True
    if field.type == "boolean" or polarity.sides_of(field):
        if act == "no" and utterance.is_glossed:
            return True  # "rien du tout"
        return act is not None and act not in ("skip", "done") and bool(polarity.yes_or_no(utterance, utterance.all))
    if polarity.says_none(utterance, utterance.clauses[0] if utterance.clauses else said):
        numeric = field.type in ("integer", "number", "money") and utterance.said(said) not in yes_and_no.A_BARE_NO
        may_be_none = field.type == "choices" or (field.type == "integer" and field.min == "0")
        return may_be_none or (numeric and act == "no")
    return False
