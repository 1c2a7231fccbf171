"""What the editor's parts share: the design on show, undo, and widgets that store each change as it is made."""

import csv
from collections import Counter, deque
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any, TypeVar
from uuid import uuid4

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from formtalk.errors import FormtalkError
from formtalk.forms.definition import Field, Form
from formtalk.forms.parts import Choice
from formtalk.forms.versions.reshaping import Edit, RaiseEntry, SetChoiceKeys, SetEntry, SetKeys, Trail, part_at
from formtalk.service.building.designing import Designing, DesignView
from formtalk.service.building.previewing import Preview
from formtalk.store.building.designs import Design
from formtalk.text import shortened
from pages.widgets import markup, page, visit

LINE = partial(st.text_input, autocomplete="off")
_AREA = partial(st.text_area, height=90)
_UNDO_STEPS = 30
_AT_A_TIME = 10
_One = TypeVar("_One")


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
    unfolded: set[tuple[Trail, str]] = field(default_factory=set)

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
        if (owner := getattr(edit, "owner", None)) in self.renamed:
            edit = replace(edit, owner=self.now(owner))  # type: ignore[type-var]
        self.undo.append(visit.use(Designing).edit(self.design_id, edit))

    def do_now(self, edit: Edit) -> None:
        """While the page is being drawn. A refusal is shown on the spot."""
        with page.reporting_here():
            self.do(edit)
            st.rerun()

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

    @property
    def name(self) -> str:
        """What tells its widgets from another part's."""
        return str(self.trail)

    def value(self, key: str) -> Any:
        return getattr(self.part, key)

    def setting(self, key: str, value: object) -> Edit:
        return SetKeys(self.trail, {key: value})

    def text(self, key: str, label: str, *, long: bool = False, **more: Any) -> None:
        value = self.value(key)
        text = "" if value is None else str(value)
        draw = _AREA if long or "\n" in text else LINE
        self.widget(draw, key, label, text, lambda typed: self.setting(key, typed.strip()), **more)

    def words(self, key: str, label: str, **more: Any) -> None:
        """Several, with commas between. One that has a comma itself stands in quotes."""
        text = ", ".join(map(_quoted_if_needed, self.value(key)))
        self.widget(LINE, key, label, text, lambda typed: self.setting(key, _words_in(typed)), **more)

    def tick(self, key: str, label: str, **more: Any) -> None:
        self.widget(st.checkbox, key, label, bool(self.value(key)), partial(self.setting, key), **more)

    def pick(self, key: str, label: str, options: dict[Any, str], **more: Any) -> None:
        """A value that is not among the options is still shown."""
        value = "" if self.value(key) is None else self.value(key)
        options = options if value in options else options | {value: str(value)}
        more |= {"options": list(options), "format_func": options.__getitem__}
        self.widget(st.selectbox, key, label, value, partial(self.setting, key), **more)

    def fold(self, title: str, *keys: str, count: int = 0, unfolded: bool = False) -> DeltaGenerator:
        """Closed, unless one of `keys` has a fault. Mending that does not close it again."""
        if unfolded or self.has_fault(*keys):
            self.bench.unfolded.add((self.trail, title))
        label = f"{title} ({count})" if count else title
        return st.expander(label, (self.trail, title) in self.bench.unfolded, key=f"fold {title}")

    def widget(
        self, draw: Callable[..., object], key: str, label: str, value: object, edit: Callable[[Any], Edit], **more: Any
    ) -> None:
        bench = self.bench
        bench.bound(draw, label, f"{self.name} {key}", value, lambda given: bench.do(edit(given)), **more)
        self.faults(key)

    def faults(self, key: str) -> None:
        self.shown.add(key)
        for finding in self.view.findings:
            if (finding.trail, finding.key) == (self.trail, key):
                markup.notice(finding.in_words, "bad" if finding.blocks else "warn")

    def other_faults(self) -> None:
        """Those of keys that have no widget."""
        for key in {finding.key for finding in self.view.findings if finding.trail == self.trail} - self.shown:
            self.faults(key)

    def has_fault(self, *keys: str) -> bool:
        return any(finding.trail == self.trail and finding.key in keys for finding in self.view.findings)


@dataclass(kw_only=True)
class EntryKeys(Keys):
    """Those of one entry of a list such as `checks`. Its faults are shown with the list."""

    key: str
    index: int

    @property
    def name(self) -> str:
        return f"{self.trail} {self.key} {self.index}"

    def value(self, key: str) -> Any:
        return getattr(getattr(self.part, self.key)[self.index], key)

    def setting(self, key: str, value: object) -> Edit:
        is_optional = type(getattr(self.part, self.key)[self.index]).model_fields[key].default is None
        return SetEntry(self.trail, self.key, self.index, {key: None if value == "" and is_optional else value})

    def faults(self, key: str) -> None:
        pass

    def take_out(self, what: str) -> None:
        """The key holds the entry, so that the second half of a double click does not remove the next one."""
        key = f"{self.name} {getattr(self.part, self.key)[self.index]!r}"
        removal = SetEntry(self.trail, self.key, self.index, None)
        self.bench.button(f"Remove this {what}", removal, key=key, type="tertiary", icon=":material/close:")

    def order(self, what: str) -> None:
        """As `take_out`, in a list where the first entry that holds decides."""
        entries = getattr(self.part, self.key)
        if any(earlier.when is None for earlier in entries[: self.index]):
            markup.notice("One above this always applies. Give that a condition, or move this up.", "warn")
        with st.container(horizontal=True):
            self.take_out(what)
            if self.index:
                key, edit = f"raise {self.name} {entries[self.index]!r}", RaiseEntry(self.key, self.index)
                self.bench.button("Move up", edit, key=key, type="tertiary", icon=":material/arrow_upward:")


@dataclass(kw_only=True)
class ChoiceKeys(Keys):
    """Those of one choice, or those that several share."""

    choices: Sequence[Choice]
    slot: str

    @property
    def name(self) -> str:
        return f"{self.trail} choice {self.slot}"

    def value(self, key: str) -> Any:
        return getattr(self.choices[0], key)

    def setting(self, key: str, value: object) -> Edit:
        return SetChoiceKeys(self.trail, {one.value: {key: None if value == "" else value} for one in self.choices})

    def faults(self, key: str) -> None:
        pass


def told_apart(labels: Mapping[str, str]) -> dict[str, str]:
    """For a drop-down list: a label that several have is followed by its name."""
    short = {name: shortened(label) for name, label in labels.items()}
    uses = Counter(short.values())
    return {name: text if uses[text] == 1 else f"{text} ({name})" for name, text in short.items()}


def labels_of(fields: Mapping[str, Field]) -> dict[str, str]:
    return told_apart({name: one.label for name, one in fields.items()})


def some_of(things: Sequence[_One], key: str) -> Sequence[_One]:
    """One page of them, under the buttons that turn it."""
    pages = -(-len(things) // _AT_A_TIME)
    number = st.pagination(pages, key=f"{key} {pages}") if pages > 1 else 1
    return things[(number - 1) * _AT_A_TIME :][:_AT_A_TIME]


def _quoted_if_needed(words: str) -> str:
    return '"' + words.replace('"', '""') + '"' if "," in words or words.startswith('"') else words


def _words_in(text: str) -> list[str]:
    cells = (cell.strip() for row in csv.reader(text.splitlines(), skipinitialspace=True) for cell in row)
    return list(dict.fromkeys(filter(None, cells)))


def select(trail: Trail) -> None:
    st.query_params.update(tab="questions" if trail else "settings", field=".".join(trail))
