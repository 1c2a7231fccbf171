"""An XLSForm to a form. Groups become sections and hand their relevance down; repeats become lists."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from pathlib import PurePath

from formtalk import limits
from formtalk.exchange.form_files import terms, text_terms
from formtalk.exchange.form_files.assembly import Assembly, ImportedForm, Part, form_id
from formtalk.exchange.form_files.terms import Term, Untranslatable
from formtalk.exchange.form_files.wording import in_words, list_texts, plain, texts
from formtalk.exchange.form_files.xlsform.book import Book
from formtalk.exchange.form_files.xlsform.limits import limit
from formtalk.exchange.form_files.xlsform.rows import Row
from formtalk.exchange.form_files.xlsform.survey import Survey
from formtalk.text import listing, quoted, shortened

_SECTION_LENGTH = 60
_ONE_SCREEN = ("field-list", "table-list")
_HEEDED = {"field-list", "table-list", "list-nolabel", "rating", "signature"}
_CLOSED_TYPES = ("choice", "choices", "file", "signature", "location", "rating", "list")


@dataclass(frozen=True)
class _Around:
    """What the groups around a row hand down to it."""

    shown: Term = terms.TRUE
    unsure: bool = False
    """A skip rule was lost, so the row may be shown to someone whom it is not meant for."""
    section: Row | None = None
    group: str = ""
    """The name of the outermost group that is laid out as one screen."""

    @property
    def when(self) -> str | None:
        return None if self.shown == terms.TRUE else self.shown.source


@dataclass
class _Level:
    """The form, or one repeat, as it fills up."""

    fields: list[Part] = field(default_factory=list)
    notes: list[Part] = field(default_factory=list)
    section: Row | None = None

    def add(self, part: Part) -> None:
        self.fields.append(part)
        for note in reversed(self.notes if not part.get("compute") else ()):
            if "before" in note:
                break
            note["before"] = part["name"]


def import_book(book: Book) -> ImportedForm:
    return _Import(book).run()


def _screen_name(group: Row) -> str:
    return (group.name or group.line.place) if any(map(group.looks, _ONE_SCREEN)) else ""


class _Import:
    def __init__(self, book: Book) -> None:
        self._book, self._assembly = book, Assembly(book.source)
        self._survey = Survey(book, self._assembly)
        self._warnings: list[Part] = []

    def run(self) -> ImportedForm:
        book, level, stem = self._book, _Level(), PurePath(self._book.source).stem
        self._walk(self._survey.root, _Around(), level)
        self._note_the_unused()
        if level.notes and not level.fields:
            self._assembly.note(
                book.survey.place, "This form only shows text, and a form needs a field. One was added."
            )
            level.add(
                self._assembly.placed("", {"name": "has_read", "type": "boolean", "label": "Have you read this?"})
            )
        return self._assembly.finish(
            {
                "id": form_id(book.setting("form_id"), stem),
                "title": plain(book.setting("form_title")) or in_words(stem),
                "language": book.languages[0],
                "fields": level.fields,
                "notes": level.notes,
                "warn": self._warnings,
            }
        )

    def _note_the_unused(self) -> None:
        book, note = self._book, self._assembly.note
        for table, noun in ((book.survey, "columns"), (book.settings, "settings")):
            if table and table.unknown:
                note(table.place, f"These {noun} have no effect here: {listing(map(quoted, table.unknown), most=30)}.")
        if any(set(line["appearance"].lower().split()) - _HEEDED for line in book.survey.lines):
            note(
                book.survey.place,
                "Appearances other than field-list, table-list, rating and signature have no effect in a chat.",
            )
        for name in book.other_sheets:
            note(f"sheet {quoted(name)}", "This sheet was not used.")

    def _walk(self, group: Row, around: _Around, level: _Level) -> None:
        for row in group.children:
            if row.part is None and row.kind not in ("group", "note"):
                continue
            here = self._narrowed(row, around)
            if row.kind == "group":
                self._group(row, here, level)
            elif row.part is None:
                self._note(row, here, level)
            elif row.kind == "repeat":
                self._repeat(row, row.part, here, level)
            else:
                self._question(row, row.part, here, level)

    def _narrowed(self, row: Row, around: _Around) -> _Around:
        text = {True: "true()", False: "false()", None: row.line["relevant"]}[row.flag("relevant")]
        own = self._survey.xpath(row).skip_rule(text if row.line["relevant"] else "")
        try:
            return replace(
                around, shown=terms.all_of(around.shown, own.term), unsure=around.unsure or bool(own.trouble)
            )
        except Untranslatable as error:
            self._survey.remark(
                row, f"The skip rule {quoted(text)} cannot join its group's, because {error}. It was left out."
            )
            return replace(around, unsure=True)

    def _translated(self, wording: Callable[[str], dict[str, str]], part: Part) -> Part:
        """Add to a part its texts in the form's own language, and its translations."""
        own, *others = self._book.languages
        part |= wording(own)
        for language in others:
            part.setdefault("translations", {}).setdefault(language, {}).update(wording(language))
        return part

    def _label(self, row: Row, language: str = "") -> str:
        return self._survey.words(row, "label", language or self._book.languages[0])

    def _group(self, row: Row, around: _Around, level: _Level) -> None:
        title = self._label(row)
        overlaid = all(child.kind == "group" and self._label(child) for child in row.children)
        unfit = row.repeats or overlaid or len(title) > _SECTION_LENGTH or title.endswith("?")
        if (title and unfit) or self._survey.words(row, "hint", self._book.languages[0]):
            self._note(row, around, level)
        around = replace(around, group=around.group or _screen_name(row))
        self._walk(row, replace(around, section=row) if title and not row.repeats else around, level)

    def _note(self, row: Row, around: _Around, level: _Level) -> None:
        def wording(language: str) -> dict[str, str]:
            parts = (self._survey.words(row, column, language) for column in ("label", "hint"))
            return {"text": "\n".join(filter(None, parts))}

        note = self._translated(wording, {"when": around.when})
        if row.line["calculation"]:
            self._survey.remark(row, "A note holds no value here. Its calculation was left out.")
        if not note["text"]:
            self._survey.remark(row, "This note has no words to show. It was left out.")
        elif row.kind == "note" and row.flag("required") and around.when and not around.unsure:
            self._obstacle(row, around, level, wording)
        elif not any(one.looks("hidden") for one in (*row.ancestors, row)):
            level.notes.append(self._assembly.placed(row.line.place, note))
            if row.kind == "note" and row.flag("required") is not False:
                self._survey.remark(
                    row, "This note is required. It is shown, but does not keep the form from being saved."
                )

    def _obstacle(self, row: Row, around: _Around, level: _Level, wording: Callable[[str], dict[str, str]]) -> None:
        """A required note is ODK's way to refuse a combination of answers."""
        name = self._survey.new_name(f"{row.name or 'note'}_passed")
        part = {
            "name": name,
            "type": "boolean",
            "hidden": True,
            "compute": terms.negated(around.shown).source,
            "rule": name,
        }
        self._translated(lambda language: {"message": wording(language)["text"]}, part)
        level.add(self._assembly.placed(row.line.place, part))

    def _question(self, row: Row, part: Part, around: _Around, level: _Level) -> None:
        limit(self._survey, row, part)
        part["when"] = around.when
        self._translated(lambda language: self._wording(row, part, language), part)
        if not part.get("compute"):
            self._require(row, part, around)
            part["group"] = around.group
        if row.kind == "rank":
            choices = part.pop("choices")
            place = {"name": "choice", "type": "choice", "label": "Next in order", "required": True, "choices": choices}
            part |= {
                "item_label": "Place",
                "fields": [self._assembly.placed(row.line.place, place)],
                "max_length": len(choices),
            }
        self._add(part, around, level)
        for other in filter(None, (child.part for child in row.children)):
            chosen = text_terms.is_chosen(terms.answer_of(part), terms.constant("other"))
            label = f"{shortened(part['label'].rstrip('?'), 50)}, other"
            level.add(other)
            other |= {"label": label, "question": "Please say what “Other” is.", "when": chosen.source}

    def _add(self, part: Part, around: _Around, level: _Level) -> None:
        if around.section is not level.section and not part.get("hidden"):
            level.section = group = around.section

            def title(language: str) -> dict[str, str]:
                if group is None:
                    return {"section": "Other details" if language == self._book.languages[0] else ""}
                words = self._label(group, language)
                return {"section": " ".join(words.split()) if "${" in words else shortened(words, _SECTION_LENGTH)}

            self._translated(title, part)
        level.add(part)

    def _wording(self, row: Row, part: Part, language: str) -> dict[str, str]:
        label, hint, guidance, message = (
            self._survey.words(row, column, language)
            for column in ("label", "hint", "guidance_hint", "constraint_message")
        )
        own = language == self._book.languages[0]
        if not (label or own):
            return {"help": hint, "message": message}
        label, hint = label or hint, (hint if label else "") or (part.get("(hint)", "") if own else "")
        open_ended = language == "English" and part["type"] not in _CLOSED_TYPES
        found = texts(
            row.name or part["name"], label, hint, open_ended=open_ended and own, english=language == "English"
        )
        if part.get("compute"):
            found.pop("question", None)
        return found | {"help": "\n".join(filter(None, (hint, guidance))), "message": message}

    def _require(self, row: Row, part: Part, around: _Around) -> None:
        if row.flag("read_only") is None:
            self._survey.remark(row, "It is read-only under a condition. It can always be changed here.")
        if around.unsure:
            return
        part["required"] = bool(row.flag("required"))
        if row.flag("required") is None:
            found = self._survey.xpath(row).condition(row.line["required"])
            if found.trouble:
                rule = quoted(row.line["required"])
                self._survey.remark(
                    row, f"“required” is {rule}, which cannot carry over because {found.trouble}. It is optional."
                )
            elif found.term in (terms.TRUE, around.shown):
                part["required"] = True
            else:
                part["required_when"] = found.term.source
        if part["required"] and part["type"] == "choices":
            part.setdefault("min_length", 1)

    def _repeat(self, row: Row, part: Part, around: _Around, level: _Level) -> None:
        inner = _Level()
        self._walk(row, _Around(unsure=around.unsure, group=_screen_name(row)), inner)
        if not inner.fields:
            self._survey.remark(row, "This repeat holds no question. It was left out, with its notes.")
            return

        def wording(language: str) -> dict[str, str]:
            label = self._label(row, language)
            if not label and language != self._book.languages[0]:
                return {}
            found = texts(row.name, label, english=language == "English")
            more = (label if label != found["label"] else "", self._survey.words(row, "hint", language))
            return {"label": found["label"], "help": "\n".join(filter(None, more))}

        part |= {"fields": inner.fields, "notes": inner.notes, "when": around.when}
        self._translated(wording, part)
        first = next((one for one in inner.fields if not one.get("compute")), {})
        opening = first.get("question") or (first and f"{first['label']}?") or ""
        part |= list_texts(part["label"], "" if first.get("when") or "${" in opening else opening)
        if row.line["repeat_count"]:
            self._count(row, part, around)
        self._add(part, around, level)

    def _count(self, row: Row, part: Part, around: _Around) -> None:
        text, xpath = row.line["repeat_count"], self._survey.xpath(row)
        try:
            count = terms.as_number(xpath.value(xpath.parse(text)))
            part["when"] = replace(
                around, shown=terms.all_of(around.shown, terms.compare(count, ">", terms.constant(0)))
            ).when
        except Untranslatable as error:
            xpath.remark(f"The count {quoted(text)} cannot carry over, because {error}. Any number of items is taken.")
            return
        part["required"] = not around.unsure
        if count.fixed and 0 < (count.value or 0) <= limits.LIST_ITEMS:
            part["min_length"] = part["max_length"] = int(count.value)
            return
        warned = "" if row.repeats else ", and is warned before saving if their number differs"
        xpath.remark(f"The count {quoted(text)} does not add items by itself. The person adds them{warned}.")
        if warned:
            rule = terms.compare(terms.call("len", "number", terms.answer_of(part)), "==", count)
            message = f"The number of entries under {quoted(part['label'])} isn't what your earlier answers lead to."
            self._warnings.append({"rule": rule.source, "message": message})
