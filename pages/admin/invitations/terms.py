"""The widgets that a new list and an old one share: until when, and how often to remind."""

from datetime import date, timedelta

import streamlit as st

from formtalk.service.delivery.links import web_address
from formtalk.service.inviting.inviting import MESSAGE_CHARACTERS, MOST_DAYS, MOST_REMINDERS, Reminders
from formtalk.service.operations.hosting import is_local
from pages.widgets import markup, visit


def people(number: int) -> str:
    return "1 person" if number == 1 else f"{number:,} people"


def today() -> date:
    return visit.site().now().astimezone(visit.actor().zone).date()


def last_day(usual: date) -> date:
    first, last = today(), today() + timedelta(days=MOST_DAYS)
    return st.date_input("The links work until the end of", max(usual, first), first, last, width=260)


def message(usual: str = "") -> str:
    note = "It goes to everyone as you write it. Left empty, the mail has the form's description."
    return st.text_area("Your own words for the mail", usual, max_chars=MESSAGE_CHARACTERS, help=note)


def reminders(days: int = 7, times: int = 2) -> Reminders:
    with st.container(horizontal=True):
        days = st.number_input("Days between reminders", 1, MOST_DAYS, days, width=200)
        return Reminders(days, st.number_input("How many reminders", 1, MOST_REMINDERS, times, width=200))


def can_mail() -> bool:
    """Says so if not."""
    if not (possible := bool(visit.site().settings.smtp_host)):
        markup.notice("To send the links from here, set FORMTALK_SMTP_HOST and FORMTALK_SMTP_FROM.")
    return possible


def warn_of_local_links() -> None:
    if is_local(address := web_address(visit.site())):
        markup.notice(
            f"The links lead to {address}, which works only on the computer that runs Formtalk. "
            "Set FORMTALK_PUBLIC_URL to the address that other people use.",
            "warn",
        )
