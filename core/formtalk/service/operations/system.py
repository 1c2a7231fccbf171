"""How the installation is doing, for an admin who has no shell."""

from dataclasses import dataclass
from importlib.metadata import PackageNotFoundError, version

from formtalk.model.sentence_model import Standing
from formtalk.service.access import UseCases
from formtalk.service.capture.allowances import MEGABYTE, guests_share
from formtalk.service.operations.doctor import Finding, examine, mail_sign_in
from formtalk.store.capture import files, model_days
from formtalk.store.delivery import outbox
from formtalk.store.desk import progress
from formtalk.store.desk.progress import ModelFailure


@dataclass(frozen=True)
class Status:
    release: str
    database: str
    """Its address, without the password."""
    on_sqlite: bool
    model: str | None
    calls_today: int
    daily_calls: int
    failure: ModelFailure | None
    """The model's latest, however long ago."""
    sentences: Standing
    guest_calls_today: int
    daily_guest_calls: int
    unsaved_files_mb: float
    room_mb: int
    guests_room_mb: int
    mail_host: str | None
    mail_sign_in: str
    latest_mail: outbox.Attempt | None


class System(UseCases):
    def status(self) -> Status:
        with self._admin(self._reading()) as work:
            database, assistant, settings = self.site.database, self.site.assistant, self.site.settings
            return Status(
                release=_release(),
                database=str(database.url.database) if database.is_sqlite else database.name,
                on_sqlite=database.is_sqlite,
                model=assistant.model_name if assistant else None,
                calls_today=model_days.on(work.connection, work.now.date()).calls,
                daily_calls=settings.daily_model_calls,
                failure=progress.latest_model_failure(work.connection),
                sentences=self.site.sentences.standing,
                guest_calls_today=model_days.calls(work.connection, work.now)[1],
                daily_guest_calls=guests_share(settings, settings.daily_model_calls),
                unsaved_files_mb=sum(one.size for one in files.unsaved(work.connection)) / MEGABYTE,
                room_mb=settings.unsaved_files_mb,
                guests_room_mb=guests_share(settings, settings.unsaved_files_mb),
                mail_host=settings.smtp_host,
                mail_sign_in=mail_sign_in(settings),
                latest_mail=outbox.latest_mail_attempt(work.connection),
            )

    def check(self) -> list[Finding]:
        """What `formtalk doctor` does. It makes one call to the model."""
        self._require_admin()
        return examine(self.site.settings)


def _release() -> str:
    try:
        return version("formtalk")
    except PackageNotFoundError:
        return "from a checkout"
