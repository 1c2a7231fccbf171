"""The survey sheet as a tree of groups, repeats and questions, each with its type in one spelling."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from difflib import get_close_matches

from formtalk import limits
from formtalk.exchange.form_files.assembly import Assembly, Part
from formtalk.exchange.form_files.tables import Line
from formtalk.text import quoted

FIELD_TYPES = {
    **{name: name for name in ("text", "integer", "date", "time", "datetime", "file", "email", "barcode")},
    **dict.fromkeys(("osm", "calculate", "hidden", "lookup"), "text"),
    **dict.fromkeys(("geotrace", "geoshape"), "long_text"),
    **dict.fromkeys(("decimal", "range"), "number"),
    **dict.fromkeys(("select_one", "acknowledge"), "choice"),
    **dict.fromkeys(("today", "start", "end"), "date"),
    **dict.fromkeys(("repeat", "rank"), "list"),
    "select_multiple": "choices",
    "geopoint": "location",
    "image": "file",
    "tel": "phone",
}
_DEVICE_FACTS = (
    *("deviceid", "device_id", "subscriberid", "subscriber_id", "simserial", "sim_id", "phonenumber", "phone_number"),
    *("username", "email", "imei", "audit", "text_audit", "audio_audit", "start-geopoint", "background-audio"),
    *("background-geopoint", "caseid", "comments", "speed_violations_count", "speed_violations_audit"),
)
_ALIASES = {
    "string": "text",
    "int": "integer",
    "photo": "image",
    "picture": "image",
    "date_time": "datetime",
    "gps": "geopoint",
    "location": "geopoint",
    "trigger": "acknowledge",
    "calculate_here": "calculate",
    "start_time": "start",
    "end_time": "end",
    "db:person": "lookup",
    **dict.fromkeys(("xml-external", "csv-external"), "external"),
    **dict.fromkeys(("set_form_title", "set_form_id", "form_title", "form_id"), "setting"),
    **dict.fromkeys(_DEVICE_FACTS, "device"),
}
_KINDS = (*FIELD_TYPES, "note", "audio", "video", "device", "external", "setting")
_NAMELESS = ("note", "group", "device", "setting", "today", "start", "end")
_BLOCK = re.compile(r"(begin|end)[ _](group|repeat)", re.I)
_SELECT = re.compile(
    r"(?:add )?(?P<how>select[ _]?(?:one|1|multiple|all that apply)|rank|osm)(?:[ _]external)?"
    r"(?P<file>[ _]from[ _]file)?(?: prompt)?(?: from| using)? (?P<list>\S+)(?P<other> or[ _](?:specify[ _])?other)?",
    re.I,
)
_YES = ("yes", "true", "true()", "1", "y")
_NO = ("", "no", "false", "false()", "0", "n")
_MOST_DEPTH = 50


@dataclass(eq=False)
class Row:
    line: Line
    kind: str
    parent: "Row | None" = None
    children: list["Row"] = field(default_factory=list)
    list_name: str = ""
    from_file: bool = False
    or_other: bool = False
    part: Part | None = None
    """The field that it becomes."""

    @property
    def name(self) -> str:
        return self.line["name"]

    @property
    def ancestors(self) -> list["Row"]:
        """Outermost first."""
        return [*self.parent.ancestors, self.parent] if self.parent else []

    @property
    def repeats(self) -> list["Row"]:
        return [row for row in self.ancestors if row.kind == "repeat"]

    def looks(self, appearance: str) -> bool:
        return appearance in re.split(r"[\s(]+", self.line["appearance"].lower())

    @property
    def looks_up(self) -> bool:
        """Whether another app fills in the rows beside it, from the record that is picked here."""
        return self.kind == "lookup" or self.looks("select-contact") or self.looks("db-object")

    def flag(self, column: str) -> bool | None:
        """None if the cell holds an expression."""
        text = self.line[column].lower()
        return True if text in _YES else False if text in _NO else None

    def descendants(self) -> Iterator["Row"]:
        for child in self.children:
            yield child
            yield from child.descendants()


def survey_tree(lines: list[Line], assembly: Assembly) -> Row:
    root = inside = Row(Line("", {}), "group")
    for line in lines:
        spelled = " ".join(line["type"].split())
        block = _BLOCK.fullmatch(spelled)
        if line["disabled"].lower() in _YES:
            assembly.note(line.place, "This row is disabled. It was left out.")
        elif not spelled:
            if line["name"] or any(column.startswith("label") for column in line.cells):
                raise assembly.refusal(line.place, "this row has a name or a label, but no type.")
            assembly.note(line.place, "This row has no type, name or label. It was left out.")
        elif block and block[1].lower() == "end":
            if inside.parent is None or inside.kind != block[2].lower():
                raise assembly.refusal(line.place, f"{quoted(spelled)} has no “begin {block[2].lower()}” to close.")
            inside = inside.parent
        else:
            row = Row(line, block[2].lower(), inside) if block else _question(line, spelled, inside, assembly)
            _check(row, inside, assembly)
            inside.children.append(row)
            inside = row if block else inside
    if inside is not root:
        raise assembly.refusal(inside.line.place, f"this {inside.kind} is never closed. Add “end {inside.kind}”.")
    return root


def _question(line: Line, spelled: str, parent: Row, assembly: Assembly) -> Row:
    if select := _SELECT.fullmatch(spelled):
        how = select["how"].lower()
        kind = how if how in ("rank", "osm") else "select_one" if how.endswith(("one", "1")) else "select_multiple"
        return Row(line, kind, parent, [], select["list"], bool(select["file"]), bool(select["other"]))
    word = re.sub(r"^(get_|uri:|add_|q_)|_prompt$", "", spelled.lower().replace(" ", "_"))
    kind = "lookup" if word.startswith("db:") else _ALIASES.get(word, word)
    if word == "email" and any(column.startswith("label") for column in line.cells):
        kind = word
    if kind in ("select_one", "select_multiple", "rank"):
        raise assembly.refusal(line.place, f"{quoted(spelled)} needs the name of a choice list after it.")
    if kind not in _KINDS or word in ("repeat", "lookup", "device", "external", "setting"):
        near = get_close_matches(word, ["select_one", "select_multiple", "begin_group", "end_group", *_KINDS], 1, 0.75)
        hint = f" Did you mean {quoted(near[0])}?" if near and near != [word] else ""
        raise assembly.refusal(line.place, f"{quoted(spelled)} is not a question type.{hint}")
    return Row(line, kind, parent)


def _check(row: Row, parent: Row, assembly: Assembly) -> None:
    place = row.line.place
    if not row.name and row.kind not in _NAMELESS:
        raise assembly.refusal(place, "this row needs a name.")
    if twin := next((other for other in parent.children if row.name and other.name == row.name), None):
        raise assembly.refusal(place, f"{quoted(row.name)} is already the name of {twin.line.place}.")
    if row.kind == "repeat" and len(row.repeats) >= limits.LIST_DEPTH:
        raise assembly.refusal(place, f"repeats can nest at most {limits.LIST_DEPTH} deep.")
    if len(row.ancestors) > _MOST_DEPTH:
        raise assembly.refusal(place, f"groups can nest at most {_MOST_DEPTH} deep.")
    if len(parent.children) > 2 * limits.FIELDS:
        raise assembly.refusal(place, f"a form can have at most {limits.FIELDS:,} fields.")
