"""Whose copy each door gives: the respondent's, or the desk's with what only staff may see."""

from datetime import date

import pytest

from formtalk.service.access import OPERATOR, Actor
from formtalk.service.copies.mailing import Mailing
from formtalk.service.copies.printing import Printing
from formtalk.service.delivery.sending import Sender
from formtalk.service.following.assigning import Assigning
from formtalk.service.following.staff_fields import StaffFields
from tests.support.calling import Program, refusal
from tests.support.inviting import MAIL, with_forms
from tests.support.printing import SURVEY, mailed_key, survey, text_of
from tests.support.receivers import MailServer
from tests.support.sites import add_user, make_site

pytestmark = pytest.mark.sqlite

FOR_STAFF = """
  - {name: verdict, staff: true, section: Office}
  - {name: contractor, type: email, staff: true}
  - {name: doubled, type: integer, compute: age * 2, staff: true}
  - {name: age,"""
SECRETS = ("For staff", "Verdict", "Condemned", "Contractor", "fixit", "Doubled", "Assignee", "rootkeeper", "Due")


@pytest.fixture
def site(tmp_path):
    forms = with_forms(tmp_path, SURVEY.replace("\n  - {name: age,", FOR_STAFF))
    return make_site(tmp_path, forms_dir=forms, public_url="https://forms.example.org")


@pytest.fixture
def ada(site):
    return add_user(site, "ada@example.org")


@pytest.fixture
def admin(site):
    return add_user(site, "rootkeeper", "admin")


def worked_on(site, respondent):
    reference = survey(site, respondent, {"age": 21}).reference
    StaffFields(site, OPERATOR).fill(reference, 1, {"verdict": "Condemned", "contractor": "fixit@example.org"})
    Assigning(site, OPERATOR).assign([reference], assignee="rootkeeper", due_on=date(2026, 8, 3))
    return reference


def test_no_copy_for_the_respondent_holds_what_is_for_staff(site, ada, admin):
    reference, admins_own = worked_on(site, ada), worked_on(site, admin)
    with MailServer() as mailbox:
        site.settings = site.settings.model_copy(update={**MAIL, "smtp_port": mailbox.port})
        assert Mailing(site, admin).suggested_address(admins_own) == ""
        Mailing(site, ada).send(reference, "ada@example.org")
        Sender(site).send_due()
    copies = [
        Printing(site, ada).own_copy(reference).content,
        Printing(site, admin).own_copy(admins_own).content,
        Program(site, ada).get(f"/records/{reference}/pdf").content,
        next(mailbox.mails[0].iter_attachments()).get_content(),
        Mailing(site, Actor()).fetch(mailed_key(site, ada, reference)).content,
    ]
    for text in map(text_of, copies):
        assert "Age 21" in text and "Version 2" in text
        assert [secret for secret in (*SECRETS, "Office") if secret in text] == []


def test_each_copy_for_the_desk_has_the_staff_fields_after_the_signature(site, ada, admin):
    reference, api = worked_on(site, ada), Program(site, admin)
    copies = [
        Printing(site, admin).desk_copy(reference).content,
        api.get(f"/records/{reference}/pdf").content,
        api.get("/forms/survey/export?format=pdf").content,
    ]
    for text in map(text_of, copies):
        assert "Assignee rootkeeper Due date 2026-08-03" in text and text.count("rootkeeper") == 1
        assert "Signature — For staff Verdict Condemned Contractor fixit@example.org Doubled 42" in text


def test_a_program_gets_a_named_file_in_the_language_asked_for_and_nobody_elses(site, ada):
    path = f"/records/{(reference := survey(site, ada).reference)}/pdf"
    got = Program(site, ada).get(path, params={"language": "es"})
    assert got.headers["Content-Type"] == "application/pdf"
    assert f"survey-{reference}.pdf" in got.headers["Content-Disposition"]
    assert "Inspectora Ada Lovelace" in text_of(got.content)
    assert "Surveyor Ada" in text_of(Program(site, ada).get(path, params={"language": "no such"}).content)
    assert refusal(Program(site, add_user(site, "bo")).get(path)) == (404, "not_found")
