"""An admin's work on a form before it is published. Every change is stored at once, and is theirs alone to see."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import lru_cache
from pathlib import PurePath

from formtalk import limits
from formtalk.errors import BadFile, BadInput, BrokenForm, Fault, NotAllowed, NotFound
from formtalk.exchange.form_files.importing import import_forms
from formtalk.forms.definition import Form
from formtalk.forms.design_faults import Finding, findings
from formtalk.forms.loading import form_as_yaml, parse_form, too_large
from formtalk.forms.versions.comparing import merged
from formtalk.forms.versions.earlier_names import edited_after, field_names
from formtalk.forms.versions.look_alikes import Succession, successions
from formtalk.forms.versions.reshaping import AddField, Edit, SetKeys, Trail, fresh_name, shaped
from formtalk.forms.yaml_tree import Tree
from formtalk.service.access import UseCases, Work
from formtalk.service.desk.across_versions import AcrossVersions
from formtalk.store.building import designs, form_versions, publications
from formtalk.store.building.designs import Design, Heading
from formtalk.text import quoted, storable

YAML_SUFFIXES = (".yaml", ".yml")
MEND_THE_YAML = "The YAML has faults that have to be mended there first."


@dataclass(frozen=True)
class DesignView:
    design: Design
    rival: Form | None = None
    """Another form with its id. The admin has yet to say whether this is a version of that one."""

    @property
    def form(self) -> Form:
        return self.design.form

    @property
    def yaml(self) -> str:
        return _as_yaml(self.form) if self.design.text is None else self.design.text

    @property
    def yaml_faults(self) -> tuple[Fault, ...]:
        """With their lines."""
        return _faults_in(self.yaml)

    @property
    def yaml_only(self) -> bool:
        """Whether the typed YAML is too far from a form for widgets to show it."""
        return self.design.text is not None and _form_in(self.design.text) is None

    @property
    def findings(self) -> tuple[Finding, ...]:
        return () if self.yaml_only else findings(self.form)

    @property
    def successions(self) -> list[Succession]:
        """Since the version that the work began from."""
        base = self.design.base
        return list(successions(base, self.form)) if base and base.id == self.form.id and not self.yaml_only else []

    @property
    def sound(self) -> bool:
        return not self.yaml_only and not any(finding.blocks for finding in self.findings)


class DesignUseCases(UseCases):
    def _design(self, work: Work, design_id: str, *, lock: bool = False) -> Design:
        work.require_admin()
        if design := designs.get(work.connection, storable(design_id), work.user_id, lock=lock):
            return design
        raise NotFound("That work has been published or discarded, or isn't yours.")

    def _sound_form(self, design: Design) -> Form:
        if not DesignView(design).sound:
            raise BadInput("The form has faults. Mend them first.")
        return design.form

    def _earlier(self, work: Work, form_id: str) -> list[Form]:
        """The form on offer, then every version that was used, from the newest."""
        return list(AcrossVersions.of(work, self.site.catalog, form_id).versions.forms)

    def _rival(self, work: Work, design: Design) -> Form | None:
        if design.base and design.base.id == design.form.id:
            return None
        return next(iter(self._earlier(work, design.form.id)), None)

    def _create(self, work: Work, design: Design) -> str:
        designs.create(work.connection, design, work.user_id, work.now)
        return design.id

    def _fresh_id(self, work: Work, words: str) -> str:
        """Not that of a form which is gone either, or the new one would inherit its records."""
        begun = [heading.form_id for heading in designs.headings(work.connection, work.user_id)]
        return fresh_name(words, {*self.site.catalog.forms, *form_versions.form_ids(work.connection), *begun}, "form")

    def _blank(self, work: Work, title: str) -> Form:
        first = {"name": "name", "type": "name", "label": "Your name", "required": True}
        return shaped({"id": self._fresh_id(work, title), "title": title, "fields": [first]})

    def _change(self, design_id: str, change: Callable[[Work, Design], Design]) -> Design:
        with self._writing() as work:
            design = self._design(work, design_id, lock=True)
            designs.write(work.connection, change(work, design), work.now)
            return design

    def _edited(self, work: Work, design: Design, edit: Edit) -> Design:
        if DesignView(design).yaml_only:
            raise BadInput(MEND_THE_YAML)
        try:
            return replace(design, form=edited_after(self._earlier(work, design.form.id), design.form, edit), text=None)
        except BrokenForm as error:
            raise BadInput(f"Not changed: {error.faults[0].text}.") from None


class Designing(DesignUseCases):
    def unpublished(self) -> list[Heading]:
        with self._admin(self._reading()) as work:
            return designs.headings(work.connection, work.user_id)

    def view(self, design_id: str) -> DesignView:
        with self._reading() as work:
            design = self._design(work, design_id)
            return DesignView(design, self._rival(work, design))

    def begin(self, title: str) -> str:
        with self._admin(self._writing()) as work:
            if not (title := storable(title).strip()):
                raise BadInput("Give the form a title.")
            return self._create(work, Design(self._blank(work, title)))

    def revise(self, form_id: str, number: int | None = None) -> str:
        """Work on the next version: from the version `number`, or else where the admin left off."""
        with self._admin(self._writing()) as work:
            start = current = self.site.catalog.form(form_id)
            _refuse_python(current)
            if number is not None:
                versions = {one.number: one.form_version_id for one in publications.history(work.connection, form_id)}
                if number not in versions:
                    raise NotFound(f"{quoted(current.title)} has no version {number}.")
                start = form_versions.get(work.connection, versions[number])
            begun = [one.id for one in designs.headings(work.connection, work.user_id) if one.form_id == form_id]
            begun = [one for one in begun if not self._rival(work, self._design(work, one))]
            return begun[0] if begun and number is None else self._create(work, Design(start, base=current))

    def duplicate(self, form_id: str) -> str:
        with self._admin(self._writing()) as work:
            _refuse_python(form := self.site.catalog.form(form_id))
            copy = form.but(id=self._fresh_id(work, f"{form.id} copy"), title=f"{form.title} (copy)")
            return self._create(work, Design(copy))

    def import_file(self, name: str, content: bytes) -> list[str]:
        """A design for each form in the file. One whose id is taken waits for `settle_id`."""
        self._require_admin()
        if PurePath(name).suffix.lower() in YAML_SUFFIXES:
            found = [_from_yaml_file(name, content)]
        else:
            found = [
                Design(one.form, notes=tuple((note.where, note.text) for note in one.notes))
                for one in import_forms(name, content)
            ]
        with self._admin(self._writing()) as work:
            return [self._create(work, design) for design in found]

    def settle_id(self, design_id: str, *, new_version: bool) -> Design:
        """Make a design whose id is taken the next version of that form, or give it an id of its own.

        Gives the design as it was.
        """

        def settled(work: Work, design: Design) -> Design:
            if (rival := self._rival(work, design)) is None:
                return design
            if not new_version:
                return self._edited(work, design, SetKeys((), {"id": self._fresh_id(work, rival.id)}))
            _refuse_python(rival)
            return replace(design, base=rival)

        return self._change(design_id, settled)

    def edit(self, design_id: str, edit: Edit) -> Design:
        """Gives the design as it was, which `restore` takes."""
        return self._change(design_id, lambda work, design: self._edited(work, design, edit))

    def add_field(self, design_id: str, owner: Trail, label: str, kind: str, after: str | None = None) -> Trail:
        """Its name is made from its label, and is none that an earlier version has used."""
        if not (label := storable(label).strip()):
            raise BadInput("Type the question first.")
        with self._writing() as work:
            design = self._design(work, design_id, lock=True)
            earlier = [design.base or design.form, *self._earlier(work, design.form.id)]
            name = fresh_name(label, field_names([design.form, *earlier]), "field")
            added = self._edited(work, design, AddField(owner, name, label, kind, after))
            designs.write(work.connection, added, work.now)
            return (*owner, name)

    def write_yaml(self, design_id: str, text: str) -> Design:
        """The text is kept whatever its faults. Gives the design as it was."""
        if len(text) > limits.FORM_FILE_BYTES:
            raise too_large("The YAML")
        return self._change(design_id, lambda work, design: with_text(design, text))

    def restore(self, earlier: Design) -> None:
        self._change(earlier.id, lambda work, design: earlier)

    def catch_up(self, design_id: str) -> Design:
        """Take in what has been published since the work began. Gives the design as it was."""

        def caught_up(work: Work, design: Design) -> Design:
            if DesignView(design).yaml_only:
                raise BadInput(MEND_THE_YAML)
            current = self.site.catalog.form(design.form.id)
            return replace(design, form=merged(design.base or current, design.form, current), base=current, text=None)

        return self._change(design_id, caught_up)

    def discard(self, design_id: str) -> None:
        with self._writing() as work:
            designs.remove(work.connection, self._design(work, design_id).id)


def _refuse_python(form: Form) -> None:
    if form.python:
        raise NotAllowed(f"{quoted(form.title)} is a Python form, and can be changed only in its file on the server.")


def with_text(design: Design, text: str) -> Design:
    text = storable(text)
    return replace(design, form=_form_in(text) or design.form, text=text)


def _from_yaml_file(name: str, content: bytes) -> Design:
    try:
        text = content.decode("utf-8-sig")
    except UnicodeDecodeError:
        raise BadFile(f"{name} is not UTF-8 text. Save it again as UTF-8.") from None
    return Design(parse_form(text, name), text=storable(text))


@lru_cache(maxsize=8)
def _form_in(text: str) -> Form | None:
    try:
        form = shaped(Tree.read(text, "form").data)
    except BrokenForm:
        return None
    return None if form.python else form


@lru_cache(maxsize=8)
def _faults_in(text: str) -> tuple[Fault, ...]:
    try:
        parse_form(text)
    except BrokenForm as error:
        return error.faults
    return ()


_as_yaml = lru_cache(maxsize=8)(form_as_yaml)
