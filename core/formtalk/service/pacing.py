"""What one process keeps in memory to pace its work. Correctness never rests on it; the database sees to that."""

from collections import OrderedDict, deque
from datetime import datetime, timedelta
from threading import Lock, RLock
from weakref import WeakValueDictionary

from formtalk import limits
from formtalk.errors import TooFast
from formtalk.languages.catalogue import _

_MINUTE = timedelta(minutes=1)


class Locks:
    """One lock for each draft in use, so that a second click waits for a model call and does not repeat it."""

    def __init__(self) -> None:
        self._guard = Lock()
        self._locks: WeakValueDictionary[str, RLock] = WeakValueDictionary()

    def __getitem__(self, name: str) -> RLock:
        with self._guard:
            return self._locks.setdefault(name, RLock())


class RateLimit:
    def __init__(self) -> None:
        self._guard = Lock()
        self._recent: OrderedDict[str, deque[datetime]] = OrderedDict()

    def admit(self, person: str, now: datetime) -> None:
        with self._guard:
            while self._recent and now - next(iter(self._recent.values()))[-1] >= _MINUTE:
                self._recent.popitem(last=False)
            times = self._recent.setdefault(person, deque(maxlen=limits.MESSAGES_A_MINUTE))
            if len(times) == times.maxlen and now - times[0] < _MINUTE:
                raise TooFast(
                    _("That's more than {most} messages in a minute. Wait a moment.", most=limits.MESSAGES_A_MINUTE)
                )
            times.append(now)
            self._recent.move_to_end(person)
