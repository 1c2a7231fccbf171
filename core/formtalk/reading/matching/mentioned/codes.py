"""Finds identifiers: by the patterns of the fields that have one, and by their look for those that have none."""

import re
from collections.abc import Iterator

from formtalk.forms.patterns import matches_pattern
from formtalk.reading.finders.candidates import Quantity, Written
from formtalk.reading.matching.message_on_form import Scene

_LONGEST_CODE = 3  # words
_LOOKS_LIKE_A_CODE = re.compile(
    r"(?<![\w@./-])(?:[A-Z]{1,2}\d[A-Z\d]? (?:\d[A-Z]{2}|[A-Z]{3})|(?i:[a-z]{1,2}\d[a-z\d]? \d[a-z]{2})"
    r"|[A-Za-z]{1,5}-?\d{2,}(?:[/-]?[A-Za-z\d]+)*|[A-Za-z]{2,5}[/-]\d|\d+[A-Z]+\d[A-Z\d]*)(?![\w@])"
)
"""As IT-20481, E2093, BS7 8NP and WR17 HPA do."""


def find_codes(scene: Scene) -> Iterator[Written]:
    yield from _in_a_pattern(scene)
    wanting = [target for target in scene.targets if target.profile.is_code and not target.field.pattern]
    for match in _LOOKS_LIKE_A_CODE.finditer(scene.utterance.plain) if wanting else ():
        span = scene.utterance.covering(*match.span())
        if not any(one.firm and not isinstance(one, Quantity) and one.span.overlaps(span) for one in scene.typed):
            yield from (Written(span, True, "text", match[0], target.profile.key) for target in wanting)


def _in_a_pattern(scene: Scene) -> Iterator[Written]:
    """Text in a field's own pattern, among the words that have a digit or are in capitals."""
    patterned = [target for target in scene.targets if target.field.pattern and target.field.type == "text"]
    chunks = list(re.finditer(r"(?!#)[^\s,;:()\"]*[^\s,;:()\".!?]", scene.utterance.plain)) if patterned else []
    patterns = {target.field.pattern or "" for target in patterned}
    for at, first in enumerate(chunks):
        if not (first[0].isupper() or any(map(str.isdigit, first[0])) or (at == 0 and "-" in first[0])):
            continue
        for pattern in patterns:
            for last in reversed(chunks[at : at + _LONGEST_CODE]):
                text = scene.utterance.message[first.start() : last.end()]
                fitting = next((one for one in (text, text.upper()) if matches_pattern(pattern, one)), "")
                if fitting and any(map(str.isdigit, text)):
                    span, firm = scene.utterance.covering(first.start(), last.end()), not text.isdigit()
                    keys = (target.profile.key for target in patterned if target.field.pattern == pattern)
                    yield from (Written(span, firm, "text", fitting, key) for key in keys)
                    break
