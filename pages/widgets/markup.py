"""Text on the page. Most of Streamlit reads Markdown, so whatever a person, a form or a model wrote goes through here.

Templates are Jinja with escaping on, named by their room: `capture/templates/chat.html` is "capture/chat".
"""

from collections.abc import Callable, Mapping
from pathlib import Path

import streamlit as st

from formtalk.drawing.labels import literal as literal
from formtalk.drawing.templates import templates_in
from pages.widgets import visit
from pages.widgets.component import Component
from pages.widgets.streamlit_internals import with_markup
from pages.widgets.visit import Tone

Click = Mapping[str, str]
"""The `data-…` attributes of the button that was clicked. They come from the browser, so nothing trusts them."""

_PAGES = Path(__file__).parents[1]
_templates = templates_in(_PAGES)
_templates.filters["when"] = visit.when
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


def style() -> None:
    st.html(f"<style>{_STYLE}</style>")
