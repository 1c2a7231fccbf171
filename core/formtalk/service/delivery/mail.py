"""One mail, handed to the operator's mail server. An alert links to its record, and holds no answer."""

import smtplib
import ssl
from contextlib import closing, suppress
from email.message import EmailMessage
from email.policy import SMTP
from email.utils import format_datetime, parseaddr

from formtalk.errors import NotDelivered
from formtalk.service.capture import urgent_alerts
from formtalk.service.delivery.links import record_link, urgent_link
from formtalk.settings import Settings
from formtalk.store.delivery.outbox import Delivery
from formtalk.text import shortened

_SECONDS = 15
_PORTS = {"starttls": 587, "tls": 465, "none": 25}


def mail(delivery: Delivery, settings: Settings, letter: tuple[str, str] | None = None) -> str:
    """How it went, if it was taken. `letter` is the subject and the text, for all but an alert."""
    sender = parseaddr(settings.smtp_from or "")[1]
    domain = sender.rpartition("@")[2]
    try:
        with closing(_connect(settings, domain)) as server:
            if settings.smtp_security == "starttls":
                server.starttls(context=ssl.create_default_context())
            if settings.smtp_username and settings.smtp_password:
                server.login(settings.smtp_username, settings.smtp_password.get_secret_value())
            server.send_message(_message(delivery, settings, domain, letter), sender, [delivery.recipient or ""])
            with suppress(OSError):  # the mail is taken, however the goodbye goes
                server.quit()
    except OSError as error:
        raise NotDelivered(_trouble(error)) from None
    return "Taken by the mail server"


def _connect(settings: Settings, domain: str) -> smtplib.SMTP:
    host, port = settings.smtp_host or "", settings.smtp_port or _PORTS[settings.smtp_security]
    if settings.smtp_security == "tls":
        return smtplib.SMTP_SSL(host, port, domain, timeout=_SECONDS, context=ssl.create_default_context())
    return smtplib.SMTP(host, port, domain, timeout=_SECONDS)


def _message(delivery: Delivery, settings: Settings, domain: str, letter: tuple[str, str] | None) -> EmailMessage:
    alert = _of_draft if delivery.event == urgent_alerts.EVENT else _of_record
    subject, body = (_one_line(letter[0]), letter[1]) if letter else alert(delivery, settings)
    message = EmailMessage(SMTP.clone(cte_type="7bit"))
    message["From"] = settings.smtp_from
    message["To"] = delivery.recipient
    message["Subject"] = subject
    message["Date"] = format_datetime(delivery.created_at)
    message["Message-ID"] = f"<{delivery.id}@{domain}>"
    message["Auto-Submitted"] = "auto-generated"
    message.set_content(body, cte="quoted-printable")
    return message


def _of_draft(delivery: Delivery, settings: Settings) -> tuple[str, str]:
    title = _one_line(delivery.data["title"])
    return f"Urgent: {title}", (
        f"Someone filling in the form “{title}” has said something that it marks as urgent.\n\n"
        f"Sign in to read it now, whether or not they have saved:\n{urgent_link(settings, delivery.data['draft'])}\n\n"
        "You get this mail because the form names your address for what is urgent.\n"
    )


def _of_record(delivery: Delivery, settings: Settings) -> tuple[str, str]:
    title, reference = _one_line(delivery.data["title"]), delivery.data["id"]
    news = "is new" if delivery.event == "record.created" else "has changed"
    return f"{title}: record {reference} {news}", (
        f"Record {reference} of the form “{title}” {news}.\n\n"
        f"Sign in to read it:\n{record_link(settings, reference)}\n\n"
        "You get this mail because the form's alerts name your address.\n"
    )


def _one_line(text: str) -> str:
    """A header decodes `=?…?=`, which could bring a line break back."""
    printable = "".join(letter if letter.isprintable() else " " for letter in text)
    return shortened(" ".join(printable.split()), 120).replace("=?", "= ?")


def _trouble(error: OSError) -> str:
    match error:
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
