"""A REDCap data dictionary to one form for each instrument."""

import re
import unicodedata
from collections import Counter
from functools import partial

from formtalk.errors import BadFile, BadInput
from formtalk.exchange.form_files import terms
from formtalk.exchange.form_files.assembly import Assembly, ImportedForm, Part, form_id, free_name
from formtalk.exchange.form_files.redcap.field_types import date_order, type_hint, type_keys
from formtalk.exchange.form_files.redcap.logic import RedcapLogic
from formtalk.exchange.form_files.spelling import in_our_spelling, order_shown
from formtalk.exchange.form_files.tables import Line, Table, read_table
from formtalk.exchange.form_files.terms import Term, Untranslatable
from formtalk.exchange.form_files.wording import has_picture, in_words, plain, texts
from formtalk.exchange.sheets import Worksheet
from formtalk.text import listing, quoted, shortened

# By how each heading starts, in a dictionary as it is downloaded and as REDCap's API gives it.
_COLUMNS = {
    "name": ("variable", "fieldname"),
    "form": ("formname",),
    "section": ("sectionheader",),
    "type": ("fieldtype",),
    "label": ("fieldlabel",),
    "choices": ("choices", "selectchoices"),
    "note": ("fieldnote",),
    "validation": ("textvalidationtype",),
    "min": ("textvalidationmin",),
    "max": ("textvalidationmax",),
    "identifier": ("identifier",),
    "branching": ("branchinglogic",),
    "required": ("required",),
    "matrix": ("matrixgroup",),
    "ranking": ("matrixranking",),
    "annotation": ("fieldannotation",),
}
_ACTION_TAG = re.compile(r"""(?<![\w.])@([A-Z][A-Z_-]+)(?:\s*=\s*("[^"]*"|'[^']*'|[^\s@]+))?""")
_PIPED = re.compile(r"(?:\[[a-z][\w-]*(?:\(\w+\))?(?::[\w:-]+)?\])+")
_EMBEDDED = re.compile(r"(?<!\$)\{([a-z]\w*)(?::icons)?\}")
_IDENTIFIER = re.compile(
    r"\b(?:record|study|subj(?:ect)?|participant|patient|case|p)(?: ?id| number| no| code)\b|\b(?:id|record)\b"
)
_YES = ("y", "yes", "1", "true")
_FIRM = "@FORCE-MINMAX"
_SECTION_LENGTH = 60


def column(heading: str) -> str:
    letters = re.sub("[^a-z]", "", heading.lower())
    return next((name for name, starts in _COLUMNS.items() if letters.startswith(starts)), "")


def find_dictionary(source: str, sheets: list[Worksheet]) -> Table | None:
    return next(filter(None, (read_table(source, sheet, column, ("name", "form", "type")) for sheet in sheets)), None)


def import_dictionary(source: str, table: Table) -> list[ImportedForm]:
    lines: dict[str, Line] = {}
    for line in table.lines:
        for key in ("name", "form", "type"):
            if not line[key]:
                raise BadFile(f"{source}, {line.place}: {quoted(table.columns[key])} is empty.")
        if (earlier := lines.setdefault(line["name"].lower(), line)) is not line:
            raise BadFile(f"{source}, {line.place}: {quoted(line['name'])} is already the name of {earlier.place}.")
    names = dict.fromkeys(_instrument(line) for line in table.lines)
    if not names:
        raise BadFile(f"{source}, {table.place}: there are no fields below this header.")
    forms: dict[str, ImportedForm] = {}
    for name in names:
        unused = form_id(name) if form_id(name) not in forms else free_name(form_id(name), forms)
        forms[unused] = _Instrument(source, name, lines).run(unused)
    return list(forms.values())


def _instrument(line: Line) -> str:
    return re.sub(r"\W+", "_", unicodedata.normalize("NFKC", line["form"]).lower()).strip("_")


def _record_id(project: dict[str, Line]) -> str:
    """A project's first field names its records. A dictionary of one instrument alone starts with a question."""
    key, line = next(iter(project.items()))
    plain_text = line["type"].lower() == "text" and line["validation"].lower() in ("", "int", "integer")
    named = _IDENTIFIER.search(f"{key.replace('_', ' ')} {line['label'].lower()}")
    has_company = sum(_instrument(other) == _instrument(line) for other in project.values()) > 1
    return key if plain_text and named and has_company and not (line["branching"] or _formula(line)) else ""


class _Instrument:
    def __init__(self, source: str, name: str, project: dict[str, Line]) -> None:
        self._name, self._project, self._assembly = name, project, Assembly(source)
        self._lines = {key: line for key, line in project.items() if _instrument(line) == name}
        self._fields: dict[str, Part] = {}
        self._record_id = _record_id(project)
        orders = Counter(filter(None, map(date_order, self._lines.values())))
        self._order = orders.most_common(1)[0][0] if orders else None

    def run(self, identifier: str) -> ImportedForm:
        for key, line in self._lines.items():
            if line["type"].lower() != "descriptive":
                self._fields[key] = self._typed(key, line)
        notes: list[Part] = []
        waiting: list[Part] = []
        section = ""
        for key, line in self._lines.items():
            header = self._words(line["section"], line)
            if len(header) > _SECTION_LENGTH or header.endswith((".", "!", "?")):
                waiting.append({"text": header})
            section = shortened(header, _SECTION_LENGTH) or section
            if key not in self._fields:
                waiting += self._descriptive(line)
            elif not any(map(self._complete(key, line).get, ("hidden", "retired"))):
                self._fields[key]["section"], section = section, ""
                notes += [note | {"before": self._fields[key]["name"]} for note in waiting]
                waiting = []
        self._note_the_ranges()
        fields = list(self._fields.values())
        if list(self._fields) in ([], [self._record_id]):
            fields.append(self._acknowledgement(waiting))
        definition = {"id": identifier, "title": in_words(self._name), "fields": fields, "notes": notes + waiting}
        return self._assembly.finish(definition | {"date_order": self._order})

    def _note_the_ranges(self) -> None:
        for line in self._lines.values():
            if line["type"].lower() == "text" and (line["min"] or line["max"]) and _FIRM not in line["annotation"]:
                text = "REDCap only warns of an answer outside a range. Here it is refused, in this and later rows."
                return self._assembly.note(line.place, text)
        return None

    def _logic(self, line: Line) -> RedcapLogic:
        return RedcapLogic(partial(self._assembly.note, line.place), self._answer)

    def _typed(self, key: str, line: Line) -> Part:
        name = free_name(line["name"], {field["name"] for field in self._fields.values()})
        remark = partial(self._assembly.note, line.place)
        if name != line["name"]:
            remark(f"A field cannot be named {quoted(line['name'])}. It is called {quoted(name)}.")
        try:
            return self._assembly.placed(line.place, {"name": name} | type_keys(name, line, remark))
        except BadInput as error:
            raise self._assembly.refusal(line.place, str(error)) from None

    def _answer(self, key: str) -> Term:
        if key == self._record_id:
            raise Untranslatable(f"it reads the record ID [{key}], which REDCap fills in from outside the form")
        if key in self._fields:
            return terms.answer_of(self._fields[key])
        if key in self._project:
            raise Untranslatable(f"it reads [{key}] of the instrument {quoted(self._project[key]['form'])}")
        if "-" in key:
            raise Untranslatable(f"it reads [{key}], which REDCap fills in from outside the form")
        raise Untranslatable(f"it reads [{key}], which is not a field of the dictionary")

    def _calculate(self, field: Part, line: Line) -> None:
        if not (formula := _formula(line)):
            return
        logic = self._logic(line)
        try:
            field["compute"] = terms.as_type(logic.value(logic.parse(formula)), field["type"]).source
        except Untranslatable as error:
            logic.remark(f"The calculation {quoted(formula)} cannot carry over, because {error}. It is asked instead.")

    def _complete(self, key: str, line: Line) -> Part:
        field, logic = self._fields[key], self._logic(line)
        self._calculate(field, line)
        shown = logic.skip_rule(line["branching"])
        hint = f"{self._words(line['note'], line)} {type_hint(line, self._order)}".strip()
        open_ended = field["type"] not in ("choice", "choices", "boolean", "file", "signature")
        field |= texts(field["name"], self._words(line["label"], line), hint, open_ended=open_ended)
        field["when"] = None if shown.term == terms.TRUE else shown.term.source
        field["group"] = line["matrix"]
        field["required"] = line["required"].lower() in _YES and not (shown.trouble or _formula(line))
        if field["required"] and field["type"] == "choices":
            field["min_length"] = 1
        if line["type"].lower() == "text":
            self._bound(field, line, "min", ">=")
            self._bound(field, line, "max", "<=")
        self._act_on_tags(field, line)
        if key == self._record_id:
            field |= {"retired": True, "required": False}
            logic.remark("It is REDCap's record ID. It is kept as retired for imported records, and is never asked.")
        if date_order(line) not in (None, self._order):
            logic.remark("A form has one order of day and month. This date is asked in that of the form's other dates.")
        if line["ranking"].lower() in _YES:
            logic.remark("It is part of a ranking. Nothing keeps two of its questions from having the same answer.")
        if line["identifier"].lower() in _YES:
            logic.remark("It is marked as an identifier. There is no such mark here: every export includes it.")
        if field.get("compute"):
            field.pop("question", None)
        return field

    def _bound(self, field: Part, line: Line, key: str, symbol: str) -> None:
        text, logic = line[key], self._logic(line)
        if text.lower() in ("today", "now") and field["type"] in terms.DAYS:
            if "tense" in field:
                today = terms.compare(terms.answer_of(field), "==", terms.TODAY)
                _add_rule(field, today.source, "That must be today.")
            field["tense"] = "past" if key == "max" else "future"
            if field["type"] == "datetime":
                logic.remark(f"Its limit {quoted(text)} is checked by the day, not by the time of day.")
        elif text.startswith("["):
            try:
                limit = logic.value(logic.parse(text))
                unset = terms.compare(limit, "==", terms.BLANK)
                test = terms.any_of(unset, terms.compare(terms.answer_of(field), symbol, limit))
            except Untranslatable as error:
                logic.remark(f"The limit {quoted(text)} cannot carry over, because {error}. It was left out.")
                return
            _add_rule(
                field, test.source, f"That must be {'at most' if key == 'max' else 'at least'} {self._named(text)}."
            )
        elif text:
            field[key] = in_our_spelling(text, field["type"])
            if field[key] == text and field["type"] in terms.DAYS:
                limits = (other[end] for other in self._project.values() for end in ("min", "max"))
                field[key] = in_our_spelling(text, field["type"], order_shown(limits, date_order(line)))
                if field[key][:10] != text[:10]:
                    logic.remark(f"The limit {quoted(text)} can be read two ways. It was taken as {field[key]}.")

    def _named(self, variable: str) -> str:
        line = self._lines.get(variable.strip("[]").lower())
        return f"the answer to {quoted(plain(line['label']))}" if line else variable

    def _act_on_tags(self, field: Part, line: Line) -> None:
        annotation, ignored = line["annotation"], []
        tags = {tag: value.strip("\"'") for tag, value in _ACTION_TAG.findall(annotation)}
        for tag, value in tags.items():
            if "IF" in tags or not self._act_on(tag, value, field, line):
                ignored.append(f"@{tag}")
        if field.get("retired") and "suggest" in field:
            field["default"] = field.pop("suggest")
        if ignored:
            asked = "" if field.get("compute") else " The field is asked like any other."
            self._assembly.note(line.place, f"The action tag {listing(ignored)} has no effect here.{asked}")

    def _act_on(self, tag: str, value: str, field: Part, line: Line) -> bool:
        codes = [code.strip() for code in value.split(",")]
        name, many = terms.answer_of(field).source, field["type"] == "choices"
        if tag == "DEFAULT" and "[" not in value and not field.get("compute"):
            spelled = {"1": "true", "0": "false"}.get(value, value) if field["type"] == "boolean" else value
            field["suggest"] = codes if many else in_our_spelling(spelled, field["type"])
        elif tag in ("HIDDEN", "HIDDEN-SURVEY") and field.get("compute"):
            field["hidden"] = True
        elif tag in ("HIDDEN", "HIDDEN-SURVEY") and not _formula(line):
            field |= {"retired": True, "required": False}
            self._assembly.note(
                line.place,
                f"It has @{tag}. The field is kept as retired: it is never asked, and holds only its default, if any.",
            )
        elif tag == "HIDECHOICE" and "choices" in field and "[" not in value:
            for choice in field["choices"]:
                choice["when"] = "false" if choice["value"] in codes else choice.get("when")
        elif tag == "NONEOFTHEABOVE" and many:
            alone = " or ".join(f"{terms.constant(code).source} in {name}" for code in codes)
            labels = [quoted(choice["label"]) for choice in field["choices"] if choice["value"] in codes]
            _add_rule(field, f"len({name}) == 1 or not ({alone})", f"{listing(labels, 'or')} can't go with others.")
        elif tag in ("MAXCHECKED", "CHARLIMIT") and value.isdecimal():
            field["max_length"] = int(value)
        else:
            return tag in ("CALCTEXT", "CALCDATE", "FORCE-MINMAX") or (tag == "READONLY" and bool(field.get("compute")))
        return True

    def _descriptive(self, line: Line) -> list[Part]:
        text, shown = self._words(line["label"], line), self._logic(line).skip_rule(line["branching"]).term
        if not text:
            self._assembly.note(line.place, "This descriptive field has no words to show. It was left out.")
        note = {"text": text, "when": None if shown == terms.TRUE else shown.source}
        return [self._assembly.placed(line.place, note)] if text else []

    def _acknowledgement(self, notes: list[Part]) -> Part:
        place = next(iter(self._lines.values())).place
        self._assembly.note(place, "This instrument only shows text, and a form needs a field. One was added.")
        for note in notes:
            note["before"] = "has_read"
        return self._assembly.placed(place, {"name": "has_read", "type": "boolean", "label": "Have you read this?"})

    def _words(self, text: str, line: Line) -> str:
        """Plain text, in which a piped answer is quoted our way."""
        remark = partial(self._assembly.note, line.place)

        def piped(match: re.Match[str]) -> str:
            names = [name.partition(":")[0] for name in match[0][1:-1].split("][")]
            if len(names) == 1 and names[0] in self._fields and names[0] != self._record_id:
                return f"${{{self._fields[names[0]]['name']}}}"
            if not any(name.partition("(")[0] in self._project or "-" in name for name in names):
                return match[0]
            remark(f"Its text quotes {match[0]}, which this form cannot fill in. “…” stands there.")
            return "…"

        def embedded(match: re.Match[str]) -> str:
            if match[1] in self._project:
                remark("Its text embeds other fields. They are asked one by one, in the dictionary's order.")
            return "" if match[1] in self._project else match[0]

        if has_picture(text):
            remark("The picture in its text was left out.")
        return _PIPED.sub(piped, plain(_EMBEDDED.sub(embedded, text)).replace("${", "$ {"))


def _add_rule(field: Part, rule: str, message: str) -> None:
    field["rule"] = f"({field['rule']}) and ({rule})" if field.get("rule") else rule
    field["message"] = f"{field.get('message', '')} {message}".strip()


def _formula(line: Line) -> str:
    """Of a calc field, or of @CALCTEXT(…) or @CALCDATE(…) up to the bracket that closes it."""
    if line["type"].lower() == "calc":
        return line["choices"]
    annotation = line["annotation"]
    start = re.search(r"@(CALCTEXT|CALCDATE)\s*(?=\()", annotation)
    if start is None:
        return ""
    depth, rest = 0, annotation[start.end() :]
    for token in re.finditer(r""""[^"]*"|'[^']*'|[()]""", rest):
        if (depth := depth + {"(": 1, ")": -1}.get(token[0], 0)) == 0:
            rest = rest[: token.end()]
            break
    return f"calcdate{rest}" if start[1] == "CALCDATE" else rest
