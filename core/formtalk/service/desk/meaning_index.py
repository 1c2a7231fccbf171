"""Matching by meaning. Vectors are made when a search first needs them, on a thread that outlasts its short wait.

Nothing here may be called inside a transaction, or checks rights: the caller names what its actor may see.
"""

import hashlib
import logging
import threading
import time
from collections.abc import Callable, Collection, Hashable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache

from sqlalchemy import Connection

from formtalk.dialogue.knowledge import WordRanker
from formtalk.errors import FormtalkError, ModelFailed
from formtalk.forms.definition import Field, Form, Values
from formtalk.model.breaker import Breaker
from formtalk.model.embedding import Embedder, likeness, packed
from formtalk.service.site import Site
from formtalk.store.building import form_versions
from formtalk.store.desk.records import Record
from formtalk.store.searching import vectors
from formtalk.store.searching.vectors import Among
from formtalk.text import storable

MOST_COMPARED = 10_000
_MOST_PASSAGES = 2_000
_WAIT_SECONDS = 3.0
_CHARACTERS = 2_000
_BATCH = 32
_BEHIND_THE_BEST = 0.1
# A passage is quoted as the answer, so it has to be nearer than a record that is only listed, and to stand out.
_TO_QUOTE, _LEAD, _TO_QUOTE_WITHOUT_A_LEAD = 0.15, 0.08, 0.3
_log = logging.getLogger(__name__)


@dataclass(frozen=True)
class _Query:
    vector: bytes
    model: str
    """With the vectors' size, which gives away most swaps of model behind one name."""


class Meaning:
    def __init__(self, embedder: Embedder, site: Site) -> None:
        self._embedder, self._site = embedder, site
        self._database, self._threshold = site.database, site.settings.embedding_threshold
        self._breaker, self._lock = Breaker(), threading.Lock()
        self._jobs: dict[Hashable, threading.Thread] = {}
        self._query = lru_cache(maxsize=256)(self._embed_query)

    def nearest(self, words: str, among: Among, most: int, leaving_out: Collection[int] = ()) -> tuple[list[int], bool]:
        """The ids of the closest records first, and whether every record could be compared this time."""
        deadline = time.monotonic() + _WAIT_SECONDS
        if not _has_meaning(words):
            return [], True
        with self._database.reading() as connection:
            ids = vectors.newest_ids(connection, among, self._open_versions(connection), MOST_COMPARED)
        if not (ids := [one for one in ids if one not in leaving_out]):
            return [], True
        if (query := self._ask(words, deadline)) is None:
            return [], False
        scores = self._scores(query, ids)
        if missing := [one for one in ids if one not in scores]:
            self._wait_for(getattr(among, "form_id", among), lambda: self._index(query.model, missing), deadline)
            scores |= self._scores(query, missing)
        floor = max(self._threshold, max(scores.values(), default=0) - _BEHIND_THE_BEST)
        near = sorted((one for one in scores if scores[one] >= floor), key=lambda one: (-scores[one], -one))
        return near[:most], len(scores) == len(ids)

    def best(self, question: str, passages: Sequence[str]) -> Sequence[str]:
        """As a `Ranker`: by words, and where those find nothing, by meaning."""
        return WordRanker().best(question, passages) or self._by_meaning(question, passages[:_MOST_PASSAGES])

    def _by_meaning(self, question: str, passages: Sequence[str]) -> list[str]:
        deadline = time.monotonic() + _WAIT_SECONDS
        if not _has_meaning(question) or (query := self._ask(question, deadline)) is None:
            return []
        texts = {hashlib.sha256(storable(passage).encode()).hexdigest(): passage for passage in passages}
        known = self._of_passages(query.model, list(texts))
        if missing := {digest: text for digest, text in texts.items() if digest not in known}:
            self._wait_for(tuple(texts), lambda: self._index_passages(query.model, missing), deadline)
            known = self._of_passages(query.model, list(texts))
        usable = [digest for digest in known if known[digest]]
        if len(known) < len(texts) or not usable:  # the best of some may be a poor answer beside one of the rest
            return []
        ranked = sorted(zip(likeness(query.vector, [known[one] for one in usable]), usable, strict=True), reverse=True)
        first, second = ranked[0][0], ranked[1][0] if ranked[1:] else 0
        floor = self._threshold + (_TO_QUOTE if first - second >= _LEAD else _TO_QUOTE_WITHOUT_A_LEAD)
        return [texts[digest] for score, digest in ranked if score >= floor]

    def _ask(self, words: str, deadline: float) -> _Query | None:
        answer: list[_Query] = []
        self._wait_for(object(), lambda: answer.append(self._query(words)), deadline)
        return answer[0] if answer else None

    def _embed_query(self, words: str) -> _Query:
        (vector,) = self._embed([words])
        return _Query(vector, f"{self._embedder.name} {len(vector)}")

    def _scores(self, query: _Query, record_ids: Sequence[int]) -> dict[int, float]:
        scores: dict[int, float] = {}
        with self._database.reading() as connection:
            for found in vectors.of_records(connection, query.model, record_ids):
                usable = {one: vector for one, vector in found.items() if len(vector) == len(query.vector)}
                scores |= dict.fromkeys(found, -2.0)
                scores |= zip(usable, likeness(query.vector, list(usable.values())), strict=True)
        return scores

    def _of_passages(self, model: str, digests: Sequence[str]) -> dict[str, bytes]:
        with self._database.reading() as connection:
            return vectors.of_passages(connection, model, digests)

    def _index(self, model: str, record_ids: Sequence[int]) -> None:
        for part in _parts(len(record_ids)):
            with self._database.reading() as connection:
                forms = self._open_versions(connection)  # afresh, since an admin may turn the model off meanwhile
                done = next(vectors.of_records(connection, model, record_ids[part]))
                found = vectors.records_by_id(connection, [one for one in record_ids[part] if one not in done])
            found = [record for record in found if record.form_version_id in forms]
            made = self._vectors(model, [_text_of(forms[record.form_version_id], record) for record in found])
            with self._database.writing() as connection:
                vectors.keep_for_records(connection, model, list(zip(found, made, strict=True)))

    def _index_passages(self, model: str, texts: dict[str, str]) -> None:
        digests = list(texts)
        for part in _parts(len(digests)):
            made = self._vectors(model, [texts[digest] for digest in digests[part]])
            with self._database.writing() as connection:
                vectors.keep_for_passages(connection, model, dict(zip(digests[part], made, strict=True)))

    def _vectors(self, model: str, texts: Sequence[str]) -> list[bytes]:
        """One text that the endpoint refuses must not hold up all the others for ever."""
        wanted = list(dict.fromkeys(filter(None, texts)))
        try:
            made = dict(zip(wanted, self._embed(wanted), strict=True)) if wanted else {}
        except ModelFailed as failure:
            if failure.outage:
                raise
            self._embed(["test"])  # if this is refused too, the texts are not to blame
            made = {text: self._vectors(model, [text])[0] for text in wanted} if len(wanted) > 1 else {}
        if any(vector and model != f"{self._embedder.name} {len(vector)}" for vector in made.values()):
            self._query.cache_clear()
            raise ModelFailed("The embedding model's vectors have changed their size.")
        return [made.get(text, b"") for text in texts]

    def _embed(self, texts: Sequence[str]) -> list[bytes]:
        with self._breaker.passage():
            return [packed(row) for row in self._embedder.embed([storable(text)[:_CHARACTERS] for text in texts])]

    def _open_versions(self, connection: Connection) -> dict[int, Form]:
        """Those whose answers a model may see: the form allowed it then, and does today."""
        allowing = [form.id for form in self._site.catalog.forms.values() if form.model]
        stored = (form_versions.of_form(connection, form_id) for form_id in allowing)
        return {version_id: form for versions in stored for version_id, form in versions.items() if form.model}

    def _wait_for(self, name: Hashable, job: Callable[[], None], deadline: float) -> None:
        """Start the job, unless one of that name is under way."""

        def run() -> None:
            try:
                job()
            except FormtalkError as error:
                _log.warning("Matching by words alone. %s", error)
            finally:
                with self._lock:
                    del self._jobs[name]

        with self._lock:
            if (thread := self._jobs.get(name)) is None:
                thread = self._jobs[name] = threading.Thread(target=run, name="formtalk-meaning", daemon=False)
                thread.start()
        thread.join(max(0, deadline - time.monotonic()))


def _parts(count: int) -> Iterator[slice]:
    """They stop when the program is ending: a thread that is cut off inside the model would crash it."""
    for start in range(0, count, _BATCH):
        if threading.main_thread().is_alive():
            yield slice(start, start + _BATCH)


def _has_meaning(words: str) -> bool:
    """A reference, a number or an address is found as it is spelled, or not at all."""
    plain = (word for word in words.split() if "@" not in word and not any(map(str.isdigit, word)))
    return any(letter.isalpha() for word in plain for letter in word)


def _text_of(form: Form, record: Record) -> str:
    return "\n".join(dict.fromkeys(_descriptions(form.for_respondent, record.values)))


def _descriptions(owner: Form | Field, values: Values) -> Iterator[str]:
    """What the record is about. Names, contacts and codes would only blur that, and so they are never sent."""
    for field in (one for one in owner.fields if one.name in values and not one.hidden):
        value = values[field.name]
        for one in value if isinstance(value, list) else [value]:
            if field.is_list:
                yield from _descriptions(field, one)
            elif field.type in ("choice", "choices"):
                yield field.choice_labels.get(one) or one
            elif field.type in ("text", "long_text") and not field.pattern:
                yield one
