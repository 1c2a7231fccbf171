"""One file, from its bytes to its values: by its own text, by a model that may be asked, or by text recognition."""

from dataclasses import dataclass, field

from formtalk.documents import finding
from formtalk.documents.lines import lines_of
from formtalk.drafts.documents import Find
from formtalk.errors import BadFile, LimitReached
from formtalk.exchange.documents import recognition
from formtalk.exchange.documents.opening import Pages, opened
from formtalk.forms.context import Context
from formtalk.forms.definition import Form
from formtalk.languages.catalogue import _
from formtalk.model import documents
from formtalk.model.assistant import Consultation


@dataclass
class DocumentReader:
    form: Form
    context: Context
    consultation: Consultation | None = None
    most_calls: int = 0
    recogniser: str = "off"
    notes: list[str] = field(default_factory=list)
    """What the person should hear about the files read so far."""

    def read(self, name: str, content: bytes, media_type: str) -> tuple[Find, ...]:
        try:
            finds, foreign_total = self._read(name, opened(content, media_type))
        except (BadFile, LimitReached) as error:
            self.notes.append(
                _("I couldn't read “{name}”. {why} You can type its details instead.", name=name, why=error)
            )
            return ()
        if foreign_total:
            said = _(
                "“{name}” says “{words}”, which may be in another currency, so I've left the amount for you to give.",
                name=name,
                words=foreign_total,
            )
            self.notes.append(said)
        elif not finds:
            self.notes.append(_("I found no answers in “{name}”. You can type its details instead.", name=name))
        return finds

    def _read(self, name: str, pages: Pages) -> tuple[tuple[Find, ...], str]:
        """Where code and a model both have a value, code's stands."""
        text, report = pages.text, None
        if pages.pictures:
            report = self._ask(name, pages) if self.consultation and self.consultation.assistant.sees else None
            text += "\n" + (report.text if report and report.text.strip() else self._recognised(pages))
        lines = lines_of(text)
        own = finding.find_in(lines, self.form, self.context)
        if lines and report is None and not self._is_whole(own):
            report = self._ask(name, Pages("\n".join(lines)))
        more = documents.borne_out(report, lines, self.form, self.context) if report else []
        finds = {(one.within, one.field): one for one in (*more, *own.finds)}
        amount = finding.amount_field(finding.receiving_list(self.form) or self.form)
        has_amount = amount is not None and any(one.field == amount.name for one in finds.values())
        return tuple(finds.values()), "" if has_amount else own.foreign_total

    def _is_whole(self, found: finding.Found) -> bool:
        owner = finding.receiving_list(self.form) or self.form
        return {one.name for one in finding.open_fields(owner)} <= {one.field for one in found.finds}

    def _ask(self, name: str, pages: Pages) -> documents.ReportDocument | None:
        if self.consultation is None or (before := self.consultation.calls) >= self.most_calls:
            return None
        report = documents.ask(self.consultation, self.form, self.context, pages.text, pages.pictures)
        if (
            self.consultation.calls > before
            and (sent := _("“{name}” went to an AI model to be read.", name=name)) not in self.notes
        ):
            self.notes.append(sent)
        return report

    def _recognised(self, pages: Pages) -> str:
        if recognition.is_installed(self.recogniser):
            return "\n".join(recognition.recognised(picture, self.recogniser) for picture in pages.pictures)
        if len(pages.text.split()) < 20:
            raise BadFile(_("Photos and scans can't be read here just now, only a PDF with text in it."))
        return ""
