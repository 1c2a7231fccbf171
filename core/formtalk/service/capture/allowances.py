"""How much of the model's budget and of the room for unsaved files one person, and all guests together, may use.

Anyone can become a new guest with a private window. So a guest's own share only stops carelessness, and it is the
share of all guests together that keeps something for those who sign in.
"""

import logging
import math
from collections.abc import Collection

from formtalk import limits
from formtalk.languages.catalogue import _
from formtalk.service.access import Work
from formtalk.settings import Settings
from formtalk.store.capture import files, keys, model_days

MEGABYTE = 1_000_000

_GUESTS_TO_A_BUDGET, _FEWEST_CALLS_FOR_A_GUEST = 20, 20
_MOST_DRAFTS_TRIED = 1_000
_log = logging.getLogger(__name__)


def guests_share(settings: Settings, whole: int) -> int:
    return math.ceil(whole * settings.guest_share_percent / 100)


def has_model_calls(work: Work, settings: Settings, draft_ids: Collection[str]) -> bool:
    return model_calls_left(work, settings, draft_ids) > 0


def model_calls_left(work: Work, settings: Settings, draft_ids: Collection[str]) -> int:
    """Of today's, for the actor, who is at work on these drafts."""
    budget = settings.daily_model_calls
    everyone, guests, own = model_days.calls(work.connection, work.now, draft_ids, work.actor.keys)
    for_one_guest = max(budget // _GUESTS_TO_A_BUDGET, _FEWEST_CALLS_FOR_A_GUEST)
    as_a_guest = min(guests_share(settings, budget) - guests, for_one_guest - own) if work.is_guest else budget
    return min(budget - everyone, as_a_guest)


def why_no_room(work: Work, settings: Settings, draft_id: str, more: int) -> str | None:
    """What keeps the files of the actor's draft from growing by so many bytes."""
    held = files.unsaved(work.connection)
    if sum(one.size for one in held if one.draft_id == draft_id) + more > limits.DRAFT_FILE_BYTES:
        return _("A draft can hold at most {most} MB of files.", most=limits.DRAFT_FILE_BYTES // MEGABYTE)
    most = limits.GUEST_FILE_BYTES if work.is_guest else limits.USER_FILE_BYTES
    if not work.actor.operator and sum(one.size for one in _own(work, held, draft_id)) + more > most:
        return _(
            "Your unsaved forms can hold at most {most} MB of files. Save one, or remove a file.", most=most // MEGABYTE
        )
    ceiling = settings.unsaved_files_mb * MEGABYTE
    of_guests = sum(one.size for one in held if one.user_id is None)
    if sum(one.size for one in held) + more > ceiling or (
        work.is_guest and of_guests + more > guests_share(settings, ceiling)
    ):
        _log.warning(
            "Room for unsaved files is short. See FORMTALK_UNSAVED_FILES_MB and FORMTALK_DRAFT_RETENTION_DAYS."
        )
        return _("This site has no room for more files just now. Your answers are kept, so try the file again later.")
    return None


def _own(work: Work, held: list[files.Held], draft_id: str) -> list[files.Held]:
    same_user = [one for one in held if one.user_id == work.user_id]
    if not work.is_guest:
        return same_user
    this_visit = [work.actor.key_for("draft", one.draft_id) for one in same_user[:_MOST_DRAFTS_TRIED]]
    # Nothing stored ties a guest's drafts together, so they are told by the keys that the guest brings.
    own = {draft_id, *keys.unlocked(work.connection, [*work.actor.keys, *this_visit], work.now).drafts}
    return [one for one in same_user if one.draft_id in own]
