"""Doubts about names in another language. With no dictionary, any word may be one, and only its setting tells."""

from formtalk.languages.en import glosses, topics
from formtalk.languages.en.cues import personal_names
from formtalk.languages.glossary import spoken_habits
from formtalk.reading.finders.candidates import Phrase, Written
from formtalk.reading.matching.bidding.assignment import Placement
from formtalk.reading.matching.text import plausible_answers
from formtalk.reading.message.utterance import Span, Utterance


def may_be_other_words(placement: Placement, utterance: Utterance, loose: set[int]) -> bool:
    """`loose` are the tokens that nothing explains."""
    target, mention, span = placement.target, placement.mention, placement.span
    is_a_code = mention is not None and isinstance(mention.candidate, Written)
    if not target.profile.kind or is_a_code or plausible_answers.asks_for_a_sentence(target):
        return False
    clause = utterance.clause_at(span.start)
    lead = utterance.said(Span(clause.start, span.start))
    is_usually_longer = target.profile.is_about(topics.ADDRESS) or personal_names.I_AM.search(lead)
    if is_usually_longer and target.value and " " not in utterance.quote(span):
        return True  # "j'habite au 7ème", "bin Stammspender"
    if target.profile.is_about(topics.ADDRESS) and not (target.asked or any(map(str.isdigit, utterance.said(span)))):
        return True  # "la livraison est repoussée" is no delivery address
    if placement.named or (mention is not None and mention.naming is not None):
        return False
    if would_replace_an_answer(placement):
        return True
    if target.profile.kind != "person":
        return any(utterance.words[at] not in glosses.AFTER_AN_ANSWER for at in loose & {span.start - 1, span.end})
    if personal_names.BEFORE_NO_NAME.search(lead) or (len(span) == 1 and lead == glosses.HELLO):
        return True  # "tengo fiebre", "boa noite galera"
    if _is_weak(placement) and not (
        loose.isdisjoint(clause) and (target.asked or personal_names.INTRODUCES_ONESELF.search(lead))
    ):
        return True
    return span.end in loose or (span.start - 1 in loose and not _stands_out(span, clause, utterance))


def would_replace_an_answer(placement: Placement) -> bool:
    """With a word that could be any, for a field that is neither asked for nor named: "ja, zum Glück"."""
    target, mention = placement.target, placement.mention
    is_aimed = target.asked or placement.named or (mention is not None and mention.naming is not None)
    return _is_weak(placement) and target.value is not None and not is_aimed


def _is_weak(placement: Placement) -> bool:
    candidate = placement.mention and placement.mention.candidate
    may_be_a_noun = spoken_habits().capitalises_nouns and len(placement.span) == 1
    return isinstance(candidate, Phrase) and (may_be_a_noun or not candidate.firm)


def _stands_out(span: Span, clause: Span, utterance: Utterance) -> bool:
    """A full name with capitals, after known words: "lo llevaba Emilio Bravo"."""
    is_led = any(utterance.tokens[at].is_gloss for at in range(clause.start, span.start))
    return is_led and len(span) > 1 and utterance.is_capitalised(span.start) and span.end == clause.end
