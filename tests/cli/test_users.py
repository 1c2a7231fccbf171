from typer.testing import CliRunner

from formtalk.cli.main import app
from formtalk.service.access import OPERATOR, Actor
from formtalk.service.people.accounts import Accounts
from formtalk.service.people.audit_log import AuditLog
from formtalk.service.people.tokens import Tokens
from tests.support.sites import PASSWORD, add_user


def test_accounts_are_managed_by_command(site, quick_hashes):
    def users(*arguments, typed=None):
        on = {"FORMTALK_DATABASE_URL": site.settings.database_url}
        result = CliRunner().invoke(app, ["users", *arguments], input=typed, env=on)
        return result.exit_code, result.output

    assert users("add", "Root", "--role", "Admin", typed="first passphrase\n") == (0, "Added root: admin.\n")
    assert users("add", "ann", typed="second passphrase")[0] == 0
    assert users("role", "ann", "reviewer", "--form", "contact", "--form", "task_log")[0] == 0
    assert users("reset-password", "ann", typed="\ufeffthird passphrase\r\n")[0] == 0
    assert Accounts(site, Actor()).sign_in("ann", "third passphrase")
    assert users("email", "ann", "ann@example.org") == (0, "ann is mailed at ann@example.org.\n")
    assert users("email", "ann", "") == (0, "ann is not mailed.\n")
    assert users("disable", "ann")[0] == 0
    assert users("list") == (0, "ann   disabled  reviewer of contact, task_log\nroot  active    admin\n")
    assert users("disable", "root") == (2, "root is the last active admin. Make someone else an admin first.\n")
    assert users("enable", "bo") == (2, "There is no user called “bo”.\n")


def test_a_reset_offers_to_revoke_the_users_tokens(site, quick_hashes):
    def reset(*flags):
        on = {"FORMTALK_DATABASE_URL": site.settings.database_url}
        return CliRunner().invoke(app, ["users", "reset-password", "ann", *flags], input=PASSWORD, env=on).output

    for user in [add_user(site, "ann")] * 2 + [add_user(site, "bob")]:
        Tokens(site, user).create("A script", ["read"])
    assert "They still have 2 working tokens" in reset()
    assert "Revoked 2 tokens" in reset("--revoke-tokens")
    assert [one.username for one in Tokens(site, OPERATOR).everyones()] == ["bob"]
    assert AuditLog(site, OPERATOR).page(actions=["token_revoked"]).total == 2
