"""What is said on the way to a question: the form's notes, each once, and the start of a section."""

from collections.abc import Iterator

from formtalk.drafts.answers import item_of
from formtalk.drafts.draft import Draft, Question
from formtalk.drafts.sheet import Sheet, Slot
from formtalk.forms.quoted_answers import fill_in
from formtalk.forms.rules.evaluation import parse_rule
from formtalk.languages.catalogue import _


def on_the_way(draft: Draft, sheet: Sheet, question: Question) -> tuple[Draft, list[str]]:
    slot = sheet.slots.get(question.paths[0]) if question.kind in ("field", "another_item") else None
    if draft.stage == "reviewing" or (slot is None and question.kind != "review"):
        return draft, []
    notes = {key: text for key, text in _notes_passed(sheet, slot) if key not in draft.told}
    section = slot.section if slot else draft.section
    heading = [_heading(sheet, section)] if section and section != draft.section else []
    return draft.but(told=(*draft.told, *notes), section=section), [*heading, *notes.values()]


def notes_before(sheet: Sheet, slot: Slot) -> list[str]:
    """Those that stand just before it, for a screen that shows the whole form."""
    scope = sheet.scopes[item_of(slot.path)]
    own = (note for note in scope.owner.notes if note.before == slot.field.name)
    return [fill_in(n.text, scope, sheet.context) for n in own if n.when is None or parse_rule(n.when).holds(scope)]


def _heading(sheet: Sheet, section: str) -> str:
    titles = [title for title in sheet.sections if title]
    if len(titles) < 2:
        return section
    return _("Part {number} of {parts}: {title}", number=titles.index(section) + 1, parts=len(titles), title=section)


def _notes_passed(sheet: Sheet, slot: Slot | None) -> Iterator[tuple[str, str]]:
    """The notes that stand before a slot, outermost first; with no slot, all the form's own."""
    path = slot.path if slot else ""
    stops: list[tuple[str, str]] = []
    while path or not stops:
        stops.append((item_of(path), path.rpartition(".")[2].partition("[")[0]))
        path = item_of(path)
    for item, name in reversed(stops):
        scope = sheet.scopes[item]
        places = {field.name: place for place, field in enumerate(scope.owner.fields)} if scope.owner.notes else {}
        for number, note in enumerate(scope.owner.notes):
            passed = places.get(note.before or "", len(places)) <= places.get(name, len(places))
            if passed and (note.when is None or parse_rule(note.when).holds(scope)):
                yield f"{item}#{number}", fill_in(note.text, scope, sheet.context)
