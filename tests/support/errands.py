"""What people do most, in a browser, each as a step whose cost can be measured."""

from playwright.sync_api import expect

from tests.support.following import REPAIRS, worked
from tests.support.sites import add_user, publish, save_record

FOREIGN = "Écrivez-moi plutôt par la poste, merci beaucoup"


def errands(server, person):
    """Pairs of a name and a step, to be taken in order. `person()` gives a new browser."""
    add_user(server.site, "ada", "admin")
    for _ in range(27):
        save_record(server.site)
    repaired = _worked_on(server.site)
    admin, guest = person().open("/sign-in").sign_in("ada"), person()
    for path, text in [("/admin?form=contact", "Ada Lovelace"), ("/?form=expense_claim", "Expense claim")]:
        _open(admin, path, text)  # connects the pools
    for who, one in [("a guest", guest), ("a user", admin)]:
        yield f"Opening a form, {who}", lambda one=one: _open(one, "/?form=contact", "name")
        yield f"The first message, {who}", lambda one=one: one.say("Grace Hopper")
        yield f"Coming back to the draft, {who}", lambda one=one: _open(one, "/?form=contact", "Grace Hopper")
        yield f"A later message, {who}", lambda one=one: one.say("grace@example.org")
        yield f"A message in French, {who}", lambda one=one: one.say(FOREIGN)
    yield "Opening the records", lambda: _open(admin, "/admin?form=contact", "of 27")
    yield "The next page of records", lambda: _turn_the_page(admin)
    yield "Showing the unassigned records", lambda: _unassigned(admin)
    yield "Opening one record from the table", lambda: _first_record(admin)
    yield "Opening a record by its link", lambda: _open(admin, f"/admin?record={repaired}", "Okapi was rude")
    yield "Opening its history", lambda: _history(admin)
    yield "Opening the urgent drafts", lambda: _open(admin, "/admin?list=urgent", "There are none")
    yield "Opening my records", lambda: _open(admin, "/my-records", "My records")


def _worked_on(site):
    """A signed-in person's record with staff fields, an assignee, a due date and a likely duplicate."""
    add_user(site, "gnu", "admin")
    publish(site, REPAIRS)
    worked(site)
    return worked(site, add_user(site, "bo"))


def _first_record(person):
    person.main.locator("tbody").get_by_role("link").first.click()
    expect(person.main).to_contain_text("Activity")
    person.wait_for_run()


def _history(person):
    person.page.get_by_role("tab", name="History").click()
    expect(person.main).to_contain_text("Version 2")
    person.wait_for_run()


def _open(person, path, text):
    expect(person.open(path).main).to_contain_text(text)
    person.wait_for_run()


def _turn_the_page(person):
    person.page.get_by_role("button", name="Next page").click()
    expect(person.main).to_contain_text("26–27")
    person.wait_for_run()


def _unassigned(person):
    person.page.get_by_role("radio", name="Unassigned").click()
    expect(person.main).to_contain_text("1–25")
    person.wait_for_run()
