"""The chat and its draft, as one call."""

import logging
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Literal, TypeVar, cast

import streamlit as st
from pydantic import BaseModel
from streamlit.delta_generator import DeltaGenerator

from formtalk import limits
from formtalk.dialogue.actions import Confirm, Enter
from formtalk.dialogue.tapping.taps import Tap, for_question
from formtalk.drafts.sheet import Sheet
from formtalk.drafts.tools import AddItem, RemoveItem
from formtalk.errors import BadInput, FormtalkError
from formtalk.forms.context import find_zone
from formtalk.forms.definition import lineages
from formtalk.forms.python.class_checks import instance_of
from formtalk.forms.python.class_lookup import using
from formtalk.forms.python.class_to_form import PythonForm, python_form
from formtalk.forms.translations import language_for, required_language
from formtalk.languages.catalogue import _, speaking
from formtalk.library.draft_keeper import Setup, setup_for
from formtalk.model.provider import Provider
from formtalk.service.checked_text import checked_text
from formtalk.streamlit import editor, view
from formtalk.streamlit.held_chat import HeldChat, Step
from formtalk.streamlit.recasting import recast

Model = TypeVar("Model", bound=BaseModel)

_log = logging.getLogger("formtalk")


def chat_form(
    form: type[Model],
    *,
    key: str | None = None,
    language: str | None = None,
    provider: Provider | Literal["settings"] | None = "settings",
    on_submit: Callable[[Model], object] | None = None,
) -> Model | None:
    """Draw a chat that fills in the class. Gives None until the person has confirmed, and then the instance.

    The conversation is kept in `st.session_state[key]`; delete that to start again. `on_submit` runs once.
    """
    if not (isinstance(form, type) and issubclass(form, BaseModel)):
        raise BadInput("chat_form takes a pydantic class.")
    python = python_form(form)
    key, setup = key or f"formtalk_{python.form.id}", _setup(python, language, provider)
    with using(python):
        chat = _held(key, setup)
        with chat.lock:  # an abandoned run may still be waiting for the model
            chat.follow(setup)
            _run(chat, key)
            if chat.result is not None:
                chat.result = recast(chat.result, form)
    result = cast("Model | None", chat.result)
    if result is not None and on_submit and not chat.is_reported:
        chat.is_reported = True
        on_submit(result)
    return result


def _setup(python: PythonForm, language: str | None, provider: Provider | Literal["settings"] | None) -> Setup:
    form, browser = python.form, st.context
    if files := [field.name for *_outer, field in lineages(form) if field.is_file]:
        raise BadInput(f"chat_form has no database to keep a file in, so it can't ask for “{files[0]}”.")
    language = required_language(form, language) or language_for(form, None, browser.locale)
    setup = setup_for(form, python.tools, provider)
    return replace(setup, locale=browser.locale, zone=find_zone(browser.timezone), language=language)


def _held(key: str, setup: Setup) -> HeldChat:
    chat = st.session_state.get(key)
    if not (chat is None or isinstance(chat, HeldChat)):
        raise BadInput(f"The key “{key}” is in use for something else. Give chat_form another.")
    if chat is None or chat.form_id != setup.form.id:
        chat = st.session_state[key] = HeldChat(setup)
    return chat


def _run(chat: HeldChat, key: str) -> None:
    """It never asks for a rerun, at which the app's widgets further down would lose what they hold."""
    whole = st.container(gap="xsmall")
    above, editing, below, unseen = whole.container(), whole.empty(), whole.container(), whole.empty()
    _take_steps(chat, unseen)
    with editing, speaking(chat.language):
        editor.draw(chat)
    _take_steps(chat, unseen)
    if chat.editing is None:
        editing.empty()
    with speaking(chat.language):
        sheet, box = chat.standing().sheet, f"{chat.serial}_message"
        taps = _taps(chat, sheet)
        with above:
            view.show(chat, sheet, taps, partial(_clicked, chat, key, taps))
        if chat.agreed and chat.draft.is_open:
            below.chat_input(
                _("Type your answer"),
                key=box,
                max_chars=limits.MESSAGE_CHARACTERS,
                submit_mode="disable",
                on_submit=partial(_sent, chat, box, chat.draft.revision),
            )


def _take_steps(chat: HeldChat, unseen: DeltaGenerator) -> None:
    """Streamlit can end a run only at one of its own calls, and there is none between taking a step and keeping it."""
    while chat.waiting:
        with speaking(chat.language):
            if message := chat.waiting[0].message:
                with unseen:
                    view.show_sent(chat, message)
            before, chat.trouble = chat.standing().last, ""
            try:
                chat.waiting.popleft().take()
                last, sheet = chat.standing().last, chat.standing().sheet
                if last is not before and last.usage.failure:
                    _log.warning("Part of a turn was done without the model. %s", last.usage.failure)
                if last.draft.stage == "saved" and chat.result is None:
                    chat.result = instance_of(sheet.form, sheet.values, sheet.context)
            except FormtalkError as error:
                chat.trouble = str(error)
    unseen.empty()


def _taps(chat: HeldChat, sheet: Sheet) -> list[Tap]:
    draft = chat.draft
    taps = for_question(draft.question, sheet)
    # Saving would drop an open offer, which the person may well take for a change that they have made.
    if draft.stage == "reviewing" and not (draft.question and draft.question.kind == "offer"):
        taps.append(Tap(_("Save"), Confirm(draft.revision)))
    if sheet.form.example and len(chat.lines) == 1:
        taps.append(Tap(_("Try an example: “{example}”", example=sheet.form.example), "example", sheet.form.example))
    return taps


def _sent(chat: HeldChat, box: str, seen_revision: int) -> None:
    _say(chat, st.session_state[box] or "", seen_revision)


def _say(chat: HeldChat, text: str, seen_revision: int) -> None:
    chat.editing = None
    chat.waiting.append(Step(lambda: chat.say(checked_text(text, "message"), seen_revision, None), text))


def _clicked(chat: HeldChat, key: str, taps: list[Tap], click: view.Click) -> None:
    chat.waiting.append(Step(partial(_do, chat, taps, click)))
    if click.get("action") == "again" and chat.draft.stage == "cancelled":
        st.session_state.pop(key, None)


def _do(chat: HeldChat, taps: list[Tap], click: view.Click) -> None:
    if click.get("at") != chat.at:
        return
    path, chat.editing = click.get("path", ""), None
    tap = {str(place): one for place, one in enumerate(taps)}.get(click.get("tap", ""))
    match click.get("action"), tap:
        case "agree", _:
            chat.agreed = True
        case "edit", _:
            chat.editing = path
        case "add", _:
            chat.act(Enter([AddItem(field=path)]))
        case "remove", _:
            chat.act(Enter([RemoveItem(item=path)]))
        case "undo", _:
            chat.act("undo")
        case "tap", Tap(does=does, label=label, text=text):
            if does == "open":
                chat.editing = text
            elif does == "example":
                _say(chat, text, chat.draft.revision)
            else:
                chat.act(does, label)
