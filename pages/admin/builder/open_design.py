"""What the editor's parts share: the design on show, undo, and widgets that store each change as it is made."""

from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any
from uuid import uuid4

import streamlit as st

from formtalk.errors import FormtalkError
from formtalk.forms.definition import Field, Form
from formtalk.forms.versions.reshaping import Edit, SetKeys, Trail, part_at
from formtalk.service.building.designing import Designing, DesignView
from formtalk.service.building.previewing import Preview
from formtalk.store.building.designs import Design
from formtalk.text import sentence
from pages.widgets import markup, page, visit

LINE = partial(st.text_input, autocomplete="off")
_AREA = partial(st.text_area, height=90)
_UNDO_STEPS = 30


@dataclass
class Bench:
    """Lasts for one visit to one design."""

    design_id: str
    undo: deque[Design] = field(default_factory=lambda: deque(maxlen=_UNDO_STEPS))
    drawn: dict[str, tuple[str, object]] = field(default_factory=dict)
    """For each widget, its key and the design's value when it was last drawn."""
    refusal: tuple[str, str] = ("", "")
    """The widget whose change was refused, and why."""
    preview: Preview | None = None
    renamed: dict[Trail, Trail] = field(default_factory=dict)
    """Since the page was last drawn. A widget that was used meanwhile still has the old trail."""

    def now(self, trail: Trail) -> Trail:
        return self.renamed.get(trail, trail)

    def follow(self, old: Trail, new: Trail) -> None:
        """Stay on a field that has a new name, with the same widgets, so that nothing being entered is lost."""
        self.renamed[old] = new
        self.drawn |= {key.replace(str(old), str(new), 1): one for key, one in self.drawn.items() if str(old) in key}
        select(new)

    def do(self, edit: Edit) -> None:
        if (trail := getattr(edit, "trail", None)) in self.renamed:
            edit = replace(edit, trail=self.now(trail))  # type: ignore[type-var]
        self.undo.append(visit.use(Designing).edit(self.design_id, edit))

    def button(self, label: str, edit: Edit, **options: Any) -> None:
        st.button(label, on_click=page.reporting()(self.do), args=(edit,), **options)

    def bound(
        self,
        draw: Callable[..., object],
        label: str,
        key: str,
        value: object,
        store: Callable[[Any], None],
        **more: Any,
    ) -> None:
        """A widget that follows the design's `value`, and hands what is entered to `store`."""
        name, (key, was) = key, self.drawn.get(key, (uuid4().hex, None))
        if key not in st.session_state or value not in (was, st.session_state[key]):
            key = uuid4().hex  # a fresh widget: the value was changed elsewhere, as by undo
        self.drawn[name] = (key, value)
        if draw in (st.segmented_control, st.multiselect):
            more["default"] = value
        else:
            more |= {"index": more["options"].index(value)} if "options" in more else {"value": value}
        draw(label, key=key, on_change=self._changed, args=(key, store), **more)
        if self.refusal[0] == key:
            markup.notice(self.refusal[1], "bad")

    def _changed(self, key: str, store: Callable[[Any], None]) -> None:
        try:
            store(st.session_state[key])
            self.refusal = ("", "")
        except FormtalkError as error:
            self.refusal = (key, str(error))


def bench_for(view: DesignView) -> Bench:
    found: Bench | None = st.session_state.get("bench")
    if found is None or found.design_id != view.design.id:
        found = st.session_state["bench"] = Bench(view.design.id)
    return found


@dataclass
class Keys:
    """Widgets for the keys of one field, or of the form, each with its faults under it."""

    view: DesignView
    trail: Trail
    shown: set[str] = field(default_factory=set)

    @property
    def bench(self) -> Bench:
        return bench_for(self.view)

    @property
    def part(self) -> Form | Field:
        return part_at(self.view.form, self.trail) or self.view.form

    def text(self, key: str, label: str, *, long: bool = False, **more: Any) -> None:
        value = getattr(self.part, key)
        text = "" if value is None else str(value)
        draw = _AREA if long or "\n" in text else LINE
        self.widget(draw, key, label, text, lambda typed: SetKeys(self.trail, {key: typed.strip()}), **more)

    def tick(self, key: str, label: str, **more: Any) -> None:
        self.widget(st.checkbox, key, label, bool(getattr(self.part, key)), self._setting(key), **more)

    def pick(self, key: str, label: str, options: dict[Any, str]) -> None:
        more = {"options": list(options), "format_func": options.__getitem__}
        self.widget(st.selectbox, key, label, getattr(self.part, key) or "", self._setting(key), **more)

    def widget(
        self, draw: Callable[..., object], key: str, label: str, value: object, edit: Callable[[Any], Edit], **more: Any
    ) -> None:
        bench = self.bench
        bench.bound(draw, label, f"{self.trail} {key}", value, lambda given: bench.do(edit(given)), **more)
        self.faults(key)

    def faults(self, key: str) -> None:
        self.shown.add(key)
        for finding in self.view.findings:
            if (finding.trail, finding.key) == (self.trail, key):
                markup.notice(sentence(f"{key}: {finding.text}"), "bad" if finding.blocks else "warn")

    def other_faults(self) -> None:
        """Those of keys that have no widget."""
        for key in {finding.key for finding in self.view.findings if finding.trail == self.trail} - self.shown:
            self.faults(key)

    def has_fault(self, *keys: str) -> bool:
        return any(finding.trail == self.trail and finding.key in keys for finding in self.view.findings)

    def _setting(self, key: str) -> Callable[[Any], Edit]:
        return lambda given: SetKeys(self.trail, {key: given})


def select(trail: Trail) -> None:
    st.query_params.update(tab="questions" if trail else "settings", field=".".join(trail))
