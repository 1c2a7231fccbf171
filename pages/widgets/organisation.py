"""The organisation's name and logo above every page, and its colour throughout."""

from base64 import b64encode
from contextlib import suppress

import streamlit as st

from formtalk.errors import FormtalkError
from formtalk.exchange.branding import brand_of
from pages.widgets import markup, visit


def draw() -> None:
    with suppress(FormtalkError):  # the page reports a site that cannot start
        settings = visit.site().settings
        brand = brand_of(settings)
        if settings.accent:
            shades = (f"--ft-{name.replace('_', '-')}: {colour}" for name, colour in vars(brand.accent).items())
            st.html(f"<style>:root {{ {'; '.join(shades)} }}</style>")
        if brand.name:
            st.set_page_config(page_title=brand.name)
        if brand.name or brand.logo:
            markup.show("widgets/organisation", name=brand.name, logo=b64encode(brand.logo).decode())
