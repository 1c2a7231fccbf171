"""Against a mail server and a token endpoint on loopback that answer as Microsoft documents for its own."""

import base64
import json
from urllib.parse import parse_qs

import pytest
from aiosmtpd.smtp import AuthResult

from formtalk.errors import BadSettings
from formtalk.service.access import OPERATOR
from formtalk.service.delivery import mail_tokens
from formtalk.service.delivery.alerts.channels import Channels
from formtalk.service.delivery.sending import Sender
from formtalk.service.operations import doctor
from formtalk.service.operations.system import System
from formtalk.settings import load_settings
from tests.support.receivers import MailServer, Receiver, certified, last_outcome
from tests.support.sites import make_site

pytestmark = pytest.mark.filterwarnings("ignore:Session.login_data")
SECRET = "a+client&secret"
NO_BASIC = "550 5.7.30 Basic authentication is not supported for Client Submission."
UNSUCCESSFUL = "535 5.7.139 Authentication unsuccessful, "


class Exchange(MailServer):
    token, to_a_password, to_a_sender = "token1", None, None

    async def auth_XOAUTH2(self, server, args):
        is_right = base64.b64decode(args[1]).decode() == f"user=forms@example.org\1auth=Bearer {self.token}\1\1"
        return AuthResult(success=is_right, handled=False, message=None if is_right else "535 5.7.3 Unsuccessful")

    async def auth_LOGIN(self, server, args):
        return AuthResult(success=not self.to_a_password, handled=False, message=self.to_a_password)

    auth_PLAIN = auth_LOGIN

    async def handle_MAIL(self, server, session, envelope, address, options):
        envelope.mail_from = address
        return self.to_a_sender or "250 OK"


def answering(status, body):
    def answer(handler):
        handler.send_response(status)
        handler.end_headers()
        handler.wfile.write(json.dumps(body).encode())

    return answer


@pytest.fixture
def tls(tmp_path, monkeypatch):
    monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "tls.pem"))
    monkeypatch.setenv("no_proxy", "localhost")
    monkeypatch.setattr(mail_tokens, "_kept", {})
    return certified(tmp_path / "tls.pem", "localhost")


@pytest.fixture
def server(tls):
    with Exchange(tls) as running:
        yield running


@pytest.fixture
def endpoint(tls):
    with Receiver(tls) as running:
        running.answer = answering(200, {"access_token": "token1", "expires_in": 3599, "token_type": "Bearer"})
        yield running


def site_for(folder, server, **settings):
    return make_site(folder, smtp_host="localhost", smtp_port=server.port, smtp_from="forms@example.org", **settings)


@pytest.fixture
def site(tmp_path, server, endpoint):
    client = {"smtp_oauth_client_id": "app", "smtp_oauth_client_secret": SECRET}
    return site_for(tmp_path, server, smtp_oauth_token_url=f"https://localhost:{endpoint.port}/token", **client)


def is_mailed(site):
    Channels(site, OPERATOR).send_test_mail("ann@example.org")
    return Sender(site).send_due() == (1, 0)


def test_one_token_serves_many_mails_and_the_doctor_sends_none(site, server, endpoint):
    assert is_mailed(site) and is_mailed(site) and doctor._mail(site.settings).ok
    (request,) = endpoint.requests
    assert len(server.mails) == 2 and parse_qs(request.body.decode()) == {
        "grant_type": ["client_credentials"],
        "client_id": ["app"],
        "client_secret": [SECRET],
        "scope": ["https://outlook.office365.com/.default"],
    }


def test_a_token_is_renewed_before_it_expires(site, endpoint):
    endpoint.answer = answering(200, {"access_token": "token1", "expires_in": "60"})
    assert is_mailed(site) and is_mailed(site) and len(endpoint.requests) == 2


def test_a_refused_token_is_not_used_again(site, server, endpoint):
    server.token = "token2"
    assert not is_mailed(site) and "refused the OAuth token" in last_outcome(site)
    endpoint.answer = answering(200, {"access_token": "token2"})
    site.now.advance(minutes=1)
    assert Sender(site).send_due() == (1, 0)


@pytest.mark.parametrize(
    ("status", "body", "cause"),
    [
        (401, {"error": "invalid_client", "error_codes": [7000222], "error_description": SECRET}, "has expired"),
        (400, {"error": "invalid_scope", "error_description": SECRET}, "invalid_scope"),
        (503, SECRET, "status 503"),
        (200, {"hello": SECRET}, "has no token"),
    ],
)
def test_the_token_endpoints_refusal_is_named_without_the_secret(site, endpoint, status, body, cause):
    endpoint.answer = answering(status, body)
    assert not is_mailed(site) and cause in last_outcome(site) and SECRET not in last_outcome(site)


@pytest.mark.parametrize(
    ("step", "words", "cause"),
    [
        ("to_a_password", UNSUCCESSFUL + "basic authentication is disabled.", "turned password sign-in off (5.7.139)"),
        (
            "to_a_password",
            UNSUCCESSFUL + "SmtpClientAuthentication is disabled for the Tenant.",
            "SMTP AUTH turned off",
        ),
        ("to_a_password", UNSUCCESSFUL + "the user credentials were incorrect.", "refused the password"),
        ("to_a_password", NO_BASIC, "turned password sign-in off (5.7.30)"),
        ("to_a_sender", NO_BASIC, "turned password sign-in off (5.7.30)"),
    ],
)
def test_the_log_the_doctor_and_the_system_page_name_microsofts_cause(tmp_path, server, step, words, cause):
    site = site_for(tmp_path, server, smtp_username="forms", smtp_password="a passphrase")
    setattr(server, step, words)
    assert not is_mailed(site)
    finding = doctor._mail(site.settings)
    assert not finding.ok and cause in finding.text and "Use OAuth" in finding.text
    assert finding.text == last_outcome(site) == System(site, OPERATOR).status().latest_mail.outcome


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("530 5.7.57 Client not authenticated to send mail.", "without a sign-in"),
        ("550 5.7.64 TenantAttribution; Relay Access Denied", "no connector"),
        ("554 5.2.252 SendAsDenied; forms@example.org not allowed to send as x", "send as FORMTALK_SMTP_FROM"),
        ("550 5.7.1 No, thank you", "refused the mail, with code 550"),
    ],
)
def test_a_slip_in_setting_up_either_way_is_named(site, server, words, cause):
    server.refusal = words
    assert not is_mailed(site) and cause in last_outcome(site)


@pytest.mark.parametrize(
    ("given", "fault"),
    [
        ({"OAUTH_CLIENT_ID": "app"}, "must be the https address"),
        ({"OAUTH_TOKEN_URL": "http://localhost/token"}, "must be the https address"),
        ({"OAUTH_TOKEN_URL": "https://localhost/token"}, "needs FORMTALK_SMTP_OAUTH_CLIENT_ID"),
        (
            {
                "OAUTH_TOKEN_URL": "https://localhost/t",
                "OAUTH_CLIENT_ID": "a",
                "OAUTH_CLIENT_SECRET": "b",
                "SECURITY": "none",
            },
            "unencrypted",
        ),
    ],
)
def test_half_set_or_unsafe_settings_are_refused(monkeypatch, given, fault):
    for name, value in given.items():
        monkeypatch.setenv(f"FORMTALK_SMTP_{name}", value)
    with pytest.raises(BadSettings, match=f"FORMTALK_SMTP_OAUTH_TOKEN_URL: .*{fault}"):
        load_settings()
