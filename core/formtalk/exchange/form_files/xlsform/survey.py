"""Which rows of a survey become fields, under which names and types: all that an expression needs to know."""

import re
from collections import Counter
from functools import partial

from formtalk.exchange.form_files import terms
from formtalk.exchange.form_files.assembly import Assembly, Part, free_name
from formtalk.exchange.form_files.tables import Line
from formtalk.exchange.form_files.terms import Term, Untranslatable
from formtalk.exchange.form_files.wording import has_picture, plain
from formtalk.exchange.form_files.xlsform.book import MEDIA, Book
from formtalk.exchange.form_files.xlsform.rows import FIELD_TYPES, Row, survey_tree
from formtalk.exchange.form_files.xlsform.xpath import XPath
from formtalk.text import quoted

_AS_TEXT = "It is asked for as text."
_INSTEAD = {
    "geotrace": f"A line cannot be drawn on a map here. {_AS_TEXT}",
    "geoshape": f"A shape cannot be drawn on a map here. {_AS_TEXT}",
    "osm": f"A feature cannot be picked on a map here. {_AS_TEXT}",
    "lookup": f"It looks a record up in another app. {_AS_TEXT}",
    "file": "Only a photo or a PDF can be attached.",
    "rank": "A ranking became a list, to which the choices are added in order.",
    "start": "The time of starting is not known to a form. This field holds the day.",
    "end": "The time of finishing is not known to a form. This field holds the day.",
    "audio": "Sound cannot be recorded here. It was left out.",
    "video": "Video cannot be recorded here. It was left out.",
    "device": "ODK's apps fill this in from the device. It was left out.",
    "external": "It attaches a data file to the form. It was left out.",
    "setting": "Settings are read from the settings sheet only. It was left out.",
}
_BY_LOOK = {("text", "multiline"): "long_text", ("image", "signature"): "signature"}
_WORKED_OUT = ("calculate", "hidden", "today", "start", "end")
_QUOTE = re.compile(r"\$\{([^{}]*)\}")


def is_expression(default: str) -> bool:
    return bool(re.search(r"\$\{|^[\w:-]+\(.*\)|^\.\./|^/\w+/", default, re.S))


class Survey:
    def __init__(self, book: Book, assembly: Assembly) -> None:
        self.book, self.assembly = book, assembly
        self.root = survey_tree(book.survey.lines, assembly)
        self._named: dict[str, list[Row]] = {}
        self._lost: dict[Row, str] = {}
        """Of each row whose calculation was tried, why it has no value; empty if it has one."""
        rows = list(self.root.descendants())
        for row in rows:
            self._named.setdefault(row.name, []).append(row)
        self._taken: set[str] = set()
        wanted = Counter(row.name for row in rows if row.kind in FIELD_TYPES)
        self._reserved = set(wanted)
        for row in rows:
            self._declare(row, shared=wanted[row.name] > 1)
        for row in rows:
            self._calculate(row)

    def remark(self, row: Row, text: str) -> None:
        self.assembly.note(row.line.place, text)

    def xpath(self, row: Row) -> XPath:
        return XPath(partial(self.remark, row), self, row)

    def new_name(self, wanted: str) -> str:
        self._taken.add(name := free_name(wanted, self._taken | self._reserved))
        return name

    def named(self, name: str, seen_from: Row) -> Row:
        """Of several rows with one name, the nearest."""
        if name not in self._named and (base := self._named.get(name.removesuffix("_other"))) and base[0].or_other:
            return base[0].children[0]
        if not name or name not in self._named:
            raise Untranslatable(f"no question is named {quoted(name)}")
        return max(self._named[name], key=lambda row: len(set(row.ancestors) & set(seen_from.ancestors)))

    def answer(self, row: Row) -> Term:
        """As seen from beside the row."""
        if row.kind == "note":
            return terms.BLANK
        if self._calculate(row) or row.part is None or row.kind == "rank":
            outside = " from outside the form" if "outside the form" in self._lost[row] or row.kind == "device" else ""
            raise Untranslatable(f"it reads {quoted(row.name)}, whose value{outside} cannot carry over")
        return terms.answer_of(row.part)

    def words(self, row: Row, column: str, language: str) -> str:
        """Plain text, in which answers are quoted by our names."""

        def quote(match: re.Match[str]) -> str:
            try:
                other = self.named(match[1].strip(), row)
            except Untranslatable:
                other = None
            if other is None or other.part is None:
                self.remark(row, f"Its text quotes {match[0]}, which has no value here. “…” stands there.")
                return "…"
            path = [*(one for one in other.repeats if one not in row.repeats), other]
            return f"${{{'.'.join(one.part['name'] for one in path if one.part)}}}"

        text = self.book.words(row.line, column, language)
        if has_picture(text):
            self.remark(row, "The picture in its text was left out.")
        return _QUOTE.sub(quote, plain(text, markdown=True))

    def _declare(self, row: Row, *, shared: bool) -> None:
        if instead := _INSTEAD.get("lookup" if row.looks_up else row.kind):
            self.remark(row, instead)
        if any(column.partition("::")[0] in MEDIA for column in row.line.cells):
            self.remark(row, "Its picture, sound or video was left out.")
        if self._only_shows_text(row):
            row.kind = "note"
        if row.kind not in FIELD_TYPES:
            return
        name = self._name_for(row, shared=shared)
        kind = next(
            (own for (odk, look), own in _BY_LOOK.items() if row.kind == odk and row.looks(look)), FIELD_TYPES[row.kind]
        )
        row.part = self.assembly.placed(row.line.place, {"name": name, "type": kind})
        if row.kind == "acknowledge":
            row.part["choices"] = [{"value": "OK", "label": "OK", "aliases": ["yes"]}]
        elif row.kind in ("select_one", "select_multiple", "rank"):
            self._give_choices(row, row.part)

    def _only_shows_text(self, row: Row) -> bool:
        if row.kind.startswith("select") and row.looks("label"):
            self.remark(row, "It only heads a table of questions. It became a note.")
            return True
        idle = row.kind in FIELD_TYPES and row.kind not in (*_WORKED_OUT, "repeat") and not row.line["calculation"]
        if idle and row.flag("read_only") and not row.line["default"]:
            self.remark(row, "It is read-only and has no value. It became a note.")
            return True
        return False

    def _name_for(self, row: Row, *, shared: bool) -> str:
        wanted = row.name or row.kind
        if wanted not in self._taken and wanted == free_name(wanted, ()):
            self._taken.add(wanted)
            return wanted
        name = self.new_name(f"{row.parent.name}_{wanted}" if shared and row.parent and row.parent.name else wanted)
        why = "Another question is also named" if shared else "A field cannot be named"
        self.remark(row, f"{why} {quoted(wanted)}. This one is called {quoted(name)}.")
        return name

    def _give_choices(self, row: Row, part: Part) -> None:
        lines = None if row.from_file or row.looks("search") else self.book.choice_list(row.list_name)
        if lines is None and re.fullmatch(
            "yes_?no", row.list_name, re.I
        ):  # often left to a form that includes this one
            self.remark(row, f"The choices sheet has no list {quoted(row.list_name)}. Yes and No are offered.")
            lines = [Line(row.line.place, {"name": word.lower(), "label::": word}) for word in ("Yes", "No")]
        if lines is None:
            if not (row.from_file or row.looks("search") or row.list_name.startswith("$")):
                raise self.assembly.refusal(row.line.place, f"the choices sheet has no list {quoted(row.list_name)}.")
            self.remark(row, f"Its choices come from {quoted(row.list_name)}, not the choices sheet. {_AS_TEXT}")
            part["type"], row.or_other, row.kind = "text", False, "text"
            return
        choices: dict[str, Part] = {}
        for line in lines:
            if not line["name"]:
                raise self.assembly.refusal(line.place, "this choice needs a name.")
            labels = {one: self._choice_label(self.book.words(line, "label", one), row) for one in self.book.languages}
            label = labels.pop(self.book.languages[0]) or line["name"]
            translations = {language: {"label": text} for language, text in labels.items() if text}
            choice: Part = {"value": line["name"], "label": label, "translations": translations, "(lines)": []}
            choice = choices.setdefault(line["name"], self.assembly.placed(row.line.place, choice))
            choice["(lines)"].append(line)
            if choice["label"] != label:
                choice["aliases"] = [*choice.get("aliases", ()), label]
                self.assembly.note(
                    line.place, f"An earlier choice has this name. Both are shown as {quoted(choice['label'])}."
                )
            if any(column.partition("::")[0] in MEDIA for column in line.cells):
                self.remark(row, "The pictures, sounds or videos of its choices were left out.")
        if row.or_other:
            choices.setdefault("other", {"value": "other", "label": "Other"})
            other = {"name": self.new_name(f"{part['name']}_other"), "type": "text"}
            row.children.append(Row(row.line, "other", row.parent, part=self.assembly.placed(row.line.place, other)))
        part["choices"] = list(choices.values())

    def _choice_label(self, text: str, row: Row) -> str:
        if _QUOTE.search(text):
            self.remark(row, "A choice's label cannot quote an answer. “…” stands there.")
        return " ".join(plain(_QUOTE.sub("…", text), markdown=True).split())

    def _calculate(self, row: Row) -> str:
        """Give a row's field its calculation, if it has one. Returns why it is left without a value, if it is."""
        if row in self._lost or row.part is None:
            return self._lost.setdefault(row, "")
        unseen = row.kind in _WORKED_OUT or any(one.looks("hidden") for one in (*row.ancestors, row))
        unseen = unseen or bool(row.line["calculation"] and not self._has_words(row))
        self._lost[row] = "it depends on its own outcome"
        try:
            term, self._lost[row] = self._typed(row, self._value(row, unseen=unseen)), ""
        except Untranslatable as error:
            formula = quoted(row.line["calculation"] or row.line["default"])
            instead = "The field was left out." if unseen else "It is asked instead."
            what = "calculation" if row.line["calculation"] else "default"
            self.remark(row, f"The {what} {formula} cannot carry over, because {error}. {instead}")
            term, self._lost[row] = None, str(error) if unseen else ""
            row.part = None if unseen else row.part
        if term and row.part:
            row.part |= {"compute": term.source, "hidden": unseen}
        return self._lost[row]

    def _typed(self, row: Row, term: Term | None) -> Term | None:
        """A row with no type of its own takes that of its value."""
        if term is None or row.part is None:
            return term
        if row.kind in ("calculate", "hidden"):
            row.part["type"] = term.field_type
            if term.kind not in ("choices", "items"):
                return term
        return terms.as_type(term, row.part["type"])

    def _has_words(self, row: Row) -> bool:
        return any(self.book.words(row.line, column, self.book.languages[0]) for column in ("label", "hint"))

    def _value(self, row: Row, *, unseen: bool) -> Term | None:
        """None for a field that a person fills in."""
        formula, default, xpath = row.line["calculation"], row.line["default"], self.xpath(row)
        if row.kind in ("today", "start", "end"):
            return terms.TODAY
        if row.part is None or row.part["type"] in ("list", "file", "signature"):
            return None
        if formula and row.line["trigger"]:
            if not (unseen or row.flag("read_only")):
                self.remark(row, "Its calculation only suggests an answer, on a trigger. It is asked with none.")
                return None
            self.remark(row, "Its calculation follows every change of the answers, not only its trigger's.")
        if not (formula or unseen or row.flag("read_only")):
            return None
        if formula or is_expression(default):
            term = xpath.value(xpath.parse(formula or default))
            if row.part["type"] == "choices" and term.kind != "choices":
                raise Untranslatable("several choices cannot be worked out from text")
            return Term(term.source, "text") if row.part["type"] == "choices" else term
        if not default:
            self.remark(
                row, "It is hidden, for another app to fill in. It stays blank, also to the rules that read it."
            )
        elif any(one.looks_up for group in row.ancestors[1:] for one in group.children):
            raise Untranslatable("it only stands in for a value from outside the form")
        elif unseen:
            self.remark(row, f"It is hidden, and nothing fills it in here. It always holds {quoted(default)}.")
        return terms.constant(default)
