"""Tells a question from a statement, and from a request that only looks like a question."""

from formtalk.languages.en import names
from formtalk.languages.en.remarks import questions
from formtalk.languages.glossary import spoken_glossary
from formtalk.reading.message.utterance import Span, Utterance


def questions_in(utterance: Utterance) -> list[Span]:
    """From each clause that asks for information to the end of its sentence."""
    found: list[Span] = []
    for clause in utterance.clauses:
        sentence = utterance.sentence_at(clause.start)
        rest = Span(clause.start, sentence.end)
        if not (found and found[-1].holds(clause)) and _asks(utterance, rest, clause.start == sentence.start):
            found.append(rest)
    return found


def _asks(utterance: Utterance, span: Span, is_first: bool) -> bool:
    said = utterance.said(Span(span.start, min(span.end, span.start + 14)))
    marked = utterance.word(span.end) == "?"
    if questions.SUPPOSES.match(said):
        return True
    if questions.REQUEST.match(said) or questions.TELLS.match(said):
        return False
    if marked and spoken_glossary() and len(span) > 2:  # other languages need not put the verb first
        return len(utterance.clause_at(span.start)) > 2 or bool(questions.OPENS_A_QUESTION.match(said))
    if marked:
        named = len(span) <= 3 and utterance.words[span.start] in names.WITHOUT_A_CAPITAL
        return bool(questions.ASKS.match(said) or (questions.OPENS_A_QUESTION.match(said) and not named))
    return bool(questions.ASKS.match(said)) and (is_first or not questions.GOES_ON.match(said))
