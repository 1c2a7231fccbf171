"""Who may do what. Every public method of every `UseCases` class has a row here, and a test holds it to that.

A row is "Class.method", who may, and a call. The call gets the method, bound to the actor, and the `World`.
Everyone else has to be refused, and to change nothing. For a method that filters, `shows` says what must be left out.
"""

import io
from contextlib import suppress
from dataclasses import replace
from datetime import date
from functools import partial
from pathlib import Path

from formtalk.drafts.draft import Notice
from formtalk.drafts.vetting import RawCall
from formtalk.errors import BadInput, NotFound
from formtalk.forms.versions.reshaping import SetKeys
from formtalk.service.access import OPERATOR, Actor
from formtalk.service.building.designing import Designing
from formtalk.service.building.previewing import Previewing
from formtalk.service.building.publishing import Publishing
from formtalk.service.capture.attachments import Attachments
from formtalk.service.capture.chat import Chat
from formtalk.service.capture.drafting import Drafting
from formtalk.service.capture.requests import Agree, LoadRecord, Opened, SearchRecords, StartForm
from formtalk.service.delivery.alerts.channels import Channels
from formtalk.service.delivery.webhooks import Webhooks
from formtalk.service.desk.importing import Importing
from formtalk.service.desk.restoring_and_erasing import Keeping
from formtalk.service.inviting.following_up import FollowingUp
from formtalk.service.inviting.inviting import Inviting, Reminders
from formtalk.service.operations.backup import Backups
from formtalk.service.people.managing_users import People
from formtalk.service.people.tokens import Tokens
from formtalk.store.capture import drafts
from formtalk.store.delivery import outbox
from formtalk.store.desk import urgent_drafts
from formtalk.store.desk.browsing import Selection
from formtalk.store.desk.record_pages import Wanted
from formtalk.store.inviting import link_keys
from formtalk.store.people import users
from tests.support.inviting import MAIL, invite
from tests.support.pictures import label
from tests.support.printing import mailed_key
from tests.support.sites import CONTACT, PASSWORD, add_user, confirm, edit_record, filled_draft, save_record, setting

NOBODY = frozenset()
OPERATOR_ONLY = frozenset({"operator"})
ADMINS = OPERATOR_ONLY | {"admin", "other_admin"}
REVIEWERS = ADMINS | {"reviewer"}
STAFF = REVIEWERS | {"other_reviewer"}
USERS = STAFF - OPERATOR_ONLY | {"owner", "respondent"}
EVERYONE = STAFF | USERS | {"guest", "guest_owner", "disabled", "signed_out"}

PDF = b"%PDF-1.4\n%%EOF\n"
REPORT = {"what_happened": "A rack fell over.", "reporter": "Ada Lovelace", "location": "Bay 4", "severity": "Low"}
REPORT |= {"occurred_on": "2026-07-14", "occurred_at": "14:00", "anyone_hurt": False, "summary": "A rack fell."}
CHANNEL_URL = "mmosts://chat.invalid/token"
HOOK_URL = "https://receiver.invalid/hook"
CSV = b"name,email,message\nBo Peep,bo@example.org,Hello\n"


def _raise_alert(site, draft_id):
    with site.database.writing() as connection:
        stored = drafts.get(connection, draft_id)
        raised = stored.draft.but(urgent=(Notice(key="0", say="Get out.", to=("duty@example.org",)),))
        drafts.write(connection, replace(stored, draft=raised), site.now())
        urgent_drafts.note_raised(connection, draft_id, site.now())


class World:
    """`reviewer` reviews "contact", the form of all but the files. `disabled` and `signed_out` were admins."""

    def __init__(self, site):
        roles = {"owner": (), "respondent": (), "reviewer": ("reviewer", ["contact"])}
        roles |= {"other_reviewer": ("reviewer", ["incident_report"])}
        roles |= dict.fromkeys(("admin", "other_admin", "disabled", "signed_out"), ("admin",))
        who = {name: add_user(site, name, *role) for name, role in roles.items()}
        self.actors = who | {"guest": Actor(), "guest_owner": Actor(), "operator": OPERATOR}
        self._records(site, self.actors)
        self.drafts = {name: filled_draft(site, self.actors[name]) for name in ("owner", "guest_owner", "disabled")}
        self.drafts["admin"] = Drafting(site, who["admin"]).edit_record(self.record, by_staff=True)
        Chat(site, who["admin"]).edit(self.drafts["admin"], setting({"name": "Ada King"}))
        guest = self.actors["guest_owner"]
        self.handover = Drafting(site, guest).handover_key(self.drafts["guest_owner"])
        keys = {self.receipt_key, guest.key_for("draft", self.drafts["guest_owner"])}
        self.actors["guest_owner"] = Actor(keys=frozenset(keys), secret=guest.secret)
        self._files(site, who["owner"])
        self._field_work(site, who)
        self._design(site, who["admin"])
        self.urgent = Drafting(site, who["respondent"]).start("incident_report", consent=True)
        _raise_alert(site, self.urgent)
        self.token, self.token_text = Tokens(site, who["owner"]).create("Mine", ["read"])
        self._webhook(site)
        self._invitation(site)
        self.visited = save_record(site, who["owner"], "visit", {"tag": "P-1"}).reference
        self.copy_key = mailed_key(site, who["owner"], self.visited)
        self.preview = Importing(site, OPERATOR).check("contact", CSV, "rows.csv")
        Backups(site, OPERATOR).write(file := io.BytesIO())
        self.backup = file.getvalue()
        People(site, OPERATOR).disable("disabled")
        with site.database.writing() as connection:
            users.change(connection, who["signed_out"].sign_in.user_id, valid_after=site.now())

    def _records(self, site, who):
        self.record = save_record(site, who["owner"], values={**CONTACT, "message": "About the walrus"}).reference
        edit_record(site, who["admin"], self.record, {"name": "Ada Byron"})
        draft_id = filled_draft(site, who["guest_owner"])
        confirm(site, who["guest_owner"], draft_id)
        receipt = Drafting(site, who["guest_owner"]).view(draft_id)
        self.guest_record, self.receipt_key = receipt.record.reference, receipt.key
        self.binned = save_record(site, who["owner"]).reference
        Keeping(site, OPERATOR).move_to_bin([self.binned])

    def _files(self, site, owner):
        """One in a saved record, and one in a draft, of the form that `other_reviewer` reviews."""
        saved, self.report = (filled_draft(site, owner, "incident_report", REPORT) for _ in range(2))
        turns = [Attachments(site, owner).attach(draft, "photo", "scene.pdf", PDF) for draft in (saved, self.report)]
        self.saved_file, self.draft_file = (turn.draft.answers.entries["photo"].value for turn in turns)
        confirm(site, owner, saved)

    def _field_work(self, site, who):
        designing, publishing = Designing(site, who["admin"]), Publishing(site, who["admin"])
        design = designing.begin("Visit")
        designing.write_yaml(
            design,
            "{id: visit, title: Visit, mail_copy: true, "
            "fields: [{name: tag, type: barcode}, {name: mark, type: signature}]}",
        )
        publishing.publish(design, publishing.review(design).token)
        self.visit = Drafting(site, who["owner"]).start("visit")

    def _invitation(self, site):
        site.settings = site.settings.model_copy(update=MAIL)
        self.checked = Inviting(site, OPERATOR).check("contact", CSV, "rows.csv")
        self.list, (self.invitation_key,) = invite(site, "email\ncy@example.org\n", "contact")
        self.invitation = FollowingUp(site, OPERATOR).roll(self.list).people[0].id
        with site.database.reading() as connection:
            self.stop_key = link_keys.signer(connection).key("stop", self.invitation)

    def _webhook(self, site):
        """No sender runs here, so nothing is sent."""
        hooks = Webhooks(site, OPERATOR)
        self.webhook = hooks.add(HOOK_URL).id
        hooks.send_test(self.webhook)
        Channels(site, OPERATOR).add("desk", CHANNEL_URL)
        self.delivery = hooks.log(outbox.Filter()).entries[0].delivery.id

    def _design(self, site, admin):
        self.design = Designing(site, admin).revise("contact")
        self.earlier_design = Designing(site, admin).edit(self.design, SetKeys((), {"title": "Write to us"}))
        self.design_token = Publishing(site, admin).review(self.design).token
        self.trial = Previewing(site, admin).start(self.design)


def shows(found):
    if not found:
        raise NotFound("It was left out.")


def opens(outcome):
    shows(isinstance(outcome, Opened))


def _past_the_rights(use, *given):
    """The complaint that the form takes no such thing shows that the actor was let in."""
    with suppress(BadInput):
        use(*given)


def reaches_the_text(use, w):
    """With no model to call, the complaint about an empty description shows that the actor was let in."""
    with suppress(BadInput):
        use("")


def finds_no_prefill(*arguments):
    def call(use, world):
        with suppress(BadInput):
            use(*arguments)

    return call


def taking(*arguments, **options):
    return lambda use, w: use(*arguments, **options)


def on_each_draft(method, call):
    """A draft is its maker's alone: not a reviewer's, an admin's or the operator's."""
    whose = {"owner": {"owner"}, "guest_owner": {"guest_owner"}, "admin": {"admin"}, "disabled": NOBODY}
    return [(method, may, lambda use, w, name=name: call(use, w.drafts[name])) for name, may in whose.items()]


_OF_CONTACT = Selection("contact")

ROWS = [
    ("Accounts.me", USERS, lambda use, w: shows(use())),
    ("Accounts.needs_first_admin", EVERYONE, taking()),
    ("Accounts.prepare_first_admin", ADMINS, taking()),
    ("Accounts.claim_first_admin", NOBODY, taking("", "newcomer", PASSWORD)),
    ("Accounts.cookie_key", ADMINS, taking()),
    ("Accounts.sign_in", EVERYONE, taking("owner", PASSWORD)),
    ("Accounts.sign_in_of", ADMINS, taking("owner", None)),
    ("Accounts.sign_out", EVERYONE, taking()),
    ("Accounts.change_password", USERS, taking(PASSWORD, PASSWORD)),
    ("SingleSignOn.sign_in", ADMINS, taking({"iss": "https://id.example.org", "sub": "1", "iat": "2026-07-15T09:00Z"})),
    ("People.everyone", ADMINS, taking()),
    ("People.named", ADMINS, taking("owner")),
    ("People.token_count", ADMINS, taking("owner")),
    ("People.form_titles", ADMINS, taking()),
    ("People.add", ADMINS, taking("newcomer", PASSWORD, "admin")),
    ("People.set_role", ADMINS, taking("owner", "admin")),
    ("People.set_email", ADMINS, taking("reviewer", "reviewer@example.org")),
    ("People.disable", ADMINS, taking("owner")),
    ("People.enable", ADMINS, taking("disabled")),
    ("People.reset_password", ADMINS, taking("owner", PASSWORD)),
    ("AuditLog.actions", ADMINS, taking()),
    ("AuditLog.page", ADMINS, taking()),
    ("System.status", ADMINS, taking()),
    ("System.check", ADMINS, taking()),
    ("Backups.file_name", ADMINS, taking()),
    ("Backups.write", ADMINS, lambda use, w: use(io.BytesIO())),
    ("Backups.restore", ADMINS, lambda use, w: use(io.BytesIO(w.backup), replace=True)),
    ("Channels.services", ADMINS, taking()),
    ("Channels.add", ADMINS, taking("safety", CHANNEL_URL)),
    ("Channels.change", ADMINS, taking("desk", CHANNEL_URL)),
    *((f"Channels.{name}", ADMINS, taking("desk")) for name in ("remove", "send_test")),
    ("Channels.send_test_mail", ADMINS, taking("desk@example.org")),
    ("Webhooks.overview", ADMINS, taking()),
    ("Webhooks.add", ADMINS, taking(HOOK_URL)),
    ("Webhooks.change", ADMINS, lambda use, w: use(w.webhook, HOOK_URL, "contact", ["record.created"])),
    ("Webhooks.set_paused", ADMINS, lambda use, w: use(w.webhook, True)),
    *((f"Webhooks.{name}", ADMINS, lambda use, w: use(w.webhook)) for name in ("replace_secret", "remove")),
    *((f"Webhooks.{name}", ADMINS, lambda use, w: use(w.webhook)) for name in ("send_test", "resend_failed")),
    ("Webhooks.resend_failed", ADMINS, taking(None)),
    ("Webhooks.log", ADMINS, taking(outbox.Filter())),
    ("Webhooks.resend", ADMINS, lambda use, w: use(w.delivery)),
    # Filling in
    ("Drafting.forms", EVERYONE, taking()),
    *((f"Drafting.{name}", EVERYONE, taking("contact")) for name in ("form", "reader", "start")),
    *((f"Drafting.{name}", USERS | OPERATOR_ONLY, taking("task_log")) for name in ("form", "reader", "start")),
    ("Drafting.in_progress", {"owner"}, lambda use, w: shows(use("contact") == w.drafts["owner"])),
    ("Drafting.was_saved", EVERYONE, lambda use, w: use(w.drafts["guest_owner"])),
    ("Drafting.take_over", EVERYONE, lambda use, w: use(w.handover)),
    ("Drafting.take_over", NOBODY, lambda use, w: use(w.drafts["guest_owner"])),
    *on_each_draft("Drafting.start", lambda use, draft: use("contact", beside=draft)),
    *on_each_draft("Drafting.open_drafts", lambda use, draft: shows(draft in [one.id for one in use()])),
    *on_each_draft("Drafting.view", lambda use, draft: use(draft)),
    *on_each_draft("Drafting.handover_key", lambda use, draft: use(draft)),
    *on_each_draft("Drafting.abandon", lambda use, draft: use(draft)),
    *on_each_draft("Chat.post", lambda use, draft: use(draft, "show")),
    *on_each_draft("Chat.answer", lambda use, draft: use(draft)),
    *on_each_draft("Chat.say", lambda use, draft: use(draft, "show")),
    *on_each_draft("Chat.edit", lambda use, draft: use(draft, setting({"name": "Bo Peep"}))),
    *on_each_draft("Chat.act", lambda use, draft: use(draft, "undo")),
    *on_each_draft("Chat.confirm", lambda use, draft: use(draft, 1, "A reason")),
    *on_each_draft("Chat.cancel", lambda use, draft: use(draft)),
    *on_each_draft("Chat.give_reason", lambda use, draft: use(draft, "A reason")),
    *on_each_draft("Chat.choose_language", lambda use, draft: use(draft, "English")),
    ("Attachments.attach", {"owner"}, lambda use, w: use(w.report, "photo", "other.pdf", PDF)),
    ("Attachments.attach_all", {"owner"}, lambda use, w: use(w.report, "photo", [("other.pdf", PDF)])),
    ("Attachments.detach", {"owner"}, lambda use, w: use(w.report, "photo", w.draft_file)),
    ("Attachments.sign", {"owner"}, lambda use, w: use(w.visit, "mark", "Ada Lovelace")),
    ("Scanning.codes", {"owner"}, lambda use, w: use(w.visit, "tag", label("P-1"))),
    ("Documents.read", {"owner"}, lambda use, w: _past_the_rights(use, w.report, [("note.pdf", PDF)])),
    ("Recordings.hear", {"owner"}, lambda use, w: _past_the_rights(use, w.report, b"")),
    ("Attachments.open", {"owner"}, lambda use, w: use(w.draft_file)),
    ("Attachments.open", ADMINS | {"owner", "other_reviewer"}, lambda use, w: use(w.saved_file)),
    # A respondent's records
    ("Drafting.edit_record", {"owner"}, lambda use, w: use(w.record)),
    ("Drafting.edit_record", {"guest_owner"}, lambda use, w: use(w.guest_record)),
    ("Drafting.edit_record", NOBODY, lambda use, w: use(w.binned)),
    ("Drafting.edit_record", ADMINS, lambda use, w: use(w.record, by_staff=True)),
    ("OwnRecords.mine", {"owner"}, lambda use, w: shows(use())),
    ("OwnRecords.open", {"owner"}, lambda use, w: use(w.record)),
    ("OwnRecords.open", {"guest_owner"}, lambda use, w: use(w.guest_record)),
    ("OwnRecords.open", NOBODY, lambda use, w: use(w.binned)),
    ("Printing.own_copy", {"owner"}, lambda use, w: use(w.record)),
    ("Printing.own_copy", {"guest_owner"}, lambda use, w: use(w.guest_record)),
    ("Printing.own_copy", NOBODY, lambda use, w: use(w.binned)),
    ("Printing.desk_copy", REVIEWERS, lambda use, w: use(w.record)),
    ("Printing.for_program", REVIEWERS | {"owner"}, lambda use, w: use(w.record)),
    ("Mailing.suggested_address", {"owner"}, lambda use, w: use(w.record)),
    ("Mailing.send", {"owner"}, lambda use, w: use(w.visited, "ada@example.org")),
    ("Mailing.send", NOBODY, lambda use, w: use(w.record, "ada@example.org")),
    ("Mailing.look", EVERYONE, lambda use, w: use(w.copy_key)),
    ("Mailing.look", NOBODY, lambda use, w: use(w.receipt_key)),
    ("Mailing.fetch", NOBODY, lambda use, w: use(w.receipt_key)),
    ("OwnRecords.reference_behind", EVERYONE, lambda use, w: use(w.receipt_key)),
    ("OwnRecords.reference_behind", NOBODY, lambda use, w: use(w.guest_record)),
    ("Requests.handle", {"owner", "admin", "other_admin"}, lambda use, w: opens(use("Edit the walrus record"))),
    ("Requests.run", {"owner", "admin", "other_admin"}, lambda use, w: opens(use(SearchRecords(words="walrus")))),
    ("Requests.run", ADMINS | {"owner"}, lambda use, w: opens(use(LoadRecord(reference=w.record)))),
    ("Requests.run", USERS | OPERATOR_ONLY, lambda use, w: opens(use(StartForm(form="task_log")))),
    *on_each_draft("Requests.run", lambda use, draft: opens(use(Agree(draft=draft)))),
    *on_each_draft("Requests.send", lambda use, draft: use("show", draft)),
    *on_each_draft("Requests.ways_out", lambda use, draft: use(draft)),
    # The desk
    ("Browsing.forms", STAFF, taking()),
    ("Browsing.forms", REVIEWERS, lambda use, w: shows("contact" in [one.form.id for one in use()])),
    ("Browsing.columns", REVIEWERS, taking("contact")),
    ("Browsing.table", REVIEWERS, taking(_OF_CONTACT)),
    ("Browsing.with_reference", REVIEWERS, lambda use, w: shows(use(w.record))),
    ("Browsing.model_trouble", ADMINS, taking()),
    ("Inspecting.open", REVIEWERS, lambda use, w: use(w.record)),
    ("UrgentDrafts.open", ADMINS | {"other_reviewer"}, lambda use, w: use(w.urgent)),
    ("UrgentDrafts.latest", STAFF, taking()),
    ("UrgentDrafts.latest", ADMINS | {"other_reviewer"}, lambda use, w: shows(use())),
    ("Assigning.candidates", REVIEWERS, taking("contact")),
    ("Assigning.assign", REVIEWERS, lambda use, w: use([w.record], assignee="reviewer")),
    ("StaffFields.sheet", REVIEWERS, lambda use, w: use(w.record, 2)),
    ("StaffFields.fill", REVIEWERS, lambda use, w: _past_the_rights(use, w.record, 2, {})),
    ("Reviewing.decide", REVIEWERS, lambda use, w: use({w.record: 2}, "approved")),
    ("Reviewing.query", REVIEWERS, lambda use, w: use(w.record, 2, "name", "Is this right?")),
    ("Reviewing.readers", REVIEWERS, lambda use, w: use([w.record])),
    ("Reviewing.comment", REVIEWERS, lambda use, w: use(w.record, "Seen.")),
    ("Keeping.restore", ADMINS, lambda use, w: use(w.record, 1, 2, "A reason")),
    ("Keeping.move_to_bin", ADMINS, lambda use, w: use([w.record])),
    ("Keeping.take_out_of_bin", ADMINS, lambda use, w: use([w.binned])),
    ("Keeping.erase", ADMINS, lambda use, w: use([w.binned])),
    ("Exporting.to_file", REVIEWERS, taking(_OF_CONTACT, Path("out.jsonl"))),
    ("Exporting.download", REVIEWERS, taking(_OF_CONTACT, ".jsonl")),
    ("Exporting.through", REVIEWERS, taking(lambda export: list(export.records), _OF_CONTACT, "a list")),
    ("Importing.forms", ADMINS, taking()),
    ("Importing.check", ADMINS, taking("contact", CSV, "rows.csv")),
    ("Importing.save", ADMINS, lambda use, w: use(replace(w.preview))),
    *on_each_draft("Chat.continue_in", lambda use, draft: use(draft, "English")),
    ("Inviting.forms", ADMINS, taking()),
    ("Inviting.check", ADMINS, taking("contact", CSV, "rows.csv")),
    ("Inviting.invite", ADMINS, lambda use, w: use(replace(w.checked))),
    ("FollowingUp.lists", ADMINS, taking()),
    *((f"FollowingUp.{name}", ADMINS, lambda use, w: use(w.list)) for name in ("roll", "links_csv", "send", "remind")),
    *((f"FollowingUp.{name}", ADMINS, lambda use, w: use(w.list)) for name in ("stop_mail", "delete")),
    *((f"FollowingUp.{name}", ADMINS, lambda use, w: use(w.invitation)) for name in ("link", "withdraw")),
    ("FollowingUp.schedule", ADMINS, lambda use, w: use(w.list, Reminders(7, 2))),
    ("FollowingUp.set_stopped", ADMINS, lambda use, w: use(w.invitation, True)),
    ("FollowingUp.set_last_day", ADMINS, lambda use, w: use(w.list, date(2026, 12, 1))),
    *((f"Invited.{name}", EVERYONE, lambda use, w: use(w.invitation_key)) for name in ("look", "reader", "open")),
    *((f"Invited.{name}", NOBODY, lambda use, w: use(w.stop_key)) for name in ("look", "reader", "open")),
    ("Invited.set_stopped", EVERYONE, lambda use, w: use(w.stop_key, True)),
    ("Invited.set_stopped", NOBODY, lambda use, w: use(w.invitation, True)),
    ("CodeSheets.from_lines", ADMINS, finds_no_prefill("contact", "name", "Ada")),
    ("CodeSheets.from_file", ADMINS, finds_no_prefill("contact", CSV, "rows.csv")),
    ("Insights.forms", STAFF, taking()),
    ("Insights.forms", REVIEWERS, lambda use, w: shows("contact" in [form.id for form in use()])),
    ("Insights.count_ahead", ADMINS, taking()),
    ("Insights.overview", REVIEWERS, taking("contact")),
    ("Insights.spread", ADMINS | {"other_reviewer"}, taking("incident_report", "severity")),
    # Programs. What a token's scopes add to these is in tests/api.
    ("Tokens.create", USERS, taking("A script", ["read"])),
    ("Tokens.create", OPERATOR_ONLY, taking("A script", ["read"], "owner")),
    ("Tokens.mine", {"owner"}, lambda use, w: shows(use())),
    ("Tokens.everyones", ADMINS, taking()),
    ("Tokens.revoke", ADMINS | {"owner"}, lambda use, w: use(w.token.id)),
    ("Tokens.bearer_of", EVERYONE, lambda use, w: use(w.token_text)),
    ("Tokens.bearer_of", NOBODY, lambda use, w: use(w.token.id)),
    ("Idempotency.begin", NOBODY, taking("key", b"")),
    ("Idempotency.finish", NOBODY, lambda use, w: use("key", w.drafts["owner"], "{}")),
    ("Idempotency.release", NOBODY, taking("key")),
    ("Fetching.page", REVIEWERS | {"owner"}, lambda use, w: shows(use(Wanted(words="walrus")).records)),
    ("Fetching.page", REVIEWERS | {"owner"}, lambda use, w: shows(use(Wanted("contact")).records)),
    ("Fetching.one", REVIEWERS | {"owner"}, lambda use, w: use(w.record)),
    ("Fetching.one", NOBODY, lambda use, w: use(w.binned)),
    ("Driving.start", EVERYONE, taking("contact")),
    ("Driving.start", USERS | OPERATOR_ONLY, taking("task_log")),
    *on_each_draft("Driving.view", lambda use, draft: use(draft)),
    *on_each_draft("Driving.say", lambda use, draft: use(draft, "show")),
    *on_each_draft("Driving.call", lambda use, draft: use(draft, [RawCall("get_state", {})])),
    *on_each_draft("Driving.review", lambda use, draft: use(draft)),
    *on_each_draft("Driving.confirm", lambda use, draft: use(draft, 1, "A reason")),
    *on_each_draft("Driving.cancel", lambda use, draft: use(draft)),
    ("Driving.edit_record", ADMINS | {"owner"}, lambda use, w: use(w.record)),
    ("Driving.update", ADMINS | {"owner"}, lambda use, w: use(w.record, 2, lambda _: setting(CONTACT), "A reason")),
    # The builder, where unpublished work is its maker's alone
    ("Describing.describe", ADMINS, reaches_the_text),
    ("Designing.unpublished", ADMINS, taking()),
    ("Designing.unpublished", {"admin"}, lambda use, w: shows(use())),
    ("Designing.begin", ADMINS, taking("A new form")),
    ("Designing.revise", ADMINS, taking("contact")),
    ("Designing.duplicate", ADMINS, taking("contact")),
    ("Designing.import_file", ADMINS, taking("new.yaml", b"{id: new, title: New, fields: [{name: note}]}")),
    ("Designing.view", {"admin"}, lambda use, w: use(w.design)),
    ("Designing.edit", {"admin"}, lambda use, w: use(w.design, SetKeys((), {"title": "Hello"}))),
    ("Designing.add_field", {"admin"}, lambda use, w: use(w.design, (), "Town", "text")),
    ("Designing.write_yaml", {"admin"}, lambda use, w: use(w.design, "title: Hello")),
    ("Designing.restore", {"admin"}, lambda use, w: use(w.earlier_design)),
    ("Designing.catch_up", {"admin"}, lambda use, w: use(w.design)),
    ("Designing.settle_id", {"admin"}, lambda use, w: use(w.design, new_version=True)),
    ("Designing.discard", {"admin"}, lambda use, w: use(w.design)),
    ("Translating.write", {"admin"}, lambda use, w: use(w.design, "es", [])),
    ("Translating.remove", {"admin"}, lambda use, w: use(w.design, "es")),
    ("Translating.draft", {"admin"}, lambda use, w: reaches_the_text(partial(use, w.design), w)),
    ("Previewing.start", {"admin"}, lambda use, w: use(w.design)),
    ("Previewing.say", ADMINS, lambda use, w: use(w.trial, "Bo Peep")),
    ("Previewing.act", ADMINS, lambda use, w: use(w.trial, "skip", "Skip")),
    ("Publishing.catalog", ADMINS, taking()),
    ("Publishing.history", ADMINS, taking("contact")),
    ("Publishing.look_alikes", ADMINS, taking("contact")),
    ("Publishing.review", {"admin"}, lambda use, w: use(w.design)),
    ("Publishing.publish", {"admin"}, lambda use, w: use(w.design, w.design_token)),
    ("Publishing.set_listed", ADMINS, taking("contact", False)),
    ("Publishing.set_closed", ADMINS, taking("contact", True)),
    ("Publishing.use_file", ADMINS, taking("contact")),
]
