from datetime import UTC, datetime

from playwright.sync_api import expect

from formtalk.service.access import OPERATOR
from formtalk.service.delivery.alerts.channels import Channels
from tests.support.alerting import FORM, TOKEN, add_channel, alerting_site, mailing, report
from tests.support.browsing import Server
from tests.support.receivers import MailServer, Receiver
from tests.support.sites import add_user
from tests.support.waiting import eventually


def serving(folder, keys="", **settings):
    (folder / "forms").mkdir()
    (folder / "forms" / "miss.yaml").write_text(FORM + keys)
    settings |= {"forms_dir": folder / "forms", "webhook_networks": "127.0.0.1"}
    server = Server(folder, **{f"FORMTALK_{name.upper()}": str(value) for name, value in settings.items()})
    add_user(server.site, "root", "admin")
    return server


def box(who, label):
    return who.main.get_by_role("textbox", name=label)


def test_an_admin_adds_the_channel_that_a_form_waits_for_and_never_sees_its_address_again(tmp_path, person):
    with Receiver() as receiver, serving(tmp_path, "alerts: channel:safety") as server:
        reference = report(server.site)
        admin = person(server).open("/admin-webhooks").sign_in("root")
        admin.main.get_by_role("button", name="Not added yet").click()
        expect(box(admin, "Name")).to_have_value("safety")
        box(admin, "incoming webhook").fill("https://chat.invalid/safety")
        admin.click("Add")
        expect(admin.main).to_contain_text("Give the address of an incoming webhook of Slack")
        box(admin, "incoming webhook").fill(f"http://127.0.0.1:{receiver.port}/hooks/{TOKEN}")
        admin.click("Add")
        log = admin.page.get_by_role("list", name="Deliveries")
        expect(log).to_contain_text("Delivered")
        admin.click("Send a test")
        eventually(lambda: len(receiver.requests) == 2)
        first, test = (one.message["text"] for one in receiver.requests)
        assert reference in first and "xanthok" not in first and test.startswith("A test from Formtalk")
        admin.page.get_by_text("Give it a new address").click()
        expect(box(admin, "incoming webhook")).to_have_value("")
        assert TOKEN not in admin.page.content()
        admin.click("Delete")
        admin.click("Delete it")
        expect(admin.main).to_contain_text("Not added yet")
        assert Channels(server.site, OPERATOR).services() == {}
    assert "Traceback" not in server.console and TOKEN not in server.console


def test_an_alert_and_a_digest_are_built_with_widgets_and_a_refused_mail_is_explained(tmp_path, person):
    with Receiver() as receiver, MailServer() as mail, serving(tmp_path, **mailing(mail)) as server:
        admin = person(server, timezone_id="Europe/Lisbon").open("/admin-webhooks?channel=").sign_in("root")
        box(admin, "Name").fill("Safety")
        box(admin, "incoming webhook").fill(f"http://127.0.0.1:{receiver.port}/hooks/{TOKEN}")
        admin.click("Add")
        expect(admin.main).to_contain_text("No form names it yet")

        admin.open("/admin-forms").main.get_by_role("button", name="Near miss").click()
        admin.main.get_by_role("button", name="Edit").first.click()
        admin.main.get_by_role("radio", name="Settings", exact=True).click()
        admin.main.get_by_text("Alerts and digests").click()
        admin.main.get_by_text("Add an alert").click()
        admin.choose("Channels", "channel:safety")
        admin.page.keyboard.press("Escape")
        admin.click("Add the alert")
        admin.choose("Answers that it carries", "Severity")
        expect(admin.main).to_contain_text("without signing in")
        admin.page.reload()
        admin.main.get_by_text("Alerts and digests").click()
        admin.main.get_by_text("Add an alert").click()
        box(admin, "Email addresses").fill("boss@example.org")
        admin.choose("How often", "In a weekly digest", within=admin.main.get_by_test_id("stForm"))
        admin.click("Add the alert")
        expect(admin.main.get_by_role("combobox", name="Time zone")).to_be_visible()
        admin.main.get_by_role("radio", name="Publish", exact=True).click()
        admin.main.get_by_role("button", name="Publish").click()
        eventually(lambda: server.site.catalog.form("miss").alerts)
        assert [one.stored() for one in server.site.catalog.form("miss").alerts] == [
            {"to": ["channel:safety"], "include": ["severity"]},
            {"to": ["boss@example.org"], "digest": "weekly", "timezone": "Europe/Lisbon"},
        ]

        report(server.site, "High")
        eventually(lambda: receiver.requests)
        assert "\nSeverity: High\n" in receiver.requests[0].message["text"]
        mail.refusal = "550 5.7.30 Basic authentication is not supported for Client Submission."
        admin.open("/admin-webhooks?alerts=1")
        log = admin.page.get_by_role("list", name="Deliveries")
        expect(log).to_contain_text("Scheduled")
        expect(log).to_contain_text("Digest of Near miss")
        box(admin, "Email address").fill("root@example.org")
        admin.click("Send a test")
        expect(log).to_contain_text("Microsoft 365 has turned password sign-in off")
        expect(admin.open("/admin-system").main).to_contain_text("Microsoft 365 has turned password sign-in off")
    assert "Traceback" not in server.console, server.console


def test_a_scheduled_digest_and_a_missing_channel_leave_the_database_alone(tmp_path, person, cluster, postgresql_url):
    url, keys = postgresql_url(), "alerts: [{to: 'channel:safety', digest: weekly}, 'channel:safety, channel:later']"
    other = alerting_site(tmp_path, keys, clock=lambda: datetime.now(UTC), database_url=url)
    add_user(other, "root", "admin")
    quiet = "SELECT now() - max(state_change) > '7 s' FROM pg_stat_activity WHERE datname = "  # over two refreshes
    with Receiver() as receiver, serving(tmp_path, keys, database_url=url) as server:
        add_channel(other, receiver)
        report(other)
        log = person(server).open("/admin-webhooks").sign_in("root").page.get_by_role("list", name="Deliveries")
        for state in ("Scheduled", "Delivered", "Waiting"):
            expect(log).to_contain_text(state)
        eventually(lambda: cluster.execute(f"{quiet}'{other.database.url.database}'").fetchone()[0])
        assert len(receiver.requests) == 1
    other.database.close()
