"""A form's records as one set, whichever version each was saved under."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import islice

from formtalk.drafts.answers import field_at
from formtalk.drafts.carrying import renamed
from formtalk.errors import NotFound
from formtalk.exchange.records_out.exported import Exported, PastVersion
from formtalk.forms.definition import Form, lineages
from formtalk.forms.versions.identity import Renaming, Versions, versions
from formtalk.service.access import Work
from formtalk.service.catalog import Catalog
from formtalk.store.building import form_versions
from formtalk.store.desk.browsing import Selection
from formtalk.store.desk.field_filters import FieldFilter, Former
from formtalk.store.desk.rewordings import Reworded
from formtalk.store.searching import search
from formtalk.text import quoted

_MOST_REWORDED = 50  # each is a test of every record


@dataclass(frozen=True)
class AcrossVersions:
    stored: dict[int, Form]
    versions: Versions

    @classmethod
    def of(cls, work: Work, catalog: Catalog, form_id: str) -> "AcrossVersions":
        stored, offered = form_versions.of_form(work.connection, form_id), catalog.forms.get(form_id)
        return cls(stored, versions(*([offered] if offered else []), *reversed(stored.values())))

    @property
    def forms(self) -> list[Form]:
        """Today's first, then the stored ones from the newest, all in today's names."""
        return [self.versions.renaming(form).form for form in self.versions.forms]

    def renaming(self, version_id: int) -> Renaming:
        return self.versions.renaming(self.stored[version_id])

    def former(self, path: str) -> tuple[Former, ...]:
        """Where a field's answers are, in the versions that name it or its choices otherwise."""
        found: dict[tuple[str, tuple[tuple[str, str], ...]], list[int]] = {}
        for version_id in self.stored:
            if (names := self.renaming(version_id)) and (own := names.own_path(path)):
                found.setdefault((own, tuple(names.changed_values(own).items())), []).append(version_id)
        return tuple(Former(own, tuple(ids), values) for (own, values), ids in found.items() if values or own != path)

    def selection(self, wanted: Selection) -> Selection:
        filters = tuple(replace(one, former=self.former(one.path)) for one in wanted.filters)
        sort = replace(wanted.sort, former=self.former(wanted.sort.field)) if wanted.sort.field else wanted.sort
        reworded = tuple(islice(self.reworded(wanted.words, staff=True), _MOST_REWORDED)) if wanted.words else ()
        return replace(wanted, filters=filters, sort=sort, reworded=reworded)

    def exported(self, record: Exported) -> Exported:
        names, history = self.versions.renaming(record.form), [self._past(one) for one in record.history]
        if not (names or history):
            return record
        answers = record.answers and renamed(record.answers, names)
        return replace(record, form=names.form, values=names.values(record.values), answers=answers, history=history)

    def reworded(self, words: str, *, beginnings: bool = False, staff: bool = False) -> Iterator[Reworded]:
        """The choices whose label today has one of the words, and was another in some stored version."""
        if not self.stored:
            return
        today = self.forms[0]
        withheld = () if staff else {field.name for form in self.forms for field in form.staff_fields}
        for lineage in (one for one in lineages(today) if one[0].name not in withheld):
            path, labels = ".".join(field.name for field in lineage), lineage[-1].choice_labels
            saved = self._saved_labels(path) if labels else ()
            changed = {value for value, label in saved if labels.get(value, label) != label}
            for value in sorted(changed):
                if search.shares_a_word(words, labels[value], beginnings=beginnings):
                    chosen = FieldFilter(path, "is", value, self.former(path), minds_case=True)
                    yield Reworded(today.id, labels[value], chosen)

    def _saved_labels(self, path: str) -> Iterator[tuple[str, str]]:
        """Today's value of each choice that a field has had, with its label in each stored version."""
        for version_id, form in self.stored.items():
            names = self.renaming(version_id)
            if (own := names.own_path(path)) and (field := field_at(form, own)):
                yield from ((names.value(own, value), label) for value, label in field.choice_labels.items())

    def _past(self, version: PastVersion) -> PastVersion:
        names = self.versions.renaming(version.form)
        return replace(version, form=names.form, answers=renamed(version.answers, names))


def reviewed_versions(work: Work, catalog: Catalog, form_id: str) -> list[Form]:
    """Of a form that the actor reviews: today's first, then the stored ones from the newest."""
    work.require_reviewer(form_id)
    if not (forms := AcrossVersions.of(work, catalog, form_id).forms):
        raise NotFound(f"There is no form called {quoted(form_id)}.")
    return forms


def reworded_in(
    work: Work, catalog: Catalog, words: str, form_ids: Sequence[str] = (), *, beginnings: bool = False
) -> tuple[Reworded, ...]:
    """For a search of these forms, or of all."""
    if not words.strip():
        return ()
    forms = (AcrossVersions.of(work, catalog, one) for one in form_ids or form_versions.form_ids(work.connection))
    return tuple(islice((one for form in forms for one in form.reworded(words, beginnings=beginnings)), _MOST_REWORDED))
