"""What a form's own words say about each of its fields. Worked out once a form."""

import re
from collections import defaultdict
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from typing import Literal

from formtalk.forms.definition import QUOTED_ANSWER, Field, Form, lineages
from formtalk.forms.field_types.field_work import in_plain_type
from formtalk.languages.en import lexicon, thesaurus, topics, vocabulary
from formtalk.languages.en.lexicon import stem
from formtalk.languages.en.vocabulary import FUNCTION_WORDS
from formtalk.languages.glossary import cached_by_language, spoken_glossary, spoken_stem
from formtalk.reading.finders.choices import ChoiceIndex
from formtalk.reading.message.utterance import Utterance, in_english

Kind = Literal["person", "place", "thing", "prose", ""]
"""What a text field holds: someone's name, a place, the name of something else, or any words at all."""
Role = Literal["start", "end", ""]

OWN_WORD, HINT, DESCRIBED = 3.0, 2.5, 1.5
"""How strongly a word near a value speaks for a field."""

_IN_ORDER = re.compile(r"(\w+) *([<>])=? *(\w+)")
_LONGEST_NAME = 4


@dataclass(frozen=True, eq=False)
class Profile:
    key: str
    """The field's path, without the ids of items."""
    field: Field
    names: tuple[frozenset[str], ...]
    """The stems of its label, its name and each alias."""
    own: dict[str, str]
    """Each stem that may be part of a name for it, with the stem that it stands for."""
    cues: dict[str, float]
    kind: Kind
    role: Role
    of_another: bool
    """It is about someone other than the person who is writing."""
    is_general: bool
    """Its label adds nothing to its type and the form's subject, as "Date of the incident" on an incident report."""

    def is_about(self, words: str) -> bool:
        return not stems_of(words).isdisjoint(self.own)

    def is_described_as(self, words: str) -> bool:
        return not stems_of(words).isdisjoint(self.cues)

    @cached_property
    def is_region(self) -> bool:
        """A town or the like, as against a spot or a building."""
        is_indoors = self.is_described_as(topics.INDOORS) and not self.is_about(thesaurus.REGIONS)
        return self.kind == "place" and (
            (self.is_described_as(thesaurus.REGIONS) and not is_indoors) or bool(self.role)
        )

    @cached_property
    def is_code(self) -> bool:
        return self.field.type == "text" and _is_code(self.field)

    @cached_property
    def name_part(self) -> str:
        return next((part for part, word in topics.NAME_PARTS.items() if stem(word) in self.own.values()), "")


class FormIndex:
    def __init__(self, form: Form) -> None:
        self.subject = label_stems(f"{form.title} {form.description}")
        self.profiles: dict[str, Profile] = {}
        self.named_by: dict[str, set[str]] = defaultdict(set)
        self.cued_by: dict[str, set[str]] = defaultdict(set)
        started: set[str] = set()
        for lineage in lineages(form):
            if not (lineage[-1].compute or lineage[-1].hidden):
                self._add(_profile(lineage, self.subject, started))
        self._order_by_checks(form)
        self._complete_the_name()
        top = [profile.field for profile in self.profiles.values() if "." not in profile.key]
        self.labelled = {name.rstrip("?:").casefold(): f.name for f in reversed(top) for name in (f.name, f.label)}
        self.deciding = {reference[0] for field in form.fields for reference in field.needs}
        """The fields on whose answers others depend."""
        self.choices = ChoiceIndex((key, one.field) for key, one in self.profiles.items() if one.field.choices)

    def _order_by_checks(self, form: Form) -> None:
        """A hire car is picked up first and a boarded dog last, which only a check on the two dates tells."""
        for match in filter(None, (_IN_ORDER.fullmatch(check.rule.strip()) for check in form.checks)):
            names = (match[1], match[3]) if match[2] == "<" else (match[3], match[1])
            first, last = (self.profiles.get(name) for name in names)
            if first and last and (first.role, last.role) != ("start", "end") and first.role and last.role:
                self.profiles |= {first.key: replace(first, role="start"), last.key: replace(last, role="end")}

    def _complete_the_name(self) -> None:
        """Beside "Apellidos", a plain "Nombre" is the first name; and beside "Prénom", "Nom" is the surname."""
        people = [one for one in self.profiles.values() if one.kind in ("person", "thing") and "." not in one.key]
        lacking = {topics.FORENAME, topics.SURNAME} - {one.name_part for one in people}
        plain = [one for one in people if one.names[:1] == (stems_of(topics.NAME),) and not one.name_part]
        if len(lacking) == len(plain) == 1:
            part = stem(lacking.pop())
            self._add(replace(plain[0], own=plain[0].own | {part: part}, kind="person"))

    def _add(self, profile: Profile) -> None:
        self.profiles[profile.key] = profile
        for word in profile.own:
            self.named_by[word].add(profile.key)
        for word in profile.cues:
            self.cued_by[word].add(profile.key)


@cached_by_language(32)
def index_of(form: Form) -> FormIndex:
    return FormIndex(form)


def stems_in(utterance: Utterance, is_english: bool = False) -> list[str]:
    """One for each token. The first word of a compound carries its stem, and the last has none."""
    words, found = utterance.words, list(map(stem if is_english else spoken_stem, utterance.words))
    for at, first in enumerate(found):
        last = at + 1 + (utterance.word(at + 1) in vocabulary.OBJECT_PRONOUNS)
        if last < len(words) and (compound := _compounds().get((first, lexicon.singular(words[last])))):
            found[at], found[last] = stem(compound), ""
        elif words[at] in thesaurus.INJURING and not stems_of(thesaurus.BODY).isdisjoint(found[at + 1 : at + 4]):
            found[at] = stem(topics.INJURY)
    return found


@lru_cache(maxsize=1)
def _compounds() -> dict[tuple[str, str], str]:
    pairs = ((*spelling.split(), compound) for spelling, compound in thesaurus.COMPOUNDS.items())
    return {(stem(first), last): compound for first, last, compound in pairs}


@lru_cache(maxsize=4096)
def stems_of(topic: str) -> frozenset[str]:
    """Of the English words for a topic."""
    return _telling_stems(topic, is_english=True)


@cached_by_language(4096)
def label_stems(text: str) -> frozenset[str]:
    """Of the words in a label or the like that say something."""
    return _telling_stems(text, is_english=False)


def _telling_stems(text: str, is_english: bool) -> frozenset[str]:
    utterance = Utterance(QUOTED_ANSWER.sub("", text).replace("_", " "), is_english, is_a_label=True)
    pairs = zip(utterance.words, stems_in(utterance, is_english), strict=True)
    return frozenset(one for word, one in pairs if one and word[0].isalnum() and not says_nothing(word))


def says_nothing(word: str) -> bool:
    return word in FUNCTION_WORDS or word in topics.SAYS_NOTHING


def _profile(lineage: tuple[Field, ...], subject: frozenset[str], started: set[str]) -> Profile:
    outer, field = lineage[:-1], in_plain_type(lineage[-1])
    label = re.sub(r"\(.*?\)", "", field.label).strip() or field.label
    names = tuple(filter(None, map(label_stems, (label, field.name, *field.aliases))))
    words, typed = frozenset().union(*names), stems_of(topics.OF_A_TYPE.get(field.type, ""))
    own = {same: word for word in words | typed for same in thesaurus.related(word)} | {w: w for w in words | typed}
    held_in = label_stems(f"{outer[-1].label} {outer[-1].item_label}") if outer else frozenset()
    kind, role = _kind(field, words), _role(field, started)
    if kind == "place" and words - subject:  # "Rock events" says nothing of the "City of event"
        words -= subject
    others = stems_of(topics.SOMEONE_ELSE)
    return Profile(
        key=".".join(one.name for one in lineage),
        field=field,
        names=names,
        own=own,
        cues=_cues(field, words | held_in, typed | subject),
        kind=kind,
        role=role,
        of_another=(len(words) <= _LONGEST_NAME and not others.isdisjoint(words | held_in))
        or bool(outer and kind == "person"),
        is_general=bool(role) or label_stems(label) <= typed | subject | held_in | stems_of(topics.CONTACT),
    )


def _cues(field: Field, words: frozenset[str], usual: frozenset[str]) -> dict[str, float]:
    described = label_stems(f"{field.description} {field.question}") - usual
    cues = dict.fromkeys(described, DESCRIBED)
    cues |= {hint: HINT for word in words for hint in thesaurus.hints(word)}
    cues |= {same: OWN_WORD for word in words for same in (word, *thesaurus.related(word))}
    weight = DESCRIBED if len(words) > _LONGEST_NAME + 2 else OWN_WORD  # any one word of a long label says little
    return {word: min(cue, weight) for word, cue in cues.items()}


def _kind(field: Field, words: frozenset[str]) -> Kind:
    if field.type != "text" or field.pattern:
        return {"name": "person", "text": "thing", "long_text": "prose"}.get(field.type, "")  # type: ignore[return-value]
    if _is_code(field):
        return "thing"
    label = Utterance(field.label, is_a_label=True).words
    name_of = words - stems_of(topics.ANY_NAME)
    if len(label_stems(field.label)) > _LONGEST_NAME:
        return "prose"
    if words & stems_of(topics.PROSE):
        return "prose"
    if words & stems_of(thesaurus.PLACES) or topics.ASKS_WHERE & {*label[:1], *label[-1:]}:
        return "place"
    if words and (name_of <= stems_of(topics.PERSON) or _names_a_person(words)):
        return "person"
    return "thing" if words & stems_of(thesaurus.NAMED_THINGS) else "prose"


def _is_code(field: Field) -> bool:
    words = in_english(field.label).rstrip("?:.").split()
    leading = words[:1] if spoken_glossary() and words[1:2] != words[-1:] else []  # "número de póliza"
    last = {*words[-1:], *leading, field.name.rpartition("_")[2]}
    return bool(field.pattern or "barcode" in field.aliases or last.intersection(topics.CODES.split()))


def _names_a_person(words: frozenset[str]) -> bool:
    is_a_name = words & stems_of(topics.NAME) and words & stems_of(topics.NAMED_PERSON)
    return bool(is_a_name or words & stems_of(topics.PART_OF_A_NAME))


def _role(field: Field, started: set[str]) -> Role:
    """A departure starts a journey and ends a stay, and a pick-up ends a school day, so the fields' order decides."""
    text = in_english(f"{field.label} {field.name.replace('_', ' ')}")
    words = set(re.findall(r"\w+", topics.SPLIT_COMPOUND.sub(r"\1", text)))
    if len(field.label.split()) > _LONGEST_NAME:
        words -= topics.ONLY_IN_A_SHORT_LABEL
    ends, starts = (
        words & topics.ENDS or topics.LAST_DAY.search(text),
        words & topics.STARTS or topics.FIRST_DAY.search(text),
    )
    role: Role = "end" if ends else "start" if starts else ""
    if not role and words & topics.LEGS:
        role = "end" if field.type in started or (topics.DROP_OFF in words and field.type != "time") else "start"
    if role == "start":
        started.add(field.type)
    return role
