"""What the template of the live draft is drawn from."""

from formtalk.drafts.answers import item_of
from formtalk.drafts.draft import Draft
from formtalk.drafts.sheet import Sheet, Slot

_UNFOLDED_ROWS = 20


def panel_values(draft: Draft, sheet: Sheet) -> dict[str, object]:
    changed = {change.path for change in draft.last_changes}
    asked, rows = draft.question.paths if draft.question else (), sheet.rows
    by_item: dict[str, list[Slot]] = {}
    for one in rows.values():
        by_item.setdefault(item_of(one.path), []).append(one)
    in_play = {slot.section for path, slot in rows.items() if len(rows) <= _UNFOLDED_ROWS or path in {*changed, *asked}}
    return {"sheet": sheet, "by_item": by_item, "changed": changed, "asked": asked, "in_play": in_play}
