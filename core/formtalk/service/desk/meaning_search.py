"""Where the use cases turn to matching by meaning. With no embedding model named, nothing more is imported."""

import threading
import weakref
from collections.abc import Collection
from typing import TYPE_CHECKING

from formtalk.dialogue.knowledge import Ranker, WordRanker
from formtalk.forms.definition import Form
from formtalk.service.site import Site
from formtalk.store.searching.vectors import Among

if TYPE_CHECKING:
    from formtalk.service.desk.meaning_index import Meaning

_by_site: "weakref.WeakKeyDictionary[Site, Meaning]" = weakref.WeakKeyDictionary()
_lock = threading.Lock()


def ranker_for(site: Site, form: Form) -> Ranker:
    wanted = site.settings.embedding_model and form.knowledge and allows_models(site, form)
    return _meaning(site) if wanted else WordRanker()


def allows_models(site: Site, form: Form) -> bool:
    return form.model and site.catalog.forms.get(form.id, form).model


def close_ids(
    site: Site, words: str, among: Among, most: int, leaving_out: Collection[int] = ()
) -> tuple[list[int], bool]:
    """The closest records first, and whether all could be compared. Call it between transactions."""
    if not (site.settings.embedding_model and most > 0 and any(map(str.isalnum, words))):
        return [], True
    return _meaning(site).nearest(words, among, most, leaving_out)


def _meaning(site: Site) -> "Meaning":
    from formtalk.model.embedding import embedder_from
    from formtalk.service.desk.meaning_index import Meaning

    with _lock:
        if site not in _by_site:
            _by_site[site] = Meaning(embedder_from(site.settings), weakref.proxy(site))
        return _by_site[site]
