"""One installation, as every door sees it: its settings, database, forms, model and clock."""

from collections.abc import Callable
from datetime import UTC, datetime
from functools import cached_property
from typing import TYPE_CHECKING

from sqlalchemy import event

from formtalk.model.assistant import Assistant, assistant_from
from formtalk.model.breaker import State
from formtalk.model.sentence_model import sentence_loader
from formtalk.service.catalog import Catalog, read_catalog
from formtalk.service.operations.housekeeping import Housekeeping
from formtalk.service.pacing import Locks, RateLimit
from formtalk.settings import Settings
from formtalk.store.building import publications
from formtalk.store.database import Database
from formtalk.store.remembering import remembered

if TYPE_CHECKING:
    from formtalk.model.transcriber import Transcriber


def _utc_now() -> datetime:
    return datetime.now(UTC)


class Site:
    """Made once for a process, and shared by its threads."""

    def __init__(self, settings: Settings, clock: Callable[[], datetime] = _utc_now) -> None:
        self.settings, self.now = settings, clock
        self.database = Database(settings.database_url)
        # The catalog is read inside transactions. Sharing their pool, a crowd would wait on itself for connections.
        self._catalog_database = Database(settings.database_url)
        event.listen(self.database.engine, "engine_disposed", lambda engine: self._catalog_database.close())
        self.turn_locks, self.message_rate = Locks(), RateLimit()
        self.sentences = sentence_loader(settings)
        self.housekeeping = Housekeeping(self.database, clock, settings.draft_retention_days)

    @property
    def catalog(self) -> Catalog:
        return remembered(self, self._read_catalog)

    def _read_catalog(self) -> Catalog:
        with self._catalog_database.glancing() as connection:
            offers = publications.offers(connection)
        return read_catalog(self.settings.forms_dir).with_offers(offers)

    @cached_property
    def assistant(self) -> Assistant | None:
        return assistant_from(self.settings)

    @cached_property
    def transcriber(self) -> "Transcriber":
        from formtalk.model.transcriber import Transcriber

        return Transcriber(self.settings)

    @property
    def model_state(self) -> State:
        """A model that nobody has used is not known to be down, and loading its SDK to ask would slow the page."""
        assistant: Assistant | None = vars(self).get("assistant")
        return assistant.breaker.state if assistant else "working"
