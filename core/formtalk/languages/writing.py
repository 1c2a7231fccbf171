"""What a catalogue cannot say of how the spoken language writes. A language's folder may have any of it."""

import re
from collections.abc import Sequence
from importlib import import_module
from typing import Any, Literal

from formtalk.languages.catalogue import spoken


def is_english() -> bool:
    """Only then are labels bent into sentences. Other languages would need each label's gender and case."""
    return spoken().locale.language == "en"


def listed(items: Sequence[str], style: Literal["standard", "or"]) -> str:
    from babel.lists import format_list

    joined = format_list(items, style, spoken().folder)
    if len(items) < 2:
        return joined
    rest = joined.removesuffix(items[-1])
    for usual, before, instead in _own("CONJUNCTIONS", ()):
        if rest.endswith(f" {usual} ") and re.match(rf"\W*(?:{before})", items[-1].lower()):
            return f"{rest.removesuffix(f'{usual} ')}{instead} {items[-1]}"
    return joined


def instructs(label: str) -> bool:
    """Whether a label tells the person what to do, and so takes no question mark."""
    pattern = _own("INSTRUCTION", None)
    return bool(pattern and re.match(rf"(?:{pattern})\b", label.lower()))


def _own(name: str, otherwise: object) -> Any:
    return getattr(import_module(f"{__package__}.{spoken().folder}"), name, otherwise)
