"""What the web app does once for its process."""

import logging
import threading
import time
from collections.abc import Callable
from functools import lru_cache

from formtalk.exchange.branding import brand_of
from formtalk.service.access import OPERATOR
from formtalk.service.delivery.links import note_web_port
from formtalk.service.delivery.sending import keep_sending
from formtalk.service.desk.insights import Insights
from formtalk.service.people.accounts import Accounts
from formtalk.service.site import Site
from formtalk.settings import Settings

_DAY_SECONDS = 86_400
_log = logging.getLogger(__name__)


@lru_cache(maxsize=1)
def open_site(settings: Settings, port: int) -> Site:
    site = Site(settings)
    note_web_port(site, port)
    if code := Accounts(site, OPERATOR).prepare_first_admin():
        print(f"\n  To make the first admin, open “Sign in” and enter this one-time setup code: {code}\n", flush=True)
    if trouble := brand_of(settings).logo_trouble:
        _log.warning(trouble)
    keep_sending(site)
    threading.Thread(target=keep_counting, args=(site,), name="formtalk-counting", daemon=True).start()
    return site


def keep_counting(site: Site, sleep: Callable[[float], None] = time.sleep) -> None:
    """Now, and again when each day has ended in UTC, which is when Insights can keep that day's counts."""
    while True:
        try:
            Insights(site, OPERATOR).count_ahead()
        except Exception as error:  # its text may quote an answer
            _log.error("Counting for Insights stopped with %s, and will be tried again.", type(error).__name__)
        sleep(_DAY_SECONDS - site.now().timestamp() % _DAY_SECONDS)
