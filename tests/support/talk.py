"""A conversation with the engine alone."""

from datetime import datetime
from textwrap import dedent

from formtalk.dialogue import offers
from formtalk.dialogue.engine import Engine
from formtalk.drafts.draft import Message
from formtalk.forms.loading import parse_form
from formtalk.service.catalog import read_catalog
from tests.support.needs import ROOT

NOW = datetime(2026, 7, 15, 10, 0)  # a Wednesday


def bundled(form_id):
    return read_catalog(ROOT / "forms").form(form_id)


def form_of(*fields, rest=""):
    """A form from YAML flow mappings without their braces: form_of("name: age, type: integer")."""
    listed = "".join(f"  - {{{field}}}\n" for field in fields)
    return parse_form(f"id: test\ntitle: Test\nfields:\n{listed}{dedent(rest)}")


class Talk:
    def __init__(self, form, now=NOW, locale=None, **engine):
        form = bundled(form) if isinstance(form, str) else form
        self.messages = []
        context = form.context(now, locale)
        self.engine = Engine(form, context, transcript=lambda most: self.messages[-most:], **engine)
        self._took(self.engine.start())

    def say(self, *texts):
        for text in texts:
            message = Message(role="person", text=text, id=len(self.messages))
            self._took(self.engine.say(self.draft, message), message)
        return self

    def edit(self, *calls):
        self._took(self.engine.edit(self.draft, calls))
        return self

    def act(self, action):
        self._took(self.engine.act(self.draft, action))
        return self

    def _took(self, turn, *messages):
        self.turn, self.draft, self.reply = turn, turn.draft, turn.reply
        self.messages += [*messages, Message(role="assistant", text=turn.reply)]

    @property
    def values(self):
        return self.engine.sheet(self.draft).values

    @property
    def proposed(self):
        return offers.proposed(self.draft, self.engine.sheet(self.draft))

    @property
    def asked(self):
        return list(self.draft.question.paths) if self.draft.question else []
