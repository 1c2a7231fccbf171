"""What to call the version of a form that a record was saved under."""

import json
from datetime import datetime
from functools import lru_cache
from typing import Any

from sqlalchemy import Connection

from formtalk.forms.definition import Form
from formtalk.store.building import form_versions, publications


class VersionNames:
    """A published version goes by its number. One from a file has none, and goes by its content: file-3fa94c1e."""

    def __init__(self, connection: Connection, form_id: str) -> None:
        stored = form_versions.of_form(connection, form_id)
        self._published = [(stored[one.form_version_id], one) for one in publications.history(connection, form_id)]
        self._from_files = {_asked(form): form for form in reversed(stored.values())}

    def of(self, form: Form, saved_at: datetime) -> str:
        """An edit is saved under a version that is widened to hold the record's other answers, and has its name."""
        same = [one for other, one in self._published if other.digest == form.digest]
        widened = (one for other, one in self._published if _asked(other) == _asked(form))
        same = same or [one for one in widened if one.created_at <= saved_at]
        if same:
            return str(next((one for one in same if one.created_at <= saved_at), same[-1]).number)
        return f"file-{self._from_files.get(_asked(form), form).digest[:8]}"


@lru_cache(maxsize=256)
def _asked(form: Form) -> str:
    def without_retired(part: dict[str, Any]) -> dict[str, Any]:
        return part | {"fields": [without_retired(one) for one in part.get("fields", ()) if not one.get("retired")]}

    return json.dumps(without_retired(form.stored()) | {"model": None}, sort_keys=True)
