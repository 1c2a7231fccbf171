"""A conversation kept in a database, through the same use cases as the web app's."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from pathlib import Path
from urllib.parse import quote, unquote

from formtalk.dialogue.actions import Action
from formtalk.dialogue.turn import Turn
from formtalk.drafts.sheet import Sheet
from formtalk.errors import NotFound
from formtalk.library.draft_keeper import OnAside, Setup, Standing
from formtalk.service.access import Actor, new_key
from formtalk.service.capture.attachments import Attachments, read_upload
from formtalk.service.capture.drafting import Drafting
from formtalk.service.capture.requests import Requests
from formtalk.service.capture.uploads.documents import Documents
from formtalk.service.catalog import Catalog
from formtalk.service.site import Site
from formtalk.settings import Settings, load_settings
from formtalk.store.desk import records

_ALL_MESSAGES = 1_000_000


class InDatabase:
    """The person is a guest. The key is the draft's id, the secret behind their own keys, their locale and zone."""

    def __init__(self, setup: Setup, url: str, key: str | None) -> None:
        draft_id, secret, locale, zone, *_ = map(unquote, f"{key or ''}...".split("."))
        locale, zone = setup.locale or locale, str(setup.zone or zone)
        self._actor = Actor(secret=secret or new_key(), operator=True, locale=locale or None, timezone=zone or None)
        self._site, self._tools = _OwnSite(_shared_site(url, Path.cwd()), setup), setup.tools
        self._drafting = Drafting(self._site, self._actor)
        if key is None:
            draft_id = self._drafting.start(setup.form.id, consent=setup.consent, language=setup.language)
        self._id, self._language = draft_id, setup.language
        self.key: str | None = ".".join(map(_escaped, (self._id, self._actor.secret, locale, zone))).rstrip(".")
        if self._drafting.view(self._id, last_messages=1).stored.form.id != setup.form.id:
            raise NotFound("That key belongs to a draft of another form.")

    def open(self) -> list[Turn]:
        """A message that was stored just before a crash is answered now."""
        turns = self._committed(lambda chat: chat.answer(self._id))
        return turns + self._committed(lambda chat: chat.continue_in(self._id, self._language))

    def say(self, text: str, seen_revision: int, on_aside: OnAside) -> list[Turn]:
        sent = self._committed(lambda chat: chat.send(text, self._id, seen_revision))
        return sent + self._committed(lambda chat: chat.answer(self._id), on_aside)

    def act(self, action: Action) -> list[Turn]:
        return self._committed(lambda chat: chat.act(self._id, action))

    def attach(self, field: str, files: Sequence[Path]) -> list[Turn]:
        return [Attachments(self._site, self._actor).attach_all(self._id, field, list(map(read_upload, files)))]

    def read_document(self, name: str, content: bytes) -> list[Turn]:
        return [Documents(self._site, self._actor).read(self._id, [(name, content)])]

    def standing(self) -> Standing:
        view = self._drafting.view(self._id, last_messages=2)
        last = next((message for message in reversed(view.messages) if message.role != "person"), view.messages[-1])
        turn = Turn(view.stored.draft, last.text, aside=last.aside)
        if view.record is None:
            return Standing(turn, view.sheet)
        with self._site.database.reading() as connection:
            as_saved = self._drafting.context_of(records.version(connection, view.record.id, 1))
        return Standing(turn, Sheet(view.sheet.form, view.sheet.answers, as_saved), view.record.reference)

    def messages_heard(self) -> int:
        return sum(message.role == "person" for message in self._drafting.view(self._id, _ALL_MESSAGES).messages)

    def _committed(self, step: Callable[[Requests], object], on_aside: OnAside = None) -> list[Turn]:
        turns: list[Turn] = []
        site, actor = self._site, self._actor
        step(Requests(site, actor, on_aside, tools=self._tools, on_commit=turns.append, patient=True, stays=True))
        return turns


def _escaped(part: str) -> str:
    return quote(part, safe="").replace(".", "%2E")


@lru_cache(maxsize=8)
def _shared_site(url: str, working_folder: Path) -> Site:
    """One pool of connections for a database. A SQLite address may be relative, hence the folder."""
    return Site(load_settings().model_copy(update={"database_url": url}))


class _WithModel(Settings):
    @property
    def has_model(self) -> bool:
        return True


class _OwnSite(Site):
    """The shared site with one conversation's form and models in place of the operator's."""

    def __init__(self, shared: Site, setup: Setup) -> None:
        vars(self).update(vars(shared), assistant=setup.assistant, sentences=setup.sentences)
        self._catalog = Catalog({setup.form.id: setup.form})
        if setup.assistant:
            self.settings = _WithModel.model_construct(**dict(shared.settings))

    @property
    def catalog(self) -> Catalog:
        return self._catalog
