"""What the first reply says of the answers that a link or an invitation has filled in."""

from collections.abc import Iterator

from formtalk.drafts.known_answers import Known
from formtalk.drafts.sheet import Sheet
from formtalk.languages.catalogue import _
from formtalk.text import shortened

_MOST_NAMED = 6


def known_in_words(known: Known, sheet: Sheet) -> Iterator[str]:
    """With their values, since on a phone the draft is out of sight. A refused value is anyone's text, so it is not."""
    given = [slot for slot in sheet.slots.values() if slot.entry]
    sources = {
        "link": _("From the link:"),
        "invitation": _("From your invitation:"),
    }
    for source, heading in sources.items():
        if slots := [slot for slot in given if slot.entry and slot.entry.evidence.source == source]:
            yield heading
            for slot in slots[:_MOST_NAMED]:
                yield "• " + _(
                    "{label}: {value}", label=slot.label.rstrip(":"), value=shortened(sheet.shown(slot), 120)
                )
            yield _("The rest are in your draft.") if slots[_MOST_NAMED:] else ""
    for name in known.dropped:
        label = sheet.form.by_name[name].label
        yield _("The link's answer for “{label}” doesn't fit this form, so I've left it out.", label=label)
    if known.leaves_another:
        yield _("This link has started a new draft. The one that you began earlier is kept, on the home page.")
