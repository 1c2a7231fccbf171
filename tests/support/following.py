"""A form with staff fields. Whatever is for staff has an animal in it, so that one search finds any leak."""

import re

from formtalk.service.access import OPERATOR
from formtalk.service.desk.record_details import Inspecting
from formtalk.service.following.staff_fields import StaffFields
from tests.support.inviting import with_forms
from tests.support.sites import make_site, save_record

REPAIRS = """
id: repairs
title: Repairs
locale: en-GB
documents: true
mail_copy: true
fields:
  - {name: zebra_note, label: Zebra note, type: long_text, staff: true}
  - {name: problem, required: true, prefill: true}
  - {name: heating_off, type: boolean, required: true}
  - {name: zebra_outcome, type: choice, choices: [Okapi fixed, Okapi replaced], staff: true, required: true}
  - {name: zebra_part, staff: true, required: true, when: zebra_outcome == "Okapi replaced"}
  - {name: zebra_hours, type: integer, min: 1, staff: true}
  - {name: zebra_cost, type: integer, compute: zebra_hours * 40, staff: true}
  - {name: zebra_stage, default: Okapi triage, staff: true}
  - {name: zebra_contact, type: email, staff: true}
assign:
  - {to: Gnu, due_days: 1, when: heating_off}
"""
ASKED = {"problem": "The boiler leaks", "heating_off": True}
NOT_URGENT = ASKED | {"heating_off": False}
STAFF = {"zebra_note": "Okapi was rude 東京", "zebra_outcome": "Okapi fixed", "zebra_hours": 2}
STAFF |= {"zebra_contact": "okapi@example.org"}
DEFAULTS = {"zebra_stage": "Okapi triage"}
WHOLE = ASKED | STAFF | DEFAULTS | {"zebra_cost": 80}


def leaks(*shown):
    return re.findall(r".{0,40}(?:zebra|okapi|\bgnu\b|東京).{0,40}", repr(shown), re.IGNORECASE)


def with_form(site, folder, text=REPAIRS, **settings):
    """The same database and clock, started again with this form."""
    return make_site(folder, site.now, forms_dir=with_forms(folder, text), public_url="https://forms.test", **settings)


def held(site, reference):
    return Inspecting(site, OPERATOR).open(reference).record


def fill(site, reference, values=STAFF, actor=OPERATOR):
    return StaffFields(site, actor).fill(reference, held(site, reference).version, values)


def repair(site, actor=None, values=ASKED):
    return save_record(site, actor, "repairs", values).reference


def worked(site, actor=None):
    """The reference of a record whose staff fields are filled in."""
    fill(site, reference := repair(site, actor))
    return reference
