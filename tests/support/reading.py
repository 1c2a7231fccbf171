"""One message read against a draft, with a chosen question open."""

from formtalk.dialogue.asking.questions import ask_for
from formtalk.reading.reader import read
from formtalk.reading.reading import Situation
from tests.support.talk import Talk


def asked(form, path):
    talk = Talk(form)
    talk.draft = talk.draft.but(question=ask_for(talk.engine.sheet(talk.draft).slots[path]))
    return talk


def reading_of(talk, text):
    return read(text, Situation(talk.engine.sheet(talk.draft), talk.draft.question, talk.draft.last_changes))


def changed(talk, *texts):
    """What the messages change: each field's new value, or None for one that is emptied."""
    before = talk.values
    after = talk.say(*texts).values
    return {name: after.get(name) for name in before | after if before.get(name) != after.get(name)}
