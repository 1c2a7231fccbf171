"""Saved records, for people who analyse them."""

from contextlib import closing
from typing import TYPE_CHECKING

from formtalk.service.access import OPERATOR
from formtalk.service.desk.exporting import Exporting
from formtalk.service.site import Site
from formtalk.settings import load_settings
from formtalk.store.database import require_existing
from formtalk.store.desk.browsing import Selection

if TYPE_CHECKING:
    from pandas import DataFrame


def records_frame(form_id: str, *, database: str | None = None) -> "DataFrame":
    """A form's records, oldest first, with a typed column for each field. The database is by default the settings'."""
    from formtalk.exchange.records_out.data_frame import data_frame

    settings = load_settings().model_copy(update={"database_url": database} if database else {})
    require_existing(settings.database_url)
    site = Site(settings)
    with closing(site.database):
        return Exporting(site, OPERATOR).through(data_frame, Selection(form_id), "a DataFrame")[0]
