"""A question with several answers as REDCap and KoboToolbox export it: a column of ticks for each choice."""

import json
import re

from formtalk.exchange.cells import BOOLEANS, Cell, heading_key
from formtalk.exchange.sheets import Row
from formtalk.forms.definition import Field
from formtalk.forms.parts import Choice

_HEADINGS = (r"(.+?)___(\w+)", r"(.+) \(choice=(.+)\)", r"(.+)/([^/]+)")


def tick_readings(heading: str) -> list[tuple[str, str]]:
    """The question and the choice that a heading may name: `pets___1`, `Pets (choice=Cat)`, `pets/cat`."""
    return [(match[1], match[2]) for pattern in _HEADINGS if (match := re.fullmatch(pattern, heading, re.S))]


def ticked_choice(field: Field, spelled: str) -> Choice | None:
    """In a column's name, REDCap puts a code in lower case and writes its signs as underscores."""
    by_code = [one for one in field.choices if re.sub(r"\W", "_", one.value.lower()) == spelled or one.value == spelled]
    by_label = [one for one in field.choices if heading_key(one.label) == heading_key(spelled)]
    found = by_code or by_label
    return found[0] if len(found) == 1 else None


def with_ticks_joined(row: Row, header: Row, ticks: dict[int, Choice]) -> Row:
    """The first of the columns holds the choices that are ticked, and the others are emptied."""
    cells: list[Cell] = [*row.cells, *[""] * (max(ticks) + 1 - len(row.cells))]
    chosen = []
    for column, choice in ticks.items():
        text, cells[column] = str(cells[column]), ""
        ticked = BOOLEANS.get(text.casefold().removesuffix(".0"), text == choice.label or None) if text else False
        if ticked is not False:  # what is neither on nor off goes on as no choice's name, to be refused
            chosen.append(choice.value if ticked else f"{header.cells[column]}: {text}")
    cells[min(ticks)] = json.dumps(chosen, ensure_ascii=False) if chosen else ""
    return Row(row.number, cells)
