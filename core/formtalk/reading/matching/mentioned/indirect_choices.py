"""Choices that an answer to their question gives without naming them: "eng", "35" for 11-50, "all but Friday"."""

from collections.abc import Iterator
from decimal import Decimal
from functools import lru_cache, partial
from itertools import pairwise

from formtalk.forms.definition import Field
from formtalk.languages.en.cues import counting, short_answers
from formtalk.languages.en.vocabulary import SMALL_WORDS, THE
from formtalk.languages.glossary import spoken_habits, spoken_stem
from formtalk.languages.patterns import unaccented
from formtalk.reading.finders import polarity
from formtalk.reading.finders.candidates import Option, Quantity
from formtalk.reading.matching.message_on_form import Scene
from formtalk.reading.message.utterance import Span, in_english

_SLIVER, _ENDLESS = Decimal("0.001"), Decimal("Infinity")
_MOST_CHOICES = 100
_LONGEST_SHORTHAND = 12
_LONG_WORD = 7


def indirect_choices(field: Field, key: str, named: list[Option], span: Span, scene: Scene) -> Iterator[Option]:
    """`named` are the field's choices that the answer `span` does name."""
    if len(field.choices) > _MOST_CHOICES:
        return
    free = [at for at in span if not any(one.span.start <= at < one.span.end for one in named)]
    short = list(_shortened(field, key, free, scene)) if len(span) <= _LONGEST_SHORTHAND else []
    if field.type == "choices":
        yield from _parts_of_the_week(field, key, scene) or _all_of_them(field, key, span, scene)
        yield from _between(field, key, sorted([*named, *short], key=lambda one: one.span), scene)
    if not any(option.firm for option in named):
        yield from _by_amount(field, key, scene)
    if short or len(span) > _LONGEST_SHORTHAND or (named and field.type != "choices"):
        yield from short
    else:
        yield from _nearly(field, key, free, scene)


def _all_of_them(field: Field, key: str, span: Span, scene: Scene) -> Iterator[Option]:
    """ "All the rooms" is all of them where rooms are what is asked for, and "all the time" is not."""
    said = scene.utterance.said(span)
    if match := short_answers.ALL.match(f"{short_answers.ALL_OF} {said}" if is_their_number(field, said) else said):
        words = Span(span.start, min(span.end, span.start + len(match[0].split())))
        if match["noun"] and scene.stems[words.end - 1] not in scene.index.profiles[key].cues:
            return
        left_out = {value for option in scene.options if option.key == key for value in option.values}
        kept = (
            value for value in field.choice_labels if value not in left_out and not polarity.is_catch_all(field, value)
        )
        yield from (Option(words, True, key, (value,)) for value in kept)


def is_their_number(field: Field, said: str) -> bool:
    """ "Les quatre" is all four, and not the fourth."""
    return field.type == "choices" and said == f"{THE} {len(field.choices)}"


def _parts_of_the_week(field: Field, key: str, scene: Scene) -> list[Option]:
    named = {value for option in scene.options if option.key == key for value in option.values}
    parts = short_answers.PARTS_OF_THE_WEEK.items()
    found = ((span, day) for part, days in parts for _, span in scene.utterance.spelled.find(part) for day in days)
    spellings = {in_english(label): value for value, label in field.choice_labels.items()} | field.choice_spellings
    days = ((span, spellings.get(day)) for span, day in found)
    return [Option(span, True, key, (value,)) for span, value in days if value and value not in named]


def _between(field: Field, key: str, named: list[Option], scene: Scene) -> Iterator[Option]:
    values = list(field.choice_labels)
    for first, last in pairwise(option for option in named if option.firm):
        link = Span(first.span.end, last.span.start)
        dashed = not link and scene.utterance.is_joined(last.span.start)
        if dashed or scene.utterance.said(link) in short_answers.THROUGH:
            inner = values[values.index(str(first.values[0])) + 1 : values.index(str(last.values[0]))]
            yield from (Option(link or last.span, True, key, (value,)) for value in inner)


def _by_amount(field: Field, key: str, scene: Scene) -> Iterator[Option]:
    amounts = [one for one in scene.typed if isinstance(one, Quantity) and one.firm]
    is_a_bound = scene.says(counting.COMPARING)
    if len(amounts) == 1 and amounts[0].up_to is None and not is_a_bound:
        amount, unit = amounts[0].parts[0]
        labels = {value: in_english(label) for value, label in field.choice_labels.items()}
        bands = ((value, _band(label)) for value, label in labels.items() if unit in label or unit == "year")
        if fitting := tuple(value for value, band in bands if band and band[0] <= amount <= band[1]):
            yield Option(amounts[0].span, True, key, fitting)


@lru_cache(maxsize=1024)
def _band(label: str) -> tuple[Decimal, Decimal] | None:
    """The lowest and highest amount that a label such as "11-50" or "65+" covers."""
    shapes = (short_answers.BAND_BETWEEN, short_answers.BAND_ABOVE, short_answers.BAND_BELOW)
    match = next(filter(None, (shape.fullmatch(label) for shape in shapes)), None)
    if match is None:
        return None
    numbers = [Decimal(number.replace(",", "")) for number in match.groups() if number]
    if match.re is short_answers.BAND_BETWEEN:
        return numbers[0], numbers[1]
    margin = _SLIVER if match[1] else 0
    return (numbers[0] + margin, _ENDLESS) if match.re is short_answers.BAND_ABOVE else (-_ENDLESS, numbers[0] - margin)


def _shortened(field: Field, key: str, free: list[int], scene: Scene) -> Iterator[Option]:
    """Only when every word of the answer starts some choice. A single letter has to be the whole answer."""
    words = scene.utterance.words
    said = [at for at in free if words[at].isalpha() and (words[at] not in SMALL_WORDS or len(words) == 1)]
    typed = {span.start: word for word, span in zip(scene.utterance.own.pieces, scene.utterance.own.spans, strict=True)}
    own = [typed.get(at, "") if scene.utterance.tokens[at].is_gloss else words[at] for at in said]
    labels = {value: unaccented(label.lower()) for value, label in field.choice_labels.items()}
    fitting = [
        tuple(value for value in labels if word and _stands_for(unaccented(word), labels[value])) for word in own
    ]
    least = 2 if len(said) > 1 and field.type == "choices" else 3  # "mo, tu and fr"
    if all(fitting) and all(len(words[at]) >= least or len(words) == 1 for at in said):
        yield from (Option(Span(at, at + 1), True, key, values) for at, values in zip(said, fitting, strict=True))


def _nearly(field: Field, key: str, free: list[int], scene: Scene) -> Iterator[Option]:
    """A long word that is a choice but for its ending: "epileptic"."""
    for at in free:
        word = scene.utterance.words[at]
        is_near = partial(_has_its_root, key=key, scene=scene) if scene.utterance.is_glossed else _is_near
        if values := tuple(value for value, label in field.choice_labels.items() if is_near(word, label.lower())):
            yield Option(Span(at, at + 1), True, key, values)


def _is_near(word: str, label: str) -> bool:
    root = short_answers.ADJECTIVE_ENDING.sub("", word)
    return len(word) >= _LONG_WORD and root != word and label.startswith(root) and len(label) <= len(word) + 1


def _has_its_root(word: str, label: str, key: str, scene: Scene) -> bool:
    """ "Vegetarierin" for Vegetarisch; and "Gaszähler" for Gas, where the question is about a Zähler."""
    label, feminines = unaccented(label), spoken_habits().feminines
    rest = word.removeprefix(label)
    is_a_compound = rest != word and any(
        part and spoken_stem(part) in scene.index.profiles[key].cues for part in (rest, rest[1:])
    )
    is_feminine = any(word.endswith(she) and label == word.removesuffix(she) + he for she, he in feminines.items())
    root = word[: _LONG_WORD + 1]
    return is_a_compound or is_feminine or (len(root) > _LONG_WORD and label.isalpha() and label.startswith(root))


def _stands_for(word: str, label: str) -> bool:
    initials = "".join(part[0] for part in label.split() if part not in SMALL_WORDS)
    return label.startswith(word) or short_answers.SHORT_FORMS.get(word, word) in (
        label,
        initials if len(initials) > 1 else "",
    )
