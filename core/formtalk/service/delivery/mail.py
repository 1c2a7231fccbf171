"""One mail, handed to the operator's mail server."""

import re
import smtplib
import ssl
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from email.message import EmailMessage
from email.policy import SMTP
from email.utils import format_datetime, parseaddr

from formtalk.errors import NotDelivered
from formtalk.service.copies.printing import Pdf
from formtalk.service.delivery.mail_tokens import access_token, forget_token
from formtalk.service.operations.hosting import takes_one_click
from formtalk.settings import Settings
from formtalk.store.delivery.outbox import Delivery
from formtalk.text import shortened

_SECONDS = 15
_PORTS = {"starttls": 587, "tls": 465, "none": 25}
_OTHER_WAYS = "Use OAuth, with FORMTALK_SMTP_OAUTH_TOKEN_URL, or a relay. See “Microsoft 365” in docs/mail.md."
_SET_UP_WRONGLY = {
    "5.7.57 Client not authenticated": f"Microsoft 365 takes no mail at this host without a sign-in. {_OTHER_WAYS}",
    "5.7.64 TenantAttribution": "Microsoft 365 has no connector that lets this server relay. See docs/mail.md.",
    "SendAsDenied": "Microsoft 365 does not let the mailbox that signed in send as FORMTALK_SMTP_FROM.",
}


def mail(
    delivery: Delivery, settings: Settings, letter: tuple[str, str], attachment: Pdf | None = None, stop_link: str = ""
) -> str:
    """How it went, if it was taken. `letter` is the subject and the text."""
    with _signed_in(settings) as (server, sender):
        message = _message(delivery, settings, sender.rpartition("@")[2], letter)
        if stop_link:
            message.set_raw("List-Unsubscribe", f"<{stop_link}>")
        if takes_one_click(stop_link):
            message["List-Unsubscribe-Post"] = "List-Unsubscribe=One-Click"
        if attachment:
            message.add_attachment(attachment.content, "application", "pdf", filename=attachment.name)
        server.send_message(message, sender, [delivery.recipient or ""])
    return "Taken by the mail server"


def try_server(settings: Settings) -> None:
    """All that sending does up to naming the sender. No mail is sent."""
    with _signed_in(settings) as (server, sender):
        server.ehlo_or_helo_if_needed()
        code, words = server.mail(sender)
        if code != 250:
            raise smtplib.SMTPSenderRefused(code, words, sender)


@contextmanager
def _signed_in(settings: Settings) -> Iterator[tuple[smtplib.SMTP, str]]:
    sender = parseaddr(settings.smtp_from or "")[1]
    token = access_token(settings) if settings.smtp_oauth_token_url else None
    try:
        with closing(_connect(settings, sender.rpartition("@")[2])) as server:
            if settings.smtp_security == "starttls":
                server.starttls(context=ssl.create_default_context())
            if token:
                # A server that refuses may send its reason as a challenge, and wants an empty answer to it.
                answers = iter([f"user={settings.smtp_username or sender}\1auth=Bearer {token}\1\1"])
                server.ehlo_or_helo_if_needed()
                server.auth("XOAUTH2", lambda challenge=None: next(answers, ""))
            elif settings.smtp_username and settings.smtp_password:
                server.login(settings.smtp_username, settings.smtp_password.get_secret_value())
            yield server, sender
            with suppress(OSError):  # the mail is taken, however the goodbye goes
                server.quit()
    except OSError as error:
        if token and isinstance(error, smtplib.SMTPAuthenticationError):
            forget_token(settings)
        raise NotDelivered(_microsofts_cause(error, bool(token)) or _trouble(error, bool(token))) from None


def _connect(settings: Settings, domain: str) -> smtplib.SMTP:
    host, port = settings.smtp_host or "", settings.smtp_port or _PORTS[settings.smtp_security]
    if settings.smtp_security == "tls":
        return smtplib.SMTP_SSL(host, port, domain, timeout=_SECONDS, context=ssl.create_default_context())
    return smtplib.SMTP(host, port, domain, timeout=_SECONDS)


def _message(delivery: Delivery, settings: Settings, domain: str, letter: tuple[str, str]) -> EmailMessage:
    subject, body = _one_line(letter[0]), letter[1]
    # Refolding would write a long link as encoded words, in which no mail program looks for one.
    message = EmailMessage(SMTP.clone(cte_type="7bit", refold_source="none"))
    message["From"] = settings.smtp_from
    message["To"] = delivery.recipient
    message["Subject"] = subject
    message["Date"] = format_datetime(delivery.created_at)
    message["Message-ID"] = f"<{delivery.id}@{domain}>"
    message["Auto-Submitted"] = "auto-generated"
    message.set_content(body, cte="quoted-printable")
    return message


def _one_line(text: str) -> str:
    """A header decodes `=?…?=`, which could bring a line break back."""
    printable = "".join(letter if letter.isprintable() else " " for letter in text)
    return shortened(" ".join(printable.split()), 120).replace("=?", "= ?")


def _microsofts_cause(error: OSError, by_oauth: bool) -> str | None:
    """It may say so at any step, and gives one code to several causes."""
    refusals = error.recipients.values() if isinstance(error, smtplib.SMTPRecipientsRefused) else [error.args]
    said = str(list(refusals))
    if not (code := re.search(r"\b5\.7\.(139|30)\b", said)):
        return next((cause for words, cause in _SET_UP_WRONGLY.items() if words in said), None)
    if "SmtpClientAuthentication" in said:
        cause = f"Microsoft 365 has SMTP AUTH turned off for this mailbox or tenant ({code[0]})"
        return f"{cause}. Turn it on for the mailbox." + (
            "" if by_oauth else f" Password sign-in is ending too. {_OTHER_WAYS}"
        )
    if by_oauth:
        return f"Microsoft 365 refused the sign-in by a policy of the tenant ({code[0]}). See its sign-in log."
    if "credentials were incorrect" in said:
        return f"Microsoft 365 refused the password ({code[0]}), and is turning password sign-in off. {_OTHER_WAYS}"
    return f"Microsoft 365 has turned password sign-in off ({code[0]}). {_OTHER_WAYS}"


def _trouble(error: OSError, by_oauth: bool) -> str:
    match error:
        case smtplib.SMTPAuthenticationError() if by_oauth:
            return (
                f"The mail server refused the OAuth token, with code {error.smtp_code}. "
                "Check that the application may send as this mailbox."
            )
        case smtplib.SMTPAuthenticationError():
            return "The mail server refused the username or password."
        case smtplib.SMTPRecipientsRefused():
            return f"The mail server refused the recipient, with code {next(iter(error.recipients.values()))[0]}."
        case smtplib.SMTPSenderRefused():
            return f"The mail server refused the sender, with code {error.smtp_code}."
        case smtplib.SMTPResponseException():
            return f"The mail server refused the mail, with code {error.smtp_code}."
        case smtplib.SMTPNotSupportedError():
            return "The mail server does not offer STARTTLS, or signing in. Check FORMTALK_SMTP_SECURITY."
        case ssl.SSLCertVerificationError():
            return f"The mail server's certificate is not trusted: {error.verify_message.rstrip('.')}."
        case ssl.SSLError():
            return "The mail server did not set up an encrypted connection. Check FORMTALK_SMTP_SECURITY."
    return f"The connection to the mail server failed: {error.strerror or 'it did not answer as expected'}."
