"""The forms on offer: the files of one folder, read again when they change, and those published to the database."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING

from formtalk import limits
from formtalk.errors import BrokenForm, Fault, NotFound
from formtalk.forms.definition import Form
from formtalk.forms.loading import parse_form, too_large
from formtalk.forms.python.form_files import forms_in
from formtalk.languages.catalogue import _, speaking
from formtalk.text import listing, quoted

if TYPE_CHECKING:
    from formtalk.store.building.publications import Offer


@dataclass(frozen=True)
class Catalog:
    forms: dict[str, Form]
    """Closed and unlisted ones too."""
    broken: tuple[BrokenForm, ...] = ()
    """One broken file never keeps the others from loading."""
    files: dict[str, str] = field(default_factory=dict)
    """By form id, the name of the file that has it, even where a published form is used in its place."""
    published: frozenset[str] = frozenset()
    unlisted: frozenset[str] = frozenset()
    closed: frozenset[str] = frozenset()

    @property
    def listed(self) -> dict[str, Form]:
        """What people are offered without a link."""
        withheld = self.unlisted | self.closed
        return {form_id: form for form_id, form in self.forms.items() if form_id not in withheld}

    def require_open(self, form_id: str) -> None:
        if form_id in self.closed:
            raise NotFound(_("“{form}” is closed, and takes no new answers.", form=self.form(form_id).title))

    def with_offers(self, offers: Mapping[str, "Offer"]) -> "Catalog":
        """A published form wins over a file with its id, so that a redeploy never undoes an admin's work."""
        published = {form_id: offer.published for form_id, offer in offers.items() if offer.published}
        return Catalog(
            self.forms | published,
            self.broken,
            self.files,
            published=frozenset(published),
            unlisted=frozenset(form_id for form_id, offer in offers.items() if not offer.listed),
            closed=frozenset(form_id for form_id, offer in offers.items() if offer.closed),
        )

    def form(self, form_id: str) -> Form:
        """For anyone, so a broken file's faults, which quote it, are left out."""
        if form_id in self.forms:
            return self.forms[form_id]
        if self._broken(form_id):
            raise BrokenForm(form_id, ())
        raise NotFound(_("There is no form called {form_id}.", form_id=quoted(form_id)))

    def named(self, form_id: str) -> Form:
        """As `form`, for the operator, who may be told what is wrong and what else there is."""
        if form_id not in self.forms and (broken := self._broken(form_id)):
            raise broken
        try:
            return self.form(form_id)
        except NotFound as error:
            raise NotFound(f"{error} The forms are: {listing(self.forms, most=30) or 'none'}.") from None

    def _broken(self, form_id: str) -> BrokenForm | None:
        return next((error for error in self.broken if Path(error.source).stem == form_id), None)


def read_catalog(path: Path) -> Catalog:
    """The forms in a folder, or in one file."""
    if not path.exists():
        return Catalog({}, (BrokenForm(str(path), [Fault("there is no such file or folder")]),))
    files = [path] if path.is_file() else sorted(file for file in path.iterdir() if _is_form_file(file))
    forms: dict[str, Form] = {}
    sources: dict[str, str] = {}
    broken = []
    for file in files:
        status = file.stat()
        for found in _read_file(file.absolute(), status.st_mtime_ns, status.st_size):
            if isinstance(found, BrokenForm):
                broken.append(found)
            elif found.id in forms:
                broken.append(BrokenForm(file.name, [Fault(f"{sources[found.id]} already has the id “{found.id}”")]))
            else:
                forms[found.id], sources[found.id] = found, file.name
    return Catalog(forms, tuple(broken), sources)


def _is_form_file(file: Path) -> bool:
    return file.suffix.lower() in (".yaml", ".yml", ".py") and not file.name.startswith(".") and file.is_file()


@lru_cache(maxsize=1024)
@speaking("en")  # a form may be read in the middle of any conversation, and is then kept for all
def _read_file(file: Path, modified: int, size: int) -> Sequence[Form | BrokenForm]:
    if size > limits.FORM_FILE_BYTES:
        return [too_large(file.name)]
    try:
        if file.suffix.lower() == ".py":
            return forms_in(file)
        return [parse_form(file.read_text(encoding="utf-8-sig"), file.name)]
    except UnicodeDecodeError:
        return [BrokenForm(file.name, [Fault("the file is not UTF-8 text; save it again as UTF-8")])]
    except OSError as error:
        return [BrokenForm(file.name, [Fault(f"the file cannot be read: {error.strerror}")])]
    except BrokenForm as error:
        return [error]
