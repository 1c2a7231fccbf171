"""A webhook receiver and a mail server on loopback, and a certificate for them."""

import email
import email.policy
import json
import socket
import ssl
import threading
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from ipaddress import ip_address

from aiosmtpd.controller import Controller
from aiosmtpd.smtp import AuthResult
from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec

from formtalk.service.access import OPERATOR
from formtalk.service.delivery.webhooks import Webhooks
from formtalk.store.delivery.outbox import Filter

SMTP_PASSWORD = "a mail passphrase"


@dataclass
class Request:
    path: str
    headers: dict
    body: bytes

    @property
    def message(self):
        return json.loads(self.body)


class Receiver(ThreadingHTTPServer):
    """`answer` is a status, or a function of the request's handler that returns one or writes its own response."""

    def __init__(self, tls=None):
        super().__init__(("127.0.0.1", 0), _Handler)
        if tls:
            self.socket = tls.wrap_socket(self.socket, server_side=True)
        self.port = self.server_address[1]
        self.url = f"http://127.0.0.1:{self.port}/hook"
        self.answer, self.requests = 204, []

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=(0.02,), daemon=True).start()
        return self

    def __exit__(self, *error):
        self.shutdown()
        self.server_close()


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        self.server.requests.append(Request(self.path, dict(self.headers), body))
        answer = self.server.answer
        with suppress(ConnectionError):
            if status := answer(self) if callable(answer) else answer:
                self.send_response(status, "It said: " + body.decode().encode("ascii", "ignore").decode()[-200:])
                self.send_header("Location", "/elsewhere")
                self.end_headers()

    do_GET = do_POST

    def log_message(self, *parts):
        pass


class MailServer:
    """With `tls`, it takes mail only from a client that has encrypted the connection and signed in."""

    def __init__(self, tls=None, implicit=False):
        with socket.socket() as probe:
            probe.bind(("127.0.0.1", 0))
            self.port = probe.getsockname()[1]
        self.mails, self.recipients, self.refusal = [], [], None
        options = {"tls_context": tls, "require_starttls": True, "auth_required": True} if tls else {}
        options = {"ssl_context": tls} if implicit else options
        self._controller = Controller(
            self,
            "127.0.0.1",
            self.port,
            server_hostname="localhost",
            authenticator=_sign_in,
            ready_timeout=30,
            **options,
        )

    def __enter__(self):
        self._controller.start()
        return self

    def __exit__(self, *error):
        self._controller.stop()

    async def handle_DATA(self, server, session, envelope):
        if not self.refusal:
            self.recipients += envelope.rcpt_tos
            self.mails.append(email.message_from_bytes(envelope.content, policy=email.policy.default))
        return self.refusal or "250 OK"


def _sign_in(server, session, envelope, mechanism, given):
    return AuthResult(success=(given.login, given.password) == (b"forms", SMTP_PASSWORD.encode()), handled=False)


def certified(file, name):
    """A server's TLS context for this name. Clients trust it if SSL_CERT_FILE is `file`."""
    key, now = ec.generate_private_key(ec.SECP256R1()), datetime.now(UTC)
    subject = x509.Name([x509.NameAttribute(x509.NameOID.COMMON_NAME, name)])
    day = timedelta(days=1)
    builder = x509.CertificateBuilder(subject, subject, key.public_key(), 1, now - day, now + day)
    host = x509.IPAddress(ip_address(name)) if name[0].isdigit() else x509.DNSName(name)
    certificate = builder.add_extension(x509.SubjectAlternativeName([host]), False).sign(key, hashes.SHA256())
    pem = serialization.Encoding.PEM
    private = key.private_bytes(pem, serialization.PrivateFormat.PKCS8, serialization.NoEncryption())
    file.write_bytes(certificate.public_bytes(pem) + private)
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(file)
    return context


def logged(site):
    """Oldest first."""
    return Webhooks(site, OPERATOR).log(Filter()).entries[::-1]


def last_outcome(site):
    return logged(site)[-1].attempts[-1].outcome
