"""A field's label inside a sentence. Imported forms have whole questions for labels, which have to be quoted."""

from formtalk.languages.catalogue import _
from formtalk.languages.en.labels import INSTRUCTION, NEEDS_NO_ARTICLE, OPENS_A_SENTENCE
from formtalk.languages.writing import instructs, is_english
from formtalk.text import mid_sentence, quoted

_LONGEST_NOUN = 6


def is_a_noun(label: str) -> bool:
    is_a_sentence = label.endswith("?") or OPENS_A_SENTENCE.match(label.lower()) or is_an_instruction(label)
    return not is_a_sentence and len(label.split()) <= _LONGEST_NOUN


def is_an_instruction(label: str) -> bool:
    return bool(INSTRUCTION.match(label.lower())) or instructs(label)


def field_in_words(label: str) -> str:
    if not is_english():
        return quoted(label.rstrip(": ") or label)
    noun = mid_sentence(label.rstrip(":") or label)
    if not is_a_noun(label):
        return quoted(label)
    return noun if NEEDS_NO_ARTICLE.match(noun) else f"the {noun}"


def answer_in_words(label: str) -> str:
    """For a sentence about the value, as against the question."""
    return field_in_words(label) if is_a_noun(label) or not is_english() else f"the answer to {quoted(label)}"


def bare(label: str) -> str:
    """To stand before a colon."""
    return label.rstrip("?: \u00a0\u202f").removeprefix("¿")


def labelled(label: str, value: str) -> str:
    return _("{label}: {value}", label=bare(label), value=value)
