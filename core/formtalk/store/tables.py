"""The schema. Every copy of personal data hangs from its draft or record, so that erasing is one cascade."""

from datetime import UTC, datetime
from typing import Any

from sqlalchemy import (
    JSON,
    Boolean,
    CheckConstraint,
    Column,
    Date,
    DateTime,
    Dialect,
    ForeignKey,
    Index,
    Integer,
    LargeBinary,
    MetaData,
    Table,
    Text,
    TypeDecorator,
    UniqueConstraint,
    text,
)


class Instant(TypeDecorator[datetime]):
    """Stored as UTC, because SQLite drops an offset without converting."""

    impl = DateTime
    cache_ok = True

    def process_bind_param(self, value: datetime | None, dialect: Dialect) -> datetime | None:
        return value and value.astimezone(UTC).replace(tzinfo=None)

    def process_result_value(self, value: datetime | None, dialect: Dialect) -> datetime | None:
        return value and value.replace(tzinfo=UTC)


metadata = MetaData(
    naming_convention={
        "ix": "ix_%(table_name)s_%(column_0_N_name)s",
        "uq": "uq_%(table_name)s_%(column_0_N_name)s",
        "ck": "ck_%(table_name)s_%(constraint_name)s",
        "fk": "fk_%(table_name)s_%(column_0_name)s",
        "pk": "pk_%(table_name)s",
    }
)


def _needed(name: str, kind: Any, *rest: Any, **options: Any) -> Column[Any]:
    return Column(name, kind, *rest, nullable=False, **options)


def _id() -> Column[int]:
    return Column("id", Integer, primary_key=True)


def _child_of(parent: str) -> ForeignKey:
    return ForeignKey(f"{parent}.id", ondelete="CASCADE")


def _partial(name: str, *columns: str, where: str) -> Index:
    return Index(name, *columns, sqlite_where=text(where), postgresql_where=text(where))


site_secrets = Table(
    "site_secrets",
    metadata,
    Column("name", Text, primary_key=True),
    _needed("value", Text),
)

users = Table(
    "users",
    metadata,
    _id(),
    _needed("username", Text, unique=True),
    _needed("password_hash", Text),
    _needed("role", Text),
    _needed("review_forms", JSON),
    _needed("disabled", Boolean),
    _needed("valid_after", Instant),
    _needed("failed_sign_ins", Integer),
    Column("locked_until", Instant),
    _needed("created_at", Instant),
    Column("email", Text),
    CheckConstraint("role IN ('respondent', 'reviewer', 'admin')", name="role"),
    sqlite_autoincrement=True,
)

identities = Table(
    "identities",
    metadata,
    Column("issuer", Text, primary_key=True),
    Column("subject", Text, primary_key=True),
    _needed("user_id", Integer, _child_of("users"), index=True),
)

form_versions = Table(
    "form_versions",
    metadata,
    _id(),
    _needed("form_id", Text),
    _needed("digest", Text),
    _needed("definition", JSON),
    _needed("created_at", Instant),
    UniqueConstraint("form_id", "digest"),
)

form_offers = Table(
    "form_offers",
    metadata,
    Column("form_id", Text, primary_key=True),
    Column("form_version_id", Integer, ForeignKey("form_versions.id")),  # empty where a file's form is on offer
    _needed("listed", Boolean),
    _needed("closed", Boolean),
)

publications = Table(
    "publications",
    metadata,
    Column("form_id", Text, primary_key=True),
    Column("number", Integer, primary_key=True, autoincrement=False),
    _needed("form_version_id", Integer, ForeignKey("form_versions.id")),
    _needed("author", Text),
    _needed("created_at", Instant),
)

designs = Table(
    "designs",
    metadata,
    Column("id", Text, primary_key=True),
    Column("user_id", Integer, _child_of("users"), index=True),  # empty for the operator
    _needed("form_id", Text),
    _needed("title", Text),
    _needed("definition", JSON),
    Column("base", JSON(none_as_null=True)),
    Column("text", Text),
    _needed("notes", JSON),
    _needed("updated_at", Instant),
)

# Spelled out, since a partial index serves only a query that repeats its words. NOT IN keeps off the index by status.
STILL_OPEN = text("status NOT IN ('approved', 'rejected')")

records = Table(
    "records",
    metadata,
    _id(),
    _needed("reference", Text, unique=True),
    _needed("form_id", Text),
    _needed("form_version_id", Integer, ForeignKey("form_versions.id")),
    Column("owner_id", Integer, ForeignKey("users.id")),
    _needed("version", Integer),
    _needed("status", Text),
    _needed("content", JSON),  # the newest version's values again, for filtering and sorting in SQL
    _needed("created_at", Instant),
    _needed("updated_at", Instant),
    Column("deleted_at", Instant),
    Column("assignee", Text),  # a username, which never changes
    Column("due_on", Date),
    CheckConstraint("status IN ('submitted', 'needs_changes', 'approved', 'rejected')", name="status"),
    Index(None, "form_id", "deleted_at", "created_at"),
    Index(None, "form_id", "deleted_at", "status", "created_at"),
    Index(None, "owner_id", "form_id"),
    _partial("ix_records_open", "form_id", "deleted_at", "assignee", "created_at", where=STILL_OPEN.text),
    _partial("ix_records_due", "form_id", "deleted_at", "due_on", where=f"due_on IS NOT NULL AND {STILL_OPEN}"),
    sqlite_autoincrement=True,
)

record_versions = Table(
    "record_versions",
    metadata,
    Column("record_id", Integer, _child_of("records"), primary_key=True),
    Column("number", Integer, primary_key=True),
    _needed("form_version_id", Integer, ForeignKey("form_versions.id")),
    _needed("answers", JSON),
    Column("critique", JSON(none_as_null=True)),
    _needed("author", Text),
    _needed("reason", Text),
    Column("timezone", Text),
    Column("consented_at", Instant),
    Column("draft_id", Text, unique=True),  # so one draft can never be saved twice
    _needed("created_at", Instant),
)

record_vectors = Table(
    "record_vectors",
    metadata,
    Column("record_id", Integer, _child_of("records"), primary_key=True),
    Column("model", Text, primary_key=True),
    _needed("version", Integer),
    _needed("vector", LargeBinary),
)

passage_vectors = Table(
    "passage_vectors",
    metadata,
    Column("model", Text, primary_key=True),
    Column("digest", Text, primary_key=True),
    _needed("vector", LargeBinary),
)

conversations = Table(
    "conversations",
    metadata,
    Column("id", Text, primary_key=True),
    _needed("created_at", Instant),
)

drafts = Table(
    "drafts",
    metadata,
    Column("id", Text, primary_key=True),
    _needed("conversation_id", Text, ForeignKey("conversations.id"), index=True),
    _needed("form_id", Text),
    _needed("form_version_id", Integer, ForeignKey("form_versions.id")),
    Column("user_id", Integer, ForeignKey("users.id")),
    Column("record_id", Integer, _child_of("records"), index=True),
    Column("base_version", Integer),
    _needed("by_staff", Boolean),
    _needed("reason", Text),
    _needed("state", JSON),
    _needed("conflicts", JSON),
    _needed("stage", Text),
    Column("asking", Text),
    _needed("sequence", Integer),
    Column("consented_at", Instant),
    _needed("created_at", Instant),
    _needed("updated_at", Instant),
    Column("started_at", Instant),  # the person's first turn; never set on a re-edit
    Column("urgent_at", Instant),
    Column("urgent_read_by", Text),
    CheckConstraint("stage IN ('collecting', 'reviewing', 'saved', 'cancelled')", name="stage"),
    CheckConstraint("stage <> 'saved' OR record_id IS NOT NULL", name="saved_has_record"),
    Index(None, "user_id", "stage"),
    _partial("ix_drafts_urgent", "form_id", "urgent_at", where="urgent_at IS NOT NULL"),
    # All that the insights read, so that they never load a draft's state.
    Index("ix_drafts_progress", "form_id", "started_at", "stage", "asking", "sequence", "updated_at", "id"),
)

USED_MODEL = text("model_calls > 0")

messages = Table(
    "messages",
    metadata,
    _id(),
    _needed("conversation_id", Text, ForeignKey("conversations.id"), index=True),
    Column("draft_id", Text, _child_of("drafts")),
    _needed("role", Text),
    _needed("text", Text),
    _needed("aside", Text),
    _needed("waiting", Boolean),  # a person's message that has no reply yet
    Column("seen_revision", Integer),
    _needed("model_calls", Integer),
    _needed("input_tokens", Integer),
    _needed("output_tokens", Integer),
    _needed("model_milliseconds", Integer),
    Column("model_failure", Text),
    _needed("created_at", Instant),
    CheckConstraint("role IN ('person', 'assistant')", name="role"),
    Index(None, "draft_id", "id"),
    Index(None, "draft_id", "waiting"),
    Index("ix_messages_model_use", "draft_id", sqlite_where=USED_MODEL, postgresql_where=USED_MODEL),
    sqlite_autoincrement=True,
)

files = Table(
    "files",
    metadata,
    Column("token", Text, primary_key=True),
    _needed("draft_id", Text, _child_of("drafts"), index=True),
    _needed("name", Text),
    _needed("media_type", Text),
    _needed("created_at", Instant),
    _needed("content", LargeBinary),
)

field_events = Table(
    "field_events",
    metadata,
    _id(),
    _needed("draft_id", Text, _child_of("drafts"), index=True),
    _needed("field", Text),
    _needed("kind", Text),
    CheckConstraint("kind IN ('corrected', 'refused')", name="kind"),
)

day_tallies = Table(
    "day_tallies",
    metadata,
    Column("form_id", Text, primary_key=True),
    Column("day", Date, primary_key=True),
    Column("name", Text, primary_key=True),
    _needed("recipe", Text),  # a digest of the query that counted, or the claim of whoever is counting
    Column("tally", JSON(none_as_null=True)),  # a trigger drops it when anything that it counts changes or is erased
)

access_keys = Table(
    "access_keys",
    metadata,
    Column("digest", Text, primary_key=True),
    Column("draft_id", Text, _child_of("drafts"), index=True),
    Column("record_id", Integer, _child_of("records"), index=True),
    Column("expires_at", Instant),
    CheckConstraint("(draft_id IS NULL) <> (record_id IS NULL)", name="opens_one_thing"),
)

comments = Table(
    "comments",
    metadata,
    _id(),
    _needed("record_id", Integer, _child_of("records"), index=True),
    _needed("kind", Text),
    _needed("author", Text),
    _needed("text", Text),
    Column("path", Text),  # the field that a query or a reply is about
    Column("status", Text),  # the status that a decision set
    _needed("created_at", Instant),
    Column("resolved_at", Instant),
    CheckConstraint("kind IN ('comment', 'query', 'reply', 'decision', 'assignment')", name="kind"),
)

audit_log = Table(
    "audit_log",
    metadata,
    _id(),
    _needed("at", Instant),
    _needed("actor", Text),
    _needed("action", Text, index=True),
    _needed("subject", Text),
    _needed("detail", Text),  # never an answer: this table outlives an erasure
    sqlite_autoincrement=True,
)

model_days = Table(
    "model_days",
    metadata,
    Column("day", Date, primary_key=True),
    _needed("calls", Integer),
    Column("failure", Text),  # why the day's latest use of the model failed, if it did
    _needed("guest_calls", Integer, server_default="0"),
)

tokens = Table(
    "tokens",
    metadata,
    Column("id", Text, primary_key=True),
    _needed("user_id", Integer, _child_of("users"), index=True),
    _needed("digest", Text, unique=True),
    _needed("name", Text),
    _needed("scopes", JSON),
    _needed("created_at", Instant),
    Column("last_used_at", Instant),
)

idempotency_keys = Table(
    "idempotency_keys",
    metadata,
    Column("token_id", Text, _child_of("tokens"), primary_key=True),
    Column("digest", Text, primary_key=True),
    _needed("fingerprint", Text),
    Column("draft_id", Text, _child_of("drafts"), index=True),
    Column("response", Text),
    _needed("created_at", Instant, index=True),
    CheckConstraint("response IS NULL OR draft_id IS NOT NULL", name="response_has_draft"),
)

invitation_lists = Table(
    "invitation_lists",
    metadata,
    _id(),
    _needed("form_id", Text),
    _needed("form_version_id", Integer, ForeignKey("form_versions.id")),
    _needed("name", Text),
    _needed("headings", JSON),
    _needed("message", Text),
    _needed("last_day", Date),
    _needed("expires_at", Instant),
    _needed("remind_days", Integer),
    _needed("reminders_left", Integer),
    Column("remind_at", Instant),
    _needed("created_at", Instant),
    sqlite_autoincrement=True,
)

invitations = Table(
    "invitations",
    metadata,
    Column("id", Text, primary_key=True),
    _needed("list_id", Integer, _child_of("invitation_lists")),
    _needed("row", Integer),
    _needed("cells", JSON),
    _needed("fingerprint", Text),
    Column("address", Text),
    Column("language", Text),
    _needed("known", JSON),
    # It outlives a draft that expires. Erasing a record removes it by name.
    Column("draft_id", Text, ForeignKey("drafts.id", ondelete="SET NULL"), unique=True),
    _needed("mails", Integer),
    Column("mailed_at", Instant),
    Column("stopped_by", Text),
    UniqueConstraint("list_id", "row"),
)

webhooks = Table(
    "webhooks",
    metadata,
    _id(),
    _needed("url", Text),
    _needed("secret", Text),
    Column("form_id", Text),  # empty for every form
    _needed("events", JSON),
    _needed("paused", Boolean),
    _needed("created_at", Instant),
    Column("quiet_until", Instant),
    sqlite_autoincrement=True,
)

channels = Table(
    "channels",
    metadata,
    Column("name", Text, primary_key=True),
    _needed("url", Text),
    _needed("service", Text),
    _needed("created_at", Instant),
)

deliveries = Table(
    "deliveries",
    metadata,
    Column("id", Text, primary_key=True),
    Column("webhook_id", Integer, _child_of("webhooks")),
    Column("recipient", Text),  # an email address, or channel:NAME
    Column("record_id", Integer, _child_of("records"), index=True),  # empty for a test message
    _needed("event", Text),
    _needed("data", JSON),
    _needed("state", Text),
    _needed("tries", Integer),
    Column("due_at", Instant),
    Column("lease", Text),
    _needed("created_at", Instant, index=True),
    Column("invitation_id", Text, _child_of("invitations"), index=True),
    CheckConstraint("state IN ('waiting', 'delivered', 'failed')", name="state"),
    CheckConstraint("(state = 'waiting') = (due_at IS NOT NULL)", name="waiting_is_due"),
    CheckConstraint("(webhook_id IS NULL) <> (recipient IS NULL)", name="goes_to_one_place"),
    Index(None, "webhook_id", "due_at"),
    Index(None, "webhook_id", "state"),
)

delivery_attempts = Table(
    "delivery_attempts",
    metadata,
    _id(),
    _needed("delivery_id", Text, _child_of("deliveries"), index=True),
    _needed("at", Instant),
    _needed("delivered", Boolean),
    _needed("outcome", Text),
)
