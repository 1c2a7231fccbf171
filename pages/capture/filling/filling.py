"""Rows on the screen: a card, or a draft opened out. The browser holds each use of them until it is acknowledged."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import partial
from itertools import groupby
from pathlib import Path

import streamlit as st
from pydantic import TypeAdapter

from formtalk import limits
from formtalk.dialogue.actions import Action, Fill
from formtalk.dialogue.asking import questions, signposts
from formtalk.dialogue.together.cards import Card
from formtalk.dialogue.turn import Turn
from formtalk.drafts.draft import Draft
from formtalk.drafts.sheet import Sheet
from formtalk.errors import FormtalkError, StoreUnavailable, TooFast
from formtalk.languages.catalogue import _
from formtalk.service.capture.attachments import EXTENSIONS
from pages.capture.filling.rows import Sent, Trouble, holding, row_of, why_refused
from pages.widgets import markup, page
from pages.widgets.component import Component

_component = Component("formtalk_filling", Path(__file__).with_suffix(".js"))
_SENT = TypeAdapter(list[Sent])
_REMEMBERED = 300


@dataclass
class Filling(ABC):
    """What a tab knows of one draft's rows. A subclass says where that draft is kept."""

    draft_id: str
    opened_out: bool = False
    received: list[str] = field(default_factory=list)
    troubles: dict[str, Trouble] = field(default_factory=dict)

    @abstractmethod
    def sheet(self) -> Sheet:
        """As it is now."""

    @abstractmethod
    def act(self, action: Action) -> Turn: ...

    @abstractmethod
    def use_device(self, sent: Sent) -> None:
        """Attach a file, or open the dialog of a pad or a camera."""

    def draw_card(self, draft: Draft, sheet: Sheet, card: Card | None) -> None:
        """With no card too, since taps on the last one may still be on their way."""
        goes_on = card and any(slot.path not in card.paths for slot in questions.still_to_ask(draft, sheet))
        self._draw("filling/card" if card else "", "ft-together", draft, sheet, card=card, goes_on=goes_on)

    def draw_form(self, draft: Draft, sheet: Sheet, **shown: object) -> None:
        shown["notes"] = partial(signposts.notes_before, sheet)
        shown["trouble_of"] = partial(why_refused, troubles=self.troubles)
        self._draw("filling/form", "ft-opened-out", draft, sheet, **shown)

    def _draw(self, template: str, key: str, draft: Draft, sheet: Sheet, **shown: object) -> None:
        shown |= {"sheet": sheet, "asked": draft.question.paths if draft.question else (), "key": key}
        shown |= {"row_of": partial(row_of, sheet=sheet, troubles=self.troubles), "accepted": ",".join(EXTENSIONS)}
        megabytes = limits.ATTACHMENT_BYTES // 1_000_000
        data = {
            "html": markup.render(template, **shown) if template else "",
            "key": key,
            "draft": self.draft_id,
            "received": self.received,
            "mostBytes": limits.ATTACHMENT_BYTES,
            "tooLarge": _("An attachment can be at most {megabytes} MB.", megabytes=megabytes),
        }
        _component.mount(key=key, data=data, on_sent_change=partial(self._reported, key))

    def _reported(self, key: str) -> None:
        with page.reporting():
            self.receive(_SENT.validate_python(st.session_state[key].get("sent") or []))

    def receive(self, sent: Sequence[Sent]) -> None:
        """What could not be stored just now is not acknowledged, so the browser sends it again."""
        new = (one for one in sent if one.draft == self.draft_id and one.id not in self.received)
        for are_steps, neighbours in groupby(new, lambda one: one.step is not None):
            for batch in [list(neighbours)] if are_steps else [[one] for one in neighbours]:
                try:
                    self._take(batch)
                except (TooFast, StoreUnavailable):
                    return
                self.received = [*self.received, *(one.id for one in batch)][-max(_REMEMBERED, len(sent)) :]

    def _take(self, batch: Sequence[Sent]) -> None:
        for one in batch:
            self.troubles.pop(one.path, None)
        mistyped = self.mistyped()
        batch = [one for one in batch if one.does not in ("on", "done") or mistyped.isdisjoint(one.many)]
        try:
            refused = self._refusals(batch) if batch else {}
        except (TooFast, StoreUnavailable):
            raise
        except FormtalkError as error:
            refused = {one.path or next(iter(one.many), ""): str(error) for one in batch}
        typed = {one.path: one.text for one in batch if one.does == "write"}
        slots = self.sheet().slots if refused else {}
        self.troubles |= {
            path: Trouble(why, holding(slots.get(path)), typed.get(path)) for path, why in refused.items()
        }

    def mistyped(self) -> set[str]:
        """The rows whose words are on the screen and not in the draft. Nobody goes on past one."""
        typed = {path: trouble for path, trouble in self.troubles.items() if trouble.typed is not None}
        slots = self.sheet().slots if typed else {}
        return {path for path, trouble in typed.items() if trouble.held == holding(slots.get(path))}

    def _refusals(self, batch: Sequence[Sent]) -> dict[str, str]:
        """Does what was sent. Gives, by path, why a row was refused."""
        if steps := [step for one in batch if (step := one.step)]:
            return {one.path: one.for_person for one in self.act(Fill(steps)).refusals if one.path and one.for_person}
        if batch[0].does in ("attach", "open"):
            self.use_device(batch[0])
            return {}
        if batch[0].does == "done":
            if missing := self.sheet().missing:
                return {slot.path: _("This one is required.") for slot in missing}
            self.act("done")
        self.opened_out = False
        return {}
