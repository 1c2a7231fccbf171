"""Jinja with escaping on. A template is named by its room: `capture/templates/chat.html` is "capture/chat.html"."""

import re
import unicodedata
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, PrefixLoader, StrictUndefined

from formtalk.dialogue.wording import cut_at_news
from formtalk.languages.catalogue import _, ngettext, pgettext
from formtalk.store.desk.records import STATUS_WORDS

_FIGURES = re.compile(r"((?<!\w)[+-]?[0-9](?:[0-9 ,.:/()-]*[0-9])?(?!\w))")


def templates_in(*roots: Path) -> Environment:
    folders = (folder for root in roots for folder in root.glob("**/templates"))
    templates = Environment(
        loader=PrefixLoader({folder.parent.name: FileSystemLoader(folder) for folder in folders}),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    templates.filters["status_words"] = lambda status: _(STATUS_WORDS[status])
    templates.filters["cut_at_figures"] = _cut_at_figures
    templates.filters["cut_at_news"] = cut_at_news
    templates.globals |= {"_": _, "ngettext": ngettext, "pgettext": pgettext, "map_link": lambda position: ""}
    return templates


def _cut_at_figures(text: str) -> list[str]:
    """Words and figures in turn. A text with nothing right-to-left in it stays in one piece."""
    is_mixed = any(unicodedata.bidirectional(letter) in ("R", "AL") for letter in set(text))
    return _FIGURES.split(text) if is_mixed else [text]
