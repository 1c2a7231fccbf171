"""A respondent's copy, through the outbox to a real mail server."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import pytest

from formtalk.errors import BadInput, LimitReached, NotAllowed, NotFound
from formtalk.service.access import OPERATOR, Actor
from formtalk.service.capture.chat import Chat
from formtalk.service.capture.drafting import Drafting
from formtalk.service.capture.own_records import OwnRecords
from formtalk.service.copies.mailing import Mailing
from formtalk.service.delivery.sending import Sender
from formtalk.service.desk.restoring_and_erasing import Keeping
from formtalk.service.site import Site
from tests.support.inviting import MAIL, invite, key_in, opened, with_forms
from tests.support.printing import SURVEY, mailed_key, survey, text_of
from tests.support.receivers import MailServer
from tests.support.sites import add_user, confirm, edit_record, filled_draft

SPAM = {"name": "Win at spam.example", "notes": "Click spam.example now"}


@pytest.fixture(autouse=True)
def mailbox(site):
    with MailServer() as server:
        site.settings = site.settings.model_copy(update={**MAIL, "smtp_port": server.port})
        yield server


def saved(site, actor, draft_id):
    """The use cases of a guest who holds the receipt, and their record's reference."""
    confirm(site, actor, draft_id)
    view = Drafting(site, actor).view(draft_id)
    return Mailing(site, Actor(keys=frozenset({view.key}), secret=actor.secret)), view.record.reference


def guest(site, actor=None):
    actor = actor or Actor()
    return saved(site, actor, filled_draft(site, actor, "survey", SPAM))


def test_a_typed_address_gets_fixed_words_and_a_link_that_only_downloads(site, mailbox):
    mailing, reference = guest(site)
    assert not mailing.send(reference, " victim@Example.org ", "es").is_attached
    edit_record(site, OPERATOR, reference, {"notes": "Added later"})
    Sender(site).send_due()
    (mail,) = mailbox.mails
    assert mailbox.recipients == ["victim@example.org"] and not mail.is_multipart()
    assert mail["Subject"] == "Su copia de «Inspección del tejado»"
    assert "spam" not in mail.get_content() and "22 jul 2026" in mail.get_content()
    key = key_in(mail.get_content(), "copy")
    assert f"https://forms.example.org/my-records?copy={key}" in mail.get_content()
    text = text_of(Mailing(site, Actor()).fetch(key).content)
    assert "Inspectora Win at spam.example" in text and "Click spam.example" in text and "Added later" not in text
    with pytest.raises(NotFound):
        OwnRecords(site, Actor(keys=frozenset({key}))).open(reference)
    for wrong in (key[:32], key[:32] + "0" * 32, "", "é\0" * 32):
        with pytest.raises(NotFound):
            Mailing(site, Actor()).look(wrong)


def test_only_an_invitations_own_address_gets_the_copy_itself(site, mailbox):
    _, (key,) = invite(site, "Surveyor,Email\nBo Peep,bo@example.org\n", "survey")
    actor, draft_id = opened(site, key)
    Chat(site, actor).act(draft_id, "done")
    mailing, reference = saved(site, actor, draft_id)
    assert mailing.suggested_address(reference) == "bo@example.org"
    assert [mailing.send(reference, to).is_attached for to in ("BO@example.org", "cy@example.org")] == [True, False]
    Sender(site).send_due()
    own, other = mailbox.mails
    (attached,) = own.iter_attachments()
    assert (attached.get_filename(), attached.get_content_type()) == (f"survey-{reference}.pdf", "application/pdf")
    assert "Surveyor Bo Peep" in text_of(attached.get_content())
    assert not other.is_multipart() and "Peep" not in other.get_content()


@pytest.mark.parametrize(("username", "is_attached"), [("ada@example.org", True), ("sso:ada@example.org", False)])
def test_an_account_vouches_for_an_address_only_if_an_admin_named_it_so(site, username, is_attached):
    actor = add_user(site, username)
    record = survey(site, actor, {"email": "ada@example.org"})
    assert Mailing(site, actor).suggested_address(record.reference) == "ada@example.org"
    assert Mailing(site, actor).send(record.reference, "ada@example.org").is_attached == is_attached


@pytest.mark.parametrize("address", ["", "bo", "a@example.org, b@example.org", "a@example.org\nBcc: b@example.org"])
def test_anything_but_one_address_is_refused(site, address):
    mailing, reference = guest(site)
    with pytest.raises(BadInput, match="one email address"):
        mailing.send(reference, address)


def test_it_needs_a_mail_server_and_todays_form_to_allow_it(site, ada, tmp_path):
    reference = survey(site, ada).reference
    without_mail = Site(site.settings.model_copy(update={"smtp_host": None}), site.now)
    assert Mailing(site, ada).suggested_address(reference) == ""
    assert Mailing(without_mail, ada).suggested_address(reference) is None
    with_forms(tmp_path, SURVEY.replace("mail_copy: true", ""))
    changed = Mailing(Site(site.settings, site.now), ada)
    assert changed.suggested_address(reference) is None
    with pytest.raises(NotAllowed):
        changed.send(reference, "ada@example.org")


def accepted(requests):
    count = 0
    for (mailing, reference), address in requests:
        with suppress(LimitReached):
            count += bool(mailing.send(reference, address))
    return count


def test_mails_are_limited_by_record_address_sender_and_site_for_a_day(site):
    one, sender = guest(site), Actor()
    assert accepted((one, f"record{number}@example.org") for number in range(5)) == 3
    spellings = ["bo@example.org", "BO@example.org", "b.o@example.org", "bo+4@example.org"]
    assert accepted((guest(site), address) for address in spellings) == 3
    theirs = [guest(site, sender) for _ in range(4)]
    assert accepted((theirs[number % 4], f"sender{number}@example.org") for number in range(12)) == 10
    site.settings = site.settings.model_copy(update={"daily_copy_links": 17})
    assert accepted((guest(site), f"site{number}@example.org") for number in range(2)) == 1
    site.now.advance(hours=25)
    assert accepted([(one, "bo@example.org")]) == 1


def test_asking_twice_sends_one_mail_and_a_race_stays_within_the_limit(site, mailbox):
    one, others = guest(site), [guest(site) for _ in range(5)]
    requests = [(one, "ada@example.org")] * 2 + [(other, "bo@example.org") for other in others]
    with ThreadPoolExecutor(7) as pool:
        list(pool.map(lambda request: accepted([request]), requests))
    Sender(site).send_due()
    assert sorted(mailbox.recipients) == ["ada@example.org"] + ["bo@example.org"] * 3


@pytest.mark.parametrize("ending", ["expired", "binned", "erased"])
def test_the_link_dies_and_what_is_queued_is_not_sent(site, ada, mailbox, ending):
    reference = survey(site, ada).reference
    key = mailed_key(site, ada, reference)
    assert Mailing(site, Actor()).look(key).reference == reference
    if ending == "expired":
        site.now.advance(days=7)
    else:
        Keeping(site, OPERATOR).move_to_bin([reference])
    if ending == "erased":
        Keeping(site, OPERATOR).erase([reference])
    with pytest.raises(NotFound, match="expired"):
        Mailing(site, Actor()).fetch(key)
    assert Sender(site).send_due() == (0, 0 if ending == "erased" else 1) and mailbox.mails == []
