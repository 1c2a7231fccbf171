"""An XLSForm expression as one of our rules: what its paths lead to from the row where it stands."""

from collections.abc import Callable
from dataclasses import replace
from typing import TYPE_CHECKING, ClassVar

from formtalk.exchange.form_files import terms
from formtalk.exchange.form_files.assembly import in_rules
from formtalk.exchange.form_files.dialect import Call, Dialect, Literal, Node, Operation
from formtalk.exchange.form_files.tables import Line
from formtalk.exchange.form_files.terms import Term, Untranslatable, constant
from formtalk.exchange.form_files.xlsform import xpath_syntax
from formtalk.exchange.form_files.xlsform.book import column
from formtalk.exchange.form_files.xlsform.rows import Row
from formtalk.exchange.form_files.xlsform.xpath_syntax import ITSELF, Path, Step, looked_up
from formtalk.text import quoted

if TYPE_CHECKING:
    from formtalk.exchange.form_files.xlsform.survey import Survey

_ITEM = "item_"


class XPath(Dialect):
    GRAMMAR, NODES = xpath_syntax.GRAMMAR, xpath_syntax.PathNodes()
    FUNCTIONS: ClassVar = xpath_syntax.FUNCTIONS

    def __init__(self, remark: Callable[[str], None], survey: "Survey", row: Row) -> None:
        super().__init__(remark)
        self._survey, self._row = survey, row
        self._choice: Line | None = None
        """In a choice filter, the choice whose columns the bare names stand for."""
        self._filtered: Row | None = None
        """Inside square brackets, the row that they follow."""

    def about(self, choice: Line) -> "XPath":
        inner = XPath(self.remark, self._survey, self._row)
        inner._choice = choice
        return inner

    def term(self, node: Node) -> Term:
        match node:
            case Operation(left, "<=" | "<" | ">=" | ">" as symbol, Call("now", ())) if left == ITSELF:
                if self._row.kind == "datetime":
                    self.remark("Rules know the day but not the time of day, so any time today passes for now().")
                    return terms.compare(self.term(left), f"{symbol[0]}=", terms.TODAY)
        return super().term(node)

    def call(self, node: Call) -> Term:
        match node:
            case Call("index", ()) if self._row.repeats:
                return self._position(self._row.repeats[-1])
            case Call("now", ()):
                if self._row.kind in ("time", "datetime"):
                    raise Untranslatable("rules know the day but not the time of day")
                self.remark("Rules know the day but not the time of day, so now() stands for today().")
                return terms.TODAY
            case Call("once", (value,)):
                term = self.term(value)
                self.remark(
                    "once() keeps its first value in ODK. Here it is worked out afresh until the record is saved."
                )
                return term
            case Call("current", ()):
                return self._answer(self._row)
            case Call("string-length" | "normalize-space" | "string" | "number", ()):
                return super().call(Call(node.name, (ITSELF,)))
            case Call("number", (Literal("NaN"),)):
                return terms.BLANK
            case Call("count", (Path(start=None) as path,)):
                return self._count(path) or super().call(node)
            case Call("join", (Literal(between), *_)) if between:
                self.remark("join() leaves out blank answers here, where ODK keeps a place for each.")
            case Call("position", (Path() as path,)):
                return self._position(self._follow(path)[0])
            case Call("indexed-repeat", (Path() as path, Path(), place)):
                return self._of_item(self._follow(path)[0], place)
            case Call("jr:choice-name", (value, Literal(str(question)))):
                return self._choice_name(value, self.parse(question))
            case Call("jr:choice-name", (value, question)):
                return self._choice_name(value, question)
            case Call("pulldata" | "instance"):
                raise Untranslatable("it reads data from outside the form")
        return super().call(node)

    def reference(self, node: Path) -> Term:
        if node.start and node.start.name == "instance":
            return self._from_choices(node)
        first = node.steps[0].name
        if self._choice and not (node.start or node.absolute or first.startswith(("$", ".."))):
            return self._column(self._choice, node.steps[-1].name)
        if first in ("null", "True", "TRUE", "False", "FALSE") and len(node.steps) == 1:
            return constant(None if first == "null" else first.lower() == "true")
        row, filters = self._follow(node)
        if not filters:
            return self._answer(row)
        if len(filters) > 1 or self._filtered:
            raise Untranslatable("it filters a repeat more than once")
        match filters[0]:
            case (_, Literal() as place) | (_, Operation(Call("position", ()), "==", place)):
                return self._of_item(row, place)
        return self._where(row, *filters[0])

    def _follow(self, path: Path) -> tuple[Row, list[tuple[Row, Node]]]:
        """Where a path ends, and each test in square brackets with the row that it follows."""
        if path.start and path.start.name != "current":
            raise Untranslatable(f"our rules cannot follow a path from {path.start.name}()")
        row = self._survey.root if path.absolute else self._row if path.start else self._filtered or self._row
        filters: list[tuple[Row, Node]] = []
        for step in path.steps[path.absolute :]:
            row = self._step(row, step.name)
            filters += [(row, test) for test in step.predicates]
        return row, filters

    def _step(self, row: Row, name: str) -> Row:
        if name.startswith("${last-saved#"):
            raise Untranslatable("it reads the last saved record, from outside the form")
        if name.startswith("$"):
            return self._survey.named(name[2:-1].strip(), self._row)
        children = (child for child in row.children if child.name == name)
        found = row if name == "." else row.parent if name == ".." else next(children, None)
        if found is None:
            raise Untranslatable(f"its path leads to no question at {quoted(name)}")
        return found

    def _lists(self, row: Row) -> list[str]:
        """The names of the repeats that lie between here and a row."""
        own = self._row.repeats
        return [repeat.part["name"] for repeat in row.repeats if repeat not in own and repeat.part]

    def _answer(self, row: Row) -> Term:
        term, lists = self._survey.answer(row), self._lists(row)
        if row.part is None:
            return term
        repeat = self._filtered and _repeat_of(self._filtered)
        if repeat and row.repeats[-1:] == [repeat] and (lists or self._filtered is not row):
            return replace(term, source=in_rules(_ITEM, row.part["name"]))
        return terms.answer_of(row.part, *lists) if lists else term

    def _where(self, row: Row, filtered: Row, test: Node) -> Term:
        repeat = _repeat_of(filtered)
        if repeat is None or _repeat_of(row) is not repeat or repeat in self._row.repeats:
            raise Untranslatable("our rules can filter only a repeat, from outside it")
        inner = XPath(self.remark, self._survey, self._row)
        inner._filtered = filtered
        value = Term(_ITEM, "items") if row is repeat else inner._answer(row)
        items, wanted = self._answer(repeat), terms.as_truth(inner.term(test))
        source = f"[{value.source} for {_ITEM} in {items.source} if {wanted.source}]"
        return replace(value, source=source, many=True)

    def _of_item(self, row: Row, place: Node) -> Term:
        term = self._survey.answer(row)
        if not (row.part and row.repeats and in_rules(row.part["name"]).isidentifier()):
            raise Untranslatable("it picks by number from something that is not a question in a repeat")
        items, number = self._answer(row.repeats[-1]), terms.as_number(self.term(place))
        return replace(term, source=f"{items.source}[{number.source}].{row.part['name']}")

    def _count(self, path: Path) -> Term | None:
        """A question counts once for each item in which it applies, answered or not."""
        row, filters = self._follow(path)
        if filters or row.kind == "repeat" or not self._lists(row):
            return None
        inside = [*row.ancestors[row.ancestors.index(row.repeats[-1]) + 1 :], row]
        if any(one.line["relevant"] for one in inside):
            self.remark(f"count() of {quoted(row.name)}, which is not always asked, leaves out blank answers here.")
            return None
        return terms.call("len", "number", self._answer(row.repeats[-1]))

    def _position(self, repeat: Row) -> Term:
        if self._row.repeats[-1:] != [repeat] or self._filtered:
            raise Untranslatable("position() is known only for the repeat that the question itself is in")
        return Term(f"position({self._answer(repeat).source})", "number")

    def _choice_name(self, value: Node, question: Node) -> Term:
        if not isinstance(question, Path):
            raise Untranslatable("jr:choice-name() does not name a question")
        code, choices = terms.as_text(self.term(value)), self._survey.answer(self._follow(question)[0]).choices
        if len(self._survey.book.languages) > 1:
            self.remark(f"jr:choice-name() gives the choice's label in {self._survey.book.languages[0]} only.")
        if sum(len(code.source) + len(one) + len(label) + 30 for one, label in choices) > 8000 or not choices:
            self.remark("jr:choice-name() has too many labels to spell out, or none. It gives the choice's name.")
            return code
        return looked_up([(terms.compare(code, "==", constant(one)), constant(label)) for one, label in choices])

    def _column(self, choice: Line, name: str) -> Term:
        book, key = self._survey.book, column(name)
        if key.startswith("label::"):
            return constant(book.words(choice, "label", book.languages[0]))
        if not any(key in table.columns for table in book.choices):
            raise Untranslatable(f"the choices have no column {quoted(name)}")
        return constant(choice[key])

    def _from_choices(self, path: Path) -> Term:
        """`instance('list')/root/item[name = ${x}]/column`"""
        match path:
            case Path((Step("root"), Step("item", (test,)), Step(name, ())), Call(_, (Literal(str(list_name)),))):
                if lines := self._survey.book.choice_list(list_name):
                    return looked_up([(self.about(one).term(test), self._column(one, name)) for one in lines])
        raise Untranslatable("it reads data from outside the form")


def _repeat_of(row: Row) -> Row | None:
    return row if row.kind == "repeat" else next(reversed(row.repeats), None)
