"""Jinja with escaping on. A template is named by its room: `capture/templates/chat.html` is "capture/chat.html"."""

from pathlib import Path

from jinja2 import Environment, FileSystemLoader, PrefixLoader, StrictUndefined

from formtalk.languages.catalogue import _, ngettext, pgettext
from formtalk.store.desk.records import STATUS_WORDS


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
    templates.globals |= {"_": _, "ngettext": ngettext, "pgettext": pgettext, "map_link": lambda position: ""}
    return templates
