"""A model's reading of a document. It has one tool, which only reports, and code checks each value against the text."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from decimal import Decimal

from formtalk.documents import amounts, finding, totals
from formtalk.documents.lines import as_quote, lines_of
from formtalk.drafts.documents import Find
from formtalk.drafts.tools import ItemValue
from formtalk.drafts.vetting import Tool
from formtalk.errors import ToolRefused
from formtalk.forms.context import Context
from formtalk.forms.definition import Field, Form, Value
from formtalk.forms.values import type_of
from formtalk.model import briefing, prompts
from formtalk.model.assistant import Consultation
from formtalk.model.reader import quotes

_MOST_FIELDS = 80


class ReportDocument(Tool):
    """Report what the document says."""

    name = "report_document"
    text: str = ""
    values: tuple[ItemValue, ...] = ()


def ask(
    consultation: Consultation, form: Form, context: Context, text: str, pictures: Sequence[bytes]
) -> ReportDocument | None:
    fields = [briefing.described(field, path.removesuffix(field.name)) for path, (_, field) in _fields(form).items()]
    system, user = prompts.request(
        "document", form=form, context=context, fields=fields, text=text, seen=bool(pictures)
    )
    for call in consultation.call_tools((system, replace(user, images=tuple(pictures))), (ReportDocument,)):
        with suppress(ToolRefused):
            return ReportDocument.vet(call.arguments)
    return None


def borne_out(report: ReportDocument, lines: Sequence[str], form: Form, context: Context) -> list[Find]:
    """A field that is given two values gets neither."""
    fields, text, finds = _fields(form), "\n".join(lines), []
    for one in report.values:
        owner, field = fields.get(one.field, (form, None))
        words = quotes.find(" ".join(lines_of(one.quote)), text)
        if field is None or words is None or sum(other.field == one.field for other in report.values) > 1:
            continue
        value = finding.fitting(one.value, field, context)
        if value is not None and _says(words, value, field, lines, context) and _is_fair(value, field, owner, lines):
            within = owner.name if isinstance(owner, Field) else ""
            finds.append(Find(within=within, field=field.name, value=value, quote=as_quote(words)))
    return finds


def _fields(form: Form) -> dict[str, tuple[Form | Field, Field]]:
    item = finding.receiving_list(form)
    found: dict[str, tuple[Form | Field, Field]] = {}
    if item:
        found |= {f"{item.name}.{field.name}": (item, field) for field in finding.open_fields(item)}
    return found | {field.name: (form, field) for field in finding.open_fields(form)[:_MOST_FIELDS]}


def _says(words: str, value: Value, field: Field, lines: Sequence[str], context: Context) -> bool:
    """A choice is the model's to judge. Anything else has to stand in the words."""
    family = type_of(field).family
    if family in ("choice", "choices", "boolean") or (family == "text" and quotes.find(str(value), words)):
        return True
    return value in finding.readings(words, field, lines, context)


def _is_fair(value: Value, field: Field, owner: Form | Field, lines: Sequence[str]) -> bool:
    """A quote of just "12.50" hides what its line says it is, and in which currency."""
    if field.type != "money":
        return True
    number = Decimal(str(value))
    own = [line for line in lines if any(one.value == number for one in amounts.amounts_in(line))]
    if own and not any(amounts.may_be_in(field.currency, line, lines) for line in own):
        return False
    return not (own and field is finding.amount_field(owner) and totals.is_no_total(number, lines))
