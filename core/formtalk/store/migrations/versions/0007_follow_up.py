"""Who has a record and when it is due, where they are mailed, and which drafts are urgent.

`records` and `drafts` only gain columns, so SQLite does not rebuild them and their triggers stay.
"""

import sqlalchemy as sa
from alembic import op

revision = "0007"
down_revision = "0006"

_OPEN = "status NOT IN ('approved', 'rejected')"


def upgrade() -> None:
    op.add_column("users", sa.Column("email", sa.Text(), nullable=True))
    op.add_column("records", sa.Column("assignee", sa.Text(), nullable=True))
    op.add_column("records", sa.Column("due_on", sa.Date(), nullable=True))
    op.add_column("drafts", sa.Column("urgent_at", sa.DateTime(), nullable=True))
    op.add_column("drafts", sa.Column("urgent_read_by", sa.Text(), nullable=True))
    _index("ix_records_open", "records", ["form_id", "deleted_at", "assignee", "created_at"], _OPEN)
    _index("ix_records_due", "records", ["form_id", "deleted_at", "due_on"], f"due_on IS NOT NULL AND {_OPEN}")
    _index("ix_drafts_urgent", "drafts", ["form_id", "urgent_at"], "urgent_at IS NOT NULL")
    with op.batch_alter_table("comments") as comments:
        comments.drop_constraint("ck_comments_kind", type_="check")
        kinds = "kind IN ('comment', 'query', 'reply', 'decision', 'assignment')"
        comments.create_check_constraint("ck_comments_kind", kinds)


def _index(name: str, table: str, columns: list[str], where: str) -> None:
    op.create_index(name, table, columns, sqlite_where=sa.text(where), postgresql_where=sa.text(where))
