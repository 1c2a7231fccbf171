"""Trying an installation's models, forms, database, mail and channels, to say what is wrong with them."""

import wave
from collections.abc import Mapping
from contextlib import closing
from dataclasses import dataclass
from datetime import datetime
from io import BytesIO

from formtalk.drafts.answers import Answers
from formtalk.drafts.draft import Message
from formtalk.drafts.sheet import Sheet
from formtalk.errors import FormtalkError
from formtalk.exchange.branding import brand_of
from formtalk.forms.context import Context
from formtalk.forms.definition import Field, Form
from formtalk.model.assistant import Consultation, assistant_from
from formtalk.model.reader.model_reader import ModelReader
from formtalk.model.sentence_model import sentence_loader
from formtalk.reading.reading import Reading, Situation
from formtalk.service.catalog import read_catalog
from formtalk.service.delivery.alerts.channel_request import NOT_INSTALLED, is_installed
from formtalk.service.delivery.alerts.channels import named_in
from formtalk.settings import Settings
from formtalk.store.building import publications
from formtalk.store.database import Database
from formtalk.store.delivery import channels
from formtalk.text import counted, listing

_SAMPLE_EMAIL = "ada@example.org"
_SAMPLE_FORM = Form(id="sample", title="Contact", fields=(Field(name="email", type="email", label="Email"),))


@dataclass(frozen=True)
class Finding:
    subject: str
    ok: bool
    text: str


def examine(settings: Settings) -> list[Finding]:
    meaning = [_embedding(settings)] if settings.embedding_model else []
    speech = [_speech(settings)] if settings.has_transcription else []
    telling = [*([_mail(settings)] if settings.smtp_host else []), *_channels(settings)]
    look = [*([_logo(settings)] if settings.logo else []), _fonts()]
    always = [_sentences(settings), _forms(settings), _database(settings)]
    return [_model(settings), *meaning, *speech, *look, *always, *telling]


def _mail(settings: Settings) -> Finding:
    from formtalk.service.delivery.mail import try_server

    try:
        try_server(settings)
    except FormtalkError as error:
        return Finding("Mail", False, str(error))
    return Finding(
        "Mail", True, f"{settings.smtp_host} is ready to take mail from this sender. {mail_sign_in(settings)}"
    )


def mail_sign_in(settings: Settings) -> str:
    if settings.smtp_oauth_token_url:
        return "Formtalk signs in with OAuth."
    if not (settings.smtp_username and settings.smtp_password):
        return "Formtalk does not sign in."
    ending = ", which Microsoft 365 is turning off. Set up OAuth or a relay, as docs/mail.md describes"
    at_microsoft = (settings.smtp_host or "").lower().endswith((".office365.com", ".outlook.com"))
    return f"Formtalk signs in with a password{ending if at_microsoft else ''}."


def _channels(settings: Settings) -> list[Finding]:
    try:
        with closing(Database(settings.database_url)) as database, database.reading() as connection:
            kept, offers = channels.services(connection), publications.offers(connection)
        named = named_in(read_catalog(settings.forms_dir).with_offers(offers).forms.values())
    except (FormtalkError, OSError):
        return []  # another finding says why
    if missing := [name for name in named if name and name not in kept]:
        text = f"Forms name {listing(missing)}. Their alerts wait until an admin adds that on the Webhooks page."
        return [Finding("Channels", False, text)]
    if kept and not is_installed():
        return [Finding("Channels", False, NOT_INSTALLED)]
    return [Finding("Channels", True, f"{counted(len(kept), 'channel')}: {listing(kept)}.")] if kept else []


def _fonts() -> Finding:
    """Not a failure, since many installations never meet those scripts."""
    import typst

    from formtalk.exchange.records_out.pdf.fonts import SAMPLES, WHAT_TO_INSTALL, Fonts

    if lacking := Fonts(typst.Fonts()).lacking():
        return Finding("PDF fonts", True, f"Missing for {', '.join(lacking)}, which print as codes.\n{WHAT_TO_INSTALL}")
    return Finding("PDF fonts", True, f"There are fonts for {', '.join(SAMPLES)}.")


def _logo(settings: Settings) -> Finding:
    trouble = brand_of(settings).logo_trouble
    return Finding("Logo", not trouble, trouble or "It is shown on every page and in PDFs.")


def _sentences(settings: Settings) -> Finding:
    loader = sentence_loader(settings)
    loader.load()
    return Finding("Sentence model", loader.standing.state != "missing", loader.standing.text)


def _speech(settings: Settings) -> Finding:
    from formtalk.model.transcriber import Transcriber

    with wave.open(sample := BytesIO(), "wb") as recording:
        recording.setparams((1, 2, 16_000, 0, "NONE", ""))
        recording.writeframes(bytes(32_000))
    try:
        Transcriber(settings).transcribe(sample.getvalue(), "en")
    except FormtalkError as error:
        return Finding("Speech", False, str(error))
    return Finding("Speech", True, "The transcription server took a sample recording.")


def _embedding(settings: Settings) -> Finding:
    from formtalk.model.embedding import embedder_from

    try:
        (vector,) = embedder_from(settings).embed(["A sample sentence."])
    except FormtalkError as error:
        return Finding("Meaning", False, f"Search matches words only. {error}")
    return Finding("Meaning", True, f"{settings.embedding_model} gives vectors of {len(vector)} numbers.")


def _model(settings: Settings) -> Finding:
    """A real turn's request about a made-up message, so that what works here works in a chat."""
    if (assistant := assistant_from(settings)) is None:
        if settings.openai_model:
            return Finding("Model", False, "OPENAI_MODEL is set, but neither OPENAI_API_KEY nor OPENAI_BASE_URL is.")
        return Finding("Model", True, "None is set, so the built-in reader works alone, on this machine.")
    situation = Situation(Sheet(_SAMPLE_FORM, Answers(), Context(datetime.now().astimezone())), None)
    reader = ModelReader(situation, Message(role="person", text=f"You can reach me at {_SAMPLE_EMAIL}"), (), Reading())
    consultation = Consultation(assistant)
    changes = reader.outcome_of(reader.propose(consultation).calls).changes
    name = assistant.model_name
    if any(change.after and change.after.value == _SAMPLE_EMAIL for change in changes):
        return Finding("Model", True, f"{name} read a sample message correctly in {consultation.seconds:.1f} seconds.")
    weak = f"{name} answers, but did not find the email address in a sample message. Use a stronger model."
    return Finding("Model", False, consultation.failure or weak)


def _forms(settings: Settings) -> Finding:
    try:
        catalog = read_catalog(settings.forms_dir).with_offers(_offers(settings))
    except OSError as error:
        return Finding("Forms", False, f"{settings.forms_dir} cannot be read: {error.strerror}.")
    published = f", and {len(catalog.published):,} published" if catalog.published else ""
    loaded = f"{counted(len(catalog.files), 'form')} in {settings.forms_dir}{published}."
    if not catalog.forms and not catalog.broken:
        return Finding("Forms", False, f"{settings.forms_dir} holds no forms. Check FORMTALK_FORMS_DIR.")
    return Finding("Forms", not catalog.broken, "\n".join([loaded, *map(str, catalog.broken)]))


def _offers(settings: Settings) -> Mapping[str, publications.Offer]:
    try:
        with closing(Database(settings.database_url)) as database, database.reading() as connection:
            return publications.offers(connection)
    except FormtalkError:
        return {}  # the database's own finding says why


def _database(settings: Settings) -> Finding:
    try:
        with closing(Database(settings.database_url)) as database:
            return Finding("Database", True, database.check())
    except FormtalkError as error:
        return Finding("Database", False, str(error))
