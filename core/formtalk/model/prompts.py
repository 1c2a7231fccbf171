"""The prompts, which are Jinja files in `templates/`."""

import json
from functools import cache
from typing import TYPE_CHECKING

from formtalk.languages.catalogue import spoken
from formtalk.languages.writing import is_english
from formtalk.model.provider import Part
from formtalk.text import storable

if TYPE_CHECKING:
    from jinja2 import Environment


def render(name: str, **facts: object) -> str:
    """`spoken` is the English name of the conversation's language, unless that is English."""
    language = "" if is_english() else spoken().locale.english_name
    return storable(_environment().get_template(f"{name}.jinja").render(facts, spoken=language).strip())


def request(job: str, **facts: object) -> tuple[Part, Part]:
    """A job's system message, which is the same on every turn so that servers can cache it, and this turn's facts."""
    return Part("system", render(f"{job}_system", **facts)), Part("user", render(f"{job}_user", **facts))


@cache
def _environment() -> "Environment":
    from jinja2 import Environment, PackageLoader, StrictUndefined

    environment = Environment(
        loader=PackageLoader("formtalk.model"), undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True
    )
    # As one line of JSON, nothing that a person writes can pass for another part of the prompt.
    environment.filters["json"] = lambda value: json.dumps(value, ensure_ascii=False)
    return environment
