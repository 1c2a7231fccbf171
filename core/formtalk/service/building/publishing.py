"""Putting a design on offer as a new version, and deciding how a form is offered."""

from dataclasses import dataclass
from itertools import pairwise

from formtalk.errors import BadInput, Stale
from formtalk.forms.definition import Form
from formtalk.forms.versions.comparing import Difference, differences
from formtalk.forms.versions.look_alikes import Succession, successions
from formtalk.service.access import Work
from formtalk.service.building.designing import DesignUseCases
from formtalk.service.catalog import Catalog
from formtalk.service.desk.across_versions import AcrossVersions
from formtalk.store.building import designs, form_versions, publications
from formtalk.store.building.designs import Design
from formtalk.store.building.publications import Publication
from formtalk.store.desk import exporting
from formtalk.text import quoted


@dataclass(frozen=True)
class Review:
    """What publishing a design would do."""

    form: Form
    current: Form | None
    """The form on offer that it would follow."""
    latest: Publication | None
    listed: bool
    closed: bool
    behind: bool
    """The form on offer has changed since the work began, so publishing would undo that change."""
    cautions: tuple[str, ...]

    @property
    def number(self) -> int:
        return self.latest.number + 1 if self.latest else 1

    @property
    def differences(self) -> list[Difference]:
        return differences(self.current, self.form) if self.current else []

    @property
    def token(self) -> str:
        """Names what was shown, so that nothing else is published."""
        return f"{self.form.digest} {self.current.digest if self.current else ''}"


@dataclass(frozen=True)
class PastVersion:
    publication: Publication
    differences: list[Difference] | None
    """From the version before; None for the first."""


class Publishing(DesignUseCases):
    def catalog(self) -> Catalog:
        self._require_admin()
        return self.site.catalog

    def history(self, form_id: str, most: int = 20) -> list[PastVersion]:
        """Newest first."""
        with self._admin(self._reading()) as work:
            found = publications.history(work.connection, form_id)[: most + 1]
            forms = [form_versions.get(work.connection, one.form_version_id) for one in found]
        changes = [differences(old, new) for new, old in pairwise(forms)]
        return [PastVersion(*pair) for pair in zip(found[:most], [*changes, None], strict=False)]

    def look_alikes(self, form_id: str) -> list[Succession]:
        """What a form's file seems to have renamed, without saying so, since the version before that has records."""
        with self._admin(self._reading()) as work:
            form, names = self.site.catalog.form(form_id), AcrossVersions.of(work, self.site.catalog, form_id).versions
            used = [one for one in exporting.forms_in_use(work.connection, form_id) if one.digest != form.digest]
        found = successions(names.renaming(used[0]).form, form) if used else ()
        return [one for one in found if not one.same]

    def review(self, design_id: str) -> Review:
        with self._reading() as work:
            return self._review(work, self._design(work, design_id))

    def publish(self, design_id: str, token: str, *, listed: bool | None = None) -> int:
        """The new version's number. `token` is that of the review which the admin saw.

        Unless `listed` is given, the form stays as it is, and a new one is listed.
        """
        with self._writing() as work:
            design = self._design(work, design_id, lock=True)
            publications.lock(work.connection, design.form.id)
            review = self._review(work, design)
            if review.behind or review.token != token:
                raise Stale("Not published: the form has changed since you saw this page. Look at it again.")
            if rival := self._rival(work, design):
                raise BadInput(
                    f"Not published: {quoted(rival.title)} already has the id {rival.id}. "
                    "Say first whether this is a new form, or a new version of that one."
                )
            if review.current == review.form and design.form.id in self.site.catalog.published:
                raise BadInput("Nothing has changed, so there is no new version to publish.")
            number = publications.add(work.connection, design.form, work.name, work.now)
            listed = review.listed if listed is None else listed
            publications.change(work.connection, design.form.id, listed=listed)
            designs.remove(work.connection, design.id)
            work.audit("form_published", design.form.id, f"version {number}{'' if listed else ', unlisted'}")
            return number

    def set_listed(self, form_id: str, listed: bool) -> None:
        self._offer(form_id, "form_listed" if listed else "form_unlisted", listed=listed)

    def set_closed(self, form_id: str, closed: bool) -> None:
        self._offer(form_id, "form_closed" if closed else "form_reopened", closed=closed)

    def use_file(self, form_id: str) -> None:
        """Offer the file's form again in place of the published one, whose versions stay in the history."""
        if form_id not in self.catalog().files:
            raise BadInput(f"No file in the forms folder has the id {quoted(form_id)}.")
        self._offer(form_id, "form_returned_to_file", form_version_id=None)

    def _offer(self, form_id: str, action: str, **columns: object) -> None:
        with self._admin(self._writing()) as work:
            self.site.catalog.form(form_id)
            publications.lock(work.connection, form_id)
            publications.change(work.connection, form_id, **columns)
            work.audit(action, form_id)

    def _review(self, work: Work, design: Design) -> Review:
        form, catalog = self._sound_form(design), self.site.catalog
        current, base = catalog.forms.get(form.id), design.base
        if current and current.python:
            raise BadInput(f"A Python form has the id {form.id}, and can't be replaced. Change the id under Settings.")
        return Review(
            form,
            current,
            latest=next(iter(publications.history(work.connection, form.id)), None),
            listed=form.id not in catalog.unlisted,
            closed=form.id in catalog.closed,
            behind=bool(current and base and base.id == form.id and base.digest != current.digest),
            cautions=_cautions(design, catalog),
        )


def _cautions(design: Design, catalog: Catalog) -> tuple[str, ...]:
    form, found = design.form, []
    if form.id in catalog.files and form.id not in catalog.published:
        found.append(f"From now on this is used in place of the file {catalog.files[form.id]}, even if that changes.")
    if form.id in catalog.closed:
        found.append("The form is closed, and stays closed until you reopen it.")
    missing = [step.form for step in form.next if step.form != form.id and step.form not in catalog.forms]
    return (*found, *(f"It leads on to the form {quoted(one)}, which is not published yet." for one in missing))
