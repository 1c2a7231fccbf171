"""The builder's editor, drawn without a browser, and what differs between two forms, key by key."""

from dataclasses import dataclass
from functools import partial

from pydantic import BaseModel
from streamlit.testing.v1 import AppTest

from formtalk.service.building.designing import Designing
from pages.admin.builder.open_design import Bench
from pages.widgets import visit
from tests.support.sites import add_user


@dataclass
class Widget:
    """One that shows something of the design, and stores what is entered."""

    kind: str
    label: str
    name: str
    value: object
    options: list


def _script():
    import streamlit as st

    from formtalk.service.building.designing import Designing
    from pages.admin.builder import editor
    from pages.widgets import markup, visit

    editor.draw(visit.use(Designing).view(st.query_params["design"]))
    while visit.current().flash:
        markup.notice(*visit.current().flash.pop())


class Editor:
    def __init__(self, site, monkeypatch, yaml):
        admin, bound = add_user(site, "ana", "admin"), Bench.bound
        self.designing, self.widgets = Designing(site, admin), []
        (self.id,) = self.designing.import_file("form.yaml", yaml.encode())

        def noted(bench, draw, label, key, value, store, **more):
            kind = (draw.func if isinstance(draw, partial) else draw).__name__
            self.widgets.append(Widget(kind, label, key, value, list(more.get("options", ()))))
            bound(bench, draw, label, key, value, store, **more)

        monkeypatch.setattr(visit, "site", lambda: site)
        monkeypatch.setattr(visit, "actor", lambda: admin)
        monkeypatch.setattr(Bench, "bound", noted)

    @property
    def form(self):
        return self.designing.view(self.id).form

    @property
    def words(self):
        return " ".join([*(one.value for one in self.app.text), *(one.proto.body for one in self.app.get("html"))])

    def open(self, tab="questions", **address):
        self.app = AppTest.from_function(_script, default_timeout=120)
        self.app.query_params.update(design=self.id, tab=tab, **address)
        return self.run()

    def run(self):
        self.widgets.clear()
        self.app.run()
        assert not self.app.exception, self.app.exception
        return self

    def show_everything(self):
        for toggle in self.app.toggle:
            toggle.set_value(True)
        return self.run()

    def enter(self, widget, value):
        key = self.app.session_state["bench"].drawn[widget.name][0]
        getattr(self.app, widget.kind)(key=key).set_value(value)
        return self.run()

    def labelled(self, label):
        kinds = ("text_input", "text_area", "selectbox", "multiselect", "number_input", "checkbox", "radio", "button")
        return [one for kind in kinds for one in getattr(self.app, kind) if one.label == label]

    def set(self, label, value, place=0):
        self.labelled(label)[place].set_value(value)
        return self.run()

    def click(self, label, place=0):
        return self.set(label, True, place)


def changes(before, after):
    """Each key that differs, as "Choice.when", once for each part in which it does."""
    found = []
    for key in type(before).model_fields:
        old, new = getattr(before, key), getattr(after, key)
        if isinstance(old, tuple) and old and isinstance(old[0], BaseModel) and len(old) == len(new):
            found += [change for pair in zip(old, new, strict=True) for change in changes(*pair)]
        elif old != new:
            found.append(f"{type(before).__name__}.{key}")
    return found
