"""A form with prefill fields, and inviting people to it."""

import csv
import io
import re

from formtalk.service.access import OPERATOR, Actor
from formtalk.service.capture.chat import Chat
from formtalk.service.inviting.invited import Invited
from formtalk.service.inviting.inviting import Inviting
from tests.support.sites import confirm, setting

VISIT = """
id: visit
title: Site visit
description: Tell us how the visit went.
locale: en-GB
access: signed_in
translations: {Español: {title: Visita}}
fields:
  - {name: name, type: name, required: true}
  - {name: building, type: choice, choices: [North, South], prefill: true}
  - name: room
    type: choice
    prefill: true
    was: [place]
    choices: [{value: lab, label: Lab 2, when: building != "South"}, {value: hall, label: Hall}]
  - {name: day, type: date, tense: past}
  - {name: people, type: integer, min: 1, max: 20, prefill: true}
  - {name: kit, type: choices, choices: [Mask, Gloves, Boots], prefill: true}
  - {name: escorted, type: boolean}
  - {name: escort, type: name, when: escorted}
  - {name: verdict, required: true, question: "How did it go?"}
"""
PEOPLE = "Name,Email,Day,Language,Badge\nAda Lovelace,ada@example.org,14/07/2026,,=1+1\nBo Peep,bo@example.org,,es,7\n"
MAIL = {"smtp_host": "127.0.0.1", "smtp_security": "none", "smtp_from": "Forms <forms@example.org>"}


def with_forms(folder, *texts):
    (forms := folder / "forms").mkdir(exist_ok=True)
    for text in texts:
        (forms / f"{re.search(r'id: (.+)', text)[1]}.yaml").write_text(text, encoding="utf-8")
    return forms


def rows_of(data):
    return list(csv.DictReader(io.StringIO(data.decode("utf-8-sig"))))


def key_in(text, purpose="invite"):
    return re.search(rf"\?{purpose}=(\w+)", text)[1]


def invite(site, people=PEOPLE, form="visit", again=False, **terms):
    """The list's id, and each row's key."""
    inviting = Inviting(site, OPERATOR)
    made = inviting.invite(inviting.check(form, people.encode(), "people.csv", again=again), **terms)
    return made.list_id, [key_in(row["link"]) for row in rows_of(made.links_csv)]


def opened(site, key, **options):
    """A new device, and the draft that the link opens on it."""
    actor = Actor(keys=frozenset({key}))
    return actor, Invited(site, actor).open(key, **options)


def start(site, key):
    actor, draft_id = opened(site, key)
    Chat(site, actor).edit(draft_id, setting({"verdict": "Fine"}))
    return actor, draft_id


def finish(site, key):
    actor, draft_id = start(site, key)
    Chat(site, actor).act(draft_id, "done")
    assert confirm(site, actor, draft_id).draft.stage == "saved"
