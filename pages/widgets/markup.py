"""Text on the page. Most of Streamlit reads Markdown, so whatever a person, a form or a model wrote goes through here.

Templates are Jinja with escaping on, named by their room: `capture/templates/chat.html` is "capture/chat".
"""

import re
from collections.abc import Callable, Mapping
from pathlib import Path

import streamlit as st
from jinja2 import Environment, FileSystemLoader, PrefixLoader, StrictUndefined

from formtalk.languages.catalogue import _, ngettext, pgettext
from formtalk.store.desk.records import STATUS_WORDS
from pages.widgets import visit
from pages.widgets.component import Component
from pages.widgets.streamlit_internals import with_markup
from pages.widgets.visit import Tone

Click = Mapping[str, str]
"""The `data-…` attributes of the button that was clicked. They come from the browser, so nothing trusts them."""

_PAIRING = re.compile(r"[\\*`$~]|(?<![^\W_])_|_(?![^\W_])")  # an underscore within a word means nothing
_DIRECTIVE = re.compile(r":(?=\S*[\[{])")  # :red[…], which a joiner does not stop
_OPENING = re.compile(
    r"^(?=[#>+*-]|\d+[.)])"  # a heading, a quotation or a list
    r"|[:@<=>~&-](?=\S)|www|\](?=[(\[:])",  # a link, a tag, an entity, an emoji code or an arrow
    re.IGNORECASE,
)
_PAGES = Path(__file__).parents[1]
_templates = Environment(
    loader=PrefixLoader({folder.parent.name: FileSystemLoader(folder) for folder in _PAGES.glob("**/templates")}),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
_templates.filters |= {"when": visit.when, "status_words": lambda status: _(STATUS_WORDS[status])}
_templates.globals |= {"_": _, "ngettext": ngettext, "pgettext": pgettext}
_templates.globals["map_link"] = visit.map_link
_component = Component("formtalk_markup", Path(__file__).with_suffix(".js"))
_STYLE = "".join(map(with_markup, sorted(_PAGES.glob("**/*.css"), reverse=True)))


def render(template: str, **values: object) -> str:
    return _templates.get_template(f"{template}.html").render(values)


def show(template: str, **values: object) -> None:
    st.html(render(template, **values))


def clickable(template: str, key: str, on_click: Callable[[Click], None] | None = None, **values: object) -> None:
    """As `show`, with working `<button data-action=…>`s. The action "print" needs no handler."""

    def clicked() -> None:
        click = st.session_state[key].get("action")
        if on_click and isinstance(click, dict):
            on_click({name: str(value) for name, value in click.items()})

    _component.mount(key=key, data={"html": render(template, **values)}, on_action_change=clicked)


def touch_up(selector: str, template: str, **values: object) -> None:
    """Fill an element of a `clickable` that is already in the browser, until that is next drawn differently."""
    _component.mount(data={"html": render(template, **values), "into": selector})


def notice(text: str, tone: Tone = "info") -> None:
    """In place of `st.info`, `st.success`, `st.warning` and `st.error`."""
    show("widgets/notice", text=text, tone=tone)


def heading(title: str, note: str = "") -> None:
    show("widgets/heading", title=title, note=note)


def literal(label: str) -> str:
    """For a widget's label, which has to be Markdown, and is also the widget's accessible name just as it is written.

    A screen reader speaks a backslash, so only marks that could pair up get one. The invisible joiner does the rest.
    """
    text = " ".join(label.split())
    marks = _PAIRING.findall(text)
    escaped = _PAIRING.sub(lambda mark: "\\" * (mark[0] == "\\" or marks.count(mark[0]) > 1) + mark[0], text)
    return _OPENING.sub("\\g<0>\u2060", _DIRECTIVE.sub(r"\\:", escaped))


def style() -> None:
    st.html(f"<style>{_STYLE}</style>")
