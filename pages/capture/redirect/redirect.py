"""Going on from the receipt to the page that the form names."""

from pathlib import Path

from formtalk.forms.redirect import site_of
from formtalk.service.capture.drafting import DraftView
from pages.widgets import markup
from pages.widgets.component import Component

_SECONDS = 10
_component = Component("formtalk_redirect", Path(__file__).with_suffix(".js"))


def draw(view: DraftView, by_itself: bool) -> None:
    html = markup.render("redirect/bar", address=view.redirect, site=site_of(view.redirect))
    data = {"html": html, "draft": view.stored.id, "seconds": _SECONDS if by_itself else 0}
    _component.mount(key="ft-redirect", data=data)
