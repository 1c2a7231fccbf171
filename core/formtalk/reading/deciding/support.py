"""How well a message bears out each value that was found in it: surely, as its likely meaning, or not at all.

What counts is the words that nothing explains. With none, a value is sure. With some, it is sure only if they cannot
change its meaning: the message is an answer, and they follow the value or stand apart from it.
"""

from dataclasses import replace

from formtalk.drafts.answers import item_of
from formtalk.drafts.verdicts import SURE, Support
from formtalk.languages.en import lexicon, signs
from formtalk.languages.en.cues import counting, prose, short_answers
from formtalk.languages.en.remarks import yes_and_no
from formtalk.languages.en.vocabulary import ARTICLES, FOR_ANOTHER, FUNCTION_WORDS
from formtalk.languages.glossary import spoken_glossary
from formtalk.reading.deciding.unknown_words import may_be_other_words, would_replace_an_answer
from formtalk.reading.finders.candidates import Clock, Day, Moment, Option, Phrase, Quantity, Written
from formtalk.reading.matching.bidding.assignment import Placement
from formtalk.reading.matching.mentioned.mentions import Mention, sort_of, suits
from formtalk.reading.matching.message_on_form import Scene
from formtalk.reading.matching.offering.meaning import points_of
from formtalk.reading.matching.text import plausible_answers
from formtalk.reading.matching.text.free_text import used_by
from formtalk.reading.message import commands
from formtalk.reading.message.utterance import Span

_SURELY_NO_ASIDE, _MAY_BE_AN_ASIDE, _IS_AN_ASIDE = 0.1, 0.55, 0.65
_MAY_BE_A_CORRECTION, _LIKELY_A_CORRECTION, _IS_A_CORRECTION = 0.3, 0.6, 0.9
_MANY = 3
"""So many unexplained words say something of their own."""


def judged(placed: list[Placement], mentions: list[Mention], scene: Scene) -> list[Placement]:
    """Without those that are to be left, and with the unsure ones marked."""
    judge = _Judge(placed, mentions, scene)
    return [replace(one, likely=not judge.is_sure(one)) for one in placed if not judge.is_left(one)]


def support_for(placed: list[Placement], scene: Scene) -> dict[str, Support]:
    """By field. The new items of a list stand or fall together."""
    found: dict[str, Support] = {}
    for one in placed:
        path = one.target.new_in or one.target.path
        found[path] = found.get(path, SURE) & Support(not one.likely, _is_aimed(one, scene))
    return {path: support for path, support in found.items() if support != SURE}


def _is_aimed(placement: Placement, scene: Scene) -> bool:
    target, mention = placement.target, placement.mention
    if target.asked or placement.named or mention is None or target.takes_several or isinstance(placement.value, bool):
        return True
    is_a_pronoun = scene.utterance.is_glossed and scene.utterance.said(mention.span) in counting.ALSO_A_PRONOUN
    if isinstance(mention.candidate, Quantity) and (is_a_pronoun or not mention.is_bare) and scene.asked:
        return False
    is_wanted = any(suits(mention.candidate, one.profile) for one in scene.asked_targets)
    could_answer = is_wanted and not isinstance(mention.candidate, Phrase)
    return scene.is_reviewing or scene.item[1] is not None or (scene.is_correction and not could_answer)


class _Judge:
    def __init__(self, placed: list[Placement], mentions: list[Mention], scene: Scene) -> None:
        self._scene, self._utterance, self._placed = scene, scene.utterance, placed
        is_beside = len(placed) > 1
        short = [one for one in placed if is_beside and _is_text(one) and len(one.span) <= _MANY]
        used = used_by([one for one in placed if not one.likely and (one in short or not _is_text(one))], scene)
        used.update(at for one in mentions if one.is_negated or one.is_former for at in one.span)
        used.update(at for _, span in scene.utterance.spelled.find(signs.EDITING) for at in span)
        self._loose = {at for at in self._utterance.all if at not in used and scene.is_news(at)}
        guessed = {at for one in placed if one.mention and not one.target.asked for at in one.span}
        spare = self._loose - guessed
        self._spare = [one for one in mentions if one.candidate.firm and spare.intersection(one.candidate.span)]
        self._is_opening = not (scene.asked or scene.is_reviewing)
        ends_by_asking = bool(self._loose) and scene.utterance.words[-1] == "?"
        has_room = (len(self._loose) > 1 and not self._only_leads_in()) or ends_by_asking or scene.questions
        self._aside = scene.is_aside if has_room and not self._is_opening and len(placed) < _MANY else 0

    def _only_leads_in(self) -> bool:
        """The classifier knows English alone, so it takes the few other words before an answer for a remark."""
        scene, clause = self._scene, self._utterance.clause_at(max(self._loose))
        if not self._utterance.is_glossed or len(self._placed) != 1 or len(self._loose) > _MANY:
            return False
        (answer,) = self._placed
        is_last = answer.span.start > max(self._loose) and answer.span.end == clause.end and min(self._loose) in clause
        is_firm = answer.mention is not None and answer.mention.candidate.firm
        return answer.target.asked and is_firm and is_last and not scene.says(signs.PAUSING)

    def is_left(self, placement: Placement) -> bool:
        clause = self._utterance.clause_at(placement.span.start)
        if len(self._utterance.clauses) > 1 and commands.meanings(self._utterance, clause) == frozenset({"hold"}):
            return True  # "one sec, let me count"
        doubts = (span for _, span in self._utterance.spelled.find(yes_and_no.UNSURE))
        if any(span.holds(placement.span) and len(span) > len(placement.span) for span in doubts):
            return True  # "not at all sure"
        if self._utterance.is_glossed and would_replace_an_answer(placement) and not self._scene.is_correcting:
            return True
        if _is_text(placement):
            return self._is_left_text(placement)
        return not self._is_plain_answer(placement) and self._is_in_an_aside(placement)

    def is_sure(self, placement: Placement) -> bool:
        scene, target = self._scene, placement.target
        if _is_text(placement) and self._is_said_again(placement):
            return True
        if placement.likely or self._is_for_an_unseen_question(placement):
            return False
        if self._may_be_a_code(placement) or self._is_a_word_for_a_code(placement) or self._is_a_stray_word(placement):
            return False
        if spoken_glossary() and may_be_other_words(placement, self._utterance, self._loose):
            return False
        if _is_text(placement):
            return self._is_sure_text(placement)
        if placement.span.start in scene.questions and scene.asked:
            return False
        if self._is_qualified(placement):
            return False
        if not self._loose:
            return True
        if (target.takes_several and not self._is_all_of_it(placement)) or self._has_a_rival(placement):
            return False
        if self._is_plain_answer(placement):
            return True
        if self._aside > _MAY_BE_AN_ASIDE or self._is_supposed(placement):
            return False
        if target.asked:
            return self._answers(placement)
        is_meant = self._is_opening or placement.named or self._is_volunteered(placement)
        return is_meant and not self._is_a_loose_remark(placement)

    def _is_in_an_aside(self, placement: Placement) -> bool:
        if placement.likely:
            return self._aside > _MAY_BE_AN_ASIDE
        return self._aside > _IS_AN_ASIDE and len(self._loose) >= _MANY - bool(self._scene.questions)

    def _is_qualified(self, placement: Placement) -> bool:
        """By words right beside it, however small, that went into no other value."""
        utterance, span, field = self._utterance, placement.span, placement.target.field
        said, after = utterance.said(span), utterance.said(Span(span.end, span.end + 6))
        if placement.value is False and said == yes_and_no.SIDES[False]:
            return self._denies_something_else(placement) or bool(yes_and_no.NO_MORE_THAN.match(after))
        if field.type == "email" and utterance.is_glossed and "@" not in utterance.quote(span):
            return span.start - 1 in self._loose  # "vini leal arroba …" may be vinileal@
        if field.type == "date":
            is_of_an_item = item_of(placement.target.path) or placement.target.new_in
            return bool(is_of_an_item and prose.POINTS_ELSEWHERE.search(said))
        if field.type == "choices" and utterance.is_glossed and self._follows_an_all(placement):
            return True
        if field.type == "integer":
            return bool(signs.ONLY_SOME.search(after) and self._spare)
        is_last = all(one.span.end <= span.end for one in self._placed) and field.type != "choices"
        if is_last and signs.QUALIFIED_AFTER.search(after):
            return True
        lead = utterance.said(Span(utterance.clause_at(span.start).start, span.end))
        is_a_filler = said in signs.OPENS_A_REMARK and span.end in self._scene.questions
        is_turned = "never" in points_of(field) and signs.DOING_WELL.search(lead)
        return bool(points_of(field)) and bool(is_a_filler or is_turned or signs.MAY_ASK.search(lead))

    def _follows_an_all(self, placement: Placement) -> bool:
        """A choice that is named after "all" is likelier the exception, in words that the glossary lacks."""
        start = self._utterance.clause_at(placement.span.start).start
        is_used = any(start in one.span for one in self._placed)
        return self._utterance.words[start] == short_answers.ALL_OF and not is_used

    def _denies_something_else(self, placement: Placement) -> bool:
        """The "no" of "no plans, just thoughts" belongs to its noun, and is no answer to the question."""
        at, clause = placement.span.end, self._utterance.clause_at(placement.span.start)
        word = self._utterance.word(at)
        if at not in clause or word in FUNCTION_WORDS or commands.is_chatter(self._utterance, clause):
            return False
        is_used = any(at in one.span for one in self._placed) or self._scene.stems[at] in placement.target.profile.cues
        return "noun" in lexicon.parts_of_speech(word) and not is_used

    def _is_said_again(self, placement: Placement) -> bool:
        offer = self._scene.situation.offer
        return offer is not None and any(one.after and one.after.value == placement.value for one in offer.proposed)

    def _is_a_stray_word(self, placement: Placement) -> bool:
        """Beside the answer that was asked for, a word that could be anything replaces no other answer."""
        mention, target = placement.mention, placement.target
        if mention is None or mention.naming or target.asked or target.value is None:
            return False
        is_weak = isinstance(mention.candidate, Phrase) and not (mention.candidate.firm or mention.candidate.stated)
        return is_weak and any(one.target.asked for one in self._placed)

    def _is_a_word_for_a_code(self, placement: Placement) -> bool:
        has_a_digit = any(map(str.isdigit, str(placement.value)))
        return placement.target.profile.is_code and not has_a_digit and len(self._utterance.words) > _MANY

    def _before(self, placement: Placement) -> list[int]:
        """The unexplained words of its clause that lead up to it."""
        start = (placement.mention or placement).span.start
        return [at for at in range(self._utterance.clause_at(start).start, start) if at in self._loose]

    def _is_plain_answer(self, placement: Placement) -> bool:
        """It opens the reply to its question, or is given by name, and whatever else is said is in another clause."""
        mention, target = placement.mention, placement.target
        start = (mention or placement).span.start
        clause = self._utterance.clause_at(start)
        is_alone = self._loose.isdisjoint(clause) and self._scene.questions.isdisjoint(clause)
        opens = (start == 0 and target.field.type == "boolean") or (clause.start == 0 and is_alone)
        is_named = is_alone and mention is not None and mention.naming is not None and not mention.owner
        return not placement.likely and ((target.asked and opens) or is_named)

    def _is_for_an_unseen_question(self, placement: Placement) -> bool:
        offer, path = self._scene.situation.offer, placement.target.path
        seen = offer is None or path in offer.paths or any(change.path == path for change in offer.proposed)
        is_words = placement.mention is None or isinstance(placement.mention.candidate, Phrase)
        return not seen and placement.target.asked and not placement.named and is_words

    def _may_be_a_code(self, placement: Placement) -> bool:
        """A number may be a choice's place in the list, or the score that another choice has."""
        said, labels = self._utterance.said(placement.span), placement.target.field.choice_labels
        return said in labels and said != placement.value and said != labels.get(str(placement.value), said).split()[0]

    def _is_supposed(self, placement: Placement) -> bool:
        start, mention, target = placement.span.start, placement.mention, placement.target
        if mention and mention.owner and target is self._scene.writer and not target.asked:
            return not self._scene.says(FOR_ANOTHER)  # "his name is Clover"
        lead = self._utterance.said(Span(self._utterance.clause_at(start).start, start))
        is_own = placement.named or (mention is not None and isinstance(mention.candidate, Written | Phrase))
        return not is_own and bool(self._before(placement) and signs.SUPPOSING.search(lead))

    def _answers(self, placement: Placement) -> bool:
        """For the asked field. The more that is said before it, the plainer it must be that this is an answer."""
        comes_early = sum(at < placement.span.start for at in self._loose) < 2
        return comes_early or self._aside <= _SURELY_NO_ASIDE or not self._before(placement)

    def _is_volunteered(self, placement: Placement) -> bool:
        """For a field that is neither asked for nor named."""
        scene, candidate = self._scene, placement.mention and placement.mention.candidate
        if candidate is None or isinstance(candidate, Written) or scene.story or len(self._placed) >= _MANY:
            return True
        if isinstance(candidate, Quantity) and not (candidate.unit or candidate.currencies):
            return not self._before(placement) or bool(placement.target.field.unit)
        is_beside_the_answer = any(one.target.asked and not one.likely for one in self._placed)
        may_mend = scene.is_correction or scene.corrects > _LIKELY_A_CORRECTION or placement.target.takes_several
        return may_mend or len(self._before(placement)) < (_MANY if is_beside_the_answer else 2)

    def _is_a_loose_remark(self, placement: Placement) -> bool:
        """A yes that is read off words about a field's topic, in a clause that says more."""
        if placement.value is not True or self._is_opening or self._scene.story:
            return False
        clause = self._utterance.clause_at(placement.span.start)
        says_yes = any(self._utterance.words[at] in signs.A_PLAIN_YES for at in clause)
        return not says_yes and len(self._loose.intersection(clause)) > self._scene.is_correcting

    def _has_a_rival(self, placement: Placement) -> bool:
        """Beside a number or a time that went nowhere, the answer may have to be worked out from both."""
        mention, target = placement.mention, placement.target
        if mention is None or mention.naming or target.new_in or not target.asked:
            return False
        can_be_worked_out = isinstance(mention.candidate, Quantity | Clock | Day | Moment | Written)
        others = (one for one in self._spare if not self._is_its_rate(one, placement))
        return can_be_worked_out and any(self._bears_on(other, mention) for other in others)

    def _is_its_rate(self, other: Mention, placement: Placement) -> bool:
        """The "a week" of "twice a week", where the question has it too."""
        first, last = self._utterance.words[other.span.start], self._scene.stems[other.span.end - 1]
        return first in ARTICLES and last in placement.target.profile.cues

    def _bears_on(self, other: Mention, mention: Mention) -> bool:
        """It is of a sort that could change the value, and in the same sentence, but not in a reason for it."""
        utterance, (first, last) = self._utterance, sorted((other.span, mention.span))
        is_an_amount = isinstance(other.candidate, Quantity) and not isinstance(mention.candidate, Day | Written)
        is_alike = is_an_amount or sort_of(other.candidate) == sort_of(mention.candidate)
        is_beside = utterance.sentence_at(first.start).holds(last) and not first.overlaps(last)
        between = utterance.said(Span(first.end, last.start))
        return is_alike and is_beside and not (between.startswith(", ") or signs.GIVES_A_REASON.search(between))

    def _is_all_of_it(self, placement: Placement) -> bool:
        """Of a list or of several choices, a part is a wrong answer."""
        target, utterance = placement.target, self._utterance
        own = [one for one in self._placed if (one.target.new_in or one.target) == (target.new_in or target)]
        if target.new_in and not self._fills_its_items(own, target.new_in):
            return False
        start, end = min(one.span.start for one in own), max(one.span.end for one in own)
        links = signs.LIST_LINKS - {","}
        more = range(end + 1, min(end + 4, utterance.clause_at(end + 1).end)) if utterance.word(end) in links else ()
        earlier = range(max(0, start - 5), start) if links & {*utterance.words[max(0, start - 4) : start]} else ()
        is_picked = placement.mention is not None and isinstance(placement.mention.candidate, Option)
        return not is_picked or self._loose.isdisjoint((*more, *earlier))

    def _fills_its_items(self, own: list[Placement], list_path: str) -> bool:
        """Each field that an item needs is given as often as the others. A date may be given once for all."""
        fields = (one for one in self._scene.targets if one.new_in == list_path)
        needed = (one for one in fields if one.field.required and one.field.type != "date")
        counts = {sum(one.target is target for one in own) for target in needed}
        return len(counts) <= 1 and 0 not in counts

    def _is_left_text(self, placement: Placement) -> bool:
        scene, target = self._scene, placement.target
        if plausible_answers.takes_anything(target):
            return False
        if plausible_answers.asks_for_a_sentence(target):
            return self._aside > _MAY_BE_AN_ASIDE and scene.says(signs.PAUSING)
        is_short = plausible_answers.is_short_answer(placement.span, scene)
        if scene.questions or self._utterance.words[-1] == "?":
            return not is_short or any(at < placement.span.start for at in scene.questions)
        return not is_short and self._is_in_an_aside(placement)

    def _is_sure_text(self, placement: Placement) -> bool:
        """A sentence goes unasked only into a field that asks for one."""
        scene, target = self._scene, placement.target
        if target.profile.kind == "person" and plausible_answers.is_all_plain_words(placement.span, scene):
            return False
        if not plausible_answers.asks_for_a_sentence(target):
            return plausible_answers.is_short_answer(placement.span, scene)
        replaces = any(one.target.value is not None and not one.target.asked for one in self._placed)
        enough = _MAY_BE_A_CORRECTION if replaces or scene.is_correction else _IS_A_CORRECTION
        corrects = scene.intent["correction"] > enough and len(placement.span) > _MANY
        is_all_story = self._utterance.is_glossed and len(self._placed) == 1 and not scene.namings
        corrects = corrects and not (is_all_story and len(placement.span) > 2 * _MANY)
        return not (corrects and target.asked and scene.sheet.values)


def _is_text(placement: Placement) -> bool:
    """Words that are taken as they stand, for want of any other reading."""
    return placement.mention is None and bool(placement.target.profile.kind) and not placement.named
